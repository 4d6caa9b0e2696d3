package body

import (
	"math"

	"troupe/runtime/bus"
	"troupe/runtime/scene"
)

// AddGait gives the posture of a coarse body, which keeps no gait of its own, one that suits its progress in the motion view.
func (b *Body) AddGait(progress bus.Progress, seconds float64, into *scene.Posture) {
	look := b.entity.Look
	if look == nil || len(look.Styles) == 0 || look.Manner(b.now.style).Paces() == nil {
		return
	}
	paces := look.Manner(b.now.style).Paces()
	walk, run := &paces[scene.Walking], &paces[scene.Running]
	threshold := min(breakIntoRun*math.Sqrt(float64(b.entity.Bounds.Max[1])), fastestWalk*walk.Length/walk.Seconds)
	running := func(speed float64) float64 { return scene.Ease(threshold, 1.15*threshold, speed) }
	// The feet keep up with the ground exactly at the character's usual speed.
	usual, speed := b.entity.Speed, progress.Speed/tick
	length := mix(walk.Length, run.Length, running(usual))
	s := stride{
		style: b.now.style, former: b.now.former, restyling: b.now.restyling,
		cycles: progress.Paced * math.Sqrt(usual*tick) / length, moving: scene.Ease(0, 0.5*usual, speed), running: running(speed),
	}
	clear(into.Gaits[:])
	s.layers(&s, look, seconds, 1, into)
}
