// Package scene is the Scene workspace, and the side panels that every workspace shares: the outliner, the assets,
// the gallery and the properties.
package scene

import (
	"slices"

	"troupe/editor/core"
	"troupe/editor/scene/internal/tools"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/editor/workspace"
	"troupe/projects/document"
)

// New makes the workspace.
func New(c *core.Core, view *viewport.Viewport) workspace.Workspace {
	kit := tools.New(c, view)
	w := workspace.Workspace{
		Commands:     append(kit.Commands(), selectAll(c), expect(c)),
		BottomHeight: 170,
		Tools:        []viewport.Tool{kit},
		Kinds:        []core.Kind{core.World, core.Entity, core.Model, core.Text, core.Picture},
		Properties: func() []ui.Property {
			switch s := c.Selection(); s.Kind {
			case core.Entity:
				if len(c.Entities()) > 1 {
					return severalProperties(c)
				}
				return entityProperties(c, s.Entity)
			case core.Model:
				return modelProperties(c, s.Name)
			case core.Picture:
				return pictureProperties(c, s.Name)
			case core.Text:
				return textProperties(c, s.Name)
			}
			return worldProperties(c, view.Camera)
		},
	}
	w.Commands = slices.Concat(w.Commands, pieceCommands(c, view.Camera), cameraCommands(c, view))
	w.Commands = append(w.Commands,
		core.Command{ID: "add.script", Menu: "Add", Group: 3, Name: "New script", Run: func() error { return addScript(c) }},
		core.Command{ID: "model.place", Menu: "Add", Group: 3, Name: "The selected model",
			Enabled: func() bool { return c.Selection().Kind == core.Model },
			Run:     func() error { return c.PlaceModel(c.Selection().Name) }},
		core.Command{ID: "camera.keep", Menu: "View", Group: 1, Name: "Open the scene with this view",
			Run: func() error { return keepCamera(c, view.Written()) }},
	)
	return w
}

// addScript makes an empty script, and gives it to the selected entity if there is one.
func addScript(c *core.Core) error {
	owner := c.Selection().Entity
	err := c.Make("Add script", func(ch *document.Change) (core.Selection, error) {
		name, err := c.NewScript(ch, owner)
		return core.Selection{Kind: core.Text, Name: ch.Path(document.ScriptFile, name), Entity: owner}, err
	})
	if err == nil {
		c.Show(core.Source{Selection: c.Selection(), Field: "text"})
	}
	return err
}
