package viewport

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/stage"
	"troupe/stage/camera"
)

// Written returns the view as a scene's camera, which gives that view again in a picture of this shape.
func (v *Viewport) Written() camera.Camera {
	size := v.Size()
	if size.Height <= 0 {
		return v.camera
	}
	return v.camera.Written(float64(size.Width / size.Height))
}

// Open goes to the scene's opening view.
func (v *Viewport) Open() {
	v.opening, v.framed = true, ""
	v.frameBelowStrip(func(aspect float64) { v.camera = camera.Opening(v.core.Compiled(), aspect) })
	v.Redraw()
}

// frameBelowStrip sets the camera for the part of the view that the tools' buttons leave clear.
func (v *Viewport) frameBelowStrip(set func(aspect float64)) {
	const strip = 40
	size := v.lens().Size
	if size.Height < 3*strip {
		set(size.Aspect())
		return
	}
	set(size.Width / (size.Height - strip))
	v.camera.Distance *= size.Height / (size.Height - strip)
	v.camera.Pan(0, strip/2, size)
}

// Frame fills the view with some entities, or with everything if there is none of those names.
func (v *Viewport) Frame(entities ...string) {
	if v.Redraw(); v.staged() {
		v.frameStage()
		return
	}
	sc, frame := v.core.Stage()
	box := stage.Bounds(sc, frame, find(sc, entities)...)
	v.camera.Frame(box, v.lens().Size.Aspect())
	if !box.Empty() {
		v.camera.Distance *= 1.25 // room for its name and its handle
	}
	v.opening = false
}

// Middle is the point of the floor in the middle of the view.
func (v *Viewport) Middle() mgl64.Vec3 {
	at, ok := Lens{Camera: v.camera, Size: v.lens().Size}.Through(v.Extent().Centre()).Plane(mgl64.Vec3{}, up)
	if !ok || at.Sub(v.camera.Target).Len() > v.camera.Distance {
		return v.camera.Target
	}
	return at
}
