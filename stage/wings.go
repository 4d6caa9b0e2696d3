package stage

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
	"troupe/stage/camera"
	"troupe/stage/render"
)

// wings is all that lies beyond the sides of a picture. The renderer culls exactly, but only what has been posed;
// this spares a crowd the posing. The zero value hides nothing.
type wings struct {
	eye     mgl64.Vec3
	outward [4]mgl64.Vec3 // the normals of the view's sides
	slide   mgl64.Vec3    // from a point to its shadow a metre lower
}

func newWings(view camera.Camera, size image.Point, sky scene.Sky) wings {
	if size.X <= 0 || size.Y <= 0 {
		return wings{}
	}
	right, up, forward := view.Axes()
	tall := math.Tan(mgl64.DegToRad(view.Angle) / 2)
	wide, toSun := tall*float64(size.X)/float64(size.Y), scene.Widen(render.SkyOrDay(sky).ToSun)
	side := func(axis mgl64.Vec3, spread float64) mgl64.Vec3 { return axis.Sub(forward.Mul(spread)).Normalize() }
	return wings{view.Eye(), [4]mgl64.Vec3{side(right, wide), side(right.Mul(-1), wide), side(up, tall), side(up.Mul(-1), tall)}, toSun.Mul(-1 / toSun.Y())}
}

// hide reports whether a character and its shadow are surely out of the picture. One that plays a clip is kept,
// since a capture may carry the model anywhere.
func (w *wings) hide(e *scene.Entity, figure *scene.Figure) bool {
	if e.Kind != scene.Character || e.Bounds.Empty() {
		return false
	}
	for i := range figure.Over {
		if figure.Over[i].Weight > 0 {
			return false
		}
	}
	reach := 1.5 * float64(e.Bounds.Size().Len())
	from, shadow := figure.Position.Sub(w.eye), w.slide.Mul(math.Abs(figure.Position.Y())+reach)
	for _, outward := range w.outward {
		if outward.Dot(from)+min(outward.Dot(shadow), 0) > reach {
			return true
		}
	}
	return false
}
