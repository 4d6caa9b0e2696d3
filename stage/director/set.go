package director

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/camera"
)

// bulky is the metres that a prop must measure every way for its drawn shape to stop a camera. One that dodged every
// flower and broom would never be still.
const bulky = 1.2

// set is what stands in a camera's way: all that is solid, and the drawn shapes of bulky props, which may reach well
// beyond their colliders as a tree's crown or a roof does.
type set struct {
	run    *sim.Sim
	props  []prop
	shapes map[*scene.Look]*shape
}

// prop is a bulky one, where it stood in the last frame.
type prop struct {
	entity   *scene.Entity
	position mgl64.Vec3
	toOwn    mgl64.Quat
}

// shape is a prop's triangles, in its own space.
type shape struct {
	triangles []geom.Triangle
	index     geom.Index
}

// survey finds the bulky props of a frame. Those with moving parts are left to their colliders, which move with them.
func (s *set) survey(run *sim.Sim, frame *scene.Frame) {
	entities := run.Scene().Entities
	s.run, s.props = run, s.props[:0]
	for i := range min(len(entities), len(frame.Figures)) {
		e, figure := &entities[i], &frame.Figures[i]
		size := e.Bounds.Size()
		if e.Kind != scene.Character && e.Look != nil && e.Look.Model != nil && len(e.Moving) == 0 && !figure.Unseen && min(size[0], size[1], size[2]) >= bulky {
			s.props = append(s.props, prop{e, figure.Position, figure.Rotation.Conjugate()})
		}
	}
}

// shapeOf is made when a ray first comes near.
func (s *set) shapeOf(look *scene.Look) *shape {
	if known := s.shapes[look]; known != nil {
		return known
	} else if s.shapes == nil {
		s.shapes = map[*scene.Look]*shape{}
	}
	made, upright := &shape{}, scene.Figure{Rotation: mgl64.QuatIdent()}
	for _, t := range look.Model.PosedTriangles(anim.NewPose(&look.Model.Skeleton), look.Hidden, upright.Placed(look)) {
		made.triangles = append(made.triangles, geom.Triangle{scene.Widen(t[0]), scene.Widen(t[1]), scene.Widen(t[2])})
	}
	made.index.Reset(len(made.triangles), func(i int) geom.Box { return made.triangles[i].Bounds().Grown(1e-3) })
	s.shapes[look] = made
	return made
}

// ray returns the share of a straight line that lies before the first thing in its way. A drawn shape counts only from
// outside, so that an eye that begins in one can leave it.
func (s *set) ray(from, to mgl64.Vec3) (along float64, hit bool) {
	if _, along, hit = s.run.Ray(from, to); !hit {
		along = 1
	}
	for _, p := range s.props {
		own := camera.Ray{Origin: p.toOwn.Rotate(from.Sub(p.position)), Direction: p.toOwn.Rotate(to.Sub(from))}
		if enters, near := own.Box(p.entity.Bounds); !near || enters >= along {
			continue
		}
		drawn := s.shapeOf(p.entity.Look)
		drawn.index.First(own.Origin, own.Direction, func(i int) bool {
			t := drawn.triangles[i]
			if at, meets := t.Meets(own.Origin, own.Direction); meets && at > 0 && at < along && t.Normal().Dot(own.Direction) < 0 {
				along, hit = at, true
			}
			return false
		})
	}
	return along, hit
}
