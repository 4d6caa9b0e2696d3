package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anatomy"
	"troupe/runtime/rig"
)

// Footing is where a figure's feet are to be. Its clips say only how each rolls, and how high it is lifted.
type Footing struct {
	Hold  float32 // how far it counts; at 0 the feet are as the clips have them
	Lean  float32 // how far the hips move over the feet that are down, as they do in a turn on the spot
	Stoop float32 // degrees by which two legs lean into a climb
	Feet  [anatomy.MostLegs]Foot
}

// Foot is a foot on the ground, or on its way from one place there to the next.
type Foot struct {
	Ball   mgl32.Vec3 // in the world
	Ground float32    // the height that the hips go by
	Facing float32    // degrees
	Slope  float32    // degrees by which the ground rises ahead of it
	Air    float32    // 0 while it is down, and 1 half way through a step
	Heel   float32    // degrees by which the heel is at least raised, for turning on the ball or for stairs
	// The hips stay within reach of where it left the ground and of where it will land, each as it lies from the body at
	// that moment. So they sink to a step in good time, and rise from it gently.
	Left, Lands Purchase
}

// Purchase is a place for the ball of a foot, in the world, and how far the hips must be able to reach it.
type Purchase struct {
	Ball   mgl32.Vec3
	Weight float32
}

// foothold is a foot's place and turn in the figure's own space.
type foothold struct {
	ankle      mgl32.Vec3
	yaw, pitch float32    // radians
	tiptoe     float32    // how much of that pitch the clips' toes know nothing of
	splay      float32    // radians by which the knee points out
	ball       mgl32.Vec3 // from which the ankle was worked out
}

// carriage is what the stance asks of the hips, the back and the feet. Angles are in radians, and bend forward.
type carriage struct {
	hip, rest         mgl32.Vec3 // where the hip is to be now, and over which point it will be once it is seated
	tilt, stoop, nod  float32
	hold              float32 // of the footing
	recline           float32 // the part of the tilt that is lying back
	feet              [anatomy.MostLegs]foothold
	floor, hands, sag float32 // the ground's height; how far the hands rest on the knees; how far the hips may sink to keep a foot down
}

const degree = math.Pi / 180

// own takes a point of the world to the figure's own space.
func (p *Poser) own(point mgl32.Vec3) mgl32.Vec3 {
	return Narrow(p.figure.Rotation.Conjugate().Rotate(Widen(point).Sub(p.figure.Position)))
}

// stance puts the hips and the feet where the footing and the repose have them.
func (p *Poser) stance() {
	footing, repose := &p.figure.Footing, &p.figure.Repose
	if p.carriage = (carriage{}); footing.Hold == 0 && repose.weight() == 0 {
		return
	}
	body, f, c := p.look.Anatomy(), p.upright(), &p.carriage
	if body.Root.Joint < 0 {
		return
	}
	c.hip, c.sag = p.hip(body), 1
	p.tread(body)
	c.rest = p.own(repose.Seat)
	c.rest[1] = 0
	repose.carry(c, body, float32(p.figure.Position[1]))
	if c.tilt != 0 {
		f.Turn(body.Root.Joint, mgl32.QuatRotate(c.tilt, leftward))
	}
	p.share(body.Back, mgl32.QuatRotate(c.stoop, leftward))
	p.share(body.Neck, mgl32.QuatRotate(c.nod, leftward))
	shift := c.hip.Sub(p.hip(body))
	shift[1] -= c.sag * p.shortfall(body, shift)
	f.Shift(body.Root.Joint, shift)
	weight := min(1, 5*max(footing.Hold, repose.weight()))
	for i := range body.Legs {
		p.plant(&body.Legs[i], &c.feet[i], weight)
	}
	for _, thigh := range body.Thighs {
		f.Turn(thigh.Joint, mgl32.QuatRotate(repose.swing()-c.tilt, leftward))
	}
}

// hip is the point between the tops of the hind legs.
func (p *Poser) hip(body *anatomy.Body) mgl32.Vec3 {
	f := p.upright()
	if n := len(body.Legs); n > 0 {
		return between(f.At(body.Legs[n-2].Upper.Joint), f.At(body.Legs[n-1].Upper.Joint), 0.5)
	} else if len(body.Thighs) > 0 {
		return between(f.At(body.Thighs[0].Joint), f.At(body.Thighs[1].Joint), 0.5)
	}
	return f.Point(body.Root.Joint, body.HipInRoot)
}

// share spreads a rotation evenly over joints that each hang from the one before.
func (p *Poser) share(joints []int, turn mgl32.Quat) {
	if turn.V == (mgl32.Vec3{}) || len(joints) == 0 {
		return
	}
	part := mgl32.QuatSlerp(mgl32.QuatIdent(), turn, 1/float32(len(joints)))
	for _, joint := range joints {
		p.upright().Turn(joint, part)
	}
}

