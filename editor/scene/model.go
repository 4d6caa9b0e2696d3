package scene

import (
	"fmt"
	"slices"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/assets"
	"troupe/projects/document"
)

func modelProperties(c *core.Core, name string) []ui.Property {
	s := workspace.NewSettings(c, name)
	s.Title(name, "model")
	asset, _ := c.Asset(name)
	if file := c.Snapshot().Path(document.SettingsFile, name); file != "" && !assets.Has(c.Snapshot(), name) {
		s.Add(workspace.Source(c, file))
		return s.Properties
	} else if asset == nil {
		s.Note("Import an undamaged file of the same name to replace it.")
		return s.Properties
	}
	if asset.OnlyClips() {
		s.Note("It holds only motion, which any character that it fits can play. Choose it as a clip in Keyframes.")
		return s.Properties
	}
	if asset.Design != nil && c.Command("rename").Usable() {
		s.Name(name)
	}
	if AddModelSummary(s, asset); asset.Design != nil {
		s.Add(ui.Property{ID: "builder", Control: ui.Buttons, Actions: []ui.Action{
			{Label: "Open in the builder", Do: core.Surely(func() { c.Run("workspace.skeleton") })}}})
		return s.Properties
	}
	AddModelSettings(s, asset)
	return s.Properties
}

// AddModelSummary adds a model's size and users, and the button that places it.
func AddModelSummary(s *workspace.Settings, asset *assets.Asset) {
	size := asset.AtRest().Bounds.Size()
	s.Note(fmt.Sprintf("%.2f m wide, %.2f m tall and %.2f m deep. %s", size[0], size[1], size[2], s.Core.UsedBy(document.ModelFile, asset.Name, "")))
	s.Add(ui.Property{ID: "place", Control: ui.Buttons, Actions: []ui.Action{
		{Label: "Place in the scene", Icon: ui.IconAdd, Do: func() error { return s.Core.PlaceModel(asset.Name) }}}})
}

// AddModelSettings adds an imported model's scale, direction, gaits and parts.
func AddModelSettings(s *workspace.Settings, asset *assets.Asset) {
	type settings = document.ModelSettings
	c, name, m := s.Core, asset.Name, asset.Model
	given, _ := c.Snapshot().Settings(name)
	s.Heading("Size and direction")
	// A drag moves by about a hundredth of the scale, whether that is 0.01 or 100.
	step := 0.01
	for step > asset.Scale/50 {
		step /= 10
	}
	scale := s.Number("scale", "Scale", "×", step, asset.Scale, func(m *settings, v float64) { m.Scale, m.ScaleLike = &v, "" })
	scale.Tip = "Metres for each of the file's units"
	if given.Scale != nil {
		scale.Actions = []ui.Action{{Label: "Fit", Do: func() error { return s.Edit("scale", func(m *settings) { m.Scale = nil }) }}}
	}
	like := s.Text(ui.Choice, "scale_like", "Scale like", given.ScaleLike, "no other model", func(m *settings, v string) { m.Scale, m.ScaleLike = nil, v })
	like.Options = append([]string{""}, slices.DeleteFunc(c.Snapshot().Names(document.ModelFile), func(other string) bool { return other == name })...)
	like.Tip = "Files of one set keep their sizes in proportion if they share a scale"
	s.Number("turn", "Turn", "°", 1, given.Turn, func(m *settings, v float64) { m.Turn = v }).Tip = "For a model that does not face +Z"
	up := s.Text(ui.Choice, "up", "Up", given.Up, "as the file says", func(m *settings, v string) { m.Up = v })
	up.Options, up.Tip = []string{"", "y", "z"}, "For a model that lies on its face or back"

	if len(asset.Clips) > 0 {
		s.Heading("Clips")
		for _, slot := range assets.Slots[:3] {
			workspace.ClipChoice(s, asset, asset.Styles[0], slot)
		}
		if asset.Body != nil {
			s.Number("arms", "Arms out", "°", 0.5, document.Or(given.Arms, 0), func(m *settings, v float64) { m.Arms = new(max(-45, min(v, 90))) }).
				Tip = "Holds the arms clear of a stout body, in clips that were made for another"
		}
	}

	s.Heading("Parts shown")
	for i, part := range m.Parts {
		s.Check("parts/"+part.Name, "", part.Name, asset.Hidden == nil || !asset.Hidden[i], func(m *settings, shown bool) {
			if m.Hidden = slices.DeleteFunc(m.Hidden, func(other string) bool { return other == part.Name }); !shown {
				m.Hidden = append(m.Hidden, part.Name)
			}
		})
	}
}

func pictureProperties(c *core.Core, file string) []ui.Property {
	s := workspace.Sheet[string]{Core: c}
	kind, name, _ := document.Identify(file)
	if kind == document.SoundFile {
		return soundProperties(c, name)
	}
	s.Title(name, "picture")
	s.Note("A face can show it in place of one of a model's textures. Faces are in the Skeleton workspace.")
	return s.Properties
}
