package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Form is a kind of convex shape.
type Form uint8

// The forms.
const (
	Cuboid   Form = iota // Half along each axis
	Sphere               // of radius Half[0]
	Cylinder             // of radius Half[0], and Half[1] each way along its own Y
	Capsule              // all within Half[0] of the segment that runs Half[1] each way along its own Y
	Facet                // a triangle, whose Axes are its corners less the Centre
)

// Convex is a convex shape, placed and turned any way.
type Convex struct {
	Form   Form
	Centre mgl64.Vec3
	Axes   Axes
	Half   mgl64.Vec3
}

// ConvexAt places a cuboid, sphere or cylinder that fills a box, which is given in a pose's own space.
// A sphere is as wide as the box is high, and a cylinder as the mean of its width and depth.
func ConvexAt(form Form, pose Pose, box Box) Convex {
	c := Convex{Form: form, Axes: pose.Axes(), Half: box.Max.Sub(box.Min).Mul(0.5)}
	c.Centre = c.Axes.Out(Lerp(box.Min, box.Max, 0.5)).Add(pose.Position)
	switch form {
	case Sphere:
		c.Half[0], c.Half[2] = c.Half[1], c.Half[1]
	case Cylinder:
		c.Half[0] = (c.Half[0] + c.Half[2]) / 2
		c.Half[2] = c.Half[0]
	}
	return c
}

// CapsuleOn is all that lies within a radius of a segment.
func CapsuleOn(from, to mgl64.Vec3, radius float64) Convex {
	along, half := mgl64.Vec3{0, 1, 0}, to.Sub(from).Len()/2
	if half > 1e-9 {
		along = to.Sub(from).Mul(0.5 / half)
	}
	side := Perpendicular(along)
	return Convex{Form: Capsule, Centre: Lerp(from, to, 0.5), Axes: Axes{side, along, side.Cross(along)}, Half: mgl64.Vec3{radius, half, radius}}
}

// Convex is the triangle as a shape.
func (t Triangle) Convex() Convex {
	centre := t[0].Add(t[1]).Add(t[2]).Mul(1.0 / 3)
	return Convex{Form: Facet, Centre: centre, Axes: Axes{t[0].Sub(centre), t[1].Sub(centre), t[2].Sub(centre)}}
}

// Perpendicular is some direction of length 1 at right angles to another.
func Perpendicular(v mgl64.Vec3) mgl64.Vec3 {
	if math.Abs(v[0]) > 0.57 {
		return mgl64.Vec3{v[1], -v[0], 0}.Normalize()
	}
	return mgl64.Vec3{0, v[2], -v[1]}.Normalize()
}

// Rounding is how far the shape stands out from its Core.
func (c *Convex) Rounding() float64 {
	if c.Form == Sphere || c.Form == Capsule {
		return c.Half[0]
	}
	return 0
}

// Core is the furthest point in a direction of the shape less its Rounding: of a sphere that is its centre.
func (c *Convex) Core(direction mgl64.Vec3) mgl64.Vec3 {
	if c.Form == Sphere {
		return c.Centre
	}
	d := c.Axes.In(direction)
	local := mgl64.Vec3{0, math.Copysign(c.Half[1], d[1]), 0}
	switch c.Form {
	case Cuboid:
		local[0], local[2] = math.Copysign(c.Half[0], d[0]), math.Copysign(c.Half[2], d[2])
	case Cylinder:
		if across := length(d[0], d[2]); across > 1e-12*math.Abs(d[1]) {
			local[0], local[2] = c.Half[0]*d[0]/across, c.Half[0]*d[2]/across
		}
	case Facet:
		best := 0
		for i := range d {
			if d[i] > d[best] {
				best = i
			}
		}
		return c.Centre.Add(c.Axes[best])
	}
	return c.Centre.Add(c.Axes.Out(local))
}

// Reach is how far the shape extends from its centre in a direction of length 1.
func (c *Convex) Reach(direction mgl64.Vec3) float64 {
	switch c.Form {
	case Cuboid:
		return c.Axes.Reach(c.Half, direction)
	case Sphere:
		return c.Half[0]
	case Facet:
		return max(c.Axes[0].Dot(direction), c.Axes[1].Dot(direction), c.Axes[2].Dot(direction))
	}
	along := math.Abs(c.Axes[1].Dot(direction))
	if c.Form == Capsule {
		return c.Half[1]*along + c.Half[0]
	}
	return c.Half[1]*along + c.Half[0]*length(c.Axes[0].Dot(direction), c.Axes[2].Dot(direction))
}

// Bounds is the axis-aligned box round the shape.
func (c *Convex) Bounds() (b Box) {
	for i := range 3 {
		var axis mgl64.Vec3
		axis[i] = 1
		b.Min[i], b.Max[i] = c.Centre[i]-c.Reach(axis.Mul(-1)), c.Centre[i]+c.Reach(axis)
	}
	return b
}

// Shrunk is the shape with so many metres taken off all round. A triangle stays as it is.
func (c Convex) Shrunk(metres float64) Convex {
	along := c.Half[1]
	for i := range c.Half {
		c.Half[i] = max(c.Half[i]-metres, 0)
	}
	if c.Form == Capsule {
		c.Half[1] = along
	}
	return c
}

// Meets returns how far along a span, from a point, a segment first enters the shape, in lengths of the span.
// It is 0 for one that starts inside. A capsule is taken for the cylinder round it.
func (c *Convex) Meets(from, span mgl64.Vec3) (along float64, meets bool) {
	from = from.Sub(c.Centre)
	if c.Form == Facet {
		along, meets = Triangle(c.Axes).Meets(from, span)
		return along, meets && along > 0 && along < 1
	}
	from, span = c.Axes.In(from), c.Axes.In(span)
	half := c.Half
	if c.Form == Capsule {
		half[1] += half[0]
	}
	enter, leave := Box{half.Mul(-1), half}.Span(from, span)
	if c.Form != Cuboid && enter < leave {
		if c.Form != Sphere {
			from[1], span[1] = 0, 0
		}
		a, b, outside := span.Dot(span), from.Dot(span), from.Dot(from)-half[0]*half[0]
		if a == 0 {
			return enter, outside < 0
		}
		root := math.Sqrt(max(b*b-a*outside, 0))
		enter, leave = max(enter, (-b-root)/a), min(leave, (-b+root)/a)
	}
	return enter, enter < leave
}
