// Package world holds where everything truly is and what attributes it has, and answers what can be seen from where.
package world

import (
	"slices"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// Layout is all that is fixed about a scene's world. Any number of runs can share it.
type Layout struct {
	Scene *scene.Scene
	Cast  *link.Cast

	carried []bool // for each entity, whether it starts with a character among its ancestors
	ground  nav.Ground
	owners  []int // the entity of each of the ground's blocks, and then of each triangle; -1 for the floor

	// Built when first needed, since a scene is compiled at every edit but seldom played.
	solids func() *geom.Tree
	meshes sync.Map // a *geom.Tree for each mesh that has moved, by its first triangle
	start  func() *Chart
	props  func() *grid
}

// NewLayout works out a scene's fixed shapes and its first state.
func NewLayout(s *scene.Scene) *Layout {
	l := &Layout{Scene: s}
	start := make([]link.Percept, 0, len(s.Entities)+1)
	l.carried = make([]bool, len(s.Entities))
	classes := classLists{}
	for i := range s.Entities {
		position, facing := s.Start(i)
		e := &s.Entities[i]
		start = append(start, link.Percept{
			Identity: identify(i, e, classes), Pose: geom.Pose{Position: position, Facing: geom.Wrap(facing), Tilt: e.Tilt}, Attributes: table(e.Attributes),
		})
		if e.Stance != scene.Standing {
			start[i].Bearing = link.Bearing{Stance: e.Stance, Lowered: e.StartRepose().Lowered(e.Anatomy(), float32(position[1]))}
		}
	}
	for i := range s.Entities {
		e := &s.Entities[i]
		for parent := e.Parent; parent >= 0; parent = s.Entities[parent].Parent {
			l.carried[i] = l.carried[i] || s.Entities[parent].Kind == scene.Character
		}
		// A thing with a mass only starts out from its parent, unless a character bears it.
		if e.Parent >= 0 && (e.Mass == 0 || l.carried[i]) {
			start[i].Parent, start[i].Held = start[e.Parent].Identity, e.Held
		}
	}
	world := &link.Identity{Index: len(start), Name: value.Text("world"), Classes: []value.Value{value.Text("world")}}
	l.Cast = link.NewCast(append(start, link.Percept{Identity: world, Attributes: table(s.Attributes)}))
	l.solids, l.start, l.props = sync.OnceValue(l.gatherSolids), sync.OnceValue(l.chartStart), sync.OnceValue(l.gridProps)
	return l
}

// usualHeight stands in, in metres, for a character that has no shape.
const usualHeight = 1.8

// classLists gives entities of the same classes one list, which a question about a crowd then finds in the processor's cache.
// A nil one shares nothing.
type classLists map[string][]value.Value

func (lists classLists) of(names []string) []value.Value {
	key := strings.Join(names, "\x00")
	list, known := lists[key]
	for i := 0; i < len(names) && !known; i++ {
		if !slices.Contains(names[:i], names[i]) {
			list = append(list, value.Text(names[i]))
		}
	}
	if list = slices.Clip(list); lists != nil {
		lists[key] = list
	}
	return list
}

func identify(index int, e *scene.Entity, classes classLists) *link.Identity {
	id := &link.Identity{Index: index, Name: value.Name(e.Name, index), Kind: e.Kind, Points: e.Points, Loop: e.Loop, Matter: e.Matter, Solids: e.Solids, Smart: e.Smart}
	id.FocusAngle, id.FocusRange = e.FocusArea()
	id.Classes = classes.of(e.Classes)
	switch {
	case e.Kind == scene.Character:
		if id.Radius, id.Bounds.Max[1] = e.Radius, float64(e.Bounds.Max[1]); id.Bounds.Max[1] <= 0 {
			id.Bounds.Max[1] = usualHeight
		}
	case (e.Kind == scene.Prop || e.Kind == scene.Zone) && !e.Bounds.Empty():
		id.Bounds = geom.Box{Min: scene.Widen(e.Bounds.Min), Max: scene.Widen(e.Bounds.Max)}
	}
	return id
}

func table(attributes []scene.Attribute) value.Value {
	t := value.Table()
	for _, a := range attributes {
		t = t.With(a.Name, literal(a.Value))
	}
	return t
}

func literal(l scene.Literal) value.Value {
	switch l.Kind {
	case scene.Bool:
		return value.Bool(l.Bool)
	case scene.Number:
		return value.Number(l.Number)
	case scene.Word:
		return value.Text(l.Word)
	case scene.List:
		items := make([]value.Value, len(l.Items))
		for i, item := range l.Items {
			items[i] = literal(item)
		}
		return value.List(items)
	}
	t := value.Table()
	for i, key := range l.Keys {
		t = t.With(key, literal(l.Items[i]))
	}
	return t
}

// Solid reports whether an entity starts out in the way of walking. What a character carries is not, nor a light thing.
func (l *Layout) Solid(entity int) bool {
	e := &l.Scene.Entities[entity]
	return e.Kind == scene.Prop && e.Collider != scene.NoCollider && !l.carried[entity] && !e.Light()
}

func (l *Layout) floor() (floor geom.Block, has bool) {
	const thickness = 0.1
	x, z := l.Scene.Floor[0]/2, l.Scene.Floor[1]/2
	return geom.BlockAt(geom.Pose{}, geom.Box{Min: mgl64.Vec3{-x, -thickness, -z}, Max: mgl64.Vec3{x, 0, z}}, 0), x > 0 && z > 0
}

func (l *Layout) gatherSolids() *geom.Tree {
	var meshOwners []int
	if floor, has := l.floor(); has {
		l.ground.Blocks, l.owners = append(l.ground.Blocks, floor), append(l.owners, -1)
	}
	for i := range l.Scene.Entities {
		if l.Solid(i) {
			AppendSolids(&l.ground, &l.Scene.Entities[i], l.Cast.Start[i].Pose)
		}
		for len(l.owners) < len(l.ground.Blocks) {
			l.owners = append(l.owners, i)
		}
		for len(meshOwners) < len(l.ground.Triangles) {
			meshOwners = append(meshOwners, i)
		}
	}
	l.owners = append(l.owners, meshOwners...)
	boxes := make([]geom.Box, 0, len(l.owners))
	for _, b := range l.ground.Blocks {
		boxes = append(boxes, b.Bounds())
	}
	for _, t := range l.ground.Triangles {
		boxes = append(boxes, t.Bounds())
	}
	return geom.NewTree(boxes)
}
