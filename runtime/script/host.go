package script

import (
	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// Ticket names a body action that has begun. Zero names none.
type Ticket uint32

// Owner names the intention, or the line that took no time, that an action belongs to. Zero names none.
type Owner uint32

// Completed is the status of an action that succeeded.
const Completed = "completed"

// Call is one use of a built-in. Its arguments have the types of the signature, and are valid only during the call.
type Call struct {
	Builtin   int // an index into the signatures that the unit was compiled with
	Args      []value.Value
	Place     diag.Place
	Line      *diag.Place // the same, for a statement; it is never changed, and so may be kept
	Achieving bool        // it is an action within an achieve
	Class     value.Value // if it is bound, a question's first argument is of use only if it has this class
}

// Topic is what a record is about. The words are those of the trace.
type Topic string

// The topics that the machine records.
const (
	BeliefTopic Topic = "belief" // the fact; believed or forgotten
	PlanTopic   Topic = "plan"   // a plan's name, or the planner's steps; chosen, completed, or how it failed
	RuleTopic   Topic = "rule"   // its name
	ActionTopic Topic = "action" // use; how it ended
)

// Host is the mind in which code runs. An error from it is a fault in the script.
// Whenever an answer rests on something that can change by itself, such as a percept, it calls Machine.Stir.
type Host interface {
	// Reason is called only while the machine is Retracing or Stepwise.
	Reason(Reason)
	Self() value.Value
	Random() *value.Random

	// Known appends the entities that an unbound variable may stand for, in scene order.
	Known(into []value.Value) []value.Value
	// Candidates appends what an unbound argument of a question may be. Earlier arguments are bound.
	Candidates(call Call, argument int, into []value.Value) []value.Value
	// Is reports whether an entity has a class, as far as is known.
	Is(entity value.Value, class string) bool
	// Offers reports whether a known entity has one of the scene's interactions.
	Offers(entity value.Value, interaction int) bool
	// Claim asks for a prop for this tick, unless it is shared. It returns completed if the mind may use it, no value
	// if the answer is yet to come, and otherwise the status with which the use fails.
	Claim(entity value.Value, shared bool) value.Value
	Attribute(owner value.Value, name string) value.Value
	// Assign sets an attribute, or with add, adds a number to it.
	Assign(owner value.Value, name string, v value.Value, add bool, place diag.Place) error

	// Apply carries out a command, or answers a question or function.
	Apply(Call) value.Value
	// Begin starts an action. Its end comes later, through Process.Deliver.
	Begin(call Call, started bool) (Ticket, error)
	// Offer begins the action of an ask, or with a ticket that is not zero, changes its replies.
	Offer(Ticket, []Reply) Ticket
	Cancel(Ticket)
	// Detach gives the actions that follow an owner of their own, until Rejoin is given what it returns.
	// Rejoin is also given the process, if it has started chains that must be run on.
	Detach() Owner
	Rejoin(outer Owner, goingOn *Process)

	Post(Goal) error
	// Goals appends the mind's own goals.
	Goals(into []value.Value) []value.Value
	Drop(goal value.Value)

	// Share passes on a change to a relation that all minds hold in common.
	Share(relation value.Value, believed bool, source *diag.Place)
	Record(topic Topic, text value.Value, status string, place *diag.Place)
	Warn(diag.Diagnostic)
}
