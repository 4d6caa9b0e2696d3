package body

import (
	"cmp"
	"math"

	"troupe/runtime/crowd"
	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
	"troupe/runtime/world"
)

// trip is what a body keeps about the way to its present target, besides the path.
type trip struct {
	charted *world.Edition   // of the chart that it had when it planned
	shunned []world.Revision // those that would not let it by; replaced and never written to
	ride    nav.Passage      // the lift that the path ends at, if any
	hoping  bool             // it knows of no way, and the path only leads towards the target

	gained float64 // metres along its way since it last made headway, or was driven back
	best   float64 // the fewest metres that it has had left to go
	bestAt int     // the tick of that
}

func (t *trip) digest(d *value.Digest) {
	t.charted.Digest(d)
	for _, shunned := range t.shunned {
		d.Uint(shunned.Solid.Key)
	}
	d.Bool(t.ride.Lift, t.hoping)
	d.Int(t.ride.Entity, t.ride.To, t.bestAt)
	d.Float(t.gained, t.best)
}

// The phases of going somewhere.
const (
	afoot   = iota
	passage // a door or a lift has taken over
)

// goTo plans a way to its target, or to within its Distance of that, and has it followed.
func (m *Mover) goTo(n *motor) link.Status {
	if n.phase == passage || n.ticks == 0 && m.leavesLift(n) {
		return m.pass(n)
	}
	status := m.approach(n)
	if m.walker.Arrived = status == link.Completed; m.walker.Arrived && !m.found(n) {
		return link.Vanished
	}
	return status
}

func (m *Mover) approach(n *motor) link.Status {
	distance, entity := n.Distance, -1 // a mere place is no entity
	if n.target.Identity != nil {
		if entity = n.target.Index; n.target.Kind == scene.Character {
			distance = max(distance, m.self.Radius+n.target.Radius+personalSpace)
		}
	}
	spare := geom.Apart(m.self.Position, n.target.Position) - distance
	if distance > 0 && spare <= 0.02 && math.Abs(m.self.Position[1]-n.target.Position[1]) < 1 &&
		m.world.Clear(m.eye(m.self.Position), n.target.Block().Centre, entity) {
		return link.Completed
	}
	follow := n.child(link.FollowPath)
	if !m.keepPlan(n, follow) {
		m.speed = 0
		return link.Unreachable
	}
	left := nav.Length(m.self.Position, follow.path)
	follow.Speed, follow.amount, follow.passing = cmp.Or(n.Speed, m.entity.Speed)*m.pace(), left, n.passing && !m.trip.ride.Lift
	if follow.passing {
		follow.amount = math.Inf(1)
	} else if len(follow.path) == 1 && spare > 0 && distance > 0 {
		follow.amount = min(left, spare)
	}
	if m.reachesDoor(n, follow) {
		return m.pass(n)
	}
	status := m.run(follow)
	if status == "" {
		status = m.persist(n, follow, left)
	}
	switch {
	case status != link.Completed:
	case m.trip.ride.Lift:
		n.beginPassage(&m.trip.ride, m.world)
		return ""
	case m.trip.hoping:
		return link.Unreachable
	}
	return status
}

// keepPlan plans when there is no path, the target has moved, the body has learnt better or it has been pushed off its way.
// It reports whether there is a path.
func (m *Mover) keepPlan(n, follow *motor) bool {
	const settle = 5 // ticks between plans
	n.age++
	if n.ticks == 0 {
		m.trip, m.walker.Stirred = trip{}, m.crowd.Tick()
	}
	moved := n.point.Sub(n.target.Position)
	news := follow.path == nil || n.age >= settle && (moved.Dot(moved) > stale*stale || !m.chart.Is(m.trip.charted))
	if !news && m.keepPath(follow) {
		return true
	}
	if !m.plan(n, follow) {
		if len(m.trip.shunned) == 0 {
			return false
		}
		if m.trip.shunned = nil; !m.plan(n, follow) {
			return false
		}
	}
	if news {
		m.trip.best = math.Inf(1)
	}
	return true
}

// How long, in ticks, a body puts up with nobody ahead of it getting anywhere.
const (
	beforeDetour    = 1 * script.TicksPerSecond // round those who will not make way
	beforeAnyDetour = 3 * script.TicksPerSecond // round those who cannot
	beforeBlocked   = 6 * script.TicksPerSecond
	// beforeDespair is however others are getting on, so that every walk ends.
	beforeDespair = 120 * script.TicksPerSecond
)

