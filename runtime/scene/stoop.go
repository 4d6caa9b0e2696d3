package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anatomy"
	"troupe/runtime/rig"
)

const mostLegs, mostBack = anatomy.MostLegs, 4

// Stoop is how the trunk and the knees help a hand to get somewhere. The feet stay where they are.
type Stoop struct {
	Lean  float32 // degrees forward
	Twist float32 // degrees to the left
	Nod   float32 // degrees by which the head goes down
	Drop  float32 // metres by which the hips sink
	Back  float32 // and go back, to keep the balance
}

// Toward is the stoop a share of the way to another.
func (s Stoop) Toward(o Stoop, share float32) Stoop {
	return Stoop{mix(s.Lean, o.Lean, share), mix(s.Twist, o.Twist, share), mix(s.Nod, o.Nod, share), mix(s.Drop, o.Drop, share), mix(s.Back, o.Back, share)}
}

// Trunk is where a body's back is before it stoops, in its own space. A stoop can be tried on it with no skeleton.
type Trunk struct {
	Shoulders [Holders]mgl32.Vec3
	Brain     mgl32.Vec3 // the middle of the head
	Chest     mgl32.Quat // its turn from rest

	back  [mostBack]mgl32.Vec3
	count int
}

// Upright is the trunk at rest.
func (p *Physique) Upright() Trunk { return p.trunk(&rig.Figure{Matrices: p.rest}) }

func (p *Physique) trunk(f *rig.Figure) Trunk {
	t := Trunk{Chest: mgl32.QuatIdent(), Brain: upward.Mul(0.9 * p.height), count: len(p.back)}
	for i := range p.Holders {
		if t.Shoulders[i] = p.Holders[i].Shoulder; p.Holders[i].jointed {
			t.Shoulders[i] = f.At(p.Holders[i].limb.Root)
		}
	}
	if p.head >= 0 {
		t.Brain = f.Point(p.head, p.brain)
	}
	for i, joint := range p.back {
		if t.back[i] = f.At(joint); i == len(p.back)-1 {
			own := p.rest[joint].Mat3().Inv()
			t.Chest = rig.Facing(f.Way(joint, own.Col(2)), f.Way(joint, own.Col(1)))
		}
	}
	return t
}

// Bends reports whether there is a back to stoop with.
func (t *Trunk) Bends() bool { return t.count > 0 }

// turn is one back joint's share of a stoop. The hips take half of the lean, and a little of the twist.
func (t *Trunk) turn(s Stoop, i int) (lean, twist float32) {
	lean, twist = mgl32.DegToRad(s.Lean), mgl32.DegToRad(s.Twist)
	switch {
	case t.count == 1:
		return lean, twist
	case i == 0:
		return 0.55 * lean, 0.2 * twist
	}
	return 0.45 * lean / float32(t.count-1), 0.8 * twist / float32(t.count-1)
}

// steps calls visit with the turn that each joint of the back makes in a stoop, once those below it have made theirs.
func (t *Trunk) steps(s Stoop, visit func(i int, by mgl32.Quat)) {
	axis := upward
	for i := range t.count {
		lean, twist := t.turn(s, i)
		by := mgl32.QuatRotate(lean, leftward).Mul(mgl32.QuatRotate(twist, axis))
		axis = by.Rotate(axis)
		visit(i, by)
	}
}

// Stooped takes what the chest carries to where a stoop puts it.
func (t *Trunk) Stooped(s Stoop) Locus {
	moved := Locus{At: mgl32.Vec3{0, -s.Drop, -s.Back}, Turn: mgl32.QuatIdent()}
	t.steps(s, func(i int, by mgl32.Quat) {
		pivot := moved.Point(t.back[i])
		moved = Locus{pivot.Sub(by.Rotate(pivot)), by}.Holding(moved)
	})
	return moved
}

// Balanced is a stoop with the hips set back against its lean, and low enough for the feet to stay down.
func (p *Physique) Balanced(lean, twist, squat float32) Stoop {
	s := Stoop{Lean: lean, Twist: twist, Drop: squat}
	if !p.Animal && p.Leg > 0 {
		sin := sine(mgl32.DegToRad(max(lean, 0)))
		s.Back = 0.13*p.Leg*sin + 0.2*squat
		s.Drop = max(squat, 0.05*p.Leg*sin)
	}
	return s
}

// stoop bends the figure, whose trunk it is given, and puts its feet back.
func (p *Physique) stoop(f *rig.Figure, t *Trunk, s Stoop) {
	if s == (Stoop{}) || len(p.back) == 0 {
		return
	}
	var feet [mostLegs]Locus
	var knees [mostLegs]mgl32.Vec3
	attitude := func(joint int) mgl32.Quat { return rig.Facing(f.Way(joint, onward), f.Way(joint, upward)) }
	for i, l := range p.legs {
		feet[i] = Locus{f.At(l.End), attitude(l.End)}
		knees[i] = f.At(l.End).Sub(f.At(l.Root)).Cross(f.Way(l.Middle, l.Hinge)).Normalize()
	}
	f.Shift(p.hips, mgl32.Vec3{0, -s.Drop, -s.Back})
	t.steps(s, func(i int, by mgl32.Quat) { f.Turn(p.back[i], by) })
	for i := range p.legs {
		l := &p.legs[i]
		if !p.Animal { // the knees part, to leave room for the trunk
			knees[i][0] += float32(math.Copysign(float64(0.7*s.Drop/p.Leg), float64(feet[i].At[0])))
		}
		f.Span(l, feet[i].At, knees[i])
		f.Turn(l.End, feet[i].Turn.Mul(attitude(l.End).Conjugate()))
	}
	for i := range Mouth { // arms go on hanging
		if arm := &p.Holders[i]; arm.jointed && s.Lean > 0 {
			f.Turn(arm.limb.Root, mgl32.QuatRotate(mgl32.DegToRad(-s.Lean*(1+s.Drop/max(2*p.Leg, 0.1))), leftward))
		}
	}
	if p.head >= 0 && !p.Animal { // the head stays nearer to level than the chest does, and goes on facing ahead
		back := mgl32.QuatRotate(mgl32.DegToRad(s.Nod-0.35*s.Lean), leftward)
		f.Turn(p.head, back.Mul(mgl32.QuatRotate(mgl32.DegToRad(-0.8*s.Twist), t.Stooped(s).Turn.Rotate(upward))))
		f.Confine(p.head)
	}
}
