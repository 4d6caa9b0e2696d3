package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
)

// hardest is the m/s of the hardest throw or hit.
const hardest = 20

func init() { kinds[link.Throw] = handed("throw", (*Mover).throw) }

// bullseye is where a thing of some half height should arrive: before a character's chest, or on top of anything else.
func bullseye(target *link.Percept, from mgl64.Vec3, half float64) mgl64.Vec3 {
	if target.Identity == nil || !target.Tangible() {
		return target.Position.Add(mgl64.Vec3{0, half, 0})
	} else if target.Kind != scene.Character {
		return target.Block().At(0, 1, 0).Add(mgl64.Vec3{0, half, 0})
	}
	before := geom.Pose{Position: target.Position, Facing: geom.Heading(target.Position, from)}
	return before.ToWorld(mgl64.Vec3{0, 0.55 * target.Height(), target.Radius})
}

// lob finds the velocity that takes a thing from one point to another, by the flattest curve that meets nothing.
// It reports false if that is too far.
func (m *Mover) lob(from, to mgl64.Vec3, except int) (velocity mgl64.Vec3, possible bool) {
	g, way := m.world.Gravity(), to.Sub(from)
	for _, slope := range [...]float64{0.55, 1, 1.7, 3} {
		seconds := 0.4
		if g > 0 {
			seconds = max(seconds, math.Sqrt(2*(slope*geom.Apart(from, to)+math.Abs(way[1]))/g))
		}
		v := way.Mul(1 / seconds).Add(mgl64.Vec3{0, g * seconds / 2, 0})
		if v.Len() > hardest {
			continue
		}
		open, last := true, from
		for k := 1.0; k <= 8 && open; k++ {
			next := flight(from, v, g, 0.97*seconds*k/8)
			open, last = m.world.Clear(last.Sub(mgl64.Vec3{0, 0.02 * (9 - k), 0}), next.Sub(mgl64.Vec3{0, 0.02 * (8 - k), 0}), except), next
		}
		if open {
			return v, true
		} else if !possible {
			velocity, possible = v, true
		}
	}
	return velocity, possible
}

func flight(from, velocity mgl64.Vec3, gravity, seconds float64) mgl64.Vec3 {
	return from.Add(velocity.Mul(seconds)).Sub(mgl64.Vec3{0, gravity * seconds * seconds / 2, 0})
}

func (m *Mover) throw(n *motor) link.Status {
	const aiming, winding, swinging, following = 0, 1, 2, 3
	h := m.hands
	if n.leg == 1 {
		n.nextTarget()
	}
	if n.passing { // it has let go, from the grip in its age
		g := grip{n.age % scene.Holders, n.age >= scene.Holders}
		if goal, stoop := h.throwing(g, following); n.phase == following && m.sweep(n, g, goal, stoop, 0.25, 0) {
			n.enter(following + 1)
		}
		return h.recovered(0.4)
	}
	if n.phase != aiming && h.with(n.Targets[0].Index) < 0 {
		return link.Vanished
	}
	g, status := m.inHand(n)
	if status != link.Completed {
		return status
	}
	a := &h.hands[g.holder]
	from := m.world.Things[a.thing].Block().Centre
	velocity, possible := m.lob(from, bullseye(&n.target, from, float64(a.load.Half[1])), a.thing)
	m.eyeOn(g, n.target.Block().Centre)
	goal, stoop := h.throwing(g, n.phase)
	switch {
	case n.phase == aiming && !possible:
		return link.Unreachable
	case n.phase == aiming && m.seated() && math.Abs(geom.Swing(m.self.Facing, geom.Heading(m.self.Position, n.target.Position))) < 70:
		n.enter(winding)
	case n.phase == aiming:
		return n.then(m.run(n.towards(link.Face, &link.Percept{Pose: n.target.Pose})))
	case n.phase == winding:
		if m.sweep(n, g, goal, stoop, 0.55, 0) {
			n.enter(swinging)
		}
	case n.seconds() <= 0.17:
		// The goal is as far again beyond the release, where the hand is therefore at its fastest.
		m.sweep(n, g, goal, stoop, 0.3, 0.08*h.physique.Holders[g.holder].Most)
	default:
		m.sweep(n, g, goal, stoop, 0.3, 0)
		if n.age = g.holder; g.both {
			n.age += scene.Holders
		}
		if !possible {
			velocity = m.self.Forward().Add(mgl64.Vec3{0, 1, 0}).Normalize().Mul(hardest)
		}
		m.release(g.holder, velocity)
		n.enter(following)
		n.passing = true
	}
	return ""
}

// throwing is a grip's goal in the first, second or third part of a throw: over the arm with one hand, from below with both.
func (h *handwork) throwing(g grip, part int) (scene.Arm, scene.Stoop) {
	p, a := h.physique, &h.hands[g.holder]
	holder, part := &p.Holders[g.holder], max(part, 1)-1
	side := -scene.Palm(g.holder)[0]
	var stoop scene.Stoop
	var at mgl32.Vec3 // from the shoulder, in lengths of the arm
	var pitch float32
	switch {
	case g.holder == scene.Mouth:
		at = turnAbout([...]float32{25, -65, -45}[part], 1, 0, 0).Rotate(mgl32.Vec3{0, 0, 0.93})
	case g.both:
		stoop = p.Balanced([...]float32{16, -4, -2}[part], 0, [...]float32{0.14, 0, 0}[part]*p.Leg)
		at, pitch = [...]mgl32.Vec3{{0, -0.7, 0.45}, {0, 0.45, 0.85}, {0, 0.3, 0.85}}[part], [...]float32{20, -35, -25}[part]
	default:
		stoop = p.Balanced([...]float32{-6, 20, 16}[part], side*[...]float32{35, -40, -30}[part], 0)
		at, pitch = [...]mgl32.Vec3{{0.35 * side, 0.5, -0.3}, {0.1 * side, 0.35, 0.95}, {-0.15 * side, -0.35, 0.8}}[part], [...]float32{-100, -10, 30}[part]
	}
	if h.felt.Trunk.Shoulders[g.holder][1] < 0.9*holder.Shoulder[1] { // it is seated
		stoop.Drop, stoop.Back = 0, 0
	}
	goal := h.touch(g, h.felt.Trunk.Stooped(stoop).Point(h.felt.Trunk.Shoulders[g.holder]).Add(at.Mul(holder.Most)))
	goal.Turn, goal.Thing, goal.Shape, goal.Exact = turnAbout(pitch, 1, 0, 0), a.hold, a.load.Shape, 0
	if centre := a.hold.Point(a.load.Centre); g.both {
		goal.At[0], goal.At[2] = -centre[0], max(goal.At[2], p.Front+a.load.Half[2]-centre[2])
	} else if g.holder != scene.Mouth && part < 2 { // clear of the head
		goal.At[0] = side * max(side*goal.At[0], min(p.Skull+a.load.Half[0]+0.03, side*holder.Shoulder[0]+0.75*holder.Most))
	}
	if part < 2 {
		goal.Closed = 1
	}
	return goal, stoop
}
