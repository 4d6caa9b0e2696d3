package world

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// Dress returns what scripts have done to an entity's look, or nil.
func (w *World) Dress(entity int) *scene.Dress { return w.dresses[entity] }

// Unseen reports whether an entity has been removed or hidden.
func (w *World) Unseen(entity int) bool { return w.Things[entity].Gone || w.Things[entity].Hidden }

// redress hides, reveals, tints or textures an entity or one of its parts.
func (w *World) redress(asker int, e *link.Effect) {
	entity, part := e.Entity, -1
	if e.Named != "" {
		part = w.Scene.Entities[entity].FindModelPart(e.Named)
	}
	if other, found := w.Cast.Find(value.Text(e.Named)); part < 0 && e.Either && found && other != w.Cast.World() {
		entity = other
	} else if part < 0 && e.Named != "" {
		w.warn(asker, e, w.lacksPart(entity, e.Named))
		return
	}
	if part < 0 && (e.Deed == link.Hide || e.Deed == link.Reveal) {
		for _, i := range w.family(entity) {
			w.Things[i].Hidden = e.Deed == link.Hide
		}
		return
	}
	look := w.Scene.Entities[entity].Look
	if look == nil || look.Model == nil {
		w.warn(asker, e, w.Scene.Entities[entity].Name+" has nothing to show")
		return
	}
	var dress scene.Dress
	if w.dresses[entity] != nil {
		dress = *w.dresses[entity]
	}
	switch count := len(look.Model.Parts); e.Deed {
	case link.Tint:
		colour := mgl32.Vec3{float32(e.Colour[0]), float32(e.Colour[1]), float32(e.Colour[2])}
		if e.Keep {
			colour = look.Tint
		}
		dress.Tints = with(dress.Tints, count, func(int) mgl32.Vec3 { return look.Tint }, part, colour)
	case link.Texture:
		picture := w.Scene.FindPicture(e.Like)
		if picture < 0 && !e.Keep {
			w.warn(asker, e, "the project has no picture named "+e.Like+"; import a PNG or JPEG file of that name")
			return
		}
		dress.Pictures = with(dress.Pictures, count, func(int) int { return 0 }, part, picture+1)
	default:
		dress.Hidden = with(dress.Hidden, count, func(i int) bool { return !model.Shown(look.Hidden, i) }, part, e.Deed == link.Hide)
	}
	w.dresses[entity] = &dress
}

// with returns a copy of a list, in which one item, or with -1 every item, is changed. An empty list is first filled.
func with[T bool | int | mgl32.Vec3](list []T, count int, usual func(int) T, at int, to T) []T {
	changed := slices.Clone(list)
	for i := range count {
		if i >= len(list) {
			changed = append(changed, usual(i))
		}
		if at < 0 || at == i {
			changed[i] = to
		}
	}
	return changed
}

func (w *World) lacksPart(entity int, name string) string {
	var names []string
	if look := w.Scene.Entities[entity].Look; look != nil && look.Model != nil {
		for _, part := range look.Model.Parts {
			names = append(names, part.Name)
		}
	}
	remedy := "it has no parts"
	if len(names) > 0 {
		remedy = diag.DidYouMean(name, names, "it has "+strings.Join(names[:min(len(names), 12)], ", "))
	}
	return fmt.Sprintf("%s has no part named %s; %s", w.Scene.Entities[entity].Name, name, remedy)
}

func digestDress(d *value.Digest, dress *scene.Dress) {
	d.Bool(dress.Hidden...)
	d.Int(dress.Pictures...)
	for _, tint := range dress.Tints {
		d.Vector(scene.Widen(tint))
	}
}
