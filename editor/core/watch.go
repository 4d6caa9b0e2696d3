package core

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/diag"
	"troupe/runtime/sim"
)

// ruleGlow is the ticks for which a rule counts as running, since it takes no time and would never be seen.
const ruleGlow = 10

// inPlay returns an entity's index in the play, or -1.
func (c *Core) inPlay(entity string) int {
	if !c.Playing() {
		return -1
	}
	return c.playback.Sim.Scene().Find(entity)
}

// Statuses lists the modes that an entity is in: each before those that it holds, and the interrupted before the current.
func (c *Core) Statuses(entity string) []sim.ModeStatus {
	if i := c.inPlay(entity); i >= 0 {
		return c.playback.Sim.Modes(i)
	}
	return nil
}

// Edges says, for each edge out of an entity's current modes, whether its condition holds.
func (c *Core) Edges(entity string) []sim.EdgeStatus {
	if i := c.inPlay(entity); i >= 0 {
		return c.playback.Sim.Edges(i)
	}
	return nil
}

// Running lists the statements that an entity is in the middle of, and the rules that it has just fired.
// Those in a file that has been edited since play began are left out, as their places may have moved.
func (c *Core) Running(entity string) []diag.Place {
	i := c.inPlay(entity)
	if i < 0 {
		return nil
	}
	if stop := c.Stop(); stop != nil && stop.Who == entity && stop.Place.Line > 0 {
		return c.unmoved([]diag.Place{stop.Place})
	}
	places := c.playback.Sim.Running(i)
	for _, e := range c.fired {
		if e.Who == entity && e.Tick+ruleGlow >= c.playback.Sim.Tick() && !slices.Contains(places, e.Place) {
			places = append(places, e.Place)
		}
	}
	return c.unmoved(places)
}

func (c *Core) unmoved(places []diag.Place) []diag.Place {
	return slices.DeleteFunc(places, func(at diag.Place) bool {
		then, _ := c.played.Bytes(at.File)
		now, _ := c.Snapshot().Bytes(at.File)
		return !slices.Equal(then, now)
	})
}

// noteFired keeps the latest firings of rules.
func (c *Core) noteFired(e sim.Event) {
	const most = 256
	if len(c.fired) == most {
		c.fired = c.fired[:copy(c.fired, c.fired[most/2:])]
	}
	c.fired = append(c.fired, e)
}

// give hands an input to the play, and shows what it has changed.
func (c *Core) give(input sim.Input) error {
	if !c.Playing() {
		return errors.New("nothing is playing")
	}
	if err := c.playback.Sim.Give(input); err != nil {
		return err
	}
	c.playback.Frame(&c.frame)
	c.notify(Ticked)
	return nil
}

// Put moves a thing in the play, and never in the document.
func (c *Core) Put(entity string, position mgl64.Vec3, facing float64) error {
	return c.give(sim.Input{Kind: sim.InputPut, Who: entity, Position: position, Facing: facing})
}

// TryLine has an entity run a line of script before anything else. It starts a play if there is none.
func (c *Core) TryLine(entity, line string) error {
	c.Flush()
	fresh := !c.Playing()
	if !c.start(false) || c.played != c.Snapshot() {
		return errors.New("it cannot play until the errors are mended")
	}
	err := c.give(sim.Input{Kind: sim.InputDo, Who: entity, Text: line})
	if err != nil && fresh {
		c.stop()
	}
	return err
}

// Planner returns what works out an entity's plan for a condition, from this moment of the play or else from the
// scene's start. It has a run of its own, so any goroutine may call it.
func (c *Core) Planner(entity, condition string) (func(context.Context) ([]sim.PlanStep, error), error) {
	_, program, _ := c.compiler.Program(c.Snapshot(), c.SceneName)
	if program == nil {
		return nil, errors.New("it cannot plan until the errors are mended")
	}
	run := sim.New(program, c.seed)
	if c.Playing() {
		run.Restore(c.playback.Sim.Snapshot())
	}
	who := run.Scene().Find(entity)
	if who < 0 {
		return nil, fmt.Errorf("the play has nothing named %s", entity)
	}
	return func(ctx context.Context) ([]sim.PlanStep, error) { return run.Plan(ctx, who, condition) }, nil
}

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
