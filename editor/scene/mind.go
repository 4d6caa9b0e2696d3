package scene

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/projects/std"
	"troupe/runtime/scene"
)

// mind is the fields that an entity and the world have alike.
type mind struct {
	scripts, goals, beliefs *[]string
	attributes              *document.Attributes
}

func with(names []string, name string) []string { return append(slices.Clone(names), name) }

func without[E any](list []E, i int) []E {
	return workspace.OrNil(slices.Delete(slices.Clone(list), i, i+1))
}

func openAction(c *core.Core, label string, kind document.Kind, name string) ui.Action {
	return ui.Action{Label: label, Icon: ui.IconRight, Do: func() error {
		if file := c.Snapshot().Path(kind, name); file != "" {
			c.Reveal(core.Source{Selection: core.OfFile(file)})
			return nil
		}
		return fmt.Errorf("there is no %s named %s", kind, name)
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
			openScript(c, name),
			s.Remove("scripts", func(v *T) { *of(v).scripts = without(scripts, i) }),
		}
	}
	if unused := slices.DeleteFunc(slices.Clone(known), func(name string) bool { return slices.Contains(scripts, name) }); len(unused) > 0 {
		s.Text(ui.Choice, "scripts/add", "", "", "Add a script", func(v *T, name string) { *of(v).scripts = with(scripts, name) }).Options = unused
	}
	s.Lines("Goals", "e.g. perform main()", *shown.goals, func(v *T, lines []string) { *of(v).goals = lines })
	s.Lines("Beliefs", "e.g. on_duty", *shown.beliefs, func(v *T, lines []string) { *of(v).beliefs = lines })

	set := func(name, typed string) error {
		value, err := document.ParseLiteral(typed)
		if err != nil {
			return err
		}
		return s.Edit(name, func(v *T) {
			attributes := of(v).attributes
			if i := attributes.Find(name); i >= 0 {
				(*attributes)[i].Value = value
			} else {
				*attributes = append(*attributes, scene.Attribute{Name: name, Value: value})
			}
		})
	}
	s.Heading("Attributes")
	for _, a := range *shown.attributes {
		s.Add(ui.Property{ID: "attributes/" + a.Name, Control: ui.Code, Label: a.Name, Text: document.FormatLiteral(a.Value),
			SetText: func(typed string) error { return set(a.Name, typed) },
			Actions: []ui.Action{s.Remove("attributes", func(v *T) {
				if i := of(v).attributes.Find(a.Name); i >= 0 {
					*of(v).attributes = without(*of(v).attributes, i)
				}
			})}})
	}
	s.Add(ui.Property{ID: "attributes/", Control: ui.Code, Placeholder: "e.g. calm: 1", SetText: func(typed string) error {
		cut := strings.IndexAny(typed, ":=")
		if cut < 0 || strings.TrimSpace(typed[:cut]) == "" {
			return errors.New("write a name, a colon and a value, as in calm: 1")
		}
		return set(strings.TrimSpace(typed[:cut]), strings.TrimSpace(typed[cut+1:]))
	}})
}
