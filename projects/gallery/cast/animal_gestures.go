package cast

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
)

// wheelbase is the distance from the hind legs to the front ones.
func (a *animal) wheelbase() float64 { return a.places[a.chest][2] - a.places[a.hips][2] }

// slope is the body's pitch, in degrees, at which its ends differ in height by some length. It is at most a limit.
func (a *animal) slope(rise, limit float64) float64 {
	return min(limit, mgl64.RadToDeg(math.Asin(min(1, rise/a.wheelbase()))))
}

// bow lowers the front of the body and the head, by a share of as far as they go.
func (b beast) bow(share float64) {
	pitch := b.body.slope(0.32*b.body.legLength, 20) * share
	b.turn(b.hips, pitch, 0, 0)
	b.turn(b.neck, 92*share, 0, 0)
	b.turn(b.head, -44*share-pitch, 0, 0)
}

func (b beast) graze(feet *[4]step) {
	// Bow just so far that the muzzle meets the grass.
	least, most := 0.0, 1.0
	for range 8 {
		trial := *b.puppet
		beast{&trial, b.body}.bow((least + most) / 2)
		if trial.carried(b.head, b.body.muzzle.centre)[1] > 1.1*b.body.muzzle.radii[2]+0.03 {
			least = (least + most) / 2
		} else {
			most = (least + most) / 2
		}
	}
	eating := b.curve(18, 0, 26, 1, 94, 1, 102, 0)
	b.bow(least * b.curve(0, 0, 4, -0.04, 24, 1, 54, 1, 62, 0.9, 72, 1, 96, 1, 120, 0))
	b.turn(b.head, 4*eating*b.swing(9, 0), 9*eating*b.swing(2, 0), 0)
	b.flap(10*eating*b.swing(3, 0), 0)
	b.wag(18*b.held(12, 12), 3)
	b.show("mouth_open", eating*0.35*(1+b.swing(9, 0.2)))
}

func (b beast) scrape(feet *[4]step) {
	leg, low := b.body.legLength, b.held(10, 12)
	b.shift = b.shift.Add(vec{0.04, -0.08, -0.04}.Mul(leg * low))
	b.turn(b.neck, 36*low+4*low*b.swing(3, 0.1), 0, 0)
	b.turn(b.head, -22*low, 0, 0)
	b.flap(18*low, 35*low)
	b.turn(b.body.tail[0], 40*low, 0, 0)
	b.wag(22*low, 3)
	hoof := &feet[1]
	hoof.forward = leg * b.curve(3, 0, 13, 0.36, 20, -0.34, 30, 0.36, 37, -0.34, 46, 0.1, 52, 0)
	hoof.lift = leg * b.curve(2, 0, 10, 0.3, 15, 0.01, 18, 0.01, 22, 0.22, 27, 0.32, 32, 0.01, 35, 0.01, 40, 0.24, 46, 0.16, 52, 0)
	hoof.pitch = 150 * hoof.lift / leg
	b.show("angry", low)
}

func (b beast) rear(feet *[4]step) {
	leg := b.body.legLength
	crouch, risen := b.curve(0, 0, 8, 1, 16, 0.2, 44, 0.2, 51, 1, 60, 0), b.curve(8, 0, 20, 1, 27, 0.93, 35, 1, 43, 0.55, 48, 0)
	b.shift = b.shift.Add(vec{0, -0.14*crouch - 0.1*risen, -0.12 * risen}.Mul(leg))
	b.turn(b.hips, -48*risen, 0, 0)
	b.turn(b.spine, -6*risen, 0, 0)
	b.turn(b.neck, 14*crouch+b.curve(8, 0, 15, 14, 25, 4, 42, 10, 48, -6, 54, 6, 60, 0), 0, 0)
	b.turn(b.head, 14*risen, 8*risen*b.swing(4, 0), 0)
	b.flap(22*risen-14*crouch, 0)
	b.turn(b.body.tail[0], 55*risen, 0, 0)
	for side := range signs {
		lag := float64(side) / 2
		feet[side] = step{loose: 1, pitch: 15 * risen,
			forward: leg * risen * risen * (0.2 + 0.2*b.swing(4, lag)), lift: leg * risen * (0.32 + 0.12*b.swing(4, lag-0.25))}
	}
	b.show("mouth_open", risen)
}

// kick lashes out behind with both hind legs.
func (b beast) kick(feet *[4]step) {
	leg := b.body.legLength
	crouch, bucked := b.curve(0, 0, 7, 1, 12, 0.2, 24, 0.2, 29, 0.9, 36, 0), b.curve(7, 0, 14, 1, 18, 1, 26, 0)
	pitch := b.body.slope(0.6*leg, 28) * bucked
	b.turn(b.hips, pitch, 0, 0)
	b.shift = b.shift.Add(vec{0, sin(pitch)*b.body.wheelbase() - 0.13*leg*crouch, 0.12 * leg * bucked})
	b.turn(b.neck, 12*crouch-0.3*pitch, 10*bucked, 0)
	b.turn(b.head, -0.5*pitch, 14*bucked, 0)
	b.flap(20*bucked, 25*bucked)
	b.turn(b.body.tail[0], b.curve(8, 0, 17, 45, 28, -8, 36, 0), 0, 0)
	out := b.curve(11, 0, 15, 1, 18, 0.95, 24, 0)
	for i := 2; i < 4; i++ {
		feet[i] = step{loose: 1, forward: -0.78 * leg * out, lift: 0.38 * leg * bucked, pitch: 85 * out}
	}
}

