package tools

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

var (
	white = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	dark  = color.NRGBA{R: 0x1c, G: 0x1f, B: 0x26, A: 0xff}
)

// shape is how a grip looks.
type shape uint8

const (
	dot shape = iota
	square
	diamond
	plus
)

// pull makes the edit for one moment of a drag, and returns the value to show. It always works from how things stood
// when the drag began.
type pull func(e ui.Event, view lens) (reading string, err error)

// grip is one place that can be dragged.
type grip struct {
	name, tip string
	label     string // stands over it, except during a drag
	at        vec
	line      []vec // is drawn, and can be gripped too
	shape     shape
	ink       color.NRGBA
	chosen    bool
	take      func(press ui.Event, view lens) pull
	click     func() // may be nil
}

// grips is a tool made of grips, which are listed afresh whenever they are needed.
type grips struct {
	core *core.Core
	list func(lens) []grip

	hovered string
	held    grip
	pull    pull
	reading string
	pointer fyne.Position
}

// offLine is how far a point of the view is from the picture of a line.
func offLine(view lens, p fyne.Position, line ...vec) float64 {
	flat := func(p fyne.Position) mgl64.Vec2 { return mgl64.Vec2{float64(p.X), float64(p.Y)} }
	least := math.Inf(1)
	for i := range line {
		a, seenA := view.Seen(line[max(i-1, 0)])
		b, seenB := view.Seen(line[i])
		if span, to := flat(b).Sub(flat(a)), flat(p).Sub(flat(a)); seenA && seenB {
			least = min(least, to.Sub(span.Mul(mgl64.Clamp(to.Dot(span)/max(span.Dot(span), 1e-9), 0, 1))).Len())
		}
	}
	return least
}

// under returns the nearest grip within reach. A knob comes before any line.
func (t *grips) under(view lens, p fyne.Position) (found grip) {
	const reach = 10
	least := 2.0 * reach
	for _, g := range t.list(view) {
		off := offLine(view, p, g.at)
		if off > reach {
			off = reach + offLine(view, p, g.line...)
		}
		if off < least {
			found, least = g, off
		}
	}
	return found
}

func (t *grips) Handle(e ui.Event, view lens) bool {
	switch t.pointer = e.At; {
	case e.Kind == ui.Hover || e.Kind == ui.Leave:
		was := t.hovered
		t.hovered = t.under(view, e.At).name
		return was != t.hovered
	case e.Kind == ui.Press && e.Button == ui.Left && !e.Held(fyne.KeyModifierAlt):
		if t.held = t.under(view, e.At); t.held.take != nil {
			t.pull = t.held.take(e, view)
		}
		return t.pull != nil
	case t.pull == nil:
		if g := t.under(view, e.At); e.Click(ui.Right) && g.shape == dot && g.click != nil {
			g.click() // for the context menu
		}
		return false
	case e.Kind == ui.Drag:
		t.core.BeginDrag()
		// A value that the scene cannot hold leaves it at the last that it could.
		reading, err := t.pull(e, view)
		if err != nil {
			reading = err.Error()
		}
		t.reading = reading
	default:
		held := t.held
		t.held, t.pull, t.reading = grip{}, nil, ""
		if t.core.EndDrag(e.Kind == ui.Release); e.Click(ui.Left) && held.click != nil {
			held.click()
		}
	}
	return true
}

func (t *grips) Draw(into *render.Drawing, view lens) {
	for _, g := range t.list(view) {
		if g.chosen || g.name == t.held.name || t.pull == nil && g.name == t.hovered {
			g.ink = white
		}
		into.Path(2.5, g.ink, g.line...)
		drawKnob(into, view, g.at, g.shape, g.ink)
	}
}

func drawKnob(into *render.Drawing, view lens, at vec, s shape, ink color.NRGBA) {
	right, top, forward := view.Axes()
	pixel := view.PixelSize(at, view.Size)
	p := func(x, y float64) vec { return at.Add(right.Mul(x * pixel)).Add(top.Mul(y * pixel)) }
	rim := render.Circle(at, forward, 6.5*pixel)
	switch s {
	case square:
		rim = []vec{p(-6, -6), p(6, -6), p(6, 6), p(-6, 6), p(-6, -6)}
	case diamond:
		rim = []vec{p(-8, 0), p(0, -8), p(8, 0), p(0, 8), p(-8, 0)}
	case plus:
		into.Polygon(ui.Fade(dark, 0xc0), rim...)
		into.Path(1.5, ink, p(-4, 0), p(4, 0))
		into.Path(1.5, ink, p(0, -4), p(0, 4))
		return
	}
	into.Polygon(ink, rim...)
	into.Path(1, dark, rim...)
}

func (t *grips) Annotate(into *viewport.Notes, view lens) {
	into.Say(t.reading, view.Before(t.pointer))
	for _, g := range t.list(view) {
		if t.pull == nil && g.label != "" {
			into.Labels = append(into.Labels, render.Label{Text: g.label, At: g.at, Offset: [2]float64{0, -10}, Size: 11, Colour: g.ink, Plate: ui.Fade(dark, 0xa0)})
		}
		if t.pull == nil && g.name == t.hovered {
			into.Hint = g.tip
		}
	}
}

func (t *grips) Handles(view lens) map[string]vec {
	places := map[string]vec{}
	for _, g := range t.list(view) {
		places[g.name] = g.at
	}
	return places
}

func (k *Kit) listGrips(view lens) []grip {
	switch p, one := k.only(); {
	case len(k.core.Entities()) == 0:
		return nil
	case k.mode == rotating && one && p.Kind == scene.Prop:
		return append(k.turnGrips(view), k.tiltGrips(p, view)...)
	case k.mode == rotating:
		return k.turnGrips(view)
	case k.mode == scaling:
		return k.scaleGrips(view)
	case one && k.core.Unfolded().Name != "" && k.smartGrips(p, view) != nil:
		return k.smartGrips(p, view)
	case one:
		return append(append(k.routeGrips(p, view), k.senseGrips(p, view)...), k.faceGrips(p)...)
	}
	return nil
}
