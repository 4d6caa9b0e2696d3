package scene

import (
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/projects/std"
)

// mind is the fields that an entity and the world have alike.
type mind struct {
	scripts, goals, beliefs *[]string
	attributes              *document.Attributes
	modes                   *string
	given                   document.Attributes // with those of its model
}

func openAction(c *core.Core, label string, kind document.Kind, name string) ui.Action {
	return ui.Action{Label: label, Icon: ui.IconRight, Do: func() error {
		file := c.Snapshot().Path(kind, name)
		if script := std.Script(name); script != nil {
			file = script.Text.Place.File
		} else if file == "" {
			return fmt.Errorf("there is no %s named %s", kind, name)
		}
		opened := core.OfFile(file)
		if kind == document.ScriptFile {
			opened.Entity = c.Selection().Entity
		}
		c.Reveal(core.Source{Selection: opened})
		return nil
	}}
}

// addMind adds the scripts, goals, beliefs and attributes that are shown; of finds them in the value being changed.
func addMind[T any](s *workspace.Sheet[T], shown mind, of func(*T) mind) {
	c, scripts := s.Core, *shown.scripts
	known := slices.Concat(c.Snapshot().Names(document.ScriptFile), std.Names())
	s.Heading("Scripts").Actions = []ui.Action{{Label: "New script", Icon: ui.IconAdd, Do: func() error { return addScript(c) }}}
	for i, name := range scripts {
		p := s.Text(ui.Choice, fmt.Sprint("scripts/", i), "", name, "", func(v *T, name string) {
			*of(v).scripts = slices.Replace(slices.Clone(scripts), i, i+1, name)
		})
		p.Options = known
		p.Actions = []ui.Action{
			openAction(c, "Open the script", document.ScriptFile, name),
			s.Remove("scripts", func(v *T) { *of(v).scripts = without(scripts, i) }),
		}
	}
	if unused := slices.DeleteFunc(slices.Clone(known), func(name string) bool { return slices.Contains(scripts, name) }); len(unused) > 0 {
		s.Text(ui.Choice, "scripts/add", "", "", "Add a script", func(v *T, name string) { *of(v).scripts = with(scripts, name) }).Options = unused
	}
	words := func() *assist.Vocabulary {
		return assist.New(c.Snapshot(), c.Compiled(), assist.Where{Entity: c.Selection().Entity})
	}
	phrases := func(kind phrase.Kind, count int) {
		for i := range count + 1 {
			phrase.Offer(&s.Properties[len(s.Properties)-1-i], c, kind, words)
		}
	}
	s.Lines("Goals", "e.g. perform main()", *shown.goals, func(v *T, lines []string) {
		*of(v).goals = lines
		if lacking := assist.Lacking(words, strings.Join(*shown.goals, "\n"), strings.Join(lines, "\n")); lacking != nil {
			*of(v).scripts = slices.Concat(scripts, lacking)
		}
	})
	phrases(phrase.Goal, len(*shown.goals))
	s.Lines("Beliefs", "e.g. on_duty", *shown.beliefs, func(v *T, lines []string) { *of(v).beliefs = lines })
	phrases(phrase.Fact, len(*shown.beliefs))
	addAttributes(s, shown, of)
}
