package body

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// handwork is the state of a body's hands, in its own space. A body has none until it first handles something.
//
// A motor drives a hand by calling sweep in every tick. One that nothing drives goes back by itself, to carrying what it
// holds or to the clips, so an action that is stopped leaves nothing to tidy.
type handwork struct {
	physique    *scene.Physique
	awake       bool // it shows, and the skeleton is posed in every tick
	before, now scene.Hands
	felt        scene.Felt // of the last tick
	hands       [scene.Holders]hand
	back        struct {
		course
		from, goal scene.Stoop
	}
	handled int // the last thing that it took or let go of, or -1

	station station
	bend    bending
	handover
}

// handScratch is a Mover's scratch space for them.
type handScratch struct {
	upright  scene.Trunk
	places   []berth
	clutter  []int
	obstacle geom.Block
}

// hand is the state of one holder.
type hand struct {
	course
	from  scene.Arm
	thing int  // that it holds, or -1
	fresh bool // it has only got it in this tick
	helps bool // the other hand has the thing, and this one its far side
	load  scene.Load
	hold  scene.Locus // that the thing settles into
	clear float32     // metres by which it is carried higher, over a table
}

// course is how far a part has got on its way back, once no motor drives it.
type course struct {
	driven, wasDriven bool
	linger            int // ticks for which it stays first
	ticks, length     int
}

// back reports how far the part has gone back, from 0 to 1, and whether it sets out in this tick.
func (c *course) back(seconds float32) (share float32, begins bool) {
	if begins = c.wasDriven; begins {
		c.wasDriven, c.ticks, c.length = false, 0, int(seconds/tick)
	}
	c.ticks = min(c.ticks+1, c.length)
	return c.share(), begins
}

func (c *course) share() float32 {
	if c.wasDriven || c.driven {
		return 0
	} else if c.length == 0 {
		return 1
	}
	return float32(c.ticks) / float32(c.length)
}

// rests reports whether no motor has driven the part in this tick, and it has lingered long enough.
func (c *course) rests(moving bool) bool {
	switch {
	case c.driven:
		c.driven, c.wasDriven = false, true
	case c.linger > 0 && !moving:
		c.linger--
	default:
		c.linger = 0
		return true
	}
	return false
}

func (c *course) digest(d *value.Digest) {
	d.Int(c.linger, c.ticks, c.length)
	d.Bool(c.wasDriven)
}

// Handling reports whether the body holds, reaches for or has just let go of something.
func (b *Body) Handling() bool { return b.hands != nil && b.hands.awake }

func (b *Body) ownHands() *handwork {
	if b.hands == nil {
		b.hands = &handwork{physique: scene.Measure(b.entity), handled: -1}
		for i := range b.hands.hands {
			b.hands.hands[i].thing = -1
		}
	}
	return b.hands
}

// startingHands returns those of a character that holds things before play, and otherwise nil.
func startingHands(entities []scene.Entity, holding *scene.Holding) *handwork {
	if holding == nil {
		return nil
	}
	h := &handwork{physique: holding.Physique, awake: true, before: holding.Hands, now: holding.Hands, handled: -1}
	for i, thing := range holding.Things {
		a := &h.hands[i]
		if a.thing, a.from = thing, h.now.Arms[i]; thing >= 0 {
			a.load, a.hold, a.helps = scene.LoadOf(&entities[thing]), a.from.Thing, i == scene.RightHand && holding.Things[scene.LeftHand] == thing
		}
	}
	return h
}

// wakeHands returns the hands, ready to be driven.
func (m *Mover) wakeHands() *handwork {
	h := m.ownHands()
	if !h.awake {
		h.awake, h.now = true, scene.EmptyHands(h.physique)
		m.feelHands()
		h.before = h.now
	}
	return h
}

// feelHands poses the skeleton, and returns it in the body's own space; nil if there is none.
func (m *Mover) feelHands() *rig.Figure {
	h, figure := m.hands, m.figure(m.self.Pose)
	felt, skeleton := m.poser.Feel(m.entity.Look, &figure)
	h.felt = *felt
	for i := range h.now.Arms {
		if a := &h.now.Arms[i]; a.Weight == 0 && a.Exact == 0 {
			a.Locus = felt.Free[i]
		}
	}
	return skeleton
}

