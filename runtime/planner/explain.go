package planner

import "slices"

// maxCauses is how far back an explanation goes.
const maxCauses = 12

// explainer follows a goal that cannot be reached back to its deepest cause. Of the matches that would have given a
// literal, it takes the one that came furthest, and the clause that stopped it is the next literal.
type explainer struct {
	reached set // literals
	chain   []Literal
	next    int // the match to look at
	best    Literal
	// furthest is how many clauses the best match has met, plus one; 0 if there is none yet.
	furthest int32
}

// turn looks at one match, and reports whether the explanation is whole.
func (e *explainer) turn(g *grounder) (whole bool, work int) {
	if e.next == len(g.matches) {
		if e.furthest == 0 {
			return true, 1
		}
		e.chain, e.next, e.furthest = append(slices.Clip(e.chain), e.best), 0, 0
		return len(e.chain) == maxCauses, 1
	}
	m := &g.matches[e.next]
	if e.next++; m.clause < e.furthest {
		return false, 1
	}
	step := &g.steps[m.step]
	if len(e.chain) == 0 {
		if int(m.step) >= g.goals {
			e.consider(g, m, m.variables)
		}
		return false, lookUpWork
	}
	wanted, effects := e.chain[len(e.chain)-1], step.Adds
	if wanted.Not {
		effects = step.Deletes
	}
	for _, effect := range effects {
		if effect.Relation != wanted.Relation {
			continue
		}
		work += lookUpWork
		if variables := slices.Clone(m.variables); effect.Unify(wanted.Args, variables) {
			e.consider(g, m, variables)
		}
	}
	return false, work + 2
}

func (e *explainer) consider(g *grounder, m *match, variables []Object) {
	cause, found := e.obstacle(g, m, variables)
	if found && !slices.ContainsFunc(e.chain, func(l Literal) bool { return l.Not == cause.Not && cause.Covers(l.Fact) }) {
		e.best, e.furthest = cause, m.clause+1
	}
}

// obstacle returns the first clause of a match that can never be met.
func (e *explainer) obstacle(g *grounder, m *match, variables []Object) (Literal, bool) {
	needs := g.steps[m.step].Needs
	for _, c := range needs[:m.clause] {
		if c.Relation == Equal || !g.changing[c.Relation] || c.Guard != nil {
			continue
		}
		for _, fact := range g.buckets[g.bucketAt[string(c.Bind(variables).key(nil, nil))]].facts {
			l := present(fact)
			if c.Not {
				l = absent(fact)
			}
			if c.Bind(variables).Covers(g.facts[fact]) && !e.reached.has(l) {
				return g.literal(l), true
			}
		}
	}
	if int(m.clause) == len(needs) {
		return Literal{}, false
	}
	c := needs[m.clause]
	pattern := c.Bind(variables)
	met := m.bucket >= 0 && slices.ContainsFunc(g.buckets[m.bucket].facts, func(fact int32) bool { return pattern.Covers(g.facts[fact]) })
	return Literal{pattern, c.Not}, !met && (c.Relation != Equal || len(e.chain) == 0)
}
