package body

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/value"
)

// flights stand in, for a prop, for the motors that need ground. The rest are those of a character.
var flights [link.Motors]func(*Mover, *motor) link.Status

func init() {
	flights[link.GoTo], flights[link.Head], flights[link.Wander] = (*Mover).flyTo, (*Mover).fly, (*Mover).flit
}

// Fly is Move for a prop, which has no gait and nothing to stand on.
func (m *Mover) Fly(orders *link.Orders, random *value.Random) geom.Pose {
	m.takeOrders(orders, random)
	if m.runStacks(); m.used == 0 {
		m.spin = 0
	}
	return m.self.Pose
}

// flyTo goes straight to a point, or to within its Distance of a thing's middle.
func (m *Mover) flyTo(n *motor) link.Status {
	goal, stop := n.target.Position, n.Distance
	if n.target.Identity != nil && n.target.Tangible() {
		block := n.target.Block()
		goal, stop = block.Nearest(m.self.Position), max(stop, block.Round+m.self.Block().Half.Len()+touchGap/2)
	}
	way := goal.Sub(m.self.Position)
	if way.Len() <= stop+1e-6 {
		return link.Completed
	}
	if geom.Apart(goal, m.self.Position) > 1e-3 {
		turn := n.child(link.Turn)
		turn.Degrees, turn.passing = geom.Heading(m.self.Position, goal), true
		m.run(turn)
	}
	fly := n.child(link.Head)
	fly.point, fly.Speed = goal.Sub(way.Normalize().Mul(stop)), n.Speed
	return m.run(fly)
}

// fly moves straight to its point, unless something solid is in the way of its middle.
func (m *Mover) fly(n *motor) link.Status {
	way, status := n.point.Sub(m.self.Position), link.Completed
	if most := cmp.Or(n.Speed, m.entity.Speed) * tick; way.Len() > most {
		way, status = way.Normalize().Mul(most), ""
	}
	if middle := m.self.Block().Centre; !m.world.Clear(middle, middle.Add(way), m.index) {
		return link.Blocked
	}
	m.self.Position = m.self.Position.Add(way)
	return status
}

// flit goes to a point nearby, at its own height, that it can see.
func (m *Mover) flit(n *motor) link.Status {
	const tries, furthest = 12, 2.0
	for try, middle := 0, m.self.Block().Centre; n.leg == 0; try++ {
		if try == tries {
			return link.Blocked
		}
		way := geom.Pose{Facing: m.random.Between(0, 360)}.ToWorld(mgl64.Vec3{0, 0, m.random.Between(furthest/4, furthest)})
		if m.world.Clear(middle, middle.Add(way), m.index) {
			n.Targets = []link.Percept{{Pose: geom.Pose{Position: m.self.Position.Add(way)}}}
			n.nextTarget()
		}
	}
	leg := n.towards(link.GoTo, &n.target)
	leg.Speed = n.Speed
	return m.run(leg)
}
