package core

import (
	"fmt"
	"path"

	"troupe/editor/code"
	"troupe/projects/document"
	"troupe/projects/recovery"
	"troupe/runtime/diag"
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

// foresight is the problems of a project as it may be about to become.
type foresight struct {
	of       *document.Snapshot
	problems diag.List
}

// Foresee checks, in the background, the project as it would be with a new text in a file, and then calls then.
// If that text is written, its problems are known already.
func (c *Core) Foresee(file, text string, then func()) {
	draft, compiler := document.New(c.Snapshot()), c.compiler
	go func() {
		defer recovery.SaveFirst()
		// A text that cannot be put leaves the draft as it was, and Write will report why.
		_ = draft.Edit("", func(ch *document.Change) error { return ch.PutText(file, text) })
		seen := foresight{draft.Snapshot(), compiler.Check(draft.Snapshot())}
		c.Post(func() {
			c.foreseen = seen
			then()
		})
	}()
}

func (c *Core) check() diag.List {
	if seen := c.foreseen; seen.of != nil && seen.of.Equal(c.Snapshot()) {
		return seen.problems
	}
	return c.compiler.Check(c.Snapshot())
}
