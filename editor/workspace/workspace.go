// Package workspace is the contract between the window and its workspaces, and what they have in common.
package workspace

import (
	"slices"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/viewport"
)

// Workspace is one way of working on a project. The viewport, the side panels and the selection stay the same in all.
type Workspace struct {
	ID           string               // filled in by the window
	Side         *ui.Tab              // first in the left panel, in place of the gallery; may be nil
	Bottom       []ui.Tab             // its own editors, before Problems and Log
	BottomHeight float32              // until the user changes it
	Stage        viewport.Stage       // what the viewport shows; nil for the scene
	Menu         func() []ui.MenuItem // for a right click in the viewport; nil for the scene's
	Tools        []viewport.Tool      // offered each event in turn, before the camera; nil for the scene's
	Commands     []core.Command       // usable from every workspace

	// Kinds are the things that it describes in Properties, unless the workspace in front describes them too.
	Kinds      []core.Kind
	Properties func() []ui.Property

	// Takes reports whether a selection is its own, whatever the Kinds. Show then goes to a place in it. Both may be nil.
	Takes func(core.Selection) bool
	Show  func(core.Source)

	// Frame fits its own editor to what it shows, if the pointer is there, and reports whether it did. It may be nil.
	Frame func() bool
}

// For returns the index of the workspace that describes a kind of thing: the one in front if it can, or else the first that can.
func For(c *core.Core, all []Workspace, kind core.Kind) int {
	found := -1
	for i, w := range all {
		if w.Takes != nil && kind == c.Selection().Kind && w.Takes(c.Selection()) {
			return i
		}
		if slices.Contains(w.Kinds, kind) && (found < 0 || w.ID == c.Workspace()) {
			found = i
		}
	}
	return max(found, 0)
}

// ThingCommands are the commands in the context menu of any selected thing. An empty ID is a separator.
var ThingCommands = []string{"cut", "copy", "paste", "duplicate", "", "rename", "delete"}

// Menu makes menu items of commands. An empty ID is a separator.
func Menu(c *core.Core, ids ...string) []ui.MenuItem {
	items := make([]ui.MenuItem, len(ids))
	for i, id := range ids {
		if id == "" {
			continue
		}
		cmd := c.Command(id)
		items[i] = ui.MenuItem{
			Key: id, Label: cmd.Title(), Shortcut: Shortcut(cmd),
			Disabled: !cmd.Usable(), Checked: cmd.Checked != nil && cmd.Checked(),
			Do: func() { c.Run(id) },
		}
	}
	return items
}

// Shortcut is a command's key as this system's keyboards name it, or "".
func Shortcut(cmd *core.Command) string {
	if len(cmd.Keys) == 0 {
		return ""
	}
	return ui.OwnKeys(cmd.Keys[0])
}
