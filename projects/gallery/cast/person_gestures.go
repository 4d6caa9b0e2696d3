package cast

import (
	"troupe/runtime/anim"
	"troupe/runtime/geom"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
)

const (
	seatHeight, deskHeight = 0.45, 0.75 // metres
	right                  = 1          // of the sides
)

// The parts that gestures claim.
var (
	headOnly  = []string{rig.HeadPart}
	oneArm    = []string{rig.RightArm}
	bothArms  = []string{rig.LeftArm, rig.RightArm}
	wholeBody = []string{rig.HeadPart, rig.Trunk, rig.LeftArm, rig.RightArm, rig.Legs}
)

func (p *person) gestures() []take {
	gesture := func(name string, frames int, parts []string, pose func(actor)) take {
		return p.take(name, frames, parts, func(a actor) {
			a.plant(a.carry(manners[0]))
			pose(a)
		})
	}
	kick := gesture("kick", 36, wholeBody, actor.kick)
	kick.events = []anim.Event{footstep("right", 29)}
	return []take{
		gesture("wave", 60, oneArm, actor.wave),
		kick,
		gesture("point", 48, oneArm, actor.point),
		gesture("nod", 33, headOnly, func(a actor) { a.nod() }),
		gesture("shake_head", 39, headOnly, func(a actor) { a.shakeHead() }),
		gesture("applaud", 66, bothArms, actor.applaud),
		gesture("talk", 90, []string{rig.HeadPart, rig.LeftArm, rig.RightArm}, actor.talk),
		gesture("beckon", 54, oneArm, actor.beckon),
		gesture("shoo", 48, bothArms, actor.shoo),
		gesture("dance", 128, wholeBody, actor.dance),
		gesture("sit", 42, wholeBody, actor.sit),
		gesture("drink", 78, []string{rig.HeadPart, rig.RightArm}, actor.drink),
		gesture("type", 90, bothArms, actor.typing),
		gesture("sweep", 108, []string{rig.HeadPart, rig.Trunk, rig.LeftArm, rig.RightArm}, actor.sweep),
		gesture("coax", 84, wholeBody, actor.coax),
		gesture("brandish", 60, oneArm, actor.brandish),
		gesture("swipe", 54, wholeBody, actor.swipe),
		gesture("stamp", 66, wholeBody, actor.stamp),
		gesture("cower", 60, wholeBody, actor.cower),
	}
}

func (p *puppet) nod() {
	dip := func(lag float64) float64 { return curveAt(p.frame-lag, 0, 0, 4, -6, 10, 19, 16, -3, 22, 13, 31, 0) }
	p.turn(p.neck, 0.4*dip(0), 0, 0)
	p.turn(p.head, 0.7*dip(1), 0, 0)
	p.turn(p.chest, 0.12*dip(0), 0, 0)
}

func (p *puppet) shakeHead() {
	turn := p.curve(0, 0, 5, 20, 12, -27, 19, 25, 26, -18, 32, 7, 39, 0)
	p.look(5*p.held(8, 10), turn, -0.12*turn)
}

// chatter moves the mouth and the head as speech does.
func (p *puppet) chatter() {
	p.show("mouth_open", p.curve(2, 0, 6, 0.9, 10, 0.15, 14, 0.7, 18, 0.1, 23, 1, 29, 0.2, 33, 0.6, 38, 0, 46, 0, 50, 0.8, 54, 0.2, 58, 1, 64, 0.1, 69, 0.7, 73, 0.2, 78, 0.6, 84, 0))
	p.look(p.curve(0, 0, 7, -5, 14, 4, 21, -5, 27, 6, 42, 0, 54, -6, 61, 6, 72, -2, 79, 3, 90, 0), p.curve(0, 0, 22, -8, 58, 9, 90, 0), p.curve(0, 0, 26, 5, 62, -6, 90, 0))
}

func (a actor) wave() {
	up, b := a.curve(0, 0, 11, 1.04, 15, 1, 46, 1, 60, 0), a.body
	a.bend(0, -5*up, -5*up)
	a.look(-3*up, 4*up, 8*a.held(16, 12))
	a.turnSide(right, b.arms[right].shoulder, 0, 0, 12*up)
	wrist := b.fromShoulder(0.23, 0.17, 0.17)
	wrist[0] = max(wrist[0], b.skull.radii[0]+0.15) + 0.07*a.swing(4.5, 0)
	a.hold(right, hold{wrist, vec{0.5, -1, 0.25}, vec{-20 * a.swing(4.5, 0.65), -45, 8}, 0}, up)
	a.show("happy", a.held(10, 12))
}

func (a actor) point() {
	up, thrust, b := a.held(10, 13), a.curve(8, 0, 14, 1.06, 19, 0.97, 23, 1), a.body
	a.bend(4*thrust*up, 14*thrust*up, 0)
	a.look(-3*up, -12*thrust*up, 0)
	a.hold(right, hold{geom.Lerp(b.fromShoulder(0.05, 0, 0.22), b.fromShoulder(0.1, 0.04, 0.42), thrust), vec{0.7, -1, 0}, vec{mix(-25, 5, thrust), -20, 0}, 1}, up)
	a.curlFinger(right, 1, 0, up)
}

