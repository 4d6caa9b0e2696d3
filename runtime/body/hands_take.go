package body

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
)

const (
	sphere = geom.Sphere
	// heaviest is in kilograms, and widest in metres: the most that can be lifted, and got hold of.
	heaviest, widest = 50, 1
	// mostTries is how often an action sets out again for a thing that has moved, before it gives up.
	mostTries = 4
)

// handed is the kind of a motor of the hands. Having been covered, it begins again from where it is.
func handed(name string, run func(*Mover, *motor) link.Status) kind {
	return kind{name: name, channels: handling | walking, activation: reactivated, run: func(m *Mover, n *motor) link.Status {
		if m.entity.Kind != scene.Character { // a prop that moves has a body too
			return link.Unreachable
		}
		m.wakeHands()
		return run(m, n)
	}}
}

func init() {
	kinds[link.Take] = handed("take", (*Mover).take)
	kinds[link.Drop] = kind{name: "drop", channels: handling, run: (*Mover).drop}
}

// gripFor picks free hands for a load. Named may be a side.
func (h *handwork) gripFor(load *scene.Load, named string) (g grip, free bool) {
	spare := func(holder int) bool { return h.physique.Holders[holder].Exists && h.hands[holder].thing < 0 }
	switch hands := h.physique.Holders[:scene.Mouth]; {
	case !hands[0].Exists && !hands[1].Exists:
		return grip{holder: scene.Mouth}, spare(scene.Mouth)
	case load.Bulky() && hands[0].Exists && hands[1].Exists:
		return grip{scene.LeftHand, true}, spare(scene.LeftHand) && spare(scene.RightHand)
	case named == string(rig.Left), named == "" && !spare(scene.RightHand):
		return grip{holder: scene.LeftHand}, spare(scene.LeftHand)
	}
	return grip{holder: scene.RightHand}, spare(scene.RightHand)
}

func (m *Mover) loadOf(thing int) scene.Load { return scene.LoadOf(&m.world.Scene.Entities[thing]) }

// Liftable reports whether a prop is light and small enough to be picked up.
func Liftable(p *link.Percept, e *scene.Entity) bool {
	load := scene.LoadOf(e)
	return liftable(p, &load) == ""
}

// liftable returns the status of trying to pick up a thing that cannot be, and otherwise "".
func liftable(p *link.Percept, load *scene.Load) link.Status {
	half := load.Half
	if middling := half[0] + half[1] + half[2] - max(half[0], half[1], half[2]) - min(half[0], half[1], half[2]); p.Mass > heaviest || 2*middling > widest {
		return link.TooHeavy
	}
	return ""
}

// fetch is the errand of getting a grip on a load at a pose.
func fetch(g grip, thing int, load *scene.Load, at geom.Pose) errand {
	return errand{grip: g, point: at.ToWorld(scene.Widen(load.Handle)), bulk: min(load.Half[0], load.Half[2]), thing: thing}
}

// grasping is the grip on a load at a pose in the world, with the stoop that gets there. It reports false if none does.
func (m *Mover) grasping(g grip, thing int, load *scene.Load, at geom.Pose) (scene.Arm, scene.Stoop, bool) {
	own := scene.LocusOf(m.self.Relative(at))
	goal := load.Grasp(own, g.holder, m.hands.wayTo(g, own.Point(load.Centre)))
	e := errand{grip: g, point: m.inWorld(goal.At), thing: thing}
	stoop, reaches := m.stoopNow(&e)
	if !reaches { // the place was chosen for the handle, and an arm gives a little
		e = fetch(g, thing, load, at)
		stoop, reaches = m.stoopNow(&e)
	}
	return goal, stoop, reaches
}

// again sends a motor back to its first phase, unless it has tried too often.
func (n *motor) again(status link.Status) link.Status {
	if n.age++; n.age >= mostTries {
		return status
	}
	n.enter(0)
	return ""
}

// anothers reports whether a thing is in someone else's hands.
func (m *Mover) anothers(p *link.Percept) bool { return p.Held && p.Parent.Index != m.index }

// meet takes in the truth of a motor's target, which the body has come up to, and reports whether it is there.
func (m *Mover) meet(n *motor) link.Status {
	truth := &m.world.Things[n.target.Index]
	if truth.Gone || !m.found(n) {
		return link.Vanished
	}
	n.target = *truth
	return ""
}

