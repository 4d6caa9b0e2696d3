package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// The statuses that the language itself gives.
var (
	completed   = value.Text(Completed)
	plainFailed = value.Text("failed")
	faultStatus = value.Text("fault")
	unknown     = value.Text("unknown")
)

// Process is a body on its way through time. It is plain data: Clone copies all of it.
type Process struct {
	// Instant makes it take no time: actions are begun and not awaited. What it starts runs to its end.
	Instant bool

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
	began  bool
	ended  bool // the whole block has
	mark   int  // a deadline, the branch taken, or the next solution
	ticket Ticket
	exit   value.Value   // the status of the awaited action, once it has ended
	held   []value.Value // a callee's variables, or the solutions of a for
	inner  []frame
}

// NewProcess readies a body to run, with a table of its given variables.
func NewProcess(body *Body, given value.Value) *Process {
	p := &Process{main: strand{block: body.block, vars: make([]value.Value, body.slots)}}
	load(p.main.vars, body.Given, given)
	return p
}

// Goal is a goal that a script has posted.
type Goal struct {
	Relation value.Value
	Place    diag.Place
	Process  *Process

	priority *node
	vars     []value.Value
}

// Priority evaluates the goal's priority now. It reports false if the goal was given none, or it is not known.
func (m *Machine) Priority(g *Goal) (float64, bool) {
	if g.priority == nil {
		return 0, false
	}
	// Evaluating binds and unbinds variables, and copies of a goal share theirs.
	vars := m.push(len(g.vars))
	defer m.pop(len(vars))
	copy(vars, g.vars)
	m.work = MaxQuerySteps
	v := m.eval(g.priority, vars)
	known := m.isNumber(g.priority.place, "priority", v)
	return v.Number(), !m.reportFault() && known
}

// Digest adds the goal's state.
func (g *Goal) Digest(d *value.Digest) {
	d.Value(g.Relation)
	d.Values(g.vars)
	g.Process.Digest(d)
}

// Atomic reports whether the process is inside a block that nothing may cut into.
func (p *Process) Atomic() bool { return p.atomic }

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
	f.held, f.inner = append([]value.Value(nil), f.held...), inner
	return f
}

// Digest adds the process's state.
func (p *Process) Digest(d *value.Digest) {
	d.Int(p.clock, p.strain, len(p.started))
	d.Bool(p.Instant, p.atomic)
	d.Value(p.caught)
	for _, s := range append([]*strand{&p.main}, p.started...) {
		d.Values(s.vars)
		s.frame.digest(d)
	}
}

func (f *frame) digest(d *value.Digest) {
	d.Int(f.at, f.mark, int(f.ticket), len(f.inner))
	d.Bool(f.began, f.ended)
	d.Value(f.exit)
	d.Values(f.held)
	for i := range f.inner {
		f.inner[i].digest(d)
	}
}