// tread works out the footholds, and has the hips follow the ground under them.
func (p *Poser) tread(body *anatomy.Body) {
	const clearance = 0.07 // of a leg: the least that a foot is lifted
	footing, f, c := &p.figure.Footing, p.upright(), &p.carriage
	ahead := p.figure.Rotation.Rotate([3]float64{0, 0, 1})
	facing := math.Atan2(ahead[0], ahead[2])
	var grounds [2]float32 // under each pair of legs
	var away mgl32.Vec3    // of the feet that are down from where the clips have them
	for i := range body.Legs {
		leg, foot, hold := &body.Legs[i], &footing.Feet[i], footing.Hold
		step := leg.Step(f)
		ball := p.own(foot.Ball)
		if ball.LenSqr() > 4*(body.Height+body.Wheelbase)*(body.Height+body.Wheelbase) { // the figure has just been put elsewhere
			hold = 0
		}
		ball[1] += max(clearance*body.Leg*foot.Air, step.Ball[1]*Ease(0, 0.5, foot.Air))
		away = away.Add(ball.Sub(step.Ball).Mul(hold * (1 - foot.Air) / float32(len(body.Legs))))
		grounds[i/2] += hold * (foot.Ground - float32(p.figure.Position[1])) / 2
		slope := -hold * foot.Slope * degree
		h := foothold{pitch: step.Pitch,
			yaw: step.Yaw + hold*float32(math.Remainder(float64(foot.Facing*degree-step.Yaw)-facing, 2*math.Pi))}
		if foot.Heel > 0 {
			h.pitch = mix(h.pitch, max(h.pitch, foot.Heel*degree), hold*Ease(0, 4, foot.Heel))
		}
		ball = between(step.Ball, ball, hold)
		h.ball, c.hold = ball, hold
		place := func() {
			h.ankle = ball.Add(mgl32.QuatRotate(h.yaw, upward).Mul(mgl32.QuatRotate(slope, leftward)).Rotate(leg.Ankle(h.pitch)))
		}
		place()
		// A foot that is left behind goes up on its toes before the hips are pulled down to it.
		top := f.At(leg.Upper.Joint)
		if over := top.Sub(h.ankle).Len() + grounds[i/2] - leg.Length(); over > 0 && h.pitch >= -0.02 && !body.FourLegged() {
			h.pitch += hold * Ease(-0.02, 0, h.pitch) * Ease(0, 0.25*body.Leg, top[2]-h.ankle[2]) * min(over/(leg.Ball[2]-leg.Heel[2]+0.01), max(0, 50*degree-h.pitch))
			place()
		}
		h.tiptoe, h.pitch = max(h.pitch, 0)-max(step.Pitch, 0), h.pitch+slope
		c.feet[i] = h
	}
	if c.floor = grounds[0]; body.FourLegged() {
		c.floor, c.tilt = grounds[1], -float32(math.Atan2(float64(grounds[0]-grounds[1]), float64(body.Wheelbase)))
		c.nod = -c.tilt / 2
	} else {
		c.stoop, c.nod = footing.Stoop*degree, -footing.Stoop*degree/2
	}
	c.hip = c.hip.Add(mgl32.Vec3{away[0] * footing.Lean, c.floor, away[2] * footing.Lean})
}

// shortfall is how far the hips, once shifted, must sink for the feet that bear weight to reach their places.
func (p *Poser) shortfall(body *anatomy.Body, shift mgl32.Vec3) (most float32) {
	room := 0.7 * body.Leg
	for i := range body.Legs {
		leg, h, foot := &body.Legs[i], &p.carriage.feet[i], &p.figure.Footing.Feet[i]
		// They sink no further than a leg that stands on a higher stair can fold.
		way, folded := p.upright().At(leg.Upper.Joint).Add(shift).Sub(h.ankle), mgl32.Abs(leg.Above-leg.Below)+0.05*leg.Length()
		if over := folded*folded - way[0]*way[0] - way[2]*way[2]; over > 0 {
			room = min(room, way[1]-root(over)+foot.Air*body.Leg)
		}
		for _, purchase := range [...]*Purchase{&foot.Left, &foot.Lands} {
			if weight := purchase.Weight * p.carriage.hold; weight > 0 {
				way, length := p.upright().At(leg.Upper.Joint).Add(shift).Sub(p.own(purchase.Ball).Add(h.ankle).Sub(h.ball)), 0.998*leg.Length()
				// A foot that is too far off to be reached by sinking is given up.
				need := weight * (way[1] - root(max(length*length-way[0]*way[0]-way[2]*way[2], 0.76*length*length)))
				most = softMax(most, need, 0.4*body.Leg*weight*foot.Air)
			}
		}
	}
	return min(most, room)
}

