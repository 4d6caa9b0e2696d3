package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

func init() {
	kinds[link.StandAt] = kind{name: "stand at", channels: walking, activation: reactivated, run: (*Mover).standAt}
	kinds[link.Operate] = kind{name: "operate", channels: walking | handling, activation: reactivated, run: (*Mover).operate}
}

// spotPose is where a prop's spot is in the world. One that stays put on a lift is on the floor where the body is.
func (m *Mover) spotPose(p *link.Percept, spot int, moved scene.Moved) geom.Pose {
	at := p.SpotAt(spot, &moved)
	if p.Spots[spot].Part < 0 {
		_, height := p.Storey(m.self.Position)
		at[1] += height
	}
	return geom.Pose{Position: p.ToWorld(at), Facing: geom.Wrap(p.Facing + p.Spots[spot].Facing)}
}

// nearestSpot returns the spot with a name, or else the nearest of a kind that is not in a set; or -1.
// Each is judged by its place at rest, so that a door's two sides stay its two sides.
func (m *Mover) nearestSpot(p *link.Percept, name string, of scene.SpotKind, but int) (nearest int, apart float64) {
	nearest, apart = -1, math.Inf(1)
	for i, spot := range p.Spots {
		if but>>i&1 == 0 && (spot.Name == name || name == "" && spot.Kind == of) {
			if d := geom.Apart(m.spotPose(p, i, scene.Moved{}).Position, m.self.Position); d < apart {
				nearest, apart = i, d
			}
		}
	}
	return nearest, apart
}

// standAt goes to a prop's Spot, or to the nearest of its standing spots that can be reached, and faces as that does.
// Its age is the set of those that could not, and its amount the one that it is on.
func (m *Mover) standAt(n *motor) link.Status {
	const (
		choosing = iota
		going
		turning
	)
	const handy = 1.2 // metres within which another spot is taken in passing
	spot, apart := m.nearestSpot(&n.target, n.Spot, scene.StandSpot, n.age)
	switch {
	case spot < 0 && n.age != 0:
		return link.Unreachable
	case spot < 0 && n.phase < turning:
		if status := m.run(n.towards(link.GoTo, &n.target)); status != link.Completed {
			return status
		}
		n.enter(turning)
		return ""
	case spot < 0:
		return m.run(n.towards(link.Face, &n.target))
	case n.phase == choosing, n.phase == going && apart < handy && spot != int(n.amount):
		n.amount, n.phase = float64(spot), going
		n.point = m.footing(m.spotPose(&n.target, spot, m.world.Moved(n.target.Index, 1)).Position)
	}
	if n.phase == going {
		status := m.run(n.towards(link.GoTo, &link.Percept{Pose: geom.Pose{Position: n.point}}))
		if status == link.Unreachable {
			n.age |= 1 << int(n.amount)
			n.enter(choosing)
			return ""
		} else if status == link.Completed && !m.found(n) {
			return link.Vanished
		}
		return n.then(status)
	}
	turn := n.child(link.Turn)
	at := &n.target.Spots[int(n.amount)]
	if turn.Degrees = geom.Wrap(n.target.Facing + at.Facing); at.Part >= 0 && m.world.Moved(n.target.Index, 1)[at.Part] != 0 {
		turn.Degrees = geom.Heading(m.self.Position, m.handle(&n.target, ""))
	}
	return m.run(turn)
}

// footing is the ground nearest to a spot, which may be over a table's edge or too close to the prop for this body.
func (m *Mover) footing(at mgl64.Vec3) mgl64.Vec3 {
	const knee = 0.45 // metres; the top of a table is ground too, so what lies well below comes first
	across := 0.6 + m.self.Radius
	if ground, found := m.surface.Nearest(at.Sub(mgl64.Vec3{0, knee, 0}), nav.Range{Across: across, Down: 1}); found {
		return ground.Position
	} else if ground, found = m.surface.Nearest(at, nav.Range{Across: across, Down: knee, Up: knee}); found {
		return ground.Position
	}
	return at
}

// handle is where a hand works a prop now: at a named spot, at the nearest for grasping, or else at its nearest side.
func (m *Mover) handle(p *link.Percept, name string) mgl64.Vec3 {
	if spot, _ := m.nearestSpot(p, name, scene.GraspSpot, 0); spot >= 0 {
		return m.spotPose(p, spot, m.world.Moved(p.Index, 1)).Position
	}
	return p.Block().Nearest(m.self.Position.Add(mgl64.Vec3{0, 0.6 * m.self.Height(), 0}))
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
		stand, _ := m.nearestSpot(p, "", scene.StandSpot, 0)
		grasp, _ := m.nearestSpot(p, n.Spot, scene.GraspSpot, 0)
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

// drawUp brings the body to the prop that it is to operate, unless it can do that from its seat.
func (m *Mover) drawUp(n *motor) link.Status {
	if m.seated() && n.ticks == 0 {
		if _, near := m.atHand(new(m.handErrand(n, m.handle(&n.target, n.Spot)))); near {
			return link.Completed
		}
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
