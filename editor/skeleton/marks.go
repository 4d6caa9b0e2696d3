package skeleton

import (
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/bench"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/runtime/anim"
	"troupe/runtime/retarget"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

var cylinderInk = color.NRGBA{R: 0x1f, G: 0xb8, B: 0xd0, A: 0xff}

// marks draws limits, cylinders and the selected fitting. It takes no events.
type marks struct{ *shop }

func (marks) Handle(ui.Event, viewport.Lens) bool { return false }

func (marks) Handles(viewport.Lens) map[string]mgl64.Vec3 { return nil }

func (m marks) Draw(into *render.Drawing, lens viewport.Lens) {
	now, joint := m.bench.Now(), m.bench.Selected()
	if now == nil || m.weights {
		return
	}
	for _, c := range now.Model.Rig.Cylinders {
		if m.cylinders || c.Joint == joint {
			drawCylinder(into, lens, now, c)
		}
	}
	if limit, limited := now.Model.Rig.Limits[joint]; limited {
		drawLimit(into, lens, now, joint, limit)
	}
	if at := m.Selection(); at.Kind == core.Fitting {
		drawFitting(into, lens, now, at.List, slices.Index(now.Fittings(at.List), at.Name))
	}
}

func drawCylinder(into *render.Drawing, lens viewport.Lens, now *bench.Stood, c rig.Cylinder) {
	from, to := now.Point(c.Joint, c.From), now.Point(c.Joint, c.To)
	radius := float64(c.Radius) * now.Shape.Metres(c.Joint, now.Scale)
	into.Path(1.2, cylinderInk, render.Circle(from, to.Sub(from), radius)...)
	into.Path(1.2, cylinderInk, render.Circle(to, to.Sub(from), radius)...)
	if side := to.Sub(from).Cross(from.Sub(lens.Eye())); side.Len() > 1e-9 {
		side = side.Normalize().Mul(radius)
		into.Path(1.2, cylinderInk, from.Add(side), to.Add(side))
		into.Path(1.2, cylinderInk, from.Sub(side), to.Sub(side))
	}
}

// drawLimit draws, for each limited axis, the fan that the bone may sweep; for the axis that it lies along, a fan across it.
func drawLimit(into *render.Drawing, lens viewport.Lens, now *bench.Stood, joint int, limit rig.Limit) {
	const size, degreesAStep = 62, 5 // Fyne's units; degrees
	rest := now.Shape.Rest()
	bone := rest[joint].Inv().Mul4x1(retarget.FarEnd(now.Model, rest, joint).Vec4(1)).Vec3()
	axes := now.ToWorld.Mul4(now.Matrices[joint]).Mat3().Mul3(now.Pose.Angles(joint, anim.Angles{}).Quat().Conjugate().Mat4().Mat3())
	centre := now.At(joint)
	for axis, ink := range viewport.AxisInks {
		span := limit.Max[axis] - limit.Min[axis]
		if span >= 360 {
			continue
		}
		arm, reach := bone, 1.0
		if arm[axis] = 0; arm.Len() < 0.5*bone.Len() || arm.Len() == 0 {
			arm, reach = mgl32.Vec3{}, 0.6
			arm[(axis+1)%3] = 1
		}
		fan := []mgl64.Vec3{centre}
		for step, steps := 0.0, math.Max(1, math.Ceil(span/degreesAStep)); step <= steps; step++ {
			var turn anim.Angles
			turn[axis] = limit.Min[axis] + span*step/steps
			way := scene.Widen(axes.Mul3x1(turn.Quat().Rotate(arm))).Normalize()
			fan = append(fan, centre.Add(way.Mul(size*reach*lens.PixelSize(centre, lens.Size))))
		}
		into.Polygon(ui.Fade(ink, 0x48), fan...)
		into.Path(1.5, ink, append(fan, centre)...)
	}
}

func drawFitting(into *render.Drawing, lens viewport.Lens, now *bench.Stood, list string, index int) {
	r, parents := &now.Model.Rig, now.Model.Skeleton.Parents
	_, _, forward := lens.Axes()
	dot := func(at mgl64.Vec3) {
		into.Polygon(render.Accent, render.Circle(at, forward, 7*lens.PixelSize(at, lens.Size))...)
	}
	switch list {
	case chains.key:
		var path []mgl64.Vec3
		for _, joint := range r.Chains[index].Joints {
			path = append(path, now.At(joint))
			dot(now.At(joint))
		}
		into.Path(9, render.Accent, path...)
	case bodyParts.key:
		for _, joint := range r.Parts[index].Joints {
			if !now.Shape.Bones[joint] {
				continue
			}
			if dot(now.At(joint)); slices.Contains(r.Parts[index].Joints, parents[joint]) && now.Shape.Bones[parents[joint]] {
				into.Path(9, render.Accent, now.At(parents[joint]), now.At(joint))
			}
		}
	case sockets.key:
		s := r.Sockets[index]
		at := now.Point(s.Joint, s.Offset)
		into.Path(2, render.Accent, now.At(s.Joint), at)
		for axis, ink := range viewport.AxisInks {
			var way mgl32.Vec3
			way[axis] = 1
			tip := now.Point(s.Joint, s.Offset.Add(s.Turn.Quat().Rotate(way))).Sub(at).Normalize()
			into.Path(4, ink, at, at.Add(tip.Mul(26*lens.PixelSize(at, lens.Size))))
		}
	}
}
