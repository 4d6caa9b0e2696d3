package scene

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// Locus is a place with a rotation, in the precision of a skeleton.
type Locus struct {
	At   mgl32.Vec3
	Turn mgl32.Quat
}

// Nowhere is the locus that changes nothing.
var Nowhere = Locus{Turn: mgl32.QuatIdent()}

// Point takes a point from the locus's own space to the one that it is in.
func (l Locus) Point(own mgl32.Vec3) mgl32.Vec3 { return l.Turn.Rotate(own).Add(l.At) }

// Holding does the same for another locus.
func (l Locus) Holding(own Locus) Locus {
	return Locus{l.Point(own.At), l.Turn.Mul(own.Turn).Normalize()}
}

// Inverse is the locus that undoes this one.
func (l Locus) Inverse() Locus {
	back := l.Turn.Conjugate()
	return Locus{back.Rotate(l.At.Mul(-1)), back}
}

// Toward is the locus a share of the way to another.
func (l Locus) Toward(other Locus, share float32) Locus {
	return Locus{between(l.At, other.At, share), turnToward(l.Turn, other.Turn, share)}
}

func turnToward(a, b mgl32.Quat, share float32) mgl32.Quat {
	if a.Dot(b) < 0 {
		b = b.Scale(-1)
	}
	return mgl32.QuatNlerp(a, b, share)
}

// LocusOf narrows a pose.
func LocusOf(p geom.Pose) Locus {
	q := p.Rotation()
	return Locus{Narrow(p.Position), mgl32.Quat{W: float32(q.W), V: Narrow(q.V)}}
}

// Pose widens the locus.
func (l Locus) Pose() geom.Pose {
	return geom.Posed(Widen(l.At), mgl64.Quat{W: float64(l.Turn.W), V: Widen(l.Turn.V)})
}

// Narrow takes a vector from the world's precision to a skeleton's.
func Narrow(v mgl64.Vec3) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }

// Widen is the reverse.
func Widen(v mgl32.Vec3) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }
