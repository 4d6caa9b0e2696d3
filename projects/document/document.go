// Package document holds a project while it is edited: the files of its folder form, typed views of them,
// and one history of named edits.
//
// Read through a Snapshot. Write through Document.Edit or Document.Drag, whose function is given a Change:
//
//	err := doc.Edit("Rename guard", func(c *document.Change) error { return c.RenameEntity("main", "guard", "sentry") })
package document

// maxSteps bounds the history. A step holds only the files that it changed.
const maxSteps = 1000

type step struct {
	name          string
	before, after *Snapshot
}

// Document is a project and its history. It belongs to one goroutine; hand others its Snapshot.
type Document struct {
	now, saved   *Snapshot
	done, undone []step
	listeners    []func()

	dragKey    string // of the drag in progress, whose step is the last one done
	dragUndone []step // what could be redone before it, in case it is cancelled
}

// New starts a document from a project as it is saved.
func New(saved *Snapshot) *Document { return &Document{now: saved, saved: saved} }

// Snapshot returns the project as it is now. It costs nothing, and is the same pointer until the next change.
func (d *Document) Snapshot() *Snapshot { return d.now }

// OnChange adds a function to call after each edit, undo, redo and save.
func (d *Document) OnChange(listener func()) { d.listeners = append(d.listeners, listener) }

func (d *Document) become(now *Snapshot) {
	for path, f := range d.now.files {
		if now.files[path] != f {
			f.reading.Store(nil)
		}
	}
	d.now = now
	for _, listener := range d.listeners {
		listener()
	}
}

// Edit makes a change as one step with a name, such as "Move guard". If change fails, nothing has changed;
// if it changes no byte, no step is added.
func (d *Document) Edit(name string, change func(*Change) error) error {
	return d.Drag("", name, change)
}

// Drag is Edit for a gesture: calls with the same key make one step, until EndDrag or any other edit.
func (d *Document) Drag(key, name string, change func(*Change) error) error {
	c := d.now.change()
	if err := change(c); err != nil || c.Equal(d.now) {
		return err
	}
	if key != "" && key == d.dragKey {
		d.done[len(d.done)-1].after = c.Snapshot
	} else {
		d.EndDrag()
		d.done = append(d.done[max(0, len(d.done)+1-maxSteps):], step{name, d.now, c.Snapshot})
		d.dragKey, d.dragUndone, d.undone = key, d.undone, nil
	}
	d.become(c.Snapshot)
	return nil
}

// EndDrag ends the gesture in progress, if any. One that ended where it began leaves no step.
func (d *Document) EndDrag() {
	if d.dragKey != "" && d.done[len(d.done)-1].before.Equal(d.now) {
		d.CancelDrag()
	}
	d.dragKey, d.dragUndone = "", nil
}

// CancelDrag takes back the gesture in progress, leaving no step, and reports whether there was one.
func (d *Document) CancelDrag() bool {
	if d.dragKey == "" {
		return false
	}
	last := d.done[len(d.done)-1]
	d.done, d.undone, d.dragKey, d.dragUndone = d.done[:len(d.done)-1], d.dragUndone, "", nil
	d.become(last.before)
	return true
}

// UndoName names the step that Undo would take back, or is "".
func (d *Document) UndoName() string { return lastName(d.done) }

// RedoName names the step that Redo would make again, or is "".
func (d *Document) RedoName() string { return lastName(d.undone) }

func lastName(steps []step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].name
}

// Undo takes back the last step, and reports whether there was one.
func (d *Document) Undo() bool {
	d.EndDrag()
	if len(d.done) == 0 {
		return false
	}
	last := d.done[len(d.done)-1]
	d.done, d.undone = d.done[:len(d.done)-1], append(d.undone, last)
	d.become(last.before)
	return true
}

// Redo makes the last step undone again, and reports whether there was one.
func (d *Document) Redo() bool {
	d.EndDrag()
	if len(d.undone) == 0 {
		return false
	}
	last := d.undone[len(d.undone)-1]
	d.done, d.undone = append(d.done, last), d.undone[:len(d.undone)-1]
	d.become(last.after)
	return true
}

// Dirty reports whether the project differs from what was last saved.
func (d *Document) Dirty() bool { return !d.now.Equal(d.saved) }

// Saved returns the project as it was last saved.
func (d *Document) Saved() *Snapshot { return d.saved }

// MarkSaved records that a snapshot is now on disk.
func (d *Document) MarkSaved(saved *Snapshot) {
	d.EndDrag()
	d.saved = saved
	d.become(d.now)
}
