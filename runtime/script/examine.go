package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// ClauseKind is what a clause rests on.
type ClauseKind uint8

// The kinds of clause.
const (
	OtherClause    ClauseKind = iota // a comparison or a value: see its Readings
	FactClause                       // a belief
	QuestionClause                   // a built-in
	NotClause                        // its Parts are what holds, and should not
	OrClause                         // its Parts are why each side fails
)

// Clause is part of a condition, with the values that its variables had when it was reached.
type Clause struct {
	Kind     ClauseKind
	Words    string
	Place    diag.Place
	Within   []string      // the defines that it lies in, from the outermost
	Name     string        // of its relation
	Args     []value.Value // each unbound where it has no value
	Readings []Reading
	Parts    []Clause
	Hint     string // why nothing could ever make it believed
	Test     *Query // of this clause alone, for another moment
}

// Reading is an attribute or a function that a clause has read.
type Reading struct {
	Words     string
	Value     value.Value
	Owner     value.Value // of an attribute
	Attribute string
}

// Finding is how a condition stands: the clause at which it fails, or else all those that hold.
type Finding struct {
	Failed *Clause
	Held   []Clause
}

// Examiner takes conditions apart, in the mind to which its machine is attached.
type Examiner struct {
	*Machine
	// Members lists the entities that truly have a class, whether the mind knows of them or not.
	Members func(class string) []value.Value
}

// Query examines a condition with a table of its given variables.
func (e Examiner) Query(q *Query, given value.Value) Finding {
	vars := make([]value.Value, q.slots)
	load(vars, q.Given, given)
	return e.examine(conjuncts(q.test, nil), vars)
}

func (e Examiner) examine(clauses []*node, vars []value.Value) Finding {
	e.work, e.trail = MaxQuerySteps, e.trail[:0]
	defer e.reportFault()
	return e.conjunction(clauses, slices.Clone(vars))
}

// mostAttempts bounds the search for the solution that gets furthest.
const mostAttempts = 300

// attempt is a search for the clause that stops a conjunction.
type attempt struct {
	Examiner
	clauses []*node
	tries   int
	stopped int // the furthest clause that has failed, or -1
	vars    []value.Value
}

func (e Examiner) conjunction(clauses []*node, vars []value.Value) (found Finding) {
	a := attempt{Examiner: e, clauses: clauses, stopped: -1}
	solution := a.from(0, vars)
	if solution == nil && e.Members != nil {
		// "sees(?who) and is(?who, thief)" fails best as sees(thief), and not as is(chair, thief).
		for _, n := range clauses {
			if n.op != opQuestion || n.name != "is" || n.args[0].op != opVariable || vars[n.args[0].index].Bound() || n.args[1].op != opConstant {
				continue
			}
			a.stopped, a.vars, a.tries = slices.Index(clauses, n), vars, 0
			for i, member := range e.Members(n.args[1].constant.Text()) {
				if vars[n.args[0].index] = member; i == 0 {
					a.stopped = -1
				}
				a.from(0, vars)
			}
			vars[n.args[0].index] = value.Value{}
			break
		}
	}
	if solution == nil {
		failed := e.failure(clauses[max(a.stopped, 0)], a.vars)
		return Finding{Failed: &failed}
	}
	for _, n := range clauses {
		if n.op == opDefine {
			for _, c := range e.inside(n, solution).Held {
				c.Within = append([]string{words(n, solution)}, c.Within...)
				found.Held = append(found.Held, c)
			}
		} else if n.op != opEntity {
			found.Held = append(found.Held, e.clauseOf(n, solution))
		}
	}
	return found
}

// from returns the variables of a solution of the clauses from one on, or nil.
func (a *attempt) from(at int, vars []value.Value) (solution []value.Value) {
	if at == len(a.clauses) {
		return slices.Clone(vars)
	}
	mark, reached := len(a.trail), false
	a.solve(a.clauses[at], vars, func() bool {
		reached, solution = true, a.from(at+1, vars)
		a.tries++
		return solution != nil || a.tries > mostAttempts && a.stopped >= 0 && a.work < MaxQuerySteps/2
	})
	if a.undo(mark); !reached && at > a.stopped {
		a.stopped, a.vars = at, slices.Clone(vars)
	}
	return solution
}

