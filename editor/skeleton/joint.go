package skeleton

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/rigging"
	"troupe/runtime/model"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
)

type sheet = workspace.Sheet[rigging.Editor]

// millimetres rounds to them.
func millimetres(v mgl64.Vec3) mgl64.Vec3 {
	for axis := range v {
		v[axis] = math.Round(v[axis]*1e3)/1e3 + 0
	}
	return v
}

// metres converts from a joint's own units.
func metres(a *assets.Asset, joint int, v mgl32.Vec3) mgl64.Vec3 {
	return millimetres(scene.Widen(v).Mul(a.Shape.Metres(joint, a.Scale)))
}

func (s *shop) jointProperties(a *assets.Asset, joint int) []ui.Property {
	skeleton := &a.Model.Skeleton
	name := skeleton.Names[joint]
	sh := s.sheet(name)
	sh.Title(name, "joint of "+a.Name)
	if s.weights {
		s.brush.addProperties(sh, name)
	}
	sh.Name(name)
	parent := ui.Property{ID: "parent", Control: ui.Choice, Label: "Parent", Placeholder: "none", Options: []string{""},
		SetText: func(parent string) error { return s.setParent(joint, skeleton.Find(parent)) }}
	for other, name := range skeleton.Names {
		if other == skeleton.Parents[joint] {
			parent.Text = name
		}
		if listed(a, other) && !skeleton.Under(other, joint) {
			parent.Options = append(parent.Options, name)
		}
	}
	sh.Add(parent)
	fit := a.AtRest().Look.Fit
	at := millimetres(scene.Widen(model.Point(&fit, a.Shape.Rest()[joint].Col(3).Vec3())))
	sh.Numbers("at", "Position", "m", 0.002, at[:], func(e *rigging.Editor, v []float64) {
		e.Move(joint, model.Point(new(fit.Inv()), scene.Narrow(mgl64.Vec3(v))), s.carry)
	}).Tip = "At rest, from the floor between the feet. Moving a joint does not move the mesh."
	bones := []string{""}
	for _, bone := range rig.Bones {
		bones = append(bones, string(bone))
	}
	mapped := sh.Text(ui.Choice, "bone", "Stands for", string(a.Model.Rig.Map.Bone(joint)), "no bone", func(e *rigging.Editor, bone string) {
		if was := a.Model.Rig.Map.Bone(joint); was != "" && was != rig.Bone(bone) {
			e.SetBone(was, -1)
		}
		if bone != "" {
			e.SetBone(rig.Bone(bone), joint)
		}
	})
	mapped.Options, mapped.Tip = bones, "Its bone in the standard body, through which other characters' clips reach it"
	sh.Add(ui.Property{ID: "joint", Control: ui.Buttons, Actions: []ui.Action{
		s.button("joint.add", "Add a child"), s.button("joint.mirror", "Mirror"), s.button("delete", "Delete")}})
	addLimits(sh, a, joint)
	addCylinder(sh, a, joint, s.settings())
	return sh.Properties
}

func addLimits(sh *sheet, a *assets.Asset, joint int) {
	limit, name := a.Model.Rig.Limit(joint), a.Model.Skeleton.Names[joint]
	if heading := sh.Heading("Limits"); limit != rig.Free {
		heading.Actions = []ui.Action{{Label: "Free", Do: func() error { return sh.Edit("limits", func(e *rigging.Editor) { e.SetLimit(name, rig.Free) }) }}}
	}
	for axis, letter := range []string{"x", "y", "z"} {
		label := [...]string{"X (red)", "Y (green)", "Z (blue)"}[axis]
		sh.Numbers("limits/"+letter, label, "°", 1, []float64{limit.Min[axis], limit.Max[axis]}, func(e *rigging.Editor, v []float64) {
			changed, least, most := limit, mgl64.Clamp(v[0], -180, 180), mgl64.Clamp(v[1], -180, 180)
			if least != limit.Min[axis] { // the end that is being moved pushes the other
				most = max(most, least)
			}
			changed.Min[axis], changed.Max[axis] = min(least, most), most
			e.SetLimit(name, changed)
		}).Tip = "The least and the most that it may turn from rest, about its own axis"
	}
}

func addCylinder(sh *sheet, a *assets.Asset, joint int, given *document.ModelSettings) {
	name, fitted := a.Model.Skeleton.Names[joint], rig.Cylinder{}
	if i := slices.IndexFunc(a.Model.Rig.Cylinders, func(c rig.Cylinder) bool { return c.Joint == joint }); i >= 0 {
		fitted = a.Model.Rig.Cylinders[i]
	}
	own := func(c document.Cylinder) bool { return c.Joint == name }
	entry := func(e *rigging.Editor) *document.Cylinder {
		return entry(&e.Cylinders, own, document.Cylinder{Joint: name})
	}
	if heading := sh.Heading("Bounding cylinder"); slices.ContainsFunc(given.Cylinders, own) {
		heading.Actions = []ui.Action{{Label: "Fit", Do: func() error {
			return sh.Edit("cylinder", func(e *rigging.Editor) { e.Cylinders = slices.DeleteFunc(e.Cylinders, own) })
		}}}
	}
	sh.Number("cylinder/radius", "Radius", "m", 0.002, metres(a, joint, mgl32.Vec3{fitted.Radius})[0], func(e *rigging.Editor, v float64) {
		c := entry(e)
		if c.Radius = new(max(v, 0)); fitted.Radius == 0 && c.To == nil {
			c.To = &mgl64.Vec3{0, 0.1, 0}
		}
	}).Tip = "0 for none"
	if fitted.Radius > 0 {
		from, to := metres(a, joint, fitted.From), metres(a, joint, fitted.To)
		sh.Numbers("cylinder/from", "From", "m", 0.002, from[:], func(e *rigging.Editor, v []float64) { entry(e).From = (*mgl64.Vec3)(v) }).Tip = "Along the joint's own axes"
		sh.Numbers("cylinder/to", "To", "m", 0.002, to[:], func(e *rigging.Editor, v []float64) { entry(e).To = (*mgl64.Vec3)(v) })
	}
}

// entry returns the item of a list that passes a test, having added one if there is none.
func entry[T any](list *[]T, is func(T) bool, fresh T) *T {
	i := slices.IndexFunc(*list, is)
	if i < 0 {
		i, *list = len(*list), append(*list, fresh)
	}
	return &(*list)[i]
}

// listed reports whether a joint is worth a line: it is no mere holder of a skinned mesh.
func listed(a *assets.Asset, joint int) bool {
	return a.Shape.Bones[joint] || !slices.ContainsFunc(a.Model.Parts, func(p model.Part) bool { return p.Joint == joint && p.Skin >= 0 }) ||
		slices.Contains(a.Model.Skeleton.Parents, joint)
}
