package script

import (
	"slices"

	"troupe/runtime/diag"
)

// Limits on rewriting a condition for the planner.
const (
	maxAlternatives = 256 // ways to meet one condition
	maxUnfolding    = 8   // defines within defines
)

// need is one clause as the planner takes it: a fact that steps change, or else a test whose answer they leave alone.
type need struct {
	*node
	args  []*node // of a fact: variables and constants
	fact  bool
	not   bool  // of a fact
	guard *node // narrows a fact that must not hold; may be nil
}

// ways is a condition as alternatives, each of which is needs that must all hold.
type ways [][]need

// rewriter turns the conditions of one task or goal into ways, making variables as it needs them.
type rewriter struct {
	changed  map[subject]bool
	slots    int
	settled  map[int]bool // variables that have values outside any not
	readings []reading
	depth    int
	problems diag.List
}

func (r *rewriter) variable(like *node) *node {
	r.slots++
	return &node{op: opVariable, place: like.place, name: words(like, nil), index: r.slots - 1}
}

// reading is the variable that stands for an attribute of one owner, or for self.
type reading struct {
	name            string
	owner, variable *node
}

// reading returns the same variable each time, so that what needs says of a value also bounds what gives makes of it.
func (r *rewriter) reading(n, owner *node) *node {
	for _, known := range r.readings {
		if o := known.owner; known.name == n.name && o.op == owner.op && o.index == owner.index && o.constant.Equal(owner.constant) {
			return known.variable
		}
	}
	v := r.variable(n)
	r.readings = append(r.readings, reading{n.name, owner, v})
	return v
}

// changes reports whether any step bears on a node.
func (r *rewriter) changes(n *node, seen map[*define]bool) bool {
	if s, _ := subjectOf(n); r.changed[s] {
		return true
	}
	if n.op == opDefine && !seen[n.define] {
		if seen[n.define] = true; r.changes(n.define.test, seen) {
			return true
		}
	}
	return slices.ContainsFunc(n.args, func(arg *node) bool { return r.changes(arg, seen) })
}

func (r *rewriter) both(place diag.Place, a, b ways) (product ways) {
	if len(a)*len(b) > maxAlternatives {
		r.problems.Add(diag.Errorf(place, "the planner cannot take a condition with more than %d alternatives", maxAlternatives).
			Suggest("use fewer or, or split it over several tasks"))
		return nil
	}
	for _, first := range a {
		for _, second := range b {
			product = append(product, slices.Concat(first, second))
		}
	}
	return product
}

func (r *rewriter) hasOwnVariables(n *node) bool {
	return slices.ContainsFunc(boundBy(n, nil), func(slot int) bool { return !r.settled[slot] })
}

func unchanging(n *node, not bool) need {
	if not {
		n = combined(opNot, n)
	}
	return need{node: n}
}

// rewrite returns the ways in which a condition, or its negation, can hold.
func (r *rewriter) rewrite(n *node, not bool) ways {
	defer func() {
		for _, slot := range boundBy(n, nil) {
			r.settled[slot] = r.settled[slot] || !not
		}
	}()
	s, args := subjectOf(n)
	switch {
	case n.op == opAnd && !not, n.op == opOr && not:
		return r.both(n.place, r.rewrite(n.args[0], not), r.rewrite(n.args[1], not))
	case !r.changes(n, map[*define]bool{}):
		return ways{{unchanging(n, not)}}
	case n.op == opNot:
		return r.rewrite(n.args[0], !not)
	case not && r.hasOwnVariables(n):
		return r.denial(n)
	case n.op == opAnd && n.args[0].op == opEntity:
		return r.rewrite(n.args[1], not)
	case n.op == opAnd || n.op == opOr:
		return append(r.rewrite(n.args[0], not), r.rewrite(n.args[1], not)...)
	case r.changed[s]:
		return ways{r.fact(n, args, not)}
	case n.op == opDefine && r.depth < maxUnfolding && !recursive(n.define, n.define.test, map[*define]bool{}):
		return r.unfold(n, not)
	}
	if attribute, wanted := attributeTest(n); attribute != nil && !not {
		if s, _ := subjectOf(attribute); r.changed[s] {
			needs := r.fact(attribute, []*node{attribute.args[0], wanted}, false)
			terms := needs[slices.IndexFunc(needs, func(part need) bool { return part.node == attribute })].args
			return ways{append(needs, need{node: combined(opMatch, r.reading(attribute, terms[0]), terms[1])})}
		}
	}
	var needs []need
	test := r.readAttributes(n, &needs)
	if r.changes(test, map[*define]bool{}) {
		r.cannotFollow(n)
	}
	return ways{append(needs, unchanging(test, not))}
}

