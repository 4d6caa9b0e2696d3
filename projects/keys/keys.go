// Package keys holds a clip as an animator edits it: a few keys on named joints, in degrees from rest.
// Baking turns that into the even samples that the runtime plays.
package keys

import (
	"math"
	"sort"

	"troupe/runtime/anim"
)

// Channel is what a track animates.
type Channel uint8

// The channels. All but Scale are zero at rest.
const (
	Turn  Channel = iota // anim.Angles from the joint's rest, about its own axes
	Move                 // from the joint's rest, along its parent's axes and in its parent's units
	Scale                // times the joint's scale at rest
	Morph                // the weight of the morph with the track's name, in the first number
	Event                // no value: the track's name is an event's kind and name, and its keys are when that happens
)

// Ease is how a track goes from a key to the next.
type Ease uint8

// The eases.
const (
	Smooth Ease = iota // along a curve through the keys that never overshoots one, or else by the key's own slopes
	Linear
	Step
)

// Key is a value at a time.
type Key struct {
	Time  float64 // seconds
	Value [3]float64
	Ease  Ease
	// Slopes are the curve's handles, before and after the key, in units a second. Without them they are worked out.
	Slopes *[2][3]float64
}

// Track is the keys of one channel of a joint or morph, in order of time, each at a different time.
type Track struct {
	Target  string
	Channel Channel
	Keys    []Key
}

// Clip is an animation made of keys.
type Clip struct {
	Name   string
	Length float64  // seconds
	Loops  bool     // each track then has the same value at its first and last keys, which are at 0 and Length
	Parts  []string // the body parts that it claims over a walk
	Tracks []Track
	Events []anim.Event
}

// Slopes returns a key's handles. In a loop, the first and last keys are the same moment, and curve as one.
func (t *Track) Slopes(i int, loops bool) [2][3]float64 {
	k, last := t.Keys[i], len(t.Keys)-1
	if k.Slopes != nil {
		return *k.Slopes
	}
	before, after := i, i+1 // the keys at which its two spans end
	if i == 0 || i == last {
		if !loops || last == 0 {
			return [2][3]float64{}
		}
		before, after = last, 1
	}
	early, late := t.Keys[before].Time-t.Keys[before-1].Time, t.Keys[after].Time-t.Keys[after-1].Time
	var slope [3]float64
	for axis := range slope {
		in := (t.Keys[before].Value[axis] - t.Keys[before-1].Value[axis]) / early
		out := (t.Keys[after].Value[axis] - t.Keys[after-1].Value[axis]) / late
		if in*out > 0 {
			// A cubic overshoots only if its slope is over three times that of its chord.
			mean := (in*late + out*early) / (early + late)
			slope[axis] = math.Copysign(min(math.Abs(mean), 3*math.Abs(in), 3*math.Abs(out)), mean)
		}
	}
	return [2][3]float64{slope, slope}
}

// At returns the value at a time. Before the first key and after the last, it is theirs. The track must have a key.
func (t *Track) At(time float64, loops bool) [3]float64 {
	next := sort.Search(len(t.Keys), func(i int) bool { return t.Keys[i].Time > time })
	if next == 0 || next == len(t.Keys) || t.Keys[next-1].Ease == Step {
		return t.Keys[max(next-1, 0)].Value
	}
	from, to := t.Keys[next-1], t.Keys[next]
	seconds := to.Time - from.Time
	u, value := (time-from.Time)/seconds, from.Value
	if from.Ease == Linear {
		for axis := range value {
			value[axis] += (to.Value[axis] - from.Value[axis]) * u
		}
		return value
	}
	out, in := t.Slopes(next-1, loops)[1], t.Slopes(next, loops)[0]
	for axis := range value {
		value[axis] += (to.Value[axis]-from.Value[axis])*u*u*(3-2*u) + (out[axis]*(1-u)-in[axis]*u)*u*(1-u)*seconds
	}
	return value
}
