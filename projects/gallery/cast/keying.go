package cast

import (
	"cmp"
	"math"
	"slices"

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

// record poses every frame of some takes, and keeps few keys. A gesture has tracks for the parts that it claims,
// and for whatever else it moves.
func (f *figure) record(takes []take) []*keys.Clip {
	var clips []*keys.Clip
	for _, t := range takes {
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
		values := make([]vec, len(poses))
		add := func(target string, channel keys.Channel, tolerance, grain float64, claimed bool, value func(*puppet) vec) {
			for i := range poses {
				for axis, v := range value(&poses[i]) {
					values[i][axis] = math.Round(v*grain)/grain + 0
				}
			}
			track := fit(values, tolerance, t.loops)
			if len(track.Keys) > 1 || claimed && (t.parts != nil || values[0] != vec{}) {
				track.Target, track.Channel = target, channel
				c.Tracks = append(c.Tracks, track)
			}
		}
		for joint, name := range f.names {
			part := f.rig.Parts[slices.IndexFunc(f.rig.Parts, func(p rig.Part) bool { return slices.Contains(p.Joints, joint) })].Name
			claimed, tolerance := t.parts == nil || slices.Contains(t.parts, part), turnTolerance
			if lever := f.lever(joint); lever > 0 {
				tolerance = min(tolerance, mgl64.RadToDeg(slideTolerance/lever))
			}
			if joint == f.hips {
				add(name, keys.Move, moveTolerance*f.scale, 1e4, claimed, func(p *puppet) vec { return p.shift.Mul(f.scale) })
			}
			add(name, keys.Turn, tolerance, 10, claimed, func(p *puppet) vec { return p.turns[joint] })
		}
		for i, e := range expressions {
			add(e.name, keys.Morph, morphTolerance, 100, t.parts == nil, func(p *puppet) vec { return vec{p.morphs[i]} })
		}
		clips = append(clips, c)
	}
	return clips
}

// lever is the distance from a joint to the furthest foot that it carries, or 0.
func (f *figure) lever(joint int) (longest float64) {
	for _, foot := range f.feet {
		for above := f.parents[foot]; above >= 0; above = f.parents[above] {
			if above == joint {
				longest = max(longest, f.places[foot].Sub(f.places[joint]).Len())
			}
		}
	}
	return longest
}

// fit finds few keys whose curve passes within a tolerance of a value at each frame: it adds one wherever the curve is
// furthest off, and then takes out those that the later ones have made needless.
func fit(values []vec, tolerance float64, loops bool) (t keys.Track) {
	key := func(frame int) keys.Key { return keys.Key{Time: float64(frame) / keys.Rate, Value: values[frame]} }
	worst := func() (frame int) {
		most := tolerance
		for i, v := range values {
			if off := v.Sub(t.At(float64(i)/keys.Rate, loops)).Len(); off > most {
				frame, most = i, off
			}
		}
		return frame
	}
	if t.Keys = []keys.Key{key(0)}; worst() == 0 {
		return t
	}
	t.Keys = append(t.Keys, key(len(values)-1))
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
