package synth

import (
	"math"

	"troupe/runtime/wave"
)

// Vowel is the three lowest resonances of a man's mouth, in hertz.
type Vowel [3]float64

// The shapes of the mouth.
var (
	Ah   = Vowel{730, 1150, 2450}
	Eh   = Vowel{540, 1800, 2500}
	Ee   = Vowel{300, 2250, 2950}
	Oh   = Vowel{480, 860, 2450}
	Oo   = Vowel{320, 800, 2300}
	Uh   = Vowel{520, 1350, 2450}
	Baa  = Vowel{720, 1650, 2500}
	Shut = Vowel{240, 950, 2200} // as for an m
)

// Key is what a throat does at a moment. It glides from each to the next.
type Key struct {
	At     float64 // seconds
	Pitch  float64 // hertz
	Loud   float64 // of the voice
	Vowel  Vowel
	Breath float64 // that passes through the mouth, as for an h
	Hiss   float64 // at the teeth, as for an s
}

// Throat is a voice's build.
type Throat struct {
	Size    float64 // times a man's; a longer one has lower resonances
	Rough   float64 // from 0 to 1: how unlike each pulse is to the last
	Soft    float64 // from 0, pressed and bright, to 1
	Tremble float64 // from 0 to 1: how far the loudness wavers, and with it a little the pitch
	Beats   float64 // of that, a second
}

func (k Key) towards(next Key, t float64) Key {
	u := max(0, min((t-k.At)/max(next.At-k.At, 1e-6), 1))
	u = u * u * (3 - 2*u)
	mix := func(a, b float64) float64 { return a + (b-a)*u }
	return Key{t, mix(k.Pitch, next.Pitch), mix(k.Loud, next.Loud), Vowel{mix(k.Vowel[0], next.Vowel[0]), mix(k.Vowel[1], next.Vowel[1]), mix(k.Vowel[2], next.Vowel[2])},
		mix(k.Breath, next.Breath), mix(k.Hiss, next.Hiss)}
}

// Sing passes the pulses of the vocal folds through the mouth's resonances. The keys are in order, and it lasts until
// the last. Its peak is 1.
func (th Throat) Sing(seed Chance, keys ...Key) wave.Wave {
	const block = 32 // samples between tunings
	var (
		mouth                     [4]Resonator
		teeth                     Resonator
		now                       Key
		phase, dulled, noise, air float64
		stretch, force, side, n   = 1.0, 1.0, 1.0, 0
	)
	teeth.Tune(4800, 1800)
	mouth[3].Tune(3400/th.Size, 300)
	dull := 1 - math.Exp(-2*math.Pi*6000*math.Pow(0.07, th.Soft)/Rate)
	return Peaking(Shape(keys[len(keys)-1].At, func(t float64) float64 {
		if n++; n%block == 1 {
			for len(keys) > 2 && keys[1].At < t {
				keys = keys[1:]
			}
			now = keys[0].towards(keys[min(1, len(keys)-1)], t)
			waver := th.Tremble * math.Sin(2*math.Pi*th.Beats*t)
			now.Pitch, now.Loud = now.Pitch*(1+0.07*waver), now.Loud*(1-th.Tremble/2+waver/2)
			for i, hertz := range now.Vowel {
				mouth[i].Tune(hertz/th.Size, 90+45*float64(i))
			}
		}
		if phase += now.Pitch * stretch / Rate; phase >= 1 {
			// Every other pulse of a rough voice is weak, which is the growl an octave below.
			phase, side = phase-1, -side
			stretch, force = 1+(0.004+0.035*th.Rough)*seed.Noise(), 1+th.Rough*(0.3*side+0.25*seed.Noise())
		}
		dulled += dull * (force*pulse(phase)*now.Loud - dulled)
		before := noise
		noise = seed.Noise()
		s := dulled + noise*(0.5*now.Breath+0.03*now.Loud)
		for i := range mouth {
			s = mouth[i].Pass(s)
		}
		// The lift makes up for the resonances above those four, without which a voice is muffled.
		const lift = Rate / (2 * math.Pi * 800)
		s, air = s+lift*(s-air), s
		return s + 0.25*now.Hiss*teeth.Pass(noise-before)
	}), 1)
}

// pulse is the change in the flow of air over one opening of the folds, which part slowly and snap shut.
func pulse(phase float64) float64 {
	const open, closing = 0.62, 0.04
	if phase < open {
		u := phase / open
		return 2*u - 3*u*u + 3*closing/open*u*(1-u) // the last term makes up for the closing, so that the whole sums to nothing
	}
	return -max(0, 1-(phase-open)/closing)
}

// ThroatFor is the throat of a person whose voice has a pitch: the higher it is, the shorter.
func ThroatFor(pitch float64) Throat {
	return Throat{Size: math.Pow(112/pitch, 0.27), Rough: 0.1, Soft: 0.25}
}
