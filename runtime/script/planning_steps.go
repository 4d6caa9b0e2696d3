package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/planner"
	"troupe/runtime/value"
)

// lifted is tasks and a goal as the planner's problem. Once it has its goal, it never changes.
type lifted struct {
	planner.Problem
	tasks     []*Task // for each step: a task has one for each way to meet its needs
	relations []askable
	changed   map[subject]bool
	numbered  map[subject]int
	constants objects
	problems  diag.List
}

// askable is how one of the planner's relations is answered: by solving a condition, some of whose variables are its arguments.
type askable struct {
	test  *node // an attribute for the relation between an entity and its value; nil for a class
	class Param
	args  []int
	slots int
}

// lift makes the planner's steps from tasks that have gives.
func lift(tasks []*Task) *lifted {
	l := &lifted{changed: map[subject]bool{}, numbered: map[subject]int{}}
	changes := make([][]change, len(tasks))
	for i, t := range tasks {
		var problems diag.List
		changes[i], problems = changesOf(t)
		l.problems.Add(problems...)
		for _, c := range changes[i] {
			s, _ := subjectOf(c.node)
			l.changed[s] = true
		}
	}
	for i, t := range tasks {
		l.addTask(t, changes[i])
	}
	return l
}

func (l *lifted) rewriter(slots int) *rewriter {
	return &rewriter{changed: l.changed, slots: slots, settled: map[int]bool{}}
}

func (l *lifted) addTask(t *Task, changes []change) {
	r := l.rewriter(t.slots)
	var required []int // variables that must have values, whether or not needs gives them any
	for i := range t.params {
		r.settled[i], required = true, append(required, i)
	}
	alternatives := ways{nil}
	if t.needs != nil {
		alternatives = r.rewrite(t.needs, false)
	}
	var workings []need
	var adds, deletes []planner.Atom
	for _, c := range changes {
		var terms []*node
		for _, arg := range c.args {
			terms = append(terms, r.term(arg, &workings))
			required = append(required, slices.DeleteFunc(mentioned(arg), func(slot int) bool { return slot >= t.settled })...)
		}
		if c.not {
			deletes = append(deletes, l.atom(c.node, terms))
			continue
		}
		// The old value goes: the one that the step has read or, if it has read none, any.
		if adds = append(adds, l.atom(c.node, terms)); c.op == opAttribute {
			deletes = append(deletes, l.atom(c.node, []*node{terms[0], r.reading(c.node, terms[0])}))
		}
	}
	for _, way := range alternatives {
		step := l.step(slices.Concat(way, workings), t.params, required, r.slots)
		step.Adds, step.Deletes = adds, deletes
		l.Steps, l.tasks = append(l.Steps, step), append(l.tasks, t)
	}
	l.problems.Add(r.problems...)
}

// setGoal adds the goal, with the values that its variables have so far.
func (l *lifted) setGoal(goal *node, vars []value.Value) {
	r := l.rewriter(len(vars))
	var known []need
	for _, slot := range mentioned(goal) {
		if r.settled[slot] = vars[slot].Bound(); r.settled[slot] {
			v := &node{op: opVariable, place: goal.place, index: slot}
			known = append(known, need{node: combined(opMatch, v, fixed(goal.place, vars[slot]))})
		}
	}
	for _, way := range r.rewrite(goal, false) {
		l.Goals = append(l.Goals, l.step(slices.Concat(known, way), nil, nil, r.slots))
	}
	l.Relations = len(l.relations)
}

// atom returns a fact that steps change, over variables and constants.
func (l *lifted) atom(n *node, terms []*node) planner.Atom {
	s, _ := subjectOf(n)
	relation, known := l.numbered[s]
	if !known {
		a := askable{test: &node{op: n.op, place: n.place, name: s.key.Name, index: n.index, define: n.define}, slots: len(terms)}
		for i := range terms {
			a.args, a.test.args = append(a.args, i), append(a.test.args, &node{op: opVariable, place: n.place, name: "?", index: i})
		}
		if n.op == opBelieves {
			a.test.op, a.test.head = opData, value.HeadOf(s.key.Name, len(terms))
			a.test = combined(opBelieves, a.test)
		}
		relation = len(l.relations)
		l.numbered[s], l.relations = relation, append(l.relations, a)
	}
	atom := planner.Atom{Relation: relation}
	for _, t := range terms {
		if t.op == opVariable {
			atom.Args = append(atom.Args, planner.Variable(t.index))
		} else {
			atom.Args = append(atom.Args, planner.Constant(l.constants.number(t.constant)))
		}
	}
	return atom
}

