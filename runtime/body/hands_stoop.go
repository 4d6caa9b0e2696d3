package body

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// strain is the effort of holding a grip some distance from the shoulder.
func strain(h *scene.Holder, holder int, apart, longer float32) float32 {
	share, least := max(apart-longer, min(apart, 0.7*h.Most))/h.Most, h.Least/h.Most
	switch {
	case holder == scene.Mouth && (share > 1 || share < 0.8*least), share > 1.16:
		return hopeless
	case share < least:
		return 6 * (least - share)
	case holder == scene.Mouth:
		return 0
	case share > 1:
		return 0.45 + 14*(share-1)
	}
	over := max(share-0.85, 0) / 0.15
	return 0.45 * over * over
}

// stoopFor finds the easiest stoop that does an errand, for a trunk that stands at a pose, and what an effort it is.
func (m *Mover) stoopFor(e *errand, t *scene.Trunk, at geom.Pose, seated bool) (best scene.Stoop, least float32) {
	p, point := m.hands.physique, scene.Narrow(at.ToLocal(e.point))
	holder, least := &p.Holders[e.holder], float32(hopeless)
	if e.both {
		point[0] += e.bulk
	}
	deepest, steepest, twists := mgl32.Clamp(1.3*(max(1.15*p.Leg, 0.6*holder.Shoulder[1])-point[1]), 0, 0.68*p.Leg), float32(80), 2
	switch {
	case !t.Bends() || m.self.Stance == scene.Lying && seated:
		deepest, steepest, twists = 0, 0, 0
	case p.Animal:
		deepest, steepest, twists = 0.4*p.Leg, min(30, 1000*p.Leg), 0
	case seated || m.self.Stance == scene.Crouching && t != &m.upright:
		deepest, steepest = 0, 60
	}
	if e.both {
		twists = 0
	}
	bow := float32(0.9)
	if m.hands.offer.giver != nil || m.hands.offered.giver != nil { // two who bowed would bump heads
		bow = 7
	}
	for lean := float32(0); lean <= steepest; lean += 5 + lean/10 {
		for k := -twists; k <= twists; k++ {
			twist := 22 * float32(k)
			bent := t.Stooped(scene.Stoop{Lean: lean, Twist: twist})
			shoulder := bent.Point(t.Shoulders[e.holder])
			behind := max(shoulder.Sub(point).Dot(bent.Turn.Rotate(t.Chest.Rotate(mgl32.Vec3{0, 0, 1}))), 0)
			for n := 0; n <= 8 && (n == 0 || deepest > 0); n++ {
				s, squat := scene.Stoop{Lean: lean, Twist: twist}, deepest*float32(n)/8
				effort := bow*lean*lean/3600 + 0.22*twist*twist/1600 + 8*behind
				if !seated {
					s = p.Balanced(lean, twist, squat)
					effort += 1.3 * squat * squat / max(p.Leg*p.Leg, 1e-6)
				}
				sunk := mgl32.Vec3{0, -s.Drop, -s.Back}
				if effort += strain(holder, e.holder, shoulder.Add(sunk).Sub(point).Len(), e.longer); effort >= least {
					continue
				}
				// It would rather not put its head through a shelf.
				if brain := bent.Point(t.Brain).Add(sunk); lean > 0 && !p.Animal &&
					!m.world.Clear(at.ToWorld(scene.Widen(t.Brain)), at.ToWorld(scene.Widen(brain.Add(bent.Turn.Rotate(mgl32.Vec3{0, -0.5, 0.8}).Mul(p.Skull)))), e.thing) {
					effort += 1.5
				}
				if effort < least {
					best, least = s, effort
				}
			}
		}
	}
	return best, least
}

// stoopNow is stoopFor the body as it is. It reports false if no stoop will do.
func (m *Mover) stoopNow(e *errand) (scene.Stoop, bool) {
	s, effort := m.stoopFor(e, &m.hands.felt.Trunk, m.self.Pose, m.seated())
	if m.hands.physique.TopHeavy() { // the chin is lifted out of the way
		s.Nod = -min(0.6*s.Lean, 22)
		if m.inOwn(e.point)[1] > 0.8*m.hands.felt.Trunk.Shoulders[e.holder][1] {
			s.Nod -= 10
		}
	}
	return s, effort < hopeless
}
