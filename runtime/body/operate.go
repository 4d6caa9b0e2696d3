package body

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

func init() {
	kinds[link.Operate] = kind{name: "operate", channels: walking | handling, activation: reactivated, run: (*Mover).operate}
}

// lag is how far the parts that follow an attribute have yet to go.
func (m *Mover) lag(p *link.Percept, attribute string) (most float64) {
	for i := range p.Moving {
		if p.Moving[i].By == attribute {
			most = max(most, m.world.Lag(p.Index, i))
		}
	}
	return most
}

func (m *Mover) set(entity int, attribute string, v value.Value) {
	m.orders.Changes = append(m.orders.Changes, link.Change{Entity: entity, Name: attribute, Value: v, Place: m.acting.Place})
}

// The phases of operate.
const (
	approaching = iota
	settlingIn
	reachingFor
	working
)

// operate goes to a prop, lays a hand on its Spot, sets the attribute Named to the Value, and stays until the parts
// that follow it have all but a Distance left to go. Its age is 1 + the spot where it stands, and its amount the one in hand.
func (m *Mover) operate(n *motor) link.Status {
	const (
		patience = 1.2  // seconds for a hand to get there; a body that cannot reach, or has no hand, nudges it instead
		press    = 0.35 // seconds
	)
	p := &m.world.Things[n.target.Index]
	if n.phase == approaching {
		return n.then(m.drawUp(n))
	}
	if n.phase == settlingIn {
		stand, _ := m.nearestSpot(p, "", scene.StandSpot, m.world.Moved(p.Index, 1), 0)
		grasp, _ := m.nearestSpot(p, n.Spot, scene.GraspSpot, m.world.Moved(p.Index, 1), 0)
		n.age, n.amount = stand+1, float64(grasp)
		// A short arm needs a step more than the spot allows. If there is no such place, it does what it can.
		if (stand < 0 || p.Spots[stand].Part < 0) && m.drawNear(n, m.handErrand(n, m.handle(p, n.Spot))) == "" {
			return ""
		}
		n.enter(reachingFor)
		return ""
	}
	if !m.found(n) {
		return link.Vanished
	}
	grasp, moved := int(n.amount), m.world.Moved(p.Index, 1)
	at, rides := m.handle(p, n.Spot), false
	if grasp >= 0 {
		at = m.spotPose(p, grasp, moved).Position
		rides = p.Spots[grasp].Part >= 0 && p.Moving[p.Spots[grasp].Part].By == n.Named
	}
	stand := n.age - 1
	follows := rides && stand >= 0 && p.Spots[stand].Part == p.Spots[grasp].Part
	if n.phase == reachingFor {
		if !p.Attributes.Get(n.Named).Equal(n.Value) {
			if !m.lay(n, at) && n.seconds() < patience {
				return ""
			}
			m.set(p.Index, n.Named, n.Value)
		} else if m.lag(p, n.Named) == 0 {
			return link.Completed
		}
		if follows {
			n.point = m.spotPose(p, stand, moved).Position
		}
		n.enter(working)
		return ""
	}
	if follows { // as with a door, it goes along with what it is pushing or pulling
		now := m.spotPose(p, stand, moved).Position
		m.self.Position, n.point = m.self.Position.Add(now.Sub(n.point)), now
		turn := n.child(link.Turn)
		turn.Degrees, turn.passing = geom.Heading(m.self.Position, at), true
		m.run(turn)
	}
	if n.seconds() < press || rides && at.Sub(m.eye(m.self.Position)).Len() < 0.62*m.self.Bounds.Max[1] {
		m.lay(n, at)
	}
	if n.seconds() >= press && m.lag(p, n.Named) <= n.Distance {
		return link.Completed
	}
	return ""
}

func (m *Mover) handErrand(n *motor, at mgl64.Vec3) errand {
	m.wakeHands()
	r, _ := m.reacher("")
	return errand{grip: r.grip, point: at, thing: n.target.Index}
}

// drawUp brings the body to the prop that it is to operate, unless it can do that from its seat or is there already.
func (m *Mover) drawUp(n *motor) link.Status {
	if m.seated() && n.ticks == 0 {
		if _, near := m.atHand(new(m.handErrand(n, m.handle(&n.target, n.Spot)))); near {
			return link.Completed
		}
	}
	// One who has only stepped in from its spot to reach something need not go back there first.
	const aStep = 0.8 // metres
	if spot, apart := m.nearestSpot(&n.target, "", scene.StandSpot, scene.Moved{}, 0); n.ticks == 0 && !m.seated() && apart < aStep && n.target.Spots[spot].Part < 0 {
		return link.Completed
	}
	return m.run(n.towards(link.StandAt, &n.target))
}

// lay brings a hand towards a point for this tick, and reports whether it is there.
func (m *Mover) lay(n *motor, at mgl64.Vec3) bool {
	h := m.wakeHands()
	r, _ := m.reacher("")
	stoop, _ := m.stoopNow(&errand{grip: r.grip, point: at, thing: n.target.Index})
	point := m.inOwn(at)
	goal := m.pointing(r, h.within(r.grip, point, -h.physique.Front), stoop)
	// It sets out gently, and then keeps up.
	weight := h.now.Arms[r.holder].Weight
	m.chase(r.grip, goal, stoop, 0.06+0.3*weight*weight)
	return h.felt.Grips[r.holder].At.Sub(point).Len() < 0.04
}