// beginHands comes before the motors run. It lets go of whatever the world says is no longer held.
func (m *Mover) beginHands() {
	h := m.hands
	if h.awake && h.felt.Lips == (scene.Locus{}) { // it has held something from the start
		m.feelHands()
	}
	h.before, h.offer = h.now, offer{}
	for i := range h.hands {
		h.hands[i].fresh = false
		if a := &h.hands[i]; a.thing >= 0 && !a.helps && !m.holding(a.thing) {
			h.empty(i)
		}
	}
	m.acceptOffer()
}

// holding reports whether the world has a thing in this body's hands.
func (m *Mover) holding(thing int) bool {
	p := &m.world.Things[thing]
	return p.Held && p.Parent.Index == m.index
}

// with returns the holder that has a thing, or -1.
func (h *handwork) with(thing int) int {
	return slices.IndexFunc(h.hands[:], func(a hand) bool { return a.thing == thing && !a.helps })
}

// both reports whether a holder's thing is in the other hand too.
func (h *handwork) both(holder int) bool {
	return holder == scene.LeftHand && h.hands[scene.RightHand].helps
}

func (h *handwork) empty(holder int) {
	if h.both(holder) {
		h.empty(scene.RightHand)
	}
	a := &h.hands[holder]
	a.thing, a.helps, a.wasDriven, a.clear = -1, false, true, 0
}

// fill gives a holder a thing, which lies in it as it is shown.
func (h *handwork) fill(g grip, thing int, load *scene.Load) {
	a := &h.hands[g.holder]
	a.thing, a.load, a.hold, h.handled = thing, *load, h.now.Arms[g.holder].Thing, thing
	a.fresh = true
	level := h.now.Arms[g.holder].Turn.Mul(a.hold.Turn).Rotate(mgl32.Vec3{0, 1, 0})[1] > 0.95
	if load.Long() || !level && load.Form != sphere {
		a.hold = load.Hold(g.holder)
	}
	if g.both {
		h.hands[scene.RightHand].thing, h.hands[scene.RightHand].helps = thing, true
	}
}

// tendHands comes after the motors have run. It brings back what they have not driven, and takes held things along.
func (m *Mover) tendHands(moved bool) {
	h := m.hands
	if h.offered = (offer{}); !h.awake {
		return
	}
	s := h.now.Stoop
	seconds, settled := 0.55+0.35*s.Lean/60+0.35*s.Drop/max(h.physique.Leg, 0.1), true
	if h.back.rests(moved) {
		share, begins := h.back.back(seconds)
		if begins {
			h.back.from = s
		}
		h.now.Stoop = h.back.from.Toward(scene.Stoop{}, eased(share))
	}
	for i := range h.hands {
		if a := &h.hands[i]; h.physique.Holders[i].Exists && a.rests(moved) && !a.helps {
			m.relax(i, seconds)
		}
		h.hands[i].wasDriven = h.hands[i].wasDriven && (!h.hands[i].helps || h.hands[scene.LeftHand].wasDriven)
	}
	for i := range h.hands {
		a, shown := &h.hands[i], &h.now.Arms[i]
		slip := h.physique.Holders[i].Ease(i, h.felt.Trunk.Stooped(h.now.Stoop).Point(h.felt.Trunk.Shoulders[i]), shown.Locus)
		shown.Slip = scene.Nowhere.Toward(scene.Locus{Turn: slip}, shown.Weight).Turn
		settled = settled && a.thing < 0 && a.share() == 1
	}
	settled = h.bend.fade(&h.now, moved) && settled && h.back.share() == 1
	m.feelHands()
	for i := range h.hands {
		if a := &h.hands[i]; a.thing >= 0 && !a.helps {
			m.affect(link.Effect{Deed: link.Carry, Entity: a.thing, Pose: m.self.Holding(h.felt.Held(&h.now.Arms[i], i).Pose()), Snap: h.taking == a.thing+1})
		}
	}
	h.taking, h.awake = 0, !settled || m.used&handling != 0
}

