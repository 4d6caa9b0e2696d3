package render

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Reset empties the drawing and keeps its memory.
func (d *Drawing) Reset() { d.Lines, d.Triangles = d.Lines[:0], d.Triangles[:0] }

// Add copies in another drawing.
func (d *Drawing) Add(other Drawing) {
	d.Lines, d.Triangles = append(d.Lines, other.Lines...), append(d.Triangles, other.Triangles...)
}

// Path adds lines through points, of a width in points.
func (d *Drawing) Path(width float64, colour color.NRGBA, points ...mgl64.Vec3) {
	for i := 1; i < len(points); i++ {
		d.Lines = append(d.Lines, Line{From: points[i-1], To: points[i], Width: width, Colour: colour})
	}
}

// Polygon adds a filled shape. Every corner must be in sight of the first, as in a convex shape or a fan.
func (d *Drawing) Polygon(colour color.NRGBA, corners ...mgl64.Vec3) {
	for i := 2; i < len(corners); i++ {
		d.Triangles = append(d.Triangles, Triangle{Corners: [3]mgl64.Vec3{corners[0], corners[i-1], corners[i]}, Colour: colour})
	}
}

// Cone adds a solid arrowhead.
func (d *Drawing) Cone(colour color.NRGBA, base, tip mgl64.Vec3, radius float64) {
	rim := Circle(base, tip.Sub(base), radius)
	d.Polygon(colour, rim...)
	d.Polygon(colour, append([]mgl64.Vec3{tip}, rim...)...)
}

// Circle returns points round a circle, for Path or Polygon. The last is the first again.
func Circle(centre, normal mgl64.Vec3, radius float64) []mgl64.Vec3 {
	const sides = 32
	u := normal.Cross(mgl64.Vec3{1, 0, 0})
	if other := normal.Cross(mgl64.Vec3{0, 1, 0}); other.Len() > u.Len() {
		u = other
	}
	if u.Len() == 0 {
		return nil
	}
	u, v := u.Normalize().Mul(radius), normal.Cross(u).Normalize().Mul(radius)
	points := make([]mgl64.Vec3, sides+1)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i%sides) / sides)
		points[i] = centre.Add(u.Mul(cos)).Add(v.Mul(sin))
	}
	return points
}
