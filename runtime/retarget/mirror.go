package retarget

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// Twins gives each joint's twin on the other side, by the model's map or else by name. One with none is its own.
func Twins(m *model.Model) []int {
	twins := make([]int, len(m.Skeleton.Names))
	for joint, name := range m.Skeleton.Names {
		twins[joint] = joint
		if twin := m.Skeleton.Find(TwinName(name)); twin >= 0 {
			twins[joint] = twin
		}
	}
	for _, bone := range rig.Bones {
		if joint, twin := m.Rig.Map.Joint(bone), m.Rig.Map.Joint(bone.Twin()); joint >= 0 && twin >= 0 {
			twins[joint] = twin
		}
	}
	return twins
}

// Reflect mirrors a direction in a model's space, left for right.
func Reflect(m *model.Model, v mgl32.Vec3) mgl32.Vec3 {
	left := m.Upright().Conjugate().Rotate(xAxis)
	return v.Sub(left.Mul(2 * v.Dot(left)))
}

// MirrorTurns returns a clip in which each joint turns as its twin did, left for right. What moves or scales joints is left out.
func MirrorTurns(m *model.Model, clip *anim.Clip) *anim.Clip {
	skeleton, twins, mirrored := &m.Skeleton, Twins(m), *clip
	rest := anim.NewPose(skeleton).Matrices(nil)
	above := func(joint int) mgl32.Mat3 {
		if parent := skeleton.Parents[joint]; parent >= 0 {
			return rest[parent].Mat3()
		}
		return mgl32.Ident3()
	}
	mirrored.Tracks, mirrored.Parts = nil, nil
	for _, part := range clip.Parts {
		mirrored.Parts = append(mirrored.Parts, string(rig.Bone(part).Twin()))
	}
	for _, track := range clip.Tracks {
		switch track.Property {
		case anim.Weights:
			mirrored.Tracks = append(mirrored.Tracks, track)
		case anim.Rotation:
			from, to := track.Target, twins[track.Target]
			track.Target, track.Values = to, slices.Clone(track.Values)
			// All of this is linear, so it holds for a cubic track's tangents too.
			for v := range slices.Chunk(track.Values, 4) {
				turn := mgl32.Quat{W: v[3], V: mgl32.Vec3(v[:3])}.Mul(skeleton.Rest[from].Rotation.Conjugate())
				if turn.V = unit(above(to).Inv().Mul3x1(Reflect(m, above(from).Mul3x1(turn.V)))).Mul(turn.V.Len()); above(from).Det()*above(to).Det() > 0 {
					turn.V = turn.V.Mul(-1)
				}
				turn = turn.Mul(skeleton.Rest[to].Rotation)
				v[0], v[1], v[2], v[3] = turn.V[0], turn.V[1], turn.V[2], turn.W
			}
			mirrored.Tracks = append(mirrored.Tracks, track)
		}
	}
	return &mirrored
}
