package body

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// Giving takes two bodies, and in a tick each can write only to itself. So the giver makes an offer in every tick,
// Exchange carries that over and the answer back, and the taker's body runs a motor for as long as offers come.

func init() {
	kinds[link.Give] = handed("give", (*Mover).give)
	kinds[link.Receive] = handed("receive", (*Mover).receive)
}

type handover struct {
	offer   offer  // that it makes
	offered offer  // to it, in the last tick
	answer  answer // to its offer of the last tick
	taking  int    // 1 + a thing that it takes out of another's hands in this tick
}

// offer is made if it has a giver. Its points are in the world.
type offer struct {
	giver, taker *link.Identity
	thing        int
	meeting      mgl64.Vec3 // where the taker should turn to
	pose         geom.Pose  // that the thing will have
	out, there   bool       // the giver's hand is on its way to that; it has arrived
}

type answer struct {
	full, willing bool
	physique      *scene.Physique
	holder        int
	shoulder      float32 // its height
}

func (h *handover) digest(d *value.Digest) {
	if o := &h.offered; o.giver != nil {
		d.Int(o.giver.Index, o.thing)
		d.Bool(o.out, o.there)
		d.Vector(o.meeting)
		link.DigestPose(d, o.pose)
	}
	d.Bool(h.answer.full, h.answer.willing)
	d.Float(float64(h.answer.shoulder))
}

// Offering returns whom the body has offered something in this tick.
func (b *Body) Offering() (entity int, offering bool) {
	if !b.Handling() || b.hands.offer.giver == nil {
		return 0, false
	}
	return b.hands.offer.taker.Index, true
}

// Exchange takes a giver's offer of a prop to its taker, and the answer back. It is for the tick's second phase.
// Of several givers, a taker attends to one until it is done.
func Exchange(giver, taker *Body, things []scene.Entity) {
	g, t := giver.hands, taker.ownHands()
	load := scene.LoadOf(&things[g.offer.thing])
	hands, free := t.gripFor(&load, "")
	g.answer = answer{full: !free && t.with(g.offer.thing) < 0}
	i := slices.IndexFunc(taker.stack, func(a action) bool { return a.Motor == link.Receive })
	if i >= 0 && taker.stack[i].target.Index == giver.index {
		g.answer = answer{g.answer.full, true, t.physique, hands.holder, t.felt.Trunk.Shoulders[hands.holder][1]}
	} else if i >= 0 || t.offered.giver != nil {
		return
	}
	if !g.answer.full {
		t.offered = g.offer
	}
}

// acceptOffer puts receiving on top of the body's actions, unless its hands are at work.
// Of two who would give to each other, the later in the scene receives first.
func (m *Mover) acceptOffer() {
	o := &m.hands.offered
	for i := len(m.stack) - 1; i >= 0; i-- {
		switch a := &m.stack[i]; {
		case a.Motor == link.Receive && o.giver == nil && !a.passing:
			m.end(i, link.Superseded)
			return
		case a.Motor == link.Receive:
			if i < len(m.stack)-1 {
				top := *a
				m.stack = append(slices.Delete(m.stack, i, i+1), top)
			}
			return
		}
	}
	if o.giver == nil || slices.ContainsFunc(m.stack, func(a action) bool {
		yields := a.Motor == link.Give && a.Targets[1].Identity == o.giver && o.giver.Index < m.index || a.Motor == link.Catch
		return !a.suspended && a.channels()&handling != 0 && !yields
	}) {
		return
	}
	m.stack = append(m.stack, action{
		Action: link.Action{Name: "receive"},
		motor:  motor{state: waiting, Motion: link.Motion{Motor: link.Receive}, target: m.world.Things[o.giver.Index]},
	})
}

