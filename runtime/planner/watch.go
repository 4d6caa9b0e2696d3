package planner

import "slices"

// Watch tells whether the rest of a plan still fits the world. It never changes.
type Watch struct {
	needs   []watched // by action; the goal's come last
	deletes [][]Fact  // for each action: patterns
}

type watched struct {
	Clause
	variables []Object
	action    int
	giver     int // the last earlier action that makes it true, or -1
}

// NewWatch prepares to watch the plan that was found for a problem.
func NewWatch(p *Problem, found Result) *Watch {
	w := &Watch{}
	givers := map[string]int{} // by fact: the last action so far to add it, plus one
	for i, a := range append(slices.Clip(found.Plan), found.Goal) {
		steps := p.Steps
		if i == len(found.Plan) {
			steps = p.Goals
		}
		step := &steps[a.Step]
		for _, c := range step.Needs {
			if c.Relation != Equal {
				w.needs = append(w.needs, watched{c, a.Args, i, givers[string(c.Bind(a.Args).key(nil, nil))] - 1})
			}
		}
		var deletes []Fact
		for _, effect := range step.Deletes {
			deletes = append(deletes, effect.Bind(a.Args))
		}
		w.deletes = append(w.deletes, deletes)
		for _, effect := range step.Adds {
			givers[string(effect.Bind(a.Args).key(nil, nil))] = i + 1
		}
	}
	return w
}

// Len returns how many needs the plan and its goal have.
func (w *Watch) Len() int { return len(w.needs) }

// Check tests one need against the world, as it will be after the actions from next on. If next is running, its own
// needs are not tested. It returns the literal that is amiss, or nil, and the work done.
func (w *Watch) Check(need, next int, running bool, world World) (amiss *Literal, work int) {
	n := &w.needs[need]
	if n.action < next || (running && n.action == next) || (!n.Not && n.giver >= next) {
		return nil, 1
	}
	pattern := n.Bind(n.variables)
	found, work := world.Facts(pattern)
	work += lookUpWork
	for _, args := range found {
		fact, inner := Fact{n.Relation, args}, slices.Clone(n.variables)
		if !n.Unify(args, inner) {
			continue
		} else if !n.Not {
			return nil, work
		}
		if work += n.action - next; slices.ContainsFunc(w.deletes[next:n.action], func(patterns []Fact) bool {
			return slices.ContainsFunc(patterns, func(p Fact) bool { return p.Covers(fact) })
		}) {
			continue
		}
		if n.Guard != nil {
			holds, more := world.Facts(n.Guard.Bind(inner))
			if work += more; len(holds) == 0 {
				continue
			}
		}
		return &Literal{fact, true}, work
	}
	if n.Not {
		return nil, work
	}
	return &Literal{Fact: pattern}, work
}
