package gltf

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

var (
	pathNames          = [...]string{anim.Translation: "translation", anim.Rotation: "rotation", anim.Scale: "scale", anim.Weights: "weights"}
	interpolationNames = [...]string{anim.Linear: "LINEAR", anim.Step: "STEP", anim.Cubic: "CUBICSPLINE"}
)

func (w *writer) writeClip(clip *anim.Clip) {
	var tracks, weights []anim.Track // the targets of the first are nodes
	animated := map[[2]int]bool{}
	for _, t := range clip.Tracks {
		switch key := [2]int{t.Target, int(t.Property)}; {
		case t.Width() == 0:
		case t.Property == anim.Weights:
			weights = append(weights, t)
		case !animated[key]:
			animated[key], tracks = true, append(tracks, t)
		}
	}
	for _, m := range w.morphed {
		if t, moves := w.mergeWeights(weights, m); moves {
			tracks = append(tracks, t)
		}
	}
	out := writtenAnimation{Name: clip.Name}
	extras := &out.Extras.Troupe
	extras.Loops, extras.Parts = clip.Loops, clip.Parts
	for _, event := range clip.Events {
		extras.Events = append(extras.Events, eventExtra(event))
	}
	if travel := clip.Root; len(travel.Times) > 0 {
		travel.Target, travel.Property, travel.Values, extras.Root = w.root, anim.Translation, slices.Clone(travel.Values), &w.root
		for v := range slices.Chunk(travel.Values, 3) {
			turned := w.upright.Rotate(mgl32.Vec3(v))
			copy(v, turned[:])
		}
		tracks = append(tracks, travel)
	}
	if len(tracks) == 0 { // an animation must have a channel
		var rest mgl32.Vec3
		copy(rest[:], w.doc.Nodes[0].Translation)
		tracks = []anim.Track{{Property: anim.Translation, Times: []float32{0}, Values: rest[:]}}
	}
	// An animation lasts until its last key.
	if !slices.ContainsFunc(tracks, func(t anim.Track) bool { return t.Times[len(t.Times)-1] >= clip.Duration }) {
		tracks[0] = heldUntil(tracks[0], clip.Duration)
	}
	for _, t := range tracks {
		channel := writtenChannel{Sampler: len(out.Samplers)}
		channel.Target.Node, channel.Target.Path = &t.Target, pathNames[t.Property]
		out.Channels, out.Samplers = append(out.Channels, channel), append(out.Samplers, w.keys(t))
	}
	w.doc.Animations = append(w.doc.Animations, out)
}

func heldUntil(t anim.Track, end float32) anim.Track {
	width := t.Width()
	t.Times, t.Values = append(slices.Clone(t.Times), end), slices.Clone(t.Values)
	if t.Interpolation != anim.Cubic {
		t.Values = append(t.Values, t.Values[len(t.Values)-width:]...)
		return t
	}
	last := t.Values[len(t.Values)-3*width:]
	clear(last[2*width:])
	t.Values = slices.Concat(t.Values, last[2*width:], last[width:])
	return t
}

func (w *writer) keys(t anim.Track) writtenKeys {
	width, times, values := t.Width(), slices.Clone(t.Times), slices.Clone(t.Values)
	if t.Interpolation == anim.Cubic && len(times) == 1 {
		t.Interpolation, values = anim.Linear, values[width:2*width]
	}
	// Times must rise, so two keys at one moment are put the least bit apart.
	times[0] = max(times[0], 0)
	for i := 1; i < len(times); i++ {
		times[i] = max(times[i], math.Nextafter32(times[i-1], math.MaxFloat32))
	}
	for i := 0; t.Property == anim.Rotation && i < len(values)/4; i++ {
		if t.Interpolation != anim.Cubic || i%3 == 1 {
			unitRotation(values[4*i:][:4])
		}
	}
	return writtenKeys{w.floats(times, "SCALAR", 0, true), w.floats(values, valueTypes[t.Property], 0, false), interpolationNames[t.Interpolation]}
}

// mergeWeights makes the one track that glTF allows a node from all those that move any of its morphs.
func (w *writer) mergeWeights(all []anim.Track, m morphedNode) (merged anim.Track, moves bool) {
	own := anim.Clip{Tracks: slices.DeleteFunc(slices.Clone(all), func(t anim.Track) bool {
		return t.Target >= m.first+m.count || t.Target+t.Width() <= m.first
	})}
	if len(own.Tracks) == 0 {
		return merged, false
	}
	if merged = own.Tracks[0]; len(own.Tracks) == 1 && merged.Target == m.first && merged.Width() == m.count {
		merged.Target = m.node
		return merged, true
	}
	merged = anim.Track{Target: m.node, Property: anim.Weights}
	for _, t := range own.Tracks {
		merged.Times = append(merged.Times, linearTimes(t)...)
	}
	slices.Sort(merged.Times)
	merged.Times = slices.Compact(merged.Times)
	pose := anim.NewPose(&anim.Skeleton{Weights: w.model.Skeleton.Weights})
	for _, time := range merged.Times {
		pose.Sample(&own, time)
		merged.Values = append(merged.Values, pose.Weights[m.first:][:m.count]...)
	}
	return merged, true
}

// linearTimes lists moments between which straight lines follow a track closely.
func linearTimes(t anim.Track) []float32 {
	const cuts, instant = 16, 1e-3 // of a curve between two keys; and the share of that time that a step takes
	times := slices.Clone(t.Times)
	for i, to := range t.Times[1:] {
		switch from := t.Times[i]; t.Interpolation {
		case anim.Step:
			times = append(times, to-(to-from)*instant)
		case anim.Cubic:
			for cut := float32(1); cut < cuts; cut++ {
				times = append(times, from+(to-from)*cut/cuts)
			}
		}
	}
	return times
}
