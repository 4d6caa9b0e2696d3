package planner

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"troupe/runtime/value"
)

var roomy = Options{Actions: 100_000, Memory: 1 << 26, Work: 1 << 28, Polish: 200_000}

// listed is a world given as lists.
type listed struct {
	facts []Fact
	costs []float64 // for each step; all are one if there are none
}

func (w listed) Facts(pattern Fact) (found [][]Object, work int) {
	for _, f := range w.facts {
		if pattern.Covers(f) {
			found = append(found, f.Args)
		}
	}
	return found, 1
}

func (w listed) Cost(a Action) (float64, bool) {
	if w.costs == nil {
		return 1, true
	}
	return w.costs[a.Step], true
}

var x, y, z = Variable(0), Variable(1), Variable(2)

func atom(relation int, args ...Term) Atom    { return Atom{relation, args} }
func has(relation int, args ...Term) Clause   { return Clause{Atom: Atom{relation, args}} }
func lacks(relation int, args ...Term) Clause { return Clause{Atom: Atom{relation, args}, Not: true} }
func fact(relation int, args ...Object) Fact  { return Fact{relation, append([]Object{}, args...)} }

func solve(p *Problem, w World, options Options) Result {
	s := New(p, options)
	for !s.Advance(w, 1<<20) {
	}
	return s.Result()
}

// switches makes a problem whose relations have no arguments, with each step as masks of them.
type switches struct {
	Problem
	listed
	start uint
	masks [][4]uint // needed, forbidden, added, deleted; the goal's come last
}

func randomSwitches(r *value.Random) *switches {
	const relations, steps = 8, 14
	s := &switches{Problem: Problem{Relations: relations}}
	for i := range steps + 1 {
		var step Step
		var masks [4]uint
		for relation := range relations {
			switch chance := r.Float(); {
			case chance < 0.15 || (i == steps && chance > 0.7):
				step.Needs, masks[0] = append(step.Needs, has(relation)), masks[0]|1<<relation
			case chance < 0.27:
				step.Needs, masks[1] = append(step.Needs, lacks(relation)), masks[1]|1<<relation
			}
			if i < steps && r.Float() < 0.2 {
				step.Adds, masks[2] = append(step.Adds, atom(relation)), masks[2]|1<<relation
			}
			if i < steps && r.Float() < 0.25 {
				step.Deletes, masks[3] = append(step.Deletes, atom(relation)), masks[3]|1<<relation
			}
			if i == steps && r.Float() < 0.4 {
				s.facts, s.start = append(s.facts, fact(relation)), s.start|1<<relation
			}
		}
		s.Steps, s.masks, s.costs = append(s.Steps, step), append(s.masks, masks), append(s.costs, math.Floor(r.Between(0, 5)))
	}
	s.Steps, s.Goals = s.Steps[:steps], s.Steps[steps:]
	return s
}

func (s *switches) take(step int, state uint) (uint, bool) {
	m := s.masks[step]
	return state&^m[3] | m[2], state&m[0] == m[0] && state&m[1] == 0
}

// cheapest tries every step in every state until nothing improves.
func (s *switches) cheapest() float64 {
	costs, best := slices.Repeat([]float64{math.Inf(1)}, 1<<s.Relations), math.Inf(1)
	costs[s.start] = 0
	for improved := true; improved; {
		improved = false
		for state, cost := range costs {
			for step := range s.Steps {
				if next, can := s.take(step, uint(state)); can && cost+s.costs[step] < costs[next] {
					costs[next], improved = cost+s.costs[step], true
				}
			}
			if _, arrives := s.take(len(s.Steps), uint(state)); arrives {
				best = min(best, cost)
			}
		}
	}
	return best
}

