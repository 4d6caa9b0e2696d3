package planner

import "slices"

// relaxer estimates how far a goal is by ignoring deletes. It holds only working space, so a copy of a search makes its own.
type relaxer struct {
	*task
	distance  []int64 // for each condition
	supporter []int32 // for each condition: the operator that gives it most cheaply
	progress  []progress
	fresh     []progress
	queue     queue
	wanted    set // the conditions that the last relaxed plan makes true
	used      set // its operators
	stack     []int32
	choices   []int32
	next      set
	cut       *cutter
	work      int
}

type progress struct {
	sum     int64
	missing int32
}

// farthest caps a sum of distances, which can double with each layer.
const farthest = 1 << 44

func newRelaxer(t *task) *relaxer {
	r := &relaxer{
		task: t, distance: make([]int64, len(t.literals)), supporter: make([]int32, len(t.literals)),
		progress: make([]progress, len(t.operators)), fresh: make([]progress, len(t.operators)),
		wanted: newSet(len(t.literals)), used: newSet(len(t.operators)), next: newSet(len(t.literals)),
	}
	for i, o := range t.operators {
		r.fresh[i].missing = int32(len(o.needs))
	}
	return r
}

// weight is what an operator counts for: its price, or else one.
func (o *operator) weight(priced bool) int64 {
	if priced {
		return o.price()
	}
	return 1
}

// explore finds each condition's distance from a state, adding up those of an operator's needs. Barred may be nil.
func (r *relaxer) explore(s, barred set, priced bool) {
	copy(r.progress, r.fresh)
	for i := range r.distance {
		r.distance[i] = never
	}
	for o := range barred.members {
		r.progress[o].missing++
	}
	for c := range s.members {
		r.distance[c] = 0
	}
	for _, o := range r.free {
		if r.progress[o].missing == 0 {
			r.take(o, priced)
		}
	}
	for c := range s.members {
		r.settle(c, priced)
	}
	for len(r.queue) > 0 {
		if e := r.queue.pop(); e.key == r.distance[e.item] {
			r.settle(e.item, priced)
		}
	}
	r.work += r.size/2 + 8*len(r.distance)
}

func (r *relaxer) settle(c int32, priced bool) {
	for _, o := range r.needing[c] {
		p := &r.progress[o]
		p.sum += r.distance[c]
		if p.missing--; p.missing == 0 {
			r.take(o, priced)
		}
	}
}

func (r *relaxer) take(at int32, priced bool) {
	o := &r.operators[at]
	d := min(r.progress[at].sum, farthest) + o.weight(priced)
	for _, c := range o.adds {
		if d < r.distance[c] {
			r.distance[c], r.supporter[c] = d, at
			r.queue.push(entry{key: d, item: c})
		}
	}
}

// reached returns the conditions that the last exploration came to.
func (r *relaxer) reached() set {
	s := newSet(len(r.distance))
	for c, d := range r.distance {
		if d < never {
			s.add(int32(c))
		}
	}
	return s
}

// total adds up the distances of conditions, or returns never.
func (r *relaxer) total(conditions []int32) (sum int64) {
	for _, c := range conditions {
		if r.distance[c] == never {
			return never
		}
		sum += min(r.distance[c], farthest)
	}
	return sum
}

// relaxedPlan follows supporters back from conditions that the last exploration came to, and returns the weight of those used.
func (r *relaxer) relaxedPlan(target []int32, priced bool) (weight int64) {
	clear(r.wanted)
	clear(r.used)
	for r.stack = append(r.stack[:0], target...); len(r.stack) > 0; r.work += 2 {
		c := r.stack[len(r.stack)-1]
		if r.stack = r.stack[:len(r.stack)-1]; r.distance[c] == 0 {
			continue
		}
		r.wanted.add(c)
		if o := r.supporter[c]; !r.used.has(o) {
			r.used.add(o)
			weight += r.operators[o].weight(priced)
			r.stack = append(r.stack, r.operators[o].needs...)
		}
	}
	return weight
}

// sharedPlan counts the steps of a relaxed plan that takes none for what another gives anyway, even too late to be of use.
func (r *relaxer) sharedPlan(target []int32) (steps int64) {
	given := r.next
	clear(given)
	r.stack = append(r.stack[:0], target...)
	for i := 0; i < len(r.stack); i++ {
		if c := r.stack[i]; r.distance[c] > 0 && !given.has(c) {
			o := &r.operators[r.supporter[c]]
			for _, added := range o.adds {
				given.add(added)
			}
			steps, r.stack = steps+1, append(r.stack, o.needs...)
		}
	}
	r.work += 2 * len(r.stack)
	return steps
}

// helpful reports whether an operator gives something that the last relaxed plan wants.
func (r *relaxer) helpful(o *operator) bool { return slices.ContainsFunc(o.adds, r.wanted.has) }

// options returns the operators that can be taken in a state. The list lasts until the next call.
func (r *relaxer) options(s set) []int32 {
	var work int
	r.choices, work = r.applicable(s, r.choices[:0])
	r.work += work
	return r.choices
}

// after returns the state that an operator leads to. It lasts until the next call.
func (r *relaxer) after(s set, o int32) set {
	copy(r.next, s)
	r.operators[o].apply(r.next)
	return r.next
}
