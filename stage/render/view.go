package render

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/stage/camera"
)

// view is what one frame's camera works out to.
type view struct {
	camera camera.Camera
	size   camera.Size // of the picture
	scale  float64     // pixels to a point
	haze   float64     // metres at which nothing more can be seen
	ground float32     // its height
	sky    daylight

	exact  mgl64.Mat4 // from the world to clip space
	toClip mgl32.Mat4
	sides  [6]mgl32.Vec4 // planes that face inwards
}

func newView(frame *Frame, width, height int) view {
	v := view{camera: frame.Camera, size: camera.Size{Width: float64(width), Height: float64(height)}, scale: frame.Scale, sky: newDaylight(frame.Sky)}
	if v.scale <= 0 {
		v.scale = 1
	}
	// The haze draws back with the camera, so that a large scene is as clear from afar as a small one from near.
	v.haze = max(400, 16*v.camera.Distance, 8*v.camera.Eye().Y())
	v.exact = v.camera.Matrix(v.size.Aspect(), 2*v.haze)
	for i, number := range v.exact {
		v.toClip[i] = float32(number)
	}
	for axis := range 3 {
		v.sides[2*axis], v.sides[2*axis+1] = v.toClip.Row(3).Add(v.toClip.Row(axis)), v.toClip.Row(3).Sub(v.toClip.Row(axis))
	}
	return v
}

// sees reports whether any of a box may be in the picture.
func (v *view) sees(box model.Box) bool {
	for _, side := range v.sides {
		furthest := side[3]
		for axis := range 3 {
			furthest += max(side[axis]*box.Min[axis], side[axis]*box.Max[axis])
		}
		if furthest < 0 {
			return false
		}
	}
	return true
}

// rectangle returns the left, bottom, right and top, from -1 to 1, of the part of the picture that holds a box
// and a margin of some pixels.
func (v *view) rectangle(box model.Box, margin float64) [4]float32 {
	on := model.EmptyBox()
	for i := range 8 {
		clip := v.toClip.Mul4x1(box.Corner(i).Vec4(1))
		if clip.W() <= 0 {
			return wholePicture
		}
		on = on.Add(clip.Vec3().Mul(1 / clip.W()))
	}
	x, y := float32(2*margin/v.size.Width), float32(2*margin/v.size.Height)
	return [4]float32{max(on.Min[0]-x, -1), max(on.Min[1]-y, -1), min(on.Max[0]+x, 1), min(on.Max[1]+y, 1)}
}

var wholePicture = [4]float32{-1, -1, 1, 1}

// cull settles the height of the ground, and marks the pieces that are in view and those whose shadows are.
func (r *Renderer) cull(hasFloor bool) {
	// With no floor, the ground is only a backdrop, and must not cut through a scene that reaches below it.
	// It sinks in steps, so that it does not follow a toe that dips.
	for _, p := range r.order {
		if !hasFloor && p.box.Min.Y() < r.view.ground-0.25 {
			r.view.ground = float32(int(p.box.Min.Y()*2)-1) / 2
		}
	}
	for _, p := range r.order {
		p.seen = r.view.sees(p.box)
		p.casts = p.seen || r.view.sees(p.box.Union(r.view.footprint(p.box)))
	}
}
