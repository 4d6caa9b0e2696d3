package cast

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
)

// beast is an animal being posed.
type beast struct {
	*puppet
	body *animal
}

// bearing is how an animal stands and moves in one style. Angles are in degrees, and lengths are in legs.
type bearing struct {
	style, face      string
	pitch            float64 // the front of the body sinks
	neck, nose, tilt float64 // the neck is lowered, the head bends down from level, and it lies to one side
	ears, earsBack   float64
	tail, wag        float64
	crouch, apart    float64
	tuck             float64 // the feet are drawn in under the body
	stride, slow     float64 // times the plain ones
	lift, sway       float64
}

var bearings = []bearing{
	{wag: 14, crouch: 0.01, stride: 1, slow: 1, lift: 1, sway: 1},
	{style: "proud", face: "happy", pitch: -4, neck: -24, nose: -16, ears: 24, tail: 50, wag: 20, tuck: -0.06, stride: 1, slow: 1.1, lift: 2, sway: 1.4},
	{style: "angry", face: "angry", pitch: 6, neck: 30, nose: 16, ears: 20, earsBack: 40, tail: 85, wag: 26, crouch: 0.03, apart: 0.16, tuck: -0.14,
		stride: 1.05, slow: 0.9, lift: 1.5, sway: 1.5},
	{style: "meek", face: "afraid", pitch: -5, neck: 6, nose: 6, tilt: 17, ears: -22, earsBack: 30, tail: -42, wag: 4, crouch: 0.2, tuck: 0.16,
		stride: 0.6, slow: 0.8, lift: 0.6, sway: 0.5},
	{style: "sulking", face: "sad", pitch: 2, neck: 66, nose: 20, tilt: -12, ears: -48, tail: -22, wag: 5, crouch: 0.04, stride: 0.8, slow: 1.35, lift: 0.45, sway: 1.8},
}

// carry sets all but the legs as a bearing has them, and returns where it puts the feet.
func (b beast) carry(m bearing) (feet [4]step) {
	leg := b.body.legLength
	b.shift[1] -= max(m.crouch*leg, 0.01*leg-sin(m.pitch)*b.body.wheelbase())
	b.turn(b.hips, m.pitch, 0, 0)
	b.turn(b.neck, m.neck, 0, 0)
	b.turn(b.head, m.nose-m.neck-m.pitch, 0, m.tilt)
	b.flap(m.ears, m.earsBack)
	// A tail that stands up already has less far to rise, and further to fall.
	if b.Tail == "brush" {
		m.tail = min(m.tail*2, m.tail*0.3)
	}
	b.turn(b.body.tail[0], 0.75*m.tail, 0, 0)
	b.turn(b.body.tail[1], 0.45*m.tail, 0, 0)
	b.show(m.face, 1)
	for i, l := range b.body.paws {
		feet[i] = step{out: m.apart * leg, forward: -m.tuck * leg * l.bend()}
	}
	return feet
}

func (b beast) flap(raised, back float64) {
	if b.Ears == "floppy" {
		raised = max(raised, raised/5)
	}
	for side, ear := range b.body.ears {
		b.turnSide(side, ear, 0, back, raised)
	}
}

func (b beast) wag(degrees, times float64) {
	b.turn(b.body.tail[0], 0, degrees*b.swing(times, 0.25), 0)
	b.turn(b.body.tail[1], 0, 0.5*degrees*b.swing(times, 0.4), degrees*b.swing(times, 0.4)*0.7)
}

// plant puts the feet down. One that is loose is carried off the ground when its end of the body rises.
func (b beast) plant(feet [4]step) {
	var targets [4]vec
	for i, l := range b.body.paws {
		s := feet[i]
		targets[i] = b.places[l.foot].Add(sided(l.side, vec{s.out, s.lift, s.forward}))
		if s.loose == 0 {
			b.sink(l.foot, targets[i])
		}
	}
	for i, l := range b.body.paws {
		s, parent := feet[i], b.parents[l.upper]
		carried := b.carried(parent, targets[i]).Sub(targets[i]).Mul(s.loose)
		rise := max(0, carried[1])
		target := targets[i].Add(vec{carried[0], 0, carried[2]}.Mul(scene.Ease(0.02, 0.2, rise))).Add(up.Mul(rise))
		top, _ := b.world(l.upper)
		b.reach(l.foot, target, target.Sub(top).Cross(left).Mul(l.bend()), l.bend(), 1)
		b.aim(l.foot, turned(s.pitch, 0, 0), 1)
	}
}

func (b beast) idle(m bearing) {
	feet := b.carry(m)
	b.shift = b.shift.Add(vec{0.012 * b.swing(1, 0.25), -0.005 * (1 + b.swing(2, 0)), 0})
	b.turn(b.neck, 2.5*b.swing(2, 0.1), 0, 0)
	b.look(0, b.curve(14, 0, 30, 16, 52, 14, 70, -13, 92, -12, 110, 0), 3*b.swing(1, 0.25))
	b.turnSide(0, b.body.ears[0], 0, 0, b.curve(40, 0, 43, 22, 46, -6, 49, 14, 54, 0))
	b.wag(m.wag, 3)
	switch m.style {
	case "":
		b.show("blink", b.curve(56, 0, 58, 1, 59, 1, 63, 0))
	case "angry":
		b.turn(b.head, b.curve(78, 0, 84, 7, 88, -12, 98, 0), 0, 0)
	}
	b.plant(feet)
}

