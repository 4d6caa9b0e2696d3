// Package builtins is the one table of actions and functions: each with its name, typed parameters, help and implementation.
package builtins

import (
	"slices"

	"troupe/runtime/belief"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Mind is what a built-in can ask of the mind that uses it.
type Mind interface {
	Self() value.Value
	Random() *value.Random
	Seconds() float64
	// Recall returns an entity as it is remembered, or nil if it is not known.
	Recall(name value.Value) *link.Percept
	Senser
	Stagehand
	Prompter
	Note(link.Note)
	// Belief returns the fact of a relation, or nil.
	Belief(relation value.Value) *belief.Fact
	// Address makes a message of a call's first two arguments, and reports whether the scene has its hearer.
	Address(script.Call, link.Manner) (link.Message, bool)
	Send(link.Message)
	Wording(meaning value.Value) string
	InMode(name string) bool
	Priority(mode string) value.Value
	SetPriority(mode string, priority value.Value)
	// Halt stops the body's started actions.
	Halt()
}

// Builtin is one entry of the table. An action has Act, Effect or Cue, a form has no implementation here, and the rest have Apply.
type Builtin struct {
	script.Signature
	Group string

	Apply func(Mind, script.Call) value.Value
	// Act turns a call into a motion, or gives the status with which it fails at once. An error is a fault in the script.
	Act func(Mind, script.Call) (link.Motion, link.Status, error)
	// Effect turns a call into a request to the world, which needs no body.
	Effect func(Mind, script.Call) (link.Effect, error)
	// Cue turns a call's arguments into a request to the screen.
	Cue func([]value.Value) link.Cue
	// Candidates, if set, appends what an unbound argument may be, and reports false to have every known entity tried.
	Candidates func(m Mind, call script.Call, argument int, into []value.Value) ([]value.Value, bool)
}

// Table is every built-in, in the order of the reference page. It must not be changed.
var Table = slices.Concat(group("Moving", slices.Concat(moving, spacing)), group("Showing", slices.Concat(showing, sounding, searching, dressing)),
	group("Stance and gaze", posing), group("Handling", handling), group("Joints", bending), group("Using things", using), group("Primitives", slices.Concat(primitive, measuring)),
	group("Talking", talking), group("The screen and endings", screening), group("Deciding", deciding),
	group("Asking", slices.Concat(sensing, asking)), group("Reckoning", reckoning), group("Telling", telling),
	group("Cameras and focus", viewing),
	group("Placing", placing), group("Operators by name", comparing), group("Numbers and vectors", calculating), group("Texts, lists and relations", converting))

// Signatures is the table as the language sees it, index for index.
var Signatures = func() (signatures []script.Signature) {
	for _, b := range Table {
		signatures = append(signatures, b.Signature)
	}
	return signatures
}()

func group(name string, entries []Builtin) []Builtin {
	for i := range entries {
		entries[i].Group = name
	}
	return entries
}

func signature(role script.Role, name, help string, params ...script.Param) script.Signature {
	return script.Signature{Name: name, Role: role, Help: help, Params: params}
}

func param(name string, t script.Type) script.Param { return script.Param{Name: name, Type: t} }

func optional(name string, t script.Type) script.Param {
	return script.Param{Name: name, Type: t, Optional: true}
}

// spot returns a vector as a bare point, or an entity as it is remembered.
func spot(m Mind, v value.Value) (p link.Percept, known bool) {
	if v.Kind() == value.VectorKind {
		p.Position = v.Vector()
		return p, true
	}
	if remembered := m.Recall(v); remembered != nil {
		return *remembered, true
	}
	return p, false
}
