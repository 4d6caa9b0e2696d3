package outside

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/runtime/value"
)

var kindNames = map[scene.Kind]string{scene.Group: "group", scene.Character: "character", scene.Prop: "prop", scene.Marker: "marker",
	scene.Route: "route", scene.Zone: "zone", scene.Light: "light", scene.Viewpoint: "camera"}

func exact(v value.Value) value.Exact { return value.Exact{Value: v} }

// told is each entity as a client last heard of it.
type told map[int]link.Percept

func (t told) has(entity int) bool { return t[entity].Identity != nil }

// add puts a percept in a message, unless it is no news.
func (t told) add(s *sim.Sim, p *link.Percept, m *Message) {
	if last := t[p.Index]; last != *p {
		m.Things, t[p.Index] = append(m.Things, describe(s, p, last.Identity == nil)), *p
	}
}

func describe(s *sim.Sim, p *link.Percept, first bool) Thing {
	names := sim.Truth(s).Cast.Names
	thing := Thing{Name: p.Name.Text(), Position: p.Position, Facing: p.Facing, Tilt: p.Tilt, Velocity: p.Velocity, Attributes: value.Entries(p.Attributes),
		Gaze: p.Gaze, Lowered: p.Lowered, Held: p.Held, Gone: p.Gone, Hidden: p.Hidden}
	if p.Stance != scene.Standing {
		thing.Stance = p.Stance.String()
	}
	if p.UsedBy > 0 {
		thing.UsedBy = names[p.UsedBy-1].Text()
	}
	if p.Parent != nil {
		thing.Parent = p.Parent.Name.Text()
	}
	if !first {
		return thing
	}
	thing.Kind, thing.Size, thing.Like = kindNames[p.Kind], p.Bounds.Max.Sub(p.Bounds.Min), sim.SourceName(s, p.Index)
	if p.Kind == scene.Character {
		thing.Size[0], thing.Size[2] = 2*p.Radius, 2*p.Radius
	}
	for _, class := range p.Classes {
		thing.Classes = append(thing.Classes, class.Text())
	}
	if p.Maker > 0 {
		thing.Maker = names[p.Maker-1].Text()
	}
	return thing
}

// perceive is the reverse of describe, for a thing of a cast.
func (t *Thing) perceive(cast *link.Cast, entity int) link.Percept {
	p := link.Percept{Identity: cast.Start[entity].Identity, Attributes: value.Table(), Velocity: t.Velocity, Held: t.Held, Gone: t.Gone, Hidden: t.Hidden}
	p.Position, p.Facing, p.Tilt = t.Position, t.Facing, t.Tilt
	p.Bearing = link.Bearing{Stance: scene.Stance(max(slices.Index(scene.StanceNames[:], t.Stance), 0)), Gaze: t.Gaze, Lowered: t.Lowered}
	for name, v := range t.Attributes {
		if !v.Bound() {
			v.Value = value.Nothing
		}
		p.Attributes = p.Attributes.With(name, v.Value)
	}
	if t.UsedBy != "" {
		p.UsedBy = indexOf(cast, t.UsedBy) + 1
	}
	if t.Parent != "" {
		p.Parent = cast.Start[indexOf(cast, t.Parent)].Identity
	}
	return p
}

// indexOf finds an entity. The world stands in for one that has been spawned unknown to the mind.
func indexOf(cast *link.Cast, name string) int {
	if entity, found := cast.Find(value.Text(name)); found {
		return entity
	}
	return cast.World()
}
