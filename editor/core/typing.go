package core

import (
	"fmt"
	"path"

	"troupe/editor/code"
	"troupe/projects/document"
)

// Write takes in what has been done to a file in a text editor. A run of typing stays one step of the history, however
// many calls it takes; and listeners hear once, so the project is checked once.
func (c *Core) Write(file string, steps []code.Step) (err error) {
	dragging := c.dragging
	c.dragging, c.owed = true, c.owed|DocumentChanged
	for _, step := range steps {
		err = c.doc.Drag(fmt.Sprint("run ", step.Run), step.Name+" in "+path.Base(file), func(ch *document.Change) error {
			return ch.PutText(file, step.Text)
		})
	}
	owed := c.owed
	c.dragging, c.owed = dragging, 0
	c.notify(owed)
	return err
}
