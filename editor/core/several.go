package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/document"
)

// Entities names every selected entity, in the order picked. The last is the Selection's.
func (c *Core) Entities() []string {
	if c.selection.Entity == "" {
		return nil
	}
	return append(slices.Clone(c.others), c.selection.Entity)
}

// Tops is Entities without those that another of them holds, and so would take along anyway.
func (c *Core) Tops() []string {
	all := c.Entities()
	return slices.DeleteFunc(slices.Clone(all), func(name string) bool {
		e, _ := c.Entity(name)
		for range c.Scene().Entities { // bounded, since parents may form a ring
			if e.Parent == "" || e.Parent == name {
				break
			}
			if slices.Contains(all, e.Parent) {
				return true
			}
			e, _ = c.Entity(e.Parent)
		}
		return false
	})
}

// Poses returns where the Tops stand in the world.
func (c *Core) Poses() (poses []document.Pose) {
	for _, name := range c.Tops() {
		at, facing := c.Snapshot().WorldPose(c.Scene(), name)
		poses = append(poses, document.Pose{Name: name, Position: at, Facing: facing})
	}
	return poses
}

// AsOne makes one named step of all the edits that a function makes. If it fails, none is kept.
func (c *Core) AsOne(name string, edits func() error) (err error) {
	if !c.dragging {
		c.BeginDrag()
		defer func() { c.EndDrag(err == nil) }()
	}
	c.stepName = name
	defer func() { c.stepName = "" }()
	return edits()
}

// Selected says what is selected, in a user's words: "guard", or "3 things".
func (c *Core) Selected() string {
	if len(c.others) > 0 {
		return fmt.Sprint(len(c.others)+1, " things")
	}
	return c.selection.String()
}

// SelectEntities selects several entities, or with none the scene.
func (c *Core) SelectEntities(names ...string) {
	c.Flush()
	if c.choose(Selection{Kind: Entity}, names) {
		c.Subject()
		c.notify(SelectionChanged)
	}
}

// ToggleEntity adds an entity to those selected, or takes it out.
func (c *Core) ToggleEntity(name string) {
	names := c.Entities()
	if i := slices.Index(names, name); i >= 0 {
		c.SelectEntities(slices.Delete(names, i, i+1)...)
	} else {
		c.SelectEntities(append(names, name)...)
	}
}

// choose selects what still exists of a thing and of some more entities, and reports whether that is a change.
func (c *Core) choose(s Selection, more []string) bool {
	var names []string
	if s.Kind == Entity && len(more) > 0 {
		for _, name := range append(slices.Clone(more), s.Entity) {
			if name != "" && c.Scene().Find(name) >= 0 && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		if last := len(names) - 1; last >= 0 {
			s.Entity, names = names[last], names[:last]
		}
	}
	s = c.settle(s)
	changed := s != c.selection || !slices.Equal(names, c.others)
	c.selection, c.others = s, names
	return changed
}

// MakeEntities makes an edit and selects the entities that it names.
func (c *Core) MakeEntities(name string, change func(*document.Change) ([]string, error)) error {
	defer func() { c.nextOthers = nil }()
	return c.Make(name, func(ch *document.Change) (s Selection, err error) {
		c.nextOthers, err = change(ch)
		return Selection{Kind: Entity}, err
	})
}

// Reparent hangs the selected entities under another, or with "" under none. They keep their places in the world.
func (c *Core) Reparent(parent string) error {
	tops := c.Tops()
	return c.Edit("Put "+c.Selected()+" in "+cmp.Or(parent, "the scene"), func(ch *document.Change) error {
		for _, name := range tops {
			if err := ch.SetParent(c.SceneName, name, parent); err != nil {
				return err
			}
		}
		return nil
	})
}

// Group puts the selected entities in a new group at their middle, under their parent if they share one.
func (c *Core) Group() error {
	tops := c.Tops()
	if len(tops) == 0 {
		return nil
	}
	first, _ := c.Entity(tops[0])
	parent, middle := first.Parent, mgl64.Vec3{}
	for _, name := range tops {
		at, _ := c.Snapshot().WorldPose(c.Scene(), name)
		middle = middle.Add(at.Mul(1 / float64(len(tops))))
		if e, _ := c.Entity(name); e.Parent != parent {
			parent = ""
		}
	}
	return c.Make("Group "+c.Selected(), func(ch *document.Change) (Selection, error) {
		group, err := ch.AddEntity(c.SceneName, document.Entity{Parent: parent})
		if err == nil {
			err = ch.MoveEntity(c.SceneName, group, mgl64.Vec3{mgl64.Round(middle[0], 2), 0, mgl64.Round(middle[2], 2)})
		}
		for _, name := range tops {
			if err == nil {
				err = ch.SetParent(c.SceneName, name, group)
			}
		}
		return OfEntity(group), err
	})
}

// EditEntity makes a change from Properties or a handle: to the entity, or to its template if the user has asked for that.
func (c *Core) EditEntity(ch *document.Change, name string, change func(*document.Entity)) error {
	if e, _ := c.Entity(name); e.Like != "" && e.Like == c.Sharing {
		return ch.EditShared(c.SceneName, name, change)
	}
	return ch.EditEntity(c.SceneName, name, change)
}
