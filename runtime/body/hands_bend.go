package body

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// bending is the state of step-by-step reaching.
type bending struct {
	course
	rig.Stepper
	least      float32    // the nearest that it has come
	stuck      int        // ticks since then
	edge, side mgl32.Vec3 // where it goes round an obstacle, and the way out from that
	obstacle   int        // the last thing that was in its way, or -1
}

func (b *bending) digest(d *value.Digest) {
	b.course.digest(d)
	d.Int(b.stuck, b.obstacle)
	d.Float(float64(b.least))
	d.Vector(scene.Widen(b.edge))
	for i := range b.Count {
		d.Float(b.Angles[i][:]...)
		d.Float(b.Speeds[i][:]...)
	}
}

// fade lets go of a chain that nothing drives, and reports whether none is left.
func (b *bending) fade(hands *scene.Hands, moving bool) bool {
	const ticks = 15
	if b.rests(moving) {
		share, _ := b.back(ticks * tick)
		hands.Bends[1].Weight = min(hands.Bends[1].Weight, 1-eased(share))
	}
	hands.Bends[0].Weight = max(hands.Bends[0].Weight-1.0/ticks, 0)
	return hands.Bends[0].Weight == 0 && hands.Bends[1].Weight == 0
}

// stepChain takes a chain some steps towards a point. It is unreachable once it comes no nearer.
func (m *Mover) stepChain(n *motor, r reacher, e *errand) link.Status {
	const stepsATick, patience = 3, 25
	h, f := m.hands, m.feelHands()
	b, joints, target := &h.bend, r.chain.Joints, m.inOwn(e.point)
	end := func() mgl32.Vec3 { return f.At(joints[len(joints)-1]) }
	turned := joints[:len(joints)-1]
	if r.holder >= 0 {
		end, turned = func() mgl32.Vec3 { return h.physique.Holders[r.holder].Grip(f).At }, joints
	}
	if n.ticks == 0 {
		b.Begin(f, turned)
		b.least, b.stuck, b.obstacle, b.side = hopeless, 0, -1, mgl32.Vec3{}
		if h.now.Bends[0] = h.now.Bends[1]; int(h.now.Bends[0].Joints[0]) == b.Joints[0] {
			h.now.Bends[0].Weight = 0
		}
	}
	b.Apply(f)
	aim, wall := m.wayRound(b, f.At(joints[0]), end(), target, e.thing)
	cost := func() float32 {
		sum, from := b.Miss(f, end(), aim), f.At(joints[0])
		for i := 1; i <= len(joints) && wall != nil; i++ {
			to := end()
			if i < len(joints) {
				to = f.At(joints[i])
			}
			for k := float32(1); k <= 4; k++ {
				in := max(limbGirth-m.gapTo(wall, from.Add(to.Sub(from).Mul(k/4))), 0)
				sum += 120 * in * in
			}
			// The elbow is drawn towards the side on which the hand goes round, or it would be left behind the obstacle.
			if i < len(joints)-1 {
				sum += 0.9 * max(b.edge.Sub(to).Dot(b.side), 0)
			}
			from = to
		}
		return sum
	}
	for range stepsATick {
		b.Step(f, cost)
	}
	shown := &h.now.Bends[1]
	*shown, b.driven, b.linger = scene.Bend{Count: b.Count, Weight: 1}, true, 0
	for i, joint := range b.Joints[:b.Count] {
		shown.Joints[i], shown.Turns[i] = int32(joint), f.Pose.Joints[joint].Rotation
	}
	miss := end().Sub(target).Len()
	if left := end().Sub(aim).Len() + aim.Sub(target).Len(); left < b.least-0.003 {
		b.least, b.stuck = left, 0
	}
	b.stuck++
	if miss <= touchedWithin {
		return link.Completed
	} else if b.stuck > patience && !n.passing {
		return link.Unreachable
	}
	return ""
}

// limbGirth is the metres that a limb's middle line keeps from an obstacle.
const limbGirth = 0.05

func (m *Mover) gapTo(block *geom.Block, own mgl32.Vec3) float32 {
	point := m.inWorld(own)
	return float32(block.Nearest(point).Sub(point).Len())
}

// wayRound returns what lies in a chain's way, or nil, and the point to make for: its target, or first one past the
// obstacle's nearest edge. Steps alone would press the limb against a wall.
func (m *Mover) wayRound(b *bending, root, end, target mgl32.Vec3, except int) (mgl32.Vec3, *geom.Block) {
	from, to := m.inWorld(end), m.inWorld(target)
	for _, start := range [...]mgl64.Vec3{m.inWorld(root), from} {
		if thing, _, hit := m.world.Ray(start, geom.Lerp(to, start, 0.03), except); hit && thing >= 0 {
			b.obstacle = thing
		}
	}
	if b.obstacle < 0 {
		return target, nil
	}
	m.obstacle = m.world.Things[b.obstacle].Block()
	wide := m.obstacle
	wide.Half = wide.Half.Add(mgl64.Vec3{1, 1, 1}.Mul(0.6 * limbGirth))
	if !wide.Crosses(from, geom.Lerp(to, from, 0.03).Sub(from)) {
		return target, &m.obstacle
	}
	outer := m.obstacle
	outer.Half = outer.Half.Add(mgl64.Vec3{1, 1, 1}.Mul(1.6 * limbGirth))
	middle, aim, least := geom.Lerp(from, to, 0.5), target, 1e9
	for _, side := range [...]mgl64.Vec3{{0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, -1, 0}} {
		out := outer.At(side[0], side[1], side[2]).Sub(outer.Centre).Normalize().Mul(1e3)
		for _, near := range [...]mgl64.Vec3{middle, to, from} {
			via := outer.Nearest(near.Add(out))
			// The whole chain must go round, so the way is measured from its root.
			way := via.Sub(m.inWorld(root)).Len() + to.Sub(via).Len() + 0.1*via.Sub(from).Len()
			if wide.Crosses(via, geom.Lerp(to, via, 0.03).Sub(via)) {
				way += 0.1
			}
			if m.obstacle.Crosses(from, via.Sub(from)) {
				way += 0.2
			}
			if way < least && via.Sub(from).Len() > limbGirth {
				aim, least = m.inOwn(via), way
				b.edge, b.side = aim, m.inOwn(via.Add(out.Normalize())).Sub(aim)
			}
		}
	}
	return aim, &m.obstacle
}
