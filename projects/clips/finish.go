package clips

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

const (
	shortest   = 0.03   // seconds that a trim must leave
	finishRate = 60     // samples a second
	maxSamples = 20_000 // beyond which a very long clip is sampled less often
	closing    = 1.5    // seconds over which the end of a loop is brought to its start, at most
	jump       = 0.002  // seconds between two keys that make a step
)

// Cut is the piece of a clip that plays, and how.
type Cut struct {
	From, To, Speed float64
	Reverse         bool
}

// CutOf returns the cut that a file makes in a clip of some length.
func CutOf(c *document.Clip, length float64) Cut {
	cut := Cut{To: length, Speed: document.Or(c.Speed, 1), Reverse: c.Reverse}
	if c.Trim != nil && min(c.Trim[1], length)-c.Trim[0] >= shortest {
		cut.From, cut.To = c.Trim[0], min(c.Trim[1], length)
	}
	return cut
}

// Duration is how long the finished clip lasts.
func (c Cut) Duration() float64 { return (c.To - c.From) / c.Speed }

// Played takes a time of the keys to one of the finished clip.
func (c Cut) Played(time float64) float64 {
	if c.Reverse {
		return (c.To - time) / c.Speed
	}
	return (time - c.From) / c.Speed
}

// Keyed is the reverse of Played.
func (c Cut) Keyed(time float64) float64 {
	if c.Reverse {
		return c.To - time*c.Speed
	}
	return c.From + time*c.Speed
}

// moments returns the times of the finished clip at which to sample: even ones, and both sides of each step.
func (c Cut) moments(whole *anim.Clip) []float32 {
	steps := int(max(1, min(math.Round((c.To-c.From)*finishRate), maxSamples)))
	var times []float32
	for i := range steps + 1 {
		times = append(times, float32(c.Duration()*float64(i)/float64(steps)))
	}
	for _, t := range whole.Tracks {
		for i := 1; i < len(t.Times) && len(times) < 2*maxSamples; i++ {
			if at := float64(t.Times[i]); (t.Interpolation == anim.Step || t.Times[i]-t.Times[i-1] < jump) && at-jump > c.From && at+jump < c.To {
				times = append(times, float32(c.Played(at-jump)), float32(c.Played(at+jump/100)))
			}
		}
	}
	slices.Sort(times)
	return slices.Compact(times)
}

// Finish applies a file's trim, speed, reverse, travel and loop to its Whole.
func Finish(c *document.Clip, m *model.Model, whole *anim.Clip) *anim.Clip {
	cut := CutOf(c, float64(whole.Duration))
	pose := anim.NewPose(&m.Skeleton)
	travel := Follow(m, c.Travel, cut, whole.Loops, func(pose *anim.Pose, time float64) { pose.Sample(whole, float32(time)) })
	if whole.Duration <= 0 || travel == nil && !whole.Loops && cut == (Cut{To: float64(whole.Duration), Speed: 1}) {
		return whole
	}
	done, times := *whole, cut.moments(whole)
	done.Duration, done.Tracks, done.Events, done.Root = float32(cut.Duration()), nil, nil, anim.Track{}
	add := func(target int, property anim.Property) {
		if !slices.ContainsFunc(done.Tracks, func(t anim.Track) bool { return t.Target == target && t.Property == property }) {
			done.Tracks = append(done.Tracks, anim.Track{Target: target, Property: property, Times: times, Values: make([]float32, 0, 4*len(times))})
		}
	}
	for _, t := range whole.Tracks {
		add(t.Target, t.Property)
		for k := 1; t.Property == anim.Weights && k < t.Width(); k++ {
			add(t.Target+k, t.Property)
		}
	}
	if travel != nil {
		for _, joint := range travel.Joints {
			add(joint, anim.Translation)
			add(joint, anim.Rotation)
		}
	}
	carried := func(time float64) mgl32.Vec3 {
		by := whole.Root.At(float32(time))
		if travel != nil {
			by = by.Add(travel.Carried(time))
		}
		return by
	}
	carries, start := c.Travel == document.RootTravel || len(whole.Root.Times) > 0 && c.Travel != document.RemoveTravel, carried(cut.Keyed(0))
	for _, played := range times {
		time := cut.Keyed(float64(played))
		pose.Sample(whole, float32(time))
		travel.Apply(pose, time)
		for i := range done.Tracks {
			record(&done.Tracks[i], pose)
		}
		if by := carried(time).Sub(start); carries {
			done.Root.Times, done.Root.Values = times, append(done.Root.Values, by[:]...)
		}
	}
	if whole.Loops {
		closeLoop(&done, m, travel == nil)
	}
	for _, e := range whole.Events {
		if time := float64(e.Time); time > cut.From-jump && time < cut.To+jump {
			e.Time = mgl32.Clamp(float32(cut.Played(time)), 0, done.Duration)
			done.Events = append(done.Events, e)
		}
	}
	if cut.Reverse {
		slices.Reverse(done.Events)
	}
	return &done
}

// record adds a pose's value to a track.
func record(t *anim.Track, pose *anim.Pose) {
	switch t.Property {
	case anim.Translation:
		t.Values = append(t.Values, pose.Joints[t.Target].Translation[:]...)
	case anim.Scale:
		t.Values = append(t.Values, pose.Joints[t.Target].Scale[:]...)
	case anim.Weights:
		t.Values = append(t.Values, pose.Weights[t.Target])
	case anim.Rotation:
		q := pose.Joints[t.Target].Rotation
		if n := len(t.Values); n > 0 && q.Dot(quat(t.Values[n-4:])) < 0 {
			q = q.Scale(-1)
		}
		t.Values = append(t.Values, q.V[0], q.V[1], q.V[2], q.W)
	}
}

func quat(values []float32) mgl32.Quat { return mgl32.Quat{V: mgl32.Vec3(values), W: values[3]} }

// closeLoop spreads the gap between each track's end and its start over the time before the end.
// If the clip keeps its travel, the ground that it covers is no gap.
func closeLoop(c *anim.Clip, m *model.Model, travels bool) {
	b, over := bodyOf(m), min(c.Duration, closing)
	for i := range c.Tracks {
		t := &c.Tracks[i]
		width := t.Width()
		first, last := t.Values[:width], t.Values[len(t.Values)-width:]
		var gap [4]float32
		for k := range width {
			gap[k] = first[k] - last[k]
		}
		turn := mgl32.QuatIdent()
		if t.Property == anim.Rotation {
			if turn = quat(last).Conjugate().Mul(quat(first)); turn.W < 0 {
				turn = turn.Scale(-1)
			}
		} else if t.Property == anim.Translation && travels {
			above := b.upright.Mul3(b.above(t.Target))
			if seen := above.Mul3x1(mgl32.Vec3(gap[:3])); level(seen).Len() > b.stride {
				rise := above.Inv().Mul3x1(mgl32.Vec3{0, seen[1], 0})
				copy(gap[:], rise[:])
			}
		}
		for n, time := range t.Times {
			u, value := 1-(c.Duration-time)/over, t.Values[n*width:(n+1)*width]
			if u <= 0 {
				continue
			}
			// Over the whole of a cycle an even share has no corner; over part of one it must begin and end gently.
			if over < c.Duration {
				u = u * u * (3 - 2*u)
			}
			if t.Property == anim.Rotation {
				q := quat(value).Mul(mgl32.QuatNlerp(mgl32.QuatIdent(), turn, u))
				value[0], value[1], value[2], value[3] = q.V[0], q.V[1], q.V[2], q.W
				continue
			}
			for k := range value {
				value[k] += gap[k] * u
			}
		}
	}
}
