package retarget

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// Alike reports whether two models were rigged alike: nearly all the joints of one are in the other by name, under
// the same parents and with the same axes, and two-legged ones rest in the same pose.
// Clips then pass between them joint for joint, tails and capes included.
func Alike(a, b *model.Model) bool {
	joints := a.RiggedJoints()
	same := 0
	for _, joint := range joints {
		other := b.Skeleton.Find(a.Skeleton.Names[joint])
		if other < 0 {
			continue
		}
		own, theirs := a.Skeleton.Rest[joint], b.Skeleton.Rest[other]
		if math.Abs(float64(own.Rotation.Dot(theirs.Rotation))) > 0.99 && parentName(a, joint) == parentName(b, other) &&
			(len(a.Rig.Map) == 0 || unit(own.Translation).Sub(unit(theirs.Translation)).Len() < 0.1) {
			same++
		}
	}
	return same > 0 && same*10 >= len(joints)*8
}

func parentName(m *model.Model, joint int) string {
	if parent := m.Skeleton.Parents[joint]; parent >= 0 {
		return m.Skeleton.Names[parent]
	}
	return ""
}

// ByName carries a clip to a model that is Alike. Movement is measured from rest, and scaled to the model's size.
func ByName(clip *anim.Clip, from, to *model.Model) *anim.Clip {
	var own, theirs float32
	for joint, name := range from.Skeleton.Names {
		if other := to.Skeleton.Find(name); other >= 0 {
			own, theirs = own+from.Skeleton.Rest[joint].Translation.Len(), theirs+to.Skeleton.Rest[other].Translation.Len()
		}
	}
	scale, out := float32(1), header(clip)
	if own > 0 && theirs > 0 {
		scale = theirs / own
	}
	for _, track := range clip.Tracks {
		if track.Property == anim.Weights {
			continue
		}
		was := from.Skeleton.Rest[track.Target].Translation
		if track.Target = to.Skeleton.Find(from.Skeleton.Names[track.Target]); track.Target < 0 {
			continue
		}
		if track.Property == anim.Translation {
			track.Values = slices.Clone(track.Values)
			for i := range track.Values {
				if track.Interpolation == anim.Cubic && i/3%3 != 1 { // a tangent
					track.Values[i] *= scale
				} else {
					track.Values[i] = (track.Values[i]-was[i%3])*scale + to.Skeleton.Rest[track.Target].Translation[i%3]
				}
			}
		}
		out.Tracks = append(out.Tracks, track)
	}
	out.Tracks = append(out.Tracks, morphTracks(clip, from, to)...)
	out.Root = carryRoot(clip.Root, mgl32.QuatIdent(), scale)
	return out
}

// morphTracks carries each morph to those of the same name, or else to the face of that name.
func morphTracks(clip *anim.Clip, from, to *model.Model) (tracks []anim.Track) {
	names, offered := from.MorphNames(), to.MorphNames()
	taken := map[int]bool{}
	for _, track := range clip.Tracks {
		if track.Property != anim.Weights {
			continue
		}
		for k := range track.Width() {
			var weights []rig.Weight
			for i, name := range offered {
				if name == names[track.Target+k] {
					weights = append(weights, rig.Weight{Index: i, Value: 1})
				}
			}
			if face := to.Rig.Face(names[track.Target+k]); weights == nil && face >= 0 {
				weights = to.Rig.Faces[face].Morphs
			}
			for _, w := range weights {
				if taken[w.Index] {
					continue
				}
				one := anim.Track{Target: w.Index, Property: anim.Weights, Interpolation: track.Interpolation, Times: track.Times}
				for i := k; i < len(track.Values); i += track.Width() {
					one.Values = append(one.Values, track.Values[i]*w.Value)
				}
				tracks, taken[w.Index] = append(tracks, one), true
			}
		}
	}
	return tracks
}
