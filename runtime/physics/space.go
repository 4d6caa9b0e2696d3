// Package physics moves rigid boxes, spheres and cylinders under gravity, against each other and against obstacles.
//
// Contacts are found sixty times a second, ahead of the blow, and are solved as stiff, damped springs in several
// substeps that start from the last impulses. Things that touch fall asleep together, and then cost nothing.
// It knows nothing of entities. A Space is plain data, and the same calls give the same results.
package physics

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/value"
)

// Gravity is the Earth's, in m/s².
const Gravity = 9.81

// TopSpeed is in m/s.
const TopSpeed = 200

// Surface is how something slides and bounces.
type Surface struct {
	Friction float64 // two that touch have the geometric mean of theirs
	Bounce   float64 // and the greater of these
}

// Body is a thing that moves by itself. Its mass is spread evenly.
type Body struct {
	Owner int // the caller's own number for it
	Form  geom.Form
	Half  mgl64.Vec3 // as in geom.Convex
	Mass  float64    // kilograms, above 0
	Surface

	Centre   mgl64.Vec3
	Rotation mgl64.Quat
	Velocity mgl64.Vec3 // m/s
	Spin     mgl64.Vec3 // radians a second, about the world's axes

	state  state
	still  float64 // seconds for which it has hardly moved
	island int     // of one that sleeps: the same for all that fell asleep with it
	fellow int     // the next of those, in a ring
	place  int     // of one that is awake, in the list of those
}

type state uint8

const (
	absent state = iota
	asleep
	awake
)

// Present reports whether the body is in the space.
func (b *Body) Present() bool { return b.state != absent }

// Awake reports whether the body may be moving.
func (b *Body) Awake() bool { return b.state == awake }

// Shape is the space that the body takes up.
func (b *Body) Shape() geom.Convex {
	return geom.Convex{Form: b.Form, Centre: b.Centre, Axes: geom.AxesOf(b.Rotation), Half: b.Half}
}

// Obstacle is something that bodies cannot move. It may be moving itself.
type Obstacle struct {
	Owner, Piece int         // the same two numbers from one step to the next
	Shape        geom.Convex // at the end of the step
	Velocity     mgl64.Vec3  // of its centre, in m/s
	Spin         mgl64.Vec3  // radians a second
	Surface
	Limb bool // it has only so much strength, and shoves aside what it would tread on
}

// Surroundings is all that is not a body.
type Surroundings interface {
	// Near appends the obstacles that may come into a box during the step, and that a body can touch.
	Near(body *Body, box geom.Box, into []Obstacle) []Obstacle
}

// Space holds bodies, each by a number from Add. The zero value is empty.
type Space struct {
	bodies   []Body
	awake    []int
	gaps     bool
	contacts []contact // of the last step, in the order of their keys
	islands  int       // how many have fallen asleep so far

	index geom.Index // of all the bodies; it may lack the newest
	scratch
}

// Add makes room for a body, and returns its number. It is absent until it is Set.
func (s *Space) Add() int {
	s.bodies = append(s.bodies, Body{Rotation: mgl64.QuatIdent()})
	return len(s.bodies) - 1
}

// Body returns a body, which must not be changed.
func (s *Space) Body(number int) *Body { return &s.bodies[number] }

// Awake lists the bodies that may be moving. The caller must not change it.
func (s *Space) Awake() []int {
	if s.gaps {
		s.awake, s.gaps = slices.DeleteFunc(s.awake, isGap), false
		s.number(0)
	}
	return s.awake
}

// gap stands in that list for a body that has been removed since it was last read.
const gap = -1

func isGap(i int) bool { return i == gap }

// number tells the waking bodies their places in the list, from one on.
func (s *Space) number(first int) {
	for k := first; k < len(s.awake); k++ {
		s.bodies[s.awake[k]].place = k
	}
}

// Set puts a body into the space, or changes one that is there. It and all that it touched wake up.
func (s *Space) Set(number int, to Body) {
	s.Remove(number)
	to.state, to.still, to.place = awake, 0, len(s.awake)
	s.bodies[number], s.awake = to, append(s.awake, number)
	if number < s.index.Len() {
		s.index.Move(number, s.bounds(number))
	}
}

// Remove takes a body out of the space. All that it touched wakes up.
func (s *Space) Remove(number int) {
	if b := &s.bodies[number]; b.state != absent {
		s.wake(number)
		b.state, b.Velocity, b.Spin = absent, mgl64.Vec3{}, mgl64.Vec3{}
		s.awake[b.place], s.gaps = gap, true
	}
}

// Within lists the bodies that are present and close to a box, in order. The list is valid until the space is next used.
func (s *Space) Within(box geom.Box) []int {
	s.reindex()
	return s.indexedWithin(box)
}

func (s *Space) reindex() {
	if s.index.Len() != len(s.bodies) {
		s.index.Reset(len(s.bodies), s.bounds)
	}
}

func (s *Space) indexedWithin(box geom.Box) []int {
	s.index.Mend()
	s.found = s.index.Within(box, s.found[:0])
	s.found = slices.DeleteFunc(s.found, func(i int) bool { return s.bodies[i].state == absent })
	slices.Sort(s.found)
	return s.found
}

// Disturb wakes whatever is close to a box, and keeps it awake for a while.
func (s *Space) Disturb(box geom.Box) { s.Nudge(box, math.Inf(1)) }

// Nudge disturbs only what weighs less than so many kilograms.
func (s *Space) Nudge(box geom.Box, kilograms float64) {
	for _, i := range s.indexedWithin(box) { // the rest have had no step, and so are wide awake
		if s.bodies[i].Mass < kilograms {
			s.wake(i)
			s.bodies[i].still = 0
		}
	}
}

func (s *Space) bounds(number int) geom.Box {
	shape := s.bodies[number].Shape()
	return shape.Bounds().Grown(margin)
}

// Clone returns a copy that shares nothing.
func (s *Space) Clone() Space {
	return Space{bodies: slices.Clone(s.bodies), awake: slices.Clone(s.awake), gaps: s.gaps, contacts: slices.Clone(s.contacts), islands: s.islands, index: s.index.Clone()}
}

// Digest adds the space's state.
func (s *Space) Digest(d *value.Digest) {
	for i := range s.bodies {
		b := &s.bodies[i]
		d.Int(b.Owner, int(b.state), b.island)
		d.Float(b.still, b.Rotation.W)
		for _, v := range [...]mgl64.Vec3{b.Centre, b.Rotation.V, b.Velocity, b.Spin} {
			d.Vector(v)
		}
	}
	d.Int(slices.DeleteFunc(slices.Clone(s.awake), isGap)...)
	for i := range s.contacts {
		for _, p := range s.contacts[i].points[:s.contacts[i].count] {
			d.Float(p.push, p.drag[0], p.drag[1])
		}
	}
}
