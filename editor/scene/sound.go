package scene

import (
	"cmp"
	"fmt"
	"slices"

	"troupe/editor/core"
	"troupe/editor/scene/internal/smart"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/stage/speech"
)

func soundNames(c *core.Core) (names []string) {
	for _, sound := range c.Compiled().Sounds {
		names = append(names, sound.Name)
	}
	return names
}

// chooseSound adds the choice of a sound, with a button that plays it as an entity would.
func chooseSound[T any](s *workspace.Sheet[T], id, label, chosen, entity string, set func(*T, string)) *ui.Property {
	p := s.Text(ui.Choice, id, label, chosen, "none", set)
	if p.Options = soundNames(s.Core); chosen != "" {
		p.Actions = []ui.Action{{Label: "Listen", Icon: ui.IconPlay, Do: func() error { return s.Core.PlaySound(chosen, entity) }}}
	}
	return p
}

func soundProperties(c *core.Core, name string) []ui.Property {
	s, sc := workspace.Sheet[string]{Core: c}, c.Compiled()
	s.Title(name, "sound")
	i := sc.FindSound(name)
	if i < 0 || sc.Sounds[i].Seconds == 0 {
		s.Note("Import a sound file of the same name to replace it.")
		return s.Properties
	}
	s.Note(fmt.Sprintf("It lasts %.2f s, and characters hear it within %v m.", sc.Sounds[i].Seconds, sc.Sounds[i].Range))
	s.Add(ui.Property{ID: "listen", Control: ui.Buttons, Actions: []ui.Action{
		{Label: "Listen", Do: func() error { return c.PlaySound(name, "") }}, {Label: "Stop", Do: core.Surely(c.StopSound)}}})
	s.Note("A script plays it with the sound action. It can also be a scene's ambient sound, one of a prop's sounds, an event in a clip, or the recording of a line.")
	return s.Properties
}

func addSceneSound(s *workspace.Sheet[document.Scene], sc *document.Scene) {
	type world = document.Scene
	s.Heading("Sound and speech")
	ambient := document.Or(sc.Ambient, document.Ambient{})
	choice := chooseSound(s, "ambient/sound", "Background", ambient.Sound, "", func(w *world, v string) {
		if changing(&w.Ambient).Sound = v; v == "" {
			w.Ambient = nil
		}
	})
	choice.Options, choice.Tip = append([]string{""}, choice.Options...), "It goes round and round, and comes from nowhere"
	if ambient.Sound != "" {
		slider(s, "ambient/volume", "Volume", "×", 0, 2, 0.05, document.Or(ambient.Volume, compile.DefaultAmbience), func(w *world, v float64) { changing(&w.Ambient).Volume = &v })
	}
	s.Text(ui.Choice, "speech", "Lines as", cmp.Or(sc.Speech, "bubbles"), "", func(w *world, v string) { w.Speech = v }).Options = []string{"bubbles", "subtitles", "both", "none"}
	if !s.Core.Compiled().Mind.Empty() || sc.Voice != nil {
		addVoice(s, "", sc.Voice, func(w *world) **document.Voice { return &w.Voice })
	}
}

