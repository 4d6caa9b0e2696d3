package speech

import (
	"math"
	"slices"
	"strings"
	"testing"

	"troupe/runtime/body"
	"troupe/runtime/scene"
	"troupe/runtime/wave"
	"troupe/stage/internal/cache"
)

const sample = "I have been waiting for you all morning, and now the rain is on its way."

func line(like, words string) Utterance {
	return Utterance{Like: like, Language: "en", Pitch: 1, Pace: 1, Words: words, Seconds: float64(body.LineTicks(words)) / 30}
}

func pitches(w wave.Wave) (all []float64) {
	w = w.At(11025)
	for at := 0.0; at < w.Seconds()-0.05; at += 0.03 {
		if p := w.Between(at, at+0.05).Pitch(); p > 0 {
			all = append(all, p)
		}
	}
	return all
}

func middlePitch(w wave.Wave) float64 {
	all := pitches(w)
	slices.Sort(all)
	return all[len(all)/2]
}

// bothWays runs a test with espeak-ng, and as on a machine without it.
func bothWays(t *testing.T, test func(t *testing.T)) {
	t.Run("read", func(t *testing.T) {
		if !Installed() {
			t.Skip("espeak-ng is not installed")
		}
		test(t)
	})
	t.Run("babbled", func(t *testing.T) {
		t.Setenv("PATH", "")
		readings = cache.New[string](1 << 20)
		test(t)
	})
}

func TestEachVoiceHasItsPitch(t *testing.T) {
	bothWays(t, func(t *testing.T) {
		for _, like := range scene.VoiceKinds {
			w, want := Say(line(like, sample), nil), (&scene.Voice{Like: like, Pitch: 1}).Hertz()
			if like == "silent" {
				if w.Frames() > 0 {
					t.Error("a silent voice spoke")
				}
			} else if got := middlePitch(w); math.Abs(got/want-1) > 0.15 {
				t.Errorf("%s is at %.0f Hz, and not %.0f", like, got, want)
			}
		}
	})
}

func TestEmotionChangesPitchPaceAndLevel(t *testing.T) {
	bothWays(t, func(t *testing.T) {
		felt := func(e scene.Emotion) [3]float64 {
			u := line("man", sample)
			u.Emotion = e
			w := Say(u, nil)
			return [3]float64{middlePitch(w), 1 / w.Seconds(), w.Level()}
		}
		calm := felt(scene.Emotion{})
		for e, ways := range map[scene.Emotion][3]float64{
			{Face: "happy", Strength: 1}: {1, 1, 0}, {Face: "sad", Strength: 1}: {-1, -1, -1}, {Face: "afraid", Strength: 1}: {1, 1, -1},
			{Style: "angry"}: {0, 1, 1}, {Style: "proud"}: {-1, -1, 1}, {Style: "meek"}: {1, 0, -1}, {Style: "sulking"}: {-1, -1, -1},
		} {
			for i, got := range felt(e) {
				if ways[i] != 0 && ways[i]*(got/calm[i]-1) < 0.03 {
					t.Errorf("%v: its %s is %.3f, and when calm %.3f", e, [...]string{"pitch", "pace", "level"}[i], got, calm[i])
				}
			}
		}
	})
}

func TestAnyLineFitsItsTime(t *testing.T) {
	bothWays(t, func(t *testing.T) {
		for words, heard := range map[string]bool{
			"": false, "...": false, "Oh": true, "Hmm.": true, "1234567890": true, "Привет, мир!": true, "你好吗？": true, "\xff\x00 a": true,
			"--help": true, "-w out.wav": true, strings.Repeat("On and on. ", 12): true,
		} {
			for _, pace := range []float64{0.5, 2} {
				u := line("woman", words)
				u.Pace = pace
				if w := Say(u, nil); w.Seconds() > u.Seconds || heard && w.Level() < 0.03 || !(w.Peak() < 1) {
					t.Errorf("%q lasts %v s of %v, at a level of %v", words, w.Seconds(), u.Seconds, w.Level())
				}
			}
		}
	})
}

func TestWordsAreNeverObeyed(t *testing.T) {
	if !Installed() {
		t.Skip("espeak-ng is not installed")
	}
	for words, same := range map[string]string{"[[h@l'oU]]": "h@l'oU", "one \x01450S two": "one 450S two"} {
		if got, want := read(line("man", words)), read(line("man", same)); math.Abs(got.Seconds()-want.Seconds()) > 0.05 {
			t.Errorf("%q lasts %v s, and its letters %v s", words, got.Seconds(), want.Seconds())
		}
	}
	if w := read(line("man", `a<break time="20s"/>b`)); w.Seconds() > 5 || w.Seconds() < 1 {
		t.Errorf("markup lasts %v s", w.Seconds())
	}
}

func TestAnUnknownLanguageBabbles(t *testing.T) {
	u := line("man", sample)
	if u.Language = "zz"; Say(u, nil).Level() < 0.03 {
		t.Error("it is silent")
	}
}

func TestBabbleRisesToAQuestion(t *testing.T) {
	end := func(words string) float64 {
		all := pitches(Say(line("babble", words), nil))
		return all[len(all)-2]
	}
	if asked, told := end("You are coming home?"), end("You are coming home."); asked < 1.4*told {
		t.Errorf("a question ends at %v Hz, and a statement at %v", asked, told)
	}
}