func (a actor) applaud() {
	up := a.held(11, 12)
	apart := a.curve(0, 1, 11, 1, 15, 0, 19, 0.9, 23, 0, 27, 0.9, 31, 0, 35, 0.9, 39, 0, 43, 0.9, 47, 0, 54, 1)
	a.bend((2-3*apart)*up, 0, 0)
	a.look((-2-2*apart)*up, 0, 5*up)
	for side := range signs {
		a.hold(side, hold{a.body.before(mix(0.04, 0.14, apart), 1.06, 0.15), vec{0.7, -1, 0}, vec{-18, 12, mix(42, 38, apart)}, 0.03}, up)
	}
	a.show("happy", up)
}

func (a actor) talk() {
	a.chatter()
	a.bend(a.curve(0, 0, 20, -2, 27, 3, 52, -3, 61, 3, 90, 0), a.curve(0, 0, 24, 6, 60, -4, 90, 0), 0)
	shares := [2]float64{a.curve(36, 0, 54, 1, 72, 1, 90, 0), a.curve(0, 0, 14, 1, 34, 1, 44, 0.75, 56, 1, 70, 1, 86, 0)}
	for side, share := range shares {
		beat := func(lag float64) float64 {
			return curveAt(a.frame-lag, 8, 0, 19, 1, 26, -0.6, 36, 0, 53, 1, 60, -0.7, 70, 0)
		}
		wrist := a.body.fromShoulder(0.08-0.05*beat(0), -0.2+0.06*beat(0), 0.25)
		a.hold(side, hold{wrist, vec{0.4, -1, -0.6}, vec{-14 * beat(3), 55, 10}, 0.15}, share)
	}
}

func (a actor) beckon() {
	up := a.held(11, 12)
	pull := func(lag float64) float64 {
		return curveAt(a.frame-lag, 11, 0, 17, 1, 23, 0.1, 29, 1, 35, 0.1, 41, 1, 52, 0.3)
	}
	a.bend((2-5*pull(1))*up, 8*up, 0)
	a.look(-4*pull(2)*up, -7*up, 6*up)
	wrist := geom.Lerp(a.body.fromShoulder(0.1, -0.11, 0.38), a.body.fromShoulder(0.08, 0.02, 0.26), pull(0))
	a.hold(right, hold{wrist, vec{0.3, -1, 0}, vec{-22 * pull(2), 70, -10 * pull(2)}, 0.55 * pull(2)}, up)
}

func (a actor) shoo() {
	up := a.held(9, 12)
	flick := func(lag float64) float64 {
		return curveAt(a.frame-lag, 9, 0, 14, 1, 21, 0, 26, 1, 32, 0.2, 36, 0.9, 48, 0.3)
	}
	a.bend((3+7*flick(0))*up, 0, 0)
	a.look(-9*flick(1)*up, 0, 0)
	for side := range signs {
		wrist := geom.Lerp(a.body.fromShoulder(0.04, -0.22, 0.22), a.body.fromShoulder(0.08, -0.04, 0.39), flick(0))
		a.hold(side, hold{wrist, vec{0.8, -0.6, -0.4}, vec{mix(45, -22, flick(1.5)), -50, mix(-30, 18, flick(1.5))}, mix(0.35, 0, flick(2))}, up)
	}
	a.show("angry", 0.7*up)
}

func (a actor) kick() {
	m, b := manners[0], a.body
	wind, strike := a.curve(0, 0, 10, 1, 14, 0), a.curve(10, 0, 15, 1, 19, 0.9, 29, 0)
	weight := a.curve(0, 0, 7, 1, 24, 1, 34, 0)
	a.shift = a.shift.Add(vec{0.06 * weight, -0.025*wind - a.curve(24, 0, 30, 0.025, 36, 0), 0.05*strike - 0.02*wind})
	a.turn(a.hips, 8*wind-14*strike, 12*strike-9*wind, -3*weight)
	a.bend(7*wind-a.curve(11, 0, 17, 5, 29, -5, 36, 0), 14*wind-24*strike, 0)
	a.look(12*strike, 10*strike-4*wind, 0)
	for side, arm := range b.arms {
		a.turnSide(side, arm.upper, signs[side]*(30*wind-a.curve(10, 0, 16, 48, 21, 42, 34, 0)), 0, 24*weight)
		a.turn(arm.fore, -40*weight, 0, 0)
		a.curl(side, 0.9, weight)
	}
	stand := step{out: m.apart, yaw: m.toesOut}
	a.plant([2]step{stand, {out: m.apart, yaw: m.toesOut, loose: a.curve(2, 0, 6, 1, 26, 1, 29, 0),
		forward: a.curve(3, 0, 10, -0.33, 15, 0.755, 19, 0.79, 24, 0.24, 29, 0),
		lift:    a.curve(2, 0, 10, 0.17, 12, 0.08, 15, 0.38, 19, 0.48, 24, 0.14, 29, 0),
		pitch:   a.curve(0, 0, 10, 65, 15, -55, 18, -65, 24, 6, 29, 0)}})
}

