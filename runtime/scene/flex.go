package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/rig"
)

// Flex is how far a script has turned one joint from where the clips have it, in the joint's own space.
type Flex struct {
	Joint     int
	Was, Turn mgl32.Quat // at the tick before, and at the latest
	Easing    int        // ticks until it has been let go of; 0 while it is held
}

// Flexing is the joints that scripts have turned.
type Flexing struct {
	Joints  *[]Flex // nil for none; never written to, so postures share it
	Between float32 // of the way from Was to Turn
}

// flex is the stage that turns single joints, on top of all else that moves them.
func (p *Poser) flex() {
	flexing := &p.figure.Flexing
	if flexing.Joints == nil {
		return
	}
	f := p.ownFigure()
	for _, flex := range *flexing.Joints {
		if flex.Joint < len(p.pose.Joints) {
			turn := &p.pose.Joints[flex.Joint].Rotation
			*turn = turn.Mul(turnToward(flex.Was, flex.Turn, flexing.Between)).Normalize()
			f.Confine(flex.Joint)
		}
	}
	p.stood, p.fresh = false, false
}

// Skeleton poses a figure, and returns it in metres in the entity's own space. It is valid until the poser is next used.
func (p *Poser) Skeleton(look *Look, figure *Figure) *rig.Figure {
	p.Pose(look, figure, p.poseOf(&look.Model.Skeleton))
	return p.ownFigure()
}

// Fold returns the axis, in a joint's own space, about which it most naturally bends: a finger curls, a knee folds back,
// a bone that points ahead dips, and any other swings forward.
func (p *Physique) Fold(look *Look, joint int) mgl32.Vec3 {
	for i := range p.Holders {
		for _, finger := range p.Holders[i].fingers {
			if k := slices.IndexFunc(finger, func(k knuckle) bool { return k.joint == joint }); k >= 0 {
				return finger[k].axis
			}
		}
	}
	var f rig.Figure
	f.Set(anim.NewPose(&look.Model.Skeleton), &look.Model.Rig, look.Fit)
	_, name := f.Rig.Map.Bone(joint).Split()
	var bone mgl32.Vec3
	for child, parent := range f.Pose.Skeleton.Parents {
		if to := f.At(child).Sub(f.At(joint)); parent == joint && to.Len() > bone.Len() {
			bone = to
		}
	}
	if parent := f.Pose.Skeleton.Parents[joint]; bone.Len() == 0 && parent >= 0 {
		bone = f.At(joint).Sub(f.At(parent))
	}
	// The children of these lie to the side, and say nothing of which way the bone runs.
	if bone.Len() == 0 || slices.Contains([]rig.Bone{rig.Hips, rig.Chest, rig.UpperChest, rig.Head}, rig.Bone(name)) {
		bone = upward
	}
	way := onward
	if name == rig.Shin {
		way = onward.Mul(-1)
	} else if mgl32.Abs(bone.Normalize()[2]) > 0.7 {
		way = upward.Mul(-1)
	}
	return f.Own(joint, bone.Cross(way))
}
