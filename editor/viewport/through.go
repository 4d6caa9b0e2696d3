package viewport

import (
	"fyne.io/fyne/v2"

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

// RayAt returns the ray through a place in the window, and false if that is not over the scene.
func (v *Viewport) RayAt(inWindow fyne.Position) (camera.Ray, bool) {
	at := inWindow.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(v))
	if !v.Extent().Has(at) || v.staged() {
		return camera.Ray{}, false
	}
	return v.lens().Through(at), true
}
