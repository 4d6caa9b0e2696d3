package script

import (
	"math"

	"troupe/runtime/belief"
	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// TicksPerSecond is the fixed rate of the simulation.
const TicksPerSecond = 30

// Ticks returns the number of ticks after which so many seconds have passed.
func Ticks(seconds float64) int {
	const longest = 1 << 30 // over a year
	return int(min(max(math.Ceil(seconds*TicksPerSecond-1e-6), 0), longest))
}

// Limits on what a script can do. Work is counted in steps and never in time, so that every run is the same.
const (
	StepsPerTick  = 10_000    // after which a script goes on in the next tick
	MaxQuerySteps = 1_000_000 // for one statement or condition, which cannot be split between ticks
	MaxCallDepth  = 1_000     // of tasks
	MaxQueryDepth = 10_000    // clauses that one solution rests on
	MaxBranches   = 100_000   // blocks that one intention runs in one tick
	MaxStarted    = 1_000     // chains that one intention has going at once
	MaxValueSize  = 1_000_000 // characters and items in one value
	MaxValueDepth = 200

	MaxInstantSteps = 1_000_000 // for a rule, handler or other block that takes no time
	MaxRuleSteps    = 5_000_000 // for all of a mind's rules in one tick
	MaxRuleChain    = 1_000     // firings in one tick that each lead to the next
	MaxMatches      = 200_000   // of one rule's patterns
)

// Machine is the scratch space in which code runs. Nothing in it outlives a call, so one can serve many minds in turn.
type Machine struct {
	host  Host
	unit  *Unit
	knows *Knowledge
	now   int // the tick

	stack  []value.Value // arguments, and the variables of defines
	trail  []binding     // that the current query has made
	work   int           // steps left for the current statement
	depth  int           // of clauses
	fault  *diag.Diagnostic
	chain  int // calls named in the fault so far
	status value.Value

	steps int // left for this tick
	running
	contexts []context
	changed  bool       // a belief, attribute or variable, since the contexts were tested
	spare    []*Process // for blocks that take no time
	instants int        // how many of those are running, one within another

	// For rules.
	caused    int  // the depth of the supports that the firing rule makes
	assigned  bool // it has changed something besides beliefs
	founding  founding
	joined    []*belief.Fact
	doomed    []*belief.Fact // that a forget has found
	fresh     []match
	freshKeys map[uint64]bool

	// Memory to be used again.
	stock     value.Stock
	agendas   []*agenda
	supports  []*support
	forgotten []*belief.Fact

	ruled bool // the rules have had their turn in this tick, so they will not see a change until the next
	// Retracing has the reasons recorded for rules that fire and requirements that fail.
	Retracing bool
	// Terse has no beliefs and firings recorded.
	Terse bool
	// Stepwise has each statement recorded as it begins.
	Stepwise bool

	watched bool // something has been looked at that may change by itself, but not in the next tick
	stirred bool // the next tick may go otherwise than this one, even if nothing arrives
	wake    int  // or else the first that may
}

// running is the machine's place in one process.
type running struct {
	process   *Process
	branches  int
	calls     int
	atomic    int
	started   bool // inside a start
	yielded   bool // so that the mind can choose again
	spinning  *statement
	outermost int // the first of the contexts that bears on it
	lapsed    int // the context that has failed

	achieving  bool          // inside an achieve
	clearing   []value.Value // the barriers that it is working on
	overriding []*Task       // those that are running in place of an interaction
}

// binding is a variable that has been changed, and what it held before.
type binding struct {
	variable *value.Value
	was      value.Value
}

// Attach lends the machine to a mind for a tick.
func (m *Machine) Attach(host Host, unit *Unit, knows *Knowledge, tick int) {
	m.host, m.unit, m.knows, m.now, m.ruled, m.stirred, m.wake = host, unit, knows, tick, false, false, never
	m.Refill()
}

// Refill gives the mind a whole tick's budget again.
func (m *Machine) Refill() { m.steps = StepsPerTick }

// Stir says that something has happened or has been looked at that may change by itself, so the mind must think
// again in the next tick.
func (m *Machine) Stir() { m.stirred = true }

// Watch is Stir for something that is sure to stay as it is until a tick.
func (m *Machine) Watch(until int) {
	m.watched = true
	m.WakeAt(until)
}

// WakeAt says that the mind must think again by a tick.
func (m *Machine) WakeAt(tick int) { m.wake = min(m.wake, tick) }

// Wake returns the first tick at which thinking could change anything, unless a message or an exit status comes first.
func (m *Machine) Wake() int {
	if m.stirred {
		return m.now + 1
	}
	return m.wake
}

// Spent reports whether the tick's budget is used up.
func (m *Machine) Spent() bool { return m.steps <= 0 }

func (m *Machine) raise(d diag.Diagnostic) value.Value {
	if m.fault == nil {
		m.fault, m.chain = &d, 0
	}
	return value.Nothing
}

// raiseFrom turns the host's refusal into a fault at a place.
func (m *Machine) raiseFrom(err error, place diag.Place) {
	if err != nil {
		d := diag.From(err, "")[0]
		d.Place = place
		m.raise(d)
	}
}

// reportFault hands any fault to the host as a warning, since the scene plays on, and reports whether there was one.
func (m *Machine) reportFault() bool {
	if m.fault == nil {
		return false
	}
	d := *m.fault
	d.Severity, m.fault = diag.Warning, nil
	m.host.Warn(d)
	return true
}

// step counts one unit of work, and reports whether the statement may go on.
func (m *Machine) step(place diag.Place) bool {
	m.steps--
	if m.work--; m.work < 0 && m.fault == nil {
		m.raise(diag.Errorf(place, "this condition needs more than %d steps", MaxQuerySteps).Suggest("put its most selective clause first"))
	}
	return m.fault == nil
}

// push reserves unbound values on the stack. Earlier reservations stay valid even if the stack has to grow.
func (m *Machine) push(count int) []value.Value {
	base := len(m.stack)
	for range count {
		m.stack = append(m.stack, value.Value{})
	}
	return m.stack[base:len(m.stack):len(m.stack)]
}

func (m *Machine) pop(count int) { m.stack = m.stack[:len(m.stack)-count] }

func (m *Machine) undo(mark int) {
	for i := len(m.trail) - 1; i >= mark; i-- {
		*m.trail[i].variable = m.trail[i].was
	}
	m.trail = m.trail[:mark]
}

// Test reports whether a query holds, given a table of variables. If so, it returns all that have values.
func (m *Machine) Test(q *Query, given value.Value) (bound value.Value, holds bool) {
	vars := m.push(q.slots)
	defer m.pop(q.slots)
	copy(vars, q.preset)
	load(vars, q.Given, given)
	if holds = m.first(q.test, vars); m.reportFault() || !holds {
		return value.Value{}, false
	}
	bound = value.Table()
	for i, name := range q.Names {
		if v := vars[q.named[i]]; v.Bound() {
			bound = bound.With(name, v)
		}
	}
	return bound, true
}

func load(vars []value.Value, names []string, given value.Value) {
	for i, name := range names {
		if v := given.Get(name); v.Kind() != value.Missing {
			vars[i] = v
		}
	}
}