// addVoice adds an entity's voice, or with the name "" the world's. Written is with what its template gives.
func addVoice[T any](s *workspace.Sheet[T], name string, written *document.Voice, field func(*T) **document.Voice) {
	c := s.Core
	built := c.Compiled().VoiceOf(c.Compiled().Find(name))
	// An entity's own voice replaces its template's, so it begins as a copy of that.
	own := func(to *T) *document.Voice {
		*field(to) = written
		return changing(field(to))
	}
	s.Heading(map[bool]string{true: "Narrator's voice", false: "Voice"}[name == ""])
	like := s.Text(ui.Choice, "voice/like", "Like", built.Like, "", func(to *T, v string) { own(to).Like = v })
	like.Options = scene.VoiceKinds
	like.Actions = []ui.Action{{Label: "Listen", Icon: ui.IconPlay, Do: core.Surely(func() { c.PlayVoice("Good morning! Is this how I sound?", name) })}}
	if like.Tip = "Animals, and babble, speak no words"; !speech.Installed() {
		like.Tip = "Every voice babbles, as espeak-ng is not installed"
	}
	slider(s, "voice/pitch", "Pitch", "×", 0.5, 2, 0.01, built.Pitch, func(to *T, v float64) { own(to).Pitch = &v })
	slider(s, "voice/pace", "Pace", "×", 0.5, 2, 0.05, built.Pace, func(to *T, v float64) { own(to).Pace = &v }).Tip = "A line takes as long in the play, however quickly it is said"
	s.Text(ui.Line, "voice/language", "Language", document.Or(written, document.Voice{}).Language, "en", func(to *T, v string) { own(to).Language = v }).Tip = "A code such as en-us, fr or de"

	recordings := document.Or(written, document.Voice{}).Recordings
	change := func(to *T, i int) *document.Recording {
		voice := own(to)
		voice.Recordings = slices.Clone(recordings)
		return &voice.Recordings[i]
	}
	for i, r := range recordings {
		id := fmt.Sprint("voice/recordings/", i)
		line := s.Text(ui.Line, id+"/line", "Line", r.Line, "the words, just as they are said", func(to *T, v string) { change(to, i).Line = v })
		line.Actions = []ui.Action{s.Remove("voice", func(to *T) { own(to).Recordings = workspace.OrNil(without(recordings, i)) })}
		chooseSound(s, id+"/sound", "Recording", r.Sound, name, func(to *T, v string) { change(to, i).Sound = v })
	}
	if sounds := c.Snapshot().Names(document.SoundFile); len(sounds) > 0 {
		s.Text(ui.Choice, "voice/recordings", "", "", "Add the recording of a line", func(to *T, v string) {
			own(to).Recordings = append(slices.Clone(recordings), document.Recording{Line: v, Sound: v})
		}).Options = sounds
	}
}

// triggerWords are scene.Triggers as the sheet says them.
var triggerWords = []string{"while it is on", "as it comes on", "as it goes off", "at any change"}

func (s propSheet) sounds() {
	type cue = document.Cue
	trigger := func(c *cue) string { return triggerWords[max(slices.Index(scene.Triggers, c.When), 0)] }
	summary := func(c *cue) string {
		if c.By == "" {
			return "always"
		}
		return "by " + c.By
	}
	cues := section[cue]{s, smart.Sounds, summary, func(sheet *workspace.Sheet[cue], id string, c cue) {
		chooseSound(sheet, id+"sound", "Sound", cmp.Or(c.Sound, c.Name), s.prop.Entity.Name, func(c *cue, v string) { c.Sound = v })
		by := sheet.Text(ui.Choice, id+"by", "Follows", c.By, "nothing: it always plays", func(c *cue, v string) {
			if c.By = v; v == "" {
				c.When = ""
			}
		})
		by.Options, by.Tip = []string{""}, "An attribute. It is on if it is true, or a number other than 0."
		for _, a := range s.all.Attributes {
			by.Options = append(by.Options, a.Name)
		}
		if c.By != "" {
			sheet.Text(ui.Choice, id+"when", "Plays", trigger(&c), "", func(c *cue, v string) { c.When = scene.Triggers[max(slices.Index(triggerWords, v), 0)] }).Options = triggerWords
		}
		slider(sheet, id+"volume", "Volume", "×", 0, 2, 0.05, document.Or(c.Volume, 1), func(c *cue, v float64) { c.Volume = &v })
	}}
	s.Heading("Sounds")
	cues.rows()
	s.Add(ui.Property{ID: "sounds/", Control: ui.Choice, Placeholder: "Add a sound", Options: soundNames(s.Core), SetText: func(sound string) error {
		fresh := cue{Name: smart.Sounds.Free(s.prop, document.Word(sound))}
		if fresh.Name != sound {
			fresh.Sound = sound
		}
		return cues.add(fresh, "")
	}})
}
