package core

import (
	"errors"
	"io"

	"troupe/formats/gltf"
	"troupe/projects/document"
	"troupe/projects/export"
	"troupe/projects/safefile"
	"troupe/projects/store"
)

// Export writes a program that plays the project as it is now.
func (c *Core) Export(path string) {
	c.export("The player was not exported", path, func(now *document.Snapshot) error { return export.Write(now, path, "") })
}

// ExportModel writes a model, with its clips, as a GLB file.
func (c *Core) ExportModel(name, path string) {
	compiler := c.compiler
	c.export(name+" was not exported", path, func(now *document.Snapshot) error {
		a, problems := compiler.Asset(now, name)
		if a == nil {
			return problems
		}
		data, err := gltf.Write(a.Exported())
		if err != nil {
			return err
		}
		return safefile.Write(path, 0o666, func(w io.Writer) error {
			_, err := w.Write(data)
			return err
		})
	})
}

// ExportPicture writes a picture that has been drawn already.
func (c *Core) ExportPicture(path string, data []byte) {
	c.export("The picture was not exported", path, func(*document.Snapshot) error {
		return safefile.Write(path, 0o666, func(w io.Writer) error {
			_, err := w.Write(data)
			return err
		})
	})
}

// export writes a file in the background, unless that would destroy the project.
func (c *Core) export(failure, path string, write func(*document.Snapshot) error) {
	c.queue(&job{doing: "exporting", start: func() slowPart {
		now, own := c.Snapshot(), c.path
		return func() lastPart {
			err := errors.New("that is the project itself; choose another name")
			if saved, unread := store.Read(own); own == "" || unread != nil || !saved.Holds(path) {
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
