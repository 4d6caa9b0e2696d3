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

func init() {
	kinds[link.Walk] = kind{name: "walk", channels: walking, run: (*Mover).walk, over: (*Mover).walked}
	kinds[link.Wander] = kind{name: "wander", channels: walking, run: (*Mover).wander}
	kinds[link.Follow] = kind{name: "follow", channels: walking, activation: repeated, run: (*Mover).follow}
	kinds[link.GoTo] = kind{name: "go to", channels: walking, activation: reactivated, run: (*Mover).goTo}
	kinds[link.Face] = kind{name: "turn towards", channels: walking, run: (*Mover).face}
	kinds[link.Turn] = kind{name: "face", channels: walking, run: (*Mover).turnTo}
}

func (m *Mover) turnTo(n *motor) link.Status {
	if !n.passing {
		m.speed = 0
	}
	pivot := n.child(link.Pivot)
	pivot.Degrees, pivot.Speed, pivot.passing = n.Degrees, n.Speed, n.passing
	return m.run(pivot)
}

func (m *Mover) face(n *motor) link.Status {
	if m.perch.on && m.perch.wanted >= scene.Sitting { // it keeps its seat, and turns what it can
		return m.run(n.towards(link.LookAt, &n.target))
	}
	turn := n.child(link.Turn)
	if turn.Degrees, turn.Speed = m.self.Facing, n.Speed; geom.Apart(m.self.Position, n.target.Position) > 1e-3 {
		turn.Degrees = geom.Heading(m.self.Position, n.target.Position)
	}
	status := m.run(turn)
	if status != "" && !m.found(n) {
		return link.Vanished
	}
	return status
}

// found reports whether a motor's target is about where it was last perceived.
func (m *Mover) found(n *motor) bool {
	if n.target.Identity == nil {
		return true
	}
	truth := &m.world.Things[n.target.Index]
	return !truth.Gone && truth.Position.Sub(n.target.Position).Len() <= notice
}

// walk goes to each target in turn, and slows down only for the last.
func (m *Mover) walk(n *motor) link.Status {
	if n.leg == 0 { // an empty list
		return link.Completed
	}
	leg := n.towards(link.GoTo, &n.target)
	leg.Speed, leg.passing = n.Speed, n.leg < len(n.Targets)
	status := m.run(leg)
	if status == link.Completed && n.nextTarget() {
		return ""
	}
	return status
}

// walked ends a covered walk whose last point the body happens to pass.
func (m *Mover) walked(n *motor) link.Status {
	place := n.target.Identity == nil || n.target.Kind == scene.Marker
	if place && n.leg == len(n.Targets) && n.target.Position.Sub(m.self.Position).Len() <= closeEnough {
		return link.Completed
	}
	return ""
}

func (m *Mover) wander(n *motor) link.Status {
	if n.leg == 0 && !m.pickStroll(n) {
		return link.Blocked
	}
	return m.walk(n)
}

// follow completes, to be begun again, whenever it is close enough and has turned to its target.
func (m *Mover) follow(n *motor) link.Status {
	// Someone this close is heard even when behind, so they are not lost by stepping round the follower.
	truth := &m.world.Things[n.target.Index]
	if geom.Apart(truth.Position, m.self.Position) <= n.Distance+2*notice && m.world.Clear(m.eye(m.self.Position), truth.Block().Centre, truth.Index) {
		n.target = *truth
	}
	leg := n.towards(link.GoTo, &n.target)
	if leg.Speed, leg.Distance = n.Speed, n.Distance; !m.found(n) {
		leg.Distance = 0
	}
	if status := m.run(leg); status != link.Completed {
		return status
	}
	return m.run(n.towards(link.Face, &n.target))
}

// pickStroll gives a wander its target: somewhere a few metres off, or closer where there is little room.
func (m *Mover) pickStroll(a *motor) bool {
	const tries, furthest, nearest = 24, 8.0, 0.3
	surface := m.known(m.chart)
	here, standing := m.plannedFoothold()
	for try := 0; try < tries && standing; try++ {
		reach := furthest * math.Pow(0.85, float64(try))
		point := geom.Pose{Position: here.Position, Facing: m.random.Between(0, 360)}.ToWorld(mgl64.Vec3{0, 0, m.random.Between(reach/4, reach)})
		spot, found := surface.NearestReachable(here, point, nav.Range{Across: 0.5, Down: 2, Up: 2})
		if found && geom.Apart(spot.Position, here.Position) > nearest {
			a.Targets = []link.Percept{{Pose: geom.Pose{Position: spot.Position}}}
			return a.nextTarget()
		}
	}
	return false
}
