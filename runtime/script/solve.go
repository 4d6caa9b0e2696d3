package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

func accept() bool { return true }

// first looks for a condition's first solution, and leaves its variables bound.
func (m *Machine) first(n *node, vars []value.Value) bool {
	m.work, m.trail = MaxQuerySteps, m.trail[:0]
	return m.solve(n, vars, accept) && m.fault == nil
}

// exists reports whether a condition has a solution, and binds nothing.
func (m *Machine) exists(n *node, vars []value.Value) bool {
	mark := len(m.trail)
	holds := m.solve(n, vars, accept)
	m.undo(mark)
	return holds
}

// solve calls then for each solution of a condition, with its variables bound, until then returns true or there is a fault.
// It returns true if it stopped so, and otherwise has unbound all that it bound.
func (m *Machine) solve(n *node, vars []value.Value, then func() bool) bool {
	if m.depth >= MaxQueryDepth {
		m.raise(diag.Errorf(n.place, "this condition goes more than %d clauses deep", MaxQueryDepth).
			Suggest("in a define that uses itself, put a clause that narrows the search first"))
	}
	if !m.step(n.place) {
		return true
	}
	m.depth++
	stopped := m.clause(n, vars, then)
	m.depth--
	return stopped
}

func (m *Machine) clause(n *node, vars []value.Value, then func() bool) bool {
	var holds bool
	switch n.op {
	case opAnd:
		if first := n.args[0]; n.constant.Bound() && !vars[first.args[0].index].Bound() {
			call := Call{Builtin: first.index, Args: m.push(1), Place: first.place, Class: n.constant}
			defer m.pop(1)
			return m.askAmong(first, call, 0, vars, func() bool { return m.solve(n.args[1], vars, then) })
		}
		return m.solve(n.args[0], vars, func() bool { return m.solve(n.args[1], vars, then) })
	case opOr:
		return m.solve(n.args[0], vars, then) || m.solve(n.args[1], vars, then)
	case opIn:
		return m.member(n, vars, then)
	case opBelieves:
		return m.believed(n.args[0], vars, then)
	case opDefine:
		return m.defined(n, vars, then)
	case opQuestion:
		args := m.push(len(n.args))
		defer m.pop(len(args))
		return m.ask(n, args, 0, vars, then)
	case opEntity:
		if holds = vars[n.args[0].index].Bound(); !holds {
			base := len(m.stack)
			m.stack = m.host.Known(m.stack)
			defer m.pop(len(m.stack) - base)
			return m.among(n.args[0], m.stack[base:], vars, then)
		}
	case opMatch:
		v := m.eval(n.args[1], vars)
		return m.fault != nil || (v.Kind() != value.Missing && m.try(n.args[0], v, vars, then))
	case opPursues:
		base := len(m.stack)
		m.Stir()
		m.stack = m.host.Goals(m.stack)
		defer m.pop(len(m.stack) - base)
		for i := base; i < len(m.stack); i++ {
			m.stack[i] = filled(m.stack[i])
		}
		return m.among(n.args[0], m.stack[base:], vars, then)
	case opAfresh:
		mark, last := len(m.trail), len(n.args)-1
		for _, arg := range n.args[:last] {
			m.trail, vars[arg.index] = append(m.trail, binding{&vars[arg.index], vars[arg.index]}), value.Value{}
		}
		if m.solve(n.args[last], vars, then) {
			return true
		}
		m.undo(mark)
	case opNot:
		holds = !m.exists(n.args[0], vars)
	case opCompare:
		holds = m.compare(n, m.eval(n.args[0], vars), m.eval(n.args[1], vars))
	default:
		holds = m.truth(n, m.eval(n.args[0], vars))
	}
	return m.fault != nil || (holds && then())
}

// try goes on if a pattern fits a value.
func (m *Machine) try(pattern *node, v value.Value, vars []value.Value, then func() bool) bool {
	mark := len(m.trail)
	if !m.step(pattern.place) || (m.match(pattern, v, vars) && then()) || m.fault != nil {
		return true
	}
	m.undo(mark)
	return false
}

func (m *Machine) among(pattern *node, values, vars []value.Value, then func() bool) bool {
	for _, v := range values {
		if m.try(pattern, v, vars, then) {
			return true
		}
	}
	return false
}

// match reports whether a pattern fits a value, binding its unbound variables.
func (m *Machine) match(pattern *node, v value.Value, vars []value.Value) bool {
	switch pattern.op {
	case opVariable:
		if variable := &vars[pattern.index]; !variable.Bound() {
			*variable, m.trail = v, append(m.trail, binding{variable: variable})
			return true
		}
	case opData:
		return v.Head() == pattern.head && m.matchAll(pattern.args, v.Items(), vars)
	case opList:
		return v.Kind() == value.ListKind && len(v.Items()) == len(pattern.args) && m.matchAll(pattern.args, v.Items(), vars)
	}
	return m.eval(pattern, vars).Equal(v)
}

