package core

import (
	"fmt"
	"strings"

	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

// Make makes an edit and selects what it made.
func (c *Core) Make(name string, change func(*document.Change) (Selection, error)) error {
	c.Flush()
	var made Selection
	err := c.Edit(name, func(ch *document.Change) (err error) {
		made, err = change(ch)
		c.next = &made
		return err
	})
	c.next = nil
	return err
}

// Rename renames what is selected, and every use of it.
func (c *Core) Rename(name string) error {
	if t := c.offered(); t != nil && t.Rename != nil {
		return t.Rename(name)
	}
	s := c.selection
	return c.Make(fmt.Sprintf("Rename %s", s), func(ch *document.Change) (Selection, error) {
		switch s.Kind {
		case Entity:
			return OfEntity(name), ch.RenameEntity(c.SceneName, s.Entity, name)
		case Mode:
			return c.OfMode(name), ch.RenameMode(s.Graph, s.Name, name)
		case Graph:
			return Selection{Kind: Graph, Graph: name}, ch.RenameFile(document.GraphFile, s.Graph, name)
		}
		kind, old, _ := document.Identify(s.Name)
		err := ch.RenameFile(kind, old, name)
		renamed := OfFile(ch.Path(kind, name))
		renamed.Entity = s.Entity
		return renamed, err
	})
}

// isThing reports whether the selection is something that can be deleted.
func (c *Core) isThing() bool {
	s := c.selection
	if s.Kind == Text {
		kind, _, known := document.Identify(s.Name)
		return known && (kind == document.ScriptFile || kind == document.TemplateFile)
	}
	if s.Kind == Model {
		return c.Snapshot().Path(document.ModelFile, s.Name)+c.Snapshot().Path(document.SettingsFile, s.Name) != ""
	}
	return s.Kind != World && s.Model == "" && (s.Kind != Mode || s.Name != scene.AnyMode)
}

func (c *Core) remove(verb string) error {
	s := c.selection
	after := c.settle(Selection{Kind: Graph, Graph: s.Graph})
	if s.Entity != "" {
		after = OfEntity(s.Entity)
	}
	return c.Make(verb+" "+c.Selected(), func(ch *document.Change) (Selection, error) {
		switch s.Kind {
		case Entity:
			return after, ch.DeleteEntities(c.SceneName, c.Entities()...)
		case Mode:
			return after, ch.DeleteModes(s.Graph, s.Name)
		case Edge:
			return after, ch.DeleteEdge(s.Graph, s.Index)
		case Graph:
			return after, ch.DeleteFile(document.GraphFile, s.Graph)
		case Model:
			if ch.Path(document.ModelFile, s.Name) == "" { // it was built, or is the gallery's with changes
				ch.Remove(ch.Path(document.SettingsFile, s.Name))
				return after, nil
			}
			return after, assets.Delete(ch, s.Name)
		}
		kind, name, _ := document.Identify(s.Name)
		if kind == document.TemplateFile {
			return after, ch.DeleteTemplate(name)
		}
		return after, ch.DeleteFile(kind, name)
	})
}

func (c *Core) editCommands() []Command {
	history := func(id, verb string, name func() string, do func() bool, keys ...string) Command {
		return Command{
			ID: id, Menu: "Edit", Name: verb, Keys: keys,
			Label:   func() string { return strings.TrimSpace(verb + " " + name()) },
			Enabled: func() bool { return name() != "" },
			Run:     Surely(func() { do() }),
		}
	}
	return []Command{
		history("undo", "Undo", func() string { return c.doc.UndoName() }, func() bool { return c.doc.Undo() }, "Ctrl+Z"),
		history("redo", "Redo", func() string { return c.doc.RedoName() }, func() bool { return c.doc.Redo() }, "Ctrl+Shift+Z", "Ctrl+Y"),
		c.yielding(Command{ID: "cut", Menu: "Edit", Group: 1, Name: "Cut", Keys: []string{"Ctrl+X"}, Enabled: c.canCopy, Run: c.cut},
			func(t *Things) func() error { return c.copying(t, t.Delete) }),
		c.yielding(Command{ID: "copy", Menu: "Edit", Group: 1, Name: "Copy", Keys: []string{"Ctrl+C"}, Enabled: c.canCopy, Run: c.copy},
			func(t *Things) func() error { return c.copying(t, func() error { return nil }) }),
		c.yielding(Command{ID: "paste", Menu: "Edit", Group: 1, Name: "Paste", Keys: []string{"Ctrl+V"},
			Run: func() error { return c.paste("Paste", c.Clipboard.Content()) }},
			func(t *Things) func() error {
				return when(t.Paste != nil, func() error { return t.Paste(c.Clipboard.Content()) })
			}),
		c.yielding(Command{ID: "duplicate", Menu: "Edit", Group: 1, Name: "Duplicate", Keys: []string{"Ctrl+D"}, Enabled: c.canCopy, Run: c.duplicate},
			func(t *Things) func() error { return t.Duplicate }),
		c.yielding(Command{ID: "rename", Menu: "Edit", Group: 2, Name: "Rename", Keys: []string{"F2"},
			Enabled: func() bool { return c.isThing() && c.selection.Kind != Model && c.selection.Kind != Picture }, Run: c.beginRename},
			func(t *Things) func() error { return when(t.Rename != nil || t.NameField != "", c.beginRename) }),
		c.yielding(Command{ID: "delete", Menu: "Edit", Group: 2, Name: "Delete", Keys: []string{"Delete"}, Enabled: c.isThing,
			Run: c.delete},
			func(t *Things) func() error { return t.Delete }),
	}
}

func when(possible bool, do func() error) func() error {
	if possible {
		return do
	}
	return nil
}

func (c *Core) beginRename() error {
	field := "name"
	if t := c.offered(); t != nil && t.NameField != "" {
		field = t.NameField
	} else if c.selection.Kind == Edge {
		field = "when" // an edge is known by its condition
	}
	c.Reveal(Source{Selection: c.selection, Field: field}) // which leaves one thing selected
	return nil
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