// inside examines the condition of a define as it is used.
func (e Examiner) inside(n *node, vars []value.Value) Finding {
	const deepest = 8
	if e.depth += MaxQueryDepth / deepest / 2; e.depth >= MaxQueryDepth/2 {
		e.depth -= MaxQueryDepth / deepest / 2
		return Finding{}
	}
	defer func() { e.depth -= MaxQueryDepth / deepest / 2 }()
	inner := make([]value.Value, n.define.slots)
	for i, arg := range n.args {
		if !open(arg, vars) {
			inner[i] = e.eval(arg, vars)
		}
	}
	return e.conjunction(conjuncts(n.define.test, nil), inner)
}

// failure describes a clause that has no solution.
func (e Examiner) failure(n *node, vars []value.Value) Clause {
	c := e.clauseOf(n, vars)
	switch n.op {
	case opDefine:
		if inner := e.inside(n, vars).Failed; inner != nil {
			inner.Within = append([]string{c.Words}, inner.Within...)
			return *inner
		}
	case opNot:
		c.Parts = e.conjunction(conjuncts(n.args[0], nil), slices.Clone(vars)).Held
	case opOr:
		for _, side := range n.args {
			if failed := e.conjunction(conjuncts(side, nil), slices.Clone(vars)).Failed; failed != nil && failed.Kind == OrClause {
				c.Parts = append(c.Parts, failed.Parts...)
			} else if failed != nil {
				c.Parts = append(c.Parts, *failed)
			}
		}
	}
	return c
}

func (e Examiner) clauseOf(n *node, vars []value.Value) Clause {
	c := Clause{Words: words(n, vars), Place: n.place, Name: n.name, Test: &Query{Place: n.place, slots: len(vars), test: n, preset: slices.Clone(vars)}}
	args := n.args
	switch n.op {
	case opNot:
		c.Kind, args = NotClause, nil
	case opOr:
		c.Kind, args = OrClause, nil
	case opQuestion:
		c.Kind = QuestionClause
	case opBelieves:
		if c.Kind, c.Name, args = FactClause, n.args[0].name, n.args[0].args; n.args[0].op == opData && !e.unit.obtainable(patternKey(n.args[0])) {
			c.Hint = e.unit.explainRelation(patternKey(n.args[0]))
		} else if n.args[0].op != opData && !open(n.args[0], vars) {
			fact := e.eval(n.args[0], vars)
			c.Name, c.Args, args = fact.Text(), fact.Items(), nil
			if key := KeyOf(fact); !e.unit.obtainable(key) {
				c.Hint = e.unit.explainRelation(key)
			}
		}
	default:
		c.Readings, args = e.readings(n, vars, nil), nil
	}
	for _, arg := range args {
		c.Args = append(c.Args, e.partial(arg, vars))
	}
	return c
}

// readings appends the outermost attributes, functions and counts in a value.
func (e Examiner) readings(n *node, vars []value.Value, into []Reading) []Reading {
	switch n.op {
	case opAttribute, opFunction, opCount, opSum:
		unbound := false
		n.walk(func(v *node) { unbound = unbound || v.op == opVariable && !vars[v.index].Bound() })
		if unbound && n.op != opCount && n.op != opSum {
			return into
		}
		r := Reading{Words: words(n, vars), Value: e.eval(n, vars)}
		if n.op == opAttribute {
			r.Owner, r.Attribute = e.eval(n.args[0], vars), n.name
		}
		return append(into, r)
	case opCompare, opArithmetic, opNegate, opTrue, opIndex, opIn:
		for _, arg := range n.args {
			into = e.readings(arg, vars, into)
		}
	}
	return into
}
