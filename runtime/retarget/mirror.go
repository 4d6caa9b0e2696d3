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

// Mirror reflects a pose, left for right. Each joint takes its twin's change from rest, so one whose twin is at rest
// comes to rest, whichever way the axes of the two point.
func Mirror(m *model.Model, pose *anim.Pose) {
	skeleton, was := &m.Skeleton, slices.Clone(pose.Joints)
	rest := anim.NewPose(skeleton).Matrices(nil)
	above := func(joint int) mgl32.Mat3 {
		if parent := skeleton.Parents[joint]; parent >= 0 {
			return rest[parent].Mat3()
		}
		return mgl32.Ident3()
	}
	for joint, twin := range Twins(m) {
		pose.Joints[joint] = skeleton.Rest[joint]
		turn := was[twin].Rotation.Mul(skeleton.Rest[twin].Rotation.Conjugate())
		// An axis of rotation is reflected the other way from a direction.
		if turn.V = Reflect(m, unit(above(twin).Mul3x1(turn.V))).Mul(turn.V.Len()); above(twin).Det() > 0 {
			turn.V = turn.V.Mul(-1)
		}
		rig.Turn(pose, rest, joint, turn)
		moved := Reflect(m, above(twin).Mul3x1(was[twin].Translation.Sub(skeleton.Rest[twin].Translation)))
		pose.Joints[joint].Translation = skeleton.Rest[joint].Translation.Add(above(joint).Inv().Mul3x1(moved))
		for axis, scale := range skeleton.Rest[twin].Scale {
			if scale != 0 {
				pose.Joints[joint].Scale[axis] *= was[twin].Scale[axis] / scale
			}
		}
	}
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
