package anim

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Angles is a rotation as users see it: degrees about X, then about Y, then about Z, all fixed axes.
// Y is in the middle because most bones lie along it and seldom twist the 90° at which the other two line up.
type Angles [3]float64

// Quat returns the rotation.
func (a Angles) Quat() mgl32.Quat {
	sx, cx := math.Sincos(mgl64.DegToRad(a[0]) / 2)
	sy, cy := math.Sincos(mgl64.DegToRad(a[1]) / 2)
	sz, cz := math.Sincos(mgl64.DegToRad(a[2]) / 2)
	return mgl32.Quat{
		W: float32(cx*cy*cz + sx*sy*sz),
		V: mgl32.Vec3{float32(sx*cy*cz - cx*sy*sz), float32(cx*sy*cz + sx*cy*sz), float32(cx*cy*sz - sx*sy*cz)},
	}
}

// AnglesOf returns, of all the angles that make a rotation, those nearest to some others.
func AnglesOf(rotation mgl32.Quat, near Angles) Angles {
	q := mgl64.Quat{W: float64(rotation.W), V: mgl64.Vec3{float64(rotation.V[0]), float64(rotation.V[1]), float64(rotation.V[2])}}.Normalize()
	x, y, z, w := q.V[0], q.V[1], q.V[2], q.W
	// Half the sum and half the difference of the outer angles stay exact where the middle one nears 90°.
	sum, difference := math.Atan2(x+z, w-y), math.Atan2(x-z, w+y)
	ofSum, ofDifference := math.Hypot(x+z, w-y), math.Hypot(x-z, w+y)
	if ofSum < 1e-5 {
		sum = mgl64.DegToRad(near[0]+near[2]) / 2
	} else if ofDifference < 1e-5 {
		difference = mgl64.DegToRad(near[0]-near[2]) / 2
	}
	first := Angles{mgl64.RadToDeg(sum + difference), mgl64.RadToDeg(2*math.Atan2(ofDifference, ofSum)) - 90, mgl64.RadToDeg(sum - difference)}
	second := Angles{first[0] + 180, 180 - first[1], first[2] + 180}
	if second.wrap(near) < first.wrap(near) {
		return second
	}
	return first
}

// wrap brings each angle within half a turn of another's, and returns how far apart they then are.
func (a *Angles) wrap(near Angles) (distance float64) {
	for i := range a {
		a[i] -= 360 * math.Round((a[i]-near[i])/360)
		distance += math.Abs(a[i] - near[i])
	}
	return distance
}

// Angles returns how far a joint is turned from rest, about its own axes.
func (p *Pose) Angles(joint int, near Angles) Angles {
	return AnglesOf(p.Skeleton.Rest[joint].Rotation.Conjugate().Mul(p.Joints[joint].Rotation), near)
}

// SetAngles turns a joint from rest, about its own axes.
func (p *Pose) SetAngles(joint int, a Angles) {
	p.Joints[joint].Rotation = p.Skeleton.Rest[joint].Rotation.Mul(a.Quat())
}
