package core

import (
	"slices"

	"troupe/projects/document"
	"troupe/projects/recovery"
	"troupe/projects/store"
	"troupe/runtime/diag"
)

// reloading is what the core knows of other programs' changes to the project.
type reloading struct {
	looking, asking bool
	postponed       *store.Source      // the user will decide about it later
	unread          *document.Snapshot // what was saved, while the disk cannot be read and so all counts as unsaved
}

// LookOutside sees, in the background, whether another program has changed the project. If so it is reloaded, or if
// there is unsaved work the user is asked. The window calls it every second.
func (c *Core) LookOutside() {
	if c.path == "" || c.looking || c.asking || c.dragging || c.Busy() {
		return
	}
	c.looking = true
	project, saved := c.project, c.doc.Saved()
	go func() {
		defer recovery.SaveFirst()
		theirs, err := project.Outside()
		c.Post(func() {
			if c.looking = false; project == c.project && saved == c.doc.Saved() && !c.asking && !c.dragging && !c.Busy() {
				c.sighted(theirs, err)
			}
		})
	}()
}

func (c *Core) sighted(theirs *store.Source, err error) {
	switch {
	case err != nil && c.unread == nil:
		// What is open may now be the only copy, and must not be closed without a question.
		c.unread = c.doc.Saved()
		c.doc.MarkSaved(document.NewSnapshot(nil))
		c.Say("on disk, " + diag.From(err, "")[0].Message)
	case err != nil:
	case theirs != nil && theirs != c.postponed:
		c.reconcile(theirs, func() {})
	default:
		c.readAgain()
	}
}

func (c *Core) readAgain() {
	if saved := c.unread; saved != nil {
		c.unread = nil
		c.doc.MarkSaved(saved)
	}
}

// reconcile takes in another program's changes, and then calls then, unless the user puts that off.
func (c *Core) reconcile(theirs *store.Source, then func()) {
	c.Flush()
	c.readAgain()
	project, base := c.project, c.doc.Saved()
	changed := document.Listed(store.Differences(base, theirs.Snapshot))
	become := func(choose func(ours *document.Snapshot) *document.Snapshot) func() {
		return func() {
			if c.asking = false; project != c.project {
				return
			}
			project.Accept(theirs)
			chosen := choose(c.Snapshot())
			c.Try("Reloading", c.doc.Edit("Reload", func(ch *document.Change) error { ch.Snapshot = chosen; return nil }))
			c.doc.MarkSaved(theirs.Snapshot)
			c.Say("another program changed " + changed)
			then()
		}
	}
	reload := become(func(*document.Snapshot) *document.Snapshot { return theirs.Snapshot })
	mine := become(func(ours *document.Snapshot) *document.Snapshot { return store.Merge(base, theirs.Snapshot, ours) })
	if !c.Dirty() || c.Snapshot().Equal(theirs.Snapshot) {
		reload()
		return
	}
	details := "It changed " + changed + ". Your unsaved changes are in other files.\n\nReload drops your changes, and Undo brings them back."
	answers := []Answer{{"Keep both", mine}, {"Reload", reload}}
	if clashes := store.Clashes(base, c.Snapshot(), theirs.Snapshot); len(clashes) > 0 {
		details = "You and it have both changed " + document.Listed(clashes) + ". Changes to other files are kept either way.\n\n" +
			"If you take theirs, Undo brings yours back. If you keep yours, theirs goes into a backup when you save."
		answers = []Answer{{"Keep mine", mine},
			{"Take theirs", become(func(ours *document.Snapshot) *document.Snapshot { return store.Merge(base, ours, theirs.Snapshot) })}}
	}
	c.asking = true
	c.Choose("Another program has changed "+c.Name(), details,
		slices.Concat(answers, []Answer{{"Later", func() { c.asking, c.postponed = false, theirs }}})...)
}
