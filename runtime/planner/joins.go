package planner

import "slices"

// joins is a problem prepared for grounding. It never changes, so copies of a search share it.
type joins struct {
	steps    []Step // with their clauses in order, and the goals after the problem's own
	goals    int    // where the goals start
	changing []bool // for each relation: whether a step changes it
	// shapes has, for each relation, every choice of known arguments by which a step looks its facts up.
	shapes [][][]bool
}

func newJoins(p *Problem) *joins {
	j := &joins{steps: slices.Concat(p.Steps, p.Goals), goals: len(p.Steps), changing: make([]bool, p.Relations), shapes: make([][][]bool, p.Relations)}
	for _, step := range p.Steps {
		for _, effect := range slices.Concat(step.Adds, step.Deletes) {
			j.changing[effect.Relation] = true
		}
	}
	for i := range j.steps {
		step := &j.steps[i]
		if !step.InOrder {
			step.Needs = ordered(step)
		}
		bound := make([]bool, step.Variables)
		for _, c := range step.Needs {
			j.lookUp(c.Atom, bound)
			if c.Guard != nil {
				inner := slices.Clone(bound)
				c.mark(inner)
				j.lookUp(*c.Guard, inner)
			}
			if !c.Not {
				c.mark(bound)
			}
		}
		for _, effect := range step.Deletes {
			j.lookUp(effect, bound)
		}
	}
	return j
}

func (j *joins) lookUp(a Atom, bound []bool) {
	if a.Relation == Equal {
		return
	}
	shape := make([]bool, len(a.Args))
	for i, t := range a.Args {
		shape[i] = t >= 0 || bound[^t]
	}
	if !slices.ContainsFunc(j.shapes[a.Relation], func(s []bool) bool { return slices.Equal(s, shape) }) {
		j.shapes[a.Relation] = append(j.shapes[a.Relation], shape)
	}
}

func (a Atom) mark(bound []bool) {
	for _, t := range a.Args {
		if t < 0 {
			bound[^t] = true
		}
	}
}

// ordered puts a step's clauses in an order that keeps partial matches few: tests as soon as their variables are bound,
// then clauses that share a variable with those before, and those with one argument, which types are, last.
func ordered(step *Step) []Clause {
	left, bound := slices.Clone(step.Needs), make([]bool, step.Variables)
	rank := func(c Clause) int {
		known, open := 0, 0
		for _, t := range c.Args {
			if t >= 0 || bound[^t] {
				known++
			} else {
				open++
			}
		}
		switch {
		case open == 0:
			return 0
		case c.Not || c.Relation == Equal:
			return 4
		case known > 0:
			return 1
		case open > 1:
			return 2
		}
		return 3
	}
	var order []Clause
	for len(left) > 0 {
		best, least := 0, rank(left[0])
		for i := 1; i < len(left) && least > 0; i++ {
			if r := rank(left[i]); r < least {
				best, least = i, r
			}
		}
		if order = append(order, left[best]); !left[best].Not {
			left[best].mark(bound)
		}
		copy(left[1:], left[:best])
		left = left[1:]
	}
	return order
}
