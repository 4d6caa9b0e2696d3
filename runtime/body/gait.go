package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anatomy"
	"troupe/runtime/anim"
	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// Gait is a state of the legs.
type Gait uint8

// The gaits. A body starts from Still, and stops before it is Still again.
const (
	Still Gait = iota
	Starting
	Walking
	Running
	Backing
	Sidling
	Turning
	Stopping
)

// stride is the gait at one tick. It only follows what the motors do with the body: it chooses among a style's clips, and
// sets the length and rate of steps to the speed. All clips share one phase, so the same foot is down in each as they fade.
type stride struct {
	gait     Gait
	cycles   float64 // strides taken
	rate     float64 // of those, a second
	begun    float64 // and how many when it last started
	moving   float64 // the share of the clips that move, against the idle; less for short steps
	running  float64 // the share of those that is the run
	backing  float64 // and of the rest, the backward walk
	stepping float64 // from 0, still, to 1
	leaning  float64 // over the foot that it turns on

	at       geom.Pose
	velocity mgl64.Vec3 // m/s, level and smoothed
	spin     float64    // degrees a second, likewise
	braking  float64    // m/s²
	grade    float64    // metres risen for each that is covered
	behind   float64    // metres by which stairs keep the feet short of their aim

	style, former int
	restyling     float64 // the former style's share
	shape         *anatomy.Body
	manner        *scene.Manner

	joining playing // the style's clip for starting, stopping or turning
	afoot   bool    // it was covering ground at the last tick

	hold   float64 // of the feet on the clips
	placed bool    // the feet have places
}

const (
	fade = 0.2 // seconds from one clip to the next
	// breakIntoRun is the speed, in m/s, at which a body 1 m tall starts to run. As in animals, it grows with the root of height.
	breakIntoRun = 1.65
	// fastestWalk is how many times faster than it was made a walk clip is played before the run clip takes over.
	fastestWalk = 2.8
	// slowestWalk is the least rate, at the character's usual speed, of a clip whose steps cannot be shortened:
	// feet that slide a little look better than slow motion.
	slowestWalk = 0.6
	// turnRadius, as a share of height, makes a turn on the spot a few small steps.
	turnRadius = 0.06
	// leap is the most metres in a tick that a body is taken to have walked, and not to have been put.
	leap = 1.0
)

// approach moves a weight towards another, by a tick's worth of a fade.
func approach(weight *float64, wanted float64) {
	*weight += max(-tick/fade, min(max(0, min(wanted, 1))-*weight, tick/fade))
}

func share(of bool) float64 {
	if of {
		return 1
	}
	return 0
}

func duration(clip *anim.Clip) float64 { return max(float64(clip.Duration), tick) }

func (s *stride) restyle(style int) {
	if style != s.style {
		s.style, s.former, s.restyling, s.manner = style, s.style, 1, nil
	}
}

// anatomy returns the measures of the body that is being moved.
func (m *Mover) anatomy() *anatomy.Body {
	if s := &m.now; s.shape == nil && m.entity.Look != nil {
		s.shape = m.entity.Look.Anatomy()
	} else if s.shape == nil {
		s.shape = anatomy.Plain(float32(m.self.Bounds.Max[1]))
	}
	return m.now.shape
}

// pace is the share of its speed that the body makes in a crouch, or on stairs.
func (b *Body) pace() float64 {
	return (1 - 0.45*b.now.repose.crouch) * (1 - 0.5*scene.Ease(0.2, 0.5, math.Abs(b.now.grade))) * (1 - 0.4*scene.Ease(0.03, 0.2, b.now.behind))
}

// advanceGait has the legs follow the body from where it was at the start of the tick.
func (m *Mover) advanceGait(from geom.Pose) {
	s, look, to := &m.now.stride, m.entity.Look, m.self.Pose
	if look == nil || len(look.Styles) == 0 {
		return
	}
	if m.entity.Coarse {
		s.restyling = max(0, s.restyling-tick/(2*fade))
		return
	}
	if s.manner == nil {
		s.manner = look.Manner(s.style)
	}
	// What the world did with it between the ticks is walked too, unless that was far or it was carried.
	if m.self.Parent != nil && s.at != from || s.at.Position.Sub(from.Position).LenSqr() > leap*leap {
		s.placed = false
	} else if s.placed {
		from = s.at
	}
	if s.at = to; m.now.repose.off() {
		from = to
	}
	footed := m.holdFeet()
	if s.gait == Still && s.stepping+s.moving+s.restyling == 0 && s.joining.clip == nil && from == to {
		return
	}
	s.restyling = max(0, s.restyling-tick/(2*fade))
	step, swing := to.Position.Sub(from.Position), geom.Swing(from.Facing, to.Facing)
	covered := geom.Apart(from.Position, to.Position)
	s.join(&look.Styles[s.style], covered > 0, swing)
	paces := s.manner.Paces()
	if s.gauge(step, covered, swing); paces == nil {
		return
	}
	forward, speed := to.Forward(), s.velocity.Len()
	ahead := s.velocity.Dot(forward)
	if covered == 0 && step[1] != 0 { // as in a lift
		m.raiseFeet(step[1])
	}
	s.shift(m.nextGait(paces, covered > 1e-4, math.Abs(swing) > 0.01, speed, ahead, footed))
	if footed {
		m.stepFeet(paces, forward, speed, ahead)
	} else {
		s.feelGrade(step[1], covered)
		s.tread(paces, max(covered, mgl64.DegToRad(math.Abs(swing))*turnRadius*m.self.Bounds.Max[1]), m.entity.Speed)
	}
}

