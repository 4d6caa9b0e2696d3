package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

const mostPoints = 8

// touch is one place where two shapes meet.
type touch struct {
	onA, onB mgl64.Vec3 // from each one's centre
	gap      float64    // metres; below 0 where they overlap
}

// manifold is all such places.
type manifold struct {
	normal mgl64.Vec3 // from the first shape to the second
	points [mostPoints]touch
	count  int
}

// collider is the scratch space for finding manifolds.
type collider struct {
	manifold
	sides   [2]side
	clipped []mgl64.Vec3
}

// side is the part of a shape that faces another: a polygon, a segment or a point.
type side struct {
	corners []mgl64.Vec3
	normal  mgl64.Vec3 // a polygon's, outwards
}

// collide finds where two shapes come within slack of each other, as the first travels by a vector. The manifold is
// valid until the next call. Fixed says that the second is an obstacle.
func (c *collider) collide(a, b *geom.Convex, travel mgl64.Vec3, slack float64, fixed bool) *manifold {
	c.count = 0
	moved, gone, distance := *a, 0.0, travel.Len()
	p := part(a, b, slack+distance)
	// Something fast is followed to where it will strike, or it would be stopped by what it only passes.
	for tries := 0; p.gap > slack; tries++ {
		closing := travel.Dot(p.normal)
		if closing <= 0 || gone+(p.gap-slack)/closing > 1 {
			return &c.manifold
		} else if tries == 8 {
			slack = p.gap + margin
			break
		}
		gone += (p.gap - slack/4) / closing
		moved.Centre = a.Centre.Add(travel.Mul(gone))
		p = part(&moved, b, slack+distance)
	}
	along, skimming := parting{}, false
	if fixed {
		along, skimming = skims(&moved, b)
	}
	switch c.normal = p.normal; {
	case a.Form == geom.Sphere:
		if skimming {
			c.normal = along.normal
		}
		c.add(&moved, b, moved.Centre.Add(c.normal.Mul(a.Half[0])), p.gap)
	case b.Form == geom.Sphere:
		c.add(&moved, b, b.Centre.Sub(p.normal.Mul(b.Half[0]+p.gap)), p.gap)
	case skimming:
		c.normal = along.normal
		c.overlap(&moved, b, slack+distance)
	default:
		if c.overlap(&moved, b, slack+distance); c.count == 0 {
			c.tip(&moved, b, p.gap)
		}
	}
	for i := range c.count {
		c.points[i].gap += gone * travel.Dot(c.normal)
	}
	return &c.manifold
}

// add notes a point on the first shape. Past the most that there can be, it takes the place of a shallower one.
func (c *collider) add(a, b *geom.Convex, at mgl64.Vec3, gap float64) {
	t := touch{at.Sub(a.Centre), at.Add(c.normal.Mul(gap)).Sub(b.Centre), gap}
	nearest, least := 0, math.Inf(1)
	for i := range c.count {
		if apart := c.points[i].onA.Sub(t.onA).LenSqr(); apart < least {
			nearest, least = i, apart
		}
	}
	const same = 0.002 // metres
	if c.count < mostPoints && least > same*same {
		c.points[c.count] = t
		c.count++
	} else if gap < c.points[nearest].gap {
		c.points[nearest] = t
	}
}

// tip notes the one point by which the smaller shape comes nearest to the other.
func (c *collider) tip(a, b *geom.Convex, gap float64) {
	if b.Form != geom.Facet && b.Half.Len() < a.Half.Len() {
		c.add(a, b, b.Core(c.normal.Mul(-1)).Sub(c.normal.Mul(b.Rounding()+gap)), gap)
	} else {
		c.add(a, b, a.Core(c.normal), gap)
	}
}

// overlap notes the corners of the patch where the two facing sides lie over each other, seen along the normal.
func (c *collider) overlap(a, b *geom.Convex, within float64) {
	c.sides[0].of(a, c.normal)
	c.sides[1].of(b, c.normal.Mul(-1))
	flatA, flatB := c.sides[0].normal.Dot(c.normal), -c.sides[1].normal.Dot(c.normal)
	if max(flatA, flatB) < 0.5 {
		if len(c.sides[0].corners) == 2 && len(c.sides[1].corners) == 2 {
			c.segments(a, b)
		}
		return
	}
	base, other, outward := &c.sides[1], &c.sides[0], c.normal.Mul(-1)
	if flatA > flatB+1e-3 {
		base, other, outward = other, base, c.normal
	}
	c.clip(other, base, outward)
	// Of too many corners, those that are left out must be spread round the patch.
	stride := (len(other.corners) + mostPoints - 1) / mostPoints
	for first := range stride {
		for i := first; i < len(other.corners); i += stride {
			at := other.corners[i]
			gap := at.Sub(base.corners[0]).Dot(base.normal) / outward.Dot(base.normal)
			if base == &c.sides[0] {
				at = at.Sub(outward.Mul(gap))
			}
			if gap <= within {
				c.add(a, b, at, gap)
			}
		}
	}
}

