package core

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/history"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

const (
	ghostCap   = 64 << 20 // bytes of the old run's history
	trailEvery = 3        // ticks between the points of a trail
	trailTicks = 6 * sim.TicksPerSecond
	// settleTicks is how long a course must have been played to count as a run of its own. Until then, a further
	// change is part of the same attempt, and is compared with the same ghost.
	settleTicks = 3 * sim.TicksPerSecond
)

// ghost is the course that the play was on before it was last changed. It plays on beside the new one.
type ghost struct {
	old    *history.History
	parted int // the tick at which they did
	hidden bool
	frame  scene.Frame
	trails [][]mgl64.Vec3 // for each of its entities; a point for every few of the latest ticks
}

// GhostID is the command that shows or hides the old run.
const GhostID = "play.ghost"

func (c *Core) ghostCommand() Command {
	return Command{ID: GhostID, Menu: "Play", Group: 2, Name: "Show the old run as a ghost", Checked: func() bool { return !c.ghost.hidden },
		Run: Surely(func() {
			c.ghost.hidden = !c.ghost.hidden
			c.notify(Ticked | PlayChanged)
		})}
}

func (g *ghost) part(tick int, old *history.History) {
	if g.old == nil || old.End()-g.parted >= settleTicks {
		g.old, g.trails, old.Cap = old, nil, ghostCap
		old.Trim()
	} else {
		tick = min(tick, g.parted)
	}
	g.parted = tick
}

// Ghost returns the old run at the play's moment, with where each of its characters has lately been. The scene is nil
// if there is nothing to show.
func (c *Core) Ghost() (*scene.Scene, *scene.Frame, [][]mgl64.Vec3) {
	g, now := &c.ghost, c.Tick()
	if !c.Playing() || g.old == nil || g.hidden || now <= g.parted {
		return nil, nil, nil
	}
	run := g.old.Run()
	if run.Tick() > now || run.Tick() < now-trailTicks {
		g.trails = nil
		g.old.Seek(max(now-trailTicks/3, g.parted))
	}
	// One that has been hidden for long catches up over several pictures.
	for steps := 0; run.Tick() < now && steps < 2*trailTicks; steps++ {
		if g.old.Step(); run.Tick()%trailEvery == 0 && run.Tick() > now-trailTicks {
			g.tread(run)
		}
	}
	if run.Tick() < now || run.Scene().Name != c.playback.Sim.Scene().Name {
		return nil, nil, nil
	}
	run.Frame(c.playback.Between(), &g.frame)
	return run.Scene(), &g.frame, g.trails
}

func (g *ghost) tread(run *sim.Sim) {
	for i, placed := range run.Entities() {
		if i == len(g.trails) {
			g.trails = append(g.trails, nil)
		}
		if run.Scene().Entities[i].Kind == scene.Character && !placed.Gone {
			trail := append(g.trails[i], placed.Position)
			g.trails[i] = trail[max(len(trail)-trailTicks/trailEvery, 0):]
		}
	}
}
