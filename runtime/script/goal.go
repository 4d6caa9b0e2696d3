package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// Goal is a goal that a script has posted. It never changes.
type Goal struct {
	Relation   value.Value
	Place      diag.Place
	Maintained bool

	pursuit  block // one statement
	priority *node
	vars     []value.Value // as they were when it was posted
}

func (m *Machine) post(s *statement, vars []value.Value) {
	m.steps -= outsideCost
	inner := s.blocks[0][0]
	clear(vars[inner.fresh[0]:inner.fresh[1]])
	goal := Goal{Place: s.place, Maintained: s.maintained, pursuit: s.blocks[0], priority: s.extra, vars: slices.Clone(vars)}
	if s.goal != nil { // a goal to perform has the arguments that it was posted with, whenever it begins
		goal.Relation = m.partial(s.goal, vars)
		goal.vars[inner.goal.index] = goal.Relation
	} else {
		goal.Relation = m.goalOf(inner, vars)
	}
	if m.fault == nil {
		m.raiseFrom(m.host.Post(goal), s.place)
		m.Reconsider()
	}
}

// SameKind reports whether two goals are both to perform, to achieve or to maintain.
func (g *Goal) SameKind(other *Goal) bool {
	return g.Maintained == other.Maintained && g.pursuit[0].kind == other.pursuit[0].kind
}

// Begin returns a process that pursues the goal once.
func (g *Goal) Begin() *Process {
	return &Process{main: strand{block: g.pursuit, vars: slices.Clone(g.vars)}}
}

// borrow returns a copy of a goal's variables on the stack, since evaluating binds and unbinds them.
func (m *Machine) borrow(g *Goal) []value.Value {
	vars := m.push(len(g.vars))
	copy(vars, g.vars)
	m.work = MaxQuerySteps
	return vars
}

// Holds reports whether the condition of a goal to achieve or maintain does.
func (m *Machine) Holds(g *Goal) bool {
	defer m.pop(len(g.vars))
	holds := m.first(g.pursuit[0].node, m.borrow(g))
	return m.reportFault() || holds
}

// Priority evaluates the goal's priority now. It reports false if the goal was given none, or it is not known.
func (m *Machine) Priority(g *Goal) (float64, bool) {
	if g.priority == nil {
		return 0, false
	}
	defer m.pop(len(g.vars))
	v := m.eval(g.priority, m.borrow(g))
	known := m.isNumber(g.priority.place, "priority", v)
	return v.Number(), !m.reportFault() && known
}

// Utility evaluates that of the plan with which a process pursues a goal or, if it has not begun, of the best that applies.
func (m *Machine) Utility(g *Goal, p *Process) (highest float64) {
	defer m.reportFault()
	if f := &p.main.frame; f.goal != nil {
		if f.goal.plan == nil {
			return 0
		}
		return m.utility(f.goal.plan, f.inner[0].held)
	}
	found := false
	for i := 0; g.pursuit != nil && i < len(m.unit.plansFor(g.pursuit[0].kind, KeyOf(g.Relation))); i++ {
		candidate := m.unit.plansFor(g.pursuit[0].kind, KeyOf(g.Relation))[i]
		if utility, applies := m.weigh(candidate, g.Relation, m.push(candidate.slots)); applies && (!found || utility > highest) {
			highest, found = utility, true
		}
		m.pop(candidate.slots)
	}
	return highest
}

// Digest adds the goal.
func (g *Goal) Digest(d *value.Digest) {
	d.Value(g.Relation)
	d.Values(g.vars)
	d.Bool(g.Maintained)
}

// Unranked returns the goal with no priority of its own.
func (g Goal) Unranked() Goal {
	g.priority = nil
	return g
}
