package body

import (
	"math"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/value"
	"troupe/runtime/world"
)

// Helm is how a user is steering a body. The zero value is not at all.
type Helm struct {
	Heading float64 // degrees about Y
	Pace    float64 // in usual speeds; below 0 it backs away from the heading
	Turn    float64 // degrees a second by which the heading goes on changing, to the left
}

// Steering reports whether the helm asks for any movement.
func (h Helm) Steering() bool { return h.Pace != 0 || h.Turn != 0 }

type helm struct {
	Helm
	fresh bool // it has changed since the last tick
}

func (h *helm) digest(d *value.Digest) {
	if *h != (helm{}) {
		d.Float(h.Heading, h.Pace, h.Turn)
		d.Bool(h.fresh)
	}
}

func init() {
	kinds[link.Steer] = kind{name: "steer", channels: walking, activation: reactivated, run: (*Mover).followHelm, over: (*Mover).steered}
}

// Steer takes the place of any walk, from the next tick until it is called again.
func (b *Body) Steer(h Helm) {
	if !h.Steering() { // it slows down along the way that it was going
		h.Heading = b.helm.Heading
	}
	b.helm = helm{h, true}
}

// Helm returns how the body is being steered.
func (b *Body) Helm() Helm { return b.helm.Helm }

// takeHelm puts the steering on top of the stacks, when that has changed.
func (m *Mover) takeHelm() {
	if m.helm.fresh = false; !m.helm.Steering() {
		return
	}
	m.supersede(func(a *action) bool { return a.Motor != link.Steer && !a.suspended && a.channels()&walking != 0 })
	if !m.has(walking) {
		m.stack = append(m.stack, action{Action: link.Action{Name: "steer"}, motor: motor{state: waiting, Motion: link.Motion{Motor: link.Steer}}})
	}
}

func (m *Mover) steered(*motor) link.Status {
	if m.helm.Steering() {
		return ""
	}
	return link.Completed
}

// followHelm goes where the helm says, as far as the ground and other people let it, and opens the doors that it walks at.
// The motor's amount is the direction of its travel, in degrees.
func (m *Mover) followHelm(n *motor) link.Status {
	const ahead, atRest, astray = 2.0, 0.2, 60 // metres, m/s and degrees
	h := &m.helm
	h.Heading = geom.Wrap(h.Heading + h.Turn*tick)
	if n.phase == passage {
		if h.Pace < 0 || math.Abs(geom.Swing(n.amount, h.Heading)) > astray || m.pass(n) != "" {
			n.enter(afoot)
		}
		return ""
	}
	if !h.Steering() && m.speed < atRest {
		return link.Completed
	}
	speed := math.Abs(h.Pace) * m.entity.Speed * m.pace()
	if h.Pace < 0 {
		n.amount, speed = h.Heading+180, speed*crabwise
	} else if h.Pace > 0 {
		n.amount = h.Heading
	}
	way := geom.Pose{Facing: n.amount}.Forward()
	if h.Pace > 0 && len(m.world.Barriers()) > 0 {
		door, _, found := m.surface.Door(m.self.Position, m.self.Position.Add(way.Mul(m.self.Radius+0.9)))
		if p := &m.world.Things[door.Entity]; found && !p.Gone && world.Shut(p) && !flagged(p, lockedName) {
			n.beginPassage(&door, m.world)
			return ""
		}
	}
	if h.Steering() {
		face := n.child(link.Turn)
		face.Degrees, face.passing = h.Heading, true
		m.run(face)
		speed *= max(0, min((120-math.Abs(swingTo(m.self.Facing, h.Heading)))/70, 1))
	}
	if speed > 0 || m.speed >= atRest {
		move := n.child(link.Move)
		move.point, move.Speed, move.amount, move.passing = m.self.Position.Add(way.Mul(ahead)), max(speed, m.speed, m.entity.Speed), speed, true
		m.run(move)
	}
	return ""
}
