package rehearsal

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/script"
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

// Bill is what a rehearsal's takes are about.
type Bill struct {
	File         string   `json:"file,omitempty"`   // that stands in for a script
	Errors       []string `json:"errors,omitempty"` // that keep it from being played
	Scene        string   `json:"scene"`
	Seconds      float64  `json:"seconds"`
	Expectations []Wish   `json:"expectations"` // in a Report, its Results stand for these
	Branches     []Branch `json:"branches"`
}

// Wish is an expectation, in words.
type Wish struct {
	Text   string       `json:"text"`
	Demand scene.Demand `json:"demand"`
	Place  Place        `json:"place"`
}

// Prepare compiles a scene and lists its runs: the seeds, and then its tests. It returns the scene's problems too.
func Prepare(c *compile.Compiler, project *document.Snapshot, o Options) (*Rehearsal, diag.List) {
	const usualSeconds = 60
	sc, p, problems := c.Program(project, o.Scene)
	r := &Rehearsal{Bill: Bill{Scene: cmp.Or(o.Scene, project.StartScene()), Seconds: cmp.Or(o.Seconds, usualSeconds)}, Program: p, Project: project, Options: o}
	for _, e := range sc.Expect {
		if o.Seconds == 0 {
			r.Seconds = max(r.Seconds, e.Within)
		}
		who := ""
		if e.Who >= 0 {
			who = sc.Entities[e.Who].Name
		}
		r.Expectations = append(r.Expectations, Wish{Words(e.Demand, e.Condition.Source, who, e.Within), e.Demand, Place(e.Condition.Place)})
	}
	if p == nil {
		r.refuse(problems)
		return r, problems
	}
	r.Branches = Branches(p)
	for i := range o.Seeds {
		r.Runs = append(r.Runs, Run{Seed: o.First + uint64(i), Ticks: script.Ticks(r.Seconds)})
	}
	for _, test := range Tests(project, r.Scene) {
		r.Runs = append(r.Runs, Run{test.Seed, test.Tick, test})
	}
	return r, problems
}

func (r *Rehearsal) refuse(problems diag.List) {
	r.Program, r.Runs, r.Branches, r.Errors = nil, nil, nil, nil
	for _, d := range problems {
		if d.Severity == diag.Error {
			r.Errors = append(r.Errors, d.Error())
		}
	}
}

// Words puts an expectation as reports do. Who may be "", and within 0.
func Words(demand scene.Demand, condition, who string, within float64) string {
	text := strings.Replace(string(demand), "at_end", "at the end", 1) + " " + oneLine(condition)
	if who != "" {
		text += ", to " + who
	}
	if within > 0 {
		text += fmt.Sprintf(", within %v s", within)
	}
	return text
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// PrepareWith is Prepare with a file from the disk in the place of one of the project's scripts. It may be in any notation.
func PrepareWith(c *compile.Compiler, project *document.Snapshot, o Options, name, file string) *Rehearsal {
	own := document.ScriptFile.Folder() + name + strings.ToLower(path.Ext(file))
	data, err := safefile.Read(file)
	if err == nil && !document.ScriptFile.Matches(file) {
		err = diag.Errorf(diag.Place{File: file}, "this is not a script").Suggest("its name should end in one of " + document.ScriptFile.Endings())
	}
	if err == nil {
		draft := document.New(project)
		err = draft.Edit("Stand in", func(ch *document.Change) error {
			ch.Remove(project.Path(document.ScriptFile, name))
			return ch.Put(own, data)
		})
		project = draft.Snapshot()
	}
	r, problems := Prepare(c, project, o)
	if err != nil {
		problems = diag.From(err, file)
	}
	var its, rest diag.List // the file's own faults are the cause of the others
	for _, d := range problems {
		if d.Place.File != own {
			rest.Add(d)
			continue
		}
		d.Place.File = file
		its.Add(d)
	}
	if r.File = file; problems.HasErrors() {
		r.refuse(append(its, rest...))
	}
	return r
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
