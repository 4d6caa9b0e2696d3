// Package builder is the character builder's panel: the sliders and swatches of a model that is made by code.
package builder

import (
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/projects/gallery/cast"
)

type design = document.Design

var (
	skins = [][2]string{{"Pale", "#f8d9c4"}, {"Fair", "#f0bd98"}, {"Golden", "#dca679"}, {"Tan", "#b97f56"}, {"Brown", "#96603e"},
		{"Deep", "#6b402b"}, {"Pink", "#f2aba2"}}
	furs = [][2]string{{"Black", "#26222b"}, {"Brown", "#5d3a24"}, {"Auburn", "#a8481f"}, {"Ginger", "#d99a52"}, {"Blond", "#e2b04a"},
		{"Grey", "#a9a9ad"}, {"White", "#f6f1e7"}}
	palettes = map[string][][2]string{"skin": skins, "hair_colour": furs, "coat": furs, "patch_colour": furs}
)

// Properties describes a built model, or a gallery character, which starts from its preset. It is nil for any other.
func Properties(c *core.Core, model string) []ui.Property {
	given := design{Like: model}
	if settings, _ := c.Snapshot().Settings(model); settings.Build != nil {
		given = *settings.Build
	} else if !slices.Contains(cast.Presets(), model) || c.Snapshot().Path(document.ModelFile, model) != "" {
		return nil
	}
	s := workspace.Sheet[design]{Core: c, Subject: model, Update: func(ch *document.Change, change func(*design)) error {
		return ch.EditSettings(model, func(settings *document.ModelSettings) {
			edited := design{Like: model}
			if settings.Build != nil {
				edited = *settings.Build
			}
			change(&edited)
			settings.Build = &edited
		})
	}}
	whole, _ := cast.Complete(given)

	like := s.Text(ui.Choice, "like", "Preset", whole.Like, "", func(d *design, preset string) { *d = design{Origin: d.Origin, Like: preset} })
	like.Options, like.Tip = cast.Presets(), "Choosing one starts again from it"
	var group string
	for _, control := range cast.Controls(whole) {
		if control.Group != group {
			group = control.Group
			s.Heading(group).ID = "build/" + strings.ToLower(group)
		}
		add(&s, control, whole)
	}
	return s.Properties
}

// add appends a control's row. A value that the builder would refuse is not written.
func add(s *workspace.Sheet[design], control cast.Control, whole design) {
	edit := func(set func(*design)) error {
		trial := design{Like: whole.Like}
		set(&trial)
		if _, problems := cast.Complete(trial); problems.HasErrors() {
			return problems.Err()
		}
		return s.Edit(strings.ReplaceAll(control.Key, "_", " "), set)
	}
	p := s.Add(ui.Property{ID: control.Key, Label: control.Label})
	switch {
	case control.Number != nil:
		p.Control, p.Min, p.Max, p.Step, p.Values = ui.Slider, control.Min, control.Max, 0.01, []float64{**control.Number(&whole)}
		if control.Unit != "" {
			p.Label += " (" + control.Unit + ")"
		}
		p.SetValues = func(values []float64) error {
			return edit(func(d *design) { *control.Number(d) = new(values[0]) })
		}
	case control.Word != nil:
		p.Control, p.Options, p.Text = ui.Choice, control.Options, *control.Word(&whole)
		p.SetText = func(word string) error { return edit(func(d *design) { *control.Word(d) = word }) }
	default:
		p.Control, p.Palette, p.Text = ui.Swatch, palettes[control.Key], string(*control.Colour(&whole))
		p.SetText = func(text string) error {
			return edit(func(d *design) { *control.Colour(d) = document.Colour(strings.TrimSpace(text)) })
		}
	}
}
