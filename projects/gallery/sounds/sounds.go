// Package sounds is the gallery's sounds, which are synthesised when they are first played.
package sounds

import (
	"slices"
	"sync"

	"troupe/runtime/scene"
	"troupe/runtime/wave"
	"troupe/runtime/wave/synth"
)

// maker is what makes a sound.
type maker uint8

const (
	thing maker = iota
	animal
	person // whose voice gives the pitch
)

// design is one sound. Its length and range are part of every run that plays it, so they never change.
type design struct {
	name            string
	seconds, metres float64
	peak            float64
	maker           maker
	about           string
	make            func(into wave.Wave, pitch float64)
}

var designs = []design{
	{"moo", 1.6, 25, 0.7, animal, "A cow.", moo},
	{"moo_happy", 1.3, 25, 0.7, animal, "Two light moos, rising.", happyMoo},
	{"moo_angry", 1.5, 30, 0.85, animal, "A rough bellow.", angryMoo},
	{"moo_sad", 2.2, 20, 0.5, animal, "A long moo, sinking.", sadMoo},
	{"bleat", 1, 20, 0.65, animal, "A sheep.", bleat},
	{"bleat_happy", 1, 20, 0.65, animal, "Two quick bleats, rising.", happyBleat},
	{"bleat_angry", 0.9, 25, 0.8, animal, "A low, rough bleat.", angryBleat},
	{"bark", 0.7, 25, 0.8, animal, "A dog, twice.", bark},
	{"mutter", 1.6, 6, 0.4, person, "Words under the breath.", mutter},
	{"mutter_angry", 1.6, 10, 0.7, person, "Cross words.", angryMutter},
	{"call", 1.2, 25, 0.75, person, "A call on two falling notes.", call},
	{"hum", 2.4, 6, 0.3, person, "A few notes, with the mouth shut.", hum},
	{"laugh", 1.4, 12, 0.65, person, "A laugh.", laugh},
	{scene.Footstep, 0.2, 3, 0.3, thing, "A footstep.", step},
	{"door", 0.9, 8, 0.5, thing, "A latch, and a creaking hinge.", door},
	{"tune", 16, 15, 0.55, thing, "A dance on a gramophone. It loops.", tune},
	{"typing", 2, 5, 0.35, thing, "A keyboard. It loops.", typing},
	{"sip", 0.9, 2, 0.35, thing, "A sip and a swallow.", sip},
	{"bell", 2, 20, 0.6, thing, "A bell on a counter.", bell},
	{"alarm", 2, 60, 0.45, thing, "A siren. It loops.", alarm},
	{"applause", 3, 20, 0.7, thing, "A small audience.", applause},
	{"birds", 12, 15, 0.35, thing, "Birds and a breeze. It loops.", birds},
	{"murmur", 8, 10, 0.35, thing, "A room of people talking. It loops.", murmur},
	{"knock", 0.8, 12, 0.8, thing, "Three knocks on wood.", knock},
	{"paper", 0.7, 3, 0.35, thing, "A page being turned.", paper},
	{"till", 1.2, 10, 0.5, thing, "A till's drawer, and its bell.", till},
}

var all = sync.OnceValue(func() (list []scene.Sound) {
	for _, d := range designs {
		list = append(list, scene.Sound{Name: d.name, About: d.about, Seconds: d.seconds, Range: d.metres, Vocal: d.maker != thing && d.name != "hum",
			Source: &scene.Source{Samples: d.samples, Pitched: d.maker == person}})
	}
	return slices.Clip(list)
})

// All returns every sound. The list must not be changed.
func All() []scene.Sound { return all() }

func (d design) samples(pitch float64) wave.Wave {
	w := synth.Silence(d.seconds)
	d.make(w, max(60, min(pitch, 400)))
	return synth.Peaking(w, d.peak)
}
