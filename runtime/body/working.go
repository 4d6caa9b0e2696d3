package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/link"
	"troupe/runtime/scene"
)

func init() { kinds[link.WorkOn] = handed("work on", (*Mover).workOn) }

// workOn taps at a prop with each free hand. A body with none looks on for as long.
func (m *Mover) workOn(n *motor) link.Status {
	const (
		drawingUp = iota
		closingIn
		tapping
	)
	switch n.phase {
	case drawingUp:
		if m.seated() && m.handle(&n.target, "").Sub(m.self.Position).Len() < m.self.Bounds.Max[1] {
			n.enter(tapping)
			return ""
		}
		return n.then(m.drawUp(n))
	case closingIn:
		e := m.handErrand(n, m.workPlace(&n.target, -1).Add(m.workPlace(&n.target, 1)).Mul(0.5))
		if e.both = e.holder != scene.Mouth; e.both {
			e.holder, e.bulk = scene.LeftHand, 0.1
		}
		if m.drawNear(n, e) != "" {
			n.enter(tapping)
		}
		return ""
	}
	if !m.found(n) {
		return link.Vanished
	} else if n.age++; float64(n.age)*tick > n.Seconds {
		return link.Completed
	}
	h, t := m.hands, n.seconds()
	stoop, _ := m.stoopNow(&errand{grip: grip{scene.LeftHand, true}, point: m.workPlace(&n.target, 1), thing: n.target.Index})
	stoop.Lean *= 0.5 // it would rather stretch its arms than hunch for so long
	for _, holder := range [...]int{scene.LeftHand, scene.RightHand} {
		if !h.physique.Holders[holder].Exists || h.hands[holder].thing >= 0 {
			continue
		}
		g, side, beat := grip{holder: holder}, -float64(scene.Palm(holder)[0]), float64(holder)*1.7
		point := m.inOwn(m.workPlace(&n.target, side)).Add(mgl32.Vec3{
			float32(0.025 * math.Sin(2.3*t+beat)), float32(0.045 + 0.014*math.Sin(19*t+2*beat)), float32(0.012*math.Sin(3.7*t+beat) - 0.04)})
		goal := h.touch(g, h.within(g, point, -h.physique.Front))
		goal.Turn, goal.Closed = goal.Turn.Mul(turnAbout(80*float32(side), 0, 0, 1)), float32(0.3+0.12*math.Sin(23*t+beat))
		weight := h.now.Arms[holder].Weight
		m.chase(g, goal, stoop, 0.08+0.5*weight*weight)
	}
	if block := n.target.Block(); !m.has(looking) {
		m.gazeAt(block.At(0, 0.3, 0))
	}
	return ""
}

// workPlace is the grasp spot that lies furthest to one side of the body: 1 for its left. With fewer than two, it is a
// hand's breadth to that side of where the prop is worked.
func (m *Mover) workPlace(p *link.Percept, side float64) mgl64.Vec3 {
	across := m.self.ToWorld(mgl64.Vec3{side, 0, 0}).Sub(m.self.Position)
	best, count := m.handle(p, ""), 0
	for i := range p.Spots {
		if p.Spots[i].Kind == scene.GraspSpot {
			at := m.spotPose(p, i, m.world.Moved(p.Index, 1)).Position
			if count++; at.Sub(best).Dot(across) > 0 {
				best = at
			}
		}
	}
	if count < 2 {
		return best.Add(across.Mul(0.1))
	}
	return best
}
