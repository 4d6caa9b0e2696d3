package core

import (
	"slices"

	"troupe/runtime/sim"
)

// Watched returns the run that is being played, or nil. It is only to be read.
func (c *Core) Watched() *sim.Sim {
	if !c.Playing() {
		return nil
	}
	return c.playback.Sim
}

// InFocus names the entities that the view marks, with their sight cones: those selected or, while a script or a graph
// is selected during play, the one whose mind is shown.
func (c *Core) InFocus() []string {
	if s := c.selection; s.Entity == "" && slices.Contains([]Kind{Text, Graph, Mode, Edge, Note}, s.Kind) && c.inPlay(c.Inspected) >= 0 {
		return []string{c.Inspected}
	}
	return c.Entities()
}

// Meddle gives the play an input that takes a tick to show. So if the play is paused, it plays that tick.
func (c *Core) Meddle(input sim.Input) error {
	err := c.give(input)
	if err == nil && c.Paused() {
		c.advance(c.playback.Step)
	}
	return err
}

// Story lists the latest events up to this moment of the play, without the details.
func (c *Core) Story() []sim.Event { return before(c.log.story, c.Tick()) }

// Details lists the latest events of every kind up to this moment of the play.
func (c *Core) Details() []sim.Event { return before(c.log.whole, c.Tick()) }
