package cast

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// oval is a ball that may be stretched, and squared off by a power above 2.
type oval struct {
	centre, radii vec
	power         float64
}

func ball(centre vec, radius float64) oval { return oval{centre, vec{radius, radius, radius}, 2} }

// heading is the direction at some degrees round from the front towards the left, and down from the top.
func heading(round, fall float64) vec {
	return vec{sin(fall) * sin(round), cos(fall), sin(fall) * cos(round)}
}

// toward is the point of the oval in a direction, as if it were a ball.
func (o oval) toward(d vec) vec {
	length := math.Pow(math.Pow(math.Abs(d[0]), o.power)+math.Pow(math.Abs(d[1]), o.power)+math.Pow(math.Abs(d[2]), o.power), 1/o.power)
	return o.at(d[0]/length, d[1]/length, d[2]/length)
}

// at is a point given in radii from the centre.
func (o oval) at(x, y, z float64) vec {
	return o.centre.Add(vec{x * o.radii[0], y * o.radii[1], z * o.radii[2]})
}

// local is the reverse of at.
func (o oval) local(p vec) vec {
	p = p.Sub(o.centre)
	return vec{p[0] / o.radii[0], p[1] / o.radii[1], p[2] / o.radii[2]}
}

// front is the point of the oval's front that lies some radii across and up.
func (o oval) front(x, y float64) vec {
	return o.at(x, y, math.Pow(max(1-math.Pow(math.Abs(x), o.power)-math.Pow(math.Abs(y), o.power), 0), 1/o.power))
}

func (o oval) normal(p vec) (n vec) {
	for i, v := range o.local(p) {
		n[i] = math.Copysign(math.Pow(math.Abs(v), o.power-1), v) / o.radii[i]
	}
	return unit(n)
}

func (o oval) grown(by float64) oval {
	o.radii = o.radii.Mul(by)
	return o
}

// sheet adds rows of points that go round. From outside, rows go down and columns go right.
// A row whose points are all the same is a pole.
func (s *surface) sheet(rows, columns int, point func(row int, round float64) (vec, weights)) {
	var before ring
	for row := range rows {
		first, w := point(row, 0)
		r := ring{s.vertex(first, w)}
		if opposite, _ := point(row, 180); opposite.Sub(first).Len() > 1e-9 {
			for column := 1; column < columns; column++ {
				r = append(r, s.vertex(point(row, 360*float64(column)/float64(columns))))
			}
		}
		if row > 0 {
			s.bridge(r, before, 0)
		}
		before = r
	}
}

// blob adds an oval, turned about its centre, with some number of sides.
func (s *surface) blob(o oval, turn mgl64.Quat, sides int, w weights) {
	rows := sides/2 + 2
	s.sheet(rows, sides, func(row int, round float64) (vec, weights) {
		return o.centre.Add(turn.Rotate(o.toward(heading(round, 180*float64(row)/float64(rows-1))).Sub(o.centre))), w
	})
}

// puff adds a ball that is half buried, and spends its triangles on the side that faces out.
func (s *surface) puff(centre vec, radius float64, out vec, w weights) {
	falls, turn := []float64{0, 32, 64, 98, 180}, mgl64.QuatBetweenVectors(up, out)
	s.sheet(len(falls), 10, func(row int, round float64) (vec, weights) {
		return centre.Add(turn.Rotate(heading(round, falls[row])).Mul(radius)), w
	})
}

var unturned = mgl64.QuatIdent()

// turned is the rotation by degrees about X, then Y, then Z, as in anim.Angles.
func turned(x, y, z float64) mgl64.Quat {
	sx, cx := math.Sincos(x * math.Pi / 360)
	sy, cy := math.Sincos(y * math.Pi / 360)
	sz, cz := math.Sincos(z * math.Pi / 360)
	return mgl64.Quat{W: cx*cy*cz + sx*sy*sz, V: vec{sx*cy*cz - cx*sy*sz, cx*sy*cz + sx*cy*sz, cx*cy*sz - sx*sy*cz}}
}

// strand adds a round tube along the curve from one point, pulled by a second, to a third. Its radii are spread evenly.
func (s *surface) strand(from, pull, to vec, sides int, w weights, radii ...float64) {
	across, _ := section{along: unit(pull.Sub(from))}.axes()
	s.sheet(len(radii), sides, func(row int, round float64) (vec, weights) {
		t := float64(row) / float64(len(radii)-1)
		a, b := geom.Lerp(from, pull, t), geom.Lerp(pull, to, t)
		along := unit(b.Sub(a))
		across = unit(across.Sub(along.Mul(across.Dot(along))))
		return geom.Lerp(a, b, t).Add(across.Mul(cos(round) * radii[row])).Add(across.Cross(along).Mul(sin(round) * radii[row])), w
	})
}

// hoop adds a ring of round wire through the points of a loop that goes counter-clockwise about an axis.
func (s *surface) hoop(axis vec, thickness float64, points int, w weights, at func(round float64) vec) {
	const sides = 5
	s.sheet(sides+1, points, func(row int, round float64) (vec, weights) {
		out, angle := unit(at(round+1).Sub(at(round-1)).Cross(axis)), 360*float64(row)/sides-90
		return at(round).Add(axis.Mul(cos(angle) * thickness)).Add(out.Mul(sin(angle) * thickness)), w
	})
}

// head carries a neck on into an oval, which it enters along a direction, and closes it.
func (s *surface) head(neck ring, o oval, along vec, joint int) {
	s.zone = headZone
	for _, angle := range []float64{32, 62, 92, 122, 152} {
		neck = s.extend(neck, section{at: o.centre.Add(along.Mul(-cos(angle) * o.radii[1])), along: along,
			wide: sin(angle) * o.radii[0], deep: sin(angle) * o.radii[2], weights: on(joint), sides: 12})
	}
	s.close(neck)
	s.zone = elsewhere
}

// round presses a smoothed head on to its oval, so that a face drawn on the oval lies on the skin.
func (s *surface) round(o oval, joint int) {
	for i := range s.vertices {
		if v := &s.vertices[i]; v.weights[joint] > 0.9 {
			v.at = geom.Lerp(v.at, o.toward(o.local(v.at)), scene.Ease(0.9, 0.99, float64(v.weights[joint])))
		}
	}
}
