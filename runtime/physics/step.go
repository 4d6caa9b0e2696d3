package physics

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

const (
	longestStep = 1.0 / 60 // seconds between two searches for contacts
	margin      = 0.02     // metres within which things that are still have a contact
	mostSwing   = 0.15     // metres added to that for a thing that tumbles
)

// scratch holds nothing from one step to the next.
type scratch struct {
	work      []working // for each body
	fresh     []contact
	batches   []batch
	rows      []row // of one batch
	obstacles []Obstacle
	found     []int
	moved     []int
	collider  collider
}

// working is a body during a step.
type working struct {
	motion
	shape    geom.Convex
	swept    geom.Box
	searched bool // its contacts have been found

	leader, island, batch int
	restless              bool
}

// Step plays so many seconds, with gravity in m/s² downwards. It returns the bodies that may have moved, which are
// valid until the next Step.
func (s *Space) Step(seconds, gravity float64, around Surroundings) []int {
	if len(s.Awake()) == 0 {
		return nil
	}
	if len(s.work) != len(s.bodies) {
		s.work = slices.Grow(s.work[:0], len(s.bodies))[:len(s.bodies)]
	}
	s.reindex()
	steps := int(math.Ceil(seconds/longestStep - 1e-9))
	each := seconds / float64(steps)
	for step := range steps {
		s.findContacts(each, float64(steps-step)*each, gravity, around)
		for _, b := range s.deal() {
			s.solve(b, each, gravity)
			for _, i := range b.bodies {
				s.advance(i, around)
			}
		}
	}
	s.moved = append(s.moved[:0], s.awake...)
	for _, i := range s.awake {
		s.index.Move(i, s.bounds(i))
	}
	s.settle(seconds)
	return s.moved
}

// prepare works out where a body is, and where it may get to.
func (s *Space) prepare(i int, seconds, gravity float64) {
	b, w := &s.bodies[i], &s.work[i]
	w.shape, w.searched = b.Shape(), false
	w.motion = motionOf(b, &w.shape.Axes)
	here, travel := w.shape.Bounds(), b.Velocity.Sub(mgl64.Vec3{0, gravity * seconds, 0}).Mul(seconds)
	w.swept = here.Union(geom.Box{Min: here.Min.Add(travel), Max: here.Max.Add(travel)}).Grown(margin + swing(&w.shape, b.Spin, seconds))
	s.index.Move(i, w.swept)
}

// swing is how far a shape's outline can move by turning.
func swing(shape *geom.Convex, spin mgl64.Vec3, seconds float64) float64 {
	switch shape.Form {
	case geom.Sphere:
		return 0
	case geom.Cylinder:
		spin = spin.Cross(shape.Axes[1])
	}
	return min(spin.Len()*seconds*shape.Half.Len(), mostSwing)
}

// rotationBy is the turn about a vector by its length in radians.
func rotationBy(v mgl64.Vec3) mgl64.Quat {
	if angle := v.Len(); angle > 1e-12 {
		return mgl64.QuatRotate(angle, v.Mul(1/angle))
	}
	return mgl64.QuatIdent()
}

// advance moves a body by what the solver has found. One that was struck in this very step had no contacts ahead of it,
// so its middle is stopped short of any fixed obstacle that it would go through.
func (s *Space) advance(i int, around Surroundings) {
	b, w := &s.bodies[i], &s.work[i]
	travel, thickness := w.travel.exact(), min(b.Half[0], b.Half[1], b.Half[2])
	b.Velocity, b.Spin, b.Rotation = w.velocity.exact(), w.spin.exact(), rotationBy(w.turn.exact()).Mul(b.Rotation).Normalize()
	if distance := travel.Len(); distance > thickness {
		share := 1.0
		s.obstacles = around.Near(b, geom.Box{Min: b.Centre, Max: b.Centre}.Union(geom.Box{Min: b.Centre.Add(travel), Max: b.Centre.Add(travel)}), s.obstacles[:0])
		for k := range s.obstacles {
			o := &s.obstacles[k]
			if along, meets := o.Shape.Meets(b.Centre, travel); meets && along > 0 && !o.Limb && o.Velocity == (mgl64.Vec3{}) {
				share = min(share, max(along-thickness/distance, 0))
			}
		}
		travel = travel.Mul(share)
	}
	b.Centre = b.Centre.Add(travel)
}
