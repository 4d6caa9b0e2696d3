// Package mind decides what an entity does: it holds beliefs, memory, intentions and modes, and runs scripts.
// It takes a link.Report and gives link.Orders, so it needs no body and no world.
package mind

import (
	"slices"

	"troupe/runtime/belief"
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
	Moves   bool // it is a character's, or that of a prop with a speed
	Unit    *script.Unit
	Graph   *Graph         // may be nil
	Opening []*script.Body // its first beliefs and goals, as lines that take no time

	Avatar   bool          // the user's driving comes before its own goals and modes
	Controls []script.Goal // the line of each of the scene's, if they are this mind's
}

// Mind is one entity's state of mind. It is plain data: Clone copies all of it.
type Mind struct {
	role     *Role
	bodiless bool          // it is a prop's or the world's, which know the truth
	thought  int           // the last tick in which it did, or -1
	wake     int           // the next in which it must, unless something arrives
	written  []link.Change // to other entities last tick, which it may not be there to see

	knowledge  script.Knowledge
	memory     memory
	modes      *walk       // nil until its first thought, and for a mind with no graph
	priorities value.Value // a table of those that have been changed, by mode

	intentions []*intention // oldest first
	running    link.Owner   // the one that has the body, if it is still there
	errands    []errand
	user       user
	outside    *outside // nil unless its deciding is done in another process

	revision   *revision // nil unless it has been edited since its last thought
	lastOwner  link.Owner
	lastTicket script.Ticket
	warned     []diag.Place
}

// New returns a mind that has not yet had a thought.
func New(role *Role) *Mind {
	return &Mind{role: role, bodiless: role.Cast.Start[role.Self].Kind != scene.Character, thought: -1, priorities: value.Table()}
}

// Wake returns the first tick in which the mind has anything to do, unless a message or an exit status comes first.
// Until then, thinking only brings its memory up to date.
func (m *Mind) Wake() int { return m.wake }

// Touch reads a word from each part of the mind that every thought needs, and returns their sum. A processor fetches
// the parts of several minds at once if they are touched one after another, and only one by one if it finds them
// missing as it thinks.
func (m *Mind) Touch() int {
	return m.role.Self + len(m.role.Controls) + m.knowledge.Touch() + m.memory.faces + int(m.running) + m.user.until + len(m.user.pointed) + len(m.written)
}

// Beliefs lists what the mind believes, oldest first.
func (m *Mind) Beliefs() []*belief.Fact { return m.knowledge.Facts() }

// Thinker is the scratch space for thinking. One can serve any number of minds, in turn.
type Thinker struct {
	machine  script.Machine
	weights  []float64     // of the behaviours to pick from
	bindings []value.Value // and the variables of each
	maybe    []int         // the entities that it may know

	// For the current tick only.
	*Mind
	report *link.Report
	orders *link.Orders
	random *value.Random
	self   link.Percept // with its own attributes as it has changed them
	owner  link.Owner   // of the process that is running
	repick bool         // an edit has stopped a behaviour, which must not count as the end of its mode
}

// Think takes a mind through one tick, and adds what it wants done to orders: percepts and messages arrive,
// rules fire, modes switch, and the best intention runs.
func (t *Thinker) Think(m *Mind, report *link.Report, random *value.Random, orders *link.Orders) {
	t.Mind, t.report = m, report
	if t.perceive(); report.Tick < m.wake && len(report.Exits)+len(report.Heard)+len(report.Shared)+len(report.Stimuli) == 0 {
		return
	}
	first, errands := m.thought < 0, len(m.errands)
	t.begin(random, orders)
	if len(m.user.pressed) > 0 {
		t.heedPresses()
		errands = len(m.errands)
	}
	if m.outside != nil {
		errands = len(m.errands)
	}
	if errands = min(errands, len(m.errands)); errands > 0 {
		t.runErrands(errands)
	}
	if first && m.role.Graph != nil && m.outside == nil {
		t.beginWalk(&m.modes, m.role.Graph, value.Table())
	} else if m.modes != nil && !t.repick {
		t.switchModes(m.modes)
	}
	if t.pickBehaviour(); len(m.intentions) > 0 || m.running != 0 || m.role.Avatar {
		t.pursue()
	}
	m.thought, m.wake = report.Tick, t.machine.Wake()
}

