package sounds

import (
	"math"

	"troupe/runtime/wave"
	"troupe/runtime/wave/synth"
)

type note struct{ semitones, beats float64 }

// melody is eight bars of four beats, from the C above middle C.
var melody = []note{
	{4, 0.66}, {7, 0.34}, {9, 0.66}, {7, 0.34}, {4, 1}, {0, 1},
	{1, 0.66}, {4, 0.34}, {9, 1}, {7, 2},
	{5, 0.66}, {9, 0.34}, {5, 0.66}, {2, 0.34}, {-3, 1}, {2, 1},
	{-1, 0.66}, {2, 0.34}, {5, 1}, {7, 2},
	{4, 0.66}, {7, 0.34}, {12, 1}, {10, 1}, {7, 1},
	{9, 0.66}, {12, 0.34}, {9, 1}, {8, 1}, {5, 1},
	{7, 0.66}, {4, 0.34}, {0, 1}, {2, 0.66}, {5, 0.34}, {-1, 1},
	{0, 2.5}, {2, 0.5}, {3, 1},
}

// chords are one to each half bar: its bass, and then its three notes.
var chords = [16][4]float64{
	{-24, -12, -8, -5}, {-29, -12, -8, -5}, {-27, -11, -8, -5}, {-20, -11, -8, -5},
	{-22, -10, -7, -3}, {-27, -10, -7, -3}, {-29, -13, -7, -5}, {-22, -13, -7, -5},
	{-24, -12, -8, -5}, {-20, -14, -8, -5}, {-19, -12, -7, -3}, {-19, -12, -7, -4},
	{-17, -12, -8, -5}, {-29, -13, -7, -5}, {-24, -12, -8, -5}, {-29, -13, -7, -5},
}

func hertz(semitones float64) float64 { return 523.25 * math.Exp2(semitones/12) }

// reed has mostly odd harmonics, as a clarinet does, and a vibrato that grows.
func reed(n note, seconds float64) wave.Wave {
	pitch := hertz(n.semitones)
	return synth.Shape(seconds, func(t float64) float64 {
		phase := turn*pitch*t + min(2*t, 1)*0.007*pitch/5.5*math.Sin(turn*5.5*t)
		return min(1, t/0.025, (seconds-t)/0.05) * (math.Sin(phase) + 0.15*math.Sin(2*phase) + 0.5*math.Sin(3*phase) + 0.2*math.Sin(5*phase))
	})
}

func pluck(semitones, fades float64) wave.Wave {
	pitch := hertz(semitones)
	return synth.Strike(0.48, partial(pitch, 1, fades), partial(2*pitch, 0.8, 0.8*fades), partial(3*pitch, 0.5, 0.6*fades), partial(4*pitch, 0.3, 0.4*fades))
}

func tune(into wave.Wave, _ float64) {
	const beat = 0.5 // seconds
	at := 0.0
	for _, n := range melody {
		synth.Add(into, at, 1, reed(n, 0.93*beat*n.beats))
		at += beat * n.beats
	}
	for i, chord := range chords {
		synth.Add(into, 2*beat*float64(i), 1.3, pluck(chord[0], 0.16))
		for k, semitones := range chord[1:] {
			synth.Add(into, beat*float64(2*i+1)+0.008*float64(k), 0.42, pluck(semitones, 0.09))
		}
	}
	// The horn carries neither depth nor height, and the needle finds dust.
	synth.Band(into, 140, 3600)
	chance := synth.Chance(10)
	for range 160 {
		synth.Add(into, chance.Between(0, into.Seconds()), 0.3*math.Pow(chance.Between(0.2, 1), 3), chance.Burst(0.0008, 1500, 6000))
	}
}
