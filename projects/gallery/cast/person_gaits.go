package cast

import (
	"math"

	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/scene"
)

// manner is how a person stands and moves in one style. Angles are in degrees.
type manner struct {
	style, face         string
	lean, nod, tilt     float64 // the back bends forward, the head bends forward, and it lies to one side
	shrug, hunch        float64 // the shoulders rise, and come forward
	armsOut, elbows     float64
	fists               float64
	apart, toesOut      float64
	crouch              float64
	pace                float64 // times the plain speed
	walk, run           int     // frames in a cycle
	swing, bounce, lift float64 // times the plain ones
	sway                float64
}

var manners = []manner{
	{elbows: 14, fists: 0.25, apart: 0.012, toesOut: 7, crouch: 0.006, pace: 1, walk: 24, run: 18, swing: 1, bounce: 1, lift: 1, sway: 1},
	{style: "proud", face: "happy", lean: -15, nod: -7, hunch: -10, armsOut: 7, elbows: 18, fists: 0.8, apart: 0.04, toesOut: 17, crouch: 0.004,
		pace: 0.95, walk: 26, run: 20, swing: 1.6, bounce: 1.2, lift: 1.9, sway: 1.6},
	{style: "angry", face: "angry", lean: 21, nod: -15, shrug: 14, hunch: 4, armsOut: 12, elbows: 68, fists: 1, apart: 0.06, toesOut: 14, crouch: 0.05,
		pace: 1.1, walk: 22, run: 16, swing: 1.1, bounce: 1.3, lift: 2.1, sway: 1.5},
	{style: "meek", face: "afraid", lean: 8, nod: 5, tilt: 11, shrug: 12, hunch: 14, elbows: 20, fists: 0.5, apart: 0.008, toesOut: -13, crouch: 0.03,
		pace: 0.7, walk: 20, run: 14, swing: 0.3, bounce: 0.4, lift: 0.7, sway: 0.6},
	{style: "sulking", face: "sad", lean: 33, nod: -8, tilt: -8, shrug: -10, hunch: 14, armsOut: 8, elbows: 5, fists: 0.15, apart: 0.012, toesOut: 3, crouch: 0.03,
		pace: 0.62, walk: 32, run: 22, swing: 0.3, bounce: 0.8, lift: 0.4, sway: 1.7},
}

// The plain speeds, in the figure's units a second.
const walkSpeed, runSpeed = 1.42, 3.55

// carry sets all but the legs as a manner has them, and returns where it puts the feet.
func (a actor) carry(m manner) [2]step {
	a.shift[1] -= m.crouch
	a.shift[2] -= 0.0018 * m.lean
	a.bend(m.lean, 0, 0)
	a.look(m.nod, 0, m.tilt)
	a.show(m.face, 1)
	for side, arm := range a.body.arms {
		a.turnSide(side, arm.shoulder, 0, -m.hunch, m.shrug)
		// The arms hang, however the back is bent.
		a.turnSide(side, arm.upper, 0.35*m.elbows-0.9*m.lean, m.hunch/2, m.armsOut-m.shrug*0.7)
		a.turn(arm.fore, -m.elbows, 0, 0)
		a.curl(side, m.fists, 1)
	}
	foot := step{out: m.apart, yaw: m.toesOut}
	return [2]step{foot, foot}
}

// wring holds the hands together under the chin.
func (a actor) wring(rise float64) {
	for side := range signs {
		a.hold(side, hold{a.body.before(0.085, 1.03+rise, 0.085), vec{0.6, -1, -0.1}, vec{-22, 0, 22}, 0.75}, 1)
	}
}

func (a actor) idle(m manner) {
	feet := a.carry(m)
	breath, weight := a.swing(2, 0), a.swing(1, 0.25)
	a.shift[0] += 0.018 * weight
	a.shift[1] -= 0.003 * (1 + breath)
	a.turn(a.hips, 0, 2*weight, 2*weight)
	a.bend(1.5*breath, -3*a.swing(1, 0.3), -3.2*a.swing(1, 0.3))
	a.look(-1.5*a.swing(2, 0.1), 0, 2*a.swing(1, 0.4))
	for side, arm := range a.body.arms {
		a.turnSide(side, arm.shoulder, 0, 0, -1.5*breath)
		a.turnSide(side, arm.upper, 2*a.swing(2, 0.15), 0, 1.5+1.5*breath)
	}
	switch m.style {
	case "":
		a.look(0, a.curve(20, 0, 32, 13, 54, 11, 68, -9, 90, -8, 104, 0), 0)
		a.show("blink", a.curve(56, 0, 58, 1, 59, 1, 63, 0))
	case "proud":
		a.look(0, a.curve(10, 0, 30, 20, 55, 20, 78, -16, 98, -16, 118, 0), 0)
		for side := range signs {
			a.hold(side, hold{vec{0.16*a.body.wide + 0.3*a.body.belly + 0.125, 0.955, 0.03}, vec{1, 0, -0.7}, vec{0, 0, -6}, 0.9}, 1)
		}
	case "angry":
		heave := a.swing(4, 0)
		a.bend(2*heave, 0, 0)
		a.look(-2*a.swing(4, 0.1), 0, 0)
		for side, arm := range a.body.arms {
			a.turnSide(side, arm.shoulder, 0, 0, -3*heave)
			a.turn(arm.fore, 5*a.swing(4, 0.15), 0, 0)
		}
	case "meek":
		a.look(0, a.curve(14, 0, 20, 22, 40, 20, 48, -20, 70, -18, 80, 0), 0)
		a.wring(0.012 * a.swing(4, 0))
	case "sulking":
		sigh := a.curve(10, 0, 36, 1, 52, -0.3, 80, 0)
		a.bend(-7*sigh, 0, 0)
		a.look(0, -14, 0)
		feet[1].pitch = a.curve(56, 0, 66, 28, 108, 28, 118, 0)
		feet[1].yaw += a.curve(64, 0, 74, 14, 84, -8, 94, 14, 108, 0)
	}
	a.plant(feet)
}