func TestPlansAgreeWithTryingEverything(t *testing.T) {
	r, solvable := value.NewRandom(1, "switches"), 0
	for i := range 600 {
		s := randomSwitches(&r)
		want := s.cheapest()
		for _, mode := range []struct {
			optimal bool
			polish  int
		}{{true, 0}, {false, 0}, {false, 1 << 22}} {
			options := roomy
			options.Optimal, options.Polish = mode.optimal, mode.polish
			got := solve(&s.Problem, s, options)
			if math.IsInf(want, 1) {
				if got.Outcome != Impossible || len(got.Unreachable)+len(got.Conflict) == 0 {
					t.Fatalf("problem %d has no plan, and gave %+v", i, got)
				}
				continue
			}
			state, sound := s.start, got.Outcome == Found
			for _, a := range append(got.Plan, Action{Step: len(s.Steps)}) {
				next, can := s.take(a.Step, state)
				state, sound = next, sound && can
			}
			if solvable++; !sound || (got.Cost != want && (mode.optimal || mode.polish > 0)) {
				t.Fatalf("problem %d costs %v, and %+v gave %+v", i, want, mode, got)
			}
		}
	}
	if solvable < 400 {
		t.Errorf("only %d searches had a plan to find", solvable)
	}
}

const (
	on = iota
	free
	floored
	holding
	idle
)

// towers has a pile of things, with 0 at the bottom, to be stacked again in an order.
func towers(order ...Object) (*Problem, listed) {
	p := &Problem{Relations: 5, Goals: []Step{{}}, Steps: []Step{
		{Variables: 1, Needs: []Clause{has(free, x), has(floored, x), has(idle)}, Adds: []Atom{atom(holding, x)}, Deletes: []Atom{atom(free, x), atom(floored, x), atom(idle)}},
		{Variables: 1, Needs: []Clause{has(holding, x)}, Adds: []Atom{atom(free, x), atom(floored, x), atom(idle)}, Deletes: []Atom{atom(holding, x)}},
		{Variables: 2, Needs: []Clause{has(free, x), has(on, x, y), has(idle)}, Adds: []Atom{atom(holding, x), atom(free, y)}, Deletes: []Atom{atom(free, x), atom(on, x, y), atom(idle)}},
		{Variables: 2, Needs: []Clause{lacks(Equal, x, y), has(holding, x), has(free, y)}, Adds: []Atom{atom(free, x), atom(on, x, y), atom(idle)}, Deletes: []Atom{atom(holding, x), atom(free, y)}},
	}}
	w := listed{facts: []Fact{fact(idle), fact(floored, 0), fact(free, Object(len(order)-1))}}
	for i := 1; i < len(order); i++ {
		w.facts = append(w.facts, fact(on, Object(i), Object(i-1)))
		p.Goals[0].Needs = append(p.Goals[0].Needs, has(on, Constant(order[i]), Constant(order[i-1])))
	}
	return p, w
}

func TestGoalsAreOrderedAndNoneShutsAnotherOut(t *testing.T) {
	// 10 is on 9 already, but both must come off what lies below. So all but 0 go to the floor, and all but 9 are then stacked.
	p, w := towers(9, 10, 0, 5, 2, 7, 11, 3, 8, 1, 6, 4)
	options := roomy
	options.Polish = 0
	if got := solve(p, w, options); got.Outcome != Found || len(got.Plan) != 2*(11+11) {
		t.Errorf("with no polish, got %d steps and the outcome %d", len(got.Plan), got.Outcome)
	}
}

func TestSlicesAndCopiesChangeNothing(t *testing.T) {
	for _, optimal := range []bool{false, true} {
		p, w := towers(3, 4, 0, 2, 1)
		options := roomy
		options.Optimal = optimal
		want := solve(p, w, options)
		for _, slice := range []int{97, 5000} {
			s, copies, digests := New(p, options), []*Search{}, map[uint64]bool{}
			for calls := 0; !s.Advance(w, slice); calls++ {
				var own, copied value.Digest
				c := s.Clone()
				s.Digest(&own)
				if c.Digest(&copied); own != copied || digests[own.Sum()] {
					t.Fatal("a copy has another digest, or a later moment the same one")
				}
				if digests[own.Sum()] = true; calls*slice >= len(copies)*len(copies)*len(copies)*30 { // most often early, when phases are short
					copies = append(copies, c)
				}
			}
			if len(copies) < 5 {
				t.Fatalf("the search took only %d slices", len(copies))
			}
			for i, c := range append(copies, s) {
				for !c.Advance(w, 1234) {
				}
				if !reflect.DeepEqual(c.Result(), want) || c.Work() != s.Work() {
					t.Fatalf("copy %d, in slices of %d, gave %+v and not %+v", i, slice, c.Result(), want)
				}
			}
		}
	}
}

