package link

import (
	"troupe/runtime/diag"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Owner names the intention that an action belongs to. Zero names none.
type Owner = script.Owner

// Action names one use of an action.
type Action struct {
	Owner  Owner
	Ticket script.Ticket
	Name   string
	Place  diag.Place
	// Resourceful says that the mind can clear a barrier, and so wants to hear of one before the body sets out.
	Resourceful bool
}

// Verb is what a command tells the body to do.
type Verb uint8

// The verbs.
const (
	Begin   Verb = iota // the Motion, which the script awaits
	Start               // the Motion, in place of any that was started before
	Refuse              // to begin: the action ends at once with the Refusal
	Cancel              // the action with the Ticket
	Suspend             // the Owner's actions
	Resume              // the Owner's actions
	Abandon             // the Owner's actions
	Halt                // every started action
)

// Command is an order from a mind to its body.
type Command struct {
	Verb Verb
	Action
	Motion  Motion
	Refusal Status
}

// Exit tells how an action ended.
type Exit struct {
	Action
	Status Status
	// Barriers are locked doors that stopped it, any of which might open a way. The likeliest is first.
	Barriers []Percept
}

// Digest adds the exit.
func (e *Exit) Digest(d *value.Digest) {
	d.Int(int(e.Owner), int(e.Ticket))
	d.String(string(e.Status))
	for i := range e.Barriers {
		e.Barriers[i].Digest(d)
	}
}

// Orders is what leaves a mind in one tick.
type Orders struct {
	Commands []Command
	Changes  []Change
	Effects  []Effect
	Messages []Message
	Notes    []Note
	Claims   []Claim
	Reasons  []script.Reason
	Noises   []Noise
	Cues     []Cue
}

// ReachOthers reports whether there are any besides notes, reasons and changes to attributes.
func (o *Orders) ReachOthers() bool {
	return len(o.Commands)+len(o.Effects)+len(o.Messages)+len(o.Claims)+len(o.Noises)+len(o.Cues) > 0
}

// Clear empties the orders and keeps their memory.
func (o *Orders) Clear() {
	o.Claims = o.Claims[:0]
	o.Noises, o.Reasons = o.Noises[:0], o.Reasons[:0]
	o.Commands, o.Changes, o.Messages, o.Notes = o.Commands[:0], o.Changes[:0], o.Messages[:0], o.Notes[:0]
	o.Effects = o.Effects[:0]
	o.Cues = o.Cues[:0]
}