func (m *Mover) affect(e link.Effect) { m.orders.Effects = append(m.orders.Effects, e) }

// relax takes a hand that nothing drives towards carrying its thing, or towards where the clips have it.
func (m *Mover) relax(holder int, seconds float32) {
	h := m.hands
	a, goal := &h.hands[holder], h.now.Arms[holder]
	share, begins := a.back(seconds)
	if a.thing < 0 || holder == scene.Mouth {
		goal.Locus, goal.Weight, goal.Feel, goal.Closed, goal.Exact = h.felt.Free[holder], 0, 0, 0, 0
		if a.thing >= 0 {
			goal.Thing = a.hold
		}
	} else {
		goal = m.carriage(holder)
	}
	h.travel(grip{holder, h.both(holder)}, &goal, share, 0.03, begins)
	for i := holder; a.thing >= 0 && i < scene.Mouth && h.hands[i].thing == a.thing; i++ {
		h.now.Arms[i].Weight *= 1 - m.lent(i)
	}
}

// carriage is where a hand carries its thing.
func (m *Mover) carriage(holder int) scene.Arm {
	h := m.hands
	a := &h.hands[holder]
	goal := h.physique.Carry(&h.felt.Trunk, h.now.Stoop, holder, &a.load, a.hold, h.both(holder))
	if !h.both(holder) { // a little of the arm's swing is left
		goal.At[2] += 0.2 * min(h.felt.Free[holder].At[2]-h.felt.Trunk.Shoulders[holder][2], 0.1)
	}
	thing := goal.Holding(a.hold)
	base := thing.Point(a.load.Centre)
	base[1] -= max(a.load.Extent(thing.Turn.Conjugate().Rotate(mgl32.Vec3{0, 1, 0})), 0.06) + 0.03
	base[2] += 0.07 // as far as the knuckles
	top, wanted := base, float32(0)
	top[1] = max(h.felt.Trunk.Shoulders[holder][1]+0.2*h.physique.Holders[holder].Most, base[1])
	if _, along, hit := m.world.Ray(m.inWorld(top), m.inWorld(base), a.thing); hit && along > 0 {
		wanted = (top[1] - base[1]) * float32(1-along)
	}
	if a.clear += (wanted - a.clear) * 0.2; a.ticks <= 1 {
		a.clear = wanted
	}
	goal.At[1] += a.clear
	return goal
}

func (m *Mover) inWorld(own mgl32.Vec3) mgl64.Vec3 { return m.self.ToWorld(scene.Widen(own)) }

func (m *Mover) inOwn(point mgl64.Vec3) mgl32.Vec3 { return scene.Narrow(m.self.ToLocal(point)) }

// grip is the holders that an action uses. With both hands, the left leads.
type grip struct {
	holder int
	both   bool
}

