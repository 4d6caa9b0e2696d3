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
