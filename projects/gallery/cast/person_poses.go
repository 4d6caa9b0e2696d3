package cast

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// actor is a person being posed.
type actor struct {
	*puppet
	body *person
}

// step is where a foot is put, from its place at rest.
type step struct {
	out, forward, lift float64
	pitch, yaw         float64 // degrees: the heel rises, and the toes turn out
	loose              float64 // 1 in the air, where the toes no longer lie flat
}

// plant puts both feet down, rolling each about its heel or its ball. It comes after any change to the hips.
func (a actor) plant(feet [2]step) {
	var ankles [2]vec
	var turns [2]mgl64.Quat
	for side, s := range feet {
		l := a.body.legs[side]
		pivot := vec{a.places[l.foot][0], 0, heelAhead}
		if s.pitch > 0 {
			pivot = a.places[l.toes]
		}
		yaw := turned(0, s.yaw*signs[side], 0)
		turns[side] = yaw.Mul(turned(s.pitch, 0, 0))
		ankles[side] = a.places[l.foot].Add(yaw.Rotate(pivot.Sub(a.places[l.foot]))).Add(turns[side].Rotate(a.places[l.foot].Sub(pivot))).
			Add(sided(side, vec{s.out, s.lift, s.forward}))
		a.sink(l.foot, ankles[side])
	}
	for side, s := range feet {
		l := a.body.legs[side]
		// The knee is across the line of the leg, even in a high kick.
		hip, _ := a.world(l.thigh)
		a.reach(l.foot, ankles[side], ankles[side].Sub(hip).Cross(turned(0, 0.7*s.yaw*signs[side], 0).Rotate(left)), 1, 1)
		a.aim(l.foot, turns[side], 1)
		a.turns[l.toes] = vec{-max(s.pitch, 0) * (1 - s.loose), 0, 0}
	}
}

// bend shares a turn between the two joints of the back, and look between those of the neck.
func (a actor) bend(x, y, z float64) {
	a.turn(a.spine, 0.45*x, 0.45*y, 0.45*z)
	a.turn(a.chest, 0.55*x, 0.55*y, 0.55*z)
}

func (p *puppet) look(x, y, z float64) {
	p.turn(p.neck, 0.35*x, 0.35*y, 0.35*z)
	p.turn(p.head, 0.65*x, 0.65*y, 0.65*z)
}

// curl closes a hand, by a share, to anything from flat at 0 to a fist at 1.
func (a actor) curl(side int, closed, share float64) {
	for finger := range a.body.arms[side].fingers {
		a.curlFinger(side, finger, closed, share)
	}
}

func (a actor) curlFinger(side, finger int, closed, share float64) {
	first, second := vec{0, 0, -85 * closed}, vec{0, 0, -95 * closed}
	if finger == 0 {
		first, second = vec{15, -25, -28}.Mul(closed), vec{35, -15, -20}.Mul(closed)
	}
	a.set(side, a.body.arms[side].fingers[finger][0], first, share)
	a.set(side, a.body.arms[side].fingers[finger][1], second, share)
}

// set moves a joint by a share towards angles that are given for the left side.
func (p *puppet) set(side, joint int, to vec, share float64) {
	p.turns[joint] = geom.Lerp(p.turns[joint], vec{to[0], to[1] * signs[side], to[2] * signs[side]}, share)
}

// hold is a place for a hand, given for the left one and as if the trunk were at rest.
type hold struct {
	wrist, elbow vec // the elbow is a direction
	hand         vec // degrees: towards the little finger, palm up, and backward
	closed       float64
}

func (a actor) hold(side int, h hold, share float64) {
	arm := a.body.arms[side]
	_, trunk := a.world(a.chest)
	a.reach(arm.hand, a.carried(a.chest, sided(side, h.wrist)), trunk.Rotate(sided(side, h.elbow)), -1, share)
	a.set(side, arm.hand, h.hand, share)
	a.curl(side, h.closed, share)
}

// fromShoulder is a point given from the left shoulder joint.
func (p *person) fromShoulder(out, rise, forward float64) vec {
	return p.alongArm(0, 0).Add(vec{out, rise, forward})
}

// before is a point that lies some way in front of the chest or the belly.
func (p *person) before(x, y, gap float64) vec {
	return vec{x, y, 0.13*p.wide + 1.2*p.belly*scene.Ease(1.25, 1, y) + gap}
}
