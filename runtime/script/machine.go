package script

import (
	"math"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// TicksPerSecond is the fixed rate of the simulation.
const TicksPerSecond = 30

// Ticks returns the number of ticks after which so many seconds have passed.
func Ticks(seconds float64) int {
	const never = 1 << 30 // over a year
	return int(min(max(math.Ceil(seconds*TicksPerSecond-1e-6), 0), never))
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
)

// Machine is the scratch space in which code runs. Nothing in it outlives a call, so one can serve many minds in turn.
type Machine struct {
	host Host
	unit *Unit

	stack  []value.Value  // arguments, and the variables of defines
	trail  []*value.Value // variables that the current query has bound
	work   int            // steps left for the current statement
	depth  int            // of clauses
	fault  *diag.Diagnostic
	chain  int // calls named in the fault so far
	status value.Value

	process  *Process
	steps    int // left for this tick
	branches int
	calls    int
	atomic   int
	started  bool // inside a start
	yielded  bool // so that the mind can choose again
	spinning *statement
}

// Attach lends the machine to a mind, with one tick's budget.
func (m *Machine) Attach(host Host, unit *Unit) {
	m.host, m.unit, m.steps = host, unit, StepsPerTick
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
	m.stack = append(m.stack, make([]value.Value, count)...)
	return m.stack[base:len(m.stack):len(m.stack)]
}

func (m *Machine) pop(count int) { m.stack = m.stack[:len(m.stack)-count] }

func (m *Machine) undo(mark int) {
	for _, variable := range m.trail[mark:] {
		*variable = value.Value{}
	}
	m.trail = m.trail[:mark]
}

// Test reports whether a query holds, given a table of variables. If so, it returns all that have values.
func (m *Machine) Test(q *Query, given value.Value) (bound value.Value, holds bool) {
	vars := m.push(q.slots)
	defer m.pop(q.slots)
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
