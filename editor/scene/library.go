package scene

import (
	"errors"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/projects/std"
	"troupe/runtime/scene"
)

// openScript is the button that shows a script of the project, or of the standard library.
func openScript(c *core.Core, name string) ui.Action {
	script := std.Script(name)
	if script == nil {
		return openAction(c, "Edit the script", document.ScriptFile, name)
	}
	return ui.Action{Label: "Read the script", Icon: ui.IconRight, Do: func() error {
		c.Reveal(core.Source{Selection: core.OfFile(script.Text.Place.File)})
		return nil
	}}
}

func libraryProperties(c *core.Core, script *scene.Script) []ui.Property {
	s := workspace.Sheet[string]{Core: c}
	s.Title(script.Name, "library script")
	s.Note("To change it, make a copy. Whoever has this script then has the copy instead.")
	s.Add(ui.Property{ID: "copy", Control: ui.Buttons, Actions: []ui.Action{{Label: "Copy into the project", Do: func() error {
		return c.Make("Copy "+script.Name, func(ch *document.Change) (core.Selection, error) {
			name, err := ch.AdoptScript(script.Name, script.Text.Source)
			return core.OfFile(ch.Path(document.ScriptFile, name)), err
		})
	}}}})
	s.Add(ui.Property{ID: "text", Control: ui.Page, Text: script.Text.Source, SetText: func(string) error {
		return errors.New("the library cannot be changed; copy the script into the project first")
	}})
	return s.Properties
}
