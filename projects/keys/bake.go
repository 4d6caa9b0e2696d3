package keys

import (
	"math"
	"slices"

	"troupe/runtime/anim"
	"troupe/runtime/model"
)

const (
	// Rate is how many samples a second are baked, and how many frames a second the editor counts.
	Rate = 30
	// stepGap is how long before its next key a stepped value is still held, in seconds.
	stepGap = 1e-3
)

// Bake samples the clip for a model. Tracks of joints and morphs that the model lacks are left out.
func (c *Clip) Bake(m *model.Model) *anim.Clip {
	baked := &anim.Clip{Name: c.Name, Duration: float32(c.Length), Loops: c.Loops, Parts: c.Parts, Events: c.Events}
	morphs := m.MorphNames()
	for i := range c.Tracks {
		t := &c.Tracks[i]
		if len(t.Keys) == 0 || t.Channel == Event {
			continue
		}
		if t.Channel != Morph {
			if joint := m.Skeleton.Find(t.Target); joint >= 0 {
				baked.Tracks = append(baked.Tracks, t.bake(joint, m.Skeleton.Rest[joint], c.Loops))
			}
			continue
		}
		for weight, name := range morphs {
			if name == t.Target {
				baked.Tracks = append(baked.Tracks, t.bake(weight, anim.Identity(), c.Loops))
			}
		}
	}
	return baked
}

// moments returns the times to sample: each key's, and enough between them that straight lines follow the curve.
func (t *Track) moments() []float64 {
	times := []float64{t.Keys[0].Time}
	for i, to := range t.Keys[1:] {
		from := t.Keys[i]
		seconds := to.Time - from.Time
		switch {
		case from.Ease == Step && seconds > 2*stepGap:
			times = append(times, to.Time-stepGap)
		case from.Ease == Smooth && (from.Value != to.Value || from.Slopes != nil || to.Slopes != nil), from.Ease == Linear && t.Channel == Turn:
			for n, steps := 1.0, math.Round(seconds*Rate); n < steps; n++ {
				times = append(times, from.Time+seconds*n/steps)
			}
		}
		times = append(times, to.Time)
	}
	return slices.CompactFunc(times, func(a, b float64) bool { return float32(a) == float32(b) })
}

var properties = [...]anim.Property{Turn: anim.Rotation, Move: anim.Translation, Scale: anim.Scale, Morph: anim.Weights}

func (t *Track) bake(target int, rest anim.Transform, loops bool) anim.Track {
	baked := anim.Track{Target: target, Property: properties[t.Channel]}
	for _, time := range t.moments() {
		v := t.At(time, loops)
		x, y, z := float32(v[0]), float32(v[1]), float32(v[2])
		baked.Times = append(baked.Times, float32(time))
		switch t.Channel {
		case Turn:
			q := rest.Rotation.Mul(anim.Angles(v).Quat())
			baked.Values = append(baked.Values, q.V[0], q.V[1], q.V[2], q.W)
		case Move:
			baked.Values = append(baked.Values, rest.Translation[0]+x, rest.Translation[1]+y, rest.Translation[2]+z)
		case Scale:
			baked.Values = append(baked.Values, rest.Scale[0]*x, rest.Scale[1]*y, rest.Scale[2]*z)
		case Morph:
			baked.Values = append(baked.Values, x)
		}
	}
	return baked
}
