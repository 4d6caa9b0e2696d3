package rehearsal

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"troupe/projects/document"
	"troupe/runtime/sim"
)

// MostSeeds bounds a rehearsal, whose takes are all kept.
const MostSeeds = 100_000

// Options says how much to play.
type Options struct {
	Scene   string // "" is the project's start
	First   uint64 // seed
	Seeds   int
	Seconds float64 // of each seed; 0 is a minute, or the longest `within` if that is more
}

// Run is one thing to play: a seed, and perhaps a test's inputs.
type Run struct {
	Seed  uint64
	Ticks int
	Test  *Replay
}

// Rehearsal is a scene that is ready to be played many times.
type Rehearsal struct {
	Bill
	Program *sim.Program // nil if there are errors
	Runs    []Run
	Project *document.Snapshot // with any stand-in; from this and the Options, Prepare makes the same runs anywhere
	Options Options
}

// Play plays one run, which need not be among its own.
func (r *Rehearsal) Play(ctx context.Context, run Run) (Take, error) {
	return play(ctx, r.Program, r.Branches, run, nil)
}

// Rehearse plays the runs of some rehearsals on all cores, and returns a report of each. Progress, which may be nil, is
// told after each second of play what share of the whole is done, and how many runs have ended, by one goroutine at a
// time. If the context ends, the reports are of the runs that had.
func Rehearse(ctx context.Context, progress func(share float64, ended int), rehearsals ...*Rehearsal) ([]*Report, error) {
	type job struct {
		of   int
		run  Run
		take *Take
	}
	var jobs []job
	m := meter{tell: progress}
	for i, r := range rehearsals {
		for _, run := range r.Runs {
			jobs, m.whole = append(jobs, job{of: i, run: run}), m.whole+run.Ticks
		}
	}
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(jobs)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(jobs) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				j, r, told := &jobs[i], rehearsals[jobs[i].of], 0
				take, err := play(ctx, r.Program, r.Branches, j.run, func(s *sim.Sim, _ []sim.Event) {
					if s.Tick()%sim.TicksPerSecond == 0 {
						m.add(s.Tick()-told, 0)
						told = s.Tick()
					}
				})
				if err == nil {
					j.take = &take
					m.add(j.run.Ticks-told, 1)
				}
			}
		})
	}
	workers.Wait()
	takes, reports := make([][]Take, len(rehearsals)), make([]*Report, len(rehearsals))
	for _, j := range jobs {
		if j.take != nil {
			takes[j.of] = append(takes[j.of], *j.take)
		}
	}
	for i, r := range rehearsals {
		reports[i] = Summarise(r.Bill, takes[i])
	}
	return reports, ctx.Err()
}

// meter counts ticks, and runs that have ended.
type meter struct {
	sync.Mutex
	done, whole, ended int
	tell               func(share float64, ended int)
}

func (m *meter) add(ticks, ended int) {
	m.Lock()
	defer m.Unlock()
	if m.done, m.ended = m.done+ticks, m.ended+ended; m.tell != nil {
		m.tell(float64(m.done)/float64(max(m.whole, 1)), m.ended)
	}
}
