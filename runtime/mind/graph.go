package mind

import (
	"troupe/runtime/diag"
	"troupe/runtime/script"
)

// Graph is a compiled graph of modes, index for index with the scene's. It is read-only.
type Graph struct {
	Name  string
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
	Interrupt   bool   // it runs over the current mode, which goes on afterwards
	Graph       *Graph // its own, or nil
}

// Behaviour is a line that a mode may pick.
type Behaviour struct {
	Place  diag.Place
	When   *script.Query
	Do     *script.Body
	Weight float64
	Once   bool
}

// AnyMode is the From of an edge that may be taken in every mode.
const AnyMode = -1

// Edge leads to another mode when all of its demands hold.
type Edge struct {
	Place      diag.Place
	From, To   int
	When       *script.Query
	For, After int            // ticks
	On         script.Outcome // of the behaviour that ended last tick; Running demands nothing
}

// Find returns the first mode with a name in a graph or in those within it, or nil. The graph may be nil.
func (g *Graph) Find(name string) *Mode {
	for i := 0; g != nil && i < len(g.Modes); i++ {
		if g.Modes[i].Name == name {
			return &g.Modes[i]
		} else if inner := g.Modes[i].Graph.Find(name); inner != nil {
			return inner
		}
	}
	return nil
}

// Names appends the names of the modes in a graph and in those within it. The graph may be nil.
func (g *Graph) Names(into []string) []string {
	for i := 0; g != nil && i < len(g.Modes); i++ {
		into = g.Modes[i].Graph.Names(append(into, g.Modes[i].Name))
	}
	return into
}
