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
	type settings = document.ModelSettings
	s := workspace.Sheet[settings]{Core: c, Subject: name,
		Update: func(ch *document.Change, change func(*settings)) error { return ch.EditSettings(name, change) }}
	s.Title(name, "model")
	asset, _ := c.Asset(name)
	if asset == nil {
		s.Note("Import a sound file of the same name to replace it.")
		return s.Properties
	}
	given, _ := c.Snapshot().Settings(name)
	m, size := asset.Model, asset.AsProp().Bounds.Size()
	s.Note(fmt.Sprintf("%.2f m wide, %.2f m tall and %.2f m deep. %s", size[0], size[1], size[2], c.UsedBy(document.ModelFile, name, "")))
	s.Add(ui.Property{ID: "place", Control: ui.Buttons, Actions: []ui.Action{
		{Label: "Place in the scene", Icon: ui.IconAdd, Do: func() error { return c.PlaceModel(name) }}}})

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

	if len(asset.Clips) > 0 {
		s.Heading("Clips")
		for _, slot := range assets.Slots[:3] {
			workspace.ClipChoice(&s, asset, asset.Styles[0], slot)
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
	return s.Properties
}