// travel is a walk or a gallop, in which each foot lands at its share of the cycle.
func (b beast) travel(m bearing, g gait, lands [4]float64) {
	m.tuck, m.apart, m.crouch = 0, m.apart/2, m.crouch*0.7
	m.pitch /= 2
	feet, leg := b.carry(m), b.body.legLength
	if g.duty < 0.5 {
		rock := 7 * min(1, leg/b.body.barrel.radii[2]) * b.swing(1, 0.1)
		b.turn(b.hips, rock, 0, 0)
		b.shift[1] += sin(rock)*b.places[b.chest][2] - leg*(0.115+0.025*b.swing(1, 0.35))
		b.turn(b.neck, 8+8*b.swing(1, 0.25), 0, 0)
		b.turn(b.head, -8-rock-6*b.swing(1, 0.3), 0, 0)
		b.flap(18*b.swing(1, 0.05), 18)
		b.turn(b.body.tail[0], 22+12*b.swing(1, 0.3), 0, 0)
		b.turn(b.body.tail[1], 16*b.swing(1, 0.45), 0, 0)
	} else {
		b.shift[1] -= leg * (0.09*m.stride*m.stride + 0.008*b.swing(2, 0.1))
		b.turn(b.hips, 0, 2*m.sway*b.swing(1, 0.25), 2*m.sway*b.swing(1, 0))
		b.turn(b.spine, 0, -3*m.sway*b.swing(1, 0.25), -3*m.sway*b.swing(1, 0.05))
		b.turn(b.neck, 3.5*b.swing(2, 0.2), 3*m.sway*b.swing(1, 0.3), 0)
		b.turn(b.head, -3*b.swing(2, 0.3), 0, 2.5*m.sway*b.swing(1, 0.2))
		b.flap(7*b.swing(2, 0.45), 0)
		b.wag(m.wag, 1)
	}
	for i := range feet {
		forward, lift, swung := g.tread(b.frame/b.frames - lands[i])
		feet[i].forward += forward
		feet[i].lift, feet[i].pitch = lift, curveAt(swung, 0, 0, 0.35, min(42, 380*g.lift), 0.85, 0)
	}
	b.plant(feet)
}

func (a *animal) take(name string, frames int, parts []string, pose func(beast)) take {
	return take{name: name, frames: frames, parts: parts, pose: func(at *puppet) { pose(beast{at, a}) }}
}

func (a *animal) clips() []Keyed {
	var takes []take
	// Legs swing like pendulums, so short ones are quicker.
	beat := mgl64.Clamp(math.Sqrt(a.legLength*a.scale/0.6), 0.65, 1.4)
	for _, m := range bearings {
		idle := a.take(styled("idle", m.style), 120, nil, func(b beast) { b.idle(m) })
		idle.loops = true
		cycle := func(name string, frames float64, g gait, lands [4]float64) take {
			frames = 2 * math.Round(frames*beat*m.slow/2)
			g.stride, g.lift = g.stride*m.stride*a.legLength, g.lift*a.legLength
			t := a.take(styled(name, m.style), int(frames), nil, func(b beast) { b.travel(m, g, lands) })
			t.loops = true
			for i, l := range a.paws {
				lands[i] = math.Round(lands[i]*frames) / frames
				t.events = append(t.events, footstep(l.name, lands[i]*frames))
			}
			return t
		}
		takes = append(takes, idle,
			cycle("walk", 24, gait{stride: 1.32, duty: 0.58, lift: 0.15 * m.lift, peak: 0.45}, [4]float64{0, 0.5, 0.68, 0.18}),
			cycle("run", 17, gait{stride: 2.9, duty: 0.3, lift: 0.28 * math.Pow(m.lift, 0.3), peak: 0.45}, [4]float64{0, 0.12, 0.52, 0.62}))
	}
	return a.repertoire(append(takes, a.gestures()...))
}

func (a *animal) gestures() []take {
	all := []string{rig.HeadPart, rig.Trunk, rig.Legs}
	gesture := func(name string, frames int, pose func(beast, *[4]step), events ...anim.Event) take {
		t := a.take(name, frames, all, func(b beast) {
			feet := b.carry(bearings[0])
			pose(b, &feet)
			b.plant(feet)
		})
		t.events = events
		return t
	}
	ofHead := func(name string, frames int, pose func(*puppet)) take {
		return a.take(name, frames, headOnly, func(b beast) {
			pose(b.puppet)
			b.turns[b.chest] = vec{} // it would lift the forelegs
			b.flap(0.8*b.turns[b.head][0]+0.8*math.Abs(b.turns[b.head][1]), 0)
		})
	}
	return []take{
		ofHead("nod", 33, (*puppet).nod), ofHead("shake_head", 39, (*puppet).shakeHead), ofHead("talk", 90, (*puppet).chatter),
		gesture("kick", 36, beast.kick, footstep(a.paws[2].name, 26), footstep(a.paws[3].name, 26)),
		gesture("dance", 128, beast.dance),
		gesture("sit", 42, beast.sit),
		gesture("graze", 120, beast.graze),
		gesture("listen", 128, beast.listen),
		gesture("recite", 90, beast.recite),
		gesture("cower", 60, beast.cower),
		gesture("hop", 48, beast.hop),
		gesture("scrape_hoof", 60, beast.scrape),
		gesture("rear", 60, beast.rear, footstep(a.paws[0].name, 48), footstep(a.paws[1].name, 48)),
	}
}
