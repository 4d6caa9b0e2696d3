package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// parting is a direction from one shape to another, and the gap between them along it; below 0, their overlap.
type parting struct {
	normal mgl64.Vec3
	gap    float64
}

func gapAlong(a, b *geom.Convex, normal mgl64.Vec3) float64 {
	return b.Centre.Sub(a.Centre).Dot(normal) - a.Reach(normal) - b.Reach(normal.Mul(-1))
}

// try takes a direction, either way round, if it parts the shapes better by some metres.
func (p *parting) try(a, b *geom.Convex, direction mgl64.Vec3, better float64) {
	length := direction.Len()
	if length < 1e-6 {
		return
	}
	normal := direction.Mul(1 / length)
	if normal.Dot(b.Centre.Sub(a.Centre)) < 0 {
		normal = normal.Mul(-1)
	}
	if gap := gapAlong(a, b, normal); gap > p.gap+better {
		*p = parting{normal, gap}
	}
}

// outline is the directions of a shape's flat faces, and of its straight edges.
type outline struct {
	faces, edges         [3]mgl64.Vec3
	faceCount, edgeCount int
}

func outlineOf(c *geom.Convex) outline {
	switch c.Form {
	case geom.Cuboid:
		return outline{c.Axes, c.Axes, 3, 3}
	case geom.Cylinder:
		return outline{geom.Axes{c.Axes[1]}, geom.Axes{c.Axes[1]}, 1, 1}
	case geom.Capsule:
		return outline{edges: geom.Axes{c.Axes[1]}, edgeCount: 1}
	case geom.Facet:
		edges := geom.Axes{c.Axes[1].Sub(c.Axes[0]), c.Axes[2].Sub(c.Axes[1]), c.Axes[0].Sub(c.Axes[2])}
		normal := edges[0].Cross(edges[1])
		return outline{geom.Axes{normal.Mul(1 / max(normal.Len(), 1e-30))}, edges, 1, 3}
	}
	return outline{}
}

// part finds the direction in which two shapes are furthest apart, or overlap least. It stops looking once they are
// enough metres apart. A face is preferred to anything that is only a hair better, so that what rests keeps its normal.
func part(a, b *geom.Convex, enough float64) parting {
	const hair = 2e-4 // metres
	best := parting{mgl64.Vec3{0, -1, 0}, math.Inf(-1)}
	ofA, ofB := outlineOf(a), outlineOf(b)
	for _, face := range ofB.faces[:ofB.faceCount] {
		best.try(a, b, face, 0)
	}
	for _, face := range ofA.faces[:ofA.faceCount] {
		best.try(a, b, face, hair)
	}
	if best.gap > enough {
		return best
	}
	for _, u := range ofA.edges[:ofA.edgeCount] {
		for _, v := range ofB.edges[:ofB.edgeCount] {
			best.try(a, b, u.Cross(v), hair)
		}
	}
	if !curved(a) && !curved(b) {
		return best
	}
	// A curved side has no few directions to try. The way between the nearest points serves, and that can still be found
	// for shapes that overlap a little, once they are pared down.
	for _, share := range [...]float64{0.05, 0.5} {
		coreA, coreB := pared(a, share), pared(b, share)
		if between := coreA.Between(&coreB); between != (mgl64.Vec3{}) {
			best.try(a, b, between, hair/100)
			return best
		}
	}
	offset := b.Centre.Sub(a.Centre)
	best.try(a, b, offset, hair)
	for _, c := range [...]*geom.Convex{a, b} {
		if c.Form == geom.Cylinder || c.Form == geom.Capsule {
			best.try(a, b, offset.Sub(c.Axes[1].Mul(offset.Dot(c.Axes[1]))), hair)
		}
	}
	best.try(a, b, mgl64.Vec3{0, 1, 0}, hair)
	return best
}

func curved(c *geom.Convex) bool { return c.Form != geom.Cuboid && c.Form != geom.Facet }

// pared takes a share off a cylinder. The other curved shapes have their rounding to lose.
func pared(c *geom.Convex, share float64) geom.Convex {
	if c.Form == geom.Cylinder {
		return c.Shrunk(share * min(c.Half[0], c.Half[1]))
	}
	return *c
}

// skims returns the parting along a floor's own normal, if a shape lies level with the floor. Without it, what slides
// over the seam between two boxes or triangles would trip on the second one's edge.
func skims(a, floor *geom.Convex) (parting, bool) {
	const level = 0.003 // metres
	if curved(floor) {
		return parting{}, false
	}
	of := outlineOf(floor)
	var down mgl64.Vec3
	for _, face := range of.faces[:of.faceCount] {
		if math.Abs(face[1]) > -down[1] {
			down = face.Mul(-math.Copysign(1, face[1]))
		}
	}
	for _, normal := range [...]mgl64.Vec3{down, {0, -1, 0}} {
		if gap := gapAlong(a, floor, normal); normal[1] < -0.5 && math.Abs(gap) < level {
			return parting{normal, gap}, true
		}
	}
	return parting{}, false
}
