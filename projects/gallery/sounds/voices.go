package sounds

import (
	"math"

	"troupe/runtime/wave"
	"troupe/runtime/wave/synth"
)

func key(at, pitch, loud float64, vowel synth.Vowel) synth.Key {
	return synth.Key{At: at, Pitch: pitch, Loud: loud, Vowel: vowel}
}

// low is a moo: the mouth opens on a hum, and closes again. The pitches are those of its start, top and end.
func low(throat synth.Throat, seconds float64, open synth.Vowel, start, top, end float64) wave.Wave {
	return throat.Sing(1, key(0, start, 0, synth.Shut), key(0.08*seconds, start, 0.5, synth.Shut), key(0.24*seconds, (start+top)/2, 0.7, synth.Shut),
		key(0.38*seconds, top, 1, open), key(0.7*seconds, 0.75*top+0.25*end, 0.9, synth.Oh), key(0.9*seconds, end, 0.5, synth.Oo), key(seconds, 0.9*end, 0, synth.Oo))
}

func moo(into wave.Wave, _ float64) {
	synth.Add(into, 0, 1, low(synth.Throat{Size: 1.25, Rough: 0.25, Soft: 0.15}, 1.58, synth.Oh, 92, 132, 100))
}

func happyMoo(into wave.Wave, _ float64) {
	throat := synth.Throat{Size: 1.15, Rough: 0.08, Soft: 0.3}
	synth.Add(into, 0, 0.8, low(throat, 0.48, synth.Oh, 120, 150, 160))
	synth.Add(into, 0.5, 1, low(throat, 0.78, synth.Oh, 135, 185, 225))
}

func angryMoo(into wave.Wave, _ float64) {
	synth.Add(into, 0, 1, low(synth.Throat{Size: 1.25, Rough: 1}, 1.48, synth.Ah, 85, 175, 120))
}

func sadMoo(into wave.Wave, _ float64) {
	synth.Add(into, 0, 1, low(synth.Throat{Size: 1.3, Rough: 0.12, Soft: 0.55, Tremble: 0.2, Beats: 5}, 2.18, synth.Oh, 125, 118, 74))
}

func baa(throat synth.Throat, seconds, from, to float64) wave.Wave {
	return throat.Sing(2, key(0, 0.85*from, 0, synth.Shut), key(0.04, 0.9*from, 0.4, synth.Shut), key(0.1, from, 1, synth.Baa),
		key(0.75*seconds, to, 0.8, synth.Baa), key(seconds, 0.9*to, 0, synth.Eh))
}

func bleat(into wave.Wave, _ float64) {
	synth.Add(into, 0, 1, baa(synth.Throat{Size: 0.85, Rough: 0.3, Tremble: 0.75, Beats: 11}, 0.98, 290, 265))
}

func happyBleat(into wave.Wave, _ float64) {
	throat := synth.Throat{Size: 0.78, Rough: 0.1, Soft: 0.1, Tremble: 0.6, Beats: 14}
	synth.Add(into, 0, 0.8, baa(throat, 0.34, 340, 375))
	synth.Add(into, 0.4, 1, baa(throat, 0.58, 380, 460))
}

func angryBleat(into wave.Wave, _ float64) {
	synth.Add(into, 0, 1, baa(synth.Throat{Size: 0.95, Rough: 1, Tremble: 0.85, Beats: 16}, 0.88, 235, 180))
}

func bark(into wave.Wave, _ float64) {
	for i, top := range []float64{430, 400} {
		open := key(0.05, top, 1, synth.Ah)
		open.Breath = 0.7
		synth.Add(into, 0.36*float64(i), 1, synth.Throat{Size: 1, Rough: 0.9}.Sing(synth.Chance(i),
			key(0, 0.6*top, 0, synth.Oo), key(0.015, 0.75*top, 0.8, synth.Oh), open, key(0.13, 0.65*top, 0.5, synth.Oh), key(0.22, 0.45*top, 0, synth.Oo)))
	}
}