func (m *Machine) matchAll(patterns []*node, items, vars []value.Value) bool {
	for i, pattern := range patterns {
		if pattern.op != opVariable {
			if !m.match(pattern, items[i], vars) {
				return false
			}
		} else if variable := &vars[pattern.index]; !variable.Bound() {
			*variable, m.trail = items[i], append(m.trail, binding{variable: variable})
		} else if !variable.Equal(items[i]) {
			return false
		}
	}
	return true
}

// open reports whether a pattern has a variable with no value.
func open(pattern *node, vars []value.Value) bool {
	switch pattern.op {
	case opVariable:
		return !vars[pattern.index].Bound()
	case opList, opData:
		return slices.ContainsFunc(pattern.args, func(arg *node) bool { return open(arg, vars) })
	}
	return false
}

func (m *Machine) member(n *node, vars []value.Value, then func() bool) bool {
	switch whole := m.eval(n.args[1], vars); whole.Kind() {
	case value.ListKind:
		if !open(n.args[0], vars) { // a test, which holds once however often the item is there
			return (slices.ContainsFunc(whole.Items(), m.eval(n.args[0], vars).Equal) && then()) || m.fault != nil
		}
		return m.among(n.args[0], whole.Items(), vars, then)
	case value.TableKind:
		for _, key := range whole.Keys() {
			if m.try(n.args[0], value.Text(key), vars, then) {
				return true
			}
		}
	case value.Missing:
	default:
		m.raise(wrongType(n.args[1].place, "in", Param{Type: List}, whole))
	}
	return m.fault != nil
}

func (m *Machine) believed(pattern *node, vars []value.Value, then func() bool) bool {
	for _, fact := range m.facts(pattern, vars) {
		if m.try(pattern, fact.Relation, vars, then) {
			return true
		}
	}
	return m.fault != nil
}

// defined solves a define's condition in variables of its own, and carries each solution back to the caller's.
func (m *Machine) defined(n *node, vars []value.Value, then func() bool) bool {
	inner := m.push(n.define.slots)
	defer m.pop(len(inner))
	for i, arg := range n.args {
		if !open(arg, vars) {
			inner[i] = m.eval(arg, vars)
		}
	}
	return m.solve(n.define.test, inner, func() bool {
		mark, fits := len(m.trail), true
		for i, arg := range n.args {
			fits = fits && (!inner[i].Bound() || (arg.op != opVariable && !open(arg, vars)) || m.match(arg, inner[i], vars))
		}
		if fits && then() {
			return true
		}
		m.undo(mark)
		return false
	})
}

// ask settles the arguments of a built-in question from one of them on, trying candidates for each that is unbound.
func (m *Machine) ask(n *node, args []value.Value, from int, vars []value.Value, then func() bool) bool {
	call := Call{Builtin: n.index, Args: args, Place: n.place}
	for i := from; i < len(args); i++ {
		if open(n.args[i], vars) && n.args[i].op == opVariable {
			if i == 0 && n.name == "is" && (n.args[1].op == opConstant || n.args[1].op == opVariable && !open(n.args[1], vars)) {
				call.Class = m.eval(n.args[1], vars)
			}
			return m.askAmong(n, call, i, vars, then)
		}
		args[i] = m.eval(n.args[i], vars)
	}
	return (m.apply(call).True() && then()) || m.fault != nil
}

func (m *Machine) askAmong(n *node, call Call, argument int, vars []value.Value, then func() bool) bool {
	base := len(m.stack)
	m.stack = m.host.Candidates(call, argument, m.stack)
	defer m.pop(len(m.stack) - base)
	return m.among(n.args[argument], m.stack[base:], vars, func() bool { return m.ask(n, call.Args, argument, vars, then) })
}

func (m *Machine) compare(n *node, a, b value.Value) bool {
	switch {
	case a.Kind() == value.Missing || b.Kind() == value.Missing:
		return false
	case n.name == "==" || n.name == "!=":
		return a.Equal(b) == (n.name == "==")
	}
	order, ok := a.Compare(b)
	if !ok {
		m.raise(diag.Errorf(n.place, "%s %s %s cannot be compared", a.Describe(), n.name, b.Describe()).Suggest("compare two numbers, or two texts"))
	}
	if order == 0 {
		return len(n.name) == len("<=")
	}
	return (order < 0) == (n.name[0] == '<')
}

// truth reads a value as a condition: a relation holds if it is believed.
func (m *Machine) truth(n *node, v value.Value) bool {
	switch v.Kind() {
	case value.BoolKind, value.Missing:
	case value.RelationKind:
		m.Stir() // as in facts
		return m.knows.Find(v) != nil
	default:
		m.raise(diag.Errorf(n.place, "%s is neither true nor false", v.Describe()).Suggest("compare it with something"))
	}
	return v.True()
}