func (b beast) dance(feet *[4]step) {
	leg, going := b.body.legLength, b.held(12, 14)
	sway := going * b.swing(4, 0.25)
	b.shift = b.shift.Add(vec{0.13 * sway, -0.05 * going * (1.8 + b.swing(8, 0.5)), 0}.Mul(leg))
	b.turn(b.hips, 0, -5*sway, -5*sway)
	b.turn(b.neck, going*(7*b.swing(8, 0.6)-8), 10*going*b.swing(4, 0.32), 0)
	b.turn(b.head, 6*going*b.swing(8, 0.72), 0, 17*going*b.swing(4, 0.4))
	b.flap(going*(10+22*b.swing(8, 0.85)), 0)
	b.turn(b.body.tail[0], 25*going, 0, 0)
	b.wag(30*going, 8)
	for i, l := range b.body.paws {
		free := scene.Ease(0.1, 1, -sway*signs[l.side]*l.bend())
		feet[i] = step{lift: 0.28 * leg * free, forward: 0.16 * leg * free * l.bend(), pitch: 30 * free}
	}
	b.show("happy", going)
}

// sit puts the rump on the ground, with the hind legs out in front as a stuffed toy has them.
func (b beast) sit(feet *[4]step) {
	a, seated := b.body, b.curve(3, 0, 24, 1.02, 30, 0.97, 36, 1)
	drop := a.barrel.at(0, -1, 0)[1] - 0.04 - 0.08**b.Wool
	pitch := a.slope(drop, 42) * seated
	b.turn(b.hips, -pitch, 0, 0)
	b.shift = b.shift.Add(vec{0, -drop * seated, a.wheelbase()*(1-cos(pitch)) - 0.3*a.barrel.radii[1]*sin(pitch)})
	b.turn(b.neck, 0.45*pitch+b.curve(0, 0, 12, 8, 24, -4, 32, 4, 42, 0), 0, 0)
	b.turn(b.head, 0.5*pitch, 0, 0)
	b.turn(a.tail[0], 1.5*pitch, 0, 0)
	b.flap(b.curve(14, 0, 23, 16, 29, -10, 38, 0), 0)
	for i := 2; i < 4; i++ {
		high := a.places[a.paws[i].upper][1] - drop - fetlockHeight
		reach := math.Sqrt(max(0.9*a.legLength*a.legLength-high*high, 0)) * seated
		feet[i] = step{out: 0.45 * reach, forward: 0.9*reach + b.shift[2], lift: 0.03 * seated, pitch: -60 * seated}
	}
}

// listen sways to music, with its eyes shut.
func (b beast) listen(*[4]step) {
	going := b.held(16, 16)
	b.shift = b.shift.Add(vec{0.1 * b.swing(2, 0.25), -0.05, 0}.Mul(going * b.body.legLength))
	b.turn(b.neck, -16*going, 12*going*b.swing(2, 0.3), 0)
	b.turn(b.head, 4*going, 0, 20*going*b.swing(2, 0.38))
	b.flap(going*(18+10*b.swing(4, 0.6)), 0)
	b.wag(26*going, 2)
	b.show("happy", going)
	b.show("blink", going)
}

// recite lifts its head and declaims, with a flourish of one forefoot.
func (b beast) recite(feet *[4]step) {
	leg, going := b.body.legLength, b.held(12, 14)
	b.chatter()
	b.turn(b.neck, -20*going, 0, 0)
	b.turn(b.head, 6*going, 0, 0)
	b.flap(22*going, 0)
	b.turn(b.body.tail[0], 35*going, 0, 0)
	flourish := b.curve(6, 0, 22, 1, 40, 0.7, 58, 1.1, 70, 1, 84, 0)
	feet[1] = step{forward: 0.5 * leg * flourish, out: 0.12 * leg * flourish, lift: 0.45 * leg * flourish, pitch: 25 * flourish}
}

// cower shrinks back and trembles.
func (b beast) cower(*[4]step) {
	low := b.held(7, 16)
	b.shift = b.shift.Add(vec{0.015 * b.swing(8, 0), -0.25, -0.16}.Mul(low * b.body.legLength))
	b.turn(b.neck, 42*low, 12*low, 0)
	b.turn(b.head, -34*low, 10*low, 12*low)
	b.flap(-38*low, 30*low)
	b.turn(b.body.tail[0], -30*low, 0, 0)
	b.show("afraid", low)
}

// hop springs up twice on all fours.
func (b beast) hop(feet *[4]step) {
	leg := b.body.legLength
	air := b.curve(7, 0, 13, 1, 19, 0, 25, 0, 31, 1, 37, 0)
	crouch := b.curve(0, 0, 5, 1, 9, 0, 17, 0, 22, 1, 27, 0, 35, 0, 40, 1, 48, 0)
	b.shift[1] += leg * (0.6*air - 0.2*crouch)
	b.turn(b.neck, 10*crouch-14*air, 0, 0)
	b.flap(35*air-20*crouch, 0)
	b.wag(30*b.held(6, 8), 5)
	for i := range feet {
		feet[i] = step{lift: 0.75 * leg * air, pitch: 25 * air}
	}
	b.show("happy", b.held(6, 8))
}
