package rig

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

const (
	reachPasses = 40
	closeEnough = 1e-4 // of the chain's length
)

// Solver is the scratch space for reaching. The zero value is ready.
type Solver struct {
	figure Figure
	last   int
	tip    mgl32.Vec3
}

// beyond stands in a chain for a tip that is no joint.
const beyond = -1

// Reach turns a chain's joints, within their limits, to bring its last as near as it can to a point in the model's
// space, and returns how far off that is left. Each middle joint takes a share of the bend, which solves a limb of two
// bones exactly and keeps the side to which it bends. What limits leave over is closed in on, a joint at a time.
func (s *Solver) Reach(pose *anim.Pose, r *Rig, chain Chain, target mgl32.Vec3) float32 {
	return s.ReachWith(pose, r, chain, mgl32.Vec3{}, target)
}

// ReachWith is Reach for a point in the last joint's own space.
func (s *Solver) ReachWith(pose *anim.Pose, r *Rig, chain Chain, own, target mgl32.Vec3) float32 {
	s.figure.Set(pose, r, mgl32.Ident4())
	joints, tip := chain.Joints, chain.Joints[len(chain.Joints)-1]
	if s.last, s.tip = tip, own; own != (mgl32.Vec3{}) {
		joints, tip = append(slices.Clip(joints), beyond), beyond
	}
	var length float32
	for i := range joints[1:] {
		length += s.at(joints[i+1]).Sub(s.at(joints[i])).Len()
	}
	for i := len(joints) - 2; i > 0; i-- {
		s.limb([3]int{joints[0], joints[i], tip}, chain.Bend, target, 1/float64(i))
	}
	miss := s.at(tip).Sub(target).Len()
	for pass := 0; pass < reachPasses && miss > length*closeEnough; pass++ {
		for i := len(joints) - 2; i >= 0; i-- {
			pivot := s.at(joints[i])
			s.turn(joints[i], Arc(s.at(tip).Sub(pivot), target.Sub(pivot)))
		}
		before := miss
		if miss = s.at(tip).Sub(target).Len(); before-miss < length*closeEnough/10 {
			break
		}
	}
	return miss
}

func (s *Solver) at(joint int) mgl32.Vec3 {
	if joint == beyond {
		return s.figure.Point(s.last, s.tip)
	}
	return s.figure.At(joint)
}

// limb bends the middle of three joints by a share of what would make them span the distance to the target, and then
// swings the first to point at it.
func (s *Solver) limb(joints [3]int, bend, target mgl32.Vec3, share float64) {
	root, middle, tip := joints[0], joints[1], joints[2]
	upper, lower := s.at(middle).Sub(s.at(root)), s.at(tip).Sub(s.at(middle))
	a, b, span := upper.Len(), lower.Len(), target.Sub(s.at(root)).Len()
	if a == 0 || b == 0 {
		return
	}
	hinge := upper.Cross(lower)
	if hinge.Len() < 0.15*a*b && bend != (mgl32.Vec3{}) {
		// Nearly straight, the limb does not show which way it bends.
		hinge = s.figure.Way(root, AtRest(s.figure.Pose.Skeleton, root, bend)).Cross(upper)
	}
	if hinge.Len() < 1e-6*a*b {
		hinge = Across(upper)
	}
	hinge = hinge.Normalize()
	is := math.Atan2(float64(upper.Cross(lower).Dot(hinge)), float64(upper.Dot(lower)))
	wanted := math.Acos(float64(mgl32.Clamp((span*span-a*a-b*b)/(2*a*b), -1, 1)))
	s.turn(middle, mgl32.QuatRotate(float32((wanted-is)*share), hinge))
	s.turn(root, Arc(s.at(tip).Sub(s.at(root)), target.Sub(s.at(root))))
}

// turn rotates a joint about itself, by a rotation in the model's space, as far as its limit allows.
func (s *Solver) turn(joint int, by mgl32.Quat) {
	s.figure.Turn(joint, by)
	s.figure.Confine(joint)
}

// AtRest takes a direction from the model's space at rest to a joint's own.
func AtRest(s *anim.Skeleton, joint int, v mgl32.Vec3) mgl32.Vec3 {
	if joint < 0 {
		return v
	}
	return s.Rest[joint].Matrix().Mat3().Inv().Mul3x1(AtRest(s, s.Parents[joint], v))
}
