package retarget

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

var (
	xAxis = mgl32.Vec3{1, 0, 0}
	yAxis = mgl32.Vec3{0, 1, 0}
	zAxis = mgl32.Vec3{0, 0, 1}
)

// Body is a two-legged skeleton measured against the standard body. Skeletons rest in all manner of poses, so each
// is first stood in the same T; a clip is then how far each bone is turned from that. It is read-only.
type Body struct {
	Model *model.Model
	Map   rig.Map
	// Axes turns the model's space into the standard body's, as its skeleton shows that it stands and faces.
	Axes mgl32.Quat

	bones   []bone // those that it has, in the order of rig.Bones
	upright bool
	leg     float32    // its length
	pelvis  mgl32.Vec3 // midway between the thighs, in the T and the standard space
	soles   []sole
	floor   float32 // the height of the soles at rest
}

type bone struct {
	rig.Bone
	joint int
	limb  bool       // it must point as its source does
	next  int        // the joint that it points at, or -1
	along mgl32.Vec3 // from it to its far end, in its own space
	t     mgl32.Quat // its rotation in the standard space, in the T

	// A bone that does not hang from the one before it, as a foot made for IK does not, is kept in place by hand.
	tiedTo int
	tie    mgl32.Vec3
}

// sole is a point of a foot, and how far above the lowest of them it is when standing.
type sole struct {
	joint int
	at    mgl32.Vec3
	above float32
}

// NewBody measures a model. It returns nil if the map lacks the bones that every body needs.
func NewBody(m *model.Model, mapped rig.Map) *Body {
	if len(mapped.Missing()) > 0 {
		return nil
	}
	b := &Body{Model: m, Map: mapped}
	pose := anim.NewPose(&m.Skeleton)
	b.measureBones(pose.Matrices(nil))
	b.faceFront(pose)
	atRest := b.standing(pose) > 0.75 || len(m.Parts) > 0
	if !atRest {
		b.findStandingFrame(pose)
	}
	b.upright = b.standing(pose) > 0.4
	b.findAxes(pose.Matrices(nil))
	b.standInT(pose, atRest && len(m.Parts) == 0)
	return b
}

func (b *Body) bone(name rig.Bone) *bone {
	if i := slices.IndexFunc(b.bones, func(k bone) bool { return k.Bone == name }); i >= 0 {
		return &b.bones[i]
	}
	return nil
}

func place(matrices []mgl32.Mat4, joint int) mgl32.Vec3 { return matrices[joint].Col(3).Vec3() }

// follower is the bone at which one points, if it is part of a limb or finger.
func follower(b rig.Bone) rig.Bone {
	switch side, paired := b.Split(); paired {
	case rig.Hand:
		return side.Finger("middle", 1)
	case rig.UpperArm, rig.Forearm, rig.Thigh, rig.Shin:
	default:
		if last := b[len(b)-1]; last != '1' && last != '2' {
			return ""
		}
	}
	return rig.Bones[slices.Index(rig.Bones, b)+1]
}

func (b *Body) measureBones(rest []mgl32.Mat4) {
	skeleton := &b.Model.Skeleton
	for _, name := range rig.Bones {
		k := bone{Bone: name, joint: b.Map.Joint(name), next: b.Map.Joint(follower(name)), tiedTo: -1}
		if k.joint < 0 {
			continue
		}
		_, paired := name.Split()
		k.limb = slices.Contains([]rig.Paired{rig.UpperArm, rig.Forearm, rig.Thigh, rig.Shin}, paired)
		if k.next >= 0 {
			k.along = model.Point(new(rest[k.joint].Inv()), place(rest, k.next))
		} else if k.limb {
			k.along = model.Point(new(rest[k.joint].Inv()), FarEnd(b.Model, rest, k.joint))
		}
		if !skeleton.Under(k.next, k.joint) {
			k.next = -1
		}
		if above := b.Map.Joint(name.Parent()); above >= 0 && (paired == rig.Foot || paired == rig.Hand) && !skeleton.Under(k.joint, above) {
			k.tiedTo, k.tie = above, model.Point(new(rest[above].Inv()), place(rest, k.joint))
		}
		b.bones = append(b.bones, k)
	}
}

// FarEnd is where a joint's bone ends at rest: amid its children, or else at the far side of the meshes that it carries.
func FarEnd(m *model.Model, rest []mgl32.Mat4, joint int) mgl32.Vec3 {
	from := place(rest, joint)
	var sum mgl32.Vec3
	var count float32
	for child, parent := range m.Skeleton.Parents {
		if parent == joint && place(rest, child) != from {
			sum, count = sum.Add(place(rest, child)), count+1
		}
	}
	if count > 0 {
		return sum.Mul(1 / count)
	}
	box := model.EmptyBox()
	for _, part := range m.Parts {
		for _, mesh := range part.Meshes {
			for i := 0; i < len(mesh.Positions) && m.Skeleton.Under(part.Joint, joint) && !part.Skinned(mesh); i++ {
				box = box.Add(model.Point(&rest[part.Joint], mesh.Positions[i]))
			}
		}
	}
	if box.Empty() {
		return from
	}
	return box.Centre().Mul(2).Sub(from)
}

// points is the way from a bone to its far end.
func (k *bone) points(matrices []mgl32.Mat4) mgl32.Vec3 {
	if k.next >= 0 {
		return place(matrices, k.next).Sub(place(matrices, k.joint))
	}
	return matrices[k.joint].Mat3().Mul3x1(k.along)
}

