package wave

import (
	"math"
	"testing"
)

func tone(rate int, hertz, seconds float64) Wave {
	w := Wave{rate, 1, make([]float32, int(seconds*float64(rate)))}
	for i := range w.Samples {
		w.Samples[i] = float32(0.5 * math.Sin(2*math.Pi*hertz*float64(i)/float64(rate)))
	}
	return w
}

func TestAnotherRateIsTheSameSound(t *testing.T) {
	for _, rate := range []int{8000, 22050, 48000, 96000} {
		got, want := tone(rate, 440, 0.5).At(44100), tone(44100, 440, 0.5)
		for i := 500; i < len(want.Samples)-500; i++ {
			if got.Frames() != want.Frames() || math.Abs(float64(got.Samples[i]-want.Samples[i])) > 0.003 {
				t.Fatalf("from %d, sample %d of %d is %v, and not %v", rate, i, got.Frames(), got.Samples[i], want.Samples[i])
			}
		}
	}
	if level := tone(96000, 35000, 0.2).At(44100).Between(0.05, 0.15).Level(); level > 0.003 {
		t.Errorf("a tone too high for the rate came through at %v", level)
	}
}

func TestStretchingKeepsPitchAndLevel(t *testing.T) {
	for _, seconds := range []float64{0.4, 0.8, 1, 1.3, 2.5} {
		got := tone(22050, 130, 1).Stretched(seconds)
		if middle := got.Between(0.1, 0.3); math.Abs(got.Seconds()-seconds) > 1e-3 || math.Abs(middle.Pitch()-130) > 2 || math.Abs(middle.Level()-0.354) > 0.01 {
			t.Errorf("for %v s: %v s, %v Hz, level %v", seconds, got.Seconds(), middle.Pitch(), middle.Level())
		}
	}
	for _, length := range []float64{0, 0.0001, 0.02} {
		for _, seconds := range []float64{0, 0.0001, 1} {
			if got := tone(22050, 130, length).Stretched(seconds); math.Abs(got.Seconds()-seconds) > 1e-3 {
				t.Errorf("%v s became %v s, and not %v", length, got.Seconds(), seconds)
			}
		}
	}
}
