package scene

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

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
}

// Pose sets a pose of the look's skeleton to what a figure shows. Each stage works on what the one before left, and
// costs nothing where the posture does not use it.
func (p *Poser) Pose(look *Look, figure *Figure, pose *anim.Pose) {
	p.look, p.figure, p.pose, p.fresh = look, figure, pose, false
	p.clips()
	p.hands()
	p.face()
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

// inModel takes a point of the world to the model's space.
func (p *Poser) inModel(point mgl64.Vec3) mgl32.Vec3 {
	own := p.figure.Rotation.Conjugate().Rotate(point.Sub(p.figure.Position))
	return p.look.Fit.Inv().Mul4x1(mgl32.Vec4{float32(own[0]), float32(own[1]), float32(own[2]), 1}).Vec3().Add(p.figure.Drift())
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
}
