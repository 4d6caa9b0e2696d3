package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Triangle is a face of a mesh. Both of its sides count.
type Triangle [3]mgl64.Vec3

// Bounds is the axis-aligned box round the triangle.
func (t Triangle) Bounds() Box {
	return Box{t[0], t[0]}.Union(Box{t[1], t[1]}).Union(Box{t[2], t[2]})
}

// Normal is perpendicular to the triangle, and twice its area long.
func (t Triangle) Normal() mgl64.Vec3 { return t[1].Sub(t[0]).Cross(t[2].Sub(t[0])) }

// edgeSlack makes neighbouring triangles overlap a little, so that nothing slips through the seam.
const edgeSlack = 1e-7

// Meets returns how far along a span, from a point, a line passes through the triangle, in lengths of the span.
func (t Triangle) Meets(from, span mgl64.Vec3) (along float64, meets bool) {
	// Cramer's rule, for from + along×span = t[0] + u×side1 + v×side2.
	side1, side2, offset := t[1].Sub(t[0]), t[2].Sub(t[0]), from.Sub(t[0])
	p, q := span.Cross(side2), offset.Cross(side1)
	determinant := side1.Dot(p)
	if math.Abs(determinant) < 1e-14 {
		return 0, false
	}
	u, v := offset.Dot(p)/determinant, span.Dot(q)/determinant
	return side2.Dot(q) / determinant, u >= -edgeSlack && v >= -edgeSlack && u+v <= 1+edgeSlack
}

// Slice appends the corners of the part of the triangle between two heights.
func (t Triangle) Slice(low, high float64, into []mgl64.Vec3) []mgl64.Vec3 {
	for i, a := range t {
		b := t[(i+1)%3]
		if a[1] >= low && a[1] <= high {
			into = append(into, a)
		}
		levels := [2]float64{low, high}
		if a[1] > b[1] {
			levels = [2]float64{high, low}
		}
		for _, y := range levels {
			if (a[1] < y) != (b[1] < y) {
				into = append(into, Lerp(a, b, (y-a[1])/(b[1]-a[1])))
			}
		}
	}
	return into
}
