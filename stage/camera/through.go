package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
)

// Ahead is the direction, in an entity's own space, that is some degrees below the way that it faces.
func Ahead(tilt float64) mgl64.Vec3 {
	sin, cos := math.Sincos(mgl64.DegToRad(tilt))
	return mgl64.Vec3{0, -sin, cos}
}

// Through is the view of the camera entity with a name at a moment, in a picture of some shape, and false if there
// is no such camera. One that follows an entity looks at it, and keeps the offset from it that it had before play.
func Through(sc *scene.Scene, frame *scene.Frame, name string, aspect float64) (Camera, bool) {
	i := sc.Find(name)
	if i < 0 || sc.Entities[i].Lens == nil || len(frame.Figures) < len(sc.Entities) {
		return Camera{}, false
	}
	lens, own := sc.Entities[i].Lens, &frame.Figures[i]
	if lens.Follow >= 0 && lens.Follow != i {
		eye, _ := sc.Start(i)
		began, _ := sc.Start(lens.Follow)
		now, chest := frame.Figures[lens.Follow].Position, 0.6*float64(sc.Entities[lens.Follow].Bounds.Size().Y())
		return LookAt(eye.Add(now).Sub(began), now.Add(mgl64.Vec3{0, chest, 0}), lens.Angle).Fitted(aspect), true
	}
	// Its target, about which the user may orbit, is where it sees the ground.
	ahead, reach := own.Rotation.Rotate(Ahead(mgl64.Clamp(lens.Tilt, -steepest, steepest))), 8.0
	if ahead.Y() < -0.1 {
		reach = max(own.Position.Y()/-ahead.Y(), 1)
	}
	return LookAt(own.Position, own.Position.Add(ahead.Mul(reach)), lens.Angle).Fitted(aspect), true
}
