package scene

import (
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/scene/internal/smart"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

// propSheet adds what a prop carries for those who use it.
type propSheet struct {
	*entitySheet
	prop  smart.Prop
	all   document.Smart
	built *scene.Entity
}

func addSmart(sheet *entitySheet, name string, built *scene.Entity) {
	c, prop := sheet.Core, smart.Of(sheet.Core, name)
	s, model := propSheet{sheet, prop, prop.All(), built}, prop.Entity.Prop
	s.Heading("How it is used")
	s.Add(ui.Property{ID: "every", Control: ui.Check, Label: "Changes", Text: "Go to every " + model, On: prop.Layer == smart.Model,
		Tip: "For the spots, moving parts, interactions and sounds below, in every scene. Otherwise a change is this one's own, or its template's.",
		SetOn: func(on bool) error {
			c.SharingModel = map[bool]string{true: model}[on]
			c.Reshow()
			return nil
		}})
	s.interactions()
	s.spots()
	s.movingParts()
	s.sounds()
}

// section is one of the four lists: a row for each item, and the details of the one that is unfolded.
type section[T any] struct {
	propSheet
	list    smart.List[T]
	summary func(*T) string
	details func(sheet *workspace.Sheet[T], id string, item T)
}

func (s section[T]) unfold(name string) {
	s.Core.Unfold(core.Unfolded{Entity: s.prop.Entity.Name, List: s.list.Key, Name: name})
}

func (s section[T]) edit(verb, name string, change func(*document.Change) error) error {
	return s.Core.Edit(fmt.Sprintf("%s %s %s of %s", verb, s.list.Noun, name, s.prop.Entity.Name), change)
}

// add makes an item, and unfolds it. It also gives the prop an attribute, if one is named.
func (s section[T]) add(item T, attribute string) error {
	err := s.edit("Add", s.list.Name(&item), func(ch *document.Change) error {
		if attribute != "" {
			if err := s.prop.Provide(ch, attribute); err != nil {
				return err
			}
		}
		return s.list.Put(s.prop, ch, item)
	})
	if err == nil {
		s.unfold(s.list.Name(&item))
	}
	return err
}

func (s section[T]) rows() {
	for _, item := range s.list.Shown(s.all) {
		name := s.list.Name(&item)
		id, u := s.list.Key+"/"+name, s.Core.Unfolded()
		unfolded := u.List == s.list.Key && u.Name == name
		fold := ui.Action{Label: "Edit", Icon: ui.IconDown, Do: core.Surely(func() { s.unfold(name) })}
		if unfolded {
			fold = ui.Action{Label: "Fold", Icon: ui.IconUp, Do: core.Surely(func() { s.Core.Unfold(core.Unfolded{}) })}
		}
		remove := ui.Action{Label: "Remove", Icon: ui.IconClose, Do: func() error {
			return s.edit("Remove", name, func(ch *document.Change) error { return s.list.Remove(s.prop, ch, name) })
		}}
		s.Add(ui.Property{ID: id, Control: ui.Item, Label: name, Text: s.summary(&item), On: unfolded, Actions: []ui.Action{fold, remove}})
		if unfolded {
			s.unfolded(item, name)
		}
	}
}

func (s section[T]) unfolded(item T, name string) {
	id := s.list.Key + "//"
	source, overrides := s.list.Source(s.prop, name)
	whose := s.Add(ui.Property{ID: id + "source", Control: ui.Note, Text: source})
	if overrides {
		whose.Actions = []ui.Action{{Label: "Revert", Do: func() error {
			return s.edit("Revert", name, func(ch *document.Change) error { return s.list.Revert(s.prop, ch, name) })
		}}}
	}
	s.Add(ui.Property{ID: id + "name", Control: ui.Line, Label: "Name", Text: name, SetText: func(typed string) error {
		typed = strings.TrimSpace(typed)
		if typed == name {
			return nil
		}
		err := s.edit("Rename", name, func(ch *document.Change) error { return s.list.Rename(s.prop, ch, name, typed) })
		if err == nil {
			s.unfold(typed)
		}
		return err
	}})
	sheet := workspace.Sheet[T]{Core: s.Core, Subject: s.prop.Entity.Name,
		Update: func(ch *document.Change, change func(*T)) error { return s.list.Change(s.prop, ch, name, change) }}
	s.details(&sheet, id, item)
	s.Properties = append(s.Properties, sheet.Properties...)
}

// unlessZero returns nil for a vector of zeros, so that its key is not written.
func unlessZero(v []float64) *mgl64.Vec3 {
	if mgl64.Vec3(v) == (mgl64.Vec3{}) {
		return nil
	}
	return (*mgl64.Vec3)(v)
}