func mutter(into wave.Wave, pitch float64) {
	b := synth.Babbler{Throat: synth.ThroatFor(pitch), Pitch: 0.88 * pitch, Lilt: 0.5, Vowels: []synth.Vowel{synth.Uh, synth.Oh, synth.Oo}}
	b.Soft, b.Rough = 0.75, 0.3
	synth.Add(into, 0, 1, b.Babble("mana mele nom, domero mun.", 1.55))
}

func angryMutter(into wave.Wave, pitch float64) {
	b := synth.Babbler{Throat: synth.ThroatFor(pitch), Pitch: 1.08 * pitch, Lilt: 1.1}
	b.Soft, b.Rough = 0, 0.85
	synth.Add(into, 0, 1, b.Babble("rasa fraka ga! bako dar!", 1.55))
}

func call(into wave.Wave, pitch float64) {
	high, lower := 1.9*pitch, 1.6*pitch // a minor third, as calls have
	synth.Add(into, 0, 1, synth.ThroatFor(pitch).Sing(3, synth.Key{Pitch: 0.8 * high, Vowel: synth.Eh, Breath: 0.3}, key(0.12, high, 1, synth.Eh), key(0.42, high, 0.9, synth.Eh),
		key(0.52, lower, 0.5, synth.Ee), key(0.64, lower, 1, synth.Oh), key(1, lower, 0.7, synth.Oh), key(1.18, 0.9*lower, 0, synth.Oo)))
}

func hum(into wave.Wave, pitch float64) {
	keys, at := []synth.Key{key(0, pitch, 0, synth.Shut)}, 0.0
	for _, n := range []note{{0, 2}, {4, 1}, {7, 1}, {9, 2}, {7, 1}, {4, 1}, {7, 3}} {
		hertz, seconds := 1.1*pitch*math.Exp2(n.semitones/12), 0.21*n.beats
		keys = append(keys, key(at+0.05, hertz, 1, synth.Shut), key(at+seconds-0.03, hertz, 0.6, synth.Shut))
		at += seconds
	}
	throat := synth.ThroatFor(pitch)
	throat.Soft, throat.Tremble, throat.Beats = 0.85, 0.12, 5.5
	synth.Add(into, 0, 1, throat.Sing(4, append(keys, key(2.39, keys[len(keys)-1].Pitch, 0, synth.Shut))...))
}

func laugh(into wave.Wave, pitch float64) {
	keys := []synth.Key{key(0, 2*pitch, 0, synth.Ah)}
	for i := range 6 {
		n := float64(i)
		at, hertz, loud := 0.2*n+0.004*n*n, pitch*(2.05-0.14*n), 1-0.12*n
		keys = append(keys, synth.Key{At: at + 0.04, Pitch: hertz, Vowel: synth.Ah, Breath: 0.3 * loud}, key(at+0.08, hertz, loud, synth.Ah),
			key(at+0.14, 0.88*hertz, 0.6*loud, synth.Ah), key(at+0.19, 0.8*hertz, 0, synth.Uh))
	}
	synth.Add(into, 0, 1, synth.ThroatFor(pitch).Sing(5, keys...))
}

func murmur(into wave.Wave, _ float64) {
	chance := synth.Chance(6)
	phrases := []string{"a lama dore minu belo, tano remi?", "mero dila non, a vedo rolu mane.", "ole bano medira lu. nome dalo weri mo"}
	for i := range 30 {
		pitch := chance.Between(95, 230)
		w := synth.Babbler{Throat: synth.ThroatFor(pitch), Pitch: pitch, Lilt: 0.8}.Babble(phrases[i%len(phrases)], chance.Between(2, 2.8))
		synth.Band(w, 120, 1500)
		gain, at := chance.Between(0.4, 1), into.Seconds()*(float64(i)+chance.Between(0, 1))/30
		for echo := range 4 { // off the walls
			synth.Add(into, at+float64(echo)*chance.Between(0.03, 0.06), gain*math.Pow(0.6, float64(echo)), w)
		}
	}
}
