package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/link"
	"troupe/runtime/scene"
)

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