// travel is a walk or a run. The left foot lands at the start.
func (a actor) travel(m manner, g gait, running bool) {
	feet := a.carry(m)
	swing, flex, twist := 26*m.swing, 14*m.swing, 6.0
	if running {
		swing, twist = 42*min(1.1, math.Sqrt(m.swing)), 9
		a.shift[1] -= 0.035 + 0.032*a.swing(2, 0.28)*math.Sqrt(m.bounce) - m.crouch/2
		a.turn(a.hips, 7, 0, 0)
		a.bend(5+2.5*a.swing(2, 0.4), 0, 0)
		a.look(-9, 0, 0)
	} else {
		dip := 0.017 * m.bounce
		a.shift[1] -= 0.004 + dip*(1+a.swing(2, 0.08))
		a.shift[0] += 0.014 * m.sway * a.swing(1, 0.3)
		a.bend(2+1.5*m.bounce*a.swing(2, 0.2), 0, 0)
	}
	a.turn(a.hips, 0, -twist*a.swing(1, 0), 2.2*m.sway*a.swing(1, 0.22))
	a.bend(0, twist*(1+m.swing)*a.swing(1, 0.03), -3.4*m.sway*a.swing(1, 0.27))
	a.look(2*m.bounce*a.swing(2, 0.32), -0.8*twist*m.swing*a.swing(1, 0.05), 1.2*m.sway*a.swing(1, 0.35))
	for side, arm := range a.body.arms {
		lag := float64(side) / 2
		back := a.swing(1, lag+0.03)
		a.turnSide(side, arm.upper, swing*back, 0, 3)
		if running && m.style != "sulking" {
			a.turnSide(side, arm.upper, 8, -12, 6)
			a.turns[arm.fore][0] = -82 + 16*a.swing(1, lag+0.1)
			a.curl(side, 0.9, 1)
		} else {
			a.turn(arm.fore, -flex*(1-a.swing(1, lag+0.12)), 0, 0)
		}
		a.turn(arm.hand, 0.3*swing*a.swing(1, lag+0.22), 0, 0)

		phase := math.Mod(a.frame/a.frames+lag, 1)
		s, roll := &feet[side], min(1, 0.2+0.8*m.pace)
		var swung float64
		s.forward, s.lift, swung = g.tread(phase)
		s.out, s.yaw, s.loose = s.out*0.6, s.yaw*0.6, scene.Ease(0, 0.4, swung)
		if s.forward -= 0.035; running {
			s.forward -= 0.04
			s.pitch = roll * curveAt(phase, 0, -8, 0.07, 0, 0.11, 0, g.duty, 42, 0.5, 78, 0.9, -10, 1, -8)
		} else {
			s.pitch = roll * curveAt(phase, 0, -20, 0.125, 0, 0.32, 0, g.duty, 42, g.duty+0.06, 48, 0.87, -4, 1, -20)
		}
	}
	if m.style == "meek" {
		a.wring(0.01 * a.swing(2, 0.3))
	}
	a.plant(feet)
}

func (p *person) take(name string, frames int, parts []string, pose func(actor)) take {
	return take{name: name, frames: frames, parts: parts, pose: func(at *puppet) { pose(actor{at, p}) }}
}

func (p *person) clips() []Keyed {
	var takes []take
	for _, m := range manners {
		idle := p.take(styled("idle", m.style), 120, nil, func(a actor) { a.idle(m) })
		idle.loops = true
		cycle := func(name string, frames int, speed float64, g gait) take {
			g.stride = speed * m.pace * float64(frames) / keys.Rate
			t := p.take(styled(name, m.style), frames, nil, func(a actor) { a.travel(m, g, g.duty < 0.5) })
			t.loops, t.events = true, []anim.Event{footstep("left", 0), footstep("right", float64(frames)/2)}
			return t
		}
		takes = append(takes, idle,
			cycle("walk", m.walk, walkSpeed, gait{duty: 0.58, lift: 0.05 * m.lift, peak: 0.3 + 0.13*m.lift}),
			cycle("run", m.run, runSpeed, gait{duty: 0.3, lift: 0.21 * math.Pow(m.lift, 0.3), peak: 0.42}))
	}
	return p.repertoire(append(takes, p.gestures()...))
}
