package viewport

import (
	"fmt"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/stage/render"
)

const armLength = 78 // Fyne's units, whatever the distance

var (
	up         = mgl64.Vec3{0, 1, 0}
	floorInk   = color.NRGBA{R: 0xf2, G: 0xa5, B: 0x41, A: 0xff}
	grippedInk = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	// AxisInks are the colours of X, Y and Z.
	AxisInks = [3]color.NRGBA{{0xe5, 0x48, 0x4d, 0xff}, {0x46, 0xb8, 0x5c, 0xff}, {0x3b, 0x82, 0xf0, 0xff}}
)

// handle is one place to grip: an arrow along an axis, or a disc that slides over the floor.
type handle struct {
	name string
	at   mgl64.Vec3 // what it moves, in the world
	arm  mgl64.Vec3 // from at to an arrow's tip; zero for a disc
	ink  color.NRGBA
}

// Move is a handle: an arrow along each axis, and a disc.
type Move struct {
	// Gripped, if set, is asked as a drag begins. It may return something to do in place of the subject's Put.
	Gripped func() (put func(to mgl64.Vec3) error)

	core    *core.Core
	subject Movable
	level   bool // the disc slides over the floor, and not across the view
	// body, if set, returns the point of the subject itself that is under the pointer, by which it can be dragged too.
	body func(Lens, fyne.Position) (mgl64.Vec3, bool)

	hovered string
	byBody  bool // the subject was gripped, and not a handle
	held    handle
	put     func(to mgl64.Vec3) error
	grip    mgl64.Vec3 // where the pointer took hold
}

// handles lists what can be gripped, the uppermost first.
func (t *Move) handles(lens Lens) []handle {
	at, ok := t.subject.Place()
	if !ok {
		return nil
	}
	handles := []handle{{name: "floor", at: at, ink: floorInk}}
	for axis, name := range []string{"x", "y", "z"} {
		h := handle{name: name, at: at, ink: AxisInks[axis]}
		h.arm[axis] = armLength * lens.PixelSize(at, lens.Size)
		handles = append(handles, h)
	}
	return handles
}

// gripped returns the handle at a point of the view.
func (t *Move) gripped(lens Lens, p fyne.Position) (handle, bool) {
	near := func(world mgl64.Vec3, reach float64) bool {
		seen, ahead := lens.Seen(world)
		return ahead && ui.Distance(seen, p) <= reach
	}
	for _, h := range t.handles(lens) {
		if h.arm == (mgl64.Vec3{}) && near(h.at, 15) {
			return h, true
		}
		for along := 0.2; along <= 1.05 && h.arm != (mgl64.Vec3{}); along += 0.05 {
			if near(h.at.Add(h.arm.Mul(along)), 8) {
				return h, true
			}
		}
	}
	return handle{}, false
}

// reach returns the point of the held handle's line or plane that is under the pointer.
func (t *Move) reach(lens Lens, p fyne.Position) (mgl64.Vec3, bool) {
	if t.held.arm == (mgl64.Vec3{}) {
		at, ok := lens.Through(p).Plane(t.grip, t.across(lens))
		// Near the horizon a pixel is kilometres.
		return at, ok && at.Sub(t.grip).Len() < 20*lens.Distance
	}
	along, ok := lens.Through(p).Along(t.held.at, t.held.arm)
	return t.held.at.Add(t.held.arm.Mul(along)), ok && math.Abs(along) < 200
}

func (t *Move) press(e ui.Event, lens Lens) bool {
	if e.Button != ui.Left || e.Held(fyne.KeyModifierAlt) {
		return false
	}
	if h, ok := t.gripped(lens, e.At); ok {
		t.held, t.grip, t.byBody = h, h.at, false
		if t.grip, ok = t.reach(lens, e.At); ok {
			return true
		}
	}
	t.held = handle{}
	if handles := t.handles(lens); handles != nil && t.body != nil {
		if point, on := t.body(lens, e.At); on {
			t.held, t.grip, t.byBody = handles[0], point, true
		}
	}
	return t.held.name != ""
}

