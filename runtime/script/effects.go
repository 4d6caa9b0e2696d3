package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// effect carries out a statement that takes no time and cannot fail but by a fault.
func (m *Machine) effect(s *statement, vars []value.Value) {
	switch s.kind {
	case syntax.Assign:
		m.assign(s, vars)
	case syntax.Believe:
		if fact := m.eval(s.node, vars); m.fault == nil {
			m.believe(fact, &s.place)
		}
	case syntax.Forget:
		m.forgetAll(s, vars)
	case syntax.Drop:
		m.drop(s, vars)
	case syntax.Post:
		m.post(s, vars)
	case syntax.Start:
		m.start(s, vars)
	}
}

func (m *Machine) forgetAll(s *statement, vars []value.Value) {
	if fact := m.founding.fact(s); fact != nil {
		m.forgetFact(fact, &s.place)
		return
	}
	m.trail, m.doomed = m.trail[:0], m.doomed[:0]
	for _, fact := range m.facts(s.node, vars) {
		if m.step(s.place) && m.match(s.node, fact.Relation, vars) {
			m.doomed = append(m.doomed, fact)
		}
		m.undo(0)
	}
	for _, fact := range m.doomed {
		m.forgetFact(fact, &s.place)
	}
}

func (m *Machine) drop(s *statement, vars []value.Value) {
	base := len(m.stack)
	m.stack, m.trail = m.host.Goals(m.stack), m.trail[:0]
	for _, goal := range m.stack[base:] {
		if s.node == nil && goal.Equal(s.words) || s.node != nil && m.unify(s.node, goal, vars) {
			m.host.Drop(goal)
		}
		m.undo(0)
	}
	m.pop(len(m.stack) - base)
	m.Reconsider()
}

// Reconsider says that something besides beliefs has changed, on which rules and the choice of intention may rest.
func (m *Machine) Reconsider() {
	if m.assigned, m.changed = true, true; m.process != nil {
		m.yield()
	}
}

// yield lets the mind choose among its intentions again, unless this one may not be interrupted.
func (m *Machine) yield() { m.yielded = m.yielded || (m.atomic == 0 && !m.process.instant) }

func (m *Machine) start(s *statement, vars []value.Value) {
	p := m.process
	if len(p.started) >= MaxStarted {
		m.raise(diag.Errorf(s.place, "more than %d started actions are going at once", MaxStarted).Suggest("wait between them"))
		return
	}
	chain := &strand{block: s.blocks[0], vars: slices.Clone(vars)}
	p.started = append(p.started, chain)
	m.runStarted(chain)
}

func (m *Machine) assign(s *statement, vars []value.Value) {
	target, v := s.node, m.eval(s.extra, vars)
	// A number is sent as a change, so that changes from several characters in one tick add up.
	add := s.sign != 0 && target.op == opAttribute && v.Kind() == value.NumberKind
	switch {
	case add:
		v = value.Number(s.sign * v.Number())
	case s.sign != 0:
		v = m.stepped(s, m.eval(target, vars), v)
	}
	if m.changed = true; target.op == opVariable {
		vars[target.index] = v
		return
	}
	if target.op == opIndex {
		table, key := m.eval(target.args[0], vars), m.eval(target.args[1], vars)
		if table.Kind() != value.TableKind && table.Kind() != value.Missing {
			m.raise(diag.Errorf(s.place, "only the entries of a table can be assigned, and this is %s", table.Kind()))
			return
		}
		target, v = target.args[0], m.limited(s.place, table.With(key.String(), v))
	}
	owner := m.eval(target.args[0], vars)
	if owner.Kind() != value.TextKind {
		m.raise(diag.Errorf(s.place, "%s is no entity, so its %s cannot be assigned", owner.Describe(), target.name))
	}
	if m.fault == nil {
		m.steps, m.assigned = m.steps-outsideCost/10, true
		m.raiseFrom(m.host.Assign(owner, target.name, v, add, s.place), s.place)
	}
}

// stepped returns old after a += or -=. Counting from an attribute that is not there starts at zero.
func (m *Machine) stepped(s *statement, old, by value.Value) value.Value {
	if old.Kind() == value.Missing && by.Kind() == value.NumberKind && s.node.op != opVariable {
		old = value.Number(0)
	}
	if s.sign < 0 {
		return m.arithmetic(s.place, "-", old, by)
	}
	return m.arithmetic(s.place, "+", old, by)
}
