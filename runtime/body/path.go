package body

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/crowd"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/world"
)

func init() {
	kinds[link.FollowPath] = kind{name: "follow path", channels: walking, run: (*Mover).followPath, sense: (*Mover).mindObstacle}
}

// followPath moves the body one tick down its path, at up to its Speed, and slowly enough to stop within its amount.
func (m *Mover) followPath(n *motor) link.Status {
	here := m.self.Position
	wanted := n.Speed
	if brisk := briskness(n.Speed); brisk*n.amount < n.Speed*n.Speed {
		wanted = min(wanted, brakingFrom(n.amount, brisk))
	}
	// The last few centimetres are shuffled, not turned for.
	if way := crowd.Over(n.path[0]).Sub(crowd.Over(here)); len(n.path) > 1 || way.Dot(way) > 0.01 {
		face := n.child(link.Turn)
		face.Degrees, face.passing = m.heading(way, n.Speed), true
		m.run(face)
		// It slows for a sharp bend, and turns on the spot before it sets off the other way.
		wanted *= mgl64.Clamp((100-math.Abs(swingTo(m.self.Facing, face.Degrees)))/70, 0, 1)
	}
	move := n.child(link.Move)
	move.point, move.Speed, move.amount, move.passing = n.path[0], n.Speed, wanted, n.passing || len(n.path) > 1
	if m.run(move) != link.Completed {
		return ""
	}
	if len(n.path) == 1 {
		return link.Completed
	}
	// A corner that has only been come close to may still hide the next.
	if foot, _ := m.plannedFoothold(); m.planned.Straight(foot, n.path[1]) {
		n.path = n.path[1:]
	} else if short := crowd.Over(n.path[0]).Sub(crowd.Over(m.self.Position)); short.Len() < 0.02 {
		if m.footed && m.speed+short.Len()/tick <= n.Speed && m.steering.Allows(short) { // the last of the way, or the corner would go on hiding it
			m.foot = m.surface.Slide(m.foot, [2]float64{short.X, short.Z})
			m.self.Position[0], m.self.Position[2] = m.foot.Position[0], m.foot.Position[2]
		}
		n.path = n.path[1:]
	}
	return ""
}

// mindObstacle uses the news of a solid that the body has just found to lie across its path, and has that planned again at once.
func (m *Mover) mindObstacle(n *motor, s link.Stimulus) bool {
	learnt := func(r world.Revision) bool { return r.Entity == s.Entity && r.Solid != nil }
	i := slices.IndexFunc(m.revisions, learnt)
	if i < 0 {
		return false
	}
	obstacle, from := m.revisions[i].Solid.Outline, m.self.Position
	obstacle.Half = obstacle.Half.Add(mgl64.Vec3{m.self.Radius, nav.Climb, m.self.Radius})
	for _, corner := range n.path {
		if obstacle.Crosses(from, corner.Sub(from)) {
			n.path = nil
			return true
		}
		from = corner
	}
	return false
}

// heading is the facing for a body whose way lies along a vector. It turns with a swerve, but not with a step back or
// a shuffle in a queue.
func (m *Mover) heading(way crowd.Vec, speed float64) float64 {
	v, apart := m.walker.Velocity, way.Len()
	if m.speed == 0 || apart < 1e-9 {
		return bearingOf(way)
	}
	course := way.Mul(1 / apart)
	onward := v.Dot(course)
	swerve := v.Sub(course.Mul(onward)).Mul(mgl64.Clamp(onward/speed, 0, 1))
	return bearingOf(course.Mul(speed).Add(swerve))
}

// plannedFoothold is the body's foothold on the surface that its path was planned on.
func (m *Mover) plannedFoothold() (nav.Spot, bool) {
	if m.plannedOn.Is(m.surveyed) {
		return m.foothold()
	}
	return m.footholdOn(m.planned)
}

// keepPath drops the corners that the body can now cut, and reports whether the rest of the path can still be followed.
// It looks at every tick near a corner, and otherwise only now and then.
func (m *Mover) keepPath(n *motor) bool {
	const every, near = 12, 0.5 // ticks, metres
	due := (m.crowd.Tick()+m.index)%every == 0
	if way := crowd.Over(n.path[0]).Sub(crowd.Over(m.self.Position)); !due && (len(n.path) == 1 || way.Dot(way) > near*near) {
		return true
	}
	foot, found := m.plannedFoothold()
	if !found {
		return false
	}
	if len(n.path) > 1 && m.planned.Straight(foot, n.path[1]) {
		n.path = n.path[1:]
		return true
	}
	return !due || m.planned.Straight(foot, n.path[0])
}
