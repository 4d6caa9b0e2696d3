package rig

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

// Figure is a pose with its joints' matrices, which it keeps up to date as they are turned.
// The zero value is ready for Set, and only the first Set of a skeleton's size allocates.
type Figure struct {
	Pose     *anim.Pose
	Rig      *Rig
	Matrices []mgl32.Mat4 // from each joint's space to the figure's
	space    mgl32.Mat4
}

// Set takes up a pose. Space takes the model's space to the one in which the figure's points are given.
func (f *Figure) Set(pose *anim.Pose, r *Rig, space mgl32.Mat4) {
	f.Pose, f.Rig, f.space = pose, r, space
	f.Matrices = slices.Grow(f.Matrices[:0], len(pose.Joints))[:len(pose.Joints)]
	pose.Refresh(&f.space, f.Matrices, -1)
}

// Changed says that a joint has been set in the pose itself.
func (f *Figure) Changed(joint int) { f.Pose.Refresh(&f.space, f.Matrices, joint) }

// At is where a joint is.
func (f *Figure) At(joint int) mgl32.Vec3 { return mgl32.Vec3(f.Matrices[joint][12:15]) }

// Way takes a direction from a joint's own space to the figure's. It is scaled as the joint is.
func (f *Figure) Way(joint int, v mgl32.Vec3) mgl32.Vec3 {
	m := &f.Matrices[joint]
	return mgl32.Vec3{m[0]*v[0] + m[4]*v[1] + m[8]*v[2], m[1]*v[0] + m[5]*v[1] + m[9]*v[2], m[2]*v[0] + m[6]*v[1] + m[10]*v[2]}
}

// Point takes a point from a joint's own space to the figure's.
func (f *Figure) Point(joint int, v mgl32.Vec3) mgl32.Vec3 { return f.Way(joint, v).Add(f.At(joint)) }

// Own takes a direction from the figure's space to a joint's own.
func (f *Figure) Own(joint int, v mgl32.Vec3) mgl32.Vec3 {
	return f.Matrices[joint].Mat3().Inv().Mul3x1(v)
}

// above is the matrix of the space in which a joint is placed.
func (f *Figure) above(joint int) mgl32.Mat3 {
	if parent := f.Pose.Skeleton.Parents[joint]; parent >= 0 {
		return f.Matrices[parent].Mat3()
	}
	return f.space.Mat3()
}

// Turn rotates a joint about itself by a rotation in the figure's space, whatever its limit.
func (f *Figure) Turn(joint int, by mgl32.Quat) {
	turnUnder(&f.Pose.Joints[joint], f.above(joint), by)
	f.Changed(joint)
}

// Shift moves a joint by a vector in the figure's space.
func (f *Figure) Shift(joint int, by mgl32.Vec3) {
	t := &f.Pose.Joints[joint]
	t.Translation = t.Translation.Add(f.above(joint).Inv().Mul3x1(by))
	f.Changed(joint)
}

// Confine brings a joint back within its limit, and reports whether it was outside.
func (f *Figure) Confine(joint int) bool {
	limit, limited := f.Rig.Limits[joint]
	if !limited {
		return false
	}
	angles := f.Pose.Angles(joint, limit.middle())
	allowed := limit.Clamp(angles)
	if math.Abs(allowed[0]-angles[0])+math.Abs(allowed[1]-angles[1])+math.Abs(allowed[2]-angles[2]) < 0.005 {
		return false
	}
	f.Pose.SetAngles(joint, allowed)
	f.Changed(joint)
	return true
}

func (l Limit) middle() (a anim.Angles) {
	for i := range a {
		a[i] = (l.Min[i] + l.Max[i]) / 2
	}
	return a
}

// Turn rotates a joint about itself by a rotation in the model's space. The matrices are the pose's, and go stale.
func Turn(pose *anim.Pose, matrices []mgl32.Mat4, joint int, by mgl32.Quat) {
	above := mgl32.Ident3()
	if parent := pose.Skeleton.Parents[joint]; parent >= 0 {
		above = matrices[parent].Mat3()
	}
	turnUnder(&pose.Joints[joint], above, by)
}

func turnUnder(t *anim.Transform, above mgl32.Mat3, by mgl32.Quat) {
	axis := above.Inv().Mul3x1(by.V)
	if axis.Len() == 0 {
		return
	}
	// In a mirrored space the same turn goes the other way about its axis.
	by.V = axis.Mul(float32(math.Copysign(float64(by.V.Len()/axis.Len()), float64(above.Det()))))
	t.Rotation = by.Mul(t.Rotation).Normalize()
}

// Arc is the least rotation that takes one direction to another. If either has no length, it is none.
func Arc(from, to mgl32.Vec3) mgl32.Quat {
	if from.Len() < 1e-12 || to.Len() < 1e-12 {
		return mgl32.QuatIdent()
	}
	from, to = from.Normalize(), to.Normalize()
	if from.Dot(to) < -0.999999 {
		return mgl32.Quat{V: Across(from)}
	}
	return mgl32.Quat{W: 1 + from.Dot(to), V: from.Cross(to)}.Normalize()
}

// Across returns some unit vector at right angles to one that is not zero.
func Across(v mgl32.Vec3) mgl32.Vec3 {
	x, y := v.Cross(mgl32.Vec3{1, 0, 0}), v.Cross(mgl32.Vec3{0, 1, 0})
	if x.Len() > y.Len() {
		return x.Normalize()
	}
	return y.Normalize()
}

// Swivel is the angle, in radians about a unit axis, from one direction to another.
func Swivel(from, to, axis mgl32.Vec3) float32 {
	return float32(math.Atan2(float64(from.Cross(to).Dot(axis)), float64(from.Dot(to)-from.Dot(axis)*to.Dot(axis))))
}

// Facing is the rotation that takes +Z to one direction, and +Y as near as can be to another.
func Facing(forward, up mgl32.Vec3) mgl32.Quat {
	if forward.Len() < 1e-12 {
		return mgl32.QuatIdent()
	}
	forward = forward.Normalize()
	q := Arc(mgl32.Vec3{0, 0, 1}, forward)
	return mgl32.QuatRotate(Swivel(q.Rotate(mgl32.Vec3{0, 1, 0}), up, forward), forward).Mul(q)
}
