package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/value"
	"troupe/runtime/world"
)

// The phases of ride.
const (
	toTheLift = iota
	waitingTurn
	callingLift
	liningUp
	boarding
	facingOut
	travelling
	alighting
)

// ride calls a lift, boards it, goes to the floor that is its Value, and steps out: to its second target, if it has one.
func (m *Mover) ride(n *motor) link.Status {
	p := &m.world.Things[n.target.Index]
	m.engaged = m.engaged || n.phase > waitingTurn
	aboard := m.world.Carrier(m.self.Position) == p.Index
	here, height := p.Storey(m.self.Position)
	if p.Gone || p.Floors() == nil || n.phase > toTheLift && !m.found(n) {
		return link.Vanished
	}
	if n.phase > toTheLift && m.claim(p.Index, link.Whole) != link.Completed && n.phase < alighting {
		if n.seconds() > queueing {
			return link.Busy
		} else if n.phase == waitingTurn && n.ticks > 0 && n.age == 0 && m.run(n.towards(link.StandAt, &n.target)) != "" {
			n.age = 1 // it has stood aside for whoever comes out
		}
		return ""
	}
	middle, deck := m.deck(p)
	outside := p.ToWorld(mgl64.Vec3{p.ToLocal(middle)[0], height, p.Bounds.Max[2] + world.LandingGap})
	waits := m.lag(p, floorName) == 0 && math.Abs(deck-outside[1]) < 0.3 // at this floor
	switch n.phase {
	case toTheLift:
		if aboard {
			n.enter(boarding)
			return ""
		}
		if waits && geom.Apart(m.self.Position, outside) < 1 && math.Abs(m.self.Position[1]-outside[1]) < 0.5 {
			return n.then(link.Completed)
		}
		status := m.run(n.towards(link.StandAt, &n.target))
		if status == link.Blocked && geom.Apart(m.self.Position, outside) < 4 { // behind others who wait
			status = link.Completed
		}
		return n.then(status)
	case waitingTurn:
		if flagged(p, lockedName) {
			return m.barredBy(p)
		} else if here == int(n.Value.Number()) {
			return link.Completed
		}
		if n.enter(callingLift); waits {
			n.enter(liningUp)
		}
	case callingLift:
		call := n.towards(link.Operate, p)
		call.Named, call.Value = floorName, value.Number(float64(here))
		return n.then(m.run(call))
	case liningUp, boarding:
		to := middle
		if n.phase == liningUp {
			to = p.ToWorld(mgl64.Vec3{p.ToLocal(middle)[0], height, p.Bounds.Max[2] + m.self.Radius})
		}
		if !aboard && !waits { // a script has sent it away
			n.enter(callingLift)
		} else if m.tread(n, p, to, outside[1], n.phase == liningUp) {
			n.enter(n.phase + 1)
		}
	case facingOut:
		turn := n.child(link.Turn)
		if turn.Degrees = p.Facing; m.run(turn) != "" {
			m.set(p.Index, floorName, n.Value)
			n.amount = 0
			n.enter(travelling)
		}
	case travelling:
		if m.lag(p, floorName) == 0 {
			m.leap(p)
			n.enter(alighting)
		}
	case alighting:
		if len(n.Targets) > 1 && math.Abs(n.Targets[1].Position[1]-outside[1]) < 0.5 {
			outside = n.Targets[1].Position
		} else if ground := m.footing(outside); geom.Apart(ground, outside) < 0.5 && math.Abs(ground[1]-outside[1]) < 0.5 {
			outside = ground
		}
		if (waits || !aboard) && m.tread(n, p, outside, outside[1], false) {
			return link.Completed
		}
	}
	return ""
}

// deck returns the middle of where a lift's riders stand, and its height now. A lift with no part that carries has
// its deck wherever its floor is.
func (m *Mover) deck(p *link.Percept) (middle mgl64.Vec3, height float64) {
	middle[1] = bound(p)
	moved := m.world.Moved(p.Index, 1)
	for i := range p.Moving {
		if part := &p.Moving[i]; part.Carries {
			middle = geom.Lerp(part.Min, part.Max, 0.5)
			middle[1] = part.Deck
			middle = mgl64.TransformCoordinate(middle, part.Matrix(float64(moved[i])))
		}
	}
	middle = p.ToWorld(middle)
	return middle, middle[1]
}

// leap puts the body on the deck of a lift that has not carried it there, as one with no platform does not.
func (m *Mover) leap(p *link.Percept) { _, m.self.Position[1] = m.deck(p) }

// tread walks the body straight towards a point, into or out of a lift, where no path leads. It reports whether it is there.
// The motor's amount is its speed.
func (m *Mover) tread(n *motor, lift *link.Percept, to mgl64.Vec3, floor float64, passing bool) bool {
	const gain, rise = 3.0, 0.8 // m/s², and m/s up or down a sill
	left := geom.Apart(m.self.Position, to)
	if left < 0.02 || passing && left < 0.3 {
		return true
	}
	turn := n.child(link.Turn)
	turn.Degrees, turn.passing = geom.Heading(m.self.Position, to), true
	m.run(turn)
	wanted := 0.8 * m.entity.Speed * mgl64.Clamp((100-math.Abs(geom.Swing(m.self.Facing, turn.Degrees)))/70, 0, 1)
	if !passing {
		wanted = min(wanted, math.Sqrt(gain*left)+0.05)
	}
	n.amount += mgl64.Clamp(wanted-n.amount, -2*gain*tick, gain*tick)
	at := geom.Lerp(m.self.Position, to, min(1, n.amount*tick/left))
	if lift.Block().Apart(at) == 0 {
		_, floor = m.deck(lift)
	}
	at[1] = m.self.Position[1] + mgl64.Clamp(floor-m.self.Position[1], -rise*tick, rise*tick)
	m.self.Position = at
	return false
}

// leavesLift begins a passage if the body stands in a lift that is not at rest on the ground, as after a ride cut short.
func (m *Mover) leavesLift(n *motor) bool {
	lift := m.world.Carrier(m.self.Position)
	if lift < 0 || m.world.Things[lift].Floors() == nil {
		return false
	}
	p := &m.world.Things[lift]
	_, deck := m.deck(p)
	if m.lag(p, floorName) == 0 && deck-p.Position[1] < 0.3 {
		return false
	}
	landing := p.ToWorld(mgl64.Vec3{0, bound(p), p.Bounds.Max[2] + world.LandingGap})
	n.beginPassage(&nav.Passage{Entity: lift, Entry: landing, Exit: landing}, m.world)
	return true
}

// bound is the height of the floor that a lift is at, or on its way to.
func bound(lift *link.Percept) float64 {
	floors := lift.Floors()
	return floors[int(mgl64.Clamp(lift.Attributes.Get(floorName).Number(), 0, float64(len(floors)-1)))].Number()
}
