package viewport

import (
	"slices"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
	"troupe/stage/render"
)

// adding is the keys with which a click or a box adds to the selection.
const adding = fyne.KeyModifierShift | fyne.KeyModifierShortcutDefault

// Pick selects what is clicked, or what a box is dragged round. During play, a drag from a thing moves it in the run.
type Pick struct {
	core    *core.Core
	box     ui.Rect // empty unless one is being dragged
	carried carried
	held    bool // the press was this tool's
}

// carried is a thing that is being dragged about during play.
type carried struct {
	name       string
	from, grip mgl64.Vec3
	facing     float64
}

// NewPick makes the tool.
func NewPick(c *core.Core) *Pick { return &Pick{core: c} }

// Handle takes the left button; it selects on a right click too, and passes that on for the context menu.
func (t *Pick) Handle(e ui.Event, lens Lens) bool {
	c := t.core
	switch {
	case e.Click(ui.Right):
		if name, _ := under(c, lens, e.At); !slices.Contains(c.Entities(), name) {
			c.Select(core.OfEntity(name))
		}
		return false
	case e.Kind == ui.Press:
		if t.held = e.Button == ui.Left && !e.Held(fyne.KeyModifierAlt); t.held {
			t.lift(e, lens)
		}
		return t.held
	case e.Button != ui.Left || !t.held && !e.Click(ui.Left):
		return false
	case e.Kind == ui.Drag && t.carried.name != "":
		if at, ok := lens.Level(e.At, t.carried.grip); ok {
			t.put(t.carried.from.Add(at.Sub(t.carried.grip)))
		}
		return true
	case e.Kind == ui.Drag:
		corner := fyne.NewPos(min(e.At.X, e.Start.X), min(e.At.Y, e.Start.Y))
		t.box = ui.Rect{X: corner.X, Y: corner.Y, W: e.At.X + e.Start.X - 2*corner.X + 1, H: e.At.Y + e.Start.Y - 2*corner.Y + 1}
		return true
	case e.Click(ui.Left):
		if name, _ := under(c, lens, e.At); !e.Held(adding) {
			c.Select(core.OfEntity(name))
		} else if name != "" {
			c.ToggleEntity(name)
		}
	case e.Kind == ui.Cancel && e.Moved && t.carried.name != "":
		t.put(t.carried.from)
	case e.Kind == ui.Release && t.box.W > 0 && e.Held(adding):
		c.SelectEntities(append(c.Entities(), t.boxed(lens)...)...)
	case e.Kind == ui.Release && t.box.W > 0:
		c.SelectEntities(t.boxed(lens)...)
	}
	t.box, t.carried, t.held = ui.Rect{}, carried{}, false
	return true
}

// lift leaves the selection alone, so that one character can be watched while another is dragged.
func (t *Pick) lift(e ui.Event, lens Lens) {
	if t.carried = (carried{}); !t.core.Playing() {
		return
	}
	if name, point := under(t.core, lens, e.At); name != "" {
		sc, frame := t.core.Stage()
		figure := &frame.Figures[sc.Find(name)]
		t.carried = carried{name, figure.Position, point, Bearing(figure.Rotation.Rotate(mgl64.Vec3{0, 0, 1}))}
	}
}

func (t *Pick) put(at mgl64.Vec3) {
	if !t.core.Playing() {
		return
	}
	if err := t.core.Put(t.carried.name, at, t.carried.facing); err != nil {
		name := t.carried.name
		t.carried = carried{}
		t.core.Try("Move "+name, err)
	}
}

// boxed names the things whose middles are in the box. One that is far larger than the box, such as a floor, is not meant.
func (t *Pick) boxed(lens Lens) (names []string) {
	sc, frame := t.core.Stage()
	for i := range sc.Entities {
		e := &sc.Entities[i]
		if e.Kind == scene.Group || t.core.Playing() && e.Look == nil {
			continue
		}
		bounds := camera.OwnBounds(e).Transformed(frame.Figures[i].Matrix())
		middle := scene.Widen(bounds.Centre())
		across := float64(bounds.Size().Len()) / lens.PixelSize(middle, lens.Size)
		if at, ahead := lens.Seen(middle); ahead && t.box.Has(at) && across < 3*float64(t.box.W+t.box.H) {
			names = append(names, e.Name)
		}
	}
	return names
}

// Draw adds the box. The stage outlines the selection.
func (t *Pick) Draw(into *render.Drawing, lens Lens) {
	if b := t.box; b.W > 0 {
		at := func(x, y float32) mgl64.Vec3 { return lens.Before(b.Pos().AddXY(x, y)) }
		rim := []mgl64.Vec3{at(0, 0), at(b.W, 0), at(b.W, b.H), at(0, b.H), at(0, 0)}
		into.Polygon(ui.Fade(render.Accent, 0x28), rim...)
		into.Path(1.5, render.Accent, rim...)
	}
}

// Annotate marks the middle of every character, by which it can be clicked or dragged.
func (t *Pick) Annotate(into *Notes, _ Lens) {
	sc, frame := t.core.Stage()
	for i := range sc.Entities {
		if e := &sc.Entities[i]; e.Kind == scene.Character {
			into.Marks = append(into.Marks, Mark{Name: "figure/" + e.Name, At: frame.Figures[i].Position.Add(up.Mul(float64(e.Bounds.Max[1]) / 2))})
		}
	}
}

// Handles names the middle of the selected entity.
func (t *Pick) Handles(Lens) map[string]mgl64.Vec3 {
	sc, frame := t.core.Stage()
	if i := sc.Find(t.core.Selection().Entity); i >= 0 {
		return map[string]mgl64.Vec3{"selection": scene.Widen(stage.Bounds(sc, frame, i).Centre())}
	}
	return nil
}

// EntityAt names the entity that is seen at a place in the window, or gives "".
func (v *Viewport) EntityAt(x, y float32) string {
	at := fyne.NewPos(x, y).Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(v))
	if !v.Extent().Has(at) || v.staged() {
		return ""
	}
	name, _ := under(v.core, v.lens(), at)
	return name
}