func unit(v mgl32.Vec3) mgl32.Vec3 {
	if v.Len() < 1e-12 {
		return mgl32.Vec3{}
	}
	return v.Normalize()
}

// axesOf is the rotation that takes up to +Y and, as near as may be, left to +X.
func axesOf(up, left mgl32.Vec3) mgl32.Quat {
	raised := rig.Arc(up, yAxis)
	left = raised.Rotate(left)
	return mgl32.QuatRotate(float32(math.Atan2(float64(left[2]), float64(left[0]))), yAxis).Mul(raised)
}

func (b *Body) findAxes(matrices []mgl32.Mat4) {
	up := b.trunk(matrices)
	for _, side := range rig.Sides {
		up = up.Sub(unit(b.bone(side.Of(rig.Thigh)).points(matrices)).Mul(0.5))
	}
	_, left := b.across(matrices, rig.Thigh)
	if len(b.Model.Parts) > 0 || snap(left).Dot(unit(left)) > 0.995 {
		left = snap(left)
	}
	b.Axes = axesOf(snap(up), left)
}

func rotation(m mgl32.Mat4) mgl32.Quat { return anim.Decompose(m).Rotation }

// standInT straightens the limbs of a pose and measures the result. A bare skeleton's feet go with its legs, which
// may rest splayed; any other pose has its feet flat on the floor already.
func (b *Body) standInT(pose *anim.Pose, feetFollow bool) {
	before, back := pose.Matrices(nil), b.Axes.Conjugate()
	matrices := slices.Clone(before)
	turn := func(joint int, by mgl32.Quat) {
		rig.Turn(pose, matrices, joint, by)
		matrices = pose.Matrices(matrices)
	}
	for i := range b.bones {
		k := &b.bones[i]
		side, paired := k.Split()
		out := back.Rotate(xAxis)
		if side == rig.Right {
			out = out.Mul(-1)
		}
		switch {
		case paired == rig.Thigh || paired == rig.Shin:
			turn(k.joint, rig.Arc(k.points(matrices), back.Rotate(yAxis.Mul(-1))))
		case paired == rig.Foot && !feetFollow:
			turn(k.joint, rotation(before[k.joint]).Mul(rotation(matrices[k.joint]).Conjugate()))
		case k.along != mgl32.Vec3{} && !read(string(paired)).has("thumb"):
			turn(k.joint, rig.Arc(k.points(matrices), out))
		}
		index, outer := b.Map.Joint(side.Finger("index", 1)), max(b.Map.Joint(side.Finger("ring", 1)), b.Map.Joint(side.Finger("little", 1)))
		if paired == rig.Hand && index >= 0 && outer >= 0 { // palm down
			knuckles := place(matrices, index).Sub(place(matrices, outer))
			turn(k.joint, rig.Arc(knuckles.Sub(out.Mul(knuckles.Dot(out))), back.Rotate(zAxis)))
		}
		k.t = b.Axes.Mul(rotation(matrices[k.joint]))
	}
	for _, side := range rig.Sides {
		b.measureLeg(side, before)
	}
	pelvis, _ := b.across(before, rig.Thigh)
	b.pelvis = b.Axes.Rotate(pelvis)
	stood := before
	if feetFollow {
		stood = matrices
	}
	b.floor = b.lowest(stood, b.Axes)
	for i, s := range b.soles {
		b.soles[i].above = b.Axes.Rotate(model.Point(&stood[s.joint], s.at))[1] - b.floor
	}
}

func (b *Body) measureLeg(side rig.Side, matrices []mgl32.Mat4) {
	for _, paired := range []rig.Paired{rig.Thigh, rig.Shin, rig.Foot, rig.Toes} {
		k := b.bone(side.Of(paired))
		switch {
		case k == nil:
		case !k.limb:
			b.soles = append(b.soles, sole{joint: k.joint})
		default:
			b.leg += k.points(matrices).Len() / 2
			if b.bone(follower(k.Bone)) == nil {
				b.soles = append(b.soles, sole{joint: k.joint, at: k.along})
			}
		}
	}
}

// lowest is the height at which the floor would just touch a foot.
func (b *Body) lowest(matrices []mgl32.Mat4, axes mgl32.Quat) float32 {
	least := float32(math.Inf(1))
	for _, s := range b.soles {
		least = min(least, axes.Rotate(model.Point(&matrices[s.joint], s.at))[1]-s.above)
	}
	return least
}

// InT is the rotation from a bone's own axes to the standard body's, when it stands in the T. It must have the bone.
func (b *Body) InT(bone rig.Bone) mgl32.Quat { return b.bone(bone).t }

// OwnSpread is how many degrees further from its sides the body holds its arms, in its own idle clip, than a person does.
func (b *Body) OwnSpread() float64 {
	const usual, most = 15, 35
	idle, _, _ := b.Model.GuessGaits()
	if idle < 0 {
		return 0
	}
	pose := anim.NewPose(&b.Model.Skeleton)
	pose.Sample(&b.Model.Clips[idle], 0)
	out := 1.0
	for _, side := range rig.Sides {
		out = min(out, math.Abs(float64(unit(b.Axes.Rotate(b.bone(side.Of(rig.UpperArm)).points(pose.Matrices(nil))))[0])))
	}
	return max(0, min(math.Asin(out)*180/math.Pi-usual, most))
}
