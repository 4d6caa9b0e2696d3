package body

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/crowd"
	"troupe/runtime/geom"
	"troupe/runtime/link"
)

const (
	acceleration = 5.0   // m/s², at a walk; faster paces reach their speed in the same time
	topSpin      = 400.0 // degrees a second, on two legs
	spinUp       = 2400. // degrees a second, each second
)

func init() {
	kinds[link.Head] = kind{name: "head for", channels: walking, run: (*Mover).headFor}
	kinds[link.Move] = kind{name: "move", channels: walking, run: (*Mover).move}
	kinds[link.Pivot] = kind{name: "turn", channels: walking, run: (*Mover).pivot}
	kinds[link.Step] = kind{name: "step", channels: walking, run: (*Mover).step}
}

// turn eases the body's facing towards another, at up to a rate in degrees a second or 0 for the usual.
// It reports whether it is there.
func (m *Mover) turn(facing, rate float64) bool {
	swing := swingTo(m.self.Facing, facing)
	wanted := math.Copysign(min(cmp.Or(rate, topSpin/(1+1.3*float64(m.anatomy().Wheelbase))), math.Sqrt(spinUp*math.Abs(swing))), swing)
	m.spin += mgl64.Clamp(wanted-m.spin, -spinUp*tick, spinUp*tick)
	if step := m.spin * tick; math.Abs(swing) > 1e-9 && step/swing < 1 {
		if m.self.Facing += step; m.self.Facing < 0 || m.self.Facing >= 360 {
			m.self.Facing = geom.Wrap(m.self.Facing)
		}
		return false
	}
	m.self.Facing, m.spin = facing, swing/tick
	return true
}

// swingTo is geom.Swing without its division, for facings that are from 0 to 360.
func swingTo(from, to float64) float64 {
	switch swing := to - from; {
	case math.Abs(swing) <= 180:
		return swing
	case math.Abs(swing) <= 360:
		return swing - math.Copysign(360, swing)
	}
	return geom.Swing(from, to)
}

// bearingOf is the facing that looks along a vector.
func bearingOf(v crowd.Vec) float64 {
	degrees := mgl64.RadToDeg(math.Atan2(v.X, v.Z))
	if degrees < -1e-9 {
		return degrees + 360
	}
	return math.Abs(degrees)
}

// brakingFrom is the speed at which a body can still stop within so many metres.
func brakingFrom(metres, brisk float64) float64 { return math.Sqrt(brisk*metres) + 0.05 }

func briskness(speed float64) float64 { return acceleration * max(1, speed/2) }

// headFor goes straight to its point at its Speed, with no plan and whichever way the body faces.
func (m *Mover) headFor(n *motor) link.Status {
	const patience = 20 // ticks
	apart, move := geom.Apart(m.self.Position, n.point), n.child(link.Move)
	move.point, move.Speed, move.passing = n.point, cmp.Or(n.Speed, m.entity.Speed)*m.pace(), n.passing
	if move.amount = move.Speed; !n.passing {
		move.amount = min(move.Speed, brakingFrom(apart, briskness(move.Speed)))
	}
	status := m.run(move)
	if n.age++; apart-geom.Apart(m.self.Position, n.point) > 0.15*move.amount*tick {
		n.age = 0
	}
	if status == "" && n.age > patience {
		return link.Blocked
	}
	return status
}

// move makes for its point at the speed of its amount, and at up to its Speed to get out of somebody's way.
// If it is passing, it need only come close.
func (m *Mover) move(n *motor) link.Status {
	const close = 0.12 // metres
	way := crowd.Over(n.point).Sub(crowd.Over(m.self.Position))
	apart := way.Len()
	wish := crowd.Wish{Speed: n.amount, Top: n.Speed, Room: apart, Open: apart, Brisk: briskness(n.Speed)}
	if apart > 1e-9 {
		wish.Course = way.Mul(1 / apart)
	}
	if n.passing {
		wish.Room = math.Inf(1)
	}
	step := n.child(link.Step)
	step.point, step.passing = m.stride(&wish), true
	m.run(step)
	switch apart = geom.Apart(m.self.Position, n.point); {
	case n.passing && apart <= max(close, m.speed*tick):
	case apart < 1e-6 || (apart <= close && (m.walker.HeldUp() || n.ticks > 10 && m.speed < 0.1*n.amount)):
		if m.footed {
			m.self.Position[1] = m.foot.Position[1]
		}
	default:
		return ""
	}
	return link.Completed
}

// step puts the body at its point. If it is passing, it is one of many, and goes on.
func (m *Mover) step(n *motor) link.Status {
	if m.self.Position = n.point; n.passing {
		return ""
	}
	return link.Completed
}

// pivot turns the body to its Degrees at up to its Speed. If it is passing, it goes on, since they will change.
func (m *Mover) pivot(n *motor) link.Status {
	if m.turn(n.Degrees, n.Speed) && !n.passing {
		return link.Completed
	}
	return ""
}
