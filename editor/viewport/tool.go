package viewport

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/stage"
	"troupe/stage/camera"
	"troupe/stage/render"
)

// Tool is a way of working in the viewport.
type Tool interface {
	// Handle takes an event or passes it on. A tool that takes a Press is given the rest of that gesture.
	// Taking a Hover asks for the picture to be drawn again.
	Handle(e ui.Event, lens Lens) bool
	// Draw adds the tool's handles to what is drawn over the scene.
	Draw(into *render.Drawing, lens Lens)
	// Handles names the places where the tool can be gripped.
	Handles(lens Lens) map[string]mgl64.Vec3
}

// Lens is a camera and the size of its view, in Fyne's units.
type Lens struct {
	camera.Camera
	Size camera.Size
}

// Through returns the ray through a point of the view.
func (l Lens) Through(p fyne.Position) camera.Ray { return l.Ray(float64(p.X), float64(p.Y), l.Size) }

// Seen returns where a point of the world is in the view, and false if it is behind the camera.
func (l Lens) Seen(p mgl64.Vec3) (fyne.Position, bool) {
	x, y, ahead := l.Project(p, l.Size)
	return fyne.NewPos(float32(x), float32(y)), ahead
}

// under returns the entity at a point of the view, or "".
func under(c *core.Core, lens Lens, p fyne.Position) (string, mgl64.Vec3) {
	sc, frame := c.Stage()
	if hit, ok := stage.Pick(sc, frame, lens.Through(p), !c.Playing()); ok {
		return sc.Entities[hit.Entity].Name, hit.Point
	}
	return "", mgl64.Vec3{}
}

// Pick selects what is clicked. It passes presses on, so that a drag from anywhere can still turn the camera.
type Pick struct{ core *core.Core }

// NewPick makes the tool.
func NewPick(c *core.Core) *Pick { return &Pick{c} }

// Handle takes a left click; it selects on a right click too, and passes that on for the context menu.
func (t *Pick) Handle(e ui.Event, lens Lens) bool {
	if e.Click(ui.Left) || e.Click(ui.Right) {
		name, _ := under(t.core, lens, e.At)
		t.core.Select(core.OfEntity(name))
	}
	return e.Click(ui.Left)
}

// Draw adds nothing: the stage outlines the selection.
func (*Pick) Draw(*render.Drawing, Lens) {}

// Handles names the middle of the selected entity.
func (t *Pick) Handles(Lens) map[string]mgl64.Vec3 {
	sc, frame := t.core.Stage()
	if i := sc.Find(t.core.Selection().Entity); i >= 0 {
		return map[string]mgl64.Vec3{"selection": camera.Exact(stage.Bounds(sc, frame, i).Centre())}
	}
	return nil
}
