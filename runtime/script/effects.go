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
			m.raiseFrom(m.host.Believe(fact, s.place), s.place)
		}
	case syntax.Forget:
		base := len(m.stack)
		for _, fact := range m.facts(s.node, vars) {
			m.stack = append(m.stack, fact.Relation)
		}
		m.removeMatching(s, base, vars, m.host.Forget)
	case syntax.Drop:
		base := len(m.stack)
		m.stack = m.host.Goals(m.stack)
		m.removeMatching(s, base, vars, m.host.Drop)
		m.yield()
	case syntax.Post:
		m.post(s, vars)
	case syntax.Start:
		m.start(s, vars)
	}
}

// removeMatching takes the values above base off the stack, and calls remove for those that a statement's pattern fits.
func (m *Machine) removeMatching(s *statement, base int, vars []value.Value, remove func(value.Value)) {
	defer m.pop(len(m.stack) - base)
	m.trail = m.trail[:0]
	for _, v := range m.stack[base:] {
		m.try(s.node, v, vars, func() bool {
			remove(v)
			return false
		})
	}
}

// yield lets the mind choose among its intentions again, unless this one may not be interrupted.
func (m *Machine) yield() { m.yielded = m.yielded || (m.atomic == 0 && !m.process.Instant) }

func (m *Machine) post(s *statement, vars []value.Value) {
	m.steps -= outsideCost
	goal := Goal{Relation: m.eval(s.node, vars), Place: s.place, priority: s.extra}
	task := s.task
	if task == nil {
		task = m.taskFor(goal.Relation, s.place)
	}
	if m.fault != nil {
		return
	}
	if s.extra != nil {
		goal.vars = slices.Clone(vars)
	}
	goal.Process = &Process{main: strand{block: task.block, vars: m.variablesFor(task, goal.Relation, s.place)}}
	if m.fault == nil {
		m.raiseFrom(m.host.Post(goal), s.place)
		m.yield()
	}
}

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
		v = m.changed(s, m.eval(target, vars), v)
	}
	if target.op == opVariable {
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
		m.steps -= outsideCost / 10
		m.raiseFrom(m.host.Assign(owner, target.name, v, add, s.place), s.place)
	}
}

// changed returns old after a += or -=. Counting from an attribute that is not there starts at zero.
func (m *Machine) changed(s *statement, old, by value.Value) value.Value {
	if old.Kind() == value.Missing && by.Kind() == value.NumberKind && s.node.op != opVariable {
		old = value.Number(0)
	}
	if s.sign < 0 {
		return m.arithmetic(s.place, "-", old, by)
	}
	return m.arithmetic(s.place, "+", old, by)
}