// persist keeps count of a walk's headway, with so many metres left, and ends it if it is as near as it will get.
func (m *Mover) persist(n, follow *motor, left float64) link.Status {
	t, now, headway := &m.trip, m.crowd.Tick(), min(0.4, follow.Speed)
	if t.gained += tick * m.walker.Velocity.Dot(m.walker.Course); t.gained < 0 {
		t.gained = 0
	} else if t.gained > headway {
		t.gained, m.walker.Stirred = 0, now
	}
	if left < t.best-headway {
		t.best, t.bestAt = left, now
	}
	if m.walker.HeldUp() && m.nearEnough(n, follow, left) {
		return link.Completed
	}
	switch waited := now - m.walker.Stirred; {
	case waited > beforeBlocked || now-t.bestAt > beforeDespair:
		return link.Blocked
	case waited > beforeDetour && waited%beforeDetour == 1:
		m.detour(n, follow, waited > beforeAnyDetour)
	}
	return ""
}

// nearEnough reports whether a body that is held up has as good as arrived: by a point that it is only passing or a lift,
// within a zone, or at the edge of a gathering.
func (m *Mover) nearEnough(n, follow *motor, left float64) bool {
	switch {
	case follow.passing || m.trip.ride.Lift:
		return left < 1+m.self.Radius
	case m.acting.Motor != link.Walk && m.acting.Motor != link.Wander:
		return false
	case m.acting.Motor == link.Wander && left < 1:
		return true
	case n.target.Identity != nil && n.target.Kind == scene.Zone:
		zone := n.target.Block()
		if feet := m.self.Position; zone.Apart(feet) == 0 && feet[1] > zone.Bottom()-nav.Climb && feet[1] < zone.Top() {
			return true
		}
	}
	return len(follow.path) == 1 && m.steering.Gathered(m.crowd, &m.walker, left, m.self.Radius)
}

// detour looks for a way round the people nearby who will not make way, or else all who are standing and the things
// that keep moving. If there is none, it waits.
func (m *Mover) detour(n, follow *motor, all bool) {
	before := m.trip.shunned
	shunned := before[:len(before):len(before)]
	for _, other := range m.steering.Near {
		if (other.Fixed || all && other.Course == crowd.Vec{}) && (n.target.Identity == nil || other.Entity != n.target.Index) {
			shunned = append(shunned, world.Revision{Entity: other.Entity, Solid: world.Standing(&m.world.Things[other.Entity])})
		}
	}
	m.hurdles = m.world.BarriersNear(m.self.Position, m.self.Radius+feeling, m.hurdles)
	for _, i := range m.hurdles {
		if b := &m.world.Barriers()[i]; all && !b.Door && m.brushes(&b.Block) {
			shunned = append(shunned, world.Revision{Entity: b.Entity, Solid: world.Standing(&m.world.Things[b.Entity])})
		}
	}
	if len(shunned) == len(before) {
		return
	}
	was := m.plannedOn
	if m.trip.shunned = shunned; !m.plan(n, follow) {
		m.trip.shunned = before
		m.plan(n, follow)
	} else if !m.plannedOn.Is(was) {
		m.trip.best = math.Inf(1)
	}
}

// reachesDoor begins a passage if the path is about to lead through a door that is shut.
func (m *Mover) reachesDoor(n, follow *motor) bool {
	if len(m.world.Barriers()) == 0 {
		return false
	}
	from, within := m.self.Position, m.self.Radius+0.9
	for _, corner := range follow.path {
		door, metres, found := m.planned.Door(from, corner)
		if p := &m.world.Things[door.Entity]; found && metres < within && !p.Gone && world.Shut(p) {
			n.beginPassage(&door, m.world)
			return true
		}
		if from, within = corner, within-geom.Apart(from, corner); within <= 0 {
			break
		}
	}
	return false
}

func (n *motor) beginPassage(p *nav.Passage, w *world.World) {
	n.enter(passage)
	n.Targets = []link.Percept{w.Things[p.Entity], {Pose: geom.Pose{Position: p.Entry}}, {Pose: geom.Pose{Position: p.Exit}}}
}

// pass leaves the body to a door or a lift, and then has the rest of the way planned afresh.
func (m *Mover) pass(n *motor) link.Status {
	m.engaged = true
	status := m.drive(n, link.Motion{Motor: link.Pass, Targets: n.Targets, Speed: n.Speed})
	if status != link.Completed {
		return status
	}
	n.enter(afoot)
	m.learn()
	return ""
}
