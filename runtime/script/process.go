package script

import (
	"slices"

	"troupe/runtime/value"
)

// The statuses that the language itself gives.
var (
	completed    = value.Text(Completed)
	plainFailed  = value.Text("failed")
	faultStatus  = value.Text("fault")
	unknown      = value.Text("unknown")
	noPlan       = value.Text("no_plan")
	lapsedStatus = value.Text("lapsed")
)

// Process is a body on its way through time. It is plain data: Clone copies all of it.
type Process struct {
	instant bool // it takes no time: actions are begun and not awaited, and what it starts runs to its end
	main    strand
	started []*strand
	clock   int         // the ticks in which it has run, so that waits pause while it is suspended
	strain  int         // ticks in a row that have used the whole budget
	caught  value.Value // the status that a try last caught
	atomic  bool
}

// strand is the main line of a process, or a chain that it has started.
type strand struct {
	block block
	vars  []value.Value
	frame frame
}

// frame is a position in a block, and the state of the statement there.
type frame struct {
	at     int
	now    *statement // once it has begun
	ended  bool       // the whole block has
	mark   int        // a deadline, the branch taken, or the next solution
	ticket Ticket
	exit   value.Value   // the status of the awaited action, once it has ended
	held   []value.Value // a callee's variables, or the solutions of a for
	body   *Body         // the task or plan that it has entered, whose variables those are
	goal   *pursuit

	using    *interaction // whose variables it holds
	own      *Task        // that it runs in place of an interaction's steps
	barriers value.Value  // a list of what stopped its action, whose arguments it then holds

	inner []frame
}

// NewProcess readies a body to run, with a table of its given variables.
func NewProcess(body *Body, given value.Value) *Process {
	p := &Process{main: strand{block: body.block, vars: make([]value.Value, body.slots)}}
	load(p.main.vars, body.Given, given)
	return p
}

// Atomic reports whether the process is inside a block that nothing may cut into.
func (p *Process) Atomic() bool { return p.atomic }

// Skip lets ticks pass on the process's clock in which it had nothing to do.
func (p *Process) Skip(ticks int) { p.clock += ticks }

// Deliver tells the process how one of its actions ended.
func (p *Process) Deliver(ticket Ticket, status value.Value) {
	p.main.frame.deliver(ticket, status)
	for _, s := range p.started {
		s.frame.deliver(ticket, status)
	}
}

func (f *frame) deliver(ticket Ticket, status value.Value) {
	if f.ticket == ticket {
		f.ticket, f.exit = 0, status
	}
	for i := range f.inner {
		f.inner[i].deliver(ticket, status)
	}
}

// reset empties a frame but keeps its memory, so that loops and calls allocate only the first time.
func (f *frame) reset() { *f = frame{held: f.held[:0], inner: f.inner[:0]} }

// branch gives the current statement so many fresh inner frames.
func (f *frame) branch(count int) {
	f.inner = slices.Grow(f.inner[:0], count)[:count]
	for i := range f.inner {
		f.inner[i].reset()
	}
}

// Clone returns a copy that shares only code and values, which never change.
func (p *Process) Clone() *Process {
	c := *p
	c.main, c.started = *p.main.clone(), make([]*strand, len(p.started))
	for i, s := range p.started {
		c.started[i] = s.clone()
	}
	return &c
}

func (s *strand) clone() *strand {
	return &strand{block: s.block, vars: slices.Clone(s.vars), frame: s.frame.clone()}
}

func (f frame) clone() frame {
	inner := make([]frame, len(f.inner))
	for i := range inner {
		inner[i] = f.inner[i].clone()
	}
	f.held, f.goal, f.inner = append([]value.Value(nil), f.held...), f.goal.clone(), inner
	return f
}

// Digest adds the process's state.
func (p *Process) Digest(d *value.Digest) {
	d.Int(p.clock, p.strain, len(p.started))
	d.Bool(p.instant, p.atomic)
	d.Value(p.caught)
	for _, s := range append([]*strand{&p.main}, p.started...) {
		d.Values(s.vars)
		s.frame.digest(d)
	}
}

func (f *frame) digest(d *value.Digest) {
	d.Int(f.at, f.mark, int(f.ticket), len(f.inner))
	d.Bool(f.now != nil, f.ended)
	d.Value(f.exit)
	d.Value(f.barriers)
	d.Values(f.held)
	f.goal.digest(d)
	for i := range f.inner {
		f.inner[i].digest(d)
	}
}