// clip cuts away what lies outside a polygon, seen along a direction.
func (c *collider) clip(s, by *side, along mgl64.Vec3) {
	const spare = 1e-5 // metres, so that equal faces do not lose their corners to rounding
	for i, from := range by.corners {
		inward := by.corners[(i+1)%len(by.corners)].Sub(from).Cross(along).Normalize()
		if inward.Dot(by.corners[(i+2)%len(by.corners)].Sub(from)) < 0 {
			inward = inward.Mul(-1)
		}
		c.clipped = c.clipped[:0]
		for k, p := range s.corners {
			q := s.corners[(k+1)%len(s.corners)]
			depthP, depthQ := p.Sub(from).Dot(inward)+spare, q.Sub(from).Dot(inward)+spare
			if depthP >= 0 {
				c.clipped = append(c.clipped, p)
			}
			if (depthP >= 0) != (depthQ >= 0) && (k == 0 || len(s.corners) > 2) {
				c.clipped = append(c.clipped, geom.Lerp(p, q, depthP/(depthP-depthQ)))
			}
		}
		s.corners, c.clipped = c.clipped, s.corners
	}
}

// segments notes where two round sides cross, or both ends of the stretch along which they lie together.
func (c *collider) segments(a, b *geom.Convex) {
	p, q := c.sides[0].corners, c.sides[1].corners
	u, v := p[1].Sub(p[0]), q[1].Sub(q[0])
	share := func(point, from, span mgl64.Vec3) float64 {
		return mgl64.Clamp(point.Sub(from).Dot(span)/max(span.LenSqr(), 1e-18), 0, 1)
	}
	note := func(near mgl64.Vec3) {
		onA := p[0].Add(u.Mul(share(near, p[0], u)))
		onB := q[0].Add(v.Mul(share(onA, q[0], v)))
		onA = p[0].Add(u.Mul(share(onB, p[0], u)))
		c.add(a, b, onA, onB.Sub(onA).Dot(c.normal))
	}
	across := v.Cross(c.normal)
	if slant := u.Dot(across); slant*slant > 0.01*u.LenSqr()*v.LenSqr() {
		note(p[0].Add(u.Mul(q[0].Sub(p[0]).Dot(across) / slant)))
	} else {
		note(q[0])
		note(q[1])
	}
}

// of finds the side of a shape that faces in a direction.
func (s *side) of(c *geom.Convex, direction mgl64.Vec3) {
	s.corners, s.normal = s.corners[:0], mgl64.Vec3{}
	own := c.Axes.In(direction)
	switch {
	case c.Form == geom.Facet:
		if s.normal = outlineOf(c).faces[0]; s.normal.Dot(direction) < 0 {
			s.normal = s.normal.Mul(-1)
		}
		s.corners = append(s.corners, c.Centre.Add(c.Axes[0]), c.Centre.Add(c.Axes[1]), c.Centre.Add(c.Axes[2]))
	case c.Form == geom.Cuboid:
		k := 0
		for i := range own {
			if math.Abs(own[i]) > math.Abs(own[k]) {
				k = i
			}
		}
		s.normal = c.Axes[k].Mul(math.Copysign(1, own[k]))
		middle, u, v := c.Centre.Add(s.normal.Mul(c.Half[k])), c.Axes[(k+1)%3].Mul(c.Half[(k+1)%3]), c.Axes[(k+2)%3].Mul(c.Half[(k+2)%3])
		s.corners = append(s.corners, middle.Add(u).Add(v), middle.Sub(u).Add(v), middle.Sub(u).Sub(v), middle.Add(u).Sub(v))
	case c.Form == geom.Cylinder && math.Abs(own[1]) > math.Sqrt2/2:
		// An octagon stands for the end, with a corner at the rim's furthest point unless the end lies flat.
		const flat = 0.01
		u := c.Axes[0]
		if math.Hypot(own[0], own[2]) > flat {
			u = c.Axes.Out(mgl64.Vec3{own[0], 0, own[2]}).Normalize()
		}
		s.normal = c.Axes[1].Mul(math.Copysign(1, own[1]))
		middle, v := c.Centre.Add(s.normal.Mul(c.Half[1])), s.normal.Cross(u)
		for _, at := range octagon {
			s.corners = append(s.corners, middle.Add(u.Mul(at[0]*c.Half[0])).Add(v.Mul(at[1]*c.Half[0])))
		}
	default:
		if c.Form == geom.Cylinder {
			direction = c.Axes.Out(mgl64.Vec3{own[0], 0, own[2]}).Normalize()
		}
		middle, along := c.Centre.Add(direction.Mul(c.Half[0])), c.Axes[1].Mul(c.Half[1])
		s.corners = append(s.corners, middle.Sub(along), middle.Add(along))
	}
}

const diagonal = math.Sqrt2 / 2

var octagon = [8][2]float64{{1, 0}, {diagonal, diagonal}, {0, 1}, {-diagonal, diagonal}, {-1, 0}, {-diagonal, -diagonal}, {0, -1}, {diagonal, -diagonal}}
