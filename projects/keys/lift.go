package keys

import (
	"math"
	"slices"

	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// Lift is the reverse of Bake: it makes keys of a clip's samples. A track that never leaves rest is left out,
// and one that never changes has one key.
func Lift(m *model.Model, clip *anim.Clip) *Clip {
	c := &Clip{Name: clip.Name, Length: Round(float64(clip.Duration)), Loops: clip.Loops, Parts: clip.Parts, Events: clip.Events}
	pose, morphs := anim.NewPose(&m.Skeleton), m.MorphNames()
	for i := range clip.Tracks {
		from := &clip.Tracks[i]
		if from.Property != anim.Weights {
			id := ID{m.Skeleton.Names[from.Target], Channel(slices.Index(properties[:], from.Property))}
			c.lift(id, clip.Tracks[i:i+1], pose, from.Target)
			continue
		}
		for k := range from.Width() {
			c.lift(ID{morphs[from.Target+k], Morph}, clip.Tracks[i:i+1], pose, from.Target+k)
		}
	}
	return c
}

func (c *Clip) lift(id ID, one []anim.Track, pose *anim.Pose, target int) {
	from, ease := &one[0], Linear
	if len(from.Times) == 0 || c.Find(id) != nil {
		return
	}
	times := from.Times
	switch from.Interpolation {
	case anim.Step:
		ease = Step
	case anim.Cubic:
		times = slices.Clone(times)
		for frame := range int(min(times[len(times)-1], Longest) * Rate) {
			times = append(times, float32(frame)/Rate)
		}
		slices.Sort(times)
	}
	t, alone := Track{Target: id.Target, Channel: id.Channel, Keys: make([]Key, 0, len(times))}, &anim.Clip{Tracks: one}
	var value [3]float64
	for _, time := range times {
		at := Round(float64(time))
		if n := len(t.Keys); n > 0 && at-t.Keys[n-1].Time <= Near {
			continue
		}
		pose.Over(anim.Layer{Clip: alone, Time: time, Weight: 1}, nil)
		value = Read(pose, id.Channel, target, value)
		t.Keys = append(t.Keys, Key{Time: at, Value: value, Ease: ease})
	}
	if !slices.ContainsFunc(t.Keys, func(k Key) bool { return k.Value != t.Keys[0].Value }) {
		if t.Keys = []Key{{Value: value}}; value == id.Channel.Rest() && id.Channel != Morph {
			return
		}
	}
	c.Tracks = append(c.Tracks, t)
}

// Tidy rounds a value to the precision with which it is saved.
func (c Channel) Tidy(value [3]float64) [3]float64 {
	unit := 1e5
	if c == Turn {
		unit = 1e2
	}
	for i, v := range value {
		if value[i] = math.Round(max(-largest, min(v, largest))*unit) / unit; value[i] == 0 {
			value[i] = 0 // not -0
		}
	}
	return value
}

// Read returns a channel of a pose's joint or morph weight. Of the angles that make a turn, it gives those nearest to near.
func Read(pose *anim.Pose, channel Channel, target int, near [3]float64) (value [3]float64) {
	switch channel {
	case Turn:
		return channel.Tidy(pose.Angles(target, near))
	case Morph:
		return channel.Tidy([3]float64{float64(pose.Weights[target])})
	}
	now, rest := &pose.Joints[target], &pose.Skeleton.Rest[target]
	for i := range value {
		if channel == Move {
			value[i] = float64(now.Translation[i] - rest.Translation[i])
		} else if value[i] = 1; rest.Scale[i] != 0 {
			value[i] = float64(now.Scale[i] / rest.Scale[i])
		}
	}
	return channel.Tidy(value)
}

// Write is the reverse of Read.
func Write(pose *anim.Pose, channel Channel, target int, value [3]float64) {
	switch channel {
	case Turn:
		pose.SetAngles(target, value)
	case Morph:
		pose.Weights[target] = float32(value[0])
	case Move:
		for i, v := range value {
			pose.Joints[target].Translation[i] = pose.Skeleton.Rest[target].Translation[i] + float32(v)
		}
	case Scale:
		for i, v := range value {
			pose.Joints[target].Scale[i] = pose.Skeleton.Rest[target].Scale[i] * float32(v)
		}
	}
}

// Pose sets what the clip animates to its values at a time, with no baking. Morphs are the model's MorphNames.
func (c *Clip) Pose(pose *anim.Pose, morphs []string, time float64) {
	for i := range c.Tracks {
		if t := &c.Tracks[i]; len(t.Keys) > 0 {
			t.ID().Write(pose, morphs, t.At(time, c.Loops))
		}
	}
}

// Write sets the joint, or every morph weight, that has the track's name.
func (id ID) Write(pose *anim.Pose, morphs []string, value [3]float64) {
	if id.Channel == Morph {
		for weight, name := range morphs {
			if name == id.Target {
				Write(pose, Morph, weight, value)
			}
		}
	} else if joint := pose.Skeleton.Find(id.Target); joint >= 0 {
		Write(pose, id.Channel, joint, value)
	}
}
