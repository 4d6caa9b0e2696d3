// Package smart edits what a prop carries for those who use it: its spots, moving parts and interactions.
// An edit goes to one layer: the entity, its template, or its model's settings. The gallery's lie under all of those.
package smart

import (
	"cmp"
	"fmt"
	"slices"

	"troupe/editor/core"
	"troupe/editor/workspace"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/script/syntax"
)

// List is one of a prop's four.
type List[T any] struct {
	Key, Noun string
	of        func(*document.Smart) *[]T
	head      func(*T) (origin *document.Origin, name *string, deleted *bool)
	// renaming keeps what rested on an item's old name; it may be nil.
	renaming func(p Prop, ch *document.Change, item *T, old string) error
}

// The lists.
var (
	Spots = List[document.Spot]{"spots", "spot", func(s *document.Smart) *[]document.Spot { return &s.Spots },
		func(s *document.Spot) (*document.Origin, *string, *bool) { return &s.Origin, &s.Name, &s.Deleted }, nil}
	Moving = List[document.MovingPart]{"moving", "moving part", func(s *document.Smart) *[]document.MovingPart { return &s.Moving },
		func(p *document.MovingPart) (*document.Origin, *string, *bool) { return &p.Origin, &p.Name, &p.Deleted }, renamingPart}
	Interactions = List[document.Interaction]{"interactions", "interaction", func(s *document.Smart) *[]document.Interaction { return &s.Interactions },
		func(i *document.Interaction) (*document.Origin, *string, *bool) {
			return &i.Origin, &i.Name, &i.Deleted
		}, nil}
	Sounds = List[document.Cue]{"sounds", "sound", func(s *document.Smart) *[]document.Cue { return &s.Sounds },
		func(c *document.Cue) (*document.Origin, *string, *bool) { return &c.Origin, &c.Name, &c.Deleted },
		func(_ Prop, _ *document.Change, c *document.Cue, old string) error {
			c.Sound = cmp.Or(c.Sound, old)
			return nil
		}}
)

// Name returns an item's.
func (l List[T]) Name(item *T) string {
	_, name, _ := l.head(item)
	return *name
}

func (l List[T]) find(s document.Smart, name string) int {
	return slices.IndexFunc(*l.of(&s), func(item T) bool { return l.Name(&item) == name })
}

// Shown lists those that are not deleted.
func (l List[T]) Shown(s document.Smart) []T {
	return slices.DeleteFunc(slices.Clone(*l.of(&s)), func(item T) bool {
		_, _, deleted := l.head(&item)
		return *deleted
	})
}

// Find returns the item with a name, unless it is deleted.
func (l List[T]) Find(s document.Smart, name string) (item T, found bool) {
	for _, item := range l.Shown(s) {
		if l.Name(&item) == name {
			return item, true
		}
	}
	return item, false
}

func (l List[T]) drop(s *document.Smart, name string) {
	*l.of(s) = workspace.OrNil(slices.DeleteFunc(slices.Clone(*l.of(s)), func(item T) bool { return l.Name(&item) == name }))
}

// Layer is where a change goes.
type Layer uint8

// The layers, from the top.
const (
	Own Layer = iota
	Template
	Model
)

// Prop is an entity, and the layer that is being changed.
type Prop struct {
	*core.Core
	Entity document.Entity // with what it has from its template
	Layer  Layer
}

// Of returns a prop of the scene.
func Of(c *core.Core, name string) Prop {
	p := Prop{Core: c}
	if p.Entity, _ = c.Entity(name); c.SharingModel != "" && c.SharingModel == p.Entity.Prop {
		p.Layer = Model
	} else if p.Entity.Like != "" && c.Sharing == p.Entity.Like {
		p.Layer = Template
	}
	return p
}

// All is what the prop has, from every layer.
func (p Prop) All() document.Smart {
	shared, _ := compile.SharedSmart(p.Snapshot(), p.Entity.Prop)
	return p.Entity.Smart().Over(shared)
}

// under is what the prop would have from the layers below the one being changed.
func (p Prop) under() document.Smart {
	shared, _ := compile.SharedSmart(p.Snapshot(), p.Entity.Prop)
	base := document.Entity{Like: p.Entity.Like}
	if template, _ := p.Snapshot().Template(p.Entity.Like); p.Layer == Model {
		return compile.GallerySmart(p.Snapshot(), p.Entity.Prop)
	} else if p.Layer == Template && template != nil {
		base.Like = template.Like
	}
	base, _ = p.Snapshot().Resolve(base)
	return base.Smart().Over(shared)
}

// written is what one layer itself holds.
func (p Prop) written(layer Layer) document.Smart {
	if layer == Own {
		return p.Scene().Entities[p.Scene().Find(p.Entity.Name)].Smart()
	} else if template, _ := p.Snapshot().Template(p.Entity.Like); layer == Template {
		return new(document.Or(template, document.Entity{})).Smart()
	}
	settings, _ := p.Snapshot().Settings(p.Entity.Prop)
	return settings.Smart()
}

