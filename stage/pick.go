package stage

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/camera"
)

// Hit is where a ray meets an entity.
type Hit struct {
	Entity   int
	Point    mgl64.Vec3
	Normal   mgl64.Vec3 // of the triangle met, on the ray's side; zero if none was
	Distance float64    // along the ray
}

// Pick returns the nearest entity that a ray meets, as it is posed in the frame. With helpers, it also finds
// markers, routes, the floors of zones, and entities whose model is missing.
func Pick(sc *scene.Scene, frame *scene.Frame, ray camera.Ray, helpers bool) (Hit, bool) {
	best := Hit{Entity: -1, Distance: math.Inf(1)}
	for i := range min(len(sc.Entities), len(frame.Figures)) {
		e, figure := &sc.Entities[i], &frame.Figures[i]
		turn := figure.Rotation.Conjugate()
		own := camera.Ray{Origin: turn.Rotate(ray.Origin.Sub(figure.Position)), Direction: turn.Rotate(ray.Direction)}
		var distance float64
		var normal mgl64.Vec3
		var hit bool
		switch {
		case figure.Unseen:
		case visible(e):
			distance, normal, hit = pickModel(e, figure, ray, own)
		case helpers:
			distance, hit = pickHelper(e, own)
		}
		if hit && distance < best.Distance {
			best = Hit{Entity: i, Point: ray.At(distance), Normal: normal, Distance: distance}
		}
	}
	return best, best.Entity >= 0
}

// pickModel takes the ray both in the world and in the entity's own space.
func pickModel(e *scene.Entity, figure *scene.Figure, ray, own camera.Ray) (nearest float64, normal mgl64.Vec3, hit bool) {
	box := camera.OwnBounds(e)
	// Limbs swing outside the bounds at rest.
	if _, near := own.Box(grown(box, box.Size().Len()/2)); !near {
		return 0, normal, false
	}
	for _, t := range drawn(e, figure) {
		if distance, met := ray.Triangle(scene.Widen(t[0]), scene.Widen(t[1]), scene.Widen(t[2])); met && (!hit || distance < nearest) {
			nearest, hit = distance, true
			if normal = scene.Widen(t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))).Normalize(); normal.Dot(ray.Direction) > 0 {
				normal = normal.Mul(-1)
			}
		}
	}
	if !hit && e.Kind == scene.Character {
		// A click between the legs of someone walking was meant for them.
		half := float32(e.Radius) * 0.7
		nearest, hit = own.Box(model.Box{Min: mgl32.Vec3{-half, 0, -half}, Max: mgl32.Vec3{half, box.Max.Y() * 0.9, half}})
	}
	return nearest, normal, hit
}

// drawn returns an entity's triangles in the world, as the picture has them: an open door's leaf is not in its doorway.
func drawn(e *scene.Entity, figure *scene.Figure) (triangles [][3]mgl32.Vec3) {
	m, placed := e.Look.Model, figure.Placed(e.Look)
	pose, done := anim.NewPose(&m.Skeleton), make([]bool, len(m.Parts)) // the parts that are hidden, or have been added
	new(scene.Poser).Pose(e.Look, figure, pose)
	if copy(done, e.Look.Hidden); figure.Dress != nil {
		copy(done, figure.Dress.Hidden)
	}
	for i := range e.Moving { // each comes before those that it hangs from
		joints, others, moved := e.Moving[i].Joints, make([]bool, len(m.Parts)), mgl32.Ident4()
		for k := range m.Parts {
			others[k] = done[k] || !slices.Contains(joints, m.Parts[k].Joint)
			done[k] = done[k] || !others[k]
		}
		for k := i; k < len(e.Moving); k++ {
			if slices.Contains(e.Moving[k].Joints, joints[0]) {
				moved = motion(e.Look, &e.Moving[k], figure.Moved[k]).Mul4(moved)
			}
		}
		triangles = append(triangles, m.PosedTriangles(pose, others, placed.Mul4(moved))...)
	}
	return append(m.PosedTriangles(pose, done, placed), triangles...)
}

func pickHelper(e *scene.Entity, own camera.Ray) (distance float64, hit bool) {
	box := camera.OwnBounds(e)
	switch e.Kind {
	case scene.Group:
		return 0, false
	case scene.Viewpoint:
		if own.Origin.Len() < atTheEye {
			return 0, false
		}
	case scene.Route:
		return pickRoute(e, own)
	case scene.Zone:
		// Only its floor, so that what stands inside can still be picked.
		box.Max[1] = box.Min[1] + lift/2
	}
	return own.Box(box)
}

func pickRoute(e *scene.Entity, own camera.Ray) (nearest float64, hit bool) {
	const reach = 0.008 // radians: about six pixels
	points := routePoints(e, &scene.Figure{Rotation: mgl64.QuatIdent()})
	for i, from := range points {
		leg := points[min(i+1, len(points)-1)].Sub(from)
		along, _ := own.Along(from, leg)
		point := from.Add(leg.Mul(mgl64.Clamp(along, 0, 1)))
		distance := point.Sub(own.Origin).Dot(own.Direction)
		if distance > 0 && own.At(distance).Sub(point).Len() < max(0.12, distance*reach) && (!hit || distance < nearest) {
			nearest, hit = distance, true
		}
	}
	return nearest, hit
}

func grown(box model.Box, by float32) model.Box {
	return model.Box{Min: box.Min.Sub(mgl32.Vec3{by, by, by}), Max: box.Max.Add(mgl32.Vec3{by, by, by})}
}
