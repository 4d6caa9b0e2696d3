package stage

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/camera"
)

// Sizes in metres.
const (
	furthestLanding = 300
	handySize       = 0.7 // the longest side of what is meant to go on a counter when it is put against one
	handyHeight     = 1.5 // of the tallest thing that it then goes on
	overhang        = 0.5 // by which a top may jut out beyond a leg or a side
	clearance       = 0.03
)

var compass = []mgl64.Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}

// outwards is the level way out of the side that a ray has met. Near a side of the prop's box, it is that one's, since
// panels and handles face all ways.
func outwards(hit Hit, ray camera.Ray, figure *scene.Figure, box model.Box) mgl64.Vec3 {
	own, nearest := figure.Rotation.Conjugate().Rotate(hit.Point.Sub(figure.Position)), overhang
	out := mgl64.Vec3{hit.Normal[0], 0, hit.Normal[2]}
	if out.Len() < 0.1 {
		out = mgl64.Vec3{-ray.Direction[0], 0, -ray.Direction[2] + 1e-9}
	}
	for _, way := range compass {
		depth := max(way.Dot(scene.Widen(box.Min)), way.Dot(scene.Widen(box.Max))) - way.Dot(own)
		if way = figure.Rotation.Rotate(way); depth < nearest && way.Dot(ray.Direction) < 0 && math.Abs(way[1]) < 0.5 {
			out, nearest = mgl64.Vec3{way[0], 0, way[2]}, depth
		}
	}
	return out.Normalize()
}

// Landing returns where something of a size stands before play, if it is put down along a ray: on the ground, or on the
// top that the ray meets. Against a side, a small thing goes up onto that prop, and any other stands clear in front of it.
// It returns false for a ray into the sky.
func Landing(sc *scene.Scene, ray camera.Ray, size mgl64.Vec3) (mgl64.Vec3, bool) {
	var frame scene.Frame
	sc.Rest(&frame)
	for i := range sc.Entities {
		frame.Figures[i].Unseen = frame.Figures[i].Unseen || sc.Entities[i].Kind == scene.Character // nothing stands on a head
	}
	below := func(p mgl64.Vec3) Hit {
		hit, _ := Pick(sc, &frame, camera.Ray{Origin: p, Direction: up.Mul(-1)}, false)
		hit.Point = mgl64.Vec3{p[0], hit.Point[1], p[2]}
		return hit
	}
	ground, meets := ray.Plane(mgl64.Vec3{}, up)
	hit, ok := Pick(sc, &frame, ray, false)
	if !ok || meets && hit.Point[1] < 0 {
		return mgl64.Vec3{ground[0], 0, ground[2]}, meets && ground.Sub(ray.Origin).Len() < furthestLanding
	}
	// A rim, a rail or a moulding faces up too, but has no room to stand on.
	uneven := func(step mgl64.Vec3) bool {
		return math.Abs(below(hit.Point.Add(step.Add(up).Mul(clearance))).Point[1]-hit.Point[1]) > clearance
	}
	if hit.Normal[1] > 0.7 && !slices.ContainsFunc(compass, uneven) {
		return hit.Point, true
	}
	figure, box := &frame.Figures[hit.Entity], camera.OwnBounds(&sc.Entities[hit.Entity])
	out := outwards(hit, ray, figure, box)
	half := (math.Abs(out[0])*size[0]+math.Abs(out[2])*size[2])/2 + clearance
	if max(size[0], size[1], size[2]) <= handySize && box.Size()[1] <= handyHeight {
		over := hit.Point.Sub(out.Mul(half))
		over[1] = figure.Position[1] + float64(box.Max[1]) + clearance
		if top := below(over); top.Entity == hit.Entity && top.Point[1] >= hit.Point[1] {
			return top.Point, true
		}
	}
	turn := figure.Rotation.Conjugate()
	back := camera.Ray{Origin: turn.Rotate(hit.Point.Add(out.Mul(overhang)).Sub(figure.Position)), Direction: turn.Rotate(out.Mul(-1))}
	if free, met := back.Box(box); met && free > 0 && free < overhang {
		half += overhang - free
	}
	return below(hit.Point.Add(out.Mul(half))).Point, true
}
