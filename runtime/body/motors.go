package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
)

// Distances in metres.
const (
	personalSpace = 0.2 // left between two characters when one walks up to the other
	notice        = 1.0 // how far from where it was remembered a thing is still found
	stale         = 0.3 // how far a target moves before the way to it is planned again
)

// run advances an action by a tick, and returns its status if it has ended.
func (m *Mover) run(a *action) link.Status {
	switch a.Motor {
	case link.Turn:
		return m.turnInPlace(a.Degrees)
	case link.Face:
		return m.face(a)
	case link.Follow:
		return m.follow(a)
	case link.Wander:
		if a.leg == 0 && !m.pickStroll(a) {
			return link.Blocked
		}
	}
	return m.walk(a)
}

func (m *Mover) turnInPlace(facing float64) link.Status {
	if m.speed = 0; m.turn(facing) {
		return link.Completed
	}
	return ""
}

func (m *Mover) face(a *action) link.Status {
	facing := m.self.Facing
	if geom.Apart(m.self.Position, a.target.Position) > 1e-3 {
		facing = geom.Heading(m.self.Position, a.target.Position)
	}
	status := m.turnInPlace(facing)
	if status != "" && !m.found(a) {
		return link.Vanished
	}
	return status
}

// found reports whether the action's target is about where it was last perceived.
func (m *Mover) found(a *action) bool {
	return a.target.Identity == nil || m.world.Things[a.target.Index].Position.Sub(a.target.Position).Len() <= notice
}

// walk goes to each target in turn, and slows down only for the last.
func (m *Mover) walk(a *action) link.Status {
	if a.leg == 0 { // an empty list
		return link.Completed
	}
	arrived, status := m.approach(a, 0, a.leg == len(a.Targets))
	switch {
	case !arrived:
		return status
	case !m.found(a):
		return link.Vanished
	case a.nextTarget():
		return ""
	}
	return link.Completed
}

func (m *Mover) follow(a *action) link.Status {
	// Someone this close is heard even when behind, so they are not lost by stepping round the follower.
	truth := &m.world.Things[a.target.Index]
	if geom.Apart(truth.Position, m.self.Position) <= a.Distance+2*notice && m.world.Clear(m.eye(m.self.Position), truth.Block().Centre, truth.Index) {
		a.target = *truth
	}
	lost := !m.found(a)
	distance := a.Distance
	if lost {
		distance = 0
	}
	arrived, status := m.approach(a, distance, true)
	if arrived && lost {
		return link.Vanished
	} else if arrived {
		m.face(a)
	}
	return status
}

// approach takes a step towards the action's target, and reports whether the body is there or within a distance of it.
func (m *Mover) approach(a *action, distance float64, halt bool) (arrived bool, failure link.Status) {
	if a.target.Identity != nil && a.target.Kind == scene.Character {
		distance = max(distance, m.self.Radius+a.target.Radius+personalSpace)
	}
	spare := geom.Apart(m.self.Position, a.target.Position) - distance
	if distance > 0 && spare <= 0.02 && math.Abs(m.self.Position[1]-a.target.Position[1]) < 1 &&
		m.world.Clear(m.eye(m.self.Position), a.target.Block().Centre, a.target.Index) {
		a.path = nil
		return true, ""
	}
	const settle = 5 // ticks between plans
	if a.age++; a.path == nil || (a.age >= settle && a.planned.Sub(a.target.Position).Len() > stale) {
		if !m.plan(a) {
			m.speed = 0
			return false, link.Unreachable
		}
	}
	speed := a.Speed
	if speed == 0 {
		speed = m.entity.Speed
	}
	room := math.Inf(1)
	if halt {
		room = pathLength(m.self.Position, a.path)
		if len(a.path) == 1 && spare > 0 && distance > 0 {
			room = min(room, spare)
		}
	}
	m.stride(a, speed, room)
	return len(a.path) == 0, ""
}

// pickStroll gives a wander its target: somewhere a few metres off, or closer where there is little room.
func (m *Mover) pickStroll(a *action) bool {
	const tries, furthest, nearest = 24, 8.0, 0.3
	here, standing := m.foothold()
	for try := 0; try < tries && standing; try++ {
		reach := furthest * math.Pow(0.85, float64(try))
		point := geom.Pose{Position: here.Position, Facing: m.random.Between(0, 360)}.ToWorld(mgl64.Vec3{0, 0, m.random.Between(reach/4, reach)})
		spot, found := m.surface.NearestReachable(here, point, nav.Range{Across: 0.5, Down: 2, Up: 2})
		if found && geom.Apart(spot.Position, here.Position) > nearest {
			a.Targets = []link.Percept{{Pose: geom.Pose{Position: spot.Position}}}
			return a.nextTarget()
		}
	}
	return false
}
