package script

import (
	"cmp"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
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

// reach records that a statement is about to begin, in its words with the values of its variables.
func (m *Machine) reach(s *statement, vars []value.Value) {
	text, subject := s.kind.Word(), cmp.Or(s.node, s.goal)
	vars = slices.Clone(vars)
	clear(vars[s.fresh[0]:s.fresh[1]])
	switch {
	case s.kind == syntax.Call && s.task != nil:
		text = s.task.Name + "(" + listed(s.args, vars) + ")"
	case s.kind == syntax.Call:
		text = m.unit.setting.Builtins[s.builtin].Name + "(" + listed(s.args, vars) + ")"
	case s.kind == syntax.Assign && s.node != nil && s.extra != nil:
		if text = words(s.node, vars); s.node.op == opVariable {
			text = s.node.name
		}
		text += map[float64]string{0: " = ", 1: " += ", -1: " -= "}[s.sign] + words(s.extra, vars)
	case s.kind == syntax.Until:
		text += " … until " + words(subject, vars)
	case subject != nil:
		text += " " + words(subject, vars)
	}
	m.host.Reason(Reason{Kind: Reached, Place: s.place, Demand: text})
}
