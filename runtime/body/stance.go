package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
)

func init() {
	kinds[link.Sit] = kind{name: "sit", channels: walking, activation: reactivated, run: (*Mover).settle, stop: (*Mover).unsettle}
	kinds[link.Lie] = kind{name: "lie", channels: walking, activation: reactivated, run: (*Mover).settle, stop: (*Mover).unsettle}
	kinds[link.Crouch] = kind{name: "crouch", run: (*Mover).rise}
	kinds[link.Stand] = kind{name: "stand", run: (*Mover).rise}
}

func (n *motor) stance() scene.Stance {
	switch n.Motor {
	case link.Sit:
		return scene.Sitting
	case link.Lie:
		return scene.Lying
	case link.Crouch:
		return scene.Crouching
	}
	return scene.Standing
}

// rise stands or crouches. It takes no channel, so that it can be done while walking.
func (m *Mover) rise(n *motor) link.Status {
	if n.ticks == 0 {
		m.perch.wanted = n.stance()
	}
	return m.await(n)
}

func (m *Mover) await(n *motor) link.Status {
	if m.perch.wanted != n.stance() {
		return link.Superseded
	} else if m.reached() {
		return link.Completed
	}
	return ""
}

// The phases of sitting or lying down.
const (
	choosingPlace = iota
	goingToPlace
	turningAtPlace
	lowering
	goingBeside // something that is no seat, to use the ground there
	choosingGround
)

// settle sits or lies on its target, on a chair at it, or with no target on the ground.
func (m *Mover) settle(n *motor) link.Status {
	p := &m.perch
	if n.target.Identity != nil && m.world.Things[n.target.Index].Gone {
		return link.Vanished
	}
	if (n.phase == goingToPlace || n.phase == turningAtPlace) && p.Prop >= 0 {
		seat := &m.world.Things[p.Prop]
		if m.claim(p.Prop, p.Spot) == link.Busy || !usable(seat) || seat.Position.Sub(p.anchor.Position).Len() > 0.05 {
			n.enter(choosingPlace)
			return ""
		}
	}
	switch n.phase {
	case choosingPlace:
		return m.choosePlace(n)
	case goingToPlace:
		return m.goToPlace(n)
	case turningAtPlace:
		turn := n.child(link.Turn)
		turn.Degrees = p.approach.Facing
		status := m.run(turn)
		if status == link.Completed {
			if p.Prop < 0 {
				*p = m.groundPerch(n.stance())
			}
			p.approach, p.left = m.self.Pose, m.self.Pose
			p.on, p.wanted = true, n.stance()
		}
		return n.then(status)
	case goingBeside:
		return n.then(m.run(n.towards(link.GoTo, &n.target)))
	case choosingGround:
		m.intend(m.groundPerch(n.stance()))
		n.enter(turningAtPlace)
		return ""
	}
	return m.await(n)
}

// goToPlace walks to the approach. Paths lead through light things, so it goes round the side of a light seat by itself.
func (m *Mover) goToPlace(n *motor) link.Status {
	p := &m.perch
	if from, to := p.Seat.ToLocal(m.self.Position), p.Seat.ToLocal(p.approach.Position); n.ticks == 0 {
		side := math.Copysign(min(p.Left+p.Right, 2)/2+m.self.Radius+0.15, from[0])
		flank, found := m.surface.Nearest(p.Seat.ToWorld(mgl64.Vec3{side, to[1], p.Ahead}), nav.Range{Across: 0.1, Down: 0.5, Up: 0.5})
		n.point, n.amount = flank.Position, share(found && p.Prop >= 0 && m.world.Things[p.Prop].Light() && from[2] < 0 && to[2] > p.Ahead)
	}
	if n.amount == 0 {
		return n.then(m.run(n.towards(link.GoTo, &link.Percept{Pose: p.approach})))
	}
	round := n.towards(link.GoTo, &link.Percept{Pose: geom.Pose{Position: n.point}})
	round.passing = true
	n.amount = share(m.run(round) == "")
	return ""
}

// intend notes the perch that the body is to make for.
func (m *Mover) intend(p perch) {
	p.wanted = m.perch.wanted
	m.perch = p
}

func (m *Mover) choosePlace(n *motor) link.Status {
	p, stance, onProp := &m.perch, n.stance(), n.target.Identity != nil && n.target.Kind == scene.Prop
	if p.on && m.settledAt(n) && m.rearrange(stance) {
		p.wanted = stance
		n.enter(lowering)
		return ""
	}
	chosen, status := perch{}, link.Unknown
	if onProp && m.found(n) {
		if p.on && n.ticks > 0 { // it has chosen, and is still getting up
			status = link.Completed
		} else {
			chosen, status = m.choosePerch(&m.world.Things[n.target.Index], stance)
		}
		// An animal makes do with the ground by what it cannot get on to.
		if status == link.Unknown && !m.anatomy().FourLegged() {
			return link.Unreachable
		} else if status != link.Unknown && status != link.Completed {
			return status
		}
		if status == link.Unknown && classed(&n.target, "table", "desk") {
			chosen, status = m.groundAtTable(&n.target)
		}
	}
	switch {
	case p.on:
		p.wanted = scene.Standing
	case status == link.Completed:
		m.intend(chosen)
		if p.Prop >= 0 {
			m.claim(p.Prop, p.Spot)
		}
		n.enter(goingToPlace)
	case len(n.Targets) > 0 || n.target.Identity != nil:
		n.enter(goingBeside)
	default:
		n.enter(choosingGround)
	}
	return ""
}

// settledAt reports whether the body's perch is one that a motor asks for.
func (m *Mover) settledAt(n *motor) bool {
	p := &m.perch
	switch {
	case n.target.Identity == nil && len(n.Targets) == 0: // anywhere will do
		return true
	case p.Prop < 0:
		return n.target.Identity == nil && geom.Apart(n.target.Position, p.entry.Position) <= closeEnough
	case n.target.Identity == nil:
		return false
	case n.target.Index == p.Prop:
		return true
	}
	table := n.target.Block()
	return n.Motor == link.Sit && n.target.Kind == scene.Prop && table.Apart(p.Seat.Position) <= atTheTable+0.3 && len(m.seatsOf(&n.target, scene.Sitting, true)) == 0
}

// unsettle gets the body up again if it was stopped on its way down.
func (m *Mover) unsettle(n *motor) {
	if n.phase == lowering && m.perch.wanted == n.stance() && m.now.bearing.Stance < scene.Sitting {
		m.perch.wanted = scene.Standing
	}
}
