package pddl

import (
	"fmt"
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/planner"
)

// Limits returns the bounds on solving a problem by itself, with no tick to keep.
func Limits(optimal bool) planner.Options {
	return planner.Options{Optimal: optimal, Actions: 300_000, Memory: 1 << 30, Work: 2_000_000_000, Polish: 12_000_000}
}

// Solution is a plan.
type Solution struct {
	Actions []string // each as (action argument …)
	Cost    float64
}

// instance is a domain and problem in the planner's numbers, and the world that it asks.
// Its relations are the predicates, and then one for each choice of types that a parameter has.
type instance struct {
	domain  *Domain
	problem *Problem
	objects names
	spelled []string // for each object
	kinds   [][]bool // for each object and type
	choices names
	facts   map[argument][][]planner.Object
	values  map[string]float64
}

// argument picks the facts of a relation that have one object in one position or, with Any, all of them.
type argument struct {
	relation, position int
	object             planner.Object
}

// Solve finds a plan for a domain and problem that were read with no errors. If there is none, the error says why.
func Solve(d *Domain, p *Problem, options planner.Options) (Solution, error) {
	in := newInstance(d, p)
	search := planner.New(in.lifted(), options)
	for !search.Advance(in, options.Polish+1) {
	}
	result := search.Result()
	if result.Outcome != planner.Found {
		return Solution{}, in.failure(result, options)
	}
	solution := Solution{Cost: result.Cost}
	for _, a := range result.Plan {
		solution.Actions = append(solution.Actions, in.print(d.actions[a.Step].name.spelled, a.Args))
	}
	return solution, nil
}

func newInstance(d *Domain, p *Problem) *instance {
	in := &instance{domain: d, problem: p, facts: map[argument][][]planner.Object{}, values: map[string]float64{}}
	var declared [][]int
	for _, o := range slices.Concat(d.constants, p.objects) {
		at, isNew := in.objects.add(o.word)
		if isNew {
			in.spelled, declared = append(in.spelled, o.spelled), append(declared, nil)
		}
		declared[at] = append(declared[at], d.numbers(o)...)
	}
	for _, types := range declared {
		in.kinds = append(in.kinds, d.kinds(types...))
	}
	for _, l := range p.start {
		in.state(d.predicates.at[l.head()], in.arguments(l, nil, nil))
	}
	for _, v := range p.values {
		in.values[fmt.Sprint(v.head(), in.arguments(v.literal, nil, nil))] = v.value
	}
	return in
}

func (in *instance) arguments(l literal, variables map[string]int, bound []planner.Object) []planner.Object {
	args := make([]planner.Object, len(l.args()))
	for i, arg := range l.args() {
		if args[i] = planner.Object(in.objects.at[arg.word]); arg.word[0] == '?' {
			args[i] = bound[variables[arg.word]]
		}
	}
	return args
}

func (in *instance) state(relation int, args []planner.Object) {
	all := argument{relation, 0, planner.Any}
	in.facts[all] = append(in.facts[all], args)
	for i, o := range args {
		in.facts[argument{relation, i, o}] = append(in.facts[argument{relation, i, o}], args)
	}
}

func (in *instance) Facts(pattern planner.Fact) (found [][]planner.Object, work int) {
	fewest := in.facts[argument{pattern.Relation, 0, planner.Any}]
	for i, o := range pattern.Args {
		if some := in.facts[argument{pattern.Relation, i, o}]; o != planner.Any && len(some) < len(fewest) {
			fewest = some
		}
	}
	for _, args := range fewest {
		if slices.EqualFunc(pattern.Args, args, func(wanted, o planner.Object) bool { return wanted == planner.Any || wanted == o }) {
			found = append(found, args)
		}
	}
	return found, len(fewest)
}

// Cost forbids an action whose cost the problem does not give, as the language does.
func (in *instance) Cost(taken planner.Action) (float64, bool) {
	if !in.problem.priced {
		return 1, true
	}
	a := in.domain.actions[taken.Step]
	cost := a.cost
	for _, l := range a.costs {
		more, given := in.values[fmt.Sprint(l.head(), in.arguments(l, a.variables.at, taken.Args))]
		if cost += more; !given {
			return 0, false
		}
	}
	return cost, true
}

