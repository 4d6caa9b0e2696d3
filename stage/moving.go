package stage

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

// moveParts poses an object's moving parts, and makes those glow that do.
func (d *Describer) moveParts(o *render.Object, e *scene.Entity, figure *scene.Figure) {
	if len(o.Joints) == 0 {
		pose := d.pose(o.Model)
		pose.Reset()
		o.Joints = pose.Matrices(o.Joints)
	}
	for i := range e.Moving {
		part, value := &e.Moving[i], figure.Moved[i]
		if part.Motion == scene.Glows {
			for k := range o.Model.Parts {
				if slices.Contains(part.Joints, o.Model.Parts[k].Joint) {
					o.Glows = append(o.Glows, render.Glow{Part: k, Strength: max(value*float32(part.Amount), 0)})
				}
			}
			continue
		}
		m := motion(e.Look, part, value)
		for _, joint := range part.Joints {
			o.Joints[joint] = m.Mul4(o.Joints[joint])
		}
	}
}

// motion takes a moving part from where its model has it to where it is at a value, in the model's space.
func motion(look *scene.Look, part *scene.MovingPart, value float32) (m mgl32.Mat4) {
	for k, v := range part.Matrix(float64(value)) {
		m[k] = float32(v)
	}
	return look.Fit.Inv().Mul4(m).Mul4(look.Fit)
}

// shining is the share of its light that an entity gives: that of its first part that glows, if it has one.
func shining(e *scene.Entity, figure *scene.Figure) float32 {
	for i := range e.Moving {
		if e.Moving[i].Motion == scene.Glows {
			return max(figure.Moved[i], 0)
		}
	}
	return 1
}

func (d *Describer) pose(m *model.Model) *anim.Pose {
	if d.poses[m] == nil {
		d.poses[m] = anim.NewPose(&m.Skeleton)
	}
	return d.poses[m]
}
