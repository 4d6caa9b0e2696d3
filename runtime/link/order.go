package link

import "troupe/runtime/value"

// The types of order.
const (
	OrderDo       = "do"       // call the built-in Name with Args
	OrderRun      = "run"      // the script in Text
	OrderOffer    = "offer"    // the replies in Args to the user; the exit's status is the index of the one chosen
	OrderCancel   = "cancel"   // what has the ID
	OrderSuspend  = "suspend"  // the actions of the Group
	OrderResume   = "resume"   // likewise
	OrderAbandon  = "abandon"  // likewise
	OrderSet      = "set"      // the attribute Name of Who to the Value
	OrderShare    = "share"    // the Value is a fact that all minds now hold
	OrderWithdraw = "withdraw" // or no longer do
	OrderClaim    = "claim"    // the props in Args, and no others, from now on
	OrderNote     = "note"     // put Text and Status in the trace, as an event of the kind Name
)

// Order is what a mind in another process wants done. It names things and built-ins as a script does.
type Order struct {
	Type string `json:"type"`
	// ID is the mind's own for what it asks. Unless it is 0, an exit with the same tells how that ended.
	ID uint32 `json:"id,omitempty"`
	// Group is shared by the actions of one intention. With 0, an action is in a group of its own.
	Group uint32 `json:"group,omitempty"`

	Name   string        `json:"name,omitempty"`
	Args   []value.Exact `json:"args,omitempty"`
	Who    string        `json:"who,omitempty"`
	Value  value.Exact   `json:"value,omitzero"`
	Text   string        `json:"text,omitempty"`
	Status string        `json:"status,omitempty"`

	Start     bool `json:"start,omitempty"`     // the action replaces the one that was started before on its channel
	Achieving bool `json:"achieving,omitempty"` // a locked door ends it at once, and is named in its exit
	Add       bool `json:"add,omitempty"`       // the Value is a number to add to the attribute
}

// MostGroup is the highest number that a group can have. The owners above it are the groups'.
const MostGroup = 1<<31 - 1

// GroupOf returns the group to which an owner stands, or 0.
func GroupOf(owner Owner) uint32 {
	if owner <= MostGroup {
		return 0
	}
	return uint32(owner - MostGroup)
}
