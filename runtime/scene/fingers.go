package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/geom"
	"troupe/runtime/rig"
)

// knuckle is a joint of a finger. Its vectors are in its own space.
type knuckle struct {
	joint     int
	axis, end mgl32.Vec3 // that it curls about; and the far end of its bone
	most      float32    // radians
}

// measureFingers finds those of a hand at rest, whose palm faces a way.
func measureFingers(f *rig.Figure, side rig.Side, palm mgl32.Vec3) (fingers [][]knuckle) {
	for i, name := range rig.Fingers {
		var joints []int
		for n := 1; n <= 3 && f.Rig.Map.Joint(side.Finger(name, n)) >= 0; n++ {
			joints = append(joints, f.Rig.Map.Joint(side.Finger(name, n)))
		}
		var finger []knuckle
		for n, joint := range joints {
			bone := f.At(joint).Sub(f.At(max(f.Pose.Skeleton.Parents[joint], 0)))
			if n+1 < len(joints) {
				bone = f.At(joints[n+1]).Sub(f.At(joint))
			}
			most := float32(85)
			if i == 0 {
				most = 40
			}
			if axis := bone.Cross(palm); axis.Len() > 0 {
				finger = append(finger, knuckle{joint, f.Own(joint, axis), f.Own(joint, bone), mgl32.DegToRad(most)})
			}
		}
		if finger != nil {
			fingers = append(fingers, finger)
		}
	}
	return fingers
}

// Shape is a thing as fingers feel it, in its own space.
type Shape struct {
	Centre, Half mgl32.Vec3
	Form         geom.Form
}

// Gap is how far a point lies outside the shape; below zero, inside it.
func (s *Shape) Gap(point mgl32.Vec3) float32 {
	p := point.Sub(s.Centre)
	out := mgl32.Vec3{mgl32.Abs(p[0]), mgl32.Abs(p[1]), mgl32.Abs(p[2])}.Sub(s.Half)
	switch s.Form {
	case geom.Sphere:
		return p.Len() - s.Half[1]
	case geom.Cylinder:
		out[0], out[2] = mgl32.Vec2{p[0], p[2]}.Len()-(s.Half[0]+s.Half[2])/2, -math.MaxFloat32
	}
	return mgl32.Vec3{max(out[0], 0), max(out[1], 0), max(out[2], 0)}.Len() + min(max(out[0], out[1], out[2]), 0)
}

// closeFingers opens a hand by a share, and then curls each knuckle in turn until its bone touches a shape.
// Into takes the figure's space to the shape's. Closed is how far they go at most, from 0 to 1.
func (h *Holder) closeFingers(f *rig.Figure, shape *Shape, into Locus, closed, share float32) {
	const steps = 10
	for _, finger := range h.fingers {
		var was [3]mgl32.Quat
		for i, k := range finger {
			was[i], f.Pose.Joints[k.joint].Rotation = f.Pose.Joints[k.joint].Rotation, f.Pose.Skeleton.Rest[k.joint].Rotation
		}
		f.Changed(finger[0].joint)
		for _, k := range finger {
			pivot, bone, axis := f.At(k.joint), f.Way(k.joint, k.end), f.Way(k.joint, k.axis).Normalize()
			if f.Matrices[k.joint].Mat3().Det() < 0 {
				axis = axis.Mul(-1)
			}
			gap := func(angle float32) float32 { // a finger is about two thirds as thick as its bones are long
				return shape.Gap(into.Point(pivot.Add(mgl32.QuatRotate(angle, axis).Rotate(bone)))) - 0.33*bone.Len()
			}
			angle, step := float32(0), k.most*closed/steps
			for n, before := 0, gap(0); n < steps && before > 0; n++ {
				after := gap(angle + step)
				angle, before = angle+step*before/(before-min(after, 0)), after
			}
			f.Turn(k.joint, mgl32.QuatRotate(angle, axis))
		}
		for i, k := range finger {
			f.Pose.Joints[k.joint].Rotation = turnToward(was[i], f.Pose.Joints[k.joint].Rotation, share)
		}
		f.Changed(finger[0].joint)
	}
}
