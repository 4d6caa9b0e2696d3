package body

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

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
	handsFigure scene.Figure
	upright     scene.Trunk
	places      []berth
	clutter     []int
	obstacle    geom.Block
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
	h := m.hands
	m.handsFigure = m.figure(m.self.Pose)
	for i := range m.handsFigure.Hands.Arms { // fingers are most of the cost, and only the picture needs them
		m.handsFigure.Hands.Arms[i].Feel = 0
	}
	felt, skeleton := m.poser.Feel(m.entity.Look, &m.handsFigure)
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
		a.digest(d)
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
	h.back.digest(d)
	h.station.digest(d)
	h.bend.digest(d)
	h.handover.digest(d)
}
