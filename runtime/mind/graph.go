package mind

import (
	"troupe/runtime/diag"
	"troupe/runtime/script"
)

// Graph is a compiled graph of modes, index for index with the scene's. It is read-only.
type Graph struct {
	Start int
	Modes []Mode
	Edges []Edge
}

// Mode is one state of a graph. Lines and conditions that are absent are nil.
type Mode struct {
	Name        string
	Place       diag.Place
	Priority    float64
	Enter, Exit *script.Body
	Behaviours  []Behaviour
}

// Behaviour is a line that a mode may pick.
type Behaviour struct {
	When   *script.Query
	Do     *script.Body
	Weight float64
	Once   bool
}

// AnyMode is the From of an edge that may be taken in every mode.
const AnyMode = -1

// Edge leads to another mode when all of its demands hold.
type Edge struct {
	From, To   int
	When       *script.Query
	For, After int            // ticks
	On         script.Outcome // of the behaviour that ended last tick; Running demands nothing
}
