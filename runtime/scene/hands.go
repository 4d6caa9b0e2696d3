package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/rig"
)

// mostStretch is the share of its length by which an arm may give, so that a hand which is all but there touches.
const mostStretch = 0.22

// Hands is what a figure does to reach and to hold things, in its own space. With no Physique it does nothing.
type Hands struct {
	Physique *Physique
	Arms     [Holders]Arm
	Stoop    Stoop
	Bends    [2]Bend // the first fades out under the second
}

// Arm is where a holder is asked to be.
type Arm struct {
	Locus             // of the grip
	Slip   mgl32.Quat // how the hand is turned from that, about a thing that stays as it is
	Weight float32    // against the clips
	Feel   float32    // the same for the fingers
	Closed float32    // how far they close, unless they touch first
	// Exact is how far a thing is where it is asked to be, and not where the hand has got to. It is 1 as a thing is taken
	// up or set down, so that neither makes it jump.
	Exact float32
	Thing Locus // in the grip
	Shape Shape
}

// Toward is the arm a share of the way to another.
func (a *Arm) Toward(o *Arm, share float32) Arm {
	return Arm{
		a.Locus.Toward(o.Locus, share), turnToward(a.Slip, o.Slip, share), mix(a.Weight, o.Weight, share), mix(a.Feel, o.Feel, share),
		mix(a.Closed, o.Closed, share), mix(a.Exact, o.Exact, share), a.Thing.Toward(o.Thing, share), o.Shape,
	}
}

// Bend is the rotations that step-by-step reaching has given some joints.
type Bend struct {
	Count  int
	Joints [rig.MostStepped]int32
	Turns  [rig.MostStepped]mgl32.Quat
	Weight float32
}

// Toward is the hands a share of the way to what they are a tick later.
func (h *Hands) Toward(o *Hands, share float32) Hands {
	between := Hands{Physique: o.Physique, Stoop: h.Stoop.Toward(o.Stoop, share), Bends: o.Bends}
	for i := range h.Arms {
		between.Arms[i] = h.Arms[i].Toward(&o.Arms[i], share)
	}
	for i := range between.Bends {
		if was, b := &h.Bends[i], &between.Bends[i]; was.Joints == b.Joints && was.Weight > 0 {
			b.Weight = mix(was.Weight, b.Weight, share)
			for j := range b.Count {
				b.Turns[j] = turnToward(was.Turns[j], b.Turns[j], share)
			}
		}
	}
	return between
}

// Felt is what posing a figure tells of its hands, in its own space.
type Felt struct {
	Trunk Trunk
	Free  [Holders]Locus // where each grip would be, were the arm left to the clips
	Grips [Holders]Locus // where it is
	Lips  Locus
}

// Held is where the thing in a holder is.
func (f *Felt) Held(a *Arm, holder int) Locus {
	grip := f.Grips[holder].Holding(Locus{Turn: a.Slip.Conjugate()})
	return grip.Toward(a.Locus, a.Exact).Holding(a.Thing)
}

// Feel poses a figure whose Hands have a Physique. It also returns the skeleton in the figure's own space, or nil if
// there is none. Both are valid until the poser is next used.
func (p *Poser) Feel(look *Look, figure *Figure) (*Felt, *rig.Figure) {
	h, felt := &figure.Hands, &p.felt
	var f *rig.Figure
	if look != nil && look.Model != nil {
		p.Pose(look, figure, p.poseOf(&look.Model.Skeleton))
		f = p.ownFigure()
	} else {
		felt.Trunk = h.Physique.Upright()
	}
	felt.Lips = Locus{felt.Trunk.Brain.Add(onward.Mul(h.Physique.Front)), mgl32.QuatIdent()}
	if head := h.Physique.head; head >= 0 {
		felt.Lips = Locus{f.Point(head, h.Physique.lips), rig.Facing(f.Way(head, h.Physique.headward), f.Way(head, h.Physique.crownward))}
	}
	for i := range h.Arms {
		if holder, a := &h.Physique.Holders[i], &h.Arms[i]; holder.jointed {
			felt.Grips[i] = holder.Grip(f)
		} else {
			felt.Free[i] = Locus{holder.Shoulder.Add(onward.Mul(h.Physique.Front)), mgl32.QuatIdent()}
			felt.Grips[i] = felt.Free[i].Toward(a.Holding(Locus{Turn: a.Slip}), a.Weight)
		}
	}
	return felt, f
}

