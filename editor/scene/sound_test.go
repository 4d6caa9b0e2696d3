package scene

import (
	"testing"

	"troupe/editor/core"
	"troupe/formats/wav"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/runtime/wave"
	"troupe/runtime/wave/synth"
	"troupe/stage/audio"
	"troupe/stage/camera"
)

func TestSoundIsAuthoredAndHeardInTheEditor(t *testing.T) {
	c, properties := open(t)
	mixer := &audio.Mixer{Patient: true}
	c.Speaker = core.Speaker{Mixer: func() *audio.Mixer { return mixer }, Ears: func() camera.Camera { return camera.Camera{Distance: 5} }}
	heard := func() bool {
		var w wave.Wave
		mixer.Record(&w, 0.4)
		return w.Between(0.2, 0.4).Level() > 0.001
	}
	set := func(id, value string) { t.Helper(); c.Must(c.Set(c.Find(properties(), id), value)) }
	c.Must(c.Edit("Add", func(ch *document.Change) error {
		c.Must(ch.Put("assets/ding.wav", wav.Write(synth.Strike(2, synth.Partial{Hertz: 440, Gain: 0.5, Fades: 5}))))
		return ch.EditScene(c.SceneName, func(s *document.Scene) {
			s.Entities = append(s.Entities, document.Entity{Name: "ann", Character: "woman"}, document.Entity{Name: "lamp", Prop: "lamp"})
		})
	}))

	c.Select(core.OfFile("assets/ding.wav"))
	for i, want := range []bool{true, false} {
		if c.Must(c.Find(properties(), "listen").Actions[i].Do()); heard() != want {
			t.Errorf("after button %d, heard is not %v", i, want)
		}
	}

	c.Select(core.OfEntity("ann"))
	set("voice/pitch", "1.2")
	set("voice/recordings", "ding")
	set("voice/recordings/0/line", "Hello.")
	if v := c.Compiled().VoiceOf(c.Compiled().Find("ann")); v.Like != "woman" || v.Pitch != 1.2 || v.Recorded("Hello.") != c.Compiled().FindSound("ding") {
		t.Errorf("her voice is %+v", v)
	}
	if c.Must(c.Find(properties(), "voice/like").Actions[0].Do()); !heard() {
		t.Error("her voice was not heard")
	}
	c.StopSound()

	c.Select(core.OfEntity("lamp"))
	set("sounds/", "knock")
	set("sounds//by", "on")
	set("sounds//when", "as it goes off")
	if cues := c.Compiled().Entities[c.Compiled().Find("lamp")].Cues; len(cues) != 1 || cues[0] != (scene.Cue{Sound: c.Compiled().FindSound("knock"), By: "on", Trigger: scene.Off, Volume: 1}) {
		t.Errorf("the lamp has %+v", cues)
	}

	c.Select(core.Selection{})
	set("ambient/sound", "alarm")
	set("speech", "both")
	for _, step := range []struct {
		command string
		heard   bool
	}{{"play", true}, {"mute", false}, {"volume.60", true}, {"pause", false}, {"pause", true}, {"stop", false}} {
		if c.Run(step.command); heard() != step.heard {
			t.Errorf("after %s, heard is not %v", step.command, step.heard)
		}
	}
	if !c.Compiled().Subtitles || len(c.Problems()) > 0 {
		t.Error(c.Problems())
	}
}
