package viewport

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
)

// ride is the looking through a camera entity, which lasts until the user moves the view.
type ride struct {
	name    string
	last    camera.Camera  // the view that it last gave
	before  *camera.Camera // the user's own, to come back to after a play that took the view over
	playing bool
}

// LookThrough makes the view that of a camera entity, wherever it goes.
func (v *Viewport) LookThrough(name string) {
	v.ride.name, v.ride.last, v.opening = name, v.camera, false
	v.rideOn()
	v.Redraw()
}

func (v *Viewport) rideOn() {
	if v.ride.name == "" {
		return
	}
	sc, frame := v.core.Stage()
	if view, ok := camera.Through(sc, frame, v.ride.name); ok && v.camera == v.ride.last && v.holder == nil {
		v.camera, v.ride.last = view, view
	} else {
		v.ride.name = ""
	}
}

// watchPlay goes to the start camera when a play begins, and back when it ends.
func (v *Viewport) watchPlay(c *core.Core) {
	c.Listen(core.Opened, func() { v.ride = ride{} })
	c.Listen(core.PlayChanged, func() {
		if v.ride.playing == c.Playing() {
			return
		}
		v.ride.playing = c.Playing()
		if sc, _ := c.Stage(); c.Playing() && sc.StartCamera != "" {
			v.ride.before = new(v.camera)
			v.LookThrough(sc.StartCamera)
		} else if v.ride.before != nil {
			v.camera, v.ride = *v.ride.before, ride{}
		}
	})
}

// Landing returns where something dropped at a place in the window would stand in a scene, and false if the
// place is not over the scene. On the side of a thing, it stands on whatever is below.
func (v *Viewport) Landing(sc *scene.Scene, inWindow fyne.Position) (mgl64.Vec3, bool) {
	at := inWindow.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(v))
	if !v.Extent().Has(at) || v.staged() {
		return mgl64.Vec3{}, false
	}
	return stage.Landing(sc, v.lens().Through(at))
}
