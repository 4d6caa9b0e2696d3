package plans

import (
	"cmp"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/phrase"
	"troupe/editor/plans/internal/outline"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/runtime/scene"
)

func offer(p *ui.Property, c *core.Core, kind phrase.Kind, entity string) {
	phrase.Offer(p, c, kind, func() *assist.Vocabulary { return assist.New(c.Snapshot(), c.Compiled(), assist.Where{Entity: entity}) })
}

// properties describes the selected script.
func (d *desk) properties() []ui.Property {
	s, selected := workspace.Sheet[string]{Core: d.Core}, d.Selection()
	if d.path != selected.Name || d.script() == nil {
		d.follow()
	}
	script := d.script()
	if script.Library {
		s.Title(script.Name, "library script")
		s.Note("To change it, make a copy. Whoever has this script then has the copy instead.")
		s.Add(ui.Property{ID: "copy", Control: ui.Buttons, Actions: []ui.Action{{Label: "Copy into the project", Do: d.copyLibrary}}})
	} else {
		s.Title(script.Name, "script")
		s.Name(script.Name)
	}
	if item := d.item(); item != nil {
		d.describeItem(&s, item)
	}
	d.describeOwners(&s, script)
	return s.Properties
}

func (d *desk) describeItem(s *workspace.Sheet[string], item *outline.Item) {
	s.Heading("This " + string(item.Sort))
	if d.editable() {
		s.Add(ui.Property{ID: "item", Control: ui.Line, Label: "Name", Text: item.Name, Tip: "Renaming changes every use of the name",
			SetText: func(name string) error { return d.renameItem(item, name) }})
	}
	switch who := d.actor(); {
	case item.Sort == outline.Rule:
		s.Note("It fires by itself, " + item.When + ".")
	case item.Sort == outline.Definition:
		s.Note("Use it in any condition, as " + item.Title() + ".")
	case who == "":
		s.Note("Give the script to a character, to try it.")
	default:
		offer(s.Add(ui.Property{ID: "trial", Control: ui.Code, Text: d.trial(item), SetText: func(line string) error {
			d.tried[item.Title()] = strings.TrimSpace(line)
			d.Reshow()
			return nil
		}}), d.Core, phrase.Line, who)
		s.Add(ui.Property{ID: "try", Control: ui.Buttons, Actions: []ui.Action{{Label: "Try it on " + who, Do: d.try}}})
	}
}

// describeOwners adds a switch for each character, and for whatever else has the script or is selected.
func (d *desk) describeOwners(s *workspace.Sheet[string], script *outline.Script) {
	const most = 40
	s.Heading("Who has it")
	tick := func(entity, words string, has bool) {
		s.Add(ui.Property{ID: "has/" + cmp.Or(entity, "world"), Control: ui.Check, Text: words, On: has,
			SetOn: func(on bool) error { return d.give(script.Name, entity, on) }})
	}
	var others []string
	shown := 0
	for _, e := range d.Compiled().Entities {
		has := slices.ContainsFunc(e.Mind.Scripts, func(s *scene.Script) bool { return s.Name == script.Name })
		if e.Name == d.Selection().Entity || shown < most && (has || e.Kind == scene.Character) {
			shown++
			tick(e.Name, e.Name, has)
		} else if !has && (e.Kind == scene.Character || e.Kind == scene.Prop) {
			others = append(others, e.Name)
		}
	}
	tick("", "the world", slices.Contains(d.Scene().Scripts, script.Name))
	if len(others) > 0 {
		s.Add(ui.Property{ID: "has/", Control: ui.Choice, Placeholder: "Give it to another", Options: others,
			SetText: func(entity string) error { return d.give(script.Name, entity, true) }})
	}
}
