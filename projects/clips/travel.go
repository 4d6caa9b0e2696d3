package clips

import (
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// strideShare is the share of a body's size that it must cover to be going somewhere.
const strideShare = 0.15

// Hips returns the joint that carries the body: the standard body's hips, or else the first from which two limbs
// branch. It is -1 only if there are no joints.
func Hips(m *model.Model) int {
	if hips := m.Rig.Map.Joint(rig.Hips); hips >= 0 {
		return hips
	}
	children := m.Skeleton.Children()
	for joint, own := range children {
		var limbs int
		for _, child := range own {
			limbs += min(1, len(children[child]))
		}
		if limbs > 1 {
			return joint
		}
	}
	return min(0, len(children)-1)
}

// body is a model at rest.
type body struct {
	*model.Model
	upright mgl32.Mat3
	rest    []mgl32.Mat4
	hips    int
	stride  float32 // in the model's units
}

func bodyOf(m *model.Model) *body {
	b := &body{Model: m, upright: m.Upright().Mat4().Mat3(), rest: anim.NewPose(&m.Skeleton).Matrices(nil), hips: Hips(m)}
	box := model.EmptyBox()
	for _, matrix := range b.rest {
		box = box.Add(b.place(matrix))
	}
	if !box.Empty() {
		b.stride = strideShare * max(box.Size()[1], box.Size()[2])
	}
	return b
}

// carriers lists the hips, and the topmost of the mapped joints that are neither above nor under them: such as the feet
// of a model that was rigged for IK.
func (b *body) carriers() []int {
	found := []int{b.hips}
	for _, joint := range slices.Sorted(maps.Values(b.Rig.Map)) { // parents first
		if joint >= 0 && !b.Skeleton.Under(b.hips, joint) && !slices.ContainsFunc(found, func(top int) bool { return b.Skeleton.Under(joint, top) }) {
			found = append(found, joint)
		}
	}
	return found
}

// above takes a joint's parent's axes to the model's, at rest.
func (b *body) above(joint int) mgl32.Mat3 {
	if parent := b.Skeleton.Parents[joint]; parent >= 0 {
		return b.rest[parent].Mat3()
	}
	return mgl32.Ident3()
}

func (b *body) place(joint mgl32.Mat4) mgl32.Vec3 { return b.upright.Mul3x1(joint.Col(3).Vec3()) }

// facing is the level direction in which the hips face. It is found from their side, which stays level in a bow.
func (b *body) facing(hips mgl32.Mat4) mgl32.Vec3 {
	left := b.upright.Mul3(hips.Mat3()).Mul3(b.rest[b.hips].Mat3().Inv()).Mul3x1(b.upright.Row(0))
	return mgl32.Vec3{-left[2], 0, left[0]}
}

func level(v mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{v[0], 0, v[2]} }

func bearing(v mgl32.Vec3) float32 { return float32(math.Atan2(float64(v[0]), float64(v[2]))) }

// matrixOf takes one joint's space to the model's. For -1 it is the identity.
func matrixOf(pose *anim.Pose, joint int) mgl32.Mat4 {
	if joint < 0 {
		return mgl32.Ident4()
	}
	return matrixOf(pose, pose.Skeleton.Parents[joint]).Mul4(pose.Joints[joint].Matrix())
}

// Sampler sets a pose to a clip's at a time of its keys.
type Sampler func(pose *anim.Pose, time float64)

// Travel takes the ground that a clip covers out of its hips, so that it starts on the origin and heads along +Z.
// The nil Travel keeps it.
type Travel struct {
	Joints []int // the hips, and then any part of the body that does not hang from them

	body *body
	turn mgl32.Mat3 // in upright space
	path anim.Track // that the hips sway about, in upright space, before the turn
}

// Follow measures the travel in a cut of a clip. It returns nil unless the manner is to remove it or make it root motion.
func Follow(m *model.Model, manner string, cut Cut, loops bool, sample Sampler) *Travel {
	if manner != document.RemoveTravel && manner != document.RootTravel || len(m.Skeleton.Rest) == 0 || cut.To <= cut.From {
		return nil
	}
	b, pose := bodyOf(m), anim.NewPose(&m.Skeleton)
	t := &Travel{Joints: b.carriers(), body: b}
	steps := int(max(1, min(math.Round((cut.To-cut.From)*keys.Rate/2), maxSamples)))
	places := make([]mgl32.Vec3, steps+1)
	var facing mgl32.Vec3
	for i := range places {
		time := cut.From + (cut.To-cut.From)*float64(i)/float64(steps)
		sample(pose, time)
		hips := matrixOf(pose, b.hips)
		places[i], facing = level(b.place(hips)), facing.Add(b.facing(hips))
		t.path.Times = append(t.path.Times, float32(time))
	}
	// A walk backwards or sideways goes on facing ahead.
	covered := places[steps].Sub(places[0])
	if covered.Len() > b.stride && covered.Dot(facing) > 0.7*covered.Len()*facing.Len() {
		facing = covered
	}
	t.turn = mgl32.Rotate3DY(-bearing(facing))

	// A loop is played at one speed, so its path is a straight line and all else stays in the hips. Any other clip
	// may wander, so its path is the mean of the second around each moment, or as much as its ends leave.
	for i := range places {
		at := places[0].Add(covered.Mul(float32(i) / float32(steps)))
		if reach := min(i, steps-i, keys.Rate/4); !loops {
			at = mgl32.Vec3{}
			for _, p := range places[i-reach : i+reach+1] {
				at = at.Add(p.Mul(1 / float32(2*reach+1)))
			}
		}
		t.path.Values = append(t.path.Values, at[:]...)
	}
	return t
}

// Carried is how far the path has come at a time, in the model's units and axes.
func (t *Travel) Carried(time float64) mgl32.Vec3 {
	return t.body.upright.Transpose().Mul3(t.turn).Mul3x1(t.path.At(float32(time)).Sub(mgl32.Vec3(t.path.Values)))
}

// Goes reports whether the clip covers ground, and does not just step on the spot.
func (t *Travel) Goes() bool { return t != nil && t.Carried(keys.Longest).Len() > t.body.stride }

// shift moves the body, in the model's space, from where the keys have it at a time to where it is shown.
func (t *Travel) shift(time float64) mgl32.Mat4 {
	b := t.body
	by := level(b.place(b.rest[b.hips])).Sub(t.turn.Mul3x1(t.path.At(float32(time))))
	return b.upright.Transpose().Mat4().Mul4(mgl32.Translate3D(by.Elem())).Mul4(t.turn.Mul3(b.upright).Mat4())
}

// Apply takes the travel out of a pose of the keys at a time.
func (t *Travel) Apply(pose *anim.Pose, time float64) {
	if t != nil {
		t.carry(pose, t.shift(time))
	}
}

// Restore is the reverse of Apply.
func (t *Travel) Restore(pose *anim.Pose, time float64) {
	if t != nil {
		t.carry(pose, t.shift(time).Inv())
	}
}

func (t *Travel) carry(pose *anim.Pose, by mgl32.Mat4) {
	for _, joint := range t.Joints {
		above, own := matrixOf(pose, pose.Skeleton.Parents[joint]), &pose.Joints[joint]
		if above.Det() == 0 {
			continue
		}
		local := Invert(above).Mul4(by).Mul4(above)
		own.Translation = mgl32.TransformCoordinate(own.Translation, local)
		own.Rotation = anim.Decompose(local).Rotation.Mul(own.Rotation).Normalize()
	}
}

// Invert inverts an affine matrix, whose scale may be so small that mgl32 would take it for singular.
func Invert(m mgl32.Mat4) mgl32.Mat4 {
	size := m.Col(0).Len()
	inverse := m.Mat3().Mul(1 / size).Inv().Mul(1 / size)
	return inverse.Mat4().Mul4(mgl32.Translate3D(m.Col(3).Vec3().Mul(-1).Elem()))
}
