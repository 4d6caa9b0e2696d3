package scene

import (
	"fmt"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
)

func makeTemplate(c *core.Core) error {
	names := c.Entities()
	last := len(names) - 1
	return c.Edit("Make a template of "+c.Selected(), func(ch *document.Change) error {
		_, err := ch.MakeTemplate(c.SceneName, names[last], names[:last]...)
		return err
	})
}

func placeLike(c *core.Core, template string) error {
	return c.Place(entity{Name: template, Like: template})
}

// addTemplate adds the choice of a template and, with one, where changes go and what the entity has of its own.
func addTemplate(s *entitySheet, e entity) {
	c := s.Core
	edit := func(step string, change func(*document.Change) error) func() error {
		return func() error { return c.Edit(step, change) }
	}
	like := s.Add(ui.Property{ID: "like", Control: ui.Choice, Label: "Template", Text: e.Like, Placeholder: "none",
		Tip:     "A template holds what several things have in common, so that they are changed in one place",
		Options: append([]string{""}, c.Snapshot().Names(document.TemplateFile)...),
		SetText: func(template string) error {
			return c.Edit("Change template of "+e.Name, func(ch *document.Change) error { return ch.SetTemplate(c.SceneName, e.Name, template) })
		}})
	if e.Like == "" {
		like.Actions = []ui.Action{{Label: "New", Do: func() error { return makeTemplate(c) }}}
		return
	}
	like.Actions = []ui.Action{openAction(c, "Show the template", document.TemplateFile, e.Like)}
	alike := len(c.Snapshot().Uses(document.TemplateFile, e.Like))
	s.Add(ui.Property{ID: "shared", Control: ui.Check, Label: "Changes", Text: map[bool]string{false: fmt.Sprintf("Go to all %d like it", alike), true: "Go to the template"}[alike < 2], On: c.Sharing == e.Like,
		Tip: "Otherwise a change here is this one's own, and stays when the template changes",
		SetOn: func(on bool) error {
			c.Sharing = map[bool]string{true: e.Like}[on]
			c.Reshow()
			return nil
		}})
	own := c.Scene().Entities[c.Scene().Find(e.Name)]
	for _, key := range own.Shareable() {
		word := key[strings.IndexByte(key, '/')+1:]
		s.Add(ui.Property{ID: "own/" + key, Control: ui.Note, Text: "Its own " + word, Actions: []ui.Action{
			{Label: "Revert", Do: edit("Revert "+word+" of "+e.Name, func(ch *document.Change) error { return ch.Revert(c.SceneName, e.Name, key) })},
			{Label: "Give to all", Do: edit("Give "+word+" to all like "+e.Like, func(ch *document.Change) error { return ch.Share(c.SceneName, e.Name, key) })},
		}})
	}
}

// templateProperties describes a template's file.
func templateProperties(c *core.Core, name string) []ui.Property {
	s := workspace.Sheet[string]{Core: c}
	s.Title(name, "template")
	s.Name(name)
	s.Note(c.UsedBy(document.TemplateFile, name, "Choose it under Template in a thing's properties."))
	actions := []ui.Action{{Label: "Place one", Do: func() error { return placeLike(c, name) }}}
	if i := slices.IndexFunc(c.Scene().Entities, func(e entity) bool { return e.Like == name }); i >= 0 {
		actions = append(actions, ui.Action{Label: "Change them all", Do: core.Surely(func() {
			c.Sharing = name
			c.Select(core.OfEntity(c.Scene().Entities[i].Name))
		})})
	}
	s.Add(ui.Property{ID: "template", Control: ui.Buttons, Actions: actions})
	s.Add(workspace.Source(c, c.Snapshot().Path(document.TemplateFile, name)))
	return s.Properties
}
