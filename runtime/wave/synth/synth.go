// Package synth makes sounds from nothing: a throat for voices, and ringing and rustling for things.
// The same calls give the same samples.
package synth

import (
	"math"

	"troupe/runtime/wave"
)

// Rate is the frames a second of all that is made.
const Rate = 44100

// Silence returns one channel to add sounds to.
func Silence(seconds float64) wave.Wave {
	return wave.Wave{Rate: Rate, Channels: 1, Samples: make([]float32, int(math.Round(seconds*Rate)))}
}

// Add mixes a sound into another at a time. What runs past the end comes round to the start, so that a loop has no seam.
func Add(into wave.Wave, at, gain float64, w wave.Wave) {
	first := int(at * Rate)
	for i, s := range w.Samples {
		into.Samples[(first+i)%len(into.Samples)] += float32(gain) * s
	}
}

// Chance is a stream of random numbers. Any value is a seed.
type Chance uint64

// Between returns the next, from a range.
func (c *Chance) Between(low, high float64) float64 {
	*c = *c*6364136223846793005 + 1442695040888963407
	mixed := uint32(*c>>32) ^ uint32(*c>>48)
	return low + (high-low)*float64(mixed)/(1<<32)
}

// Noise returns the next sample of white noise.
func (c *Chance) Noise() float64 { return c.Between(-1, 1) }

// Resonator is a filter that rings at one frequency.
type Resonator struct{ gain, b, c, last, before float64 }

// Tune sets its frequency and bandwidth, in hertz. It lets what is far lower through unchanged.
func (r *Resonator) Tune(hertz, width float64) {
	radius := math.Exp(-math.Pi * width / Rate)
	r.b, r.c = 2*radius*math.Cos(2*math.Pi*hertz/Rate), -radius*radius
	r.gain = 1 - r.b - r.c
}

// Pass filters one sample.
func (r *Resonator) Pass(x float64) float64 {
	r.last, r.before = r.gain*x+r.b*r.last+r.c*r.before, r.last
	return r.last
}

// Band keeps, in place, what lies between two frequencies.
func Band(w wave.Wave, low, high float64) {
	down, up := 1-math.Exp(-2*math.Pi*low/Rate), 1-math.Exp(-2*math.Pi*high/Rate)
	for range 2 {
		var below, within float64
		for i, s := range w.Samples {
			below += down * (float64(s) - below)
			within += up * (float64(s) - below - within)
			w.Samples[i] = float32(within)
		}
	}
}

// Shape makes a sound from a function of the time in seconds, and takes the click off each end.
func Shape(seconds float64, sample func(t float64) float64) wave.Wave {
	const attack, release = 0.0005, 0.005 // seconds
	w := Silence(seconds)
	for i := range w.Samples {
		t := float64(i) / Rate
		w.Samples[i] = float32(sample(t) * min(1, t/attack, (seconds-t)/release))
	}
	return w
}

// Partial is one of the ways in which a struck thing rings.
type Partial struct {
	Hertz, Gain float64
	Fades       float64 // seconds in which it falls to a third
}

// Strike is a thing ringing after a blow.
func Strike(seconds float64, partials ...Partial) wave.Wave {
	return Shape(seconds, func(t float64) (sum float64) {
		for _, p := range partials {
			if t < 9*p.Fades {
				sum += p.Gain * math.Exp(-t/p.Fades) * math.Sin(2*math.Pi*p.Hertz*t)
			}
		}
		return sum
	})
}

// Burst is noise between two frequencies that starts at once and fades. Its peak is 1.
func (c *Chance) Burst(fades, low, high float64) wave.Wave {
	w := Shape(6*fades+0.005, func(t float64) float64 { return c.Noise() * math.Exp(-t/fades) })
	Band(w, low, high)
	return Peaking(w, 1)
}

// Peaking scales a sound, in place, to have a peak.
func Peaking(w wave.Wave, peak float64) wave.Wave {
	if now := w.Peak(); now > 0 {
		w.Scale(peak / now)
	}
	return w
}
