package scene

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/runtime/script/syntax"
)

// attributeTypes are what a new attribute can be, each with the value that it starts with.
var attributeTypes = []struct{ name, value string }{
	{"number", "0"}, {"yes or no", "false"}, {"text", `""`}, {"thing", "self"}, {"list", "[]"}, {"table", "{}"},
}

// attributeSheet adds the attributes of an entity or of the world, each with the control of its type.
type attributeSheet[T any] struct {
	*workspace.Sheet[T]
	of     func(*T) mind
	things []string
}

func (s attributeSheet[T]) set(name string, value scene.Literal) error {
	return s.Edit(name, func(v *T) {
		attributes := s.of(v).attributes
		if i := attributes.Find(name); i >= 0 {
			(*attributes)[i].Value = value
		} else {
			*attributes = append(*attributes, scene.Attribute{Name: name, Value: value})
		}
	})
}

func (s attributeSheet[T]) setTyped(name, typed string) error {
	value, err := document.ParseLiteral(typed)
	if err != nil {
		return err
	}
	return s.set(name, value)
}

func (s attributeSheet[T]) row(name string, value scene.Literal) ui.Property {
	p := ui.Property{ID: "attributes/" + name, Label: name, Control: ui.Line, Text: value.Word,
		SetText: func(text string) error { return s.set(name, scene.Literal{Kind: scene.Word, Word: text}) }}
	switch {
	case value.Kind == scene.Bool:
		p.Control, p.On, p.SetOn = ui.Check, value.Bool, func(on bool) error { return s.set(name, scene.Literal{Kind: scene.Bool, Bool: on}) }
	case value.Kind == scene.Number:
		p.Control, p.Step, p.Values = ui.Numbers, 0.02, []float64{value.Number}
		p.SetValues = func(v []float64) error { return s.set(name, scene.Literal{Kind: scene.Number, Number: v[0]}) }
	case value.Kind != scene.Word:
		p.Control, p.Text, p.SetText = ui.Code, document.FormatLiteral(value), func(typed string) error { return s.setTyped(name, typed) }
	case slices.Contains(s.things, value.Word):
		p.Control, p.Options = ui.Choice, s.things
	}
	return p
}

// add makes an attribute of what was typed: a name, or a name with a colon and a value.
func (s attributeSheet[T]) add(typed string, shown document.Attributes) error {
	name, value, valued := typed, "", false
	if i := strings.IndexAny(typed, ":="); i >= 0 {
		name, value, valued = typed[:i], typed[i+1:], true
	}
	switch name = strings.TrimSpace(name); {
	case name == "":
		return errors.New("give it a name, as in calm")
	case valued:
		return s.setTyped(name, strings.TrimSpace(value))
	case !syntax.IsWord(name):
		return fmt.Errorf("a script could not write %s; use letters, digits and _", name)
	case shown.Find(name) >= 0:
		return fmt.Errorf("there is already an attribute named %s", name)
	case s.Core.NewAttribute == "thing" && len(s.things) > 0:
		return s.set(name, scene.Literal{Kind: scene.Word, Word: s.things[0]})
	}
	i := slices.IndexFunc(attributeTypes, func(t struct{ name, value string }) bool { return t.name == s.Core.NewAttribute })
	return s.setTyped(name, attributeTypes[max(i, 0)].value)
}

func addAttributes[T any](sheet *workspace.Sheet[T], shown mind, of func(*T) mind) {
	s, c := attributeSheet[T]{Sheet: sheet, of: of}, sheet.Core
	for _, e := range c.Scene().Entities {
		s.things = append(s.things, e.Name)
	}
	s.Heading("Attributes")
	if shown.given == nil {
		shown.given = *shown.attributes
	}
	for _, a := range shown.given {
		row := s.Add(s.row(a.Name, a.Value))
		if shown.attributes.Find(a.Name) < 0 { // it is its model's
			continue
		}
		row.Actions = []ui.Action{s.Remove("attributes", func(v *T) {
			if i := of(v).attributes.Find(a.Name); i >= 0 {
				*of(v).attributes = without(*of(v).attributes, i)
			}
		})}
	}
	if graph, _ := c.Snapshot().Graph(*shown.modes); graph != nil {
		for _, name := range graph.Parameters {
			if shown.attributes.Find(name) < 0 {
				p := s.Add(s.row(name, scene.Literal{Kind: scene.Word}))
				p.Control, p.Options, p.Placeholder, p.Tip = ui.Choice, s.things, "choose", "Its mode graph needs this. For a number or a text, add it below."
			}
		}
	}
	sort := s.Add(ui.Property{ID: "attributes/type/", Control: ui.Choice, Label: "New", Text: cmp.Or(c.NewAttribute, attributeTypes[0].name),
		SetText: func(chosen string) error {
			c.NewAttribute = chosen
			c.Reshow()
			return nil
		}})
	for _, t := range attributeTypes {
		sort.Options = append(sort.Options, t.name)
	}
	s.Add(ui.Property{ID: "attributes/", Control: ui.Line, Label: "Named", Placeholder: "e.g. calm", Tip: "Type a name and press Enter, or a name and a value, as in calm: 1",
		SetText: func(typed string) error { return s.add(typed, *shown.attributes) }})
}
