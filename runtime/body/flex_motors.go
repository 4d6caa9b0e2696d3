package body

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/link"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// The motors that turn single joints have no channel. Any number run at once, so long as no two have the same joint.
func init() {
	kinds[link.Bend] = kind{name: "bend", claims: (*Mover).limbClaims, run: limbed((*Mover).bend)}
	kinds[link.BendTo] = kind{name: "bend to", claims: (*Mover).limbClaims, run: limbed((*Mover).bendTo)}
	kinds[link.ReachBeside] = kind{name: "bend to", claims: (*Mover).limbClaims, run: limbed((*Mover).bendTo), stop: (*Mover).easeLimb}
	kinds[link.Unbend] = kind{name: "unbend", run: limbed((*Mover).unbend)}
}

// limb is the joints that one motor turns. A motor's is replaced and never written to.
type limb struct {
	joints []int // parents first; none if the body lacks what the motor names
	// A chain's tip is a holder's grip, or else a point in the space of the joint end.
	holder, end int
	tip         mgl32.Vec3

	axis   mgl32.Vec3 // of a bend, in its joint's own space
	speeds [rig.MostStepped][3]float64
}

func (l *limb) digest(d *value.Digest) {
	if l != nil {
		d.Vector(scene.Widen(l.axis))
		for i := range l.speeds {
			d.Float(l.speeds[i][:]...)
		}
	}
}

func limbed(run func(*Mover, *motor, limb) link.Status) func(*Mover, *motor) link.Status {
	return func(m *Mover, n *motor) link.Status {
		if l := m.limb(n); len(l.joints) > 0 {
			return run(m, n, *l)
		}
		return link.Unknown
	}
}

// limb returns the joints that a motor names.
func (m *Mover) limb(n *motor) *limb {
	if n.limb != nil {
		return n.limb
	}
	n.limb = &limb{holder: -1}
	if m.entity.Look == nil || m.entity.Look.Model == nil {
		return n.limb
	}
	skeleton, named := &m.entity.Look.Model.Skeleton, m.entity.FindPart(n.Named)
	switch isJoint := named.Set && named.Spot == nil; {
	case n.Motor == link.Unbend:
		for joint := range skeleton.Parents {
			if n.Named == "" || isJoint && skeleton.Under(joint, named.Joint) {
				n.limb.joints = append(n.limb.joints, joint)
			}
		}
	case n.Motor == link.Bend:
		if isJoint {
			n.limb.joints = []int{named.Joint}
		}
	case n.Value.Kind() == value.ListKind:
		*n.limb = m.listedChain(n.Value.Items())
	default:
		*n.limb = m.namedChain(n.Named)
	}
	return n.limb
}

// namedChain is one of the rig's IK chains.
func (m *Mover) namedChain(name string) limb {
	m.ownHands()
	r, _ := m.reacher(name)
	if r.chain == nil || r.tool {
		return limb{}
	}
	last := len(r.chain.Joints) - 1
	if r.holder >= 0 {
		return limb{joints: r.chain.Joints, holder: r.holder}
	}
	return limb{joints: r.chain.Joints[:last], holder: -1, end: r.chain.Joints[last]}
}

// listedChain is joints that each hang from the one before, and last the joint or socket that is their tip.
func (m *Mover) listedChain(names []value.Value) limb {
	l := limb{holder: -1, end: -1}
	for i, name := range names {
		part := m.entity.FindPart(name.Text())
		if !part.Set || part.Spot != nil || part.Socket != nil && i < len(names)-1 ||
			i > 0 && (!m.entity.Look.Model.Skeleton.Under(part.Joint, l.end) || part.Joint == l.end && part.Socket == nil) {
			return limb{}
		}
		if i > 0 {
			l.joints = append(l.joints, l.end)
		}
		if l.end = part.Joint; part.Socket != nil {
			l.tip = part.Socket.Offset
		}
	}
	return l
}

// limbClaims returns the body parts that a motor's joints belong to.
func (m *Mover) limbClaims(n *motor) (claimed parts) {
	for _, joint := range m.limb(n).joints {
		for _, part := range m.entity.Look.Model.Rig.Parts {
			if slices.Contains(part.Joints, joint) {
				claimed |= partsNamed([]string{part.Name})
			}
		}
	}
	return claimed
}

// sharesJoint reports whether two actions both turn single joints, and one of them is the same.
func (m *Mover) sharesJoint(a, b *action) bool {
	return a.Motor.Flexes() && b.Motor.Flexes() &&
		slices.ContainsFunc(m.limb(&a.motor).joints, func(joint int) bool { return slices.Contains(m.limb(&b.motor).joints, joint) })
}

// bendsReachingChain reports whether one action turns a joint of the chain with which another reaches.
func (m *Mover) bendsReachingChain(bending, reaching *action) bool {
	return bending.Motor.Flexes() && bending.Motor != link.Unbend && reaching.Motor == link.Reach &&
		slices.ContainsFunc(m.namedChain(reaching.Named).joints, func(joint int) bool { return slices.Contains(m.limb(&bending.motor).joints, joint) })
}

// jointTaken reports whether a newer action is turning one of the joints of the action at a place in the stack.
func (m *Mover) jointTaken(place int) bool {
	for i := place + 1; i < len(m.stack); i++ {
		if newer := &m.stack[i]; !newer.covered && m.sharesJoint(&m.stack[place], newer) {
			return true
		}
	}
	return false
}

