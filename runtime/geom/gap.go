package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Gap is the least distance between two shapes: 0 if they touch.
func (c *Convex) Gap(other *Convex) float64 {
	return max(c.Between(other).Len()-c.Rounding()-other.Rounding(), 0)
}

// Between is the shortest vector from the shape's core to another's; zero if they overlap.
// It is the search of Gilbert, Johnson and Keerthi, for the point of their difference that is nearest the origin.
func (c *Convex) Between(other *Convex) mgl64.Vec3 {
	const touching, steps = 1e-14, 40 // the first is a square, in m²
	var s simplex
	nearest, squared := other.Centre.Sub(c.Centre), math.Inf(1)
	for range steps {
		if nearest.Dot(nearest) < touching {
			return mgl64.Vec3{}
		}
		next := other.Core(nearest.Mul(-1)).Sub(c.Core(nearest))
		if s.count > 0 && squared-nearest.Dot(next) <= 1e-8*squared {
			break
		}
		s.points[s.count] = next
		s.count++
		closer := s.reduce()
		if s.count == len(s.points) {
			return mgl64.Vec3{}
		} else if closer.Dot(closer) >= squared {
			break
		}
		nearest, squared = closer, closer.Dot(closer)
	}
	return nearest
}

// simplex is a point, a segment, a triangle or a tetrahedron.
type simplex struct {
	points [4]mgl64.Vec3
	count  int
}

// reduce returns the point nearest the origin, and keeps only the corners that it lies among: all four, if the origin
// is inside. The newest corner is always one of them.
func (s *simplex) reduce() mgl64.Vec3 {
	p := s.points
	switch s.count {
	case 1:
		return p[0]
	case 2:
		return s.segment(p[0], p[1])
	case 3:
		return s.triangle(p[0], p[1], p[2])
	}
	var nearest mgl64.Vec3
	least := math.Inf(1)
	for i := range 3 {
		a, b, opposite := p[i], p[(i+1)%3], p[(i+2)%3]
		normal := a.Sub(p[3]).Cross(b.Sub(p[3]))
		if thickness := normal.Dot(opposite.Sub(p[3])); thickness*normal.Dot(p[3]) < 0 && thickness*thickness > 1e-20*normal.Dot(normal) {
			continue // the origin is on the inner side of this face
		}
		var face simplex
		if point := face.triangle(a, b, p[3]); point.Dot(point) < least {
			*s, nearest, least = face, point, point.Dot(point)
		}
	}
	return nearest
}

func (s *simplex) segment(a, b mgl64.Vec3) mgl64.Vec3 {
	span := b.Sub(a)
	switch along := -a.Dot(span); {
	case along <= 0:
		s.points[0], s.count = a, 1
		return a
	case along >= span.Dot(span):
		s.points[0], s.count = b, 1
		return b
	default:
		s.points[0], s.points[1], s.count = a, b, 2
		return a.Add(span.Mul(along / span.Dot(span)))
	}
}

func (s *simplex) triangle(a, b, c mgl64.Vec3) mgl64.Vec3 {
	normal := b.Sub(a).Cross(c.Sub(a))
	if area := normal.Dot(normal); area > 1e-28 && a.Cross(b).Dot(normal) > 0 && b.Cross(c).Dot(normal) > 0 && c.Cross(a).Dot(normal) > 0 {
		s.points[0], s.points[1], s.points[2], s.count = a, b, c, 3
		return normal.Mul(a.Dot(normal) / area)
	}
	var other simplex
	nearest := s.segment(a, c)
	if point := other.segment(b, c); point.Dot(point) < nearest.Dot(nearest) {
		*s, nearest = other, point
	}
	return nearest
}
