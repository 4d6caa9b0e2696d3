// Package script checks the syntax tree, turns it into code, and runs that code a tick at a time.
// It knows built-ins only by their signatures, and reaches everything outside through a Host.
package script

import (
	"math"
	"strings"

	"troupe/runtime/belief"
	"troupe/runtime/value"
)

// Type is what a parameter accepts.
type Type uint8

// The types that a task can name, and then those that only built-ins use.
const (
	Anything Type = iota
	Bool
	Int
	Number
	Text
	Entity
	Vector
	List
	Relation
	Class    // a class of entity
	Spot     // an entity or a vector
	Way      // a route, or a list of spots
	Audience // an entity, or the word all
	Meaning  // a relation, of which only the arguments are evaluated
	Told     // a Meaning that its hearer will believe
	InteractionName
	SpotName
	AttributeName
	ClipName
	FaceName
	StyleName
	ModeName
	PatternName // an entity, template or model to make a copy of
	PictureName
	SoundName
	CameraName
	SceneName
)

var typeWords = map[string]Type{
	"bool": Bool, "int": Int, "number": Number, "text": Text, "entity": Entity, "vector": Vector, "list": List, "relation": Relation,
}

var typeNames = [...]string{
	Anything: "any value", Bool: "true or false", Int: "a whole number", Number: "a number", Text: "text", Entity: "an entity",
	Vector: "a vector", List: "a list", Relation: "a relation", Class: "a class", Spot: "an entity or a vector", Way: "a route or a list",
	Audience: "an entity, or all", Meaning: "a relation", Told: "a relation",
	InteractionName: "an interaction's name", SpotName: "a spot's name", AttributeName: "an attribute's name",
	ClipName: "a clip's name", FaceName: "a face's name", StyleName: "a style's name", ModeName: "a mode's name",
	PatternName: "the name of an entity, a template or a model", PictureName: "a picture's name", SoundName: "a sound's name",
	CameraName: "a camera's name",
	SceneName:  "a scene's name",
}

// String names the type as a message would: "a number".
func (t Type) String() string { return typeNames[t] }

// Accepts reports whether a value is of this type.
func (t Type) Accepts(v value.Value) bool {
	switch kind := v.Kind(); t {
	case Bool:
		return kind == value.BoolKind
	case Int:
		return kind == value.NumberKind && v.Number() == math.Trunc(v.Number())
	case Number:
		return kind == value.NumberKind
	case Text, Entity, Class, SceneName, Audience, InteractionName, SpotName, AttributeName, ClipName, FaceName, StyleName, ModeName, PatternName, PictureName, SoundName, CameraName:
		return kind == value.TextKind
	case Vector:
		return kind == value.VectorKind
	case List:
		return kind == value.ListKind
	case Relation, Meaning, Told:
		return kind == value.RelationKind || kind == value.TextKind
	case Spot:
		return kind == value.TextKind || kind == value.VectorKind
	case Way:
		return kind == value.TextKind || kind == value.ListKind
	}
	return true
}

// Role is where in a script a built-in can stand.
type Role uint8

// The roles of built-ins.
const (
	Action   Role = iota // a statement that takes time, and ends with a status
	Command              // a statement that takes none
	Question             // a condition; it tries known entities for an unbound variable
	Function             // a value
	Form                 // a value or condition whose arguments the language itself reads
)

// Param is a parameter of a built-in or a task.
type Param struct {
	Name     string
	Type     Type
	Class    string // for a task's entity: the class that it must have
	Optional bool

	offers *interaction // for the prop of one
	Found  bool         // a question can bind it, as it can any entity, spot or class
}

// Signature is all that the language knows of a built-in.
type Signature struct {
	Name    string
	Role    Role
	Params  []Param
	Repeats bool // the last parameter may be given any number of times
	Guided  bool // it is use, whose steps the machine runs itself
	Help    string
}

// Takes reports whether the built-in can be called with so many arguments.
func (s *Signature) Takes(count int) bool {
	if count < len(s.Params) {
		return s.Params[count].Optional
	}
	return count == len(s.Params) || s.Repeats
}

// Param returns the parameter that an argument goes to.
func (s *Signature) Param(argument int) Param { return s.Params[min(argument, len(s.Params)-1)] }

// String shows how the built-in is called: "walk_to(target, [speed])".
func (s *Signature) String() string {
	names := make([]string, len(s.Params))
	for i, p := range s.Params {
		if names[i] = p.Name; p.Optional {
			names[i] = "[" + p.Name + "]"
		}
	}
	if s.Repeats {
		names = append(names, "…")
	}
	return s.Name + "(" + strings.Join(names, ", ") + ")"
}

// Key is how a relation or task is known: by its name and number of arguments.
type Key = belief.Key

// KeyOf returns the key of a relation.
func KeyOf(relation value.Value) Key { return belief.KeyOf(relation) }
