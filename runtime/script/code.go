package script

import (
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// Body is statements ready to run. Like all code, it is read-only once its unit is finished.
type Body struct {
	Name  string // of a task, plan or rule
	Place diag.Place
	Given []string // the variables that it starts with, in the first slots
	slots int
	block block
	// A straight body has nothing that branches, calls or lasts, so it needs no process.
	straight bool

	while      *node // of a plan; may be nil
	whileFresh span

	onSuccess, onFail, onSuspend, onResume, finally block
}

// Task is a named body with parameters.
type Task struct {
	Body
	params []Param
	binds  []bool // for each parameter: whether the task can give it a value

	// For the planner; each may be nil. The variables that needs binds come after the parameters, up to settled.
	needs, gives, cost *node
	settled            int

	interaction *interaction // if it is the steps of one
}

// Query is a condition ready to be tested.
type Query struct {
	Given  []string
	Names  []string // every variable that may have a value after it holds
	Place  diag.Place
	named  []int // the slot of each name
	slots  int
	test   *node
	preset []value.Value // its variables, if it is a clause that was taken out of another
}

type define struct {
	place diag.Place
	slots int
	test  *node
}

type block []*statement

type statement struct {
	kind    syntax.StmtKind
	place   diag.Place
	fresh   span // the variables that it brings into being, which are cleared before each test
	node    *node
	extra   *node
	args    []*node // a call's; a choice's weights
	blocks  []block
	replies []reply
	slots   []int // what a for binds; where a try keeps its status

	// Of a perform or achieve, whose condition is node; and of a post to perform.
	goal       *node       // a pattern, or a relation known only in play; nil for a condition that is not one relation
	words      value.Value // the condition, as it was written
	own        bool        // it is a goal of the mind's own, and no subgoal
	maintained bool

	task    *Task // what a call runs, or else
	builtin int
	found   int     // of a forget in a rule: 1 + the pattern whose fact it is sure to mean, or 0
	sign    float64 // of += and -=; 0 for a plain assignment
}

// span is the slots from the first up to the second.
type span [2]int

type op uint8

const (
	// Values.
	opConstant op = iota
	opVariable
	opSelf
	opStatus
	opVector
	opList
	opData // a relation, as data
	opFact // args[0], with text taken as a relation of no arguments
	opAttribute
	opIndex
	opNegate
	opArithmetic
	opFunction
	opHolds // a condition, as true or false
	opCount
	opSum
	opAll
	opLowest
	opKeeps // a condition, as true or false, whose bindings stay
	opWording

	// Conditions.
	opAnd
	opOr
	opNot
	opCompare
	opIn
	opBelieves
	opDefine
	opQuestion
	opEntity  // args[0] is bound, or else is tried as each known entity
	opMatch   // the pattern args[0] fits the value args[1]
	opPursues // the pattern args[0] fits a goal of the mind's own
	opAfresh  // the last of args holds, with the variables before it unbound first
	opTrue    // the value args[0] is true
)

// node is a value or a condition.
type node struct {
	op       op
	place    diag.Place
	name     string      // of a variable, attribute, relation or operator
	index    int         // a variable's slot, or a built-in
	head     value.Head  // of a relation
	constant value.Value // for an and, the class that its second clause wants of what its first finds
	args     []*node
	define   *define
}
