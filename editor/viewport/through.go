package viewport

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
)

// ride is the looking through a camera entity, which lasts until the user moves the view.
type ride struct {
	name string
	last camera.Camera // the view that it last gave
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
	if view, ok := camera.Through(sc, frame, v.ride.name, v.lens().Size.Aspect()); ok && v.camera == v.ride.last && v.holder == nil {
		v.camera, v.ride.last = view, view
	} else {
		v.ride.name = ""
	}
}

// Landing returns where something of a size would stand in a scene if it were dropped at a place in the window, and
// false if the place is not over the scene.
func (v *Viewport) Landing(sc *scene.Scene, inWindow fyne.Position, size mgl64.Vec3) (mgl64.Vec3, bool) {
	at := inWindow.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(v))
	if !v.Extent().Has(at) || v.staged() {
		return mgl64.Vec3{}, false
	}
	return stage.Landing(sc, v.lens().Through(at), size)
}
