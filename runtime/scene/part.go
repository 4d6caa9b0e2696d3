package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/geom"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// Part is a joint or a socket of an entity's model, or one of its spots. The zero value is none.
type Part struct {
	Set    bool
	Joint  int
	Socket *rig.Socket // nil for the joint itself
	Spot   *Spot       // if set, there is no joint
}

// FindPart looks a name up among an entity's spots and sockets, then the bones of the standard body, then its own joints.
func (e *Entity) FindPart(name string) Part {
	if i := e.FindSpot(name); i >= 0 {
		return Part{Set: true, Joint: -1, Spot: &e.Spots[i]}
	}
	if name == "" || e.Look == nil || e.Look.Model == nil {
		return Part{}
	}
	m := e.Look.Model
	if i := slices.IndexFunc(m.Rig.Sockets, func(s rig.Socket) bool { return s.Name == name }); i >= 0 {
		return Part{Set: true, Joint: m.Rig.Sockets[i].Joint, Socket: &m.Rig.Sockets[i]}
	}
	joint := m.Rig.Map.Joint(rig.Bone(name))
	if joint < 0 {
		joint = model.FindName(len(m.Skeleton.Names), func(i int) string { return m.Skeleton.Names[i] }, name)
	}
	return Part{Set: joint >= 0, Joint: max(joint, 0)}
}

// Pose is where the part is in the world. Joints are the entity's matrices there; with none, it is at rest at a pose.
func (p Part) Pose(e *Entity, at geom.Pose, joints []mgl32.Mat4) geom.Pose {
	if p.Spot != nil {
		return at.Holding(geom.Pose{Position: p.Spot.At, Facing: p.Spot.Facing})
	}
	m := p.matrix(e, at, joints)
	if p.Socket != nil {
		m = m.Mul4(mgl32.Translate3D(p.Socket.Offset.Elem())).Mul4(p.Socket.Turn.Quat().Mat4())
	}
	up, front := Widen(m.Col(1).Vec3()), Widen(m.Col(2).Vec3())
	left := up.Cross(front)
	if left.Len() == 0 { // it has been scaled to nothing
		return geom.Pose{Position: Widen(m.Col(3).Vec3()), Facing: at.Facing}
	}
	left, up = left.Normalize(), up.Normalize()
	return geom.Posed(Widen(m.Col(3).Vec3()), mgl64.Mat4ToQuat(mgl64.Mat3FromCols(left, up, left.Cross(up)).Mat4()))
}

func (p Part) matrix(e *Entity, at geom.Pose, joints []mgl32.Mat4) mgl32.Mat4 {
	if joints != nil {
		return joints[p.Joint]
	}
	figure := Figure{Position: at.Position, Rotation: at.Rotation()}
	return figure.Placed(e.Look).Mul4(anim.NewPose(&e.Look.Model.Skeleton).Matrices(nil)[p.Joint])
}
