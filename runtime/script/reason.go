package script

import (
	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// ReasonKind is what a reason is for.
type ReasonKind uint8

// The kinds of reason.
const (
	Tested  ReasonKind = iota // a rule's condition held, or a require did not
	GaveUp                    // a fail statement
	Crossed                   // an edge was taken, From one mode To another
	Reached                   // a statement, whose words are the Demand; only while the machine is Stepwise
	Began                     // an action, with its Call
)

// Reason is why a mind did something, which is recorded only when a run is retraced.
type Reason struct {
	Kind     ReasonKind
	Place    diag.Place
	Finding  Finding
	From, To string
	Demand   string // of an edge, besides its condition
	Call     value.Value
}

// recordReason examines a condition in the midst of running, and leaves the machine as it was.
func (m *Machine) recordReason(clauses []*node, vars []value.Value, place *diag.Place) {
	work, trail, random := m.work, m.trail, *m.host.Random()
	m.trail = nil
	m.host.Reason(Reason{Kind: Tested, Place: *place, Finding: Examiner{Machine: m}.examine(clauses, vars)})
	m.work, m.trail, *m.host.Random() = work, trail, random
}
