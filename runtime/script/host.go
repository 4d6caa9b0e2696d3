package script

import (
	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// Ticket names a body action that has begun. Zero names none.
type Ticket uint32

// Completed is the status of an action that succeeded.
const Completed = "completed"

// Call is one use of a built-in. Its arguments have the types of the signature, and are valid only during the call.
type Call struct {
	Builtin int // an index into the signatures that the unit was compiled with
	Args    []value.Value
	Place   diag.Place
}

// Fact is a belief, with its reason.
type Fact struct {
	Relation value.Value
	Tick     int        // when it was first believed
	Source   diag.Place // the line that gave it
}

// Host is the mind in which code runs. An error from it is a fault in the script.
type Host interface {
	Self() value.Value
	Random() *value.Random

	// Facts returns the beliefs of one relation, oldest first.
	Facts(Key) []Fact
	Believe(relation value.Value, source diag.Place) error
	Forget(relation value.Value)

	// Known appends the entities that an unbound variable may stand for, in scene order.
	Known(into []value.Value) []value.Value
	// Candidates appends what an unbound argument of a question may be. Earlier arguments are bound.
	Candidates(call Call, argument int, into []value.Value) []value.Value
	// Is reports whether an entity has a class, as far as is known.
	Is(entity value.Value, class string) bool
	Attribute(owner value.Value, name string) value.Value
	// Assign sets an attribute, or with add, adds a number to it.
	Assign(owner value.Value, name string, v value.Value, add bool, place diag.Place) error

	// Apply carries out a command, or answers a question or function.
	Apply(Call) value.Value
	// Begin starts an action. Its end comes later, through Process.Deliver.
	Begin(call Call, started bool) (Ticket, error)
	Cancel(Ticket)

	Post(Goal) error
	// Goals appends the mind's own goals.
	Goals(into []value.Value) []value.Value
	Drop(goal value.Value)

	Warn(diag.Diagnostic)
}
