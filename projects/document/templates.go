package document

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// attributeKey begins the key of one attribute, since those are taken from a template one by one.
const attributeKey = "attributes/"

// personal are the keys that tell one entity from another, which the editor never puts in a template.
var personal = []string{"", "name", "like", "parent", "position", "facing"}

// field returns the field of an entity that has a key.
func (e *Entity) field(key string) reflect.Value {
	v := reflect.ValueOf(e).Elem()
	for i := range v.NumField() {
		if v.Type().Field(i).Tag.Get("yaml") == key {
			return v.Field(i)
		}
	}
	return reflect.Value{}
}

// Shareable lists the keys that an entity sets, and that a template could set for it. An attribute is attributes/NAME.
func (e *Entity) Shareable() (keys []string) {
	v := reflect.ValueOf(e).Elem()
	for i := range v.NumField() {
		if key := v.Type().Field(i).Tag.Get("yaml"); key != "attributes" && !slices.Contains(personal, key) && !v.Field(i).IsZero() {
			keys = append(keys, key)
		}
	}
	for _, a := range e.Attributes {
		keys = append(keys, attributeKey+a.Name)
	}
	return keys
}

// take sets one key as another entity has it, or leaves it out as that one does.
func (e *Entity) take(key string, from *Entity) {
	name, isAttribute := strings.CutPrefix(key, attributeKey)
	if !isAttribute {
		e.field(key).Set(from.field(key))
		return
	}
	e.Attributes = slices.Clone(e.Attributes)
	switch own, other := e.Attributes.Find(name), from.Attributes.Find(name); {
	case own >= 0 && other >= 0:
		e.Attributes[own] = from.Attributes[other]
	case other >= 0:
		e.Attributes = append(e.Attributes, from.Attributes[other])
	case own >= 0 && len(e.Attributes) == 1:
		e.Attributes = nil
	case own >= 0:
		e.Attributes = slices.Delete(e.Attributes, own, own+1)
	}
}

// agrees reports whether two entities have the same for a key, as it would be written.
func (e *Entity) agrees(key string, other *Entity) bool {
	written := func(from *Entity) string {
		text, _ := clip(func(only *Entity) error {
			only.take(key, from)
			return nil
		})
		return text
	}
	return written(e) == written(other)
}

// MakeTemplate makes a template of all that an entity has but its place, and has it and some others be like that.
// The others keep what they have that is different. It returns the template's name.
func (c *Change) MakeTemplate(sceneName, model string, others ...string) (string, error) {
	sc, problems := c.Scene(sceneName)
	if sc == nil {
		return "", problems
	} else if sc.Find(model) < 0 {
		return "", noEntity(model)
	}
	whole, _ := c.Resolve(sc.Entities[sc.Find(model)])
	name, err := c.Create(TemplateFile, Word(model), "")
	if err != nil {
		return "", err
	}
	err = c.EditTemplate(name, func(template *Entity) {
		for _, key := range whole.Shareable() {
			template.take(key, &whole)
		}
	})
	for _, entity := range append([]string{model}, others...) {
		if err == nil {
			err = c.SetTemplate(sceneName, entity, name)
		}
	}
	return name, err
}

// SetTemplate has an entity be like a template, and keeps as its own what it has that the template does not give it.
// With "" it is like none, and so keeps everything.
func (c *Change) SetTemplate(sceneName, name, template string) error {
	given, problems := c.Resolve(Entity{Like: template})
	if problems.HasErrors() {
		return problems
	}
	return c.EditEntity(sceneName, name, func(e *Entity) {
		had := *e
		if template == "" {
			had, _ = c.Resolve(*e)
		}
		for _, key := range had.Shareable() {
			if e.take(key, &had); had.agrees(key, &given) {
				e.take(key, &Entity{})
			}
		}
		e.Like = template
	})
}

// Revert has an entity take one key from its template again.
func (c *Change) Revert(sceneName, name, key string) error {
	return c.EditEntity(sceneName, name, func(e *Entity) { e.take(key, &Entity{}) })
}

// share puts some of an entity's keys in its template as another has them, and has it take them from there.
func (c *Change) share(sceneName, name string, keys []string, from *Entity) error {
	if from.Like == "" {
		return fmt.Errorf("%s has no template", name)
	}
	err := c.EditTemplate(from.Like, func(template *Entity) {
		for _, key := range keys {
			template.take(key, from)
		}
	})
	for _, key := range keys {
		if err == nil {
			err = c.Revert(sceneName, name, key)
		}
	}
	return err
}

func (c *Change) resolved(sceneName, name string) (Entity, error) {
	sc, problems := c.Scene(sceneName)
	if sc == nil {
		return Entity{}, problems
	} else if sc.Find(name) < 0 {
		return Entity{}, noEntity(name)
	}
	e, _ := c.Resolve(sc.Entities[sc.Find(name)])
	return e, nil
}

// Share moves one of an entity's own keys to its template, so that all who are like it have that.
func (c *Change) Share(sceneName, name, key string) error {
	e, err := c.resolved(sceneName, name)
	if err != nil {
		return err
	}
	return c.share(sceneName, name, []string{key}, &e)
}

// EditShared is EditEntity, but what it changes is changed in the entity's template. Its place stays its own.
func (c *Change) EditShared(sceneName, name string, change func(*Entity)) error {
	before, err := c.resolved(sceneName, name)
	if err != nil {
		return err
	}
	after := before
	after.Attributes = slices.Clone(before.Attributes)
	change(&after)
	keys := slices.Concat(before.Shareable(), after.Shareable())
	slices.Sort(keys)
	keys = slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return before.agrees(key, &after) })
	if len(keys) == 0 {
		return c.EditEntity(sceneName, name, change)
	}
	return c.share(sceneName, name, keys, &after)
}

// DeleteTemplate removes a template. Those that were like it keep all that they had from it.
func (c *Change) DeleteTemplate(name string) error {
	for _, use := range c.Uses(TemplateFile, name) {
		if err := c.SetTemplate(use.Scene, use.Entity, ""); err != nil {
			return err
		}
	}
	return c.DeleteFile(TemplateFile, name)
}
