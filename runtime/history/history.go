// Package history keeps the past of a run, as snapshots and the log of its inputs, so that it can be put back to any tick.
package history

import (
	"slices"
	"sort"

	"troupe/runtime/sim"
)

const (
	// Cap is the bytes that a history keeps by default.
	Cap = 192 << 20
	// interval is the ticks between snapshots, until they are thinned.
	interval = sim.TicksPerSecond
	// weighEvery is how many snapshots are taken to be of one size, since weighing costs many times what copying does.
	weighEvery = 32
)

// History is one run's past and, once it has been rewound, its future. Whoever has one steps the run only through it,
// but may give the run inputs: the first that is given after a rewind ends the old future.
type History struct {
	Cap int // bytes
	// OnBranch, if set, is told when the run takes another course, and is given the old one as a run of its own.
	OnBranch func(tick int, old *History)

	run     *sim.Sim
	opening *sim.Program
	shots   []shot      // oldest first; replaced and never written to, so that a Past can share it
	inputs  []sim.Input // the future's too; likewise
	given   int         // how many of them the run has had
	end     int

	weighed      *sim.Snapshot
	weight, took int
}

// shot is the run as a tick left it, before any input.
type shot struct {
	*sim.Snapshot
	tick, bytes int
}

// New begins the history of a run where it is.
func New(run *sim.Sim) *History {
	h := &History{Cap: Cap, run: run, opening: sim.Opening(run), inputs: run.Inputs(), end: run.Tick()}
	h.given = len(h.inputs)
	h.shoot()
	return h
}

// Run returns the run, which stays the same Sim through every Seek.
func (h *History) Run() *sim.Sim { return h.run }

// Start is the first tick that can be reached.
func (h *History) Start() int { return h.shots[0].tick }

// End is the last tick that has been played.
func (h *History) End() int {
	h.Heed()
	return h.end
}

// Behind reports whether the run has a future that it will play again.
func (h *History) Behind() bool { return h.run.Tick() < h.End() }

// Inputs lists the whole log, which must not be changed.
func (h *History) Inputs() []sim.Input {
	h.Heed()
	return h.inputs
}

// Programs lists those that the run has at any of its ticks.
func (h *History) Programs() []*sim.Program {
	programs := []*sim.Program{h.opening}
	for _, input := range h.Inputs() {
		if p := sim.Edited(input); p != nil {
			programs = append(programs, p)
		}
	}
	return programs
}

// Heed takes in the inputs that the run has been given since the history last looked.
func (h *History) Heed() {
	fresh := sim.InputsSince(h.run, h.given)
	if len(fresh) == 0 {
		return
	}
	now := h.run.Tick()
	var old *History
	if edited := slices.ContainsFunc(fresh, func(in sim.Input) bool { return in.Kind == sim.InputEdit }); edited || now < h.end {
		copied := *h
		old, copied.run, copied.OnBranch = &copied, nil, nil
		old.shots, old.inputs = slices.Clip(h.shots), slices.Clip(h.inputs)
		h.shots, h.inputs, h.end = slices.Clone(h.shots[:h.find(now)+1]), slices.Clip(h.inputs[:h.given]), now
	}
	h.inputs = append(h.inputs, fresh...)
	if h.given = len(h.inputs); old != nil && h.OnBranch != nil {
		old.run = &sim.Sim{Terse: true}
		old.restore(old.find(now))
		h.OnBranch(now, old)
	}
}

// Step plays a tick, and then gives the inputs that followed it the first time.
func (h *History) Step() []sim.Event {
	h.Heed()
	events := h.run.Step()
	now := h.run.Tick()
	if h.end = max(h.end, now); now%interval == 0 && h.shots[h.find(now)].tick != now {
		h.shoot()
	}
	h.feed()
	return events
}

func (h *History) feed() {
	for ; h.given < len(h.inputs) && h.inputs[h.given].Tick <= h.run.Tick(); h.given++ {
		_ = h.run.Give(h.inputs[h.given]) // it was taken the first time
	}
}

// Seek puts the run at a tick, with the inputs that it had there, or at the nearest that has been played.
func (h *History) Seek(tick int) {
	tick = max(h.Start(), min(tick, h.End()))
	if at, now := h.find(tick), h.run.Tick(); tick < now || h.shots[at].tick > now {
		h.restore(at)
	}
	h.playTo(tick)
}

func (h *History) playTo(tick int) {
	terse := h.run.Terse
	for h.run.Terse = true; h.run.Tick() < tick; {
		h.Step()
	}
	h.run.Terse = terse
}

// Edit has the run go on from here with another program. One edit straight after another takes its place, so that
// nothing is lost to the versions that a script passes through as it is typed.
func (h *History) Edit(p *sim.Program) error {
	h.Heed()
	if last, now := h.given-1, h.run.Tick(); last >= 0 && h.inputs[last].Kind == sim.InputEdit && h.inputs[last].Tick == now && now == h.end {
		h.inputs = slices.Clip(h.inputs[:last])
		h.restore(h.find(now))
		h.playTo(now)
	}
	err := h.run.Give(sim.EditInput(p))
	h.Heed()
	return err
}

func (h *History) restore(at int) {
	h.run.Restore(h.shots[at].Snapshot)
	h.given = len(sim.InputsSince(h.run, 0))
	h.feed()
}

func (h *History) find(tick int) int { return latest(h.shots, tick) }

func latest(shots []shot, tick int) int {
	return max(sort.Search(len(shots), func(i int) bool { return shots[i].tick > tick })-1, 0)
}

// Past returns what finds the latest snapshot at or before a tick, as the history is now. Any goroutine may call it.
func (h *History) Past() func(tick int) *sim.Snapshot {
	h.Heed()
	shots := h.shots
	return func(tick int) *sim.Snapshot { return shots[latest(shots, tick)].Snapshot }
}
