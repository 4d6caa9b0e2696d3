package animator

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/clips"
	"troupe/runtime/anim"
	"troupe/runtime/retarget"
	"troupe/runtime/rig"
)

// Limb is a chain that can be posed by dragging its tip.
type Limb struct {
	rig.Chain
	Tip mgl32.Vec3 // in the last joint's space. It is zero unless the skeleton stops short of the hand or foot.
	// Loose is a hand or foot that does not hang from the limb, as in a model that was rigged for another program's IK.
	// It is moved to the tip. With none, it is -1.
	Loose int
}

// Last is the joint that holds the tip.
func (l *Limb) Last() int { return l.Joints[len(l.Joints)-1] }

// At is where the tip is among some matrices.
func (l *Limb) At(matrices []mgl32.Mat4) mgl32.Vec3 {
	return mgl32.TransformCoordinate(l.Tip, matrices[l.Last()])
}

// Limbs lists the model's chains, and the legs that have none because their feet are loose.
func (a *Animator) Limbs() (limbs []Limb) {
	m, rest := a.Model, anim.NewPose(&a.Model.Skeleton).Matrices(nil)
	own := func(joint int, point mgl32.Vec3) mgl32.Vec3 {
		return mgl32.TransformCoordinate(point, clips.Invert(rest[joint]))
	}
	for _, chain := range m.Rig.Chains {
		limbs = append(limbs, Limb{Chain: chain, Loose: -1})
	}
	for _, side := range rig.Sides {
		joint := func(bone rig.Paired) int { return m.Rig.Map.Joint(side.Of(bone)) }
		for _, bones := range [][3]rig.Paired{{rig.UpperArm, rig.Forearm, rig.Hand}, {rig.Thigh, rig.Shin, rig.Foot}} {
			upper, lower, end := joint(bones[0]), joint(bones[1]), joint(bones[2])
			i := slices.IndexFunc(limbs, func(l Limb) bool { return slices.Equal(l.Joints, []int{upper, lower}) })
			switch {
			case upper < 0 || lower < 0 || !m.Skeleton.Under(lower, upper):
			case end < 0 && i >= 0:
				limbs[i].Tip = own(lower, retarget.FarEnd(m, rest, lower))
			case end >= 0 && !m.Skeleton.Under(end, lower):
				name := string(side) + map[rig.Paired]string{rig.Hand: "_arm", rig.Foot: "_leg"}[bones[2]]
				if !slices.ContainsFunc(limbs, func(l Limb) bool { return l.Name == name }) {
					limbs = append(limbs, Limb{rig.Chain{Name: name, Joints: []int{upper, lower}}, own(lower, rest[end].Col(3).Vec3()), end})
				}
			}
		}
	}
	return limbs
}

// DraftReach drags the tip of a limb to a point in the model's space.
func (a *Animator) DraftReach(limb Limb, target mgl32.Vec3) {
	a.repose(limb.Loose, func(pose *anim.Pose) []int {
		was := pose.Matrices(nil)
		turned := a.reach(pose, limb, target, was)
		if limb.Loose >= 0 {
			shift(pose, was, limb.Loose, limb.At(pose.Matrices(nil)).Sub(limb.At(was)))
		}
		return turned
	})
}

func (a *Animator) isLeg(limb Limb) bool { return a.partOf(limb.Last()) == rig.Legs }

// reach bends a limb, and returns the joints that it turned. A foot goes on facing as it did in some matrices.
func (a *Animator) reach(pose *anim.Pose, limb Limb, target mgl32.Vec3, was []mgl32.Mat4) []int {
	new(rig.Solver).ReachWith(pose, &a.Model.Rig, limb.Chain, limb.Tip, target)
	if limb.Tip != (mgl32.Vec3{}) {
		return limb.Joints
	} else if !a.isLeg(limb) {
		return limb.Joints[:len(limb.Joints)-1]
	}
	foot, now := limb.Last(), pose.Matrices(nil)
	rig.Turn(pose, now, foot, anim.Decompose(was[foot]).Rotation.Mul(anim.Decompose(now[foot]).Rotation.Conjugate()))
	return limb.Joints
}

// shift moves a joint by a distance in the model's space.
func shift(pose *anim.Pose, matrices []mgl32.Mat4, joint int, by mgl32.Vec3) {
	if parent := pose.Skeleton.Parents[joint]; parent >= 0 {
		by = clips.Invert(matrices[parent]).Mat3().Mul3x1(by)
	}
	pose.Joints[joint].Translation = pose.Joints[joint].Translation.Add(by)
}

// DraftShift drags a joint by a distance in the model's space. If they are planted, the feet under it stay where they are.
func (a *Animator) DraftShift(joint int, by mgl32.Vec3, planted bool) {
	a.repose(joint, func(pose *anim.Pose) (turned []int) {
		was := pose.Matrices(nil)
		shift(pose, was, joint, by)
		for _, limb := range a.Limbs() {
			if planted && a.isLeg(limb) && limb.Joints[0] != joint && pose.Skeleton.Under(limb.Joints[0], joint) {
				turned = append(turned, a.reach(pose, limb, limb.At(was), was)...)
			}
		}
		return turned
	})
}