func (p Prop) change(ch *document.Change, layer Layer, change func(*document.Smart)) error {
	entity := func(e *document.Entity) {
		s := e.Smart()
		change(&s)
		e.Attributes, e.Spots, e.Moving, e.Interactions, e.Sounds = s.Attributes, s.Spots, s.Moving, s.Interactions, s.Sounds
	}
	switch layer {
	case Own:
		return ch.EditEntity(p.SceneName, p.Entity.Name, entity)
	case Template:
		return ch.EditTemplate(p.Entity.Like, entity)
	}
	return ch.EditSettings(p.Entity.Prop, func(m *document.ModelSettings) {
		s := m.Smart()
		change(&s)
		m.Attributes, m.Spots, m.Moving, m.Interactions, m.Sounds = s.Attributes, s.Spots, s.Moving, s.Interactions, s.Sounds
	})
}

// Source says in words which layer gives an item, and reports whether that is the one being changed and hides another.
func (l List[T]) Source(p Prop, name string) (words string, overrides bool) {
	for layer, words := range [...]string{Own: "Set for this one alone.", Template: "Set for all like " + p.Entity.Like + ".", Model: "Set for every " + p.Entity.Prop + "."} {
		if l.find(p.written(Layer(layer)), name) >= 0 {
			return words, Layer(layer) == p.Layer && l.find(p.under(), name) >= 0
		}
	}
	if l.find(compile.GallerySmart(p.Snapshot(), p.Entity.Prop), name) >= 0 {
		return "As the gallery has it.", false
	}
	return "As its template has it.", false
}

// Put writes an item in the layer, and takes it out of those above, which would hide it.
func (l List[T]) Put(p Prop, ch *document.Change, item T) error {
	origin, name, _ := l.head(&item)
	for above := range p.Layer {
		if l.find(p.written(above), *name) >= 0 {
			if err := p.change(ch, above, func(s *document.Smart) { l.drop(s, *name) }); err != nil {
				return err
			}
		}
	}
	return p.change(ch, p.Layer, func(s *document.Smart) {
		items, i := slices.Clone(*l.of(s)), l.find(*s, *name)
		if i < 0 {
			*origin, i, items = document.Origin{}, len(items), append(items, item)
		} else {
			was, _, _ := l.head(&items[i])
			*origin = *was
		}
		items[i], *l.of(s) = item, items
	})
}

// Change changes an item. The function must replace any list in it, and not write to that.
func (l List[T]) Change(p Prop, ch *document.Change, name string, change func(*T)) error {
	item, found := l.Find(p.All(), name)
	if !found {
		return fmt.Errorf("%s has no %s named %s", p.Entity.Name, l.Noun, name)
	}
	change(&item)
	return l.Put(p, ch, item)
}

// Revert takes an item out of the layer, so that whatever lies under it counts again.
func (l List[T]) Revert(p Prop, ch *document.Change, name string) error {
	return p.change(ch, p.Layer, func(s *document.Smart) { l.drop(s, name) })
}

// Remove takes an item away. One from a lower layer is marked as deleted.
func (l List[T]) Remove(p Prop, ch *document.Change, name string) error {
	var mark T
	_, named, deleted := l.head(&mark)
	*named, *deleted = name, true
	if err := l.Put(p, ch, mark); err != nil {
		return err
	} else if _, below := l.Find(p.under(), name); below {
		return nil
	}
	return l.Revert(p, ch, name)
}

// Rename gives an item another name. Scripts that name it are left for the checker to point out.
func (l List[T]) Rename(p Prop, ch *document.Change, old, name string) error {
	item, _ := l.Find(p.All(), old)
	if _, taken := l.Find(p.All(), name); taken {
		return fmt.Errorf("there is already a %s named %s", l.Noun, name)
	} else if !syntax.IsWord(name) {
		return fmt.Errorf("a script could not write %q; use letters, digits and _", name)
	}
	_, named, _ := l.head(&item)
	if *named = name; l.renaming != nil {
		if err := l.renaming(p, ch, &item, old); err != nil {
			return err
		}
	}
	if err := l.Remove(p, ch, old); err != nil {
		return err
	}
	return l.Put(p, ch, item)
}

func renamingPart(p Prop, ch *document.Change, part *document.MovingPart, old string) error {
	part.Node = cmp.Or(part.Node, old)
	for _, spot := range Spots.Shown(p.All()) {
		if spot.Part == old {
			spot.Part = part.Name
			if err := Spots.Put(p, ch, spot); err != nil {
				return err
			}
		}
	}
	return nil
}

// Free returns a name that no item has.
func (l List[T]) Free(p Prop, stem string) string {
	name := stem
	for n := 2; l.find(p.All(), name) >= 0; n++ {
		name = fmt.Sprintf("%s_%d", stem, n)
	}
	return name
}

// Provide gives the layer an attribute that is false, unless the prop has one of that name.
func (p Prop) Provide(ch *document.Change, attribute string) error {
	if p.All().Attributes.Find(attribute) >= 0 {
		return nil
	}
	return p.change(ch, p.Layer, func(s *document.Smart) {
		s.Attributes = append(slices.Clone(s.Attributes), document.Attributes{{Name: attribute}}...)
	})
}
