package body

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
)

func init() {
	kinds[link.Advance] = kind{name: "walk straight", channels: walking, run: (*Mover).advance}
	kinds[link.BackAway] = kind{name: "back away", channels: walking, activation: reactivated, run: (*Mover).backAway}
	kinds[link.Avoid] = kind{name: "avoid", channels: walking, activation: repeated, run: (*Mover).avoid}
	kinds[link.KeepSpace] = kind{name: "keep space", channels: walking, activation: repeated, run: (*Mover).keepSpace}
}

// crabwise is the share of its usual speed at which a body goes backwards or sideways.
const crabwise = 0.55

// edgeTo moves the body straight to a point, whichever way it faces.
func (m *Mover) edgeTo(n *motor, point mgl64.Vec3, share float64) link.Status {
	head := n.child(link.Head)
	head.point, head.Speed = point, cmp.Or(n.Speed, share*m.entity.Speed)
	return m.run(head)
}

func (m *Mover) advance(n *motor) link.Status {
	if n.phase == 0 {
		way := geom.Pose{Facing: m.self.Facing + n.Degrees}.Forward()
		if len(n.Targets) > 0 { // a direction in the world
			way = n.Targets[0].Position
		}
		n.point, n.phase = m.self.Position.Add(way.Mul(n.Distance)), 1
	}
	if len(n.Targets) > 0 && geom.Apart(n.point, m.self.Position) > closeEnough {
		turn := n.child(link.Turn)
		turn.Degrees, turn.passing = geom.Heading(m.self.Position, n.point), true
		if m.run(turn); math.Abs(geom.Swing(m.self.Facing, turn.Degrees)) > 45 {
			return ""
		}
	}
	if n.Degrees == 0 || m.self.Kind != scene.Character {
		return m.edgeTo(n, n.point, 1)
	}
	return m.edgeTo(n, n.point, crabwise)
}

// sensesNearby brings a motor's target up to date if it is so close as to be heard, even behind.
func (m *Mover) sensesNearby(n *motor, metres float64) {
	if n.target.Identity == nil {
		return
	}
	truth := &m.world.Things[n.target.Index]
	if geom.Apart(truth.Position, m.self.Position) <= metres && m.world.Clear(m.eye(m.self.Position), truth.Block().Centre, truth.Index) {
		n.target = *truth
	}
}

// away is the direction from a point to the body; from its own position, that is backwards.
func (m *Mover) away(from mgl64.Vec3) mgl64.Vec3 {
	if geom.Apart(from, m.self.Position) < 1e-3 {
		return m.self.Forward().Mul(-1)
	}
	return geom.Pose{Facing: geom.Heading(from, m.self.Position)}.Forward()
}

// backAway keeps facing its target, and steps back until it has covered its Distance.
func (m *Mover) backAway(n *motor) link.Status {
	if m.sensesNearby(n, 3*notice); n.target.Gone {
		return link.Vanished
	} else if n.ticks == 0 {
		n.point = m.self.Position
	}
	way, left := m.away(n.target.Position), n.Distance-geom.Apart(n.point, m.self.Position)
	turn := n.child(link.Turn)
	turn.Degrees, turn.passing = geom.Heading(way, mgl64.Vec3{}), true
	if m.run(turn); left < 0.03 {
		return link.Completed
	}
	return m.edgeTo(n, m.self.Position.Add(way.Mul(left)), crabwise)
}

// avoid keeps an eye on its target, and goes elsewhere when that comes within its Distance.
func (m *Mover) avoid(n *motor) link.Status {
	const watching, fleeing, rethink = 0, 1, 1.0 // the last in seconds
	if m.sensesNearby(n, n.Distance+notice); n.target.Gone {
		return link.Vanished
	}
	threatened := geom.Apart(n.target.Position, m.self.Position) < n.Distance
	if threatened && (n.phase == watching || n.seconds() > rethink) {
		refuge, found := m.refuge(n.target.Position, n.Distance)
		if n.point, n.phase, n.ticks = refuge, fleeing, 0; !found {
			return link.Blocked
		}
	}
	if n.phase == watching {
		m.run(n.towards(link.Face, &link.Percept{Pose: n.target.Pose}))
		return ""
	}
	leg := n.towards(link.GoTo, &link.Percept{Pose: geom.Pose{Position: n.point}})
	leg.Speed = n.Speed
	if m.run(leg) != "" { // if it did not get there, it thinks again
		return link.Completed
	}
	return ""
}

// refuge picks a spot that is further from a threat than the body is, and that lies least on the threat's side.
func (m *Mover) refuge(threat mgl64.Vec3, distance float64) (best mgl64.Vec3, found bool) {
	const directions = 12
	here, standing := m.foothold()
	now, away, most := geom.Apart(here.Position, threat), m.away(threat), math.Inf(-1)
	for i := 0; i < 2*directions && standing; i++ {
		way := geom.Pose{Facing: geom.Heading(mgl64.Vec3{}, away) + float64(i)*360/directions}.Forward()
		reach := (distance - now + 1.5) + float64(i/directions)*distance
		spot, ok := m.surface.NearestReachable(here, here.Position.Add(way.Mul(reach)), nav.Range{Across: 0.6, Down: 1.5, Up: 1.5})
		apart := geom.Apart(spot.Position, threat)
		if score := min(apart, distance+1) + way.Dot(away) - 0.1*reach; ok && apart > now+0.3 && score > most {
			best, found, most = spot.Position, true, score
		}
	}
	return best, found
}

// keepSpace steps away from characters that leave a gap of less than its Distance.
func (m *Mover) keepSpace(n *motor) link.Status {
	const slack = 0.15 // metres more, once it is moving, so that it does not start and stop
	var push mgl64.Vec3
	wanted := n.Distance + float64(n.phase)*slack
	m.nearby = m.neighbours.Around(m.self.Position, m.self.Radius+wanted, m.nearby)
	for _, i := range m.nearby {
		if p := &m.world.Things[i]; i != m.index && p.Kind == scene.Character && math.Abs(p.Position[1]-m.self.Position[1]) < 1 {
			gap := geom.Apart(p.Position, m.self.Position) - p.Radius - m.self.Radius
			push = push.Add(m.away(p.Position).Mul(max(wanted-gap, 0)))
		}
	}
	if push.Len() < slack/3 {
		m.speed = 0
		return link.Completed
	}
	n.phase = 1
	m.edgeTo(n, m.self.Position.Add(push.Normalize().Mul(push.Len()+slack)), crabwise) // with its back to a wall, it stays there
	return ""
}
