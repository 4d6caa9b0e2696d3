package debugger

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/runtime/mind"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/render"
)

const mostGhosts = 24 // the latest seen; in a crowd, more would hide the scene

var ghostInk = color.NRGBA{R: 0xc9, G: 0xa6, B: 0xff, A: 0xff}

// mistakes lists what an entity is wrong about, the latest seen first. What it has only just glanced at is left out.
func mistakes(run *sim.Sim, entity int) []mind.Mistake {
	const metres, glance = 0.4, sim.TicksPerSecond / 2
	now := run.Tick() - sim.SceneBegan(run)
	all := slices.DeleteFunc(sim.Mistakes(run, entity, metres), func(m mind.Mistake) bool { return m.Tick >= 0 && now-m.Tick < glance })
	slices.SortStableFunc(all, func(a, b mind.Mistake) int { return b.Tick - a.Tick })
	return all[:min(len(all), mostGhosts)]
}

// ghosts is the viewport's tool that outlines things where the inspected character wrongly believes them to be.
type ghosts struct {
	inspector *Inspector
	view      *viewport.Viewport
	shown     []mind.Mistake
}

// Ghosts returns the tool that shows where the inspected character believes things are.
func (in *Inspector) Ghosts(view *viewport.Viewport) viewport.Tool {
	return &ghosts{inspector: in, view: view}
}

func (*ghosts) Handle(ui.Event, viewport.Lens) bool         { return false }
func (*ghosts) Handles(viewport.Lens) map[string]mgl64.Vec3 { return nil }

func (g *ghosts) Annotate(into *viewport.Notes, _ viewport.Lens) {
	run := g.inspector.core.Watched()
	if g.shown = nil; run == nil || !g.view.Overlays.Beliefs {
		return
	}
	g.shown = mistakes(run, run.Scene().Find(g.inspector.who))
	const labelled = 6
	for _, m := range g.shown[:min(len(g.shown), labelled)] {
		text, top := m.Name.Text()+"?", m.Position.Add(mgl64.Vec3{0, m.Height(), 0})
		if m.Tick >= 0 {
			text += fmt.Sprintf(" %d s ago", (run.Tick()-sim.SceneBegan(run)-m.Tick+sim.TicksPerSecond/2)/sim.TicksPerSecond)
		}
		into.Labels = append(into.Labels, render.Label{Text: text, At: top, Offset: [2]float64{0, -12}, Size: 11, Colour: ghostInk, Plate: color.NRGBA{R: 0x24, G: 0x1a, B: 0x38, A: 0xd0}})
		into.Marks = append(into.Marks, viewport.Mark{Name: "believed/" + m.Name.Text(), Text: text, At: top})
	}
}

// Draw shows through walls, since what a character is wrong about is mostly behind one.
func (g *ghosts) Draw(into *render.Drawing, lens viewport.Lens) {
	if !g.inspector.core.Playing() {
		g.shown = nil // a workspace's own stage takes no notes, so Annotate may not have heard
	}
	for i := range g.shown {
		m := &g.shown[i]
		if m.Kind == scene.Character {
			drawFigure(into, lens, m)
		} else {
			drawBox(into, m)
		}
		if run := g.inspector.core.Watched(); i == 0 && !sim.Truth(run).Things[m.Index].Gone {
			drawDashes(into, m.Position, sim.Truth(run).Things[m.Index].Position)
		}
	}
}

// drawFigure draws a pawn that faces the camera, standing in a ring.
func drawFigure(into *render.Drawing, lens viewport.Lens, m *mind.Mistake) {
	right, _, ahead := lens.Axes()
	height := m.Height()
	at := func(x, y float64) mgl64.Vec3 {
		return m.Position.Add(right.Mul(x * m.Radius)).Add(mgl64.Vec3{0, y * height, 0})
	}
	trunk := []mgl64.Vec3{at(-0.55, 0), at(0.55, 0), at(0.9, 0.7), at(0.55, 0.78), at(-0.55, 0.78), at(-0.9, 0.7), at(-0.55, 0)}
	for _, shape := range [][]mgl64.Vec3{trunk, render.Circle(at(0, 0.91), ahead, 0.085*height)} {
		into.Polygon(ui.Fade(ghostInk, 0x60), shape...)
		into.Path(1.5, ghostInk, shape...)
	}
	into.Path(1.5, ghostInk, render.Circle(m.Position, mgl64.Vec3{0, 1, 0}, m.Radius)...)
}

func drawBox(into *render.Drawing, m *mind.Mistake) {
	low, high, turn := m.Bounds.Min, m.Bounds.Max, scene.Turn(m.Facing)
	at := func(corner int, y float64) mgl64.Vec3 {
		xs, zs := [...]float64{low[0], high[0], high[0], low[0]}, [...]float64{low[2], low[2], high[2], high[2]}
		return m.Position.Add(turn.Rotate(mgl64.Vec3{xs[corner%4], y, zs[corner%4]}))
	}
	for i := range 4 {
		side := []mgl64.Vec3{at(i, low[1]), at(i+1, low[1]), at(i+1, high[1]), at(i, high[1])}
		into.Polygon(ui.Fade(ghostInk, 0x30), side...)
		into.Path(1.5, ghostInk, side...)
	}
}

func drawDashes(into *render.Drawing, from, to mgl64.Vec3) {
	span := to.Sub(from)
	for i, dashes := 0.0, min(math.Ceil(span.Len()/0.4), 200); i < dashes; i++ {
		into.Path(1.5, ui.Fade(ghostInk, 0xc0), from.Add(span.Mul(i/dashes)), from.Add(span.Mul((i+0.5)/dashes)))
	}
}
