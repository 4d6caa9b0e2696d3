package core

import (
	"cmp"

	"troupe/projects/assets"
	"troupe/projects/gallery/cast"
	"troupe/runtime/scene"
)

// Subject names the model in hand: that of the selection, or else the last one, or else the first character's.
// It is never a file of motion, which is seen on a character instead.
func (c *Core) Subject() string {
	s, now := c.selection, c.Snapshot()
	name := s.Model
	if e, ok := c.Entity(s.Entity); ok {
		name = cmp.Or(e.Character, e.Prop)
	} else if s.Kind == Model {
		name = s.Name
	}
	usable := func(name string) bool {
		if name == "" || !assets.Has(now, name) {
			return false
		}
		a, _ := c.Asset(name)
		return a == nil || !a.OnlyClips()
	}
	switch {
	case usable(name):
		c.subject = name
	case !usable(c.subject):
		c.subject = cast.Presets()[0]
		for _, placed := range c.Compiled().Entities {
			if e, _ := c.Entity(placed.Name); placed.Kind == scene.Character && usable(e.Character) {
				c.subject = e.Character
				break
			}
		}
	}
	return c.subject
}

// Workspace is the id of the workspace in front.
func (c *Core) Workspace() string { return c.workspace }

// SetWorkspace records which workspace is in front. That may change how the selection is described.
func (c *Core) SetWorkspace(id string) {
	c.workspace = id
	c.notify(SelectionChanged)
}

// Things is how a workspace cuts, copies, pastes, duplicates, deletes and renames things of its own.
// A nil function is something that cannot be done to them.
type Things struct {
	Applies func() bool // whether the Edit menu is about its things now

	Copy              func() (string, error) // returns text for the clipboard
	Paste             func(text string) error
	Delete, Duplicate func() error
	Rename            func(name string) error // F2 goes to the property "name", which calls Core.Rename
	NameField         string                  // or else F2 goes to this property, which does the renaming
}

// Offer adds a workspace's things. The first that applies is used.
func (c *Core) Offer(t Things) { c.things = append(c.things, t) }

// offered returns the Things that apply now, or nil.
func (c *Core) offered() *Things {
	for i := range c.things {
		if c.things[i].Applies() {
			return &c.things[i]
		}
	}
	return nil
}

// yielding makes one of the Edit menu's commands give way to whatever Things apply. Own returns what they would do, or nil.
func (c *Core) yielding(cmd Command, own func(*Things) func() error) Command {
	usual := cmd
	cmd.Enabled = func() bool {
		if t := c.offered(); t != nil {
			return own(t) != nil
		}
		return usual.Usable()
	}
	cmd.Run = func() error {
		if t := c.offered(); t != nil {
			return own(t)()
		}
		return usual.Run()
	}
	return cmd
}

// copying returns a function that copies the things and then does something more, or nil if they cannot be copied.
func (c *Core) copying(t *Things, then func() error) func() error {
	if t.Copy == nil || then == nil {
		return nil
	}
	return func() error {
		text, err := t.Copy()
		if err != nil {
			return err
		}
		c.Clipboard.SetContent(text)
		return then()
	}
}
