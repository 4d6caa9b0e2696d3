package planner

import "slices"

// style is how a frontier picks the state to go on from.
type style uint8

const (
	greedy   style = iota // the one that looks nearest to the target, in steps
	hopeful               // likewise, counting on whatever the steps in view give by the way
	weighted              // the one with the lowest price so far plus one and a half times its estimate
	cheapest              // A*, with an estimate that is never too high
)

// patience is how many states are expanded with no progress before unhelpful operators get a share of the turns.
const patience = 30

// frontier is a best-first search for a state in which some conditions hold. What helpful operators lead to is
// estimated at once. The rest is kept in reserve under its parent's estimate, so that nothing is missed.
type frontier struct {
	space
	style         style
	target        []int32
	bound         int64 // a way that costs this much is of no use
	open, reserve queue
	pending       []int32 // nodes that await their estimates
	nearest       int64
	stalled       int
	seen          set   // the conditions that have held in any state
	found         int32 // the node in which the target holds, or -1
}

func newFrontier(start set, target []int32, st style, bound int64) *frontier {
	return &frontier{space: newSpace(start), style: st, target: target, bound: bound, pending: []int32{0}, nearest: never, seen: slices.Clone(start), found: -1}
}

func (f *frontier) clone() *frontier {
	if f == nil {
		return nil
	}
	c := *f
	c.space, c.open, c.reserve, c.pending, c.seen = f.space.clone(), slices.Clone(f.open), slices.Clone(f.reserve), slices.Clone(f.pending), slices.Clone(f.seen)
	return &c
}

func (f *frontier) exhausted() bool {
	return f.found < 0 && len(f.pending)+len(f.open)+len(f.reserve) == 0
}

// turn estimates one state, or expands one. The order may be nil.
func (f *frontier) turn(r *relaxer, order *goalOrder) {
	r.work += 10
	if len(f.pending) > 0 {
		at := f.pending[0]
		f.pending = f.pending[1:]
		if f.nodes[at].estimate == unknown {
			f.estimate(at, r, order)
		}
		if n := f.nodes[at]; n.estimate < never {
			f.open.push(f.entry(at, n))
		}
		return
	}
	from := &f.open
	if len(f.open) == 0 || (len(f.reserve) > 0 && f.stalled > patience && f.stalled%2 == 0) {
		from = &f.reserve
	}
	at := from.pop().item
	switch n := &f.nodes[at]; {
	case n.closed:
	case f.state(at).hasAll(f.target):
		f.found = at
	default:
		n.closed = true
		f.expand(at, r, order)
	}
}

func (f *frontier) entry(at int32, n node) entry {
	switch f.style {
	case weighted:
		return entry{2*n.cost + 3*n.estimate, n.estimate, at}
	case cheapest:
		return entry{n.cost + n.estimate, n.estimate, at}
	}
	return entry{n.estimate, n.tie, at}
}

func (f *frontier) estimate(at int32, r *relaxer, order *goalOrder) {
	n, s := &f.nodes[at], f.state(at)
	if f.style == cheapest {
		n.estimate = r.lowerBound(s)
		return
	}
	r.explore(s, nil, f.style == weighted)
	if n.estimate, n.tie = never, r.total(r.goal); n.tie < never && r.total(f.target) < never {
		n.estimate = r.relaxedPlan(f.target, f.style == weighted)
		if f.style == hopeful {
			n.estimate = r.sharedPlan(f.target)
		}
		n.tie += order.premature(s, r) * farthest
	}
}

func (f *frontier) expand(at int32, r *relaxer, order *goalOrder) {
	if f.style != cheapest {
		f.estimate(at, r, order) // again, for its helpful operators
	}
	parent := f.nodes[at]
	if parent.estimate == never {
		return
	}
	if f.stalled++; parent.estimate < f.nearest {
		f.nearest, f.stalled = parent.estimate, 0
	}
	for _, i := range r.options(f.state(at)) {
		o := &r.operators[i]
		cost := parent.cost + o.price()
		if f.style == cheapest {
			cost = parent.cost + o.cost
		}
		if r.work += f.visitWork(); cost >= f.bound {
			continue
		}
		child := f.insert(r.after(f.state(at), i))
		n := &f.nodes[child]
		if cost >= n.cost {
			continue
		}
		n.parent, n.operator, n.cost, n.closed = at, i, cost, n.closed && f.style <= hopeful
		for _, c := range o.adds {
			f.seen.add(c)
		}
		if f.style == cheapest || r.helpful(o) {
			f.pending = append(f.pending, child)
		} else {
			f.reserve.push(f.entry(child, node{cost: cost, estimate: parent.estimate, tie: parent.tie}))
		}
	}
}
