package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/link"
	"troupe/runtime/scene"
)

func init() { kinds[link.Drink] = handed("drink", (*Mover).drink) }

func (m *Mover) drink(n *motor) link.Status {
	const raising, tipping, lowering = 0, 1, 2
	if n.phase != raising && m.hands.with(n.target.Index) < 0 {
		return link.Vanished
	}
	g, status := m.inHand(n)
	if status != link.Completed {
		return status
	}
	switch n.phase {
	case raising:
		if goal, stoop := m.sipping(g, 0); m.sweep(n, g, goal, stoop, 0.75, 0) {
			n.enter(tipping)
		}
	case tipping:
		const tip = 0.45 // seconds, each way
		left := 2*tip + n.Seconds - n.seconds()
		goal, stoop := m.sipping(g, eased(float32(min(n.seconds(), left)/tip)))
		m.hands.back.goal = stoop
		if m.sweep(n, g, goal, stoop, tick, 0); left <= 0 {
			n.enter(lowering)
		}
	default:
		return m.hands.recovered(0.8)
	}
	return ""
}

func turnAbout(degrees float32, x, y, z float32) mgl32.Quat {
	return mgl32.QuatRotate(mgl32.DegToRad(degrees), mgl32.Vec3{x, y, z})
}

func sqrt32(square float32) float32 { return float32(math.Sqrt(float64(max(square, 0)))) }

// sipping is a grip that has the top of its thing at the lips, and tipped by a share, with the stoop that goes with it.
// A short arm brings the thing in from the side, and holds it nearer to its top.
func (m *Mover) sipping(g grip, tipped float32) (goal scene.Arm, stoop scene.Stoop) {
	h := m.hands
	a, holder := &h.hands[g.holder], &h.physique.Holders[g.holder]
	if g.holder == scene.Mouth { // it throws its head back
		goal = h.touch(g, holder.Shoulder.Add(turnAbout(-20-40*tipped, 1, 0, 0).Rotate(mgl32.Vec3{0, 0, 0.93 * holder.Most})))
		goal.Thing, goal.Exact = a.hold, 0
		return goal, stoop
	}
	inward, hold, steepest := scene.Palm(g.holder)[0], a.load.Hold(g.holder), float32(90)
	spout := a.load.Tip()
	if !a.load.Long() { // a cup is drunk from at its rim
		hold, steepest = a.hold, 65
	}
	if g.both {
		inward = 0
	}
	const wrapped = 22 // degrees that the hand is round the thing, from its side
	pose := func(short, tipped float32, lips mgl32.Vec3) {
		steep := (steepest - 15*short) * (0.6 + 0.4*tipped)
		goal = h.touch(g, lips)
		goal.Turn = turnAbout(-inward*(14+42*short), 0, 1, 0).Mul(turnAbout(-steep, 1, 0, 0)).Mul(turnAbout(inward*wrapped, 0, 1, 0))
		goal.Thing, goal.Shape, goal.Closed = hold, a.load.Shape, 1
		rim := hold.Point(spout)
		if a.load.Long() {
			goal.Thing.At[1] -= 0.55 * short * short * rim[1]
			rim = goal.Thing.Point(spout)
		} else {
			rim = rim.Sub(turnAbout(-inward*wrapped, 0, 1, 0).Rotate(mgl32.Vec3{0, 0, min(a.load.Half[0], a.load.Half[2])}))
		}
		goal.At = lips.Sub(goal.Turn.Rotate(rim))
		stoop = scene.Stoop{Lean: -3 * tipped, Twist: inward * (8 + 32*short), Nod: (-4 - 14*tipped) * (1 - 0.8*short)}
	}
	// How short the arm is, is judged at rest, so that it stays the same throughout.
	short, upright := float32(0), h.physique.Upright()
	for ; short < 1; short += 0.125 {
		if pose(short, 1, h.physique.Lips()); goal.At.Sub(upright.Stooped(stoop).Point(holder.Shoulder)).Len() < 0.9*holder.Most {
			break
		}
	}
	pose(short, tipped, h.felt.Lips.At)
	return goal, stoop
}