func (r *rewriter) cannotFollow(n *node) {
	r.problems.Add(diag.Warningf(n.place, "steps change this condition in a way that the planner cannot follow, so it takes it as it is at the start").
		Suggest("name it with a define, and put that in the gives of the tasks that change it"))
}

// readAttributes returns a node with a variable for each attribute that steps change, and adds the needs that bind those.
func (r *rewriter) readAttributes(n *node, needs *[]need) *node {
	if s, _ := subjectOf(n); n.op == opAttribute && r.changed[s] {
		owner := r.term(n.args[0], needs)
		v := r.reading(n, owner)
		*needs = append(*needs, need{node: n, args: []*node{owner, v}, fact: true})
		return v
	}
	if slices.Contains([]op{opHolds, opKeeps, opCount, opSum, opAll, opLowest, opAfresh}, n.op) {
		return n // what is inside has variables of its own
	}
	rewritten := *n
	rewritten.args = nil
	for _, arg := range n.args {
		rewritten.args = append(rewritten.args, r.readAttributes(arg, needs))
	}
	return &rewritten
}

// term returns a variable or constant that stands for a value, and adds the needs that work it out.
func (r *rewriter) term(n *node, needs *[]need) *node {
	read := r.readAttributes(n, needs)
	if read.op == opVariable || read.op == opConstant {
		return read
	}
	var v *node
	if n.op == opSelf {
		v = r.reading(n, n)
	} else {
		v = r.variable(n)
	}
	r.settled[v.index], *needs = true, append(*needs, need{node: combined(opMatch, v, read)})
	return v
}

func (r *rewriter) fact(n *node, args []*node, not bool) (needs []need) {
	fact := need{node: n, fact: true, not: not}
	var after []need
	for _, arg := range args {
		if arg.op != opVariable && (r.hasOwnVariables(arg) || (n.op == opBelieves && !not && plain(arg) && len(mentioned(arg)) > 0)) { // a pattern, which takes a value apart
			whole := r.variable(arg)
			fact.args, after = append(fact.args, whole), append(after, need{node: combined(opMatch, arg, whole)})
		} else {
			fact.args = append(fact.args, r.term(arg, &needs))
		}
	}
	return slices.Concat(needs, []need{fact}, after)
}

// unfold puts a define's condition in the place of its use.
func (r *rewriter) unfold(n *node, not bool) ways {
	var needs []need
	params := make([]*node, len(n.args))
	for i, arg := range n.args {
		if params[i] = r.term(arg, &needs); params[i].op == opConstant {
			params[i] = r.variable(arg)
			r.settled[params[i].index], needs = true, append(needs, need{node: combined(opMatch, params[i], arg)})
		}
	}
	base := r.slots
	r.slots += n.define.slots
	var moved func(part *node) *node
	moved = func(part *node) *node {
		if part.op == opVariable && part.index < len(params) {
			return params[part.index]
		}
		c := *part
		if c.args = nil; c.op == opVariable {
			c.index += base
		}
		for _, arg := range part.args {
			c.args = append(c.args, moved(arg))
		}
		return &c
	}
	r.depth++
	defer func() { r.depth-- }()
	return r.both(n.place, ways{needs}, r.rewrite(moved(n.define.test), not))
}

// denial rewrites the negation of a condition that has variables of its own. Each way to meet the condition may rest on
// one fact that steps change; the rest of it says which such facts must not hold.
func (r *rewriter) denial(n *node) ways {
	var denied []need
	for _, way := range r.rewrite(n, false) {
		var facts []need
		var guard *node
		for _, part := range way {
			switch {
			case part.fact:
				facts = append(facts, part)
			case guard == nil:
				guard = part.node
			default:
				guard = combined(opAnd, guard, part.node)
			}
		}
		switch {
		case len(way) == 0: // it has been reported
		case len(facts) == 0:
			denied = append(denied, unchanging(guard, true))
		case len(facts) == 1 && !facts[0].not:
			facts[0].not, facts[0].guard = true, guard
			denied = append(denied, facts[0])
		default:
			r.cannotFollow(n)
			return ways{{unchanging(n, true)}}
		}
	}
	return ways{denied}
}
