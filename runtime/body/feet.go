package body

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anatomy"
	"troupe/runtime/geom"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// footprint is a place for a foot, in the world.
type footprint struct {
	ball          mgl64.Vec3
	facing, slope float64 // degrees
}

// foot is down on its last footprint, where it may only turn, or on its way from the one before.
type foot struct {
	from, to    footprint
	aim         mgl64.Vec3 // where it wanted to land, before the ground had its say
	probed      mgl64.Vec3 // and where that was when the ground was last looked at
	swing, left float64    // cycles that the step takes, and of those to come; none are left when it is down
	heel        float64    // degrees
}

func (f *foot) digest(d *value.Digest) {
	for _, v := range [...]mgl64.Vec3{f.from.ball, f.to.ball, f.aim, f.probed} {
		d.Vector(v)
	}
	d.Float(f.from.facing, f.from.slope, f.to.facing, f.to.slope, f.swing, f.left, f.heel)
}

// mostTwist is how many degrees a foot that is down may point away from its usual way before it turns on its ball.
const mostTwist = 38

// heelRate is in degrees a second.
const heelRate = 90

// holdFeet lets go of the feet while a clip or a hop has the legs, and gives them places when they have none.
// It reports whether they have.
func (m *Mover) holdFeet() bool {
	s := &m.now
	if m.entity.Coarse || len(m.anatomy().Legs) == 0 {
		return false
	}
	taken := s.repose.hopping
	if c := &s.clip; c.clip != nil && !c.over() && !s.repose.off() {
		taken = slices.Contains(c.clip.Parts, rig.Legs) || len(c.clip.Parts) == 0 && m.used&walking == 0
	}
	if !s.placed || s.hold == 0 && !taken {
		m.placeFeet(m.self.Pose)
	}
	if s.ticks == 0 {
		s.hold, m.before.hold = 1, 1
	}
	approach(&s.hold, share(!taken))
	return s.hold > 0
}

// placeFeet puts them down as they stand at a pose.
func (m *Mover) placeFeet(at geom.Pose) {
	s := &m.now
	if s.manner == nil {
		return
	}
	for i := range m.anatomy().Legs {
		f, stand := &m.feet[i], &s.manner.Stands[i]
		*f = foot{aim: at.ToWorld(mgl64.Vec3{float64(stand.Ball[0]), 0, float64(stand.Ball[2])})}
		f.to = m.footprint(&s.shape.Legs[i], at.Position, f.aim, at.Facing+mgl64.RadToDeg(float64(stand.Yaw)))
		f.from, f.probed = f.to, f.aim
	}
	s.grade, s.behind = 0, 0
	s.placed, m.before.placed, m.feetBefore, m.before.shape = true, true, m.feet, s.shape
}

// legs is how many of the feet are in use.
func (b *Body) legs() int {
	if b.now.shape == nil {
		return 0
	}
	return len(b.now.shape.Legs)
}

func (b *Body) raiseFeet(metres float64) {
	for i := range b.legs() {
		b.feet[i].from.ball[1] += metres
		b.feet[i].to.ball[1] += metres
	}
}

// atHome reports whether a foot is down about where it stands.
func (m *Mover) atHome(i int) bool {
	s, at := &m.now, &m.self.Pose
	f, stand := &m.feet[i], &s.manner.Stands[i]
	return f.left == 0 && geom.Apart(f.aim, at.ToWorld(mgl64.Vec3{float64(stand.Ball[0]), 0, float64(stand.Ball[2])})) < 0.09*float64(s.shape.Leg) &&
		math.Abs(geom.Swing(f.to.facing, at.Facing+mgl64.RadToDeg(float64(stand.Yaw)))) < 16
}

func (m *Mover) feetAreHome() bool {
	for i := range m.now.shape.Legs {
		if !m.atHome(i) {
			return false
		}
	}
	return true
}

// cadence is the paces blended, and fitted to how the body moves.
type cadence struct {
	feet [anatomy.MostLegs]anatomy.Footfall
	rate float64 // cycles a second
	long float64 // how far its steps are those of the clips, and not small ones from where it stands
}

