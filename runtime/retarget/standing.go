package retarget

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/rig"
)

// across returns the middle of a pair of bones, and the way from the right one to the left.
func (b *Body) across(matrices []mgl32.Mat4, paired rig.Paired) (middle, left mgl32.Vec3) {
	l, r := place(matrices, b.Map[rig.Left.Of(paired)]), place(matrices, b.Map[rig.Right.Of(paired)])
	return l.Add(r).Mul(0.5), l.Sub(r)
}

// trunk is the way from the hips to the shoulders.
func (b *Body) trunk(matrices []mgl32.Mat4) mgl32.Vec3 {
	shoulders, _ := b.across(matrices, rig.UpperArm)
	pelvis, _ := b.across(matrices, rig.Thigh)
	return unit(shoulders.Sub(pelvis))
}

// standing is 1 for a pose with straight legs in line with the trunk, and 0 or less for one on all fours or in a heap.
func (b *Body) standing(pose *anim.Pose) float32 {
	matrices := pose.Matrices(nil)
	up, least := b.trunk(matrices), float32(1)
	for _, side := range rig.Sides {
		for _, paired := range []rig.Paired{rig.Thigh, rig.Shin} {
			if k := b.bone(side.Of(paired)); k != nil {
				least = min(least, -unit(k.points(matrices)).Dot(up))
			}
		}
	}
	return least
}

// faceFront mends a rest pose in which an exporter left the head or back turned far from where the idle clip has it.
func (b *Body) faceFront(pose *anim.Pose) {
	idle, _, _ := b.Model.GuessGaits()
	if idle < 0 {
		return
	}
	idling := anim.NewPose(pose.Skeleton)
	idling.Sample(&b.Model.Clips[idle], 0)
	for _, name := range []rig.Bone{rig.Spine, rig.Chest, rig.UpperChest, rig.Neck, rig.Head} {
		const apart = 0.85 // the cosine of half of about 60°
		if joint := b.Map.Joint(name); joint >= 0 && mgl32.Abs(idling.Joints[joint].Rotation.Dot(pose.Joints[joint].Rotation)) < apart {
			pose.Joints[joint] = idling.Joints[joint]
		}
	}
}

// findStandingFrame is for a capture whose offsets make no figure at all, but lie along one axis.
func (b *Body) findStandingFrame(pose *anim.Pose) {
	const tries = 100
	best, trial := b.standing(pose), anim.NewPose(pose.Skeleton)
	for i := range b.Model.Clips[:min(len(b.Model.Clips), 4)] {
		for step := range tries {
			trial.Sample(&b.Model.Clips[i], b.Model.Clips[i].Duration*float32(step)/tries)
			// Captures tend to begin in a pose that was struck on purpose, so a later one must be clearly better.
			if score := b.standing(trial); score > best+0.02 {
				best = score
				pose.Set(trial)
			}
		}
	}
}

// snap returns the axis nearest to a direction, if that is within about 25°.
func snap(v mgl32.Vec3) mgl32.Vec3 {
	for axis, share := range unit(v) {
		if math.Abs(float64(share)) > 0.9 {
			var snapped mgl32.Vec3
			snapped[axis] = float32(math.Copysign(1, float64(share)))
			return snapped
		}
	}
	return unit(v)
}
