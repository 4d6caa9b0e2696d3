package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// margin is how much larger the view is than what it frames.
const margin = 1.12

// Frame moves the camera, without turning it, so that a box fills the view with a margin. An empty box changes nothing.
func (c *Camera) Frame(box model.Box, aspect float64) {
	if box.Empty() {
		return
	}
	right, up, forward := c.Axes()
	c.Target, c.Distance = scene.Widen(box.Centre()), 0.5
	for i := range 8 {
		corner := scene.Widen(box.Corner(i)).Sub(c.Target)
		aside := max(mgl64.Abs(corner.Dot(right))/aspect, mgl64.Abs(corner.Dot(up)))
		c.Distance = max(c.Distance, aside*margin/c.spread()-corner.Dot(forward), -margin*corner.Dot(forward)) // and clear of the near edge
	}
}

// Opening is a scene's first view: its start camera, its own view or, with none, all of its entities from 45° above.
func Opening(sc *scene.Scene, aspect float64) Camera {
	if own := sc.Camera; own != nil && sc.StartCamera == "" {
		return LookAt(own.Position, own.Target, own.Angle).Fitted(aspect)
	}
	var start scene.Frame
	sc.Rest(&start)
	if view, ok := Through(sc, &start, sc.StartCamera, aspect); ok {
		return view
	}
	var points []mgl64.Vec3
	for i := range sc.Entities {
		e, toWorld := &sc.Entities[i], start.Figures[i].Matrix()
		if e.Spawned { // or the view would jump
			break
		}
		box := OwnBounds(e)
		switch e.Kind {
		case scene.Group, scene.Viewpoint:
			continue
		case scene.Character:
			// Leave room for a few steps.
			box.Min, box.Max = box.Min.Sub(mgl32.Vec3{0.5, 0, 0.5}), box.Max.Add(mgl32.Vec3{0.5, 0, 0.5})
		case scene.Marker, scene.Route:
			// And for whoever walks there.
			box.Min, box.Max = box.Min.Sub(mgl32.Vec3{0.3, 0, 0.3}), box.Max.Add(mgl32.Vec3{0.3, 1.2, 0.3})
		}
		for corner := range 8 {
			points = append(points, scene.Widen(model.Point(&toWorld, box.Corner(corner))))
		}
	}
	if len(points) == 0 {
		points = []mgl64.Vec3{{-4, 0, -4}, {4, 0, -4}, {-4, 0, 4}, {4, 0, 4}}
	}
	c := Camera{Yaw: 25, Pitch: 45, Angle: DefaultAngle}
	c.enclose(points, aspect)
	return c
}

// enclose brings each side of the view in until it nearly touches a point. Unlike Frame it does not keep the
// middle of the scene in the middle of the view, which from above would waste the top of the picture.
func (c *Camera) enclose(points []mgl64.Vec3, aspect float64) {
	right, up, forward := c.Axes()
	var aside mgl64.Vec3
	eyeDepth, least, most := math.Inf(1), math.Inf(1), math.Inf(-1)
	for i, axis := range []mgl64.Vec3{right, up} {
		slope := c.spread() * [2]float64{aspect, 1}[i] / margin
		high, low := math.Inf(-1), math.Inf(-1)
		for _, point := range points {
			depth := point.Dot(forward)
			high, low = max(high, point.Dot(axis)-slope*depth), max(low, -point.Dot(axis)-slope*depth)
			least, most = min(least, depth), max(most, depth)
		}
		aside, eyeDepth = aside.Add(axis.Mul((high-low)/2)), min(eyeDepth, -(high+low)/(2*slope))
	}
	c.Target, c.Distance = aside.Add(forward.Mul((least+most)/2)), max((least+most)/2-eyeDepth, nearest)
}

// OwnBounds is the box, in an entity's own space, that must be in view to show it. It is never empty: a route has
// its points, and whatever has no size of its own has that of a marker's pin.
func OwnBounds(e *scene.Entity) model.Box {
	if e.Kind == scene.Route && len(e.Points) > 0 {
		box := model.EmptyBox()
		for _, point := range e.Points {
			box = box.Add(scene.Narrow(point))
		}
		return box
	}
	if e.Kind == scene.Light || e.Kind == scene.Viewpoint {
		return model.Box{Min: mgl32.Vec3{-0.3, -0.3, -0.3}, Max: mgl32.Vec3{0.3, 0.3, 0.3}}
	}
	if e.Kind == scene.Marker || e.Kind == scene.Group || e.Bounds.Size() == (mgl32.Vec3{}) {
		return model.Box{Min: mgl32.Vec3{-0.25, 0, -0.25}, Max: mgl32.Vec3{0.25, 0.8, 0.25}}
	}
	return e.Bounds
}
