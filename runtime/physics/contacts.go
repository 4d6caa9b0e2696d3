package physics

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// findContacts replaces the contacts with those of a step that begins so many seconds before the obstacles' own time.
// A sleeping body that is touched wakes, and is searched in its turn.
func (s *Space) findContacts(seconds, early, gravity float64, around Surroundings) {
	s.fresh = s.fresh[:0]
	for _, i := range s.awake {
		s.prepare(i, seconds, gravity)
	}
	for next := 0; next < len(s.awake); next++ {
		i := s.awake[next]
		s.work[i].searched = true
		for _, j := range s.Within(s.work[i].swept) {
			if s.bodies[j].state == asleep {
				s.work[j].shape = s.bodies[j].Shape()
			} else if s.work[j].searched {
				continue
			}
			if first := len(s.awake); s.touchBodies(min(i, j), max(i, j), seconds) {
				s.wake(j)
				for _, woken := range s.awake[first:] {
					s.prepare(woken, seconds, gravity)
				}
			}
		}
		s.obstacles = around.Near(&s.bodies[i], s.work[i].swept, s.obstacles[:0])
		for k := range s.obstacles {
			s.touchObstacle(i, &s.obstacles[k], seconds, early)
		}
	}
	slices.SortFunc(s.fresh, func(a, b contact) int { return a.compare(b.key) })
	old := s.contacts
	for i := range s.fresh {
		c := &s.fresh[i]
		for len(old) > 0 && old[0].compare(c.key) < 0 {
			old = old[1:]
		}
		if len(old) > 0 && old[0].key == c.key {
			c.inherit(&old[0], s.bodies[c.body].Half.Len()/4)
		}
	}
	s.contacts, s.fresh = s.fresh, s.contacts
}

func (s *Space) touchBodies(i, j int, seconds float64) bool {
	a, b, shapeA, shapeB := &s.bodies[i], &s.bodies[j], &s.work[i].shape, &s.work[j].shape
	slack := margin + swing(shapeA, a.Spin, seconds) + swing(shapeB, b.Spin, seconds)
	m := s.collider.collide(shapeA, shapeB, a.Velocity.Sub(b.Velocity).Mul(seconds), slack, false)
	if m.count > 0 {
		s.add(key{betweenBodies, i, j, 0}, m, a.Surface, b.Surface, max(rollingRadius(shapeA), rollingRadius(shapeB)))
	}
	return m.count > 0
}

func (s *Space) touchObstacle(i int, o *Obstacle, seconds, early float64) {
	b, shape := &s.bodies[i], &s.work[i].shape
	o.Shape.Centre = o.Shape.Centre.Sub(o.Velocity.Mul(early))
	if o.Spin != (mgl64.Vec3{}) {
		back := rotationBy(o.Spin.Mul(-early))
		for k, axis := range o.Shape.Axes {
			o.Shape.Axes[k] = back.Rotate(axis)
		}
	}
	slack := margin + swing(shape, b.Spin, seconds) + swing(&o.Shape, o.Spin, seconds)
	m := s.collider.collide(shape, &o.Shape, b.Velocity.Sub(o.Velocity).Mul(seconds), slack, true)
	if m.count == 0 {
		return
	}
	k := key{withObstacle, i, o.Owner, o.Piece}
	if o.Limb {
		k.kind = withLimb
		// A foot that comes down on a thing would squeeze it into the ground.
		if level := (mgl64.Vec3{m.normal[0], 0, m.normal[2]}); m.normal[1] > 0 && b.Velocity[1] <= 0.5 {
			if level.Len() < 0.05 {
				return
			}
			m.normal = level.Normalize()
		}
	}
	c := s.add(k, m, b.Surface, o.Surface, rollingRadius(shape))
	c.obstacleVelocity, c.obstacleSpin = vecOf(o.Velocity), vecOf(o.Spin)
}

func (s *Space) add(k key, m *manifold, a, b Surface, radius float64) *contact {
	s.fresh = append(s.fresh, contact{key: k, normal: m.normal, count: m.count, radius: radius,
		Surface: Surface{Friction: math.Sqrt(a.Friction * b.Friction), Bounce: max(a.Bounce, b.Bounce)}})
	c := &s.fresh[len(s.fresh)-1]
	for i, p := range m.points[:m.count] {
		c.points[i].touch = p
	}
	return c
}

func rollingRadius(shape *geom.Convex) float64 {
	if shape.Form == geom.Cuboid {
		return 0
	}
	return shape.Half[0]
}

// key names a contact from one step to the next. Contacts are solved in its order, so that the ground has the last word.
type key struct {
	kind         kind
	body         int
	other, piece int // a body's number, or an obstacle's
}

type kind uint8

const (
	withLimb kind = iota
	betweenBodies
	withObstacle
)

func (k key) compare(to key) int {
	return cmp.Or(cmp.Compare(k.kind, to.kind), cmp.Compare(k.body, to.body), cmp.Compare(k.other, to.other), cmp.Compare(k.piece, to.piece))
}

// contact is where a body touches something, or is about to.
type contact struct {
	key
	Surface
	normal mgl64.Vec3 // from the body to the other
	radius float64    // of whichever of them rolls; 0 if neither does
	points [mostPoints]point
	count  int
	roll   vec // the angular impulse that resists rolling

	obstacleVelocity, obstacleSpin vec
}

// point is one place of a contact, with the impulses of a substep there.
type point struct {
	touch
	push float64
	drag [2]float64
}

// inherit starts each point from the impulses of the last step's nearest, if that is within reach.
func (c *contact) inherit(old *contact, reach float64) {
	if c.normal.Dot(old.normal) < 0.9 {
		return
	}
	c.roll = old.roll
	for _, was := range old.points[:old.count] {
		nearest, least := -1, reach*reach
		for i := range c.count {
			if apart := c.points[i].onA.Sub(was.onA).LenSqr(); apart < least {
				nearest, least = i, apart
			}
		}
		if nearest >= 0 {
			p := &c.points[nearest]
			p.push, p.drag[0], p.drag[1] = p.push+was.push, p.drag[0]+was.drag[0], p.drag[1]+was.drag[1]
		}
	}
}
