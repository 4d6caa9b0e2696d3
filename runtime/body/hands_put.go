package body

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
)

func init() { kinds[link.Put] = handed("put", (*Mover).put) }

// berth is a place where a thing's base can go.
type berth struct {
	at     mgl64.Vec3
	facing float64 // of what it is on, to which it is set square
	square bool
}

// standingRoom is half the room that a load takes on a table. It is square unless the load is much longer than wide.
func standingRoom(load *scene.Load) mgl64.Vec3 {
	x, z := float64(load.Half[0]), float64(load.Half[2])
	if max(x, z) < 1.5*min(x, z) {
		x, z = max(x, z), max(x, z)
	}
	return mgl64.Vec3{x, 0, z}
}

// put keeps the berth in its point and its Degrees, which are NaN for a thing that may face any way.
func (m *Mover) put(n *motor) link.Status {
	const choosing, going, lowering, leaving = 0, 1, 2, 3
	h := m.hands
	if n.passing { // it has let go
		return h.recovered(0.6)
	}
	if n.leg == 1 {
		n.nextTarget()
	}
	if n.phase > going && h.with(n.Targets[0].Index) < 0 {
		return link.Vanished
	}
	g, status := m.inHand(n)
	if status != link.Completed {
		return status
	}
	a := &h.hands[g.holder]
	if n.phase == choosing {
		if status := m.chooseBerth(n, g); status != "" {
			return status
		}
		n.phase, n.ticks = going, 0
	}
	if n.phase == going {
		if status := m.drawNear(n, m.delivery(g, n.point)); status != link.Completed {
			return status
		} else if n.target.Identity != nil && m.meet(n) != "" {
			return link.Vanished
		}
		// Only now is it certain what lies there.
		if !slices.ContainsFunc(m.berths(g, &n.target, n.point), func(b berth) bool { return b.at.Sub(n.point).Len() < 1e-3 }) {
			return n.again(link.Blocked)
		}
		n.Degrees = m.squareUp(g, n.point, n.Degrees)
		return n.then(link.Completed)
	}
	pose := m.resting(g, n.point, n.Degrees)
	goal, stoop, reaches := m.grasping(g, a.thing, &a.load, pose)
	if !reaches {
		return n.again(link.Unreachable)
	}
	if m.eyeOn(g, n.point); n.ticks == 0 {
		n.amount = h.pace(g, goal.At, stoop) + 0.15
	}
	if !m.sweep(n, g, goal, stoop, n.amount, 0.05) {
		return ""
	}
	if m.gatherClutter(a.thing, n.point, 1); m.cluttered(berth{n.point, n.Degrees, true}, &a.load, 0) != nil && n.target.Identity != nil {
		return n.again(link.Blocked)
	}
	m.affect(link.Effect{Deed: link.Carry, Entity: a.thing, Pose: pose})
	m.release(g.holder, mgl64.Vec3{})
	n.enter(leaving)
	n.passing = true
	return ""
}

// delivery is the errand of bringing what a grip holds to stand at a point.
func (m *Mover) delivery(g grip, at mgl64.Vec3) errand {
	a := &m.hands.hands[g.holder]
	at[1] += float64(a.load.Handle[1] - a.load.Centre[1] + a.load.Half[1])
	return errand{grip: g, point: at, bulk: min(a.load.Half[0], a.load.Half[2]), thing: a.thing}
}

// resting is the pose of what a grip holds, were it to stand at a point with a facing. A ball is not turned upright.
func (m *Mover) resting(g grip, at mgl64.Vec3, facing float64) geom.Pose {
	a := &m.hands.hands[g.holder]
	pose := geom.Pose{Facing: facing}
	if a.load.Form == sphere {
		pose = pose.Holding(scene.Locus{Turn: a.hold.Turn}.Pose())
	}
	at[1] += float64(a.load.Half[1])
	pose.Position = at.Sub(pose.ToWorld(scene.Widen(a.load.Centre)))
	return pose
}

// squareUp picks the facing at which to set a thing down that least turns it in the hand. With a facing to be square
// to, it is one of four.
func (m *Mover) squareUp(g grip, at mgl64.Vec3, square float64) (facing float64) {
	h := m.hands
	a, way := &h.hands[g.holder], h.wayTo(g, m.inOwn(at))
	step, best := 90.0, float32(-1)
	if math.IsNaN(square) || a.load.Form != geom.Cuboid {
		step, square = 10, m.self.Facing
	} else if half := standingRoom(&a.load); half[0] != half[2] {
		step = 180
	}
	for turn := 0.0; turn < 360; turn += step {
		grasp := a.load.Grasp(scene.LocusOf(m.self.Relative(m.resting(g, at, square+turn))), g.holder, way)
		if fit := mgl32.Abs(grasp.Thing.Turn.Dot(a.hold.Turn)) + 0.1*grasp.Turn.Rotate(mgl32.Vec3{0, 0, 1}).Dot(way); fit > best {
			facing, best = geom.Wrap(square+turn), fit
		}
	}
	return facing
}

// chooseBerth picks the nearest free place that the body can get a hand to.
func (m *Mover) chooseBerth(n *motor, g grip) link.Status {
	const mostSearches = 8
	before := m.inWorld(mgl32.Vec3{0, 0, m.hands.physique.Front + 0.25})
	before[1] += 0.85 * float64(m.hands.felt.Trunk.Shoulders[g.holder][1])
	berths := m.berths(g, &n.target, before)
	if len(berths) == 0 {
		return link.Blocked
	}
	// One who is seated stays so, if any place is within reach.
	i := -1
	if m.seated() {
		i = slices.IndexFunc(berths[:min(len(berths), 3*mostSearches)], func(b berth) bool {
			e := m.delivery(g, b.at)
			_, near := m.atHand(&e)
			return near
		})
	}
	for k := 0; i < 0 && k < min(len(berths), mostSearches); k++ {
		at := max(k, (k-3)*len(berths)/(mostSearches-3)) // the first few, and then further and further down the list
		e := m.delivery(g, berths[at].at)
		if _, found := m.findStation(&e); found {
			i = at
		}
	}
	if i < 0 {
		return link.Unreachable
	}
	if n.point, n.Degrees = berths[i].at, berths[i].facing; !berths[i].square {
		n.Degrees = math.NaN()
	}
	return ""
}
