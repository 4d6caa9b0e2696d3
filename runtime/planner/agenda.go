package planner

import (
	"cmp"
	"slices"
)

// maxDetours is how often one stage may be put off for something that it would shut out.
const maxDetours = 4

// agenda reaches the goals in stages, in their order. Its lists are replaced and never changed, so copies share them.
type agenda struct {
	singly  bool // a stage is the nearest goal that is due, and not all that are
	state   set
	plan    []int32
	settled []int32 // the goals of the stages so far
	detour  bool    // the stage under way is for no goal
	detours int
}

// stage returns the search for the next goals.
func (a *agenda) stage(r *relaxer, order *goalOrder) *frontier {
	settled := newSet(len(r.literals))
	for _, goal := range a.settled {
		settled.add(goal)
	}
	due := slices.DeleteFunc(slices.Clone(r.goal), func(goal int32) bool {
		return settled.has(goal) || (order != nil && !settled.hasAll(order.before[goal]))
	})
	if a.singly && len(due) > 0 {
		r.explore(a.state, nil, false)
		due = []int32{slices.MinFunc(due, func(x, y int32) int { return cmp.Compare(r.distance[x], r.distance[y]) })}
	}
	a.detour = false
	return newFrontier(a.state, slices.Concat(a.settled, due), greedy, never)
}

// follow takes a stage that has been found, and returns the next, or nil once the plan is whole.
func (a *agenda) follow(f *frontier, r *relaxer, order *goalOrder) *frontier {
	state := f.state(f.found)
	whole := state.hasAll(r.goal)
	if !whole && !a.detour && order != nil && a.detours < maxDetours {
		if c := order.shutOut(state, f.target, r); c >= 0 {
			a.detour, a.detours = true, a.detours+1
			return newFrontier(a.state, append(slices.Clip(a.settled), c), greedy, never)
		}
	}
	a.state, a.plan = slices.Clone(state), slices.Concat(a.plan, f.path(f.found))
	if whole {
		return nil
	}
	if !a.detour {
		a.settled, a.detours = f.target, 0
	}
	return a.stage(r, order)
}

// shutOut returns a condition that the other goals need, that cannot be reached from a state without undoing what is
// kept, and that could have been had first. It returns -1 if there is none.
func (order *goalOrder) shutOut(s set, kept []int32, r *relaxer) int32 {
	barred := newSet(len(r.operators))
	for i := range r.operators {
		if slices.ContainsFunc(kept, func(c int32) bool { return order.threatens(&r.operators[i], c) }) {
			barred.add(int32(i))
		}
	}
	r.work += 2 * len(r.operators) * len(kept)
	if r.explore(s, barred, false); r.total(r.goal) < never {
		return -1
	}
	open := r.reached()
	if r.explore(s, nil, false); r.total(r.goal) == never {
		return -1
	}
	r.relaxedPlan(r.goal, false)
	nearest := int32(-1)
	for c := range r.wanted.members {
		if !open.has(c) && order.rows[c].hasAll(kept) && (nearest < 0 || r.distance[c] < r.distance[nearest]) {
			nearest = c
		}
	}
	return nearest
}
