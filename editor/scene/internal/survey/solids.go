package survey

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/geom"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/runtime/world"
	"troupe/stage"
	"troupe/stage/camera"
)

// mostWires is how many triangles of a mesh collider are drawn. One with more is shown by an even sample of them.
const mostWires = 10000

// solid is all that the walkable surface takes from one entity, or from one of its parts.
type solid struct {
	pose     geom.Pose
	collider scene.Collider
	bounds   model.Box
	mesh     *[3]mgl32.Vec3 // the first triangle, which entities of one shape share
}

func solids(l *world.Layout) (all []solid) {
	for i := range l.Scene.Entities {
		if e := &l.Scene.Entities[i]; l.Solid(i) {
			for _, part := range e.Solids {
				all = append(all, solid{pose: l.Cast.Start[i].Pose, bounds: part})
			}
			all = append(all, solid{pose: l.Cast.Start[i].Pose, collider: e.Collider, bounds: e.Bounds})
			if len(e.Triangles) > 0 {
				all[len(all)-1].mesh = &e.Triangles[0]
			}
		}
	}
	return all
}

func wires(l *world.Layout) (lines [][2]vec) {
	for i := range l.Scene.Entities {
		e := &l.Scene.Entities[i]
		add := func(a, b mgl32.Vec3) {
			pose := l.Cast.Start[i].Pose
			lines = append(lines, [2]vec{pose.ToWorld(scene.Widen(a)), pose.ToWorld(scene.Widen(b))})
		}
		addBox := func(box model.Box) {
			for corner := range 8 {
				for _, axis := range []int{1, 2, 4} {
					if corner&axis == 0 {
						add(box.Corner(corner), box.Corner(corner|axis))
					}
				}
			}
		}
		switch {
		case !l.Solid(i):
		case e.Collider == scene.BoxCollider:
			addBox(e.Bounds)
		case e.Collider == scene.PartsCollider:
			for _, box := range e.Solids {
				addBox(box)
			}
		default:
			for k := 0; k < len(e.Triangles); k += 1 + len(e.Triangles)/mostWires {
				t := e.Triangles[k]
				add(t[0], t[1])
				add(t[1], t[2])
				add(t[2], t[0])
			}
		}
	}
	return lines
}

// Ground is the floor, and those props of a scene on which something may be put.
type Ground struct {
	scene scene.Scene
	frame scene.Frame
}

// NewGround takes a moment of a scene, without its characters and without the props that are to be left out.
func NewGround(sc *scene.Scene, frame *scene.Frame, leftOut func(entity int) bool) *Ground {
	g := &Ground{scene: scene.Scene{Entities: slices.Clone(sc.Entities)}, frame: *frame}
	for i := range g.scene.Entities {
		if e := &g.scene.Entities[i]; e.Kind != scene.Prop || leftOut(i) {
			e.Look = nil
		}
	}
	return g
}

// Below returns where something let go at a point would land. With no prop under it, that is the floor's level.
func (g *Ground) Below(p vec) vec {
	hit, _ := stage.Pick(&g.scene, &g.frame, camera.Ray{Origin: p, Direction: vec{0, -1, 0}}, false)
	return vec{p[0], hit.Point[1], p[2]}
}

// Along returns the ground that a ray points at. A ray that meets the side of something points at its foot.
func (g *Ground) Along(ray camera.Ray) (vec, bool) {
	if hit, ok := stage.Pick(&g.scene, &g.frame, ray, false); ok {
		return g.Below(ray.At(hit.Distance - 0.01)), true
	}
	return ray.Plane(vec{}, vec{0, 1, 0})
}
