package body

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/runtime/world"
)

const (
	// touchedWithin is the metres within which the end of a chain has got there.
	touchedWithin = 0.02
	// lingerTicks is the ticks for which a limb stays where it has reached, so that the next action can go on from there.
	lingerTicks = 10
)

func init() { kinds[link.Reach] = handed("reach", (*Mover).reach) }

// reacher is what a reach is made with: a grip, a thing in one, or a chain of the rig.
type reacher struct {
	grip  // its holder is -1 for a chain that ends in none
	tool  bool
	chain *rig.Chain // may be nil
}

func (m *Mover) reacher(named string) (r reacher, known bool) {
	h := m.hands
	var chains []rig.Chain
	if look := m.entity.Look; look != nil && look.Model != nil {
		chains = look.Model.Rig.Chains
	}
	find := func(fits func(rig.Chain) bool) {
		if i := slices.IndexFunc(chains, fits); i >= 0 {
			r.chain = &chains[i]
		}
	}
	ends := func(holder int, c *rig.Chain) bool { return h.physique.Holders[holder].Ends(c.Joints[len(c.Joints)-1]) }
	find(func(c rig.Chain) bool { return c.Name == named })
	r.holder = -1
	for i := range h.hands {
		a := &h.hands[i]
		switch {
		case !h.physique.Holders[i].Exists:
		case r.chain != nil && ends(i, r.chain), r.chain == nil && (named == scene.HolderSockets[i] || i < scene.Mouth && named == string(rig.Sides[i].Of(rig.Hand))):
			r.holder = i
		case r.chain == nil && a.thing >= 0 && !a.helps && m.world.Things[a.thing].Name.Text() == named:
			r.holder, r.both, r.tool = i, h.both(i), true
		case named == "" && (r.holder < 0 || a.thing < 0 || h.hands[r.holder].thing >= 0):
			r.holder = i
		}
	}
	if r.chain == nil && r.holder >= 0 {
		find(func(c rig.Chain) bool { return ends(r.holder, &c) })
	}
	return r, r.holder >= 0 || r.chain != nil
}

// mark is the point of a target to touch from somewhere: a prop's grasp spot, or else its nearest point.
func mark(target *link.Percept, from mgl64.Vec3) mgl64.Vec3 {
	if target.Identity == nil || !target.Tangible() {
		return target.Position
	}
	if i := slices.IndexFunc(target.Spots, func(s scene.Spot) bool { return s.Kind == scene.GraspSpot }); i >= 0 {
		return target.ToWorld(target.Spots[i].At)
	}
	block := target.Block()
	point := block.Nearest(from)
	if out := from.Sub(point); block.Round > 0 && geom.Apart(from, point) > 0 {
		point = point.Add(mgl64.Vec3{out[0], 0, out[2]}.Normalize().Mul(0.7 * block.Round)) // flesh is well within the radius
	}
	return point
}

// towardsMark is the errand of touching a motor's target. The mark is chosen once, and then goes with the target.
func (m *Mover) towardsMark(n *motor, r reacher) errand {
	h := m.hands
	e := errand{grip: r.grip, thing: -1}
	if n.phase == 0 && n.ticks == 0 {
		from := m.self.Position.Add(mgl64.Vec3{0, 0.75 * float64(h.physique.Holders[max(r.holder, 0)].Shoulder[1]), 0})
		n.point = n.target.ToLocal(mark(&n.target, from))
	}
	if e.point = n.target.ToWorld(n.point); n.target.Identity != nil {
		e.thing = n.target.Index
	}
	if r.tool && !r.both {
		a := &h.hands[r.holder]
		e.longer = 0.85 * a.hold.Point(a.load.Tip()).Len()
	}
	return e
}

// ownPart reports whether a target is the body itself, or hangs from it.
func (m *Mover) ownPart(target *link.Percept) bool {
	return target.Identity != nil && world.Hangs(m.world.Things, target.Index, m.index)
}

