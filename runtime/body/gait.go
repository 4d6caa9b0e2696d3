package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// gait chooses among the idle, walk and run clips, and plays them as fast as the body moves, so that feet do not slide.
type gait struct{ before, now stride }

// stride is the gait at one tick. Walk and run share one phase, so that the same foot is down in both as they fade.
type stride struct {
	cycles  float64 // strides taken
	moving  float64 // from 0, idle, to 1
	running float64 // from 0, walking, to 1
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

// clips returns the look's walk and run, each standing in for the other where one is missing.
func clips(look *scene.Look) (walk, run scene.Gait) {
	walk, run = look.Walk, look.Run
	if walk.Speed <= 0 {
		walk.Speed = 1.4
	}
	if run.Speed <= 0 {
		run.Speed = 3.5
	}
	if walk.Clip < 0 {
		walk = run
	} else if run.Clip < 0 {
		run = walk
	}
	return walk, run
}

func duration(look *scene.Look, g scene.Gait) float64 {
	return max(float64(look.Model.Clips[g.Clip].Duration), tick)
}

func (g *gait) advance(look *scene.Look, height, usual float64, from, to geom.Pose) {
	g.before = g.now
	if look == nil || (look.Walk.Clip < 0 && look.Run.Clip < 0) {
		return
	}
	walk, run := clips(look)
	walk.Speed = min(walk.Speed, usual/slowestWalk)
	if run.Clip == walk.Clip {
		run = walk
	}
	metres := max(geom.Apart(from.Position, to.Position), mgl64.DegToRad(math.Abs(geom.Swing(from.Facing, to.Facing)))*turnRadius*height)
	speed, threshold := metres/tick, min(breakIntoRun*math.Sqrt(height), fastestWalk*walk.Speed)
	approach := func(weight *float64, wanted float64) {
		*weight += mgl64.Clamp(mgl64.Clamp(wanted, 0, 1)-*weight, -tick/fade, tick/fade)
	}
	approach(&g.now.moving, speed/(0.3*min(walk.Speed, 1)))
	approach(&g.now.running, (speed/threshold-1)/0.15)
	g.now.cycles += metres / (walk.Speed*duration(look, walk)*(1-g.now.running) + run.Speed*duration(look, run)*g.now.running)
}

// Layers returns the clips that the body shows at a time, which lies a fraction of the way from the tick before to the last.
func (b *Body) Layers(seconds, between float64) (layers [3]scene.Layer) {
	look := b.entity.Look
	if look == nil {
		return layers
	}
	mix := func(from, to float64) float64 { return from + (to-from)*between }
	layer := func(g scene.Gait, cycles, weight float64) scene.Layer {
		time := float32((cycles - math.Floor(cycles)) * duration(look, g))
		return scene.Layer{Clip: g.Clip, Time: time, Weight: float32(weight), Drift: g.Drift.Mul(time)}
	}
	was, is := b.gait.before, b.gait.now
	cycles, moving, running := mix(was.cycles, is.cycles), mix(was.moving, is.moving), mix(was.running, is.running)
	if look.Idle.Clip >= 0 {
		// Each breathes at a rate a little its own, so that a crowd falls out of step.
		rate := 0.92 + 0.16*math.Mod(float64(b.index)*math.Phi+0.5, 1)
		layers[0] = layer(look.Idle, seconds*rate/duration(look, look.Idle), 1-moving)
	}
	if moving > 0 {
		walk, run := clips(look)
		layers[1], layers[2] = layer(walk, cycles, moving*(1-running)), layer(run, cycles, moving*running)
	}
	return layers
}
