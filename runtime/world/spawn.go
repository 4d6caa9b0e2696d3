package world

import (
	"slices"
	"strconv"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// MostSpawned is how many entities one run can spawn, those since removed included.
const MostSpawned = 10_000

// Birth is an entity that has been spawned, and what it is a copy of.
type Birth struct {
	Entity int
	Origin scene.Origin
}

// spawn makes a copy of an entity as it began, with all that was under it, or of one of the scene's patterns.
func (w *World) spawn(maker int, e *link.Effect) link.Status {
	origin, found := w.Source().Scene.FindOrigin(e.Like)
	if i, known := w.Cast.Find(value.Text(e.Like)); !found && known && i > w.Cast.World() {
		origin = w.origins[i-w.Cast.World()-1]
		found = origin.Index >= 0
	}
	if _, taken := w.Cast.Find(value.Text(e.Named)); !found {
		return link.Unknown
	} else if taken || e.Named == "self" || len(w.origins) >= MostSpawned {
		return link.Busy
	}
	source := w.Source().Scene.Source(origin)
	pose := geom.Pose{Position: e.Pose.Position, Facing: geom.Wrap(source.Facing), Tilt: source.Tilt}
	if !e.Keep {
		pose.Facing = e.Pose.Facing
	}
	e.Entity = w.bear(origin, e.Named, pose, -1, maker)
	return link.Completed
}

func (w *World) bear(origin scene.Origin, name string, pose geom.Pose, parent, maker int) int {
	entity, index := *w.Source().Scene.Source(origin), len(w.Things)
	if name == "" {
		name = w.freshName(entity.Name)
	}
	entity.Name, entity.Parent, entity.Position, entity.Facing = name, -1, pose.Position, pose.Facing
	if w.edited != nil { // the source counts entities and sounds as its own scene does
		w.renumber(&entity)
	}
	entity.Spawned, entity.Stance = true, scene.Standing // its source's seat is elsewhere
	p := link.Percept{Identity: identify(index, &entity, w.copies.classes), Pose: pose, Attributes: table(entity.Attributes)}
	if p.Maker = maker + 1; parent >= 0 && (entity.Mass == 0 || w.Things[parent].Kind == scene.Character || w.Bearer(parent) >= 0) {
		p.Parent = w.Things[parent].Identity
	}
	if w.enrol(entity, p); p.Parent != nil {
		w.addTie(tie{child: index, anchor: w.Things[parent].Pose})
	}
	w.origins, w.Outcome.Born = append(w.origins, origin), append(w.Outcome.Born, Birth{index, origin})
	w.loosen(index)
	w.disturb(index)
	for i := 0; i < len(w.Source().Scene.Entities) && !origin.Pattern; i++ {
		if child := &w.Source().Scene.Entities[i]; child.Parent == origin.Index {
			local := geom.Pose{Position: child.Position, Facing: child.Facing, Tilt: child.Tilt}
			w.bear(scene.Origin{Index: i}, "", geom.Pose{Position: pose.Position, Facing: pose.Facing}.Holding(local), index, -1)
		}
	}
	return index
}

// enrol adds an entity to every list. Whoever has the scene or the cast as they were sees no change in them.
func (w *World) enrol(entity scene.Entity, p link.Percept) {
	grown := *w.Scene
	if !w.roomy {
		grown.Entities = slices.Clip(grown.Entities)
	}
	if len(grown.Entities) == w.Cast.World() { // the world has a place in the cast, so it needs one here
		grown.Entities = append(grown.Entities, scene.Entity{Name: "world", Parent: -1})
	}
	grown.Entities = append(grown.Entities, entity)
	w.Scene, w.Cast, w.roomy = &grown, w.Cast.With(p, w.roomy, w.roomy && len(w.Outcome.Born) > 0), true
	w.Things, w.Before, w.dresses = append(w.Things, p), append(w.Before, p.Pose), append(w.dresses, nil)
	w.loose.item, w.matter.body = append(w.loose.item, 0), append(w.matter.body, 0)
	if p.Kind != scene.Prop { // a prop is loosened
		w.mobile = append(w.mobile, len(w.Things)-1)
	}
}

// Origin returns what an entity is a copy of, if it has been spawned.
func (w *World) Origin(entity int) (origin scene.Origin, spawned bool) {
	if entity <= w.Cast.World() {
		return origin, false
	}
	origin = w.origins[entity-w.Cast.World()-1]
	return origin, origin.Index >= 0
}

// copies counts the first of a world's origins by their names. It is no part of the state.
type copies struct {
	byStem  map[string]int
	counted int
	classes classLists
}

// freshName numbers the copies of one thing in turn: ball_1, ball_2.
func (w *World) freshName(stem string) string {
	c := &w.copies
	if c.byStem == nil {
		c.byStem, c.classes = map[string]int{}, classLists{}
	}
	for ; c.counted < len(w.origins); c.counted++ {
		if origin := w.origins[c.counted]; origin.Index >= 0 {
			c.byStem[w.Source().Scene.Source(origin).Name]++
		}
	}
	for number := c.byStem[stem]; ; {
		number++
		name := stem + "_" + strconv.Itoa(number)
		if _, taken := w.Cast.Find(value.Text(name)); !taken {
			return name
		}
	}
}
