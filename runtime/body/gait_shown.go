package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// layers fills in the gaits at a time, which lies a fraction of the way from the stride before to this one.
func (s *stride) layers(was *stride, look *scene.Look, seconds, between float64, into *scene.Posture) {
	layer := func(g scene.Gait, cycles, weight float64) scene.Layer {
		if g.Clip == nil || weight == 0 {
			return scene.Layer{}
		}
		time := float32((cycles - math.Floor(cycles)) * duration(g.Clip))
		return scene.Layer{Layer: anim.Layer{Clip: g.Clip, Time: time, Weight: float32(weight)}, Drift: g.Drift.Mul(time)}
	}
	cycles, moving, shares, before := mix(was.cycles, s.cycles, between), mix(was.moving, s.moving, between), s.shares(), was.shares()
	former := s.restyling
	if former > 0 {
		former = min(1, former+(1-between)*tick/(2*fade))
	}
	for i, share := range [2]float64{1 - former, former} {
		style, layers := [2]int{s.style, s.former}[i], into.Gaits[i*len(into.Gaits)/2:]
		if share == 0 {
			continue
		}
		if idle := look.Styles[style].Idle(); idle != nil {
			layers[0] = layer(scene.Gait{Clip: idle}, seconds/duration(idle), share*(1-moving))
		}
		if moving == 0 || look.Manner(style).Paces() == nil {
			continue
		}
		for pace, p := range look.Manner(style).Paces() {
			phase := p.Start + cycles
			if p.Reversed {
				phase = p.Start - cycles
			}
			layers[1+pace] = layer(p.Gait, phase, share*moving*mix(before[pace], shares[pace], between))
		}
	}
	into.Over[0] = s.joining.layer(&was.joining, between, 0)
}

// shown is a foot at its point of a step. Going up, it rises before it moves on; going down, it moves on first.
func (s *stride) shown(f *foot) scene.Foot {
	if f.left == 0 {
		ball := scene.Narrow(f.to.ball)
		return scene.Foot{Ball: ball, Ground: ball[1], Facing: float32(f.to.facing), Slope: float32(f.to.slope), Heel: float32(f.heel),
			Left: scene.Purchase{Ball: ball, Weight: 1}, Lands: scene.Purchase{Ball: ball, Weight: 1}}
	}
	done, rise := 1-f.left/f.swing, f.to.ball[1]-f.from.ball[1]
	stair := scene.Ease(0, 0.12, math.Abs(rise)) * share(f.to.slope == 0 || f.from.slope == 0)
	along, height := scene.Ease(0.03+0.2*stair, 0.97, done), scene.Ease(0, mix(0.9, 0.55, stair), done)
	if rise < 0 {
		along, height = scene.Ease(0.03, 0.97-0.25*stair, done), scene.Ease(mix(0.1, 0.42, stair), 1, done)
	}
	ball := geom.Lerp(f.from.ball, f.to.ball, along)
	ball[1] = f.from.ball[1] + rise*height
	return scene.Foot{Ball: scene.Narrow(ball), Ground: float32(f.from.ball[1] + rise*mix(done, scene.Ease(0, 1, done), 0.25)), Air: float32(math.Sin(math.Pi * done)), Heel: float32(f.heel),
		Facing: float32(f.from.facing + along*geom.Swing(f.from.facing, f.to.facing)), Slope: float32(mix(f.from.slope, f.to.slope, along)),
		Left:  scene.Purchase{Ball: scene.Narrow(f.from.ball.Add(s.velocity.Mul((f.swing - f.left) / s.rate))), Weight: float32(1 - scene.Ease(0, mix(0.75, 0.81, stair), done))},
		Lands: scene.Purchase{Ball: scene.Narrow(f.to.ball.Sub(s.velocity.Mul(f.left / s.rate))), Weight: float32(scene.Ease(0.18, 1, done))}}
}

// showFeet fills them in a fraction of the way from the tick before to the last.
func (b *Body) showFeet(between float64, into *scene.Footing) {
	was, s := &b.before.stride, &b.now.stride
	if !s.placed || !was.placed {
		return
	}
	into.Hold, into.Lean = float32(scene.Ease(0, 1, mix(was.hold, s.hold, between))), float32(0.7*mix(was.leaning, s.leaning, between))
	into.Stoop = float32(16 * max(0, mix(was.grade, s.grade, between)) * mix(was.stepping, s.stepping, between))
	part := func(from, to float32) float32 { return from + (to-from)*float32(between) }
	point := func(from, to mgl32.Vec3) mgl32.Vec3 { return from.Add(to.Sub(from).Mul(float32(between))) }
	for i := range s.shape.Legs {
		a, b := was.shown(&b.feetBefore[i]), s.shown(&b.feet[i])
		if a.Air == 0 && b.Air > 0 { // it has just been lifted, and its landing is another
			a.Lands = b.Lands
		} else if a.Air > 0 && b.Air == 0 {
			b.Left = a.Left
		}
		into.Feet[i] = scene.Foot{Ball: point(a.Ball, b.Ball), Ground: part(a.Ground, b.Ground), Air: part(a.Air, b.Air), Heel: part(a.Heel, b.Heel),
			Facing: a.Facing + float32(between*geom.Swing(float64(a.Facing), float64(b.Facing))), Slope: part(a.Slope, b.Slope),
			Left:  scene.Purchase{Ball: point(a.Left.Ball, b.Left.Ball), Weight: part(a.Left.Weight, b.Left.Weight)},
			Lands: scene.Purchase{Ball: point(a.Lands.Ball, b.Lands.Ball), Weight: part(a.Lands.Weight, b.Lands.Weight)}}
	}
}