func TestImpossibleNamesTheDeepestCause(t *testing.T) {
	const at, link, locked, key, keyIn = 0, 1, 2, 3, 4
	p := &Problem{Relations: 5, Goals: []Step{{Needs: []Clause{has(at, Constant(1))}}}, Steps: []Step{
		{Variables: 2, Needs: []Clause{has(at, x), has(link, x, y), lacks(locked, y)}, Adds: []Atom{atom(at, y)}, Deletes: []Atom{atom(at, x)}},
		{Variables: 1, Needs: []Clause{has(locked, x), has(key)}, Deletes: []Atom{atom(locked, x)}},
		{Variables: 1, Needs: []Clause{has(keyIn, x), has(at, x)}, Adds: []Atom{atom(key)}},
	}}
	got := solve(p, listed{facts: []Fact{fact(at, 0), fact(link, 0, 1), fact(locked, 1)}}, roomy)
	want := []Literal{{Fact: fact(at, 1)}, {fact(locked, 1), true}, {Fact: fact(key)}, {Fact: fact(keyIn, Any)}}
	if got.Outcome != Impossible || !reflect.DeepEqual(got.Unreachable, want) {
		t.Errorf("got %+v", got)
	}
}

func TestGoalsThatExcludeEachOtherAreNamed(t *testing.T) {
	p, w := towers(0, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	p.Goals[0].Needs = append(p.Goals[0].Needs, has(holding, Constant(4)))
	if got := solve(p, w, roomy); got.Outcome != Impossible || len(got.Conflict) != 2 || got.Conflict[1].Relation != holding {
		t.Errorf("got %+v", got)
	}
}

func TestAGoalWithVariablesTakesItsCheapestForm(t *testing.T) {
	p, w := towers(0, 1, 2, 3)
	p.Goals = []Step{{Needs: []Clause{has(holding, Constant(0))}}, {Variables: 1, Needs: []Clause{has(floored, x), lacks(Equal, x, Constant(0))}}}
	if got := solve(p, w, roomy); len(got.Plan) != 2 || !reflect.DeepEqual(got.Goal, Action{1, []Object{3}}) {
		t.Errorf("got %+v", got)
	}
}

func TestEachLimitGivesUpByName(t *testing.T) {
	p, w := towers(0, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	p.Goals[0].Needs = append(p.Goals[0].Needs, has(on, Constant(0), Constant(9))) // a ring, which no two goals give away
	for outcome, narrow := range map[Outcome]func(*Options){
		TooManyActions: func(o *Options) { o.Actions = 50 },
		TooManyStates:  func(o *Options) { o.Memory = 20_000 },
		TooMuchWork:    func(o *Options) { o.Work = 500_000 },
	} {
		options := roomy
		narrow(&options)
		if got := solve(p, w, options); got.Outcome != outcome {
			t.Errorf("got %+v, want the outcome %d", got, outcome)
		}
	}
	wide := Step{Variables: 3, Needs: []Clause{has(free, x), has(free, y), has(free, z)}}
	p.Steps = append(p.Steps, wide)
	if got := solve(p, w, Options{Actions: 500, Work: 1 << 30}); got.Outcome != TooManyActions || got.Largest != 4 {
		t.Errorf("got %+v", got)
	}
}

func TestAWatchChecksLaterStepsAsIfEarlierOnesHadBeenTaken(t *testing.T) {
	p, w := towers(1, 0) // lift 1, set it down, lift 0, put it on 1
	watch := NewWatch(p, solve(p, w, roomy))
	amiss := func(next int, running bool, facts ...Fact) *Literal {
		for need := range watch.Len() {
			if l, _ := watch.Check(need, next, running, listed{facts: facts}); l != nil {
				return l
			}
		}
		return nil
	}
	if amiss(0, false, w.facts...) != nil || amiss(0, true, fact(floored, 0)) != nil {
		t.Error("a plan that fits was found amiss")
	}
	if l := amiss(0, true); l == nil || !reflect.DeepEqual(l.Fact, fact(floored, 0)) {
		t.Errorf("got %+v, want the fact that the third step needs", l)
	}
	if l := amiss(0, false, fact(floored, 0)); l == nil {
		t.Error("the needs of a step that has not begun were not tested")
	}
}
