package planner

import "slices"

// without returns a plan less one step and the later ones that depend on it, if that still reaches the goal.
func (r *relaxer) without(plan []int32, skipped int) (shorter []int32, reaches bool) {
	s := r.next
	copy(s, r.start)
	r.stack = r.stack[:0]
	for i, at := range plan {
		if o := &r.operators[at]; i != skipped && s.hasAll(o.needs) {
			o.apply(s)
			r.stack = append(r.stack, at)
		}
	}
	if r.work += 4*len(plan) + len(s); !s.hasAll(r.goal) {
		return nil, false
	}
	return append([]int32{}, r.stack...), true
}

// neighbourhood gathers the states around a plan, nearest first, and then finds the cheapest way through them
// (Nakhost and Müller, 2010).
type neighbourhood struct {
	space
	size     int   // how many states to gather
	expanded int32 // how many have had their successors gathered
	open     queue // empty while it gathers
	found    int32 // the node in which the goal holds, or -1
}

func newNeighbourhood(r *relaxer, plan []int32, size int) *neighbourhood {
	n := &neighbourhood{space: newSpace(r.start), size: size, found: -1}
	at := int32(0)
	for _, o := range plan {
		at = n.insert(r.after(n.state(at), o))
	}
	r.work += len(plan) * n.visitWork()
	return n
}

func (n *neighbourhood) clone() *neighbourhood {
	if n == nil {
		return nil
	}
	c := *n
	c.space, c.open = n.space.clone(), slices.Clone(n.open)
	return &c
}

// whole reports whether every state there is has been gathered, so that no plan is cheaper than the one found.
func (n *neighbourhood) whole() bool { return int(n.expanded) == len(n.nodes) }

func (n *neighbourhood) turn(r *relaxer) {
	if len(n.open) == 0 {
		if n.whole() || len(n.nodes) >= n.size {
			n.open.push(entry{})
			return
		}
		for _, o := range r.options(n.state(n.expanded)) {
			r.work += n.visitWork()
			n.insert(r.after(n.state(n.expanded), o))
		}
		n.expanded++
		return
	}
	e := n.open.pop()
	if r.work += 20; e.key > n.nodes[e.item].cost {
		return
	}
	s := n.state(e.item)
	if s.hasAll(r.goal) {
		n.found = e.item
		return
	}
	for _, o := range r.options(s) {
		r.work += n.visitWork()
		at, cost := *n.slot(r.after(s, o))-1, e.key+r.operators[o].price()
		if at >= 0 && cost < n.nodes[at].cost {
			n.nodes[at] = node{parent: e.item, operator: o, cost: cost}
			n.open.push(entry{key: cost, item: at})
		}
	}
}