// reach moves an arm along a curve, solved exactly, where its way is open. Round an obstacle, and for any other chain,
// it goes step by step. Its passing says that it has arrived.
func (m *Mover) reach(n *motor) link.Status {
	const going, sweeping, stepping = 0, 1, 2
	h := m.hands
	r, known := m.reacher(n.Named)
	if !known {
		return link.Unknown
	}
	own := m.ownPart(&n.target)
	if n.target.Identity != nil && (own || n.phase != going) {
		if n.target = m.world.Things[n.target.Index]; n.target.Gone {
			return link.Vanished
		}
	}
	e := m.towardsMark(n, r)
	atLips := own && (n.target.Index == m.index || m.inOwn(e.point).Sub(h.felt.Lips.At).Len() < 0.08)
	if n.phase == going {
		switch n.passing = false; {
		case r.holder < 0:
			return m.drawChainNear(n, r.chain, e.point)
		case r.chain != nil && n.age == 0 && n.ticks == 0 && !own && m.hindered(&e):
			n.enter(stepping)
			return ""
		case own:
			return n.then(link.Completed)
		}
		status := m.drawNear(n, e)
		if status == link.Completed && n.target.Identity != nil && m.meet(n) != "" {
			return link.Vanished
		}
		return n.then(status)
	}
	arrived := false
	if n.phase == stepping || r.holder < 0 {
		status := m.stepChain(n, r, &e)
		if arrived = status == link.Completed; status == link.Unreachable && r.holder >= 0 {
			return n.again(status) // from somewhere else
		} else if status == link.Unreachable {
			return status
		}
	} else {
		stoop, reaches := m.stoopNow(&e)
		if !reaches && !own {
			return n.again(link.Unreachable)
		}
		goal := m.pointing(r, m.inOwn(e.point), stoop)
		if atLips && r.tool {
			goal, stoop = m.sipping(r.grip, 0)
		} else if atLips {
			goal, stoop = m.pointing(r, h.felt.Lips.Point(mgl32.Vec3{0, 0, 0.05}), scene.Stoop{}), scene.Stoop{}
		} else if !own {
			m.eyeOn(r.grip, e.point)
		}
		if n.ticks == 0 {
			n.amount = h.pace(r.grip, goal.At, stoop)
		}
		arrived = m.sweep(n, r.grip, goal, stoop, n.amount, 0.02)
	}
	if arrived && !n.passing {
		n.passing, n.Distance = true, n.seconds()
	}
	if !n.passing || n.seconds() < n.Distance+n.Seconds {
		return ""
	}
	h.back.linger, h.bend.linger = lingerTicks, lingerTicks
	if r.holder >= 0 {
		h.hands[r.holder].linger = lingerTicks
	}
	return link.Completed
}

// pointing is a grip that has its palm, or the tip of what it holds, at a point.
func (m *Mover) pointing(r reacher, point mgl32.Vec3, stoop scene.Stoop) scene.Arm {
	h := m.hands
	a, goal := &h.hands[r.holder], h.touch(r.grip, point)
	if a.thing >= 0 && !a.helps {
		goal.Thing, goal.Shape, goal.Closed = a.hold, a.load.Shape, 1
	}
	if !r.tool {
		return goal
	}
	tip := a.hold.Point(a.load.Tip())
	if !r.both && r.holder != scene.Mouth {
		// The hand goes where it is comfortable and the right way off, and the thing is turned to the point from there.
		most, shoulder := h.physique.Holders[r.holder].Most, h.felt.Trunk.Stooped(stoop).Point(h.felt.Trunk.Shoulders[r.holder])
		hand := shoulder.Add(mgl32.Vec3{0, -0.55 * most, 0.45 * most})
		for range 3 {
			hand = point.Add(hand.Sub(point).Normalize().Mul(tip.Len()))
			if out := hand.Sub(shoulder); out.Len() > 0.95*most {
				hand = shoulder.Add(out.Mul(0.95 * most / out.Len()))
			}
		}
		goal.Turn = rig.Arc(goal.Turn.Rotate(tip), point.Sub(hand)).Mul(goal.Turn)
	}
	goal.At = point.Sub(goal.Turn.Rotate(tip))
	return goal
}

// hindered reports whether an errand is within the arm's length, but behind something.
func (m *Mover) hindered(e *errand) bool {
	h := m.hands
	shoulder, hand := m.inWorld(h.felt.Trunk.Shoulders[e.holder]), m.inWorld(h.felt.Grips[e.holder].At)
	if e.holder == scene.Mouth || e.longer > 0 || shoulder.Sub(e.point).Len() > float64(h.physique.Holders[e.holder].Most) || m.inOwn(e.point)[2] < 0 {
		return false
	}
	// What is lower than the point, as a table is, a sweep goes over by itself.
	thing, _, hit := m.world.Ray(hand, geom.Lerp(e.point, hand, 0.06), e.thing)
	return hit && thing >= 0 && m.world.Things[thing].Block().Top() > e.point[1] || !m.world.Clear(shoulder, geom.Lerp(e.point, shoulder, 0.06), e.thing)
}

// drawChainNear walks up to a point that is further off than a chain is long.
func (m *Mover) drawChainNear(n *motor, chain *rig.Chain, point mgl64.Vec3) link.Status {
	f := m.feelHands()
	root, length := f.At(chain.Joints[0]), float32(0)
	for i, joint := range chain.Joints[1:] {
		length += f.At(joint).Sub(f.At(chain.Joints[i])).Len()
	}
	own := m.inOwn(point)
	if own.Sub(root).Len() <= length && (n.ticks == 0 || m.speed == 0) {
		return n.then(link.Completed)
	} else if mgl32.Abs(own[1]-root[1]) > length && geom.Apart(point, m.self.Position) < 2 {
		return link.Unreachable
	}
	walk := n.towards(link.GoTo, &link.Percept{Pose: geom.Pose{Position: mgl64.Vec3{point[0], min(point[1], m.self.Position[1]+0.5), point[2]}}})
	rise := own[1] - root[1]
	walk.Distance = max(0.05, float64(root[2])+0.75*float64(sqrt32(length*length-rise*rise)))
	if status := m.run(walk); status != link.Completed {
		return status
	}
	return n.then(m.run(n.towards(link.Face, &link.Percept{Pose: geom.Pose{Position: point}})))
}
