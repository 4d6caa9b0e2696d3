package planner

import (
	"math/bits"
	"slices"
)

// set is a set of small numbers. A state is the set of conditions that hold.
type set []uint64

func newSet(size int) set      { return make(set, size/64+1) }
func (s set) has(n int32) bool { return s[n>>6]>>(n&63)&1 != 0 }
func (s set) add(n int32)      { s[n>>6] |= 1 << (n & 63) }
func (s set) remove(n int32)   { s[n>>6] &^= 1 << (n & 63) }

func (s set) hasAll(list []int32) bool {
	for _, n := range list {
		if !s.has(n) {
			return false
		}
	}
	return true
}

func (s set) members(yield func(int32) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(int32(i<<6 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// operator is an action over conditions.
type operator struct {
	needs, adds, deletes []int32
	cost                 int64
	action               int32 // among the grounder's
}

func (o *operator) apply(s set) {
	for _, c := range o.deletes {
		s.remove(c)
	}
	for _, c := range o.adds {
		s.add(c)
	}
}

// task is a ground problem, and never changes. The absence of a fact is a condition of its own, so that no need is negative.
type task struct {
	operators []operator
	start     set
	goal      []int32
	literals  []int32 // for each condition: its literal
	size      int     // needs and adds, over all operators

	needing, adding [][]int32 // for each condition: operators
	keyed           [][]int32 // each operator under one of its needs, the one that fewest share
	free            []int32   // operators that need nothing
}

// Before a task is pruned, its conditions are literals: arrived, which the goals give, and then two for each fact.
const arrived = 0

func present(fact int32) int32 { return 2*fact + 1 }
func absent(fact int32) int32  { return 2*fact + 2 }

func (g *grounder) literal(l int32) Literal { return Literal{g.facts[(l-1)/2], l%2 == 0} }

// operator turns one action into an operator over literals.
func (g *grounder) operator(index int, w World) operator {
	a := g.actions[index]
	step, o := &g.steps[a.Step], operator{cost: a.cost, action: int32(index)}
	for _, c := range step.Needs {
		switch {
		case c.Relation == Equal || !g.changing[c.Relation]:
		case c.Not:
			for _, fact := range g.fitting(c, a.Args, w) {
				o.needs = append(o.needs, absent(fact))
			}
		default:
			o.needs = append(o.needs, present(g.reach(c.Bind(a.Args))))
		}
	}
	for _, effect := range step.Adds {
		fact := g.reach(effect.Bind(a.Args))
		o.adds, o.deletes = append(o.adds, present(fact)), append(o.deletes, absent(fact))
	}
	added := len(o.adds)
	for _, effect := range step.Deletes {
		for _, fact := range g.fitting(Clause{Atom: effect}, a.Args, w) {
			if !slices.Contains(o.adds[:added], present(fact)) {
				o.adds, o.deletes = append(o.adds, absent(fact)), append(o.deletes, present(fact))
			}
		}
	}
	if a.Step >= g.goals {
		o.adds = []int32{arrived}
	}
	slices.Sort(o.needs)
	o.needs = slices.Compact(o.needs)
	o.adds = slices.DeleteFunc(o.adds, func(l int32) bool { return slices.Contains(o.needs, l) })
	return o
}

// wholeTask has every literal and operator, whether it matters or not.
func (g *grounder) wholeTask(operators []operator) *task {
	t := &task{operators: operators, goal: []int32{arrived}, literals: make([]int32, 2*len(g.facts)+1)}
	t.start = newSet(len(t.literals))
	for fact, holds := range g.starting {
		if holds {
			t.start.add(present(int32(fact)))
		} else {
			t.start.add(absent(int32(fact)))
		}
	}
	t.index()
	return t
}

func (t *task) index() {
	t.needing, t.adding, t.keyed = make([][]int32, len(t.literals)), make([][]int32, len(t.literals)), make([][]int32, len(t.literals))
	for i, o := range t.operators {
		t.size += 1 + len(o.needs) + len(o.adds)
		for _, c := range o.needs {
			t.needing[c] = append(t.needing[c], int32(i))
		}
		for _, c := range o.adds {
			t.adding[c] = append(t.adding[c], int32(i))
		}
	}
	for i, o := range t.operators {
		if len(o.needs) == 0 {
			t.free = append(t.free, int32(i))
			continue
		}
		key := slices.MinFunc(o.needs, func(a, b int32) int { return len(t.needing[a]) - len(t.needing[b]) })
		t.keyed[key] = append(t.keyed[key], int32(i))
	}
}

// pruned keeps the operators that can be reached and that lead to the goal. If the goal has only one form, the
// result has that form's needs as its goal, so that they can be ordered, and form is its action. Otherwise form is -1.
func (t *task) pruned(reached set) (small *task, form int32) {
	small, form = &task{}, -1
	number := slices.Repeat([]int32{-1}, len(t.literals))
	keep := func(literals []int32) (conditions []int32) {
		for _, l := range literals {
			if number[l] < 0 {
				number[l], small.literals = int32(len(small.literals)), append(small.literals, l)
			}
			conditions = append(conditions, number[l])
		}
		return conditions
	}
	goal := t.goal
	forms := slices.DeleteFunc(slices.Clone(t.adding[arrived]), func(o int32) bool { return !reached.hasAll(t.operators[o].needs) })
	if len(forms) == 1 {
		goal, form = t.operators[forms[0]].needs, t.operators[forms[0]].action
	}
	small.goal = keep(goal)
	useful := newSet(len(t.operators))
	for i := 0; i < len(small.literals); i++ {
		for _, o := range t.adding[small.literals[i]] {
			if !useful.has(o) && reached.hasAll(t.operators[o].needs) {
				useful.add(o)
				keep(t.operators[o].needs)
			}
		}
	}
	kept := func(literals []int32) (conditions []int32) {
		for _, l := range literals {
			if number[l] >= 0 {
				conditions = append(conditions, number[l])
			}
		}
		return conditions
	}
	for i := range useful.members {
		o := t.operators[i]
		small.operators = append(small.operators, operator{kept(o.needs), kept(o.adds), kept(o.deletes), o.cost, o.action})
	}
	small.start = newSet(len(small.literals))
	for c, l := range small.literals {
		if t.start.has(l) {
			small.start.add(int32(c))
		}
	}
	small.index()
	return small, form
}

// applicable appends the operators that can be taken in a state, and returns the work done.
func (t *task) applicable(s set, into []int32) ([]int32, int) {
	into = append(into, t.free...)
	work := len(s)
	for c := range s.members {
		work += 1 + len(t.keyed[c])
		for _, o := range t.keyed[c] {
			if s.hasAll(t.operators[o].needs) {
				into = append(into, o)
			}
		}
	}
	return into, work
}

// price orders plans: by cost, and then by length.
func (t *task) price(plan []int32) (total int64) {
	for _, o := range plan {
		total += t.operators[o].price()
	}
	return total
}

// price is an operator's cost with a trifle added, so that even a free step is not taken for nothing.
func (o *operator) price() int64 { return o.cost*16 + 1 }
