package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// vec is the solver's vector. The compiler keeps a struct in registers, as it does not an array.
type vec struct{ x, y, z float64 }

func vecOf(v mgl64.Vec3) vec            { return vec{v[0], v[1], v[2]} }
func (a vec) exact() mgl64.Vec3         { return mgl64.Vec3{a.x, a.y, a.z} }
func (a vec) dot(b vec) float64         { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) times(k float64) vec       { return vec{a.x * k, a.y * k, a.z * k} }
func (a vec) minus(b vec) vec           { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) cross(b vec) vec           { return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x} }
func (a vec) plus(k float64, b vec) vec { return vec{a.x + k*b.x, a.y + k*b.y, a.z + k*b.z} }

// limited is the vector, cut down to a length.
func (a vec) limited(most float64) vec {
	if squared := a.dot(a); squared > most*most {
		return a.times(most / math.Sqrt(squared))
	}
	return a
}

// motion is how something moves during a step, and how easily that is changed. An obstacle's cannot be.
type motion struct {
	velocity, spin vec
	travel, turn   vec // since the step began

	lightness float64 // 1/kg
	agility   [3]vec  // the inverse of its inertia, about the world's axes
}

func motionOf(b *Body, axes *geom.Axes) motion {
	x, y, z := b.Half[0]*b.Half[0], b.Half[1]*b.Half[1], b.Half[2]*b.Half[2]
	inertia := mgl64.Vec3{(y + z) / 3, (x + z) / 3, (x + y) / 3} // for each kilogram
	switch b.Form {
	case geom.Sphere:
		inertia = mgl64.Vec3{0.4 * x, 0.4 * x, 0.4 * x}
	case geom.Cylinder:
		inertia = mgl64.Vec3{x/4 + y/3, x / 2, x/4 + y/3}
	}
	// A needle's true inertia about its length is so small that the least touch would set it whirling.
	least := max(inertia[0], inertia[1], inertia[2]) / 30
	m := motion{velocity: vecOf(b.Velocity), spin: vecOf(b.Spin), lightness: 1 / b.Mass}
	for k, axis := range axes {
		for i := range m.agility {
			m.agility[i] = m.agility[i].plus(axis[i]*m.lightness/max(inertia[k], least), vecOf(axis))
		}
	}
	return m
}

// spinFrom is the change of spin from an angular impulse.
func (m *motion) spinFrom(impulse vec) vec {
	return vec{m.agility[0].dot(impulse), m.agility[1].dot(impulse), m.agility[2].dot(impulse)}
}

// axis is one direction at one point, in which two things are pushed apart.
type axis struct {
	direction      vec
	leverA, leverB vec
	spinA, spinB   vec     // for a unit of impulse
	mass           float64 // that an impulse meets there
}

func (x *axis) set(a, b *motion, onA, onB, direction vec) {
	x.direction, x.leverA, x.leverB = direction, onA.cross(direction), onB.cross(direction)
	x.spinA, x.spinB = a.spinFrom(x.leverA), b.spinFrom(x.leverB)
	x.mass = 1 / (a.lightness + b.lightness + x.spinA.dot(x.leverA) + x.spinB.dot(x.leverB))
}

// speed is how fast the two are parting.
func (x *axis) speed(a, b *motion) float64 {
	return x.direction.dot(b.velocity.minus(a.velocity)) + x.leverB.dot(b.spin) - x.leverA.dot(a.spin)
}

// parted is how far they have parted since the step began.
func (x *axis) parted(a, b *motion) float64 {
	return x.direction.dot(b.travel.minus(a.travel)) + x.leverB.dot(b.turn) - x.leverA.dot(a.turn)
}

func (x *axis) apply(a, b *motion, impulse float64) {
	a.velocity, a.spin = a.velocity.plus(-impulse*a.lightness, x.direction), a.spin.plus(-impulse, x.spinA)
	b.velocity, b.spin = b.velocity.plus(impulse*b.lightness, x.direction), b.spin.plus(impulse, x.spinB)
}