// begin takes in all that has arrived, and fires the rules.
func (t *Thinker) begin(random *value.Random, orders *link.Orders) {
	t.random, t.orders, t.self = random, orders, t.report.Self
	t.machine.Attach(t, t.role.Unit, &t.knowledge, t.report.Tick)
	t.machine.Retracing, t.machine.Stepwise, t.machine.Terse = t.report.Retraced, t.report.Stepwise, t.report.Terse
	t.learnPointed()
	if t.catchUp(); t.outside != nil {
		t.repick = false
		t.obey()
		return
	}
	if t.thought < 0 {
		for _, line := range t.role.Opening {
			t.machine.AtOnce(line, value.Table())
		}
		t.machine.Refill()
	}
	if t.repick = false; t.revision != nil {
		t.takeUpRevision()
	}
	t.hear()
	t.machine.FireRules()
}

// catchUp lets the ticks that the mind has slept through pass for what was running, and hands out exit statuses.
func (t *Thinker) catchUp() {
	if slept := t.report.Tick - t.thought - 1; slept > 0 && t.thought >= 0 {
		if in := t.intention(t.running); in != nil && in.process != nil {
			in.process.Skip(slept)
		}
		for _, e := range t.errands {
			e.process.Skip(slept)
		}
	}
	for _, exit := range t.report.Exits {
		if p := t.processOf(exit.Owner); p != nil {
			if len(exit.Barriers) > 0 {
				t.hinder(p, &exit)
			}
			p.Deliver(exit.Ticket, value.Text(string(exit.Status)))
		}
	}
}

// hear believes what it has been told, and follows the changes to shared facts. Every mind follows those in the same
// order, so all end up agreeing; its own it has made already, unless another's came between.
func (t *Thinker) hear() {
	names := t.role.Cast.Names
	for _, message := range t.report.Heard {
		t.machine.Learn(message.Meaning, names[message.From], message.Source)
	}
	for i, message := range t.report.Shared {
		crossed := func(other link.Message) bool {
			return other.From != message.From && other.Meaning.Equal(message.Meaning)
		}
		switch {
		case message.From == t.role.Self && !slices.ContainsFunc(t.report.Shared[:i], crossed):
		case message.Manner == link.Shared:
			t.machine.Learn(message.Meaning, names[message.From], message.Source)
		default:
			t.machine.Unlearn(message.Meaning, message.Source)
		}
	}
}

func (m *Mind) processOf(owner link.Owner) *script.Process {
	if in := m.intention(owner); in != nil {
		return in.process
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

// Clone returns a copy that shares nothing that can change.
func (m *Mind) Clone() *Mind {
	c := *m
	c.knowledge, c.memory, c.modes = m.knowledge.Clone(), m.memory.clone(), m.modes.clone()
	c.outside = m.outside.clone()
	c.warned, c.written = slices.Clone(m.warned), slices.Clone(m.written)
	c.intentions, c.errands = slices.Clone(m.intentions), slices.Clone(m.errands)
	for i, in := range m.intentions {
		copied := *in
		if c.intentions[i] = &copied; in.process != nil {
			copied.process = in.process.Clone()
		}
	}
	for i, e := range m.errands {
		c.errands[i].process = e.process.Clone()
	}
	return &c
}

// Digest adds the mind's state.
func (m *Mind) Digest(d *value.Digest) {
	d.Int(m.thought, m.wake, int(m.running), int(m.lastOwner), int(m.lastTicket), len(m.intentions), len(m.errands))
	d.Value(m.priorities)
	m.knowledge.Digest(d)
	m.memory.digest(d)
	m.modes.digest(d)
	m.user.digest(d)
	m.outside.digest(d)
	for _, in := range m.intentions {
		in.digest(d)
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
