package builtins

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
)

const (
	// restingSlack is how far, in metres, a thing may be above or sunk into another and still be on it.
	restingSlack = 0.03
	// grazing is the overlap, in metres, up to which two things only touch.
	grazing = 0.005
)

// upOf returns which of a shape's axes leads up, and that direction: its own up, unless it has fallen on another side.
func upOf(c *geom.Convex) (axis int, up mgl64.Vec3) {
	axis = 1
	for i, direction := range c.Axes {
		if math.Abs(direction[1]) > math.Abs(c.Axes[axis][1]) {
			axis = i
		}
	}
	if c.Form != geom.Cuboid && axis != 1 { // what is round has its top straight up
		return axis, c.Axes[1].Cross(topSide).Cross(c.Axes[1]).Normalize()
	}
	return axis, c.Axes[axis].Mul(math.Copysign(1, c.Axes[axis][1]))
}

// topOf is the middle of a thing's upper side.
func topOf(p *link.Percept) mgl64.Vec3 {
	c := p.Shape()
	_, up := upOf(&c)
	return c.Centre.Add(up.Mul(c.Reach(up)))
}

func overlap(a, b geom.Convex) bool {
	a, b = a.Shrunk(grazing), b.Shrunk(grazing)
	return a.Gap(&b) < 1e-6
}

// isAbove holds where a is wholly past b's upper side, and some of it is in the column that rises from there.
func isAbove(p, q *link.Percept) bool {
	a, b := p.Shape(), q.Shape()
	axis, up := upOf(&b)
	rise := a.Centre.Sub(b.Centre).Dot(up)
	if rise <= 0 || rise-a.Reach(up.Mul(-1)) < b.Reach(up)-restingSlack {
		return isOn(p, q)
	}
	if b.Form == geom.Sphere || b.Form == geom.Cylinder && axis == 1 {
		b.Form = geom.Cylinder
	} else if b.Form == geom.Cylinder {
		b.Form, b.Axes, axis = geom.Cuboid, geom.Axes{up, b.Axes[1], up.Cross(b.Axes[1])}, 0
	}
	b.Half[axis] = rise + 2*grazing
	return overlap(a, b)
}

// isOn holds where a touches b, or all but does, and b bears it from underneath: with its top, or with a seat or a shelf.
func isOn(p, q *link.Percept) bool {
	if p.Held { // however little it has been lifted
		return false
	}
	a, b := p.Shape(), q.Shape()
	if reach := a.Half.Len() + b.Half.Len() + restingSlack; a.Centre.Sub(b.Centre).LenSqr() > reach*reach {
		return false
	}
	upright := p.Upright() && q.Upright()
	for i := 0; q.Identity != nil && i < len(q.Solids); i++ {
		var piece geom.Box
		for axis := range 3 {
			piece.Min[axis], piece.Max[axis] = float64(q.Solids[i].Min[axis]), float64(q.Solids[i].Max[axis])
		}
		if rests(a, geom.ConvexAt(geom.Cuboid, q.Pose, piece), upright) {
			return true
		}
	}
	return rests(a, b, upright)
}

func rests(a, b geom.Convex, upright bool) bool {
	if upright && a.Form != geom.Sphere && b.Form != geom.Sphere {
		gap := a.Centre[1] - a.Half[1] - b.Centre[1] - b.Half[1]
		higher := a.Centre[1] > b.Centre[1]
		a.Centre[1] = b.Centre[1]
		return higher && math.Abs(gap) <= restingSlack && overlap(a, b)
	}
	// Pared down, the two are apart, and the way from one to the other is where they touch.
	const steepest = 0.6 // the upward share of that way
	a, b = a.Shrunk(grazing), b.Shrunk(grazing)
	way := b.Between(&a)
	return way[1] > steepest*way.Len() && a.Gap(&b) <= restingSlack+2*grazing
}

// beyond holds where a's middle is past one of b's own sides, and further past it than past the two next to it.
func beyond(side mgl64.Vec3) func(p, q *link.Percept) bool {
	return func(p, q *link.Percept) bool {
		const tie = 1e-9 // metres: on a diagonal, both sides hold
		a, b := p.Shape(), q.Shape()
		if q.Identity != nil && q.Kind == scene.Character {
			b.Half = mgl64.Vec3{}
		}
		local, across := b.Axes.In(a.Centre.Sub(b.Centre)), topSide.Cross(side)
		past := local.Dot(side) - math.Abs(b.Half.Dot(side))
		return past > tie && past+tie >= math.Abs(local.Dot(across))-math.Abs(b.Half.Dot(across))
	}
}

// intersects goes by a character's limbs and a joint's flesh, which are posed only if the two are close.
func intersects(m Mind, p, q *link.Percept) bool {
	jointed := func(p *link.Percept) bool { return p.Identity != nil && (p.Kind == scene.Character || p.Part != "") }
	a, b := p.Shape(), q.Shape()
	if !jointed(p) && !jointed(q) {
		return overlap(a, b)
	}
	reach := 0.0
	for _, each := range [...]*link.Percept{p, q} {
		if jointed(each) {
			reach += max(each.Bounds.Max[1], 0.6)
		}
	}
	if a.Gap(&b) > reach || p.Identity != nil && q.Identity != nil && p.Index == q.Index && (p.Part == "" || q.Part == "") {
		return false
	}
	others := m.Shapes(q, nil)
	for _, one := range m.Shapes(p, nil) {
		for _, other := range others {
			if overlap(one, other) {
				return true
			}
		}
	}
	return false
}

// pointOff is a point so many metres off one of a thing's own sides. Those round it are level with its base.
func pointOff(p *link.Percept, side mgl64.Vec3, metres float64) mgl64.Vec3 {
	c := p.Shape()
	if side[1] != 0 {
		_, up := upOf(&c)
		return c.Centre.Add(up.Mul(side[1] * (c.Reach(up) + metres)))
	}
	outward := c.Axes.Out(side)
	point := c.Centre.Add(outward.Mul(math.Abs(c.Half.Dot(side)) + metres))
	if _, up := upOf(&c); math.Abs(up.Dot(outward)) < 0.7 {
		point = point.Sub(up.Mul(c.Reach(up)))
	}
	return point
}