func (in *instance) lifted() *planner.Problem {
	p := &planner.Problem{Goals: []planner.Step{{Needs: in.clauses(in.problem.goal, nil), InOrder: true}}}
	for _, a := range in.domain.actions {
		step := planner.Step{Variables: len(a.params), Needs: in.clauses(a.needs, a.variables.at)}
		for i, param := range a.params {
			step.Needs = append(step.Needs, planner.Clause{Atom: planner.Atom{Relation: in.typeRelation(param), Args: []planner.Term{planner.Variable(i)}}})
		}
		for _, effect := range in.clauses(a.effects, a.variables.at) {
			if effect.Not {
				step.Deletes = append(step.Deletes, effect.Atom)
			} else {
				step.Adds = append(step.Adds, effect.Atom)
			}
		}
		p.Steps = append(p.Steps, step)
	}
	p.Relations = len(in.domain.predicates.words) + len(in.choices.words)
	return p
}

func (in *instance) typeRelation(param typed) int {
	words := []string{anyType}
	if len(param.types) > 0 {
		words = nil
	}
	for _, t := range param.types {
		words = append(words, t.word)
	}
	at, isNew := in.choices.add(strings.Join(words, "-or-"))
	relation, wanted := len(in.domain.predicates.words)+at, in.domain.numbers(param)
	for o := 0; isNew && o < len(in.kinds); o++ {
		if slices.ContainsFunc(wanted, func(t int) bool { return in.kinds[o][t] }) {
			in.state(relation, []planner.Object{planner.Object(o)})
		}
	}
	return relation
}

func (in *instance) clauses(literals []literal, variables map[string]int) (clauses []planner.Clause) {
	for _, l := range literals {
		c := planner.Clause{Atom: planner.Atom{Relation: in.domain.predicates.at[l.head()]}, Not: l.not}
		if l.head() == "=" {
			c.Relation = planner.Equal
		}
		for _, arg := range l.args() {
			term := planner.Constant(planner.Object(in.objects.at[arg.word]))
			if arg.word[0] == '?' {
				term = planner.Variable(variables[arg.word])
			}
			c.Args = append(c.Args, term)
		}
		clauses = append(clauses, c)
	}
	return clauses
}

func (in *instance) print(name string, args []planner.Object) string {
	for _, o := range args {
		if o == planner.Any {
			name += " ?"
		} else {
			name += " " + in.spelled[o]
		}
	}
	return "(" + name + ")"
}

func (in *instance) printAll(literals []planner.Literal, separator string) string {
	parts, predicates := make([]string, len(literals)), in.domain.predicates.heads
	for i, l := range literals {
		name := "="
		if l.Relation >= len(predicates) {
			name = in.choices.words[l.Relation-len(predicates)]
		} else if l.Relation != planner.Equal {
			name = predicates[l.Relation].spelled
		}
		if parts[i] = in.print(name, l.Args); l.Not {
			parts[i] = "(not " + parts[i] + ")"
		}
	}
	return strings.Join(parts, separator)
}

func (in *instance) failure(result planner.Result, options planner.Options) error {
	at, remedy := in.problem.goalPlace, "there may still be a plan; try fewer goals or objects"
	if options.Optimal {
		remedy = "there may still be a plan; try without --optimal"
	}
	switch chain := result.Unreachable; {
	case result.Outcome == planner.TooManyActions:
		what := "the goal"
		if result.Largest < len(in.domain.actions) {
			name := in.domain.actions[result.Largest].name
			at, what = name.place, name.spelled
		}
		return diag.Errorf(at, "gave up: there are too many ways to fill in %s (the limit is %d actions, or %d partial matches)", what, options.Actions, options.Actions*planner.MatchesPerAction).
			Suggest("give it fewer parameters, or narrow them with types and preconditions")
	case result.Outcome == planner.TooManyStates:
		return diag.Errorf(at, "gave up: the states tried fill %d MiB", options.Memory>>20).Suggest(remedy)
	case result.Outcome == planner.TooMuchWork:
		return diag.Errorf(at, "gave up after %d units of work", options.Work).Suggest(remedy)
	case len(chain) > 1:
		return diag.Errorf(at, "no plan: %s cannot be reached", in.printAll(chain[len(chain)-1:], "")).Suggest("the goal needs " + in.printAll(chain, ", which needs "))
	case len(chain) == 1:
		return diag.Errorf(at, "no plan: %s cannot be reached", in.printAll(chain, "")).Suggest("check :init, and the effects of the actions")
	}
	return diag.Errorf(at, "no plan: %s cannot be reached together", in.printAll(result.Conflict, " and ")).Suggest("ask for less, or check the effects of the actions")
}