// ownFigure takes up the pose as it is now, in metres in the entity's own space.
func (p *Poser) ownFigure() *rig.Figure {
	p.limbs.Set(p.pose, &p.look.Model.Rig, p.ownSpace())
	return &p.limbs
}

// hands is the stage that stoops, reaches and grips.
func (p *Poser) hands() {
	h := &p.figure.Hands
	if h.Physique == nil {
		return
	}
	f := p.ownFigure()
	p.felt.Trunk, p.fresh = h.Physique.trunk(f), false
	h.Physique.stoop(f, &p.felt.Trunk, h.Stoop)
	for i := range h.Arms {
		holder, a := &h.Physique.Holders[i], &h.Arms[i]
		if !holder.jointed {
			continue
		}
		if p.felt.Free[i] = holder.Grip(f); a.Weight > 0 {
			holder.reach(f, i, a)
		}
		if a.Feel > 0 && len(holder.fingers) > 0 {
			thing := holder.Grip(f).Holding(Locus{Turn: a.Slip.Conjugate()}).Holding(a.Thing)
			holder.closeFingers(f, &a.Shape, thing.Inverse(), a.Closed, a.Feel)
		}
	}
	for i := range h.Bends {
		for b, j := &h.Bends[i], 0; j < b.Count && b.Weight > 0; j++ {
			turn := &p.pose.Joints[b.Joints[j]].Rotation
			*turn = turnToward(*turn, b.Turns[j], b.Weight)
		}
	}
}

func (h *Holder) reach(f *rig.Figure, which int, a *Arm) {
	l := &h.limb
	joints := [...]int{l.Root, l.Middle, l.End}
	var was [len(joints)]mgl32.Quat
	for i, joint := range joints {
		was[i] = f.Pose.Joints[joint].Rotation
	}
	if which == Mouth {
		f.Span(l, a.At, a.At.Sub(f.At(l.Root)).Cross(leftward))
	} else {
		h.reachWithArm(f, which, a)
	}
	if a.Weight < 1 {
		for i, joint := range joints[:len(joints)-which/Mouth] {
			f.Pose.Joints[joint].Rotation = turnToward(was[i], f.Pose.Joints[joint].Rotation, a.Weight)
		}
		f.Changed(l.Root)
	}
}

func (h *Holder) reachWithArm(f *rig.Figure, side int, a *Arm) {
	l, turn := &h.limb, a.Turn.Mul(a.Slip)
	f.Pose.Joints[l.Middle].Rotation = f.Pose.Skeleton.Rest[l.Middle].Rotation
	f.Changed(l.Middle)
	grip := h.Grip(f)
	wrist := a.At.Sub(turn.Mul(grip.Turn.Conjugate()).Rotate(grip.At.Sub(f.At(l.End))))
	length := f.At(l.Root).Sub(f.At(l.Middle)).Len() + f.At(l.Middle).Sub(f.At(l.End)).Len()
	if short := wrist.Sub(f.At(l.Root)).Len()/length - 0.99; short > 0 && a.Exact > 0 {
		for _, joint := range [...]int{l.Middle, l.End} {
			t := &f.Pose.Joints[joint].Translation
			*t = t.Mul(1 + min(short, mostStretch)*a.Exact*a.Weight)
		}
		f.Changed(l.Middle)
	}
	pole := h.elbowWay(side, a.At.Sub(f.At(l.Root)))
	f.Span(l, wrist, pole)
	if f.Turn(l.End, turn.Mul(h.Grip(f).Turn.Conjugate())); f.Confine(l.End) {
		// The wrist will not go so far, so the arm makes up for where that leaves the grip.
		f.Span(l, f.At(l.End).Add(a.At.Sub(h.Grip(f).At)), pole)
	}
}