// plant bends a leg to a foothold, by a weight.
func (p *Poser) plant(leg *anatomy.Leg, h *foothold, weight float32) {
	f, joints := p.upright(), p.pose.Joints
	upper, lower, end := joints[leg.Upper.Joint], joints[leg.Lower.Joint], joints[leg.End.Joint]
	// The knee points half way between the hips' front and the foot's.
	left := mgl32.QuatRotate(0.6*h.yaw+leg.Side*h.splay, upward).Rotate(leftward)
	turn, ankle := mgl32.QuatRotate(h.yaw, upward).Mul(mgl32.QuatRotate(h.pitch, leftward)), h.ankle
	for pass := 0; ; pass++ {
		p.span(&leg.Limb, ankle, ankle.Sub(f.At(leg.Upper.Joint)).Cross(left).Mul(leg.Bend), left)
		p.aim(leg.End, f.Way(leg.End.Joint, leg.End.Ahead), turn.Rotate(onward), turn.Rotate(leftward))
		if !p.look.Anatomy().Stretched || pass == 5 {
			break
		}
		// In a figure that is stretched more one way than another, a foot changes its shape as it turns.
		sole, inFoot := leg.Ball, leg.BallInFoot
		if h.pitch < 0 {
			sole, inFoot = between(sole, leg.Heel, Ease(0, -0.05, h.pitch)), between(inFoot, leg.HeelInFoot, Ease(0, -0.05, h.pitch))
		}
		ankle = h.ankle.Add(turn.Rotate(sole)).Sub(f.Way(leg.End.Joint, inFoot))
	}
	left = turn.Rotate(leftward)
	if leg.Toes >= 0 && h.tiptoe != 0 {
		f.Turn(leg.Toes, mgl32.QuatRotate(-h.tiptoe*weight, left))
	}
	if weight < 1 {
		p.keep(leg.Upper.Joint, upper, 1-weight)
		p.keep(leg.Lower.Joint, lower, 1-weight)
		p.keep(leg.End.Joint, end, 1-weight)
	}
}

// span brings a limb's end to a point, or as near as its length allows, with its middle towards a pole. If left is not
// zero, the bones are also twisted so that their own lefts point that way.
func (p *Poser) span(l *anatomy.Limb, target, pole, left mgl32.Vec3) {
	f := p.upright()
	tip := func() mgl32.Vec3 {
		if l.Loose {
			return f.Point(l.Lower.Joint, l.Tip)
		}
		return f.At(l.End.Joint)
	}
	// One pass is exact, unless the figure is stretched more one way than another.
	for range 5 {
		top, middle := f.At(l.Upper.Joint), f.At(l.Lower.Joint)
		a, b, way := middle.Sub(top).Len(), tip().Sub(middle).Len(), target.Sub(top)
		far := mgl32.Clamp(way.Len(), mgl32.Abs(a-b)+0.05*(a+b), 0.9995*(a+b))
		out := way.Cross(pole).Cross(way)
		if !(out.Len() > 0) || !(far > 0) {
			break
		}
		way = way.Normalize()
		along := (a*a - b*b + far*far) / (2 * far)
		p.aim(l.Upper, middle.Sub(top), way.Mul(along).Add(out.Normalize().Mul(root(a*a-along*along))), left)
		middle, reached := f.At(l.Lower.Joint), top.Add(way.Mul(far))
		if p.aim(l.Lower, tip().Sub(middle), reached.Sub(middle), left); tip().Sub(reached).LenSqr() < 1e-6 {
			break
		}
	}
	if l.Loose {
		f.Shift(l.End.Joint, tip().Sub(f.At(l.End.Joint)))
	}
}

// aim turns a joint so that one direction becomes another, and then twists it about that towards a left, if there is one.
func (p *Poser) aim(joint anatomy.Axes, from, to, left mgl32.Vec3) {
	f, body := p.upright(), p.look.Anatomy()
	own := f.Way(joint.Joint, joint.Left)
	if body.Stretched { // the joint turns in the model's space, which is not
		squeeze := mgl32.Diag3(body.Stretch).Inv()
		from, to, left, own = squeeze.Mul3x1(from), squeeze.Mul3x1(to), squeeze.Mul3x1(left), squeeze.Mul3x1(own)
	}
	turn := rig.Arc(from, to)
	if left != (mgl32.Vec3{}) && to != (mgl32.Vec3{}) {
		to = to.Normalize()
		turn = mgl32.QuatRotate(rig.Swivel(turn.Rotate(own), left, to), to).Mul(turn)
	}
	if axis := mgl32.Diag3(body.Stretch).Mul3x1(turn.V); body.Stretched && axis.Len() > 0 {
		turn.V = axis.Mul(turn.V.Len() / axis.Len())
	}
	f.Turn(joint.Joint, turn)
}