// gauge smooths what the body has done in a tick.
func (s *stride) gauge(step mgl64.Vec3, covered, swing float64) {
	was := s.velocity.Len()
	s.velocity, s.spin = geom.Lerp(s.velocity, mgl64.Vec3{step[0] / tick, 0, step[2] / tick}, 0.7), mix(s.spin, swing/tick, 0.7)
	s.braking = mix(s.braking, (was-s.velocity.Len())/tick, 0.5)
	if covered == 0 && swing == 0 {
		s.velocity, s.spin, s.braking = mgl64.Vec3{}, 0, 0
	}
}

// feelGrade keeps the grade of a body whose feet do not find it.
func (s *stride) feelGrade(rise, covered float64) {
	const over = 0.7 // metres, which take in a stair or two
	if s.grade += (mgl64.Clamp(rise, -4*covered, 4*covered) - s.grade*covered) / max(over, covered); math.Abs(s.grade) < 1e-3 {
		s.grade = 0
	}
}

// nextGait is the state machine.
func (m *Mover) nextGait(paces *[scene.Paces]scene.Stride, moved, turned bool, speed, ahead float64, footed bool) Gait {
	s, walk := &m.now.stride, &paces[scene.Walking]
	switch {
	case !moved && turned:
		return Turning
	case !moved && footed && !m.now.repose.off() && !m.feetAreHome():
		return Stopping
	case !moved:
		return Still
	case ahead < -0.5*speed:
		return Backing
	case ahead < 0.5*speed:
		return Sidling
	}
	threshold := min(breakIntoRun*math.Sqrt(m.self.Bounds.Max[1]), fastestWalk*walk.Length/walk.Seconds)
	if s.gait != Running {
		threshold *= 1.08 // or a speed near it would flicker between the two
	}
	if speed > threshold {
		return Running
	} else if s.gait == Still || s.gait == Starting && s.cycles < s.begun+0.5 {
		return Starting
	}
	return Walking
}

// shift goes to a gait, and fades the clips towards its own.
func (s *stride) shift(to Gait) {
	if s.gait == Still {
		s.begun = s.cycles
	}
	s.gait = to
	approach(&s.running, share(to == Running))
	approach(&s.stepping, share(to != Still))
	approach(&s.leaning, share(to == Turning || to == Stopping || to == Sidling))
	if s.moving == 0 {
		s.backing = share(to == Backing)
	} else if to != Still && to != Stopping {
		approach(&s.backing, share(to == Backing))
	}
}

// shares is how much of the clips that move each pace has.
func (s *stride) shares() [scene.Paces]float64 {
	return [...]float64{scene.Walking: (1 - s.running) * (1 - s.backing), scene.Running: s.running, scene.Backing: (1 - s.running) * s.backing}
}

// tread plays the clips as fast as the body moves, which is all that can be done with no hold on the feet.
func (s *stride) tread(paces *[scene.Paces]scene.Stride, metres, usual float64) {
	var length float64
	for pace, share := range s.shares() {
		if p := &paces[pace]; p.Clip == paces[scene.Walking].Clip {
			length += share * min(p.Length, usual/slowestWalk*p.Seconds)
		} else {
			length += share * p.Length
		}
	}
	walk := &paces[scene.Walking]
	approach(&s.moving, metres/tick/(0.3*min(walk.Length/walk.Seconds, 1)))
	s.cycles += metres / length
}

// join plays the style's clip, if it has one, for setting off, for coming to a halt, or for turning on the spot.
func (s *stride) join(style *scene.Style, afoot bool, swing float64) {
	var wanted *anim.Clip
	switch {
	case afoot && !s.afoot:
		wanted = style.Start()
	case !afoot && s.afoot:
		wanted = style.Stop()
	case !afoot && swing > 0:
		wanted = style.TurnLeft()
	case !afoot && swing < 0:
		wanted = style.TurnRight()
	}
	j := &s.joining
	if wanted != nil && (wanted != j.clip || j.over()) {
		*j = playing{clip: wanted, weight: j.weight}
	} else if afoot != s.afoot {
		j.stopped = true
	}
	s.afoot = afoot
	j.advance()
}

func (s *stride) digest(d *value.Digest, feet []foot) {
	d.Int(int(s.gait), s.style, s.former)
	d.Float(s.cycles, s.rate, s.begun, s.moving, s.running, s.backing, s.stepping, s.leaning, s.spin, s.braking, s.grade, s.behind, s.restyling, s.hold, s.at.Facing)
	d.Vector(s.at.Position)
	d.Vector(s.velocity)
	d.Bool(s.afoot, s.placed)
	for i := 0; s.placed && i < len(feet); i++ {
		feet[i].digest(d)
	}
}
