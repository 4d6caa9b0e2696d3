package rig

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Limb is two bones with a hinge between them.
type Limb struct {
	Root, Middle, End int
	Tip               mgl32.Vec3 // the point that reaches, in End's own space. End may be Middle itself.
	Hinge             mgl32.Vec3 // in Middle's own space; turning about it folds the limb
}

// Limb makes a limb of three joints of a figure at rest. Bend is the way that its middle gives, in the figure's space.
// If the middle's limit leaves it only one axis, that is the hinge.
func (f *Figure) Limb(root, middle, end int, bend mgl32.Vec3) Limb {
	upper := f.At(middle).Sub(f.At(root))
	hinge := bend.Cross(upper)
	if hinge.Len() <= 1e-6*upper.Len()*bend.Len() {
		hinge = Across(upper.Add(mgl32.Vec3{0, 1e-9, 0}))
	}
	hinge = f.Own(middle, hinge)
	limit, free, count := f.Rig.Limit(middle), mgl32.Vec3{}, 0
	for axis := range hinge {
		if limit.Max[axis] > limit.Min[axis] {
			free[axis], count = hinge[axis], count+1
		}
	}
	if count == 1 && free.Len() > 0.3*hinge.Len() {
		hinge = free
	}
	return Limb{Root: root, Middle: middle, End: end, Hinge: hinge}
}

// Span brings a limb's tip to a point, or as near as its length and its limits allow, in one step and exactly.
// Its middle points towards pole, a direction; with none, it goes on pointing as it does.
func (f *Figure) Span(l *Limb, target, pole mgl32.Vec3) {
	root, middle := f.At(l.Root), f.At(l.Middle)
	upper, lower, hinge := middle.Sub(root), f.Point(l.End, l.Tip).Sub(middle), f.Way(l.Middle, l.Hinge)
	way := target.Sub(root)
	if hinge.Len() == 0 || way.Len() == 0 {
		return
	}
	// A hinge need not be square to the bones: what lies along it is left as it is by the bend.
	hinge = hinge.Normalize()
	along := upper.Add(lower).Dot(hinge)
	a, b := upper.Sub(hinge.Mul(upper.Dot(hinge))).Len(), lower.Sub(hinge.Mul(lower.Dot(hinge))).Len()
	if a > 0 && b > 0 {
		wanted := math.Acos(float64(mgl32.Clamp((way.LenSqr()-along*along-a*a-b*b)/(2*a*b), -1, 1)))
		f.Turn(l.Middle, mgl32.QuatRotate(float32(wanted)-Swivel(upper, lower, hinge), hinge))
		f.Confine(l.Middle)
	}
	line := f.Point(l.End, l.Tip).Sub(root)
	swing := Arc(line, way)
	if pole != (mgl32.Vec3{}) {
		axis := way.Normalize()
		swing = mgl32.QuatRotate(Swivel(swing.Rotate(line.Cross(hinge)), pole, axis), axis).Mul(swing)
	}
	// Where a limit stops the root, its tip matters more than where its middle points.
	f.Turn(l.Root, swing)
	for try := 0; f.Confine(l.Root) && try < 3; try++ {
		f.Turn(l.Root, Arc(f.Point(l.End, l.Tip).Sub(root), way))
	}
}