func (m *Mover) receive(n *motor) link.Status {
	const turning, reaching, closing = 0, 1, 2
	h := m.hands
	if n.passing { // it has the thing
		return h.recovered(0.5)
	}
	o := &h.offered
	load := m.loadOf(o.thing)
	g, _ := h.gripFor(&load, "")
	if !m.seated() && n.phase == turning && geom.Apart(m.self.Position, o.meeting) > 0.1 {
		turn := n.child(link.Turn)
		if turn.Degrees = geom.Heading(m.self.Position, o.meeting); math.Abs(geom.Swing(m.self.Facing, turn.Degrees)) > 1 {
			m.run(turn)
			return ""
		}
	}
	if m.eyeOn(g, sightOf(&m.world.Things[o.giver.Index])); !o.out || n.phase == turning {
		if n.phase = turning; o.out && n.age > 4 { // it takes a moment to see what is meant
			n.enter(reaching)
		} else if n.age++; !o.out {
			n.age = 0
		}
		return ""
	}
	goal, stoop, _ := m.grasping(g, o.thing, &load, o.pose)
	if n.phase == reaching {
		if goal.Closed = 0.1; m.sweep(n, g, goal, stoop, 0.65, 0.02) && o.there {
			n.enter(closing)
		}
	} else if m.sweep(n, g, goal, stoop, 0.2, 0) && o.there && m.world.Things[o.thing].Parent == o.giver {
		m.seize(g, o.thing, &load)
		h.taking, n.passing = o.thing+1, true
	}
	return ""
}

// give keeps the place where the hands meet in its point, how far that is from the taker in its amount, and its berth in its Distance.
func (m *Mover) give(n *motor) link.Status {
	const coming, asking, closing, offering = 0, 1, 2, 3
	const hail, patience = 2.2, 10 // metres from which it gets the other's attention; seconds for which it waits for that
	h, thing := m.hands, n.Targets[0].Index
	if n.leg == 1 {
		n.nextTarget()
	}
	taker := &m.world.Things[n.target.Index]
	if p := &m.world.Things[thing]; n.passing || n.phase == offering && p.Held && p.Parent == taker.Identity {
		n.passing = true
		return h.recovered(0.6)
	} else if n.phase > coming && (h.with(thing) < 0 || taker.Gone) {
		return link.Vanished
	}
	g, status := m.inHand(n)
	if status != link.Completed {
		return status
	}
	if n.phase == coming {
		h.answer = answer{}
		if geom.Apart(m.self.Position, taker.Position) < hail+m.self.Radius+taker.Radius && m.found(n) && math.Abs(taker.Position[1]-m.self.Position[1]) < 1 &&
			m.world.Clear(m.eye(m.self.Position), taker.Block().At(0, 0.8, 0), taker.Index) {
			n.phase, n.ticks = asking, 0
		} else if status := m.run(n.towards(link.GoTo, &n.target)); status != link.Completed {
			return status
		} else {
			return n.then(status)
		}
	}
	n.target = *taker
	h.offer = offer{giver: m.self.Identity, taker: taker.Identity, thing: thing, meeting: m.self.Position}
	switch {
	case h.answer.full, !h.answer.willing && n.seconds() > patience:
		return link.Busy
	case !h.answer.willing && geom.Apart(m.self.Position, taker.Position) > 2*hail+m.self.Radius+taker.Radius:
		return n.again(link.Unreachable)
	case !h.answer.willing:
		n.phase = asking
		return ""
	case n.phase == asking:
		if !m.pickMeeting(n, g) {
			return link.Unreachable
		}
		n.phase, n.ticks = closing, 0
	}
	a := &h.hands[g.holder]
	e := errand{grip: g, point: n.point, bulk: min(a.load.Half[0], a.load.Half[2]), berth: n.Distance, thing: thing}
	if h.offer.meeting = n.point; n.phase == closing {
		return n.then(m.drawNear(n, e))
	}
	goal := h.presenting(g, m.inOwn(n.point))
	stoop, reaches := m.stoopNow(&e)
	if !reaches || geom.Apart(taker.Position, n.point) > n.amount+0.3 { // one of them has been moved
		return n.again(link.Unreachable)
	} else if n.seconds() > patience {
		return link.Timeout
	}
	m.eyeOn(g, sightOf(taker))
	h.offer.pose, h.offer.out = m.self.Holding(goal.Holding(goal.Thing).Pose()), true
	h.offer.there = m.sweep(n, g, goal, stoop, 0.6, 0.02)
	return ""
}

