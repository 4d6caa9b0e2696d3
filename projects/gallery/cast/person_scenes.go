package cast

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// The gestures of chores and quarrels. Those that go with a tool suppose it in the right hand.

// grasp closes a hand round a shaft at a place in the figure's space. The shaft leans back and to the left by some degrees.
func (a actor) grasp(side int, at vec, back, leftward, share float64) {
	arm := a.body.arms[side]
	turn := turned(0, 0, -leftward).Mul(turned(-90-back, 0, 0)).Mul(turned(0, 0, -signs[side]*mgl64.RadToDeg(math.Asin(a.body.hang[0]))))
	palm := a.body.inHand(side, -0.04, 0.08, 0).Sub(a.places[arm.hand])
	a.reach(arm.hand, at.Sub(turn.Rotate(palm)), sided(side, vec{1, -0.8, -0.3}), -1, share)
	a.aim(arm.hand, turn, share)
	a.curl(side, 0.9, share)
}

func (a actor) sweep() {
	going, stroke := a.held(12, 12), a.swing(3, 0.2)
	a.bend(15*going, 9*going*stroke, 0)
	a.look(-4*going, 4*going*stroke, 0)
	lean, back := -20*stroke, 16.0
	low := a.body.before(0.09*stroke-0.03, 0.89, 0.22)
	a.grasp(right, low, back, lean, going)
	a.grasp(1-right, low.Add(turned(0, 0, -lean).Mul(turned(-back, 0, 0)).Rotate(up.Mul(0.14))), back, lean, going)
}

// coax bends down and holds something out.
func (a actor) coax() {
	m, low := manners[0], a.held(13, 14)
	a.shift = a.shift.Add(vec{0, -0.07, -0.06}.Mul(low))
	a.bend(24*low, 10*low, 0)
	a.look(-24*low, -8*low, 12*low)
	a.hold(right, hold{a.body.fromShoulder(0.06, 0.06, 0.38+0.03*a.swing(4, 0)), vec{0.5, -1, 0}, vec{12, 22 * a.swing(4, 0.2), 0}, 0.8}, low)
	pull := (1 + a.swing(4, 0.5)) / 2
	a.hold(1-right, hold{a.body.fromShoulder(0.12, -0.08+0.1*pull, 0.34-0.08*pull), vec{0.3, -1, 0}, vec{-20 * pull, 70, 0}, 0.5 * pull}, low)
	a.plant([2]step{{out: m.apart, yaw: m.toesOut}, {out: m.apart, yaw: m.toesOut}})
	a.show("happy", low)
}

// raised is a place for a wrist beside the head, and clear of a hat.
func (p *person) raised(rise, forward float64) vec {
	wrist := p.fromShoulder(0.22, rise, forward)
	wrist[0] = max(wrist[0], p.skull.radii[0]+0.17)
	return wrist
}

// brandish shakes a fist, and whatever is in it.
func (a actor) brandish() {
	going, shake := a.held(10, 12), a.swing(5, 0)
	a.bend((6+2*shake)*going, -8*going, 0)
	a.look(-8*going, 8*going, 0)
	a.hold(right, hold{a.body.raised(0.12+0.04*shake, 0.29-0.03*shake), vec{0.5, -1, 0}, vec{48 - 18*a.swing(5, 0.12), 0, 0}, 1}, going)
	a.show("angry", going)
}

// swipe winds up, and brings the right hand down through the air.
func (a actor) swipe() {
	m, going := manners[0], a.held(10, 14)
	wind, blow := a.curve(0, 0, 14, 1, 19, 1, 25, 0), a.curve(19, 0, 25, 1.05, 30, 1, 38, 1, 54, 0)
	a.shift = a.shift.Add(vec{0, -0.07 * blow, 0.03*blow - 0.03*wind})
	a.bend(26*blow-12*wind, 18*blow-20*wind, 0)
	a.look(6*wind-24*blow, 16*wind-14*blow, 0)
	down := a.curve(19, 0, 25, 1)
	a.hold(right, hold{geom.Lerp(a.body.raised(0.27, 0.1), a.body.fromShoulder(0.08, -0.1, 0.38), down), vec{0.8, -1, 0.2}, vec{mix(10, 55, down), 0, 0}, 1}, going)
	a.turnSide(1-right, a.body.arms[1-right].upper, 25*blow-25*wind, 0, 22*going)
	a.plant([2]step{{out: m.apart, yaw: m.toesOut}, {out: m.apart, yaw: m.toesOut}})
	a.show("angry", going)
}

// stamp is a tantrum.
func (a actor) stamp() {
	m, going := manners[0], a.held(8, 10)
	var feet [2]step
	for side := range signs {
		lift := curveAt(a.frame-12*float64(side), 6, 0, 13, 1, 17, 0, 30, 0, 37, 1, 41, 0)
		feet[side] = step{out: m.apart, yaw: m.toesOut, lift: 0.2 * lift, forward: 0.06 * lift, loose: lift}
		a.shift = a.shift.Add(vec{-0.04 * signs[side] * lift, -0.02 * going, 0})
		a.hold(side, hold{a.body.fromShoulder(0.2, -0.24+0.16*lift, 0.2), vec{1, -0.6, -0.6}, vec{35, 50, 0}, 1}, going)
	}
	a.bend((12+4*a.swing(5.5, 0.4))*going, 0, 0)
	a.look(-8*going, 12*going*a.swing(2.75, 0), 0)
	a.plant(feet)
	a.show("angry", going)
}

// cower ducks behind both hands.
func (a actor) cower() {
	m, low := manners[0], a.held(7, 16)
	a.shift = a.shift.Add(vec{0, -0.15, -0.1}.Mul(low))
	a.bend(10*low, 14*low, 0)
	a.look(10*low, 16*low, 2*low*a.swing(8, 0))
	for side := range signs {
		a.hold(side, hold{a.body.fromShoulder(0.03, 0.04, 0.35), vec{0.8, -1, 0}, vec{-10, -55, 30}, 0.15}, low)
	}
	a.plant([2]step{{out: m.apart, yaw: m.toesOut}, {out: m.apart, yaw: m.toesOut}})
	a.show("afraid", low)
}