func (a actor) dance() {
	m, b, going := manners[0], a.body, a.held(12, 14)
	sway, bounce := going*a.swing(4, 0.25), going*(1+a.swing(8, 0.5))/2
	high := a.curve(54, 0, 68, 1)
	a.shift = a.shift.Add(vec{0.06 * sway, -0.06 * bounce, 0})
	a.turn(a.hips, 0, 14*sway, 7*sway)
	a.bend(going*(1+5*a.swing(8, 0.6)), -going*22*a.swing(4, 0.3), -going*13*a.swing(4, 0.32))
	a.look(going*6*a.swing(8, 0.7), going*8*a.swing(4, 0.35), going*11*a.swing(4, 0.42))
	var feet [2]step
	for side := range signs {
		beat := signs[side] * a.swing(4, 0.32)
		low := b.fromShoulder(0.1, -0.1+0.1*beat, 0.25+0.04*beat)
		raised := b.fromShoulder(0.24, 0.16+0.13*beat, 0.17)
		raised[0] = max(raised[0], b.skull.radii[0]+0.16)
		a.turnSide(side, b.arms[side].shoulder, 0, 0, going*(4+high*(8+6*beat)))
		a.hold(side, hold{geom.Lerp(low, raised, high), vec{0.7, -1, 0}, vec{12 * signs[side] * a.swing(4, 0.45), -30 * high, 0}, 0.9 - 0.85*high}, going)
		free := scene.Ease(0, 1, -sway*signs[side])
		feet[side] = step{out: m.apart + 0.06*free, forward: 0.07 * free, lift: 0.11 * free, pitch: 16 * free, yaw: m.toesOut + 10*free, loose: free}
	}
	a.plant(feet)
	a.show("happy", going)
}

// sit lowers the hips on to a seat that lies behind the heels. Legs that are too short for it dangle.
func (a actor) sit() {
	m, b := manners[0], a.body
	seated, back := a.curve(3, 0, 25, 1.03, 31, 0.99, 36, 1), a.curve(0, 0, 22, 1)
	hip := seatHeight/a.scale + 0.058*b.thick
	a.shift = geom.Lerp(a.shift, vec{0, hip - hipHeight, a.shift[2]}, seated)
	a.shift[2] -= 0.3 * back
	stoop := a.curve(0, 0, 15, 1, 24, 0.7, 34, -0.1, 42, 0)
	a.turn(a.hips, 14*stoop-5*seated, 0, 0)
	a.bend(20*stoop+7*seated, 0, 0)
	a.look(-a.curve(2, 0, 17, 18, 28, 2, 35, -2, 42, 0), 0, 0)
	for side := range signs {
		a.turn(b.arms[side].upper, -28*stoop, 0, 0)
		a.hold(side, hold{vec{0.15*b.wide + 0.03 + b.belly, 0.905, 0.17 + b.belly}, vec{0.6, 0, -1}, vec{-12, -62, 10}, 0.2}, a.curve(12, 0, 36, 1))
	}
	foot := step{out: m.apart, yaw: m.toesOut, lift: max(0, hip-0.53) * seated}
	a.plant([2]step{foot, foot})
}

func (a actor) drink() {
	b, up := a.body, a.held(14, 14)
	raised, sip := a.curve(10, 0, 26, 1, 52, 1, 66, 0), a.curve(24, 0, 36, 0.8, 41, 0.7, 47, 1, 56, 0)
	a.bend(-5*sip, 6*raised, 0)
	a.look(5*raised-17*sip, -8*raised, 0)
	a.turnSide(right, b.arms[right].shoulder, 0, -16*raised, 8*raised)
	lips := b.skull.front(0, -0.55).Add(vec{0.125, -0.15 + 0.075*sip, 0.08})
	a.hold(right, hold{geom.Lerp(b.fromShoulder(0, -0.16, 0.27), lips, raised), vec{0.5 + 0.4*sip, -1, 0}, vec{mix(5, 35, raised) - 35*sip, 0, -12 * raised}, 0.55}, up)
	a.show("blink", a.curve(30, 0, 35, 1, 48, 1, 53, 0))
}

// typing holds the hands where a desk is when the body is seated.
func (a actor) typing() {
	b, up := a.body, a.held(11, 12)
	a.look(11*up, 6*up*a.swing(1, 0.25), 0)
	height := min(hipHeight-0.058*b.thick+(deskHeight-seatHeight+0.075)/a.scale, 1.2)
	for side := range signs {
		lag := float64(side) / 2
		wrist := b.before(0.13+0.02*a.swing(2, lag/2), height+0.012*a.swing(9, lag), 0.17)
		a.hold(side, hold{wrist, vec{1, -0.7, -0.3}, vec{12 + 7*a.swing(9, lag+0.6), -55, 5}, 0.25}, up)
		for finger := 1; finger < 5; finger++ {
			a.turnSide(side, b.arms[side].fingers[finger][0], 0, 0, -14*up*a.swing(4.5, lag/2+0.37*float64(finger)))
		}
	}
}