// besideReach reports whether an action is a reach with one chain, and another a reach with something else. Only one of
// them can choose where the body stands, so the newer makes do with turning its own joints.
func (m *Mover) besideReach(newer, older *action) bool {
	if newer.Motor != link.Reach || older.Motor != link.Reach || m.entity.Kind != scene.Character {
		return false
	}
	m.ownHands()
	own, _ := m.reacher(newer.Named)
	other, _ := m.reacher(older.Named)
	return own.chain != nil && !own.tool && !other.both && own.chain != other.chain && (own.holder < 0 || own.holder != other.holder)
}

func (m *Mover) skeleton() *rig.Figure {
	m.handsFigure = m.figure(m.self.Pose)
	return m.poser.Skeleton(m.entity.Look, &m.handsFigure)
}

// bend turns a joint steadily. It is blocked once the joint's limit lets it go no further.
func (m *Mover) bend(n *motor, l limb) link.Status {
	const mostAtOnce = 5 // degrees; a limit is found only by turns that are small
	f, joint := m.skeleton(), l.joints[0]
	if n.ticks == 0 {
		if n.Value.Kind() == value.VectorKind {
			l.axis = f.Own(joint, scene.Narrow(n.Value.Vector()))
		} else {
			l.axis = m.ownHands().physique.Fold(m.entity.Look, joint)
		}
		n.limb = &l
	}
	axis := f.Way(joint, l.axis).Normalize()
	if !(axis.Len() > 0.5) { // the joint has been scaled to nothing
		return link.Blocked
	}
	ticks := max(1, math.Round(n.Seconds/tick))
	steps := math.Ceil(math.Abs(n.Degrees) / ticks / mostAtOnce)
	turn := &f.Pose.Joints[joint].Rotation
	began, status := *turn, link.Status("")
	for range int(steps) {
		before, angle := *turn, mgl32.DegToRad(float32(n.Degrees/ticks/steps))
		f.Turn(joint, mgl32.QuatRotate(angle, axis))
		asked := before.Conjugate().Mul(*turn).V
		f.Confine(joint)
		if made := before.Conjugate().Mul(*turn); made.V.Dot(asked)*made.W < 0.3*asked.LenSqr() {
			status = link.Blocked
			break
		}
	}
	m.flexes.turn(joint, began.Conjugate().Mul(*turn))
	if status == "" && float64(n.ticks+1) >= ticks {
		return link.Completed
	}
	return status
}

// bendTo takes a chain's tip to a target step by step, from where the body is. Its amount is the nearest that it has
// come, its age the ticks since then, and its passing says that it has arrived.
func (m *Mover) bendTo(n *motor, l limb) link.Status {
	const stepsATick, patience = 3, 25
	if m.ownPart(&n.target) {
		n.target = m.world.Things[n.target.Index]
	} else if n.target.Identity != nil && m.world.Things[n.target.Index].Gone {
		return link.Vanished
	}
	f := m.skeleton()
	tip := func() mgl32.Vec3 { return f.Point(l.end, l.tip) }
	if l.holder >= 0 {
		tip = func() mgl32.Vec3 { return m.hands.physique.Holders[l.holder].Grip(f).At }
	}
	var stepper rig.Stepper
	stepper.Begin(f, l.joints)
	if n.ticks == 0 {
		n.point, n.amount = n.target.ToLocal(mark(&n.target, m.inWorld(tip()))), math.MaxFloat32
	}
	var began [rig.MostStepped]mgl32.Quat
	for i, joint := range stepper.Joints[:stepper.Count] {
		if began[i] = f.Pose.Joints[joint].Rotation; n.ticks > 0 {
			stepper.Speeds[i] = l.speeds[i]
		}
	}
	target := m.inOwn(n.target.ToWorld(n.point))
	for range stepsATick {
		stepper.Step(f, func() float32 { return stepper.Miss(f, tip(), target) })
	}
	length, from := float32(0), tip()
	for i, joint := range slices.Backward(stepper.Joints[:stepper.Count]) {
		m.flexes.turn(joint, began[i].Conjugate().Mul(f.Pose.Joints[joint].Rotation))
		l.speeds[i], length, from = stepper.Speeds[i], length+from.Sub(f.At(joint)).Len(), f.At(joint)
	}
	n.limb = &l
	within := min(touchedWithin, 0.05*float64(length)) // a finger must come nearer than an arm
	miss := float64(tip().Sub(target).Len())
	if n.age++; miss < n.amount-within/8 || m.speed != 0 || m.spin != 0 {
		n.amount, n.age = miss, 0
	}
	if miss <= within && !n.passing {
		n.passing, n.Distance = true, n.seconds()
	}
	switch {
	case n.passing && n.seconds() >= n.Distance+n.Seconds:
		return link.Completed
	case !n.passing && n.age > patience:
		return link.Unreachable
	}
	return ""
}

func (m *Mover) unbend(_ *motor, l limb) link.Status {
	if m.flexes.ease(l.joints) {
		return ""
	}
	return link.Completed
}

func (m *Mover) easeLimb(n *motor) { m.flexes.ease(m.limb(n).joints) }