// Handle takes a press on a handle or on the selected entity, and the drag that follows.
func (t *Move) Handle(e ui.Event, lens Lens) bool {
	switch {
	case e.Kind == ui.Hover || e.Kind == ui.Leave:
		h, _ := t.gripped(lens, e.At)
		changed := h.name != t.hovered
		t.hovered = h.name
		return changed
	case e.Kind == ui.Press:
		if !t.press(e, lens) {
			return false
		}
		if t.put = nil; t.Gripped != nil {
			t.put = t.Gripped()
		}
	case t.held.name == "" || e.Kind == ui.Wheel:
		return false
	case e.Kind == ui.Drag:
		if to, ok := t.reach(lens, e.At); ok {
			t.core.BeginDrag()
			t.core.Try("Move", t.moveBy(to.Sub(t.grip), t.step(e, lens)))
		}
	default:
		t.held = handle{}
		t.core.EndDrag(e.Kind == ui.Release)
		// A click may have been meant for whatever lies under the handle.
		return e.Moved || e.Kind != ui.Release || t.level && !t.byBody && !e.Held(adding)
	}
	return true
}

// step is what a drag is rounded to, in metres.
func (t *Move) step(e ui.Event, lens Lens) float64 {
	switch {
	case t.level && lens.Snap.Snaps(e):
		return lens.Snap.Step
	case t.level:
		return 0.01
	case e.Held(fyne.KeyModifierShortcutDefault):
		return 0.05
	}
	return 0.001
}

// Annotate says, during a drag, where the subject is and how far it has come.
func (t *Move) Annotate(into *Notes, _ Lens) {
	if at, ok := t.subject.Place(); ok && t.held.name != "" && at != t.held.at {
		into.Guides.Path(1.5, grippedInk, t.held.at.Add(up.Mul(0.02)), at.Add(up.Mul(0.02)))
		into.Say(fmt.Sprintf("x %.2f   y %.2f   z %.2f   (%.2f m)", at[0], at[1], at[2], at.Sub(t.held.at).Len()), at)
		into.Labels[len(into.Labels)-1].Offset[1] = 52 // clear of the arrows and the name
	}
}

func (t *Move) moveBy(shift mgl64.Vec3, step float64) error {
	to := t.held.at
	for axis := range to {
		if t.held.arm[axis] != 0 || t.held.arm == (mgl64.Vec3{}) && (axis != 1 || !t.level) {
			to[axis] = Round(to[axis]+shift[axis], step)
		}
	}
	if t.put != nil {
		return t.put(to)
	}
	return t.subject.Put(to)
}

// across is the normal of the plane in which a disc slides.
func (t *Move) across(lens Lens) mgl64.Vec3 {
	if _, _, forward := lens.Axes(); !t.level {
		return forward
	}
	return up
}

// Draw adds the arrows and the discs.
func (t *Move) Draw(into *render.Drawing, lens Lens) {
	for _, h := range t.handles(lens) {
		pixel := lens.PixelSize(h.at, lens.Size)
		if h.name == t.held.name || t.held.name == "" && h.name == t.hovered {
			h.ink = grippedInk
		}
		switch {
		case h.arm != mgl64.Vec3{}:
			neck := h.at.Add(h.arm.Mul(0.8))
			into.Path(2.5, h.ink, h.at.Add(h.arm.Mul(0.2)), neck)
			into.Cone(h.ink, neck, h.at.Add(h.arm), 5.5*pixel)
		default:
			rim := render.Circle(h.at, t.across(lens), 15*pixel)
			into.Polygon(ui.Fade(h.ink, 0x70), rim...)
			into.Path(1.5, h.ink, rim...)
		}
	}
}

// Handles names the arrows' necks and the discs' middles.
func (t *Move) Handles(lens Lens) map[string]mgl64.Vec3 {
	places := map[string]mgl64.Vec3{}
	for _, h := range t.handles(lens) {
		places[h.name] = h.at.Add(h.arm.Mul(0.8))
	}
	return places
}
