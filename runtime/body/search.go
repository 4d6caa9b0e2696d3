package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

func init() {
	kinds[link.LookAround] = kind{name: "look around", channels: looking, activation: reactivated, run: (*Mover).lookAround}
	kinds[link.LookFor] = kind{name: "look for", channels: walking | looking, run: (*Mover).lookFor, over: (*Mover).spotted, sense: (*Mover).clue}
}

// lookAround sweeps the gaze to the left, to the right and back, in its Distance of seconds.
func (m *Mover) lookAround(n *motor) link.Status {
	const widest, ahead, dwell = 85, 5, 1.3 // degrees; metres; how much of the swing is cut off, to rest at each side
	through := n.seconds() / n.Distance
	if through >= 1 {
		return link.Completed
	}
	degrees := widest * mgl64.Clamp(dwell*math.Sin(2*math.Pi*through), -1, 1)
	m.gazeAt(m.eye(m.self.Position).Add(geom.Pose{Facing: m.self.Facing + degrees}.Forward().Mul(ahead)))
	return ""
}

// The phases of a search.
const (
	toLastPlace = iota
	turningRound
	strolling
)

func (m *Mover) sought(n *motor) int {
	entity, _ := m.world.Cast.Find(value.Text(n.Named))
	return entity
}

func (m *Mover) spotted(n *motor) link.Status {
	if entity := m.sought(n); m.inView(entity) || m.bumped(entity) {
		return link.Completed
	}
	return ""
}

// clue sends a search to where what it seeks has made a noise.
func (m *Mover) clue(n *motor, s link.Stimulus) bool {
	if s.Entity != m.sought(n) {
		return false
	}
	if s.Sense == link.Hearing {
		m.stopChildren(n)
		n.target, n.phase = link.Percept{Pose: m.world.Things[s.Entity].Pose}, toLastPlace
		n.leg = 1
	}
	return true
}

// lookFor goes to where its target was last, turns round, and strolls about, for up to its Distance in seconds.
func (m *Mover) lookFor(n *motor) link.Status {
	const turnSpeed = 130 // degrees a second
	if status := m.spotted(n); status != "" {
		return status
	} else if n.age++; float64(n.age)*tick > n.Distance {
		return link.Timeout
	}
	switch n.phase {
	case toLastPlace:
		leg := n.towards(link.GoTo, &link.Percept{Pose: n.target.Pose})
		if n.target.Identity != nil && n.target.Kind == scene.Prop {
			leg.Distance = 1
		}
		if n.leg == 0 || m.run(leg) != "" {
			n.enter(turningRound)
		}
	case turningRound:
		if n.ticks == 0 {
			n.amount = 0
		}
		turn, was := n.child(link.Turn), m.self.Facing
		turn.Degrees, turn.Speed = geom.Wrap(was+90), turnSpeed
		m.run(turn)
		if n.amount += geom.Swing(was, m.self.Facing); n.amount > 360-min(m.entity.Sight.Angle, 300)/2 {
			n.enter(strolling)
		}
	default:
		if m.drive(n, link.Motion{Motor: link.LookAround, Distance: 3}); m.drive(n, link.Motion{Motor: link.Wander}) != "" {
			n.enter(turningRound)
		}
	}
	return ""
}
