package gltf

import (
	"slices"

	"troupe/formats/internal/reading"
	"troupe/runtime/anim"
)

var (
	interpolations = map[string]anim.Interpolation{"": anim.Linear, "LINEAR": anim.Linear, "STEP": anim.Step, "CUBICSPLINE": anim.Cubic}
	properties     = map[string]anim.Property{"translation": anim.Translation, "rotation": anim.Rotation, "scale": anim.Scale, "weights": anim.Weights}
	valueTypes     = map[anim.Property]string{anim.Translation: "VEC3", anim.Rotation: "VEC4", anim.Scale: "VEC3", anim.Weights: "SCALAR"}
)

// readClips keeps the file's order, so a clip's index is the same in both.
func (r *reader) readClips() error {
	names := reading.Names{}
	for i := range r.doc.Animations {
		source := &r.doc.Animations[i]
		clip := anim.Clip{Name: names.Claim(source.Name, "clip", i)}
		animated := map[[2]int]bool{}
		for k := range source.Channels {
			t, err := r.readTrack(element("animations", i), source, k)
			if err != nil {
				return err
			}
			// glTF allows one channel for a property. Two would be added together in a blend.
			if t == nil || animated[[2]int{t.Target, int(t.Property)}] {
				continue
			}
			animated[[2]int{t.Target, int(t.Property)}] = true
			clip.Tracks, clip.Duration = append(clip.Tracks, *t), max(clip.Duration, t.Times[len(t.Times)-1])
		}
		r.readClipExtras(&clip, source.Extras)
		r.model.Clips = append(r.model.Clips, clip)
	}
	return nil
}

// readTrack returns nil for a channel that moves nothing in the model.
func (r *reader) readTrack(clip string, source *animation, index int) (*anim.Track, error) {
	c, where := &source.Channels[index], element(clip+".channels", index)
	property, known := properties[c.Target.Path]
	if !known || c.Target.Node == nil {
		r.warn(where, "", "skipped, as it does not animate a node's translation, rotation, scale or weights")
		return nil, nil
	}
	joint, err := item(r, where+".target.node", "nodes", r.joints, *c.Target.Node)
	if err != nil {
		return nil, err
	}
	sampler, err := item(r, where+".sampler", "samplers", source.Samplers, c.Sampler)
	if err != nil {
		return nil, err
	}
	t, width := &anim.Track{Target: *joint, Property: property}, widths[valueTypes[property]]
	if property == anim.Weights {
		morphs := r.morphs[*c.Target.Node]
		if t.Target, width = morphs.first, morphs.count; width == 0 {
			return nil, nil
		}
	}
	if err := r.readKeys(element(clip+".samplers", c.Sampler), sampler, t, width); err != nil {
		return nil, err
	}
	return t, nil
}

func (r *reader) readKeys(where string, sampler *keys, t *anim.Track, width int) (err error) {
	var known bool
	if t.Interpolation, known = interpolations[sampler.Interpolation]; !known {
		return r.fault(where+".interpolation", "%q is not LINEAR, STEP or CUBICSPLINE", sampler.Interpolation)
	}
	if t.Times, err = r.floats(where+".input", sampler.Input, "SCALAR"); err != nil {
		return err
	}
	if err := r.spend(where, len(t.Times)); err != nil {
		return err
	}
	if len(t.Times) == 0 {
		return r.fault(where+".input", "it has no keys")
	}
	if !slices.IsSorted(t.Times) {
		return r.fault(where+".input", "the times of its keys are out of order")
	}
	if t.Values, err = r.floats(where+".output", sampler.Output, valueTypes[t.Property]); err != nil {
		return err
	}
	if t.Interpolation == anim.Cubic {
		width *= 3
	}
	if len(t.Values) != width*len(t.Times) {
		return r.fault(where+".output", "it has %d numbers, where %d keys need %d", len(t.Values), len(t.Times), width*len(t.Times))
	}
	// A spline's tangents are not rotations; it is normalised as it is sampled.
	if t.Property == anim.Rotation && t.Interpolation != anim.Cubic {
		if err := r.spend(where, len(t.Values)); err != nil {
			return err
		}
		t.Values = slices.Clone(t.Values)
		for q := range slices.Chunk(t.Values, 4) {
			unitRotation(q)
		}
	}
	return nil
}
