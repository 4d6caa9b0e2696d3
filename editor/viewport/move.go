package viewport

import (
	"fmt"
	"image/color"
	"math"
	"slices"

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
	name  string
	at    mgl64.Vec3 // what it moves, in the world
	arm   mgl64.Vec3 // from at to an arrow's tip; zero for a disc
	ink   color.NRGBA
	point int // of a route, or -1 for the entity itself
}

// Move is a handle: an arrow along each axis, a disc, and a dot on each further point.
type Move struct {
	core               *core.Core
	subject            Movable
	level              bool    // the disc slides over the floor, and not across the view
	fineStep, snapStep float64 // metres; the second with Ctrl held
	// body, if set, returns the point of the subject itself that is under the pointer, by which it can be dragged too.
	body func(Lens, fyne.Position) (mgl64.Vec3, bool)

	hovered string
	held    handle
	grip    mgl64.Vec3 // where the pointer took hold
}

// handles lists what can be gripped, the uppermost first.
func (t *Move) handles(lens Lens) []handle {
	places := t.subject.Places()
	if len(places) == 0 {
		return nil
	}
	at := places[0]
	var handles []handle
	for k, p := range places[1:] {
		handles = append(handles, handle{name: fmt.Sprint("point/", k), at: p, ink: floorInk, point: k})
	}
	handles = append(handles, handle{name: "floor", at: at, ink: floorInk, point: -1})
	for axis, name := range []string{"x", "y", "z"} {
		h := handle{name: name, at: at, ink: AxisInks[axis], point: -1}
		h.arm[axis] = armLength * lens.PixelSize(at, lens.Size)
		handles = append(handles, h)
	}
	return handles
}

// gripped returns the handle at a point of the view.
func (t *Move) gripped(lens Lens, p fyne.Position) (handle, bool) {
	near := func(world mgl64.Vec3, reach float64) bool {
		seen, ahead := lens.Seen(world)
		return ahead && math.Hypot(float64(seen.X-p.X), float64(seen.Y-p.Y)) <= reach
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
		t.held, t.grip = h, h.at
		if t.grip, ok = t.reach(lens, e.At); ok {
			return true
		}
	}
	t.held = handle{}
	if handles := t.handles(lens); handles != nil && t.body != nil {
		if point, on := t.body(lens, e.At); on {
			t.held, t.grip = handles[slices.IndexFunc(handles, func(h handle) bool { return h.name == "floor" })], point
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
		return t.press(e, lens)
	case t.held.name == "" || e.Kind == ui.Wheel:
		return false
	case e.Kind == ui.Drag:
		if to, ok := t.reach(lens, e.At); ok {
			t.core.BeginDrag()
			t.core.Try("Move", t.moveBy(to.Sub(t.grip), e.Held(fyne.KeyModifierShortcutDefault)))
		}
	default:
		t.held = handle{}
		t.core.EndDrag(e.Kind == ui.Release)
		return e.Moved || t.level || e.Kind != ui.Release // a click was meant for whatever lies under the handle
	}
	return true
}

func (t *Move) moveBy(shift mgl64.Vec3, snap bool) error {
	step, to := t.fineStep, t.held.at
	if snap {
		step = t.snapStep
	}
	for axis := range to {
		if t.held.arm[axis] != 0 || t.held.arm == (mgl64.Vec3{}) && (axis != 1 || !t.level) {
			to[axis] = math.Round((to[axis]+shift[axis])/step)/(1/step) + 0
		}
	}
	return t.subject.Put(t.held.point+1, to)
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
		case h.point >= 0:
			_, _, forward := lens.Axes()
			into.Polygon(h.ink, render.Circle(h.at, forward, 6*pixel)...)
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
