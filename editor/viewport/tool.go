package viewport

import (
	"math"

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

// Lens is a camera and the size of its view, in Fyne's units, with the way that drags in it are rounded.
type Lens struct {
	camera.Camera
	Size camera.Size
	Snap Snap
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

// Level returns the point under a point of the view that is at the height of another. Near the horizon, where a pixel
// is kilometres, there is none.
func (l Lens) Level(p fyne.Position, with mgl64.Vec3) (mgl64.Vec3, bool) {
	at, ok := l.Through(p).Plane(with, up)
	return at, ok && at.Sub(l.Target).Len() < 20*l.Distance
}

// Bearing is the facing of a direction, in degrees.
func Bearing(way mgl64.Vec3) float64 { return mgl64.RadToDeg(math.Atan2(way[0], way[2])) }

// Round returns the multiple of a step that is nearest to a number, with no stray last digits.
func Round(v, step float64) float64 { return mgl64.Round(math.Round(v/step)*step, 6) + 0 }
