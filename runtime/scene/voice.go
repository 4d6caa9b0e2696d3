package scene

import "slices"

// Voice is how an entity speaks.
type Voice struct {
	Like       string  // one of VoiceKinds
	Pitch      float64 // times its kind's
	Pace       float64 // 1 is usual. It changes how much of a line's time is filled, and not that time.
	Language   string  // a code such as en or fr
	Recordings []Recording
}

// VoiceKinds are the voices that an entity's can be like.
var VoiceKinds = []string{"man", "woman", "child", "old_man", "old_woman", "giant", "robot", "cow", "sheep", "dog", "babble", "silent"}

// pitches are theirs, in hertz.
var pitches = []float64{112, 205, 285, 125, 185, 72, 100, 110, 270, 260, 170, 140}

// Hertz is the voice's pitch when it is calm.
func (v *Voice) Hertz() float64 { return v.Pitch * pitches[max(slices.Index(VoiceKinds, v.Like), 0)] }

// Recording is a sound that takes the place of a line's synthetic speech.
type Recording struct {
	Words string
	Sound int // into the scene's
}

// Recorded returns the index of the sound that a line has, or -1.
func (v *Voice) Recorded(words string) int {
	for _, r := range v.Recordings {
		if r.Words == words {
			return r.Sound
		}
	}
	return -1
}

// VoiceOf returns an entity's voice, or the world's.
func (s *Scene) VoiceOf(entity int) *Voice {
	if entity >= 0 && entity < len(s.Entities) && s.Entities[entity].Voice != nil {
		return s.Entities[entity].Voice
	}
	return &s.Narrator
}

// Line is a line that is being spoken at a frame's moment.
type Line struct {
	Entity    int
	Words     string
	Began     float64
	Seconds   float64 // with the breath after it
	Recording int     // into the scene's sounds, or -1
	Emotion
}

// Emotion is what a speaker showed as it began a line. Either name may be "".
type Emotion struct {
	Face, Style string
	Strength    float64 // of the face, from 0 to 1
}
