package skeleton

import (
	"fmt"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/scene"
	"troupe/editor/skeleton/builder"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/rigging"
)

// unbound names the parts that are shown, have no skin, and are carried by no bone.
func unbound(a *assets.Asset) (names []string) {
	for i, part := range a.Model.Parts {
		if part.Skin < 0 && (a.Shape.Nearest(part.Joint) < 0 || len(a.Model.Skins) == 0) && (a.Hidden == nil || !a.Hidden[i]) {
			names = append(names, part.Name)
		}
	}
	return names
}

func (s *shop) button(id, label string) ui.Action {
	return ui.Action{Label: label, Do: core.Surely(func() {
		if !s.inFront() && !s.Playing() { // a joint is still described after a change of workspace
			s.Run("workspace." + ID)
		}
		s.Run(id)
	})}
}

func (s *shop) modelProperties() []ui.Property {
	name, a := s.Subject(), s.bench.Asset()
	sheet := workspace.NewSettings(s.Core, name)
	sheet.Title(name, "model")
	if s.Selection() != s.ofModel() { // when it is selected, its problems are shown as any selection's are
		for _, p := range s.ProblemsOf(s.ofModel()) {
			sheet.Note(p.Text())
		}
	}
	if a == nil {
		sheet.Note("Import an undamaged file of the same name to replace it.")
		return sheet.Properties
	}
	if s.Selection() == s.ofModel() && isBuilt(s.Snapshot(), name) {
		sheet.Name(name)
	}
	scene.AddModelSummary(sheet, a)
	if a.Design != nil {
		sheet.Properties = append(sheet.Properties, builder.Properties(s.Core, name)...)
		return sheet.Properties
	}
	s.addSkeleton(sheet, a)
	scene.AddModelSettings(sheet, a)
	sheet.Heading("Bound with automatic weights")
	given := s.settings()
	for _, part := range a.Model.Parts {
		sheet.Check("bind/"+part.Name, "", part.Name, slices.Contains(given.Bind, part.Name), func(m *document.ModelSettings, on bool) {
			if m.Bind = slices.DeleteFunc(m.Bind, func(other string) bool { return other == part.Name }); on {
				m.Bind = append(m.Bind, part.Name)
			}
			rigging.Tidy(m)
		})
	}
	return sheet.Properties
}

// addSkeleton says how far the model is from being a character that can move, and offers the next step.
func (s *shop) addSkeleton(sheet *workspace.Settings, a *assets.Asset) {
	sheet.Heading("Skeleton")
	var next []ui.Action
	switch missing := a.Model.Rig.Map.Missing(); {
	case !slices.Contains(a.Shape.Bones, true):
		sheet.Note("It has no joints yet. Add a whole skeleton and drag its joints into place, or add them one by one.")
		next = []ui.Action{s.button("skeleton.standard", "Two-legged skeleton"), s.button("joint.add", "One joint")}
	case len(unbound(a)) > 0 && slices.Contains(a.Shape.Was, ""):
		sheet.Note("When the joints are in place, bind the mesh to them. They can still be moved afterwards.")
		next = []ui.Action{s.button("skeleton.bind", "Bind the mesh")}
	case a.Body != nil:
		sheet.Note(fmt.Sprintf("%d of its joints are mapped to the standard body, so it can play any two-legged clip.", len(a.Model.Rig.Map)))
	default:
		names := make([]string, len(missing))
		for i, bone := range missing {
			names[i] = spoken(bone)
		}
		sheet.Note("It plays clips made for its own skeleton. If it has two legs, map its " + strings.Join(names, ", ") + " below, and it can play any other's.")
	}
	if next != nil {
		sheet.Add(ui.Property{ID: "next", Control: ui.Buttons, Actions: next})
	}
}