// own returns an atom of a relation that only one clause has.
func (l *lifted) own(a askable) planner.Atom {
	atom := planner.Atom{Relation: len(l.relations)}
	for _, slot := range a.args {
		atom.Args = append(atom.Args, planner.Variable(slot))
	}
	l.relations = append(l.relations, a)
	return atom
}

// flow returns the variables that a need mentions, and those of them that it can give values.
func (n need) flow() (uses, binds []int) {
	if !n.fact {
		return mentioned(n.node), boundBy(n.node, nil)
	}
	asked := &node{op: opData, args: n.args}
	switch uses = mentioned(asked); {
	case n.guard != nil:
		return append(uses, mentioned(n.guard)...), nil
	case n.not:
		return uses, nil
	case n.op == opDefine:
		asked.op, asked.define = opDefine, n.define
	case n.op == opAttribute:
		asked.args = n.args[1:]
	}
	return uses, boundBy(asked, nil)
}

// step puts needs in their written order, except that one waits until others have bound the variables that it cannot.
// A parameter with a class ranges over that; any other variable that nothing binds, over the known entities.
func (l *lifted) step(needs []need, params []Param, required []int, slots int) planner.Step {
	step := planner.Step{Variables: slots, InOrder: true}
	shared, bound := make([]bool, slots), make([]bool, slots)
	type waiting struct {
		need
		uses, binds []int
	}
	var left []waiting
	for _, n := range needs {
		uses, binds := n.flow()
		left = append(left, waiting{n, uses, binds})
		for _, slot := range binds {
			shared[slot] = true
		}
	}
	for _, slot := range required {
		shared[slot] = true
	}
	classed := func(slot int) bool {
		return slot < len(params) && (params[slot].Class != "" || params[slot].offers != nil)
	}
	ranges := func(slot int) {
		if !bound[slot] {
			a := askable{args: []int{slot}, slots: slots}
			if slot < len(params) {
				a.class = params[slot]
			}
			bound[slot], step.Needs = true, append(step.Needs, planner.Clause{Atom: l.own(a)})
		}
	}
	lacks := func(w waiting, slot int) bool { return shared[slot] && !bound[slot] && !slices.Contains(w.binds, slot) }
	for len(left) > 0 {
		at := max(0, slices.IndexFunc(left, func(w waiting) bool {
			return !slices.ContainsFunc(w.uses, func(slot int) bool { return lacks(w, slot) && !classed(slot) })
		}))
		w := left[at]
		left = slices.Delete(left, at, at+1)
		for _, slot := range w.uses {
			if lacks(w, slot) || (classed(slot) && w.op != opBelieves) { // beliefs are fewer than a class's members
				ranges(slot)
			}
		}
		step.Needs = append(step.Needs, l.clause(w.need, shared))
		for _, slot := range w.binds {
			if classed(slot) {
				ranges(slot)
			}
			bound[slot] = true
		}
	}
	for _, slot := range required {
		ranges(slot)
	}
	return step
}

func (l *lifted) clause(n need, shared []bool) planner.Clause {
	test := func(condition *node, also []int) planner.Atom {
		args := slices.DeleteFunc(mentioned(condition), func(slot int) bool { return !shared[slot] && !slices.Contains(also, slot) })
		return l.own(askable{test: condition, args: args, slots: len(shared)})
	}
	if !n.fact {
		return planner.Clause{Atom: test(n.node, nil)}
	}
	c := planner.Clause{Atom: l.atom(n.node, n.args), Not: n.not}
	if n.guard != nil {
		guard := test(n.guard, mentioned(&node{args: n.args, op: opData}))
		c.Guard = &guard
	}
	return c
}
