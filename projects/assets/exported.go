package assets

import (
	"slices"

	"troupe/projects/rigging"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// Exported returns the model as other programs should have it: in metres, upright and on the origin, without its
// hidden parts, and with its clips. Those are its own, the project's, and whichever others it stands and walks with;
// a built character has all of the gallery's.
func (a *Asset) Exported() *model.Model {
	from, fit := a.Model, a.AsCharacter().Look.Fit
	out := &model.Model{Materials: from.Materials, Images: from.Images}
	root := rigging.FreeName(a.Name, func(name string) bool { return from.Skeleton.Find(name) >= 0 })
	out.Skeleton = anim.Skeleton{
		Names: append([]string{root}, from.Skeleton.Names...), Parents: []int{-1},
		Rest: append([]anim.Transform{anim.Decompose(fit)}, from.Skeleton.Rest...), Weights: from.Skeleton.Weights,
	}
	index := make([]int, len(from.Skeleton.Parents))
	for joint, parent := range from.Skeleton.Parents {
		index[joint], out.Skeleton.Parents = joint+1, append(out.Skeleton.Parents, parent+1)
	}
	out.Rig = rigging.Renumber(from.Rig, index, nil)
	for i := range out.Rig.Chains {
		out.Rig.Chains[i].Bend = from.Upright().Rotate(out.Rig.Chains[i].Bend)
	}
	for _, skin := range from.Skins {
		skin.Joints = slices.Clone(skin.Joints)
		for i := range skin.Joints {
			skin.Joints[i]++
		}
		out.Skins = append(out.Skins, skin)
	}
	for i, part := range from.Parts {
		if part.Joint++; model.Shown(a.Hidden, i) {
			out.Parts = append(out.Parts, part)
		}
	}
	for _, c := range a.Clips {
		if !a.exports(c) {
			continue
		}
		clip := *c.Get()
		clip.Name, clip.Tracks, clip.Root.Values = c.Name, slices.Clone(clip.Tracks), slices.Clone(clip.Root.Values)
		for i := range clip.Tracks {
			if clip.Tracks[i].Property != anim.Weights {
				clip.Tracks[i].Target++
			}
		}
		for v := clip.Root.Values; len(v) >= 3; v = v[3:] {
			v[0], v[1], v[2] = fit.Mat3().Mul3x1([3]float32(v)).Elem()
		}
		out.Clips = append(out.Clips, clip)
	}
	return out
}

func (a *Asset) exports(c *Clip) bool {
	for _, slot := range Slots {
		if a.Styles[0].Clips[slot] == c {
			return true
		}
	}
	return c.Source == Edited || c.Source == Own || c.Source == Gallery && a.Design != nil
}
