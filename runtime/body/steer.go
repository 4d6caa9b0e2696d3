package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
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

func init() {
	kinds[link.FollowPath] = kind{name: "follow path", channels: walking, run: (*Mover).followPath}
	kinds[link.Move] = kind{name: "move", channels: walking, run: (*Mover).move}
	kinds[link.Pivot] = kind{name: "turn", channels: walking, run: (*Mover).pivot}
	kinds[link.Step] = kind{name: "step", channels: walking, run: (*Mover).step}
}

// followPath moves the body one tick down its path, at up to its Speed, and slowly enough to stop within its amount.
func (m *Mover) followPath(n *motor) link.Status {
	here, brisk := m.self.Position, acceleration*max(1, n.Speed/2)
	wanted := min(n.Speed, math.Sqrt(brisk*n.amount)+0.05)
	// The last few centimetres are shuffled, not turned for.
	if ahead, _ := along(here, n.path, lookAhead); geom.Apart(here, ahead) > 0.1 {
		face := n.child(link.Turn)
		face.Degrees, face.passing = geom.Heading(here, ahead), true
		m.run(face)
		// It slows for a sharp bend, and turns on the spot before it sets off the other way.
		wanted *= mgl64.Clamp((100-math.Abs(geom.Swing(m.self.Facing, face.Degrees)))/70, 0, 1)
	}
	m.speed += mgl64.Clamp(wanted-m.speed, -2*brisk*tick, brisk*tick)
	move := n.child(link.Move)
	move.point, n.path = along(here, n.path, m.speed*tick)
	move.passing = len(n.path) > 0
	return m.run(move)
}

// move follows the ground to its point. It goes by the body's own height, since a straight leg can run up stairs and along a landing.
func (m *Mover) move(n *motor) link.Status {
	here, metres, step := m.self.Position, m.speed*tick, n.child(link.Step)
	step.point = mgl64.Vec3{n.point[0], here[1], n.point[2]}
	if ground, found := m.surface.Nearest(step.point, nav.Range{Across: 0.05, Down: math.Inf(1), Up: 2*nav.Climb + metres}); found {
		limit := settling*tick + metres
		if step.point[1] += mgl64.Clamp(ground.Position[1]-here[1], -limit, limit); !n.passing {
			step.point[1] = ground.Position[1]
		}
	}
	if status := m.run(step); !n.passing {
		return status
	}
	return ""
}

func (m *Mover) step(n *motor) link.Status {
	m.self.Position = n.point
	return link.Completed
}

func (m *Mover) pivot(n *motor) link.Status {
	if m.turn(n.Degrees) {
		return link.Completed
	}
	return ""
}
