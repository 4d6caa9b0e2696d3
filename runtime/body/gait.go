package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// stride is the gait at one tick. It chooses among a style's clips, and plays them as fast as the body moves, so that
// feet do not slide. Walk and run share one phase, so that the same foot is down in both as they fade.
type stride struct {
	cycles  float64 // strides taken
	moving  float64 // from 0, idle, to 1
	running float64 // from 0, walking, to 1

	style, former int
	restyling     float64 // the former style's share

	joining playing // the style's clip for starting, stopping or turning
	afoot   bool    // it was covering ground at the last tick
}

const (
	fade = 0.2 // seconds from one clip to the next
	// breakIntoRun is the speed, in m/s, at which a body 1 m tall starts to run. As in animals, it grows with the root of height.
	breakIntoRun = 1.65
	// fastestWalk is how many times faster than it was made a walk clip is played before the run clip takes over.
	fastestWalk = 2.8
	// slowestWalk is the least rate at the character's usual speed: feet that slide a little look better than slow motion.
	slowestWalk = 0.6
	// turnRadius, as a share of height, makes a turn on the spot a few small steps.
	turnRadius = 0.06
)

// approach moves a weight towards another, by a tick's worth of a fade.
func approach(weight *float64, wanted float64) {
	*weight += mgl64.Clamp(mgl64.Clamp(wanted, 0, 1)-*weight, -tick/fade, tick/fade)
}

// gaits returns a style's walk and run with their speeds in m/s, each standing in for the other where one is missing.
func gaits(look *scene.Look, style int) (walk, run scene.Gait) {
	walk, run = look.Styles[style].Walk(), look.Styles[style].Run()
	if walk.Speed *= look.Stride(); walk.Speed <= 0 {
		walk.Speed = 1.4
	}
	if run.Speed *= look.Stride(); run.Speed <= 0 {
		run.Speed = 3.5
	}
	if walk.Clip == nil {
		walk = run
	} else if run.Clip == nil {
		run = walk
	}
	return walk, run
}

func duration(clip *anim.Clip) float64 { return max(float64(clip.Duration), tick) }

func (s *stride) restyle(style int) {
	if style != s.style {
		s.style, s.former, s.restyling = style, s.style, 1
	}
}

func (s *stride) advance(look *scene.Look, height, usual float64, from, to geom.Pose) {
	if look == nil || len(look.Styles) == 0 {
		return
	}
	s.restyling = max(0, s.restyling-tick/(2*fade))
	covered, swing := geom.Apart(from.Position, to.Position), geom.Swing(from.Facing, to.Facing)
	s.join(&look.Styles[s.style], covered > 0, swing)
	metres := max(covered, mgl64.DegToRad(math.Abs(swing))*turnRadius*height)
	if metres == 0 && s.moving == 0 && s.running == 0 {
		return
	}
	walk, run := gaits(look, s.style)
	if walk.Clip == nil {
		return
	}
	walk.Speed = min(walk.Speed, usual/slowestWalk)
	if run.Clip == walk.Clip {
		run = walk
	}
	speed, threshold := metres/tick, min(breakIntoRun*math.Sqrt(height), fastestWalk*walk.Speed)
	approach(&s.moving, speed/(0.3*min(walk.Speed, 1)))
	approach(&s.running, (speed/threshold-1)/0.15)
	s.cycles += metres / (walk.Speed*duration(walk.Clip)*(1-s.running) + run.Speed*duration(run.Clip)*s.running)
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

// layers fills in the gaits at a time, which lies a fraction of the way from the stride before to this one.
func (s *stride) layers(was *stride, look *scene.Look, seconds, between float64, into *scene.Posture) {
	mix := func(from, to float64) float64 { return from + (to-from)*between }
	layer := func(g scene.Gait, cycles, weight float64) scene.Layer {
		if g.Clip == nil {
			return scene.Layer{}
		}
		time := float32((cycles - math.Floor(cycles)) * duration(g.Clip))
		return scene.Layer{Layer: anim.Layer{Clip: g.Clip, Time: time, Weight: float32(weight)}, Drift: g.Drift.Mul(time)}
	}
	cycles, moving, running := mix(was.cycles, s.cycles), mix(was.moving, s.moving), mix(was.running, s.running)
	former := s.restyling
	if former > 0 {
		former = min(1, former+(1-between)*tick/(2*fade))
	}
	for i, share := range [2]float64{1 - former, former} {
		style, layers := [2]int{s.style, s.former}[i], into.Gaits[3*i:]
		if share == 0 {
			continue
		}
		if idle := look.Styles[style].Idle(); idle != nil {
			layers[0] = layer(scene.Gait{Clip: idle}, seconds/duration(idle), share*(1-moving))
		}
		if moving > 0 {
			walk, run := gaits(look, style)
			layers[1], layers[2] = layer(walk, cycles, share*moving*(1-running)), layer(run, cycles, share*moving*running)
		}
	}
	into.Over[0] = s.joining.layer(&was.joining, between, 0)
}
