package workspace

import (
	"slices"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/assets"
	"troupe/projects/document"
)

// Settings is a sheet of a model's settings.
type Settings = Sheet[document.ModelSettings]

// NewSettings begins a sheet of a model's settings.
func NewSettings(c *core.Core, model string) *Settings {
	return &Settings{Core: c, Subject: model,
		Update: func(ch *document.Change, change func(*document.ModelSettings)) error {
			return ch.EditSettings(model, change)
		}}
}

// ClipChoice adds the menu that chooses the clip for one slot of a style.
func ClipChoice(s *Settings, a *assets.Asset, style assets.Style, slot assets.Slot) {
	given, _ := s.Core.Snapshot().Settings(a.Name)
	label, found := core.Titled(string(slot)), "no clip"
	if c := style.Found[slot]; c != nil {
		found = c.Name + " (by default)"
	}
	s.Text(ui.Choice, string(slot), label, *assets.Choice(new(*given), style.Name, slot), found, func(m *document.ModelSettings, clip string) {
		*assets.Choice(m, style.Name, slot) = clip
	}).Options = slices.Concat([]string{"", document.NoClip}, a.Clips.Names())
}
