package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/nav"
)

const (
	acceleration = 5.0   // m/s², at a walk; faster paces reach their speed in the same time
	topSpin      = 400.0 // degrees a second
	spinUp       = 2400. // degrees a second, each second
	lookAhead    = 0.4   // metres along the path, so that the body turns into a corner and not after it
	settling     = 2.5   // m/s at which the body rises or sinks to the ground, so that a stair is no jolt
)

// turn eases the body's facing towards another, and reports whether it is there.
func (m *Mover) turn(facing float64) bool {
	swing := geom.Swing(m.self.Facing, facing)
	wanted := math.Copysign(min(topSpin, math.Sqrt(spinUp*math.Abs(swing))), swing)
	m.spin += mgl64.Clamp(wanted-m.spin, -spinUp*tick, spinUp*tick)
	if step := m.spin * tick; math.Abs(swing) > 1e-9 && step/swing < 1 {
		m.self.Facing = geom.Wrap(m.self.Facing + step)
		return false
	}
	m.self.Facing, m.spin = facing, swing/tick
	return true
}

// along returns the point so many metres down a path, and the corners that are left from there.
func along(from mgl64.Vec3, path []mgl64.Vec3, metres float64) (mgl64.Vec3, []mgl64.Vec3) {
	for len(path) > 0 {
		leg := geom.Apart(from, path[0])
		if leg > metres+1e-6 {
			return geom.Lerp(from, path[0], metres/leg), path
		}
		from, path, metres = path[0], path[1:], metres-leg
	}
	return from, path
}

// stride moves the body one tick down an action's path, at up to a speed, and slowly enough to stop within room.
func (m *Mover) stride(a *action, speed, room float64) {
	here, brisk := m.self.Position, acceleration*max(1, speed/2)
	wanted := min(speed, math.Sqrt(brisk*room)+0.05)
	// The last few centimetres are shuffled, not turned for.
	if ahead, _ := along(here, a.path, lookAhead); geom.Apart(here, ahead) > 0.1 {
		heading := geom.Heading(here, ahead)
		m.turn(heading)
		// It slows for a sharp bend, and turns on the spot before it sets off the other way.
		wanted *= mgl64.Clamp((100-math.Abs(geom.Swing(m.self.Facing, heading)))/70, 0, 1)
	}
	m.speed += mgl64.Clamp(wanted-m.speed, -2*brisk*tick, brisk*tick)
	var there mgl64.Vec3
	there, a.path = along(here, a.path, m.speed*tick)
	// The ground is followed from the body's own height, since a straight leg can run up stairs and along a landing.
	step := m.speed * tick
	there[1] = here[1]
	if ground, found := m.surface.Nearest(there, nav.Range{Across: 0.05, Down: math.Inf(1), Up: 2*nav.Climb + step}); found {
		limit := settling*tick + step
		if there[1] += mgl64.Clamp(ground.Position[1]-here[1], -limit, limit); len(a.path) == 0 {
			there[1] = ground.Position[1]
		}
	}
	m.self.Position = there
}
