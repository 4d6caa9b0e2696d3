package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// change is one part of a task's gives: a fact that comes to hold or stops holding, or an attribute and its new value.
type change struct {
	*node
	args []*node
	not  bool
}

// tests returns the parts of a conjunction, less those that only try a variable as each entity.
func tests(n *node) []*node {
	return slices.DeleteFunc(conjuncts(n, nil), func(part *node) bool { return part.op == opEntity })
}

// changesOf takes a task's gives apart, and reports what the planner cannot use.
func changesOf(t *Task) (changes []change, problems diag.List) {
	for _, n := range tests(t.gives) {
		c := change{node: n}
		if n.op == opNot && len(tests(n.args[0])) == 1 {
			c.node, c.not = tests(n.args[0])[0], true
		}
		s, args := subjectOf(c.node)
		attribute, wanted := attributeTest(c.node)
		switch {
		case s != subject{}:
			c.args = args
		case attribute != nil && !c.not:
			c = change{node: attribute, args: []*node{attribute.args[0], wanted}}
		case attribute != nil && c.op == opTrue:
			c = change{node: attribute, args: []*node{attribute.args[0], fixed(n.place, value.Bool(false))}}
		default:
			problems.Add(diag.Errorf(n.place, "the planner cannot tell what this part of gives changes").
				Suggest("join with and: a relation, not and a relation, or an attribute and its new value, as in ?door.open == true"))
			continue
		}
		if v := c.unsettled(t); v != nil {
			problems.Add(diag.Errorf(v.place, "%s has no value here", v.name).Suggest("make it a parameter, or bind it in needs"))
			continue
		}
		changes = append(changes, c)
	}
	return changes, problems
}

// unsettled returns a variable that the change cannot do without and that nothing gives a value, or nil.
func (c change) unsettled(t *Task) *node {
	var find func(n *node) *node
	find = func(n *node) *node {
		if n.op == opVariable && n.index >= t.settled {
			return n
		}
		for _, arg := range n.args {
			if v := find(arg); v != nil && (n.op == opData || n.op == opList || n.op == opAttribute) {
				return v
			}
		}
		return nil
	}
	for _, arg := range c.args {
		if v := find(arg); v != nil && (!c.not || v != arg) {
			return v
		}
	}
	return nil
}

// checkPlanning reports what the planner cannot use in the steps and goals, and each goal that nothing can bring about.
func (u *Unit) checkPlanning() {
	l := lift(u.steps)
	for _, s := range u.achieved {
		if s.blocks != nil || s.node.op == opTrue && s.node.args[0].op == opVariable {
			continue // its parts are checked one by one, or it is known only in play
		}
		if s.goal != nil && (s.goal.op == opFact || u.plansFor(syntax.Achieve, patternKey(s.goal)) != nil) {
			continue
		}
		r := l.rewriter(0)
		if steps := u.offeredSteps(s.node); len(steps) > len(u.steps) {
			r = lift(steps).rewriter(0)
		}
		if !r.changes(s.node, map[*define]bool{}) {
			u.problems.Add(diag.Warningf(s.node.place, "there is no plan for this goal, and no task gives any part of it").Suggest(u.explainGoal(s, l)))
			continue
		}
		for _, slot := range mentioned(s.node) {
			r.slots, r.settled[slot] = max(r.slots, slot+1), slot < s.fresh[0] || slot >= s.fresh[1]
		}
		r.rewrite(s.node, false)
		l.problems.Add(r.problems...)
	}
	u.problems.Add(l.problems...)
}

func (u *Unit) explainGoal(s *statement, l *lifted) string {
	const remedy = "write a plan for achieve, or a task with gives"
	if s.goal == nil {
		return remedy
	}
	key := patternKey(s.goal)
	if u.performs[key] != nil || u.tasks[key] != nil {
		return "did you mean perform?"
	}
	var names []string
	for other := range u.achieves {
		names = append(names, other.Name)
	}
	for other := range l.changed {
		names = append(names, other.key.Name)
	}
	if slices.Sort(names); slices.Contains(names, key.Name) {
		return "elsewhere it has another number of arguments"
	}
	return diag.DidYouMean(key.Name, names, remedy)
}
