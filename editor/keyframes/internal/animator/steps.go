package animator

import (
	"cmp"

	"troupe/editor/core"
	"troupe/projects/clips"
	"troupe/projects/document"
	"troupe/projects/keys"
)

// ensure returns the name of the clip's file, which it makes if there is none yet.
func (a *Animator) ensure(ch *document.Change) (string, error) {
	if a.Own() {
		return a.Entry.File, nil
	}
	return ch.CreateClip(a.Name(), *a.File)
}

// commit saves edited keys, and any other change to the file, as one step. The same keys stay selected.
func (a *Animator) commit(name string, edited *keys.Clip, selected keys.Selection, also func(*document.Clip)) error {
	a.claim(edited)
	was, base, opened := cmp.Or(a.before, &gesture{selected: a.Selected, file: a.File}), a.base, a.opened
	a.Clip, a.File, a.before = opened, was.file, nil
	err := a.core.Edit(name, func(ch *document.Change) error {
		file, err := a.ensure(ch)
		if err != nil {
			return err
		}
		path := ch.Path(document.ClipFile, file)
		var refused error
		sum := ch.Sum(path)
		err = ch.EditClip(file, func(c *document.Clip) {
			if refused = clips.Save(c, base, opened, edited); also != nil {
				also(c)
			}
		})
		if err = cmp.Or(refused, err); err == nil && ch.Sum(path) == sum {
			return core.ErrUnchanged
		}
		return err
	})
	a.Sync()
	a.AmongKeys = a.AmongKeys || also == nil
	if a.Selected = selected; err != nil {
		a.Selected = was.selected
	}
	a.prune()
	a.OnChange()
	return err
}

// Edit changes the keys as one step. The change returns the keys to select.
func (a *Animator) Edit(name string, change func(*keys.Clip) keys.Selection) error {
	edited := a.opened.Copy()
	return a.commit(name, edited, change(edited), nil)
}

// EditFile changes what the file says besides keys, as one step.
func (a *Animator) EditFile(name string, change func(*document.Clip)) error {
	return a.commit(name, a.opened, a.Selected, change)
}

func (a *Animator) begin() {
	if a.before == nil {
		a.before, a.Playing = &gesture{a.Selected, a.held, a.File}, false
	}
}

// Dragging reports whether there is a draft.
func (a *Animator) Dragging() bool { return a.before != nil }

// Draft shows a change to the keys as they were when the drag began. Nothing is written until Drop,
// so a drag costs the same however large the file is.
func (a *Animator) Draft(change func(*keys.Clip, keys.Selection) keys.Selection) {
	a.begin()
	a.Clip = a.opened.Copy()
	a.Selected = change(a.Clip, a.before.selected)
	a.OnChange()
}

// Drop ends a drag: as one step with a name, or as if it had never been.
func (a *Animator) Drop(name string, keep bool) error {
	before, drafted := a.before, a.File
	switch {
	case before == nil:
		return nil
	case !keep:
		a.Clip, a.Selected, a.held, a.File, a.before = a.opened, before.selected, before.held, before.file, nil
		a.follow()
		a.OnChange()
		return nil
	case drafted != before.file:
		return a.commit(name, a.opened, a.Selected, func(c *document.Clip) { c.Trim = drafted.Trim })
	case a.Clip != a.opened:
		return a.commit(name, a.Clip, a.Selected, nil)
	}
	if a.before = nil; a.AutoKey && len(a.held) > 0 {
		return a.keyHeld(name)
	}
	a.OnChange()
	return nil
}
