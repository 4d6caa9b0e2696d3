package planner

import "slices"

// Pairs are worked out only for tasks with at most so many conditions, and given up after one part in so many of the work allowed.
const (
	maxPaired = 8192
	pairShare = 10
)

// pairs finds which two conditions might hold together. Two that are not in it never can.
type pairs struct {
	rows    []set // for each condition; it is in its own row if it can hold at all
	single  set
	next    int // the operator to try
	idle    int // how many have been tried since anything was learnt
	scratch set
}

func newPairs(t *task) *pairs {
	p := &pairs{rows: make([]set, len(t.literals)), single: slices.Clone(t.start), scratch: newSet(len(t.literals))}
	for c := range p.rows {
		if p.rows[c] = newSet(len(t.literals)); t.start.has(int32(c)) {
			copy(p.rows[c], t.start)
		}
	}
	return p
}

func (p *pairs) clone() *pairs {
	if p == nil {
		return nil
	}
	c := *p
	c.rows, c.single, c.scratch = slices.Clone(p.rows), slices.Clone(p.single), slices.Clone(p.scratch)
	for i, row := range c.rows {
		c.rows[i] = slices.Clone(row)
	}
	return &c
}

func (p *pairs) together(conditions []int32) bool {
	return !slices.ContainsFunc(conditions, func(c int32) bool { return !p.rows[c].hasAll(conditions) })
}

// turn tries one operator, and returns the work done.
func (p *pairs) turn(t *task) (work int) {
	o := &t.operators[p.next]
	p.next, p.idle = (p.next+1)%len(t.operators), p.idle+1
	if !p.together(o.needs) {
		return 4
	}
	after := p.scratch
	copy(after, p.single)
	for _, c := range o.needs {
		for i, word := range p.rows[c] {
			after[i] &= word
		}
	}
	o.apply(after)
	for _, c := range o.adds {
		p.single.add(c)
		for i := range after {
			for bit := range (set{after[i] &^ p.rows[c][i]}).members {
				other := int32(i<<6) + bit
				p.rows[c].add(other)
				p.rows[other].add(c)
				p.idle, work = 0, work+1
			}
		}
	}
	return work + 8 + len(after)*(1+len(o.needs)+len(o.adds))/2
}

// threatens reports whether a condition cannot last through an operator.
func (p *pairs) threatens(o *operator, c int32) bool {
	return !slices.Contains(o.adds, c) && (slices.Contains(o.deletes, c) || !p.rows[c].hasAll(o.needs))
}

// earlier returns the goals that cannot be reached while one holds, and so had best come before it.
func (p *pairs) earlier(goal int32, r *relaxer) (before []int32) {
	for _, other := range r.goal {
		r.work += 4
		spares := func(o int32) bool {
			r.work += 8
			return !p.threatens(&r.operators[o], goal) && p.together(r.operators[o].needs)
		}
		if other != goal && len(r.adding[other]) > 0 && !slices.ContainsFunc(r.adding[other], spares) {
			before = append(before, other)
		}
	}
	return before
}

// goalOrder says which goals to reach before which. It never changes.
type goalOrder struct {
	*pairs
	goals   []int32   // each after those that come before it
	before  [][]int32 // for each condition
	matters bool      // some goal has another before it
}

// newGoalOrder sorts the goals, given for each those that come before it. Where they go round in a circle, it is cut.
func newGoalOrder(t *task, p *pairs, earlier [][]int32) *goalOrder {
	order := &goalOrder{pairs: p, before: make([][]int32, len(t.literals))}
	for i, goal := range t.goal {
		order.before[goal], order.matters = earlier[i], order.matters || len(earlier[i]) > 0
	}
	entered, placed := newSet(len(t.literals)), newSet(len(t.literals))
	var place func(goal int32)
	place = func(goal int32) {
		if entered.has(goal) {
			return
		}
		entered.add(goal)
		for _, other := range order.before[goal] {
			place(other)
		}
		order.before[goal] = slices.DeleteFunc(slices.Clone(order.before[goal]), func(c int32) bool { return !placed.has(c) })
		placed.add(goal)
		order.goals = append(order.goals, goal)
	}
	for _, goal := range t.goal {
		place(goal)
	}
	return order
}

// premature counts the goals that hold in a state but will have to be undone for an earlier one.
func (order *goalOrder) premature(s set, r *relaxer) (count int64) {
	if order == nil {
		return 0
	}
	sound := r.next
	clear(sound)
	for _, goal := range order.goals {
		if r.work++; s.has(goal) && sound.hasAll(order.before[goal]) {
			sound.add(goal)
		} else if s.has(goal) {
			count++
		}
	}
	return count
}
