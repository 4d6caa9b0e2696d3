package core_test

import (
	"math"
	"testing"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/formats/wav"
	"troupe/projects/document"
	"troupe/runtime/wave"
	"troupe/runtime/wave/synth"
	"troupe/stage/audio"
	"troupe/stage/camera"
)

func TestASeekIsSilentAndTheSoundGoesOnFromThere(t *testing.T) {
	c, mixer := coretest.Yard(t), &audio.Mixer{Patient: true}
	c.Speaker = core.Speaker{Mixer: func() *audio.Mixer { return mixer }, Ears: func() camera.Camera { return camera.Camera{Distance: 2} }}
	// It rises by 50 Hz a second from 200, so that its pitch tells how far it has been played.
	sweep := synth.Shape(8, func(t float64) float64 { return 0.5 * math.Sin(2*math.Pi*(200*t+25*t*t)) })
	c.Must(c.Edit("Import", func(ch *document.Change) error { return ch.Put("assets/sweep.wav", wav.Write(sweep)) }))
	c.Replace("modes/patrol.yaml", "walk_to(gate)", "wait 1; sound(sweep)")
	listen := func() wave.Wave {
		var w wave.Wave
		mixer.Record(&w, 0.3)
		return w.Between(0.2, 0.3)
	}
	steps(c, 240)
	for _, tick := range []int{180, 60, 200, 10, 90} {
		if c.Seek(tick); listen().Peak() > 1e-3 {
			t.Errorf("there is sound while it is paused at tick %d", tick)
		}
		c.Run("play")
		w, want := listen(), c.Time()-1+0.25
		if reached := (w.Pitch() - 200) / 50; want < 0 && w.Peak() > 1e-3 || want > 0 && math.Abs(reached-want) > 0.25 {
			t.Errorf("from tick %d it has reached %.2f s and not %.2f s, with a peak of %.3f", tick, reached, want, w.Peak())
		}
	}
}
