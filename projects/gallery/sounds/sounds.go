// Package sounds is the gallery's sounds, which are synthesised when they are first played.
package sounds

import (
	"slices"
	"sync"

	"troupe/runtime/scene"
)

// design is one sound. Its length and range are part of every run that plays it, so they never change.
type design struct {
	name    string
	seconds float64
	metres  float64
}

var designs = []design{
	{"moo", 1.6, 25}, {"moo_happy", 1.3, 25}, {"moo_angry", 1.5, 30}, {"moo_sad", 2.2, 20},
	{"bleat", 1, 20}, {"bleat_happy", 1, 20}, {"bleat_angry", 0.9, 25}, {"bark", 0.7, 25},
	{"mutter", 1.6, 6}, {"mutter_angry", 1.6, 10}, {"call", 1.2, 25}, {"hum", 2.4, 6}, {"laugh", 1.4, 12},
	{"step", 0.2, 3}, {"door", 0.9, 8}, {"tune", 16, 15}, {"typing", 2, 5}, {"sip", 0.9, 2}, {"bell", 2, 20}, {"alarm", 2, 60},
	{"applause", 3, 20}, {"birds", 12, 15}, {"murmur", 8, 10}, {"knock", 0.8, 12}, {"paper", 0.7, 3},
}

var all = sync.OnceValue(func() (list []scene.Sound) {
	for _, d := range designs {
		list = append(list, scene.Sound{Name: d.name, Seconds: d.seconds, Range: d.metres})
	}
	return slices.Clip(list)
})

// All returns every sound. The list must not be changed.
func All() []scene.Sound { return all() }