func (m *Mover) cadence(paces *[scene.Paces]scene.Stride, speed, ahead float64) (c cadence) {
	s := &m.now
	legs, leg := len(s.shape.Legs), float64(s.shape.Leg)
	var length, seconds, sum float64
	for pace, share := range s.shares() {
		if p := &paces[pace]; share == 1 {
			c.feet, length, seconds = p.Feet, p.Length, p.Seconds
		} else if share > 0 {
			sum += share
			length, seconds = length+share*p.Length, seconds+share*p.Seconds
			for i := range legs {
				f, g, t := &c.feet[i], &p.Feet[i], share/sum
				*f = anatomy.Footfall{Lands: f.Lands + t*math.Remainder(g.Lands-f.Lands, 1), Down: mix(f.Down, g.Down, t), X: mix(f.X, g.X, t), Z: mix(f.Z, g.Z, t)}
			}
		}
	}
	// Steps grow longer and quicker alike with speed, as far as the legs reach; they are short sideways, in a crouch and on stairs.
	const stair = 0.19 // metres that a step rises, for any but long legs
	outer := speed + mgl64.DegToRad(math.Abs(s.spin))*float64(s.shape.Hips+0.5*s.shape.Wheelbase)
	stride := min(math.Sqrt(length*outer*seconds), max(length, min(1.6*length, (leg+0.7*float64(s.shape.Legs[0].Ball[2]-s.shape.Legs[0].Heel[2]))/c.feet[0].Down)))
	if outer > 0 {
		stride = min(stride, mix(0.8*leg, stride, math.Abs(ahead)/outer)*(1-0.25*s.repose.crouch))
	}
	if s.grade != 0 {
		stride = min(stride, 2*max(stair, 0.28*leg)/math.Abs(s.grade))
	}
	// A leg swings like a pendulum, so a short one never dawdles.
	least := 0.85 / seconds
	if s.gait != Walking && s.gait != Running {
		least = max(least, 1.15/math.Sqrt(leg), math.Abs(s.spin)/190)
	}
	c.rate = max(outer/(stride+1e-9), least)
	// Where stairs keep the feet short of their aim, the steps come sooner, and so fall in with the treads.
	var short float64
	if s.grade != 0 && speed > 0 {
		for i := range legs {
			short += m.feet[i].aim.Sub(m.feet[i].to.ball).Dot(s.velocity) / speed / float64(legs)
		}
		c.rate *= mgl64.Clamp(1+2*short/stride, 0.8, 1.42)
	}
	// A sudden or very quick step on a slope would jerk the hips.
	if s.stepping == 1 && s.grade != 0 {
		c.rate = min(c.rate, 1.43*s.rate, max(outer/(1.5*stride+1e-9), 0.16/tick))
	}
	c.rate, s.behind = min(c.rate, 0.3/tick), max(0, s.behind+mgl64.Clamp(short-s.behind, -0.02, 0.02))
	c.long = min(1, 1.25*math.Abs(ahead)/(c.rate*length))
	return c
}

// stepFeet takes the cycle on by a tick. It lifts each foot whose turn has come, and steers those in the air to
// where they will be under the body when they bear it.
func (m *Mover) stepFeet(paces *[scene.Paces]scene.Stride, forward mgl64.Vec3, speed, ahead float64) {
	s, at := &m.now, &m.self.Pose
	if s.gait == Still {
		approach(&s.moving, 0)
		for i := range m.legs() { // it may have begun to sit with a foot in the air
			m.feet[i].left = max(0, m.feet[i].left-s.rate*tick)
		}
		return
	}
	c, leg := m.cadence(paces, speed, ahead), float64(s.shape.Leg)
	left := mgl64.Vec3{forward[2], 0, -forward[0]}
	sideways := s.velocity.Dot(left)
	if m.before.gait == Still && s.moving == 0 {
		lead := &c.feet[m.leadingFoot(forward, sideways)]
		s.cycles = math.Floor(s.cycles) + 1 + lead.Lands + lead.Down
		s.begun, m.before.cycles = s.cycles, s.cycles
	}
	approach(&s.moving, c.long)
	passed := c.rate * tick
	steady := math.Abs(c.rate-s.rate) < 0.01 && math.Abs(s.spin) < 2 && s.velocity.Sub(m.before.velocity).LenSqr() < 1e-4 && s.gait == m.before.gait
	s.cycles, s.rate = s.cycles+passed, c.rate
	// Stairs are taken on the balls of the feet, the more so on the way down.
	tiptoe := scene.Ease(0.35, 0.5, math.Abs(s.grade)) * mix(5, 20, share(s.grade < 0)) * share(s.gait != Stopping)
	grade, reach := 0.0, 0.6*leg+0.7*float64(s.shape.Legs[0].Ball[2]-s.shape.Legs[0].Heel[2])
	for i := range s.shape.Legs {
		f, fall, stand := &m.feet[i], &c.feet[i], &s.manner.Stands[i]
		// To step sideways it stands wider, or its feet would cross.
		x := mix(float64(stand.Ball[0]), fall.X, c.long) + float64(s.shape.Legs[i].Side)*0.2*math.Abs(sideways)/c.rate
		z := mix(float64(stand.Ball[2]), fall.Z, c.long)
		splay := mgl64.RadToDeg(float64(stand.Yaw)) * (1 - 0.5*c.long)
		if rise := f.to.ball[1] - f.from.ball[1]; rise != 0 {
			if g := rise / max(geom.Apart(f.from.ball, f.to.ball), 1.4*math.Abs(rise)); math.Abs(g) > math.Abs(grade) {
				grade = g
			}
		}
		fresh := f.left == 0
		if fresh {
			due := fall.Lands - s.cycles
			due -= math.Floor(due)
			behind := at.Position.Add(left.Mul(x)).Add(forward.Mul(z)).Sub(f.to.ball)
			strained := behind[0]*behind[0]+behind[2]*behind[2] > reach*reach &&
				(behind.Dot(s.velocity) > 0 || speed < 0.2 && s.gait != Stopping)
			inTurn := due < 1-fall.Down && due > min(0.5*(1-fall.Down), 1-fall.Down-1.01*passed)
			if !strained && (!inTurn || s.gait == Stopping && m.atHome(i)) {
				f.pivot(at.Facing+splay, tiptoe)
				continue
			}
			if due < 0.15 && !inTurn {
				due = 1 - fall.Down
			}
			f.from = f.to
			f.swing = max(due+passed, min(1-fall.Down, 2*passed))
			f.left = f.swing
		}
		f.heel = f.heel + mgl64.Clamp(tiptoe-f.heel, -heelRate*tick, heelRate*tick)
		f.left = max(0, f.left-passed)
		// Late in the step it is too near the ground to change its mind, and at a steady pace it has no cause to.
		if fresh || f.left > 0.25*f.swing && !steady {
			then := s.foresee(*at, speed, f.left/c.rate+min(fall.Down/2/c.rate, 0.52*leg/(speed+1e-9)))
			aim := then.ToWorld(mgl64.Vec3{x, 0, z})
			m.steer(i, geom.Lerp(f.aim, aim, max(share(fresh), 0.35+0.65*f.left/f.swing)), then.Facing+splay, fresh)
		}
	}
	if s.grade = mix(s.grade, grade, 0.25); math.Abs(s.grade) < 1e-3 {
		s.grade = 0
	}
}

