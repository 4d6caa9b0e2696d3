package sounds

import (
	"math"

	"troupe/runtime/wave"
	"troupe/runtime/wave/synth"
)

const turn = 2 * math.Pi

func partial(hertz, gain, fades float64) synth.Partial {
	return synth.Partial{Hertz: hertz, Gain: gain, Fades: fades}
}

func step(into wave.Wave, _ float64) {
	chance := synth.Chance(1)
	synth.Add(into, 0, 0.7, synth.Strike(0.15, partial(95, 1, 0.022), partial(170, 0.5, 0.014)))
	synth.Add(into, 0, 0.7, chance.Burst(0.012, 200, 1400))
	synth.Add(into, 0.055, 0.25, chance.Burst(0.02, 500, 2600)) // the toe, after the heel
}

func click(chance *synth.Chance, hertz float64) wave.Wave {
	w := synth.Strike(0.06, partial(hertz, 0.5, 0.005), partial(1.7*hertz, 0.3, 0.003), partial(hertz/7, 0.5, 0.009))
	synth.Add(w, 0, 0.8, chance.Burst(0.003, 1200, 7000))
	return w
}

func door(into wave.Wave, _ float64) {
	chance := synth.Chance(2)
	synth.Add(into, 0, 0.7, click(&chance, 1900))
	synth.Add(into, 0.07, 0.9, click(&chance, 1400))
	// A hinge sticks and slips, faster as the door gathers speed, and each slip rings the wood.
	slip := synth.Strike(0.04, partial(430, 1, 0.006), partial(880, 0.7, 0.005), partial(1490, 0.4, 0.003))
	for at := 0.17; at < 0.84; {
		swing := math.Sin(math.Pi * (at - 0.15) / 0.7)
		synth.Add(into, at, 0.2*swing*chance.Between(0.7, 1), slip)
		at += chance.Between(0.96, 1.04) / (35 + 130*swing*at)
	}
}

func knock(into wave.Wave, _ float64) {
	chance := synth.Chance(3)
	for i, force := range []float64{0.9, 0.8, 1} {
		synth.Add(into, 0.21*float64(i), force, synth.Strike(0.3, partial(135, 1, 0.035), partial(270+6*float64(i), 0.8, 0.022), partial(520, 0.5, 0.012), partial(940, 0.3, 0.007)))
		synth.Add(into, 0.21*float64(i), 0.6*force, chance.Burst(0.003, 500, 3500))
	}
}

func typing(into wave.Wave, _ float64) {
	chance := synth.Chance(4)
	for at, typed := 0.02, 1; at < 1.84; at, typed = at+chance.Between(0.07, 0.16), typed+1 {
		hertz := chance.Between(2000, 3000)
		if typed%6 == 0 { // the space bar
			hertz = 1100
		}
		synth.Add(into, at, chance.Between(0.6, 1), click(&chance, hertz))
		synth.Add(into, at+0.055, 0.25, click(&chance, 1.2*hertz))
	}
}

// chirp is a whistle that glides from one pitch to another, swelling and fading.
func chirp(seconds, from, to float64) wave.Wave {
	return synth.Shape(seconds, func(t float64) float64 {
		swell := math.Sin(math.Pi * t / seconds)
		return swell * swell * math.Sin(turn*t*(from+(to-from)*t/seconds/2))
	})
}

func sip(into wave.Wave, _ float64) {
	chance := synth.Chance(5)
	var lips synth.Resonator
	air := synth.Shape(0.42, func(t float64) float64 {
		lips.Tune(1500+3000*t, 450)
		return lips.Pass(chance.Noise()) * math.Sin(math.Pi*t/0.42) * (0.7 + 0.3*math.Sin(turn*38*t))
	})
	synth.Band(air, 900, 5000)
	synth.Add(into, 0, 0.6, synth.Peaking(air, 1))
	for range 9 { // a bubble's note rises as it comes up
		hertz := chance.Between(700, 1500)
		synth.Add(into, chance.Between(0.05, 0.36), 0.25, chirp(0.02, hertz, 1.5*hertz))
	}
	synth.Add(into, 0.62, 1, chirp(0.07, 320, 140))
	synth.Add(into, 0.7, 0.7, chirp(0.09, 170, 390))
}

