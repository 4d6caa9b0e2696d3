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
	"troupe/projects/gallery"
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

func isBuilt(now *document.Snapshot, name string) bool {
	given, _ := now.Settings(name)
	return given.Build != nil && now.Path(document.ModelFile, name) == ""
}

func modelTaken(now *document.Snapshot, name string) bool {
	return assets.Has(now, name) || now.Path(document.SettingsFile, name) != "" || slices.Contains(gallery.Props(), name)
}

func freeModelName(now *document.Snapshot, name string) string {
	return rigging.FreeName(name, func(name string) bool { return modelTaken(now, name) })
}

// builtThings is the Edit menu for a character that the builder made. It is copied as its settings.
func (s *shop) builtThings() core.Things {
	add := func(step, name, text string) error {
		if pasted, _ := document.NewSnapshot(map[string][]byte{"models/m.yaml": []byte(text)}).Settings("m"); pasted.Build == nil {
			return fmt.Errorf("the clipboard holds no character; copy one first")
		}
		return s.Make(step, func(ch *document.Change) (core.Selection, error) {
			name, err := ch.Create(document.SettingsFile, freeModelName(ch.Snapshot, name), text)
			return core.Selection{Kind: core.Model, Name: name}, err
		})
	}
	text := func() string { return s.Snapshot().Text(s.Snapshot().Path(document.SettingsFile, s.Subject())) }
	return core.Things{
		Applies:   func() bool { return s.Selection().Kind == core.Model && isBuilt(s.Snapshot(), s.Selection().Name) },
		Copy:      func() (string, error) { return text(), nil },
		Paste:     func(text string) error { return add("Paste", "character", text) },
		Duplicate: func() error { return add("Duplicate "+s.Subject(), s.Subject(), text()) },
		Delete: func() error {
			return s.Edit("Delete "+s.Subject(), func(ch *document.Change) error {
				ch.Remove(ch.Path(document.SettingsFile, s.Subject()))
				return nil
			})
		},
		Rename: func(name string) error {
			if name != s.Subject() && modelTaken(s.Snapshot(), name) {
				return fmt.Errorf("there is already a model named %s; choose another name", name)
			}
			return s.Make("Rename "+s.Subject(), func(ch *document.Change) (core.Selection, error) {
				return core.Selection{Kind: core.Model, Name: name}, ch.RenameFile(document.SettingsFile, s.Subject(), name)
			})
		},
	}
}
