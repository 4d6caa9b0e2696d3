package world

import (
	"reflect"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// Source is the layout whose scene origins refer to: the world's own, or that of the latest edit.
func (w *World) Source() *Layout {
	if w.edited != nil {
		return w.edited
	}
	return w.Layout
}

// Revised is what has become of one entity in an edit.
type Revised struct {
	Origin   scene.Origin  // in the new scene
	Was, Now *scene.Entity // its sources; nil if it has been added, or has gone
	Rebodied bool          // it is a character with another shape
}

// Revise takes on what differs between the scene as it was written and an edited one, and nothing else. Every entity
// keeps its index: one that is added comes as if spawned, and one that is deleted as if removed. The floor stays.
// It returns an entry for each of the cast, of which the world's has only its origin.
func (w *World) Revise(next *Layout, skeletons Skeletons) []Revised {
	defer func() { w.copies = copies{} }() // origins and their names change
	w.copies = copies{}
	last, old := w.Source(), w.Scene
	sc := *next.Scene
	sc.Floor, sc.Entities = old.Floor, slices.Clone(old.Entities)
	sc.Sounds = merge(old.Sounds, sc.Sounds, func(s *scene.Sound) string { return s.Name })
	sc.Pictures = merge(old.Pictures, sc.Pictures, func(p *scene.Picture) string { return p.Name })
	start := slices.Clone(w.Cast.Start)
	w.Scene, w.Cast, w.roomy, w.edited = &sc, w.Cast.Revised(start), false, next

	revised, at := make([]Revised, len(start)), slices.Repeat([]int{-1}, len(next.Scene.Entities))
	heirs := map[int]link.Percept{} // props that take the place of one with another shape
	for i := range start {
		r := &revised[i]
		if i == w.Cast.World() {
			r.Origin.Index = next.Cast.World()
			w.reattribute(i, last.Cast.Start[last.Cast.World()].Attributes, next.Cast.Start[next.Cast.World()].Attributes)
			continue
		}
		spawned := sc.Entities[i].Spawned
		if origin, found := w.originOf(i, last); found {
			r.Was = last.Scene.Source(origin)
			if r.Origin, found = next.Scene.FindOrigin(r.Was.Name); found && (spawned || !r.Origin.Pattern) {
				r.Now = next.Scene.Source(r.Origin)
			}
		}
		if r.Now != nil && (r.Was.Kind != r.Now.Kind || r.Now.Kind != scene.Character && !sameShape(r.Was, r.Now)) {
			if r.Now = nil; !spawned {
				heirs[r.Origin.Index] = w.Things[i]
			}
		}
		if r.Now == nil {
			r.Origin = scene.Origin{Index: -1}
			w.retire(i)
		} else if r.Rebodied = r.Now.Kind == scene.Character && !sameShape(r.Was, r.Now); !spawned {
			at[r.Origin.Index] = i
		}
		if i > w.Cast.World() {
			w.origins[i-w.Cast.World()-1] = r.Origin
		}
	}
	w.Cast = w.Cast.Revised(start)
	for k := range at {
		if at[k] < 0 {
			at[k], revised = len(w.Things), append(revised, Revised{Origin: scene.Origin{Index: k}, Now: &next.Scene.Entities[k]})
			p := next.Cast.Start[k]
			p.Identity, p.Parent, p.Held, p.Bearing = identify(at[k], &next.Scene.Entities[k], nil), nil, false, link.Bearing{}
			w.enrol(scene.Entity{Name: p.Name.Text(), Parent: -1}, p)
			w.origins = append(w.origins, scene.Origin{Index: k})
		}
	}
	for i, r := range revised {
		if r.Now != nil {
			w.recast(i, &r, at)
		}
	}
	for i, r := range revised {
		if r.Now != nil && !w.Scene.Entities[i].Spawned {
			heir, inherits := heirs[r.Origin.Index]
			w.replace(i, last, &next.Cast.Start[r.Origin.Index], at, r.Was == nil, &heir, inherits)
		} else if r.Now != nil {
			w.reattribute(i, table(r.Was.Attributes), table(r.Now.Attributes))
		}
	}
	if w.begun {
		w.follow(skeletons)
		w.reindex()
		w.BeginMoves()
		w.begun, w.stirred = false, true
	}
	return revised
}

// merge keeps the places of sounds or pictures, which what is playing or worn refers to.
func merge[T scene.Sound | scene.Picture](old, now []T, name func(*T) string) []T {
	all := slices.Clone(old)
	for _, item := range now {
		if at := slices.IndexFunc(all, func(o T) bool { return name(&o) == name(&item) }); at >= 0 {
			all[at] = item
		} else {
			all = append(all, item)
		}
	}
	return all
}

// retired marks the name of an entity that an edit has taken away, so that another can have it.
const retired = " (removed)"

func (w *World) originOf(entity int, in *Layout) (scene.Origin, bool) {
	if e := &w.Scene.Entities[entity]; e.Spawned {
		return w.origins[entity-w.Cast.World()-1], true
	}
	index, found := in.Cast.Find(w.Things[entity].Name)
	return scene.Origin{Index: index}, found
}

func sameShape(a, b *scene.Entity) bool {
	if (a.Look == nil) != (b.Look == nil) || a.Look != nil && (a.Look.Model != b.Look.Model || a.Look.Fit != b.Look.Fit ||
		!slices.EqualFunc(a.Look.Clips, b.Look.Clips, func(x, y scene.Clip) bool { return x.Name == y.Name }) || len(a.Look.Styles) != len(b.Look.Styles)) {
		return false
	}
	return a.Kind != scene.Character && a.Kind != scene.Prop || a.Bounds == b.Bounds && a.Collider == b.Collider && a.Radius == b.Radius && a.Coarse == b.Coarse &&
		a.Matter == b.Matter && a.Lively() == b.Lively() && slices.Equal(a.Solids, b.Solids) && reflect.DeepEqual(a.Moving, b.Moving) && len(a.Spots) == len(b.Spots)
}

// retire removes an entity for good. What hangs from it stays, unless that is deleted too.
func (w *World) retire(entity int) {
	p, e := &w.Things[entity], &w.Scene.Entities[entity]
	if !p.Gone {
		w.begin()
		for _, child := range w.family(entity)[1:] {
			if parent := w.Things[child].Parent; parent != nil && parent.Index == entity {
				w.unhang(child)
			}
		}
		w.remove(entity)
	}
	id := *p.Identity
	e.Name, e.Spawned, e.Mind, e.Interactions, e.Cues = strings.TrimSuffix(e.Name, retired)+retired, false, scene.Mind{}, nil, nil
	id.Name, id.Classes, id.Smart = value.Text(e.Name), nil, e.Smart
	p.Identity, w.Cast.Start[entity].Identity = &id, &id
	w.Claims = slices.DeleteFunc(w.Claims, func(c link.Claim) bool { return c.Entity == entity || c.User == entity })
}

// recast gives an entity its new description. At is the index here of each entity of the new scene.
func (w *World) recast(entity int, r *Revised, at []int) {
	e, p := &w.Scene.Entities[entity], &w.Things[entity]
	now := *r.Now
	now.Name, now.Spawned, now.Stance, now.Perch, now.Holding = e.Name, e.Spawned, e.Stance, e.Perch, e.Holding
	if now.Spawned {
		now.Parent, now.Position, now.Facing = -1, e.Position, e.Facing
	} else if now.Parent >= 0 {
		now.Parent = at[now.Parent]
	}
	if w.renumber(&now); r.Rebodied {
		now.Stance, now.Holding, p.Bearing = scene.Standing, nil, link.Bearing{}
		w.Claims = slices.DeleteFunc(w.Claims, func(c link.Claim) bool { return c.User == entity })
		for _, child := range w.family(entity)[1:] {
			if w.begin(); w.Things[child].Parent != nil && w.Things[child].Parent.Index == entity {
				w.unhang(child)
			}
		}
		w.dresses[entity] = nil
	}
	*e = now
	id := identify(entity, e, nil)
	if id.Maker = p.Maker; !reflect.DeepEqual(id, p.Identity) {
		p.Identity, w.Cast.Start[entity].Identity = id, id
	}
}

// renumber makes an entity of the edited scene refer to others, and to sounds, by their places in this world.
func (w *World) renumber(e *scene.Entity) {
	e.Knows.Listed, e.Cues = slices.Clone(e.Knows.Listed), slices.Clone(e.Cues)
	for i, known := range e.Knows.Listed {
		e.Knows.Listed[i], _ = w.Cast.Find(w.edited.Cast.Start[known].Name)
	}
	for i := range e.Cues {
		e.Cues[i].Sound = w.Scene.FindSound(w.edited.Scene.Sounds[e.Cues[i].Sound].Name)
	}
}

// replace puts an entity where the new scene has it, if that is not where the last one had, and likewise its attributes.
func (w *World) replace(entity int, last *Layout, now *link.Percept, at []int, added bool, heir *link.Percept, inherits bool) {
	p, was := &w.Things[entity], now
	if index, found := last.Cast.Find(now.Name); found {
		was = &last.Cast.Start[index]
	}
	if added {
		w.begin()
		if inherits {
			p.Pose, p.Attributes, w.Before[entity] = heir.Pose, heir.Attributes, heir.Pose
		}
		w.loosen(entity)
		w.disturb(entity)
	}
	w.reattribute(entity, was.Attributes, now.Attributes)
	parentOf := func(p *link.Percept) string {
		if p.Parent == nil {
			return ""
		}
		return p.Parent.Name.Text()
	}
	if p.Gone {
		return
	}
	// What has only been taken along by its parent follows that here too.
	local := func(l *Layout, index int) (mgl64.Vec3, float64, geom.Tilt) {
		e := &l.Scene.Entities[index]
		return e.Position, e.Facing, e.Tilt
	}
	rehung, moved := parentOf(was) != parentOf(now), was.Pose != now.Pose
	if moved && !rehung && p.Parent != nil && parentOf(p) == parentOf(now) {
		a, b, c := local(last, was.Index)
		x, y, z := local(w.edited, now.Index)
		moved = a != x || b != y || c != z
	}
	if moved {
		w.begin()
		w.place(entity, now.Pose)
	}
	if rehung || added || p.Parent == nil && now.Parent != nil && w.justReplaced(parentOf(now)) {
		if w.begin(); now.Parent == nil {
			w.unhang(entity)
		} else if parent := at[now.Parent.Index]; !now.Held && !w.hangs(parent, entity) {
			w.hang(tie{child: entity}, parent, false)
		}
	}
}

// justReplaced reports whether the edit in progress has retired an entity of a name.
func (w *World) justReplaced(name string) bool {
	return slices.ContainsFunc(w.Outcome.Removed, func(i int) bool { return w.Things[i].Name.Text() == name+retired })
}

func (w *World) reattribute(entity int, was, now value.Value) {
	if was.Equal(now) {
		return
	}
	for _, name := range now.Keys() {
		if before := was.Get(name); !before.Bound() || !before.Equal(now.Get(name)) {
			w.Apply(&link.Change{Entity: entity, Name: name, Value: now.Get(name)})
		}
	}
	w.Cast.Start[entity].Attributes = now
}
