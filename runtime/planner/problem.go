// Package planner finds a sequence of steps that leads from a state to a goal. It knows nothing of scripts or files:
// relations and objects are numbers. A search advances by counted work, never by time, and can be copied at any point.
package planner

// Object is a thing that facts are about, numbered from 0.
type Object int32

// Any stands in a pattern for an argument that may be anything.
const Any Object = -1

// Term is an argument in a step: an object, or one of the step's variables.
type Term int32

// Constant returns the term for an object.
func Constant(o Object) Term { return Term(o) }

// Variable returns the term for a step's variable, numbered from 0.
func Variable(index int) Term { return ^Term(index) }

// Equal is the relation that holds between an object and itself. Both of its arguments must be bound by other clauses.
const Equal = -1

// Atom is a relation between terms.
type Atom struct {
	Relation int
	Args     []Term
}

// Clause is one thing that a step needs. A variable that only a negative clause has stands for anything.
type Clause struct {
	Atom
	Not bool
	// Guard narrows a negative clause to the facts for which it holds too. No step may change its relation. It may be nil.
	Guard *Atom
}

// Step is a kind of action, with variables. A parameter's type is a clause like any other: a relation that no step changes.
type Step struct {
	Variables int
	Needs     []Clause
	InOrder   bool // the clauses must be tried as they are listed; otherwise the planner picks an order
	// Deletes come first. A variable in one that no clause binds stands for anything; every variable in Adds must be bound.
	Adds, Deletes []Atom
}

// Fact is a relation between objects or, with Any among them, a pattern.
type Fact struct {
	Relation int
	Args     []Object
}

// Literal is a fact, or its absence.
type Literal struct {
	Fact
	Not bool
}

// Problem is what to plan for. A search never changes it, and neither may its caller.
type Problem struct {
	Relations int
	Steps     []Step
	Goals     []Step // any one will do; they have no effects
}

// Action is a step with objects for its variables.
type Action struct {
	Step int
	Args []Object
}

// World answers what a search asks about the starting state. It is handed to each call, so a search holds no reference to it.
type World interface {
	// Facts returns the arguments of the facts that fit a pattern at the start, and the work that finding them took.
	Facts(pattern Fact) (found [][]Object, work int)
	// Cost returns what an action costs, from 0 to MaxCost, or false if it may not be taken.
	Cost(Action) (cost float64, allowed bool)
}

// MaxCost is the most that one action can cost. Costs count to a thousandth.
const MaxCost = 1e6

const costUnit = 1000

// Options bound a search. Work is counted in units of about one fact looked at.
type Options struct {
	Optimal bool // find a cheapest plan, however much longer that takes
	Actions int  // the most actions that grounding may make; it may also hold MatchesPerAction as many facts and partial matches
	Memory  int  // bytes that the states of one search may take
	Work    int  // before giving up
	Polish  int  // the work spent on a better plan once there is one
}

// MatchesPerAction relates the limit on partial matches to Options.Actions.
const MatchesPerAction = 8

// Outcome is how a search stands.
type Outcome uint8

// The outcomes. Only Impossible says that there is no plan; the last three give up.
const (
	Searching Outcome = iota
	Found
	Impossible
	TooManyActions
	TooManyStates
	TooMuchWork
)

// Result is what a search came to.
type Result struct {
	Outcome Outcome
	Plan    []Action
	Goal    Action // the goal that the plan reaches; its Step counts among the goals
	Cost    float64

	// Unreachable explains Impossible: a part of the goal that cannot be reached, then what that needs, down to the deepest cause.
	Unreachable []Literal
	// Conflict explains it otherwise: parts of the goal that can each be reached, but not together.
	// Both are empty if the goal has many forms and none can be singled out.
	Conflict []Literal
	// Largest explains TooManyActions: the step with the most matches. The goals count on from the steps.
	Largest int
}

// Bind returns the pattern that an atom makes under the objects of a step's variables.
func (a Atom) Bind(variables []Object) Fact {
	f := Fact{a.Relation, make([]Object, len(a.Args))}
	for i, t := range a.Args {
		if f.Args[i] = Object(t); t < 0 {
			f.Args[i] = variables[^t]
		}
	}
	return f
}

// Unify gives the unbound variables of an atom the objects that make it fit a pattern, and reports whether there are such.
func (a Atom) Unify(args, variables []Object) bool {
	for i, t := range a.Args {
		switch {
		case args[i] == Any:
		case t >= 0:
			if Object(t) != args[i] {
				return false
			}
		case variables[^t] == Any:
			variables[^t] = args[i]
		case variables[^t] != args[i]:
			return false
		}
	}
	return true
}

// Covers reports whether a pattern fits a fact.
func (f Fact) Covers(other Fact) bool {
	if f.Relation != other.Relation {
		return false
	}
	for i, o := range f.Args {
		if o != Any && o != other.Args[i] {
			return false
		}
	}
	return true
}
