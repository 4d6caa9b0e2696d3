package camera

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// Exact widens a model's point to the precision of the world's.
func Exact(v mgl32.Vec3) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

// Rough narrows a point of the world to the precision of a model's.
func Rough(v mgl64.Vec3) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }

// Frame moves the camera, without turning it, so that a box fills the view with a margin. An empty box changes nothing.
func (c *Camera) Frame(box model.Box, aspect float64) {
	if box.Empty() {
		return
	}
	const margin = 1.15
	right, up, forward := c.Axes()
	c.Target, c.Distance = Exact(box.Centre()), 0.5
	for i := range 8 {
		corner := Exact(box.Corner(i)).Sub(c.Target)
		aside := max(mgl64.Abs(corner.Dot(right))/aspect, mgl64.Abs(corner.Dot(up)))
		c.Distance = max(c.Distance, aside*margin/c.spread()-corner.Dot(forward))
	}
}

// Opening is a scene's first view: its own camera or, with none, all of its entities from 45° above.
func Opening(sc *scene.Scene, aspect float64) Camera {
	if own := sc.Camera; own != nil {
		return LookAt(own.Position, own.Target, own.Angle)
	}
	var start scene.Frame
	sc.Rest(&start)
	box := model.EmptyBox()
	for i := range sc.Entities {
		if e := &sc.Entities[i]; e.Kind != scene.Group {
			box = box.Union(OwnBounds(e).Transformed(start.Figures[i].Matrix()))
		}
	}
	if box.Empty() {
		box = model.Box{Min: mgl32.Vec3{-4, 0, -4}, Max: mgl32.Vec3{4, 0, 4}}
	}
	// Leave room for a few steps, and for whoever walks to the furthest marker.
	const room = 0.5
	box.Min, box.Max = box.Min.Sub(mgl32.Vec3{room, 0, room}), box.Max.Add(mgl32.Vec3{room, 0, room})
	c := Camera{Yaw: 25, Pitch: 45, Angle: DefaultAngle}
	c.Frame(box, aspect)
	return c
}

// OwnBounds is the box, in an entity's own space, that must be in view to show it. It is never empty: a route has
// its points, and whatever has no size of its own has that of a marker's pin.
func OwnBounds(e *scene.Entity) model.Box {
	if e.Kind == scene.Route && len(e.Points) > 0 {
		box := model.EmptyBox()
		for _, point := range e.Points {
			box = box.Add(Rough(point))
		}
		return box
	}
	if e.Kind == scene.Marker || e.Kind == scene.Group || e.Bounds.Size() == (mgl32.Vec3{}) {
		return model.Box{Min: mgl32.Vec3{-0.25, 0, -0.25}, Max: mgl32.Vec3{0.25, 0.8, 0.25}}
	}
	return e.Bounds
}
