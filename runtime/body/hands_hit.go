package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/link"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
)

// striker is what a body hits with: something long that it holds, or else a free hand, or else any.
func (h *handwork) striker(thing int) (r reacher) {
	best := -1
	for i := range h.hands {
		a, merit := &h.hands[i], 0
		if a.thing < 0 {
			merit = 1
		} else if a.load.Long() && a.thing != thing && !a.helps && i != scene.Mouth {
			merit = 2
		}
		if h.physique.Holders[i].Exists && merit >= best {
			r, best = reacher{grip: grip{holder: i}, tool: merit == 2}, merit
		}
	}
	return r
}

// hit waits for a thing that is coming, or that another holds, and goes up to one that is still.
func (m *Mover) hit(n *motor) link.Status {
	const going, winding, striking, following = 0, 1, 2, 3
	h, p := m.hands, &m.world.Things[n.target.Index]
	r := h.striker(p.Index)
	if n.phase >= following {
		if goal := h.now.Arms[r.holder]; n.phase == following && n.seconds() < 0.15 {
			goal.At = h.within(r.grip, goal.At.Add(scene.Palm(r.holder%scene.Mouth).Add(mgl32.Vec3{0, 0.2, 0.6}).Mul(0.06)), 0)
			m.chase(r.grip, goal, h.now.Stoop, 0.6)
		}
		return h.recovered(0.5)
	} else if p.Gone {
		return link.Vanished
	}
	if h.with(p.Index) >= 0 { // it is served
		m.release(h.with(p.Index), mgl64.Vec3{0, 3, 0})
		return ""
	}
	e := errand{grip: r.grip, point: p.Block().Centre, thing: p.Index}
	if n.passing = n.passing && p.Block().Bottom() > m.self.Position[1]+0.05 && m.world.Velocity(p.Index).Len() > 0.01; m.anothers(p) || m.inFlight(p) || n.passing {
		n.passing = !p.Held // it may be slow at the top of its flight
		return m.volley(n, r, p)
	}
	e = m.towardsMark(n, r)
	if n.phase == going {
		status := m.drawNear(n, e)
		if status == link.Completed && m.meet(n) != "" {
			return link.Vanished
		}
		return n.then(status)
	}
	n.target = *p
	stoop, reaches := m.stoopNow(&e)
	if !reaches {
		return n.again(link.Missed)
	}
	m.eyeOn(r.grip, e.point)
	goal := m.pointing(r, m.inOwn(e.point), stoop)
	if n.phase == winding {
		if h.drawBack(r, &goal, &stoop); m.sweep(n, r.grip, goal, stoop, 0.2+0.6*h.pace(r.grip, goal.At, scene.Stoop{}), 0) {
			n.enter(striking)
		}
	} else if m.sweep(n, r.grip, goal, stoop, 0.17, 0) {
		m.strike(n, p)
	}
	return ""
}

// drawBack turns the pose of a blow into the one before it.
func (h *handwork) drawBack(r reacher, goal *scene.Arm, stoop *scene.Stoop) {
	most := h.physique.Holders[r.holder].Most
	if goal.Exact = 0; r.holder == scene.Mouth {
		goal.At[1] += 0.5 * most
		return
	}
	out := scene.Palm(r.holder).Mul(-1)
	goal.At, stoop.Twist = goal.At.Add(out.Mul(0.55*most)).Add(mgl32.Vec3{0, 0.4, -0.5}.Mul(most)), 28*out[0]
	goal.Turn = turnAbout(50*out[0], 0, 1, 0).Mul(goal.Turn)
	if r.tool {
		goal.Turn = rig.Arc(goal.Turn.Rotate(skyward), out.Add(mgl32.Vec3{0, 1.5, -0.2})).Mul(goal.Turn)
	}
}

// volley hits a thing in the air.
func (m *Mover) volley(n *motor, r reacher, p *link.Percept) link.Status {
	const swing = 0.17 // seconds
	h := m.hands
	at, longer := h.ready(r.grip, 0.1), float32(0)
	if a := &h.hands[r.holder]; r.tool {
		longer = 0.7 * a.hold.Point(a.load.Tip()).Len()
		at[2] += longer
	}
	n.phase = 0
	seconds, stoop := math.Inf(1), scene.Stoop{}
	if p.Held {
		if m.watch(n, r.grip, p); n.seconds() > waitForThrow {
			return link.Timeout
		}
	} else {
		var point mgl64.Vec3
		point, seconds = m.intercept(n, p, at)
		own := m.inOwn(point)
		stoop, _ = m.stoopNow(&errand{grip: r.grip, point: point, longer: longer, thing: p.Index})
		at = h.within(r.grip, own.Sub(mgl32.Vec3{0, 0, longer}), 0).Add(mgl32.Vec3{0, 0, longer})
		if m.eyeOn(r.grip, p.Block().Centre); m.outruns(n, p, point, seconds) {
			return link.Missed
		} else if seconds <= tick && own.Sub(at).Len() < 0.25+float32(p.Block().Half[1]) {
			m.chase(r.grip, m.pointing(r, at, stoop), stoop, 1)
			m.strike(n, p)
			return ""
		}
	}
	goal, share := m.pointing(r, at, stoop), float32(min(tick/seconds, 1))
	if seconds > swing {
		h.drawBack(r, &goal, &stoop)
		share = min(0.25, 0.03*float32(n.ticks+1))
	}
	m.chase(r.grip, goal, stoop, share)
	return ""
}

// strike sends a prop off, towards the motor's second target or else straight ahead. What is too heavy stays.
func (m *Mover) strike(n *motor, p *link.Percept) {
	n.enter(3)
	m.hands.handled, m.senses.wait = p.Index, 0
	load := m.loadOf(p.Index)
	if p.Kind != scene.Prop || p.Parent != nil || liftable(p, &load) != "" || p.Mass == 0 && load.Half.Len() > 0.35 {
		return
	}
	velocity, from := m.self.Forward().Mul(5).Add(mgl64.Vec3{0, 2.5, 0}), p.Block().Centre
	if len(n.Targets) > 1 {
		target := &n.Targets[1]
		if target.Identity != nil && m.inView(target.Index) {
			target = &m.world.Things[target.Index]
		}
		to := bullseye(target, from, float64(load.Half[1]))
		var possible bool
		if velocity, possible = m.lob(from, to, p.Index); !possible {
			velocity = to.Sub(from).Normalize().Add(mgl64.Vec3{0, 1, 0}).Normalize().Mul(hardest)
		}
	}
	const light = 2 // kilograms, above which a blow gives less speed
	m.affect(link.Effect{Deed: link.SetVelocity, Entity: p.Index, Velocity: velocity.Mul(light / max(p.Mass, light))})
}
