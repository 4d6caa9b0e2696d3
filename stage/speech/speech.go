// Package speech turns lines into sound: with espeak-ng where that is installed, and otherwise with a babble of its own.
// All of it is slow, and belongs off the tick. Any goroutine may call it.
package speech

import (
	"math"

	"troupe/formats/wav"
	"troupe/runtime/scene"
	"troupe/runtime/wave"
	"troupe/runtime/wave/synth"
)

// Utterance is all that decides how a line sounds.
type Utterance struct {
	Like, Language string
	Pitch, Pace    float64
	Words          string
	Seconds        float64 // that the simulation gives it
	scene.Emotion
}

// Utter returns a line in a voice.
func Utter(v *scene.Voice, line *scene.Line) Utterance {
	return Utterance{v.Like, v.Language, v.Pitch, v.Pace, line.Words, line.Seconds, line.Emotion}
}

// manner is what an emotion does to a voice, as changes from calm.
type manner struct {
	semitones  float64
	pace, loud float64 // in doublings
	lilt       float64 // likewise, of how far the pitch moves
	harsh      float64 // from -1, soft, to 1
}

var manners = map[string]manner{
	"happy": {2.5, 0.17, 0.1, 0.6, 0.1}, "sad": {-2.5, -0.35, -0.6, -1, -0.8}, "angry": {1, 0.26, 0.5, 0.3, 1},
	"afraid": {4, 0.33, -0.2, -0.4, -0.2}, "surprised": {4.5, 0.08, 0.3, 0.9, 0.2}, "relaxed": {-1, -0.15, -0.2, -0.2, -0.4},
	"proud": {-1, -0.12, 0.3, 0.4, 0.2}, "meek": {2, 0.05, -0.6, -0.2, -0.7}, "sulking": {-3, -0.25, -0.4, -1.2, -0.3},
}

// manner adds the face's to the style's. A face and a style of one name count once.
func (u Utterance) manner() manner {
	face, style, share := manners[u.Face], manners[u.Style], u.Strength
	if u.Face == u.Style {
		return style
	}
	both := 1 - 0.3*share
	return manner{share*face.semitones + both*style.semitones, share*face.pace + both*style.pace, share*face.loud + both*style.loud,
		share*face.lilt + both*style.lilt, max(-1, min(share*face.harsh+both*style.harsh, 1))}
}

// Say returns a line's sound, of one channel and never longer than the line. Prepared is the speech that came with an export.
func Say(u Utterance, prepared map[string][]byte) wave.Wave {
	if u.Like == "silent" || u.Seconds > longest {
		return wave.Wave{Rate: synth.Rate, Channels: 1}
	}
	m := u.manner()
	shift, room := u.Pitch*math.Exp2(m.semitones/12), max(u.Seconds-0.12, 0.05)
	pace, usual := u.Pace*math.Exp2(m.pace), max(u.Seconds-scene.Breath, 0.15)
	w, spoken := u.plain(prepared)
	if spoken {
		// It is drawn towards the line's usual length, so that a slow voice has room to be slower.
		seconds := min(math.Sqrt(w.Seconds()*min(usual, 1.3*w.Seconds()))/pace, room)
		w = w.Stretched(seconds * shift)
		w.Rate = int(math.Round(float64(w.Rate) * shift))
		w = w.At(synth.Rate)
		colour(w, m.harsh)
	} else {
		w = u.babbler(shift, m).Babble(u.Words, min(usual/pace, room))
	}
	const level = 0.1
	if peak := w.Peak(); peak > 0 {
		w.Scale(min(level*math.Exp2(m.loud)/w.Level(), 0.95/peak))
	}
	return w
}

// longest is the seconds past which a line is not spoken, but only shown.
const longest = 300

// plain returns the line as espeak-ng reads it, with no emotion.
func (u Utterance) plain(prepared map[string][]byte) (wave.Wave, bool) {
	if _, readable := variants[u.Like]; !readable {
		return wave.Wave{}, false
	} else if w, _, err := wav.Read("", prepared[u.file()]); err == nil {
		return w.Channel(0), true
	}
	return readings.Get(u.file(), func() wave.Wave { return read(u) })
}

// colour makes a voice brighter or duller, in place.
func colour(w wave.Wave, harsh float64) {
	const share = 0.14 // of a sample that passes a filter at about 1 kHz
	var low float32
	for i, s := range w.Samples {
		low += share * (s - low)
		w.Samples[i] = low + (s-low)*float32(math.Exp2(harsh))
	}
}

func (u Utterance) babbler(shift float64, m manner) synth.Babbler {
	own := (&scene.Voice{Like: u.Like, Pitch: 1}).Hertz()
	b := synth.Babbler{Throat: synth.ThroatFor(own * u.Pitch), Pitch: own * shift, Lilt: math.Exp2(m.lilt)}
	switch u.Like {
	case "cow":
		b.Size, b.Rough, b.Onset, b.Vowels = 1.25, 0.25, 'm', []synth.Vowel{synth.Oh, synth.Oo, synth.Uh, synth.Oo}
	case "sheep":
		b.Size, b.Tremble, b.Beats, b.Onset, b.Vowels = 0.85, 0.65, 13, 'b', []synth.Vowel{synth.Baa, synth.Eh}
	case "dog":
		b.Size, b.Rough, b.Onset, b.Vowels = 1, 0.6, 'h', []synth.Vowel{synth.Ah, synth.Oh, synth.Uh}
	case "old_man", "old_woman":
		b.Rough, b.Tremble, b.Beats = 0.3, 0.3, 6.5
	case "robot":
		b.Rough, b.Soft, b.Lilt = 0, 0, 0
	}
	b.Rough, b.Soft = min(b.Rough+0.55*max(m.harsh, 0), 1), max(b.Soft-0.45*m.harsh, 0)
	if u.Face == "afraid" && b.Tremble == 0 {
		b.Tremble, b.Beats = 0.5*u.Strength, 8
	}
	return b
}
