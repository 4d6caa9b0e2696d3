package cast

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/rig"
)

// How far the keys may stray from the motion that they are fitted to.
const (
	turnTolerance  = 2.5   // degrees
	moveTolerance  = 0.003 // in the figure's units
	slideTolerance = 0.005 // likewise: how far one joint may put a foot out
	morphTolerance = 0.06
)

// take is a clip to be keyed.
type take struct {
	name   string
	frames int
	loops  bool
	parts  []string // that it claims; none for a stance or a gait, which has the whole body
	events []anim.Event
	pose   func(*puppet)
}

func footstep(foot string, frame float64) anim.Event {
	return anim.Event{Time: float32(math.Round(frame) / keys.Rate), Kind: anim.FootstepEvent, Name: foot}
}

// styled names a stance or a gait in a style, which may be the plain one.
func styled(clip, style string) string {
	if style == "" {
		return clip
	}
	return clip + "_" + style
}

func (f *figure) repertoire(takes []take) []Keyed {
	all := make([]Keyed, len(takes))
	for i, t := range takes {
		all[i] = Keyed{t.name, sync.OnceValue(func() *keys.Clip { return f.record(t) })}
	}
	return all
}

// record poses every frame of a take, and keeps few keys. A gesture has tracks for the parts that it claims,
// and for whatever else it moves.
func (f *figure) record(t take) *keys.Clip {
	poses := make([]puppet, t.frames+1)
	for i := range poses {
		poses[i] = puppet{figure: f, frame: float64(i), frames: float64(t.frames)}
		t.pose(&poses[i])
	}
	if t.loops {
		poses[t.frames] = poses[0]
	}
	slices.SortStableFunc(t.events, func(a, b anim.Event) int { return cmp.Compare(a.Time, b.Time) })
	c := &keys.Clip{Name: t.name, Length: float64(t.frames) / keys.Rate, Loops: t.loops, Parts: t.parts, Events: t.events}
	samples := make([]sample, len(poses))
	add := func(target string, channel keys.Channel, grain float64, claimed bool, read func(*puppet) sample) {
		for i := range poses {
			samples[i] = read(&poses[i])
			for axis, v := range samples[i].value {
				samples[i].value[axis] = math.Round(v*grain)/grain + 0
			}
		}
		track := fit(samples, t.loops)
		if len(track.Keys) > 1 || claimed && (t.parts != nil || samples[0].value != vec{}) {
			track.Target, track.Channel = target, channel
			c.Tracks = append(c.Tracks, track)
		}
	}
	for joint, name := range f.names {
		claimed := t.parts == nil || slices.ContainsFunc(f.rig.Parts, func(p rig.Part) bool {
			return slices.Contains(t.parts, p.Name) && slices.Contains(p.Joints, joint)
		})
		if joint == f.hips {
			add(name, keys.Move, 1e4, claimed, func(p *puppet) sample { return sample{p.shift.Mul(f.scale), moveTolerance * f.scale} })
		}
		add(name, keys.Turn, 10, claimed, func(p *puppet) sample { return sample{p.turns[joint], p.slack(joint)} })
	}
	// A gesture with a mood of its own puts away that of the style under it, since moods do not add up.
	moody := slices.ContainsFunc(poses, func(p puppet) bool { return p.moody() })
	for i, e := range expressions {
		claimed := t.parts == nil || moody && !e.laidOverOtherFeatures
		add(e.name, keys.Morph, 100, claimed, func(p *puppet) sample { return sample{vec{p.morphs[i]}, morphTolerance} })
	}
	return c
}

// slack is how many degrees a joint may be out. That is less the further it is from a foot that it holds near the ground.
func (p *puppet) slack(joint int) float64 {
	degrees := turnTolerance
	for _, foot := range p.feet {
		for above := p.parents[foot]; above >= 0; above = p.parents[above] {
			if above == joint {
				at, _ := p.world(foot)
				room := slideTolerance + max(0, at[1]-p.places[foot][1])/5
				degrees = min(degrees, mgl64.RadToDeg(room/p.places[foot].Sub(p.places[joint]).Len()))
			}
		}
	}
	return degrees
}

// sample is a track's value at a frame, and how far the curve may pass from it.
type sample struct {
	value     vec
	tolerance float64
}

// fit finds few keys whose curve passes near a sample at each frame: it adds one wherever the curve is
// furthest off, and then takes out those that the later ones have made needless.
func fit(samples []sample, loops bool) (t keys.Track) {
	key := func(frame int) keys.Key {
		return keys.Key{Time: float64(frame) / keys.Rate, Value: samples[frame].value}
	}
	worst := func() (frame int) {
		most := 1.0
		for i, s := range samples {
			if off := s.value.Sub(t.At(float64(i)/keys.Rate, loops)).Len() / s.tolerance; off > most {
				frame, most = i, off
			}
		}
		return frame
	}
	if t.Keys = []keys.Key{key(0)}; worst() == 0 {
		return t
	}
	t.Keys = append(t.Keys, key(len(samples)-1))
	for frame := worst(); frame != 0; frame = worst() {
		k := key(frame)
		t.Keys = slices.Insert(t.Keys, slices.IndexFunc(t.Keys, func(other keys.Key) bool { return other.Time > k.Time }), k)
	}
	for i := len(t.Keys) - 2; i > 0; i-- {
		k := t.Keys[i]
		if t.Keys = slices.Delete(t.Keys, i, i+1); worst() != 0 {
			t.Keys = slices.Insert(t.Keys, i, k)
		}
	}
	return t
}