// leadingFoot is the one to step first: that on the side to which the body turns or moves, or else the one behind.
func (m *Mover) leadingFoot(forward mgl64.Vec3, sideways float64) int {
	s := &m.now
	switch behind := m.feet[0].to.ball.Sub(m.feet[1].to.ball).Dot(forward); {
	case s.gait == Stopping:
		return max(0, slices.IndexFunc([]int{0, 1, 2, 3}[:len(s.shape.Legs)], func(i int) bool { return !m.atHome(i) }))
	case math.Abs(s.spin) > 5:
		return int(share(s.spin < 0))
	case s.gait == Sidling:
		return int(share(sideways < 0))
	default:
		return int(share(behind > 0 != (s.gait == Backing)))
	}
}

// foresee is where the body will be in some seconds, if it goes on as it does.
func (s *stride) foresee(at geom.Pose, speed, seconds float64) geom.Pose {
	const turns = 0.2 // seconds: most turns are soon over
	swing, far := mgl64.Clamp(s.spin*min(seconds, turns), -60, 60), seconds
	if s.braking > 0.3 {
		far = min(seconds, speed/s.braking)
		far *= 1 - 0.5*far*s.braking/(speed+1e-9)
	}
	way := s.velocity
	if swing != 0 {
		way = geom.Pose{Facing: swing / 2}.ToWorld(way)
	}
	return geom.Pose{Position: at.Position.Add(way.Mul(far)), Facing: at.Facing + swing}
}

// steer aims a foot that is in the air. The ground is looked at again only once the aim has moved some way, and a foot
// that is well on its way keeps to the stair that it has chosen.
func (m *Mover) steer(i int, aim mgl64.Vec3, facing float64, fresh bool) {
	s := &m.now
	f := &m.feet[i]
	unhindered := f.to.slope == 0 && f.to.ball[0] == f.aim[0] && f.to.ball[2] == f.aim[2]
	if f.aim, f.to.facing = aim, facing; fresh || geom.Apart(aim, f.probed) > 0.04 {
		to := m.footprint(&s.shape.Legs[i], m.feet[i^1].to.ball, aim, facing)
		if geom.Apart(to.ball, aim) > max(0.35, 0.7*float64(s.shape.Leg)) { // the body has left the other foot behind, or gone round a corner
			to = m.footprint(&s.shape.Legs[i], m.self.Position, aim, facing)
		}
		if f.probed = aim; fresh || f.left > 0.75*f.swing || to.ball.Sub(f.to.ball).Len() < 0.2 && math.Abs(to.ball[1]-f.to.ball[1]) < 0.06 || unhindered && to.ball == (mgl64.Vec3{aim[0], f.to.ball[1], aim[2]}) {
			f.to = to
		}
	} else if unhindered && s.grade == 0 {
		f.to.ball[0], f.to.ball[2] = aim[0], aim[2]
	}
}

// pivot turns a foot that is down on its ball, with the heel raised, as far as the body has turned away from it.
func (f *foot) pivot(facing float64, tiptoe float64) {
	twist := facing - f.to.facing
	if math.Abs(twist) > 180 {
		twist = geom.Swing(f.to.facing, facing)
	}
	f.heel = max(16*scene.Ease(0.45*mostTwist, 0.9*mostTwist, math.Abs(twist)), f.heel+mgl64.Clamp(tiptoe-f.heel, -heelRate*tick, heelRate*tick))
	if math.Abs(twist) > mostTwist {
		f.to.facing = facing - math.Copysign(mostTwist, twist)
	}
}
