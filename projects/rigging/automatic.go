package rigging

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/retarget"
	"troupe/runtime/rig"
)

// chains returns an IK chain for each limb of a mapped body.
func chains(m rig.Map, back mgl32.Quat) (found []rig.Chain) {
	for _, side := range rig.Sides {
		for _, limb := range []struct {
			name  string
			bones [3]rig.Paired
			ahead float32
		}{{"_arm", [3]rig.Paired{rig.UpperArm, rig.Forearm, rig.Hand}, -1}, {"_leg", [3]rig.Paired{rig.Thigh, rig.Shin, rig.Foot}, 1}} {
			chain := rig.Chain{Name: string(side) + limb.name, Bend: back.Rotate(mgl32.Vec3{0, 0, limb.ahead})}
			for _, bone := range limb.bones {
				if joint := m.Joint(side.Of(bone)); joint >= 0 {
					chain.Joints = append(chain.Joints, joint)
				}
			}
			if len(chain.Joints) >= 2 {
				found = append(found, chain)
			}
		}
	}
	return found
}

// sockets returns a grip in each hand of a mapped body.
func (s *Shaped) sockets(m rig.Map) (found []rig.Socket) {
	for _, side := range rig.Sides {
		if hand := m.Joint(side.Of(rig.Hand)); hand >= 0 {
			palm := retarget.FarEnd(s.Model, s.after, hand).Sub(place(s.after[hand])).Mul(0.75)
			if slot := s.slot(hand); slot >= 0 {
				palm = place(s.after[slot]).Sub(place(s.after[hand]))
			}
			found = append(found, rig.Socket{Name: string(side) + "_grip", Joint: hand, Offset: s.after[hand].Mat3().Inv().Mul3x1(palm)})
		}
	}
	return found
}

// slot returns the joint in a hand that its maker left for holding things, or -1.
func (s *Shaped) slot(hand int) int {
	for joint, name := range s.Skeleton.Names {
		named := func(word string) bool { return strings.Contains(strings.ToLower(name), word) }
		if joint != hand && s.Skeleton.Under(joint, hand) && slices.ContainsFunc([]string{"slot", "socket", "grip"}, named) {
			return joint
		}
	}
	return -1
}

// BodyParts shares out the joints among the body parts: by the maker's own, or else by the map. A joint that neither
// places goes with its parent.
func (s *Shaped) BodyParts(m rig.Map) []rig.Part {
	owner, parts := map[int]int{}, slices.Clone(s.Rig.Parts)
	for i, part := range parts {
		for _, joint := range part.Joints {
			owner[joint] = i
		}
	}
	if len(parts) == 0 && len(m) > 0 {
		for i, roots := range []struct {
			name  string
			bones []rig.Bone
		}{
			{rig.HeadPart, []rig.Bone{rig.Neck, rig.Head}},
			{rig.Trunk, []rig.Bone{rig.Spine, rig.Chest, rig.UpperChest}},
			{rig.LeftArm, []rig.Bone{rig.Left.Of(rig.Shoulder), rig.Left.Of(rig.UpperArm)}},
			{rig.RightArm, []rig.Bone{rig.Right.Of(rig.Shoulder), rig.Right.Of(rig.UpperArm)}},
			{rig.Legs, []rig.Bone{rig.Hips, rig.Left.Of(rig.Foot), rig.Right.Of(rig.Foot)}},
		} {
			parts = append(parts, rig.Part{Name: roots.name})
			for _, bone := range roots.bones {
				owner[m.Joint(bone)] = i
			}
		}
		owner[-1] = len(parts) - 1 // whatever lies above the hips moves the feet too
	}
	for i := range parts {
		parts[i].Joints = nil
	}
	for joint, parent := range s.Skeleton.Parents {
		i, placed := owner[joint]
		if !placed {
			i, placed = owner[parent]
		}
		if placed {
			owner[joint], parts[i].Joints = i, append(parts[i].Joints, joint)
		}
	}
	return slices.DeleteFunc(parts, func(p rig.Part) bool { return len(p.Joints) == 0 })
}

var faceWords = map[string][]string{
	"happy": {"happy", "joy", "smile"}, "sad": {"sad", "sorrow"}, "angry": {"angry", "anger"}, "afraid": {"afraid", "fear", "scared"},
	"surprised": {"surprised", "surprise"}, "mouth_open": {"mouthopen", "jawopen", "aa"}, "blink": {"blink", "eyeblink", "eyesclosed"},
}

// faces returns the maker's faces, and those of the usual ones for which the model has morphs of a fitting name.
func faces(m *model.Model) []rig.Face {
	found, morphs := slices.Clone(m.Rig.Faces), m.MorphNames()
	for _, name := range rig.Expressions {
		face := rig.Face{Name: name}
		for i, morph := range morphs {
			if slices.Contains(faceWords[name], strings.TrimSuffix(strings.TrimSuffix(model.Loose(morph), "left"), "right")) {
				face.Morphs = append(face.Morphs, rig.Weight{Index: i, Value: 1})
			}
		}
		if m.Rig.Face(name) < 0 && (len(face.Morphs) > 0 || name == rig.Expressions[0]) {
			found = append(found, face)
		}
	}
	return found
}
