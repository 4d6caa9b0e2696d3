package skeleton

import (
	"errors"
	"fmt"
	"slices"

	"troupe/editor/core"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/projects/gallery/cast"
	"troupe/projects/rigging"
)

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
		if readSettings(text).Build == nil {
			return errors.New("the clipboard holds no character; copy one first")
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
			name := s.Subject()
			var users []string
			for _, use := range s.Snapshot().Uses(document.ModelFile, name) {
				if !slices.Contains(cast.Presets(), name) { // or else they go back to the gallery's
					users = append(users, use.Entity+", in the scene "+use.Scene)
				}
			}
			return s.AfterWarning(name, users, func() error {
				return s.Edit("Delete "+name, func(ch *document.Change) error {
					ch.Remove(ch.Path(document.SettingsFile, name))
					return nil
				})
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

// build adds a character for the builder, like the first preset that has as many legs, and shows it.
func (s *shop) build(name string, twoLegged bool) error {
	like := cast.Presets()[slices.IndexFunc(cast.Presets(), func(preset string) bool { return cast.TwoLegged(document.Design{Like: preset}) == twoLegged })]
	err := s.Make("Add a character", func(ch *document.Change) (core.Selection, error) {
		name := freeModelName(ch.Snapshot, name)
		return core.Selection{Kind: core.Model, Name: name}, ch.EditSettings(name, func(m *document.ModelSettings) { m.Build = &document.Design{Like: like} })
	})
	if err == nil {
		s.Run("workspace." + ID)
	}
	return err
}
