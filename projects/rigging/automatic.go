package rigging

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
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

// cylinders fits one round the flesh that each bone moves most.
func (s *Shaped) cylinders(hidden []bool) (found []rig.Cylinder) {
	flesh := make([][]mgl32.Vec3, len(s.Was))
	for i := range s.Parts {
		part := &s.Parts[i]
		var palette []mgl32.Mat4
		if part.Skin >= 0 {
			palette = s.Skins[part.Skin].Palette(s.after, nil)
		}
		for _, mesh := range part.Meshes {
			for v := 0; v < len(mesh.Positions) && model.Shown(hidden, i); v++ {
				joint, matrix := s.Nearest(part.Joint), &s.after[part.Joint]
				if part.Skinned(mesh) {
					slot := mesh.Joints[v][slices.Index(mesh.Weights[v][:], slices.Max(mesh.Weights[v][:]))]
					joint, matrix = s.Skins[part.Skin].Joints[slot], &palette[slot]
				}
				if joint >= 0 {
					flesh[joint] = append(flesh[joint], model.Point(matrix, mesh.Positions[v]))
				}
			}
		}
	}
	for joint, points := range flesh {
		if len(points) >= 4 {
			found = append(found, s.fit(joint, points))
		}
	}
	return found
}

// fit tries the way to each child and each of the joint's own axes, and keeps the smallest cylinder. The outermost
// few points are left out, or one lock of hair would swell a whole head.
func (s *Shaped) fit(joint int, points []mgl32.Vec3) (best rig.Cylinder) {
	inverse, box := s.after[joint].Inv(), model.EmptyBox()
	for i := range points {
		points[i] = model.Point(&inverse, points[i])
		box = box.Add(points[i])
	}
	axes := []mgl32.Vec3{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}}
	if end := model.Point(&inverse, retarget.FarEnd(s.Model, s.after, joint)); end.Len() > 1e-6*box.Size().Len() {
		axes = slices.Insert(axes, 0, end.Normalize())
	}
	least, along, out := float32(math.Inf(1)), make([]float32, len(points)), make([]float32, len(points))
	for _, axis := range axes {
		for i, p := range points {
			along[i] = p.Sub(box.Centre()).Dot(axis)
			out[i] = p.Sub(box.Centre()).Sub(axis.Mul(along[i])).Len()
		}
		slices.Sort(out)
		from, to, radius := slices.Min(along), slices.Max(along), out[len(out)*85/100]
		if volume := (to - from) * radius * radius; volume < 0.8*least { // the bone's own line unless another is clearly better
			least, best = volume, rig.Cylinder{Joint: joint, From: box.Centre().Add(axis.Mul(from)), To: box.Centre().Add(axis.Mul(to)), Radius: radius}
		}
	}
	return best
}

// HumanLimits returns limits like a person's for a mapped body, about whichever of each joint's own axes lie nearest
// to those of the movement.
func HumanLimits(b *retarget.Body) map[int]rig.Limit {
	// For the left side of the standard T, in degrees about X, Y and Z.
	ranges := map[rig.Paired]rig.Limit{
		"spine": {Min: anim.Angles{-25, -30, -25}, Max: anim.Angles{45, 30, 25}}, "chest": {Min: anim.Angles{-25, -35, -25}, Max: anim.Angles{40, 35, 25}},
		"upper_chest": {Min: anim.Angles{-20, -25, -20}, Max: anim.Angles{25, 25, 20}}, "neck": {Min: anim.Angles{-40, -45, -30}, Max: anim.Angles{45, 45, 30}},
		"head": {Min: anim.Angles{-45, -70, -35}, Max: anim.Angles{45, 70, 35}}, rig.Shoulder: {Min: anim.Angles{-15, -25, -15}, Max: anim.Angles{15, 20, 35}},
		rig.Forearm: {Min: anim.Angles{-90, -150, -15}, Max: anim.Angles{90, 5, 15}}, rig.Hand: {Min: anim.Angles{-90, -35, -80}, Max: anim.Angles{90, 35, 80}},
		rig.Thigh: {Min: anim.Angles{-125, -50, -30}, Max: anim.Angles{45, 50, 70}}, rig.Shin: {Min: anim.Angles{-5, -15, -10}, Max: anim.Angles{150, 15, 10}},
		rig.Foot: {Min: anim.Angles{-35, -30, -25}, Max: anim.Angles{60, 30, 25}}, rig.Toes: {Min: anim.Angles{-60, -5, -5}, Max: anim.Angles{30, 5, 5}},
	}
	limits := map[int]rig.Limit{}
	for _, bone := range rig.Bones {
		side, paired := bone.Split()
		standard, has := ranges[paired]
		if joint := b.Map.Joint(bone); has && joint >= 0 {
			if side == rig.Right {
				for axis := 1; axis < 3; axis++ {
					standard.Min[axis], standard.Max[axis] = -standard.Max[axis], -standard.Min[axis]
				}
			}
			limits[joint] = ownLimit(standard, b.InT(bone).Mat4().Mat3())
		}
	}
	return limits
}

// ownLimit gives a limit about other axes, which are the columns of a matrix in the limit's own.
func ownLimit(standard rig.Limit, axes mgl32.Mat3) (own rig.Limit) {
	for axis := range 3 {
		way, nearest := axes.Col(axis), 0
		for i := range way {
			if mgl32.Abs(way[i]) > mgl32.Abs(way[nearest]) {
				nearest = i
			}
		}
		if own.Min[axis], own.Max[axis] = standard.Min[nearest], standard.Max[nearest]; way[nearest] < 0 {
			own.Min[axis], own.Max[axis] = -standard.Max[nearest], -standard.Min[nearest]
		}
	}
	return own
}