func bell(into wave.Wave, _ float64) {
	synth.Add(into, 0, 1, synth.Strike(2, partial(1318, 1, 0.4), partial(1322, 0.5, 0.42), partial(3560, 0.45, 0.2), partial(6620, 0.2, 0.08), partial(9900, 0.1, 0.03)))
}

func till(into wave.Wave, _ float64) {
	chance := synth.Chance(10)
	synth.Add(into, 0, 0.7, click(&chance, 1500))
	synth.Add(into, 0.07, 0.8, click(&chance, 1100))
	synth.Add(into, 0.16, 0.8, synth.Strike(1, partial(2093, 1, 0.18), partial(2101, 0.5, 0.19), partial(5230, 0.4, 0.09)))
	for range 7 { // the coins jump as the drawer stops
		synth.Add(into, chance.Between(0.3, 0.48), 0.15, synth.Strike(0.1, partial(chance.Between(4000, 7000), 1, 0.015)))
	}
}

func alarm(into wave.Wave, _ float64) {
	for i := range into.Samples {
		// It sweeps from 600 to 1000 Hz and back each second, in a whole number of cycles.
		t := float64(i) / synth.Rate
		phase := turn*800*t - 200*math.Sin(turn*t)
		into.Samples[i] = float32(math.Sin(phase) + 0.3*math.Sin(3*phase) + 0.1*math.Sin(5*phase))
	}
}

func applause(into wave.Wave, _ float64) {
	chance := synth.Chance(7)
	for range 16 {
		hertz, gap, tires := chance.Between(700, 1900), chance.Between(0.19, 0.3), chance.Between(1.9, 2.85)
		for at := chance.Between(0, 0.4); at < tires; at += gap * chance.Between(0.92, 1.08) {
			force := chance.Between(0.5, 1) * min(1, 0.3+1.2*(tires-at))
			synth.Add(into, at, force, chance.Burst(0.006, hertz, 2*hertz))
			synth.Add(into, at+0.012, 0.12*force, chance.Burst(0.02, 500, 2500))
		}
	}
}

func paper(into wave.Wave, _ float64) {
	chance := synth.Chance(8)
	swish := synth.Shape(0.62, func(t float64) float64 { return chance.Noise() * math.Pow(math.Sin(math.Pi*t/0.62), 3) })
	synth.Band(swish, 900, 4500)
	synth.Add(into, 0, 0.45, synth.Peaking(swish, 1))
	for range 45 {
		synth.Add(into, chance.Between(0, 0.3)+chance.Between(0, 0.33), math.Pow(chance.Between(0.2, 1), 3), chance.Burst(0.002, 2000, 9000))
	}
}

func birds(into wave.Wave, _ float64) {
	chance := synth.Chance(9)
	for gust := range 6 {
		breeze := synth.Shape(5, func(t float64) float64 { return chance.Noise() * math.Sin(math.Pi*t/5) })
		synth.Band(breeze, 150, 600)
		synth.Add(into, 2*float64(gust), chance.Between(0.06, 0.12), synth.Peaking(breeze, 1))
	}
	for song := range 10 {
		at, gain, hertz := 1.2*float64(song)+chance.Between(0, 0.7), chance.Between(0.25, 1), chance.Between(2600, 4200)
		for i := range [...]int{4, 11, 6}[song%3] {
			switch n := float64(i); song % 3 {
			case 0: // two notes, see-sawing
				pitch := hertz * (1.15 - 0.25*float64(i%2))
				synth.Add(into, at+0.19*n, gain, chirp(0.14, pitch, 0.95*pitch))
			case 1: // a trill that runs down
				synth.Add(into, at+0.06*n, 0.6*gain, chirp(0.04, hertz*(1.5-0.03*n), hertz*(1-0.02*n)))
			default: // a warble
				synth.Add(into, at+0.13*n, 0.8*gain, chirp(chance.Between(0.06, 0.12), hertz*chance.Between(0.7, 1.2), hertz*chance.Between(0.7, 1.2)))
			}
		}
	}
}
