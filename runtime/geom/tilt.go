package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Tilt is how far something leans from upright, in its own space, before it is turned to its facing.
// It is the X and Z of a unit quaternion that has no Y, and a W that is not negative. The zero value is upright.
type Tilt [2]float64

// Leaning is the tilt whose top has gone so many degrees forward, and so many to its own right.
func Leaning(forward, right float64) Tilt {
	angle := length(forward, right)
	if angle == 0 {
		return Tilt{}
	}
	sin := math.Sin(mgl64.DegToRad(math.Remainder(angle, 360)) / 2)
	return Tilt{sin * forward / angle, sin * right / angle}
}

// Degrees is the angle between its own up and the world's.
func (t Tilt) Degrees() float64 { return mgl64.RadToDeg(2 * math.Asin(min(length(t[0], t[1]), 1))) }

// Rotation is the tilt as a quaternion.
func (t Tilt) Rotation() mgl64.Quat {
	return mgl64.Quat{W: math.Sqrt(max(1-t[0]*t[0]-t[1]*t[1], 0)), V: mgl64.Vec3{t[0], 0, t[1]}}
}

// Upright reports whether the pose has no tilt.
func (p Pose) Upright() bool { return p.Tilt == Tilt{} }

// Squared reports whether one of the pose's axes is vertical, to within a degree, as when a box lies on any of its faces.
func (p Pose) Squared() bool {
	axes := p.Axes()
	return max(math.Abs(axes[0][1]), math.Abs(axes[1][1]), math.Abs(axes[2][1])) > 0.99985
}

// Rotation takes directions from the pose's own space to the world's.
func (p Pose) Rotation() mgl64.Quat {
	sin, cos := math.Sincos(mgl64.DegToRad(p.Facing) / 2)
	about := mgl64.Quat{W: cos, V: mgl64.Vec3{0, sin, 0}}
	if p.Upright() {
		return about
	}
	return about.Mul(p.Tilt.Rotation())
}

// Posed is the pose with a position and a rotation.
func Posed(position mgl64.Vec3, rotation mgl64.Quat) Pose {
	const level = 1e-9 // a tilt that is only rounding is none
	q := rotation.Normalize()
	cos, sin := 1.0, 0.0 // of half the facing; upside down, any facing will do
	if twist := length(q.W, q.V[1]); twist > level {
		cos, sin = q.W/twist, q.V[1]/twist
	}
	p := Pose{Position: position, Facing: Wrap(mgl64.RadToDeg(2 * math.Atan2(sin, cos)))}
	if tilt := (Tilt{cos*q.V[0] - sin*q.V[2], cos*q.V[2] + sin*q.V[0]}); length(tilt[0], tilt[1]) > level {
		p.Tilt = tilt
	}
	return p
}

// Holding takes a pose from this one's own space to the world's.
func (p Pose) Holding(local Pose) Pose {
	if p.Upright() {
		return Pose{Position: p.ToWorld(local.Position), Facing: Wrap(p.Facing + local.Facing), Tilt: local.Tilt}
	}
	return Posed(p.ToWorld(local.Position), p.Rotation().Mul(local.Rotation()))
}

// Relative takes a pose from the world's space to this one's own.
func (p Pose) Relative(other Pose) Pose {
	if p.Upright() {
		return Pose{Position: p.ToLocal(other.Position), Facing: Wrap(other.Facing - p.Facing), Tilt: other.Tilt}
	}
	return Posed(p.ToLocal(other.Position), p.Rotation().Conjugate().Mul(other.Rotation()))
}

// Toward is the pose a fraction t of the way to another. It turns about a pivot, which is in its own space.
func (p Pose) Toward(other Pose, t float64, pivot mgl64.Vec3) Pose {
	if p.Tilt == other.Tilt {
		return Pose{Position: Lerp(p.Position, other.Position, t), Facing: Wrap(p.Facing + t*Swing(p.Facing, other.Facing)), Tilt: p.Tilt}
	}
	rotation := Slerp(p.Rotation(), other.Rotation(), t)
	return Posed(Lerp(p.ToWorld(pivot), other.ToWorld(pivot), t).Sub(rotation.Rotate(pivot)), rotation)
}

// Slerp is the rotation a fraction t of the shorter way from a to b.
func Slerp(a, b mgl64.Quat, t float64) mgl64.Quat {
	if a.Dot(b) < 0 {
		b = b.Scale(-1)
	}
	return mgl64.QuatSlerp(a, b, t)
}

// Axes are where a rotation takes X, Y and Z: a thing's own left, up and front.
type Axes [3]mgl64.Vec3

// AxesOf returns a rotation's axes.
func AxesOf(q mgl64.Quat) Axes {
	w, x, y, z := q.W, q.V[0], q.V[1], q.V[2]
	return Axes{
		{1 - 2*(y*y+z*z), 2 * (x*y + w*z), 2 * (x*z - w*y)},
		{2 * (x*y - w*z), 1 - 2*(x*x+z*z), 2 * (y*z + w*x)},
		{2 * (x*z + w*y), 2 * (y*z - w*x), 1 - 2*(x*x+y*y)},
	}
}

// Axes returns the pose's own left, up and front.
func (p Pose) Axes() Axes {
	if p.Upright() {
		front := p.Forward()
		return Axes{{front[2], 0, -front[0]}, {0, 1, 0}, front}
	}
	return AxesOf(p.Rotation())
}

// Out takes a direction from the axes' own space to the world's.
func (a *Axes) Out(v mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{
		a[0][0]*v[0] + a[1][0]*v[1] + a[2][0]*v[2], a[0][1]*v[0] + a[1][1]*v[1] + a[2][1]*v[2], a[0][2]*v[0] + a[1][2]*v[1] + a[2][2]*v[2],
	}
}

// In takes a direction from the world's space to the axes' own.
func (a *Axes) In(v mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{a[0].Dot(v), a[1].Dot(v), a[2].Dot(v)} }

// Reach is how far a box with these axes and half sizes extends from its middle in a direction of length 1.
func (a *Axes) Reach(half, direction mgl64.Vec3) float64 {
	return half[0]*math.Abs(a[0].Dot(direction)) + half[1]*math.Abs(a[1].Dot(direction)) + half[2]*math.Abs(a[2].Dot(direction))
}

// blockRound is the upright block round a tilted box. One side follows the box's most level edge, so that a box which
// has fallen on its side is fitted exactly.
func blockRound(pose Pose, box Box, round float64) Block {
	axes, half := pose.Axes(), box.Max.Sub(box.Min).Mul(0.5)
	level := axes[2]
	for _, axis := range axes[:2] {
		if math.Abs(axis[1]) < math.Abs(level[1])-0.01 {
			level = axis
		}
	}
	forward := mgl64.Vec3{level[0], 0, level[2]}.Normalize()
	return Block{
		Centre: axes.Out(Lerp(box.Min, box.Max, 0.5)).Add(pose.Position), Forward: forward, Round: round,
		Half: mgl64.Vec3{axes.Reach(half, mgl64.Vec3{forward[2], 0, -forward[0]}), axes.Reach(half, mgl64.Vec3{0, 1, 0}), axes.Reach(half, forward)},
	}
}
