package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
)

const (
	flying = 0.8 // m/s from which a thing is met on its way, and not gone up to
	// waitForThrow is in seconds.
	waitForThrow = 15
)

func init() {
	kinds[link.Catch] = handed("catch", (*Mover).catch)
	kinds[link.Hit] = handed("hit", (*Mover).hit)
}

// inFlight reports whether a prop is moving by itself.
func (m *Mover) inFlight(p *link.Percept) bool {
	return p.Kind == scene.Prop && p.Parent == nil && m.world.Velocity(p.Index).Len() > flying
}

// intercept turns and steps to meet a thing in flight. It returns where the thing will come nearest to a point of the
// body's own space, and in how many seconds.
func (m *Mover) intercept(n *motor, p *link.Percept, ready mgl32.Vec3) (point mgl64.Vec3, seconds float64) {
	const horizon = 3 // seconds
	from, velocity, wanted := p.Block().Centre, m.world.Velocity(p.Index), m.inWorld(ready)
	least, lowest := math.Inf(1), m.self.Position[1]+p.Block().Half[1]
	for t := tick; t < horizon; t += tick {
		at := flight(from, velocity, m.world.Gravity(), t)
		at[1] = max(at[1], lowest)
		// A step mends a miss to the side, but not one overhead.
		if miss := math.Hypot(geom.Apart(at, wanted), 2*(at[1]-wanted[1])); miss < least {
			point, seconds, least = at, t, miss
		}
	}
	if m.seated() {
		return point, seconds
	}
	if geom.Apart(velocity, mgl64.Vec3{}) > flying && seconds > 2*tick {
		turn := n.child(link.Turn)
		turn.Degrees, turn.passing = geom.Heading(velocity, mgl64.Vec3{}), true
		m.run(turn)
	}
	if off := geom.Apart(point, wanted); off > 0.15 && off < 0.5+3*seconds {
		step := n.child(link.Head)
		step.point, step.Speed = m.self.Position.Add(point.Sub(wanted)), 2.2*m.entity.Speed
		step.point[1] = m.self.Position[1]
		m.run(step)
	}
	return point, seconds
}

// outruns reports whether a thing that has been in the air has been out of the question for half a second.
// It counts the ticks in the motor's Distance.
func (m *Mover) outruns(n *motor, p *link.Percept, point mgl64.Vec3, seconds float64) bool {
	if geom.Apart(point, m.self.Position) < 2+3*seconds {
		n.Distance = 0
	} else if n.Distance > 0 || n.age > 0 || p.Block().Bottom() > m.self.Position[1]+0.3 {
		n.Distance++
	}
	return n.Distance*tick > 0.5
}

// chase takes a grip a share of the way that is left to a goal, in every tick.
func (m *Mover) chase(g grip, goal scene.Arm, stoop scene.Stoop, share float32) {
	h := m.hands
	h.now.Stoop = h.now.Stoop.Toward(stoop, min(share, 0.25))
	shown := h.now.Arms[g.holder]
	if shown.Weight == 0 {
		shown.Thing = goal.Thing
	}
	h.now.Arms[g.holder] = shown.Toward(&goal, share)
	if other := goal.Opposite(); g.both {
		h.now.Arms[scene.RightHand] = h.now.Arms[scene.RightHand].Toward(&other, share)
	}
	h.drive(g)
}

// within brings a point of the body's own space to where a grip can get, and before the body.
func (h *handwork) within(g grip, point mgl32.Vec3, bulk float32) mgl32.Vec3 {
	shoulder, most := h.felt.Trunk.Stooped(h.now.Stoop).Point(h.felt.Trunk.Shoulders[g.holder]), h.physique.Holders[g.holder].Most
	if point[2] = max(point[2], h.physique.Front+bulk); g.both {
		shoulder[0] = 0
	}
	if out := point.Sub(shoulder); out.Len() > most {
		return shoulder.Add(out.Mul(most / out.Len()))
	}
	return point
}

// ready is where a grip waits for something of a half size.
func (h *handwork) ready(g grip, bulk float32) mgl32.Vec3 {
	holder, at := &h.physique.Holders[g.holder], h.felt.Trunk.Shoulders[g.holder]
	if at[0] /= 2; g.both {
		at[0] = 0
	}
	if g.holder == scene.Mouth {
		return at.Add(mgl32.Vec3{0, 0.2, 0.9}.Mul(holder.Most))
	}
	return mgl32.Vec3{at[0], at[1] - 0.2*holder.Most, max(0.75*holder.Most, h.physique.Front+bulk+0.03)}
}

// watch turns a body that waits towards a thing.
func (m *Mover) watch(n *motor, g grip, p *link.Percept) {
	m.eyeOn(g, p.Block().Centre)
	if heading := geom.Heading(m.self.Position, p.Position); !m.seated() && (math.Abs(geom.Swing(m.self.Facing, heading)) > 25 || n.running(link.Turn)) {
		turn := n.child(link.Turn)
		turn.Degrees = heading
		m.run(turn)
	}
}

// catch keeps in its age how many ticks the thing has been coming through the air.
func (m *Mover) catch(n *motor) link.Status {
	const snatch = 0.3 // metres from a hand within which a thing is caught
	h, p := m.hands, &m.world.Things[n.target.Index]
	if h.with(p.Index) >= 0 {
		return h.recovered(0.5)
	}
	load := m.loadOf(p.Index)
	g, free := h.gripFor(&load, "")
	if status := liftable(p, &load); status != "" {
		return status
	} else if p.Gone {
		return link.Vanished
	} else if !free || n.age > 0 && p.Held {
		return link.Busy
	}
	bulk := min(load.Half[0], load.Half[2])
	at, stoop := h.ready(g, bulk), scene.Stoop{}
	grasp := func(centre mgl32.Vec3) scene.Arm {
		turn := mgl32.QuatIdent()
		if load.Form == sphere {
			turn = scene.LocusOf(m.self.Relative(p.Pose)).Turn
		}
		return load.Grasp(scene.Locus{At: centre.Sub(turn.Rotate(load.Centre)), Turn: turn}, g.holder, h.wayTo(g, centre))
	}
	if m.inFlight(p) {
		point, seconds := m.intercept(n, p, at)
		own := m.inOwn(point)
		stoop, _ = m.stoopNow(&errand{grip: g, point: point, bulk: bulk, thing: p.Index})
		at = h.within(g, own, bulk)
		if m.eyeOn(g, p.Block().Centre); m.outruns(n, p, point, seconds) {
			return link.Missed
		} else if seconds > tick {
			n.age += int(share(p.Block().Bottom() > m.self.Position[1]+0.3))
		} else if own.Sub(at).Len() < snatch {
			goal := grasp(at)
			m.chase(g, goal, stoop, 1)
			m.seize(g, p.Index, &load)
			return ""
		}
	} else if m.watch(n, g, p); n.age > 0 && p.Block().Bottom() < m.self.Position[1]+0.05 || n.age > 0 && m.world.Velocity(p.Index).Len() < 0.05 {
		return link.Missed
	} else if n.seconds() > waitForThrow {
		return link.Timeout
	}
	goal := grasp(at)
	goal.Closed, goal.Exact = 0.1, 0
	m.chase(g, goal, stoop, min(0.3, 0.03*float32(n.ticks+1)))
	return ""
}
