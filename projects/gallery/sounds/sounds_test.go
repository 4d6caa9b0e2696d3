package sounds

import (
	"math"
	"strings"
	"testing"

	"troupe/runtime/scene"
)

func TestEachFillsItsLengthAndHasNoClickAtItsEnds(t *testing.T) {
	for _, s := range All() {
		w := s.Samples(112)
		if math.Abs(w.Seconds()-s.Seconds) > 1e-4 || !(w.Peak() < 0.9) || w.Level() < 0.015 || w.Between(0.5*s.Seconds, s.Seconds).Peak() == 0 {
			t.Errorf("%s lasts %v s, with a peak of %v and a level of %v", s.Name, w.Seconds(), w.Peak(), w.Level())
		}
		first, last := float64(w.Samples[0]), float64(w.Samples[w.Frames()-1])
		if loops := strings.Contains(s.About, "loops"); math.Abs(first-last) > 0.15 || !loops && math.Abs(first)+math.Abs(last) > 0.01 {
			t.Errorf("%s begins at %v and ends at %v", s.Name, first, last)
		}
	}
}

func TestPitchesGoAsTheyAreDescribed(t *testing.T) {
	sc := scene.Scene{Acoustics: scene.Acoustics{Sounds: All()}}
	for _, c := range []struct {
		name             string
		voice, at, hertz float64
	}{
		{"moo", 112, 0.1, 92}, {"moo", 300, 0.65, 132}, {"moo_happy", 112, 0.2, 150}, {"moo_happy", 112, 1.19, 222}, {"moo_sad", 112, 0.2, 124}, {"moo_sad", 112, 1.98, 74},
		{"call", 112, 0.3, 213}, {"call", 112, 0.8, 179}, {"call", 200, 0.3, 380}, {"alarm", 112, 1, 600},
	} {
		if got := sc.Sounds[sc.FindSound(c.name)].Samples(c.voice).Between(c.at-0.025, c.at+0.025).Pitch(); math.Abs(got/c.hertz-1) > 0.04 {
			t.Errorf("%+v: it is at %.0f Hz", c, got)
		}
	}
}

func TestTheTuneFillsItsBars(t *testing.T) {
	var beats float64
	for _, n := range melody {
		beats += n.beats
	}
	if math.Abs(beats-2*float64(len(chords))) > 1e-9 {
		t.Errorf("it has %v beats", beats)
	}
}
