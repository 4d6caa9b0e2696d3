// Package geom holds the shapes by which the runtime measures, sees and walks: poses, upright blocks, convex solids and triangles.
package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Pose is where something stands, and which way it faces.
type Pose struct {
	Position mgl64.Vec3
	Facing   float64 // degrees about Y: 0 is +Z, 90 is +X
	Tilt     Tilt
}

// Forward is the unit vector along the facing, which is level however the pose tilts.
func (p Pose) Forward() mgl64.Vec3 {
	sin, cos := math.Sincos(mgl64.DegToRad(p.Facing))
	return mgl64.Vec3{sin, 0, cos}
}

// ToWorld takes a point from the pose's own space to the world's.
func (p Pose) ToWorld(local mgl64.Vec3) mgl64.Vec3 {
	if !p.Upright() {
		local = p.Tilt.Rotation().Rotate(local)
	}
	return turn(local, p.Forward()).Add(p.Position)
}

// ToLocal takes a point from the world's space to the pose's own.
func (p Pose) ToLocal(world mgl64.Vec3) mgl64.Vec3 {
	local := unturn(world.Sub(p.Position), p.Forward())
	if !p.Upright() {
		return p.Tilt.Rotation().Conjugate().Rotate(local)
	}
	return local
}

// turn rotates v about Y so that +Z goes to forward.
func turn(v, forward mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{v[0]*forward[2] + v[2]*forward[0], v[1], v[2]*forward[2] - v[0]*forward[0]}
}

func unturn(v, forward mgl64.Vec3) mgl64.Vec3 {
	return turn(v, mgl64.Vec3{-forward[0], 0, forward[2]})
}

// Heading is the facing that looks from one point towards another.
func Heading(from, to mgl64.Vec3) float64 {
	return Wrap(mgl64.RadToDeg(math.Atan2(to[0]-from[0], to[2]-from[2])))
}

// Wrap brings degrees into the range from 0 up to 360.
func Wrap(degrees float64) float64 {
	if degrees = math.Mod(degrees, 360); degrees <= 0 {
		return math.Mod(degrees+360, 360)
	}
	return degrees
}

// Swing is the shorter turn from one facing to another, from -180 to 180 degrees.
func Swing(from, to float64) float64 { return math.Remainder(to-from, 360) }

// Apart is the distance between two points over the floor.
func Apart(a, b mgl64.Vec3) float64 { return length(a[0]-b[0], a[2]-b[2]) }

// length is math.Hypot without its care for overflow, which costs more than all the rest of a path search.
func length(x, z float64) float64 { return math.Sqrt(x*x + z*z) }

// Lerp is the point a fraction t of the way from a to b.
func Lerp(a, b mgl64.Vec3, t float64) mgl64.Vec3 { return a.Add(b.Sub(a).Mul(t)) }
