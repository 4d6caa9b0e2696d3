// Package wave is sound as samples: what readers and synthesisers give, and what the mixer takes.
// The simulation knows only how long each is.
package wave

import "math"

// Wave is a stretch of sound.
type Wave struct {
	Rate     int       // frames a second
	Channels int       // 1, or 2 for left and right
	Samples  []float32 // a frame's together; full scale is -1 to 1
}

// Frames is how many samples each channel has.
func (w Wave) Frames() int { return len(w.Samples) / max(w.Channels, 1) }

// Seconds is its length.
func (w Wave) Seconds() float64 { return float64(w.Frames()) / float64(max(w.Rate, 1)) }

// Between returns the part between two times, which shares its samples.
func (w Wave) Between(from, to float64) Wave {
	at := func(seconds float64) int { return max(0, min(int(seconds*float64(w.Rate)), w.Frames())) * w.Channels }
	w.Samples = w.Samples[at(from):max(at(from), at(to))]
	return w
}

// Peak is the size of its largest sample.
func (w Wave) Peak() (peak float64) {
	for _, s := range w.Samples {
		peak = max(peak, math.Abs(float64(s)))
	}
	return peak
}

// Level is the root of the mean square of its samples.
func (w Wave) Level() float64 {
	var sum float64
	for _, s := range w.Samples {
		sum += float64(s) * float64(s)
	}
	return math.Sqrt(sum / float64(max(len(w.Samples), 1)))
}

// Scale multiplies every sample, in place.
func (w Wave) Scale(gain float64) {
	for i := range w.Samples {
		w.Samples[i] *= float32(gain)
	}
}

// Channel returns a copy of one channel.
func (w Wave) Channel(c int) Wave {
	one := Wave{w.Rate, 1, make([]float32, w.Frames())}
	for i := range one.Samples {
		one.Samples[i] = w.Samples[i*w.Channels+c]
	}
	return one
}
