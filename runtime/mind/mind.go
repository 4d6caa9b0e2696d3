// Package mind decides what an entity does: it holds beliefs, memory, intentions and modes, and runs scripts.
// It takes a link.Report and gives link.Orders, so it needs no body and no world.
package mind

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Role is all that is fixed about one mind. It is read-only, and shared by every run.
type Role struct {
	Cast    *link.Cast
	Self    int // in the Cast
	Knows   scene.Knowledge
	Unit    *script.Unit
	Graph   *Graph         // may be nil
	Opening []*script.Body // its first beliefs and goals, as lines that take no time
}

// bodiless reports whether the mind is a prop's or the world's. Those cannot move, and see the truth.
func (r *Role) bodiless() bool { return r.Cast.Start[r.Self].Kind != scene.Character }

// Mind is one entity's state of mind. It is plain data: Clone copies all of it.
type Mind struct {
	role    *Role
	awake   bool
	beliefs beliefs
	memory  memory
	modes   modes

	intentions []*intention // oldest first
	running    link.Owner   // the one that ran last
	errands    []errand

	lastOwner  link.Owner
	lastTicket script.Ticket
	warned     []diag.Place
	written    []link.Change // to other entities last tick, which it may not be there to see
}

// errand is a line that takes no time, kept for as long as something that it started goes on.
type errand struct {
	owner   link.Owner
	process *script.Process
}

// New returns a mind that has not yet had a thought.
func New(role *Role) *Mind {
	return &Mind{role: role, modes: modes{current: -1, behaviour: -1, edge: -1, variables: value.Table()}}
}

// Thinker is the scratch space for thinking. One can serve any number of minds, in turn.
type Thinker struct {
	machine  script.Machine
	weights  []float64     // of the behaviours to pick from
	bindings []value.Value // and the variables of each

	// For the current tick only.
	*Mind
	report *link.Report
	orders *link.Orders
	random *value.Random
	self   link.Percept // with its own attributes as it has changed them
	owner  link.Owner   // of the process that is running
}

// Think takes a mind through one tick, and adds what it wants done to orders.
func (t *Thinker) Think(m *Mind, report *link.Report, random *value.Random, orders *link.Orders) {
	t.Mind, t.report, t.random, t.orders, t.self = m, report, random, orders, report.Self
	t.machine.Attach(t, m.role.Unit)
	t.perceive()
	t.runErrands()
	if m.awake {
		t.switchMode()
	} else {
		t.wake()
	}
	t.pickBehaviour()
	t.pursue()
	t.Mind, t.report, t.random, t.orders = nil, nil, nil, nil
}

func (t *Thinker) wake() {
	t.awake = true
	for _, line := range t.role.Opening {
		t.machine.Attach(t, t.role.Unit) // a budget each, so that however many there are, all are in place for the first tick
		t.runAtOnce(line, value.Table())
	}
	if t.role.Graph != nil {
		t.enter(t.role.Graph.Start, value.Table())
	}
}

func (t *Thinker) perceive() {
	for _, change := range t.written {
		if p := t.memory.recall(t.role, change.Entity); p != nil {
			changed := *p
			changed.Attributes, _ = change.To(p.Attributes)
			t.memory.learn(t.role, &changed)
		}
	}
	t.written = t.written[:0]
	if !t.role.bodiless() {
		for i := range t.report.Seen {
			t.memory.learn(t.role, &t.report.Seen[i])
		}
	}
	for _, exit := range t.report.Exits {
		if p := t.processOf(exit.Owner); p != nil {
			p.Deliver(exit.Ticket, value.Text(string(exit.Status)))
		}
	}
}

func (m *Mind) processOf(owner link.Owner) *script.Process {
	if in := m.intention(owner); in != nil {
		return in.Process
	}
	for _, e := range m.errands {
		if e.owner == owner {
			return e.process
		}
	}
	return nil
}

func (m *Mind) newOwner() link.Owner {
	m.lastOwner++
	return m.lastOwner
}

// runAtOnce runs a line that takes no time. The actions that it begins run to their ends.
func (t *Thinker) runAtOnce(line *script.Body, given value.Value) {
	if line == nil {
		return
	}
	e := errand{t.newOwner(), script.NewProcess(line, given)}
	if e.process.Instant = true; t.runErrand(e) {
		return
	}
	if len(t.errands) < script.MaxStarted {
		t.errands = append(t.errands, e)
	}
}

func (t *Thinker) runErrands() { t.errands = slices.DeleteFunc(t.errands, t.runErrand) }

func (t *Thinker) runErrand(e errand) (ended bool) {
	t.owner = e.owner
	outcome, _ := t.machine.Run(e.process)
	return outcome != script.Running
}

// Clone returns a copy that shares nothing that can change.
func (m *Mind) Clone() *Mind {
	c := *m
	c.beliefs, c.memory, c.modes = m.beliefs.clone(), slices.Clone(m.memory), m.modes.clone()
	c.warned, c.written = slices.Clone(m.warned), slices.Clone(m.written)
	c.intentions, c.errands = slices.Clone(m.intentions), slices.Clone(m.errands)
	for i, in := range m.intentions {
		copied := *in
		copied.Process = in.Process.Clone()
		c.intentions[i] = &copied
	}
	for i, e := range m.errands {
		c.errands[i].process = e.process.Clone()
	}
	return &c
}

// Digest adds the mind's state.
func (m *Mind) Digest(d *value.Digest) {
	d.Int(int(m.running), int(m.lastOwner), int(m.lastTicket), len(m.intentions), len(m.errands))
	m.beliefs.digest(d)
	m.memory.digest(d)
	m.modes.digest(d)
	for _, in := range m.intentions {
		d.Int(int(in.owner))
		d.Float(in.standing)
		in.Digest(d)
	}
	for _, e := range m.errands {
		e.process.Digest(d)
	}
	for _, change := range m.written {
		d.Int(change.Entity)
		d.String(change.Name)
		d.Value(change.Value)
	}
}
