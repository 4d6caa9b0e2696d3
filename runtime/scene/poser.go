package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/rig"
)

// Poser is the scratch space for working out poses. The zero value is ready.
type Poser struct {
	shares []float32
	poses  map[*anim.Skeleton]*anim.Pose
	world  []mgl32.Mat4
	limbs  rig.Figure
	felt   Felt

	// Of the figure that is being posed.
	look     *Look
	figure   *Figure
	pose     *anim.Pose
	matrices []mgl32.Mat4 // read them through joints
	fresh    bool         // whether the matrices are those of the pose; a stage that changes the pose by itself clears it
	standing rig.Figure   // read it through upright
	stood    bool
	carriage carriage
}

// Pose sets a pose of the look's skeleton to what a figure shows. Each stage works on what the one before left, and
// costs nothing where the posture does not use it.
func (p *Poser) Pose(look *Look, figure *Figure, pose *anim.Pose) {
	p.look, p.figure, p.pose, p.fresh = look, figure, pose, false
	p.stood = false
	p.clips()
	p.stance()
	p.twist()
	p.restArms()
	p.stood, p.fresh = false, false
	p.hands()
	p.gaze()
	p.flex()
	p.face()
	p.fresh = false
}

// Joints poses a figure, and returns each joint's matrix in the world. They are valid until the poser is next used.
func (p *Poser) Joints(look *Look, figure *Figure) []mgl32.Mat4 {
	p.Pose(look, figure, p.poseOf(&look.Model.Skeleton))
	placed := figure.Placed(look)
	p.world = p.world[:0]
	for _, m := range p.joints() {
		p.world = append(p.world, placed.Mul4(m))
	}
	return p.world
}

func (p *Poser) poseOf(skeleton *anim.Skeleton) *anim.Pose {
	if p.poses[skeleton] == nil {
		if p.poses == nil {
			p.poses = map[*anim.Skeleton]*anim.Pose{}
		}
		p.poses[skeleton] = anim.NewPose(skeleton)
	}
	return p.poses[skeleton]
}

// joints returns each joint's matrix in the model's space, as the pose is now.
func (p *Poser) joints() []mgl32.Mat4 {
	if !p.fresh {
		p.matrices, p.fresh = p.pose.Matrices(p.matrices), true
	}
	return p.matrices
}

// ownSpace takes the model's space to the figure's.
func (p *Poser) ownSpace() mgl32.Mat4 {
	return p.look.Fit.Mul4(mgl32.Translate3D(p.figure.Drift().Mul(-1).Elem()))
}

// upright returns the pose with its matrices in the figure's own space.
func (p *Poser) upright() *rig.Figure {
	if !p.stood {
		p.standing.Set(p.pose, &p.look.Model.Rig, p.ownSpace())
		p.stood = true
	}
	return &p.standing
}

// keep takes a joint back towards how it was, by a share.
func (p *Poser) keep(joint int, was anim.Transform, share float32) {
	if share <= 0 {
		return
	}
	t := &p.pose.Joints[joint]
	t.Rotation, t.Translation = turnToward(t.Rotation, was.Rotation, share), between(t.Translation, was.Translation, share)
	p.upright().Changed(joint)
}

// played is how far a joint belongs to the clips that are played over the gait.
func (p *Poser) played(joint int) (share float32) {
	for _, layer := range p.figure.Over[1:] {
		if layer.Weight > 0 && slices.ContainsFunc(p.look.Model.Rig.Parts, func(part rig.Part) bool {
			return (len(layer.Clip.Parts) == 0 || slices.Contains(layer.Clip.Parts, part.Name)) && slices.Contains(part.Joints, joint)
		}) {
			share = mix(share, 1, layer.Weight)
		}
	}
	return share
}

func (p *Poser) clips() {
	var gaits [len(p.figure.Gaits)]anim.Layer
	for i := range gaits {
		gaits[i] = p.figure.Gaits[i].Layer
	}
	p.pose.Blend(gaits[:])
	for _, layer := range p.figure.Over {
		if layer.Weight > 0 {
			p.shares = p.look.Model.Rig.Shares(layer.Clip, len(p.pose.Joints), 1-layer.Lent, p.shares)
			p.pose.Over(layer.Layer, p.shares)
		}
	}
}

func (p *Poser) face() {
	for _, e := range p.figure.Faces {
		if e.Share > 0 {
			p.look.Model.Rig.Faces[e.Face].Show(p.pose, e.Share)
		}
	}
	if p.figure.Mouth > 0 {
		p.speak()
	}
	if blink := p.figure.Blink; blink > 0 && p.look.Anatomy().Blink >= 0 {
		p.look.Model.Rig.Faces[p.look.Anatomy().Blink].Show(p.pose, blink)
	}
}