// eased starts and ends gently, as a hand's movement does.
func eased(t float32) float32 {
	t = mgl32.Clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// sweep drives a grip towards a goal, which may move, so as to be there when a motor's phase has lasted some seconds.
// Arc is the metres by which it rises on the way. It reports whether the time is up.
func (m *Mover) sweep(n *motor, g grip, goal scene.Arm, stoop scene.Stoop, seconds float64, arc float32) bool {
	h, share := m.hands, float32(min(n.seconds()/seconds, 1))
	if n.ticks == 0 {
		h.back.from, h.back.goal = h.now.Stoop, stoop
	}
	// Stoops are picked from a few, so one for a moving goal changes by jumps.
	h.back.goal = h.back.goal.Toward(stoop, 0.2)
	h.now.Stoop = h.back.from.Toward(h.back.goal, eased(share))
	h.travel(g, &goal, share, arc, n.ticks == 0)
	h.drive(g)
	return share >= 1
}

func (h *handwork) drive(g grip) {
	h.back.driven, h.back.linger = true, 0
	h.hands[g.holder].driven, h.hands[g.holder].linger = true, 0
	h.hands[scene.RightHand].driven = h.hands[scene.RightHand].driven || g.both
}

// travel puts a grip a share of the way from where it began to a goal.
func (h *handwork) travel(g grip, goal *scene.Arm, share, arc float32, begins bool) {
	if g.both {
		other := goal.Opposite()
		h.travel(grip{holder: scene.RightHand}, &other, share, arc, begins)
	}
	a, shown := &h.hands[g.holder], &h.now.Arms[g.holder]
	if begins {
		if a.from = *shown; shown.Weight < 0.5 && shown.Exact == 0 {
			a.from.Locus = h.felt.Grips[g.holder].Holding(scene.Locus{Turn: shown.Slip.Conjugate()})
		}
		if a.thing < 0 {
			a.from.Thing = goal.Thing
		}
	}
	along := eased(share)
	*shown = a.from.Toward(goal, along)
	// It rises early and comes down late, and so clears the edge of a table either way.
	if way := goal.At.Sub(a.from.At); arc > 0 && share < 1 {
		across := min(mgl32.Vec2{way[0], way[2]}.Len()/0.2, 1)
		shown.At[1] += across * (arc + 0.3*min(mgl32.Abs(way[1]), 0.3)) * float32(math.Pow(float64(4*along*(1-along)), 0.75))
	}
	// A straight line from before the body to behind it would go through the shoulder.
	if shoulder := h.felt.Trunk.Stooped(h.now.Stoop).Point(h.felt.Trunk.Shoulders[g.holder]); share < 1 && g.holder != scene.Mouth && !g.both && !h.hands[g.holder].helps {
		room := min(0.6*h.physique.Holders[g.holder].Most, a.from.At.Sub(shoulder).Len(), goal.At.Sub(shoulder).Len())
		if out := shown.At.Sub(shoulder); out.Len() < room {
			shown.At = shown.At.Sub(scene.Palm(g.holder).Mul(4 * along * (1 - along) * (room - out.Len())))
		}
	}
	// The arm is taken from the clips soon, and given back late.
	hurry := eased(share / 0.4)
	if goal.Weight < a.from.Weight {
		hurry = eased((share - 0.4) / 0.6)
	}
	shown.Weight = a.from.Weight + (goal.Weight-a.from.Weight)*hurry
	if a.thing < 0 && goal.Closed < a.from.Closed { // fingers open before the hand leaves
		shown.Closed = a.from.Closed + (goal.Closed-a.from.Closed)*eased(share/0.3)
	}
}

// recovered reports whether a grip that is no longer driven is a share of the way back.
func (h *handwork) recovered(share float32) link.Status {
	if h.back.share() >= share {
		return link.Completed
	}
	return ""
}

// handsOn reports whether the body holds a thing, or is still letting go of it. It feels such a thing, seen or not.
func (b *Body) handsOn(p *link.Percept) bool {
	return b.Handling() && (b.hands.handled == p.Index || p.Held && p.Parent.Index == b.index)
}

func (h *handwork) clone() *handwork {
	if h == nil {
		return nil
	}
	c := *h
	return &c
}

func digestLocus(d *value.Digest, l *scene.Locus) {
	d.Vector(scene.Widen(l.At))
	d.Vector(scene.Widen(l.Turn.V))
}

func (h *handwork) digest(d *value.Digest) {
	if h == nil {
		return
	}
	d.Bool(h.awake)
	d.Int(h.handled)
	for i := range h.hands {
		a := &h.hands[i]
		a.course.digest(d)
		d.Int(a.thing)
		d.Bool(a.helps)
		digestLocus(d, &a.hold)
		for _, arm := range [...]*scene.Arm{&a.from, &h.now.Arms[i]} {
			digestLocus(d, &arm.Locus)
			digestLocus(d, &arm.Thing)
			d.Float(float64(arm.Weight), float64(arm.Feel), float64(arm.Closed), float64(arm.Exact), float64(a.clear))
		}
	}
	for _, s := range [...]*scene.Stoop{&h.now.Stoop, &h.back.from, &h.back.goal} {
		d.Float(float64(s.Lean), float64(s.Twist), float64(s.Nod), float64(s.Drop), float64(s.Back))
	}
	h.back.course.digest(d)
	h.station.digest(d)
	h.bend.digest(d)
	h.handover.digest(d)
}
