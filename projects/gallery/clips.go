package gallery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/scene"
)

// posture is the human at one moment. Angles are degrees; a pitch above zero tips the top forwards and the toes down.
type posture struct {
	hips        float64 // metres above the floor
	lean, twist float64 // of the trunk
	glance      float64 // of the head, about Y
	arms        [2]struct{ swing, bend float64 }
	feet        [2]footing
}

// footing is where an ankle is, in metres, and the foot's pitch.
type footing struct{ ahead, up, pitch float64 }

// gait describes a walk or a run by where the feet must be; the legs are then solved to reach them.
type gait struct {
	name            string
	speed, duration float64 // m/s; seconds for two steps
	contact         float64 // the share of the cycle for which a foot is down
	reach           float64 // how far ahead a foot lands
	strike, push    float64 // its pitch as it lands and leaves
	lift            float64 // metres
	hips, bounce    float64 // their mean height, and how much higher they are over a planted foot
	lean            float64
	swing, bend     float64 // of the arms
}

var (
	walking = gait{name: "walk", speed: 1.4, duration: 0.9, contact: 0.58, reach: 0.29, strike: -16, push: 42,
		lift: 0.035, hips: 0.833, bounce: 0.02, lean: 3, swing: 24, bend: 18}
	running = gait{name: "run", speed: 3.6, duration: 0.64, contact: 0.3, reach: 0.24, strike: -6, push: 52,
		lift: 0.2, hips: 0.82, bounce: -0.028, lean: 11, swing: 42, bend: 85}
)

// HumanGaits returns the clips of NewHuman, with the speeds for which they were made.
func HumanGaits() (idle, walk, run scene.Gait) {
	return scene.Gait{Clip: 0}, scene.Gait{Clip: 1, Speed: walking.speed}, scene.Gait{Clip: 2, Speed: running.speed}
}

func smooth(t float64) float64 {
	t = max(0, min(1, t))
	return t * t * (3 - 2*t)
}

func radians(degrees float64) float64 { return degrees * math.Pi / 180 }

// planted is a foot at a share of its time on the ground. It rolls from heel to toe without slipping.
func (g gait) planted(t float64) footing {
	heelOff := max(0, (t-0.5)/0.5)
	pitch, pivot := g.strike*(1-smooth(t/0.22))+g.push*heelOff*heelOff, toeAhead
	if pitch < 0 {
		pivot = heelAhead
	}
	sin, cos := math.Sincos(radians(pitch))
	const above = ankleHeight - soleRadius
	ball := g.reach - g.speed*g.duration*g.contact*t + pivot + soleRadius*radians(pitch)
	return footing{ball - pivot*cos + above*sin, soleRadius + above*cos + pivot*sin, pitch}
}

// footing is a foot at a share of the cycle, which begins as it lands.
func (g gait) footing(phase float64) footing {
	if phase < g.contact {
		return g.planted(phase / g.contact)
	}
	t, from, to := (phase-g.contact)/(1-g.contact), g.planted(1), g.planted(0)
	mix := func(a, b float64) float64 { return a + (b-a)*smooth(t) }
	// It leaves and lands still moving back, as the ground does, so that it does not scuff.
	back := -min(0.7, g.speed*g.duration*(1-g.contact)) * t * (1 - t) * (1 - 2*t)
	return footing{mix(from.ahead, to.ahead) + back, mix(from.up, to.up) + g.lift*math.Sin(math.Pi*math.Pow(t, 0.8)), mix(from.pitch, to.pitch)}
}

func (g gait) clip() anim.Clip {
	return keyed(g.name, g.duration, 32, func(phase float64) posture {
		stride := math.Cos(2 * math.Pi * (phase - g.contact/2 + 0.25)) // 1 with the left foot ahead
		p := posture{hips: g.hips + g.bounce*math.Cos(4*math.Pi*(phase-g.contact/2)), lean: g.lean, twist: g.swing / 4 * stride}
		for side, sign := range [2]float64{1, -1} {
			p.feet[side] = g.footing(math.Mod(phase+float64(side)/2, 1))
			p.arms[side].swing, p.arms[side].bend = g.swing*stride*sign+g.lean/2, g.bend-10*stride*sign
		}
		return p
	})
}

func idleClip() anim.Clip {
	return keyed("idle", 6, 24, func(phase float64) posture {
		breath := math.Sin(4 * math.Pi * phase)
		p := posture{hips: hipHeight - 0.003 + 0.0015*breath, lean: -0.8 * breath, glance: 7 * math.Sin(2*math.Pi*phase)}
		for side := range 2 {
			p.feet[side].up = ankleHeight
			p.arms[side].swing, p.arms[side].bend = 2+1.5*breath, 12+2*breath
		}
		return p
	})
}

// turn is a rotation about Y and then X.
func turn(pitch, yaw float64) mgl32.Quat {
	return mgl32.QuatRotate(float32(radians(pitch)), vec{1, 0, 0}).Mul(mgl32.QuatRotate(float32(radians(yaw)), vec{0, 1, 0}))
}

func (p posture) rotations() (joints [jointCount]mgl32.Quat) {
	joints[hips], joints[spine], joints[chest] = turn(0, 0), turn(p.lean, 0), turn(0, p.twist)
	joints[neck], joints[head] = turn(0, -p.twist), turn(-p.lean*0.7, p.glance)
	for side := range 2 {
		arm, f := p.arms[side], p.feet[side]
		joints[sided(upperArm, side)], joints[sided(lowerArm, side)], joints[sided(hand, side)] = turn(arm.swing, 0), turn(-arm.bend, 0), turn(-5, 0)

		// Thigh, shin and the line from hip to ankle make a triangle, with the knee in front.
		const thigh, shin = hipHeight - kneeHeight, kneeHeight - ankleHeight
		span := min(math.Hypot(f.ahead, p.hips-f.up), thigh+shin)
		corner := func(near, far float64) float64 { return math.Acos(min(1, (near*near+span*span-far*far)/(2*near*span))) }
		line := -math.Atan2(f.ahead, p.hips-f.up)
		upper, lower := (line-corner(thigh, shin))*180/math.Pi, (line+corner(shin, thigh))*180/math.Pi
		joints[sided(upperLeg, side)], joints[sided(lowerLeg, side)], joints[sided(foot, side)] = turn(upper, 0), turn(lower-upper, 0), turn(f.pitch-lower, 0)
	}
	return joints
}

// keyed samples a looping motion into ordinary keys.
func keyed(name string, duration float64, steps int, at func(phase float64) posture) anim.Clip {
	tracks := make([]anim.Track, jointCount+1)
	times := make([]float32, steps+1)
	for step := range times {
		times[step] = float32(duration * float64(step) / float64(steps))
		p := at(float64(step%steps) / float64(steps))
		for joint, q := range p.rotations() {
			values := append(tracks[joint].Values, q.V[0], q.V[1], q.V[2], q.W)
			tracks[joint] = anim.Track{Target: joint, Property: anim.Rotation, Times: times, Values: values}
		}
		values := append(tracks[jointCount].Values, 0, float32(p.hips), 0)
		tracks[jointCount] = anim.Track{Target: hips, Property: anim.Translation, Times: times, Values: values}
	}
	return anim.Clip{Name: name, Duration: float32(duration), Tracks: tracks}
}
