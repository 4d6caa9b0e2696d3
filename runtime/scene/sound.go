package scene

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/wave"
)

// Sound is something that can be played. A run depends on its length and range, and never on its samples.
type Sound struct {
	Name, About string
	Seconds     float64
	Range       float64 // metres within which characters hear it
	Vocal       bool    // it is made with the mouth
	*Source
}

// Footstep is the name of the sound that feet make as they land.
const Footstep = "step"

// Source gives a sound's samples. Scenes that have the same sound share one, so it can be the key of a cache.
type Source struct {
	// Samples makes or decodes them, which is slow; any goroutine may call it. The pitch, in hertz, is that of the voice
	// of whoever makes the sound, and matters only if it is Pitched.
	Samples func(pitch float64) wave.Wave
	Pitched bool
	Own     bool // it is the project's, and not the gallery's
}

// FindSound returns the index of the sound with a name, or -1.
func (s *Scene) FindSound(name string) int {
	return slices.IndexFunc(s.Sounds, func(sound Sound) bool { return sound.Name == name })
}

// NoSuchSound is the error for a name that FindSound does not find.
func (s *Scene) NoSuchSound(name string, at diag.Place) diag.Diagnostic {
	var names []string
	for _, sound := range s.Sounds {
		names = append(names, sound.Name)
	}
	return diag.Errorf(at, "there is no sound named %s", name).Suggest(diag.DidYouMean(name, names, "import a sound file of that name"))
}

// Acoustics is how a scene sounds, and how its speech is shown.
type Acoustics struct {
	Sounds    []Sound           // the project's own, and then the gallery's
	Prepared  map[string][]byte // speech that was made for an export, as WAV files by their names
	Narrator  Voice             // the world's
	Ambient   string            // a sound that goes round and round, or ""
	Ambience  float64           // its volume
	NoBubbles bool
	Subtitles bool
}

// Trigger is when a cue sounds.
type Trigger uint8

// The triggers. An attribute is on if it is true, or a number other than 0.
const (
	While   Trigger = iota // round and round, for as long as it is on
	On                     // once, as it comes on
	Off                    // once, as it goes off
	Changes                // once, at any change
)

// Triggers are the words for them, in order.
var Triggers = []string{"while", "on", "off", "change"}

// Cue is a sound that an entity makes by itself, following one of its attributes.
type Cue struct {
	Sound   int    // into the scene's
	By      string // the attribute; "" is always on
	Trigger Trigger
	Volume  float64
}

// Everywhere is the Entity of a sound or a line that is the world's.
const Everywhere = -1

// Sounding is a sound that is being made at a frame's moment.
type Sounding struct {
	Entity int
	Sound  int     // into the scene's
	Began  float64 // the time of its first sample
	Volume float64
	Loops  bool
}
