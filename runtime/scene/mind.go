package scene

import (
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// Text is a piece of script, and the place of its first character.
type Text struct {
	Source string
	Place  diag.Place
}

// Script is a file of tasks, plans, rules and definitions, as UTF-8.
type Script struct {
	Name string
	Text Text
	Tree *syntax.File // if it has been read already, as one in another notation must be
}

// LibraryFolder begins the names of the standard library's scripts, and the paths in their places.
const LibraryFolder = "std/"

// GalleryFolder begins the paths of the files that make the gallery's props work.
const GalleryFolder = "gallery/"

// Mind is what drives an entity. Entities with the same script or graph share the pointer, and so the compiled code.
type Mind struct {
	Scripts []*Script
	Graph   *Graph // may be nil
	Beliefs []Text
	Goals   []Text

	Avatar   bool   // the user drives it
	Controls []Text // the line of each of the scene's, if they are this mind's
}

// Empty reports whether there is nothing to make a mind of.
func (m *Mind) Empty() bool {
	return len(m.Scripts)+len(m.Beliefs)+len(m.Goals)+len(m.Controls) == 0 && m.Graph == nil && !m.Avatar
}

// AnyMode is the From of an edge that may be taken in every mode.
const AnyMode = "any"

// Graph is a set of modes and the edges between them. Names in it are checked when the scene is compiled.
type Graph struct {
	Name       string
	Place      diag.Place
	Start      Text     // the first mode's name; empty means the first listed
	Parameters []string // attributes that whoever has the graph must set
	Modes      []Mode
	Edges      []Edge // in the order in which they are tried
}

// Mode is one state of a graph. A Text with no source is absent.
type Mode struct {
	Name        string
	Place       diag.Place
	Priority    float64
	Enter, Exit Text
	Behaviours  []Behaviour
	Interrupt   bool   // it runs over the current mode, which goes on afterwards
	Graph       *Graph // its own, or nil; never one that leads back to this
}

// Behaviour is a line of script that a mode may pick.
type Behaviour struct {
	Do, When Text
	Weight   float64 // 1 unless given
	Once     bool    // once a visit
}

// Outcome is how a behaviour must have ended for an edge to be taken.
type Outcome uint8

// Whenever puts no demand on the behaviour.
const (
	Whenever Outcome = iota
	OnSuccess
	OnFailure
)

// Edge leads from one mode to another when all of its demands hold.
type Edge struct {
	Place    diag.Place
	From, To Text // names of modes
	When     Text
	For      float64 // seconds for which When must have held
	After    float64 // seconds in the mode
	On       Outcome
}