func (m *Mover) take(n *motor) link.Status {
	const going, reaching, closing, lifting = 0, 1, 2, 3
	h, thing := m.hands, n.target.Index
	if h.with(thing) >= 0 {
		if n.phase != lifting {
			return link.Completed
		}
		return h.recovered(0.8)
	}
	load := m.loadOf(thing)
	g, free := h.gripFor(&load, n.Named)
	if status := liftable(&n.target, &load); status != "" {
		return status
	} else if n.phase != going {
		if status = m.meet(n); status != "" {
			return status
		}
	}
	if !free || n.phase == lifting || m.anothers(&n.target) && (n.phase != going || m.inView(thing)) {
		return link.Busy
	}
	worn := m.world.Bearer(thing) == m.index
	if n.phase == going {
		if worn {
			return n.then(link.Completed)
		}
		return n.then(m.drawNear(n, fetch(g, thing, &load, n.target.Pose)))
	}
	goal, stoop, reaches := m.grasping(g, thing, &load, n.target.Pose)
	if !reaches && !worn {
		return n.again(link.Unreachable)
	}
	m.eyeOn(g, n.target.Block().Centre)
	if n.phase == reaching {
		if goal.Closed = 0.1; n.ticks == 0 {
			n.amount = h.pace(g, goal.At, stoop)
		}
		if m.sweep(n, g, goal, stoop, n.amount, 0.03) {
			n.enter(closing)
		}
	} else if m.sweep(n, g, goal, stoop, 0.17, 0) {
		m.seize(g, thing, &load)
		n.enter(lifting)
	}
	return ""
}

// seize closes a grip on a thing. The world may yet give it to someone else who has done so in the same tick.
func (m *Mover) seize(g grip, thing int, load *scene.Load) {
	m.hands.fill(g, thing, load)
	m.senses.wait = 0
}

// release lets go of what a holder has, with a velocity.
func (m *Mover) release(holder int, velocity mgl64.Vec3) {
	h := m.hands
	h.handled, m.senses.wait = h.hands[holder].thing, 0
	m.affect(link.Effect{Deed: link.Detach, Entity: h.handled, Velocity: velocity})
	h.empty(holder)
}

// inHand gets a motor's first target into the body's hands, by taking it if need be, and returns the grip.
// Until then the status is "", or how taking failed.
func (m *Mover) inHand(n *motor) (grip, link.Status) {
	h := m.hands
	holder := h.with(n.Targets[0].Index)
	if holder < 0 || n.running(link.Take) {
		if status := m.drive(n, link.Motion{Motor: link.Take, Targets: n.Targets[:1]}); status != link.Completed {
			return grip{}, status
		}
		holder = h.with(n.Targets[0].Index)
		n.phase, n.ticks = 0, 0
	}
	return grip{holder, h.both(holder)}, link.Completed
}

// running reports whether a motor has a child of a kind.
func (n *motor) running(of link.Motor) bool {
	for c := n.first; c != nil; c = c.next {
		if c.state != spare && c.Motor == of {
			return true
		}
	}
	return false
}

func (m *Mover) drop(n *motor) link.Status {
	if n.ticks > 0 || m.hands == nil { // by now the mind has felt it go
		return link.Completed
	}
	for i := range m.hands.hands {
		if a := &m.hands.hands[i]; a.thing >= 0 && !a.helps && (n.target.Identity == nil || n.target.Index == a.thing) {
			// It goes a little ahead, clear of the feet; and having any speed at all makes a thing with no mass fall.
			m.release(i, m.self.Forward().Mul(m.speed+0.2))
		}
	}
	return ""
}

// eyeOn has the body look at what a hand is doing, unless it has been told where to look.
func (m *Mover) eyeOn(g grip, point mgl64.Vec3) {
	h := m.hands
	if g.holder == scene.Mouth || m.has(looking) {
		return
	}
	// A head that bowed all the way would be in the way, and a large one would be at once.
	slope, eye := 0.5, m.inWorld(h.felt.Trunk.Brain)
	if h.physique.TopHeavy() {
		slope = 0.05
	}
	point[1] = max(point[1], eye[1]-slope*geom.Apart(eye, point))
	m.gazeAt(point)
}

var skyward = mgl32.Vec3{0, 1, 0}