// presenting is a grip that holds its thing out with its handle at a point, level if it is flat.
func (h *handwork) presenting(g grip, point mgl32.Vec3) scene.Arm {
	a := &h.hands[g.holder]
	goal := h.touch(g, point)
	if goal.Thing, goal.Shape, goal.Closed = a.hold, a.load.Shape, 1; !a.load.Long() && a.load.Form != sphere {
		goal.Turn = goal.Turn.Mul(a.load.Grasp(scene.Nowhere, g.holder, mgl32.Vec3{0, 0, 1}).Turn)
	}
	// The giver's hand is lower on a long thing, which leaves room for the taker's.
	if goal.At = point.Sub(goal.Turn.Rotate(a.hold.Point(a.load.Handle))); a.load.Long() && g.holder != scene.Mouth {
		goal.At[1], goal.Thing.At[1] = goal.At[1]-0.05, goal.Thing.At[1]+0.05
	}
	return goal
}

// pickMeeting finds a point before the taker that both can reach, as nearly towards the giver as may be.
func (m *Mover) pickMeeting(n *motor, g grip) bool {
	h, taker := m.hands, &n.target
	a, theirs := &h.hands[g.holder], &h.answer.physique.Holders[h.answer.holder]
	ours, bulk := &h.physique.Holders[g.holder], max(a.load.Half[0], a.load.Half[2])
	if a.load.Long() {
		bulk = 0.05
	}
	level := (h.answer.shoulder - 0.3*theirs.Most + float32(m.self.Position[1]-taker.Position[1]) + h.felt.Trunk.Shoulders[g.holder][1] - 0.3*ours.Most) / 2
	level = mgl32.Clamp(level, h.answer.shoulder-0.55*theirs.Most, h.answer.shoulder+0.45*theirs.Most)
	// The taller stoops to the shorter.
	level = min(level, float32(m.self.Position[1]-taker.Position[1])+h.felt.Trunk.Shoulders[g.holder][1]+0.6*ours.Most)
	rise := level - h.answer.shoulder
	apart := max(h.answer.physique.Front+bulk+0.03, theirs.Shoulder[2]+sqrt32(max(0.95*theirs.Most*theirs.Most-rise*rise, 0.3*theirs.Most*theirs.Most)))
	towards := geom.Heading(taker.Position, m.self.Position)
	if taker.Stance >= scene.Sitting {
		towards = taker.Facing + mgl64.Clamp(geom.Swing(taker.Facing, towards), -60, 60)
	}
	// Both will bow a little, and their heads must not meet; but that is given up rather than the gift.
	n.Distance = max(float64(h.physique.Skull+h.answer.physique.Skull)+0.36-taker.Radius-m.self.Radius, 0)
	for i, aside := range [...]float64{0, 30, -30, 0, 30, -30, 60, -60, 100, -100} {
		if i == 3 {
			n.Distance = 0
		}
		if taker.Stance >= scene.Sitting && math.Abs(geom.Swing(taker.Facing, towards+aside)) > 90 {
			continue
		}
		for _, further := range [...]float32{0, 0.35 * theirs.Most} { // to which the taker leans
			point := geom.Pose{Position: taker.Position, Facing: towards + aside}.ToWorld(mgl64.Vec3{0, float64(level), float64(apart + further)})
			under := float64(a.load.Handle[1]-a.load.Centre[1]+a.load.Half[1]) + 0.08
			if table, found := m.under(point.Add(mgl64.Vec3{0, 0.4, 0}), 0.4+under, a.thing); found {
				point[1] = table[1] + under
			}
			e := errand{grip: g, point: point, bulk: bulk, berth: n.Distance, thing: a.thing}
			_, found := m.atHand(&e)
			if !found && (!m.seated() || further > 0) {
				_, found = m.findStation(&e)
			}
			if found && m.world.Clear(taker.Block().At(0, 0.6, 0), point, a.thing) {
				n.point, n.amount = point, float64(apart+further)
				return true
			}
		}
	}
	return false
}
