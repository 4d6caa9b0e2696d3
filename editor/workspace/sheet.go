package workspace

import (
	"fmt"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
)

// Sheet gathers the properties of one value of the document, a T. Each change to one is an edit, named after it.
type Sheet[T any] struct {
	Core       *core.Core
	Subject    string // as the history names it
	Update     func(ch *document.Change, change func(*T)) error
	Properties []ui.Property
}

// Edit changes the value, as one step with a name such as "Change speed of guard".
func (s *Sheet[T]) Edit(what string, change func(*T)) error {
	name := fmt.Sprintf("Change %s of %s", strings.ToLower(what), s.Subject)
	return s.Core.Edit(name, func(ch *document.Change) error { return s.Update(ch, change) })
}

// Add appends a property, and returns it so that the caller can fill in more before adding another.
func (s *Sheet[T]) Add(p ui.Property) *ui.Property {
	s.Properties = append(s.Properties, p)
	return &s.Properties[len(s.Properties)-1]
}

// Title adds the subject's name, with what sort of thing it is.
func (s *Sheet[T]) Title(name, sort string) {
	s.Add(ui.Property{ID: "heading", Control: ui.Title, Label: name, Text: sort})
}

// Name adds the field that renames the selection.
func (s *Sheet[T]) Name(name string) {
	s.Add(ui.Property{ID: "name", Control: ui.Line, Label: "Name", Text: name, Tip: "Renaming changes every use of the name",
		SetText: func(name string) error { return s.Core.Rename(strings.TrimSpace(name)) }})
}

// Heading begins a section.
func (s *Sheet[T]) Heading(label string) *ui.Property {
	return s.Add(ui.Property{ID: strings.ToLower(label), Control: ui.Heading, Label: label})
}

// Note adds a remark.
func (s *Sheet[T]) Note(text string) {
	s.Add(ui.Property{ID: fmt.Sprint("note/", len(s.Properties)), Control: ui.Note, Text: text})
}

// Text adds something to type or choose.
func (s *Sheet[T]) Text(control ui.Control, id, label, text, placeholder string, set func(*T, string)) *ui.Property {
	return s.Add(ui.Property{ID: id, Control: control, Label: label, Text: text, Placeholder: placeholder, SetText: func(text string) error {
		return s.Edit(what(id, label), func(v *T) { set(v, strings.TrimSpace(text)) })
	}})
}

// Numbers adds a row of numbers, each of which moves by step for each unit that it is dragged.
func (s *Sheet[T]) Numbers(id, label, unit string, step float64, values []float64, set func(*T, []float64)) *ui.Property {
	return s.Add(ui.Property{ID: id, Control: ui.Numbers, Label: label, Unit: unit, Step: step, Values: values, SetValues: func(values []float64) error {
		return s.Edit(what(id, label), func(v *T) { set(v, values) })
	}})
}

// Number adds one number.
func (s *Sheet[T]) Number(id, label, unit string, step, value float64, set func(*T, float64)) *ui.Property {
	return s.Numbers(id, label, unit, step, []float64{value}, func(v *T, values []float64) { set(v, values[0]) })
}

// Check adds a check box with words after it.
func (s *Sheet[T]) Check(id, label, words string, on bool, set func(*T, bool)) *ui.Property {
	return s.Add(ui.Property{ID: id, Control: ui.Check, Label: label, Text: words, On: on, SetOn: func(on bool) error {
		return s.Edit(what(id, label), func(v *T) { set(v, on) })
	}})
}

// Remove is the button that takes an item out of a list.
func (s *Sheet[T]) Remove(list string, remove func(*T)) ui.Action {
	return ui.Action{Label: "Remove", Icon: ui.IconClose, Do: func() error { return s.Edit(list, remove) }}
}

// Lines adds a list of lines of script, with a blank one at the end that adds to it. Emptying a line removes it.
func (s *Sheet[T]) Lines(label, example string, lines []string, set func(*T, []string)) {
	id := s.Heading(label).ID
	for i, line := range append(slices.Clone(lines), "") {
		put := func(v *T, text string) {
			changed := append(slices.Clone(lines), "")
			changed[i] = text
			set(v, OrNil(slices.DeleteFunc(changed, func(line string) bool { return line == "" })))
		}
		p := s.Text(ui.Code, fmt.Sprintf("%s/%d", id, i), "", line, example, put)
		if i < len(lines) {
			p.Actions = []ui.Action{s.Remove(label, func(v *T) { put(v, "") })}
		}
	}
}

// OrNil returns nil for an empty list, so that its key is not written.
func OrNil[E any](list []E) []E {
	if len(list) == 0 {
		return nil
	}
	return list
}

// what names a property in the history: by its label, or by the list that it is an item of.
func what(id, label string) string {
	if list, _, ok := strings.Cut(id, "/"); ok || label == "" {
		return list
	}
	return label
}

// Source describes a file by its text, for a script or for a file that must be mended before it can be shown otherwise.
func Source(c *core.Core, path string) ui.Property {
	draft := func(text string, pending bool) { c.Draft(path, text, pending) }
	return ui.Property{ID: "text", Control: ui.Page, File: path, Text: c.Snapshot().Text(path), Draft: draft, SetText: func(text string) error {
		return c.Edit("Edit "+path, func(ch *document.Change) error { return ch.PutText(path, text) })
	}}
}
