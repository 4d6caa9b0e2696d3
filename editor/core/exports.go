package core

import (
	"errors"
	"slices"

	"troupe/formats/gltf"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/projects/store"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// selectedProp returns the name and look of the selected entity's prop, if that is one of the gallery's.
func (c *Core) selectedProp() (string, *scene.Look) {
	e, ok := c.Entity(c.selection.Entity)
	if !ok || e.Prop == "" || assets.Has(c.Snapshot(), e.Prop) {
		return "", nil
	}
	return e.Prop, c.Compiled().Entities[c.Scene().Find(e.Name)].Look
}

// Exportable names the model to export: the selected prop of the gallery, or else the one in hand.
func (c *Core) Exportable() string {
	if name, look := c.selectedProp(); look != nil {
		return name
	}
	return c.Subject()
}

// tinted returns a look's model with the tint in its materials.
func tinted(look *scene.Look) *model.Model {
	m := *look.Model
	m.Materials = slices.Clone(m.Materials)
	for i := range m.Materials {
		for channel, share := range look.Tint {
			m.Materials[i].Colour[channel] *= share
		}
	}
	return &m
}

// ExportModel writes a model, with its clips, as a GLB file. The selected prop of the gallery has its size and colour.
func (c *Core) ExportModel(name, path string) {
	compiler := c.compiler
	prop, look := c.selectedProp()
	c.export(name+" was not exported", path, func(now *document.Snapshot) error {
		var m *model.Model
		if prop == name && look != nil {
			m = tinted(look)
		} else if a, problems := compiler.Asset(now, name); a != nil {
			m = a.Exported()
		} else {
			return problems
		}
		data, err := gltf.Write(m)
		if err != nil {
			return err
		}
		return safefile.WriteBytes(path, 0o666, data)
	})
}

// ExportPicture writes a picture that has been drawn already.
func (c *Core) ExportPicture(path string, data []byte) {
	c.export("The picture was not exported", path, func(*document.Snapshot) error {
		return safefile.WriteBytes(path, 0o666, data)
	})
}

// spare refuses a path that is the saved project's, or that of one of its files.
func spare(project, path string) error {
	if saved, unread := store.Read(project); project != "" && unread == nil && saved.Holds(path) {
		return errors.New("that is the project itself; choose another name")
	}
	return nil
}

// export writes a file in the background, unless that would destroy the project.
func (c *Core) export(failure, path string, write func(*document.Snapshot) error) {
	c.queue(&job{doing: "exporting", start: func() slowPart {
		now, own := c.Snapshot(), c.path
		return func() lastPart {
			err := spare(own, path)
			if err == nil {
				err = write(now)
			}
			return func(bool) {
				if err != nil {
					c.Fail(failure, err)
					return
				}
				c.notice = "exported " + path
			}
		}
	}})
}
