package world

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
)

// loose is the things that are not, or may soon not be, where the layout's tree has them.
type loose struct {
	entities []int // in the order in which they came loose
	item     []int // for each entity, one more than its place among those
	index    geom.Index
	stale    bool // the index lacks some
}

func (l *loose) clone() loose {
	return loose{slices.Clone(l.entities), slices.Clone(l.item), l.index.Clone(), l.stale}
}

// Solid reports whether an entity is in the way of sight and of moving things now. What a character carries is not.
// Walking minds only those that are not also scene.Matter.Light.
func (w *World) Solid(entity int) bool {
	e := &w.Scene.Entities[entity]
	return e.Kind == scene.Prop && e.Collider != scene.NoCollider && !w.Things[entity].Gone && w.Bearer(entity) < 0
}

// Bearer returns the character that an entity hangs from, however indirectly, or -1.
func (w *World) Bearer(entity int) int {
	for parent := w.Things[entity].Parent; parent != nil; parent = w.Things[parent.Index].Parent {
		if parent.Kind == scene.Character {
			return parent.Index
		}
	}
	return -1
}

// Loose lists the props that have a mass, or have been moved, removed or spawned. All others are as they began.
// The caller must not change it.
func (w *World) Loose() []int { return w.loose.entities }

// Fixture reports whether an entity is a prop that is as it began: in its place, with all its pieces, and not hidden.
func (w *World) Fixture(entity int) bool {
	return w.Things[entity].Kind == scene.Prop && !w.lifted(entity)
}

// loosen notes that a prop has changed its place, or whether it is solid.
func (w *World) loosen(entity int) {
	if w.Things[entity].Kind != scene.Prop {
		return
	}
	w.Revision++
	switch l := &w.loose; {
	case l.item[entity] == 0:
		l.entities, l.stale = append(l.entities, entity), true
		l.item[entity] = len(l.entities)
	case !l.stale:
		l.index.Move(l.item[entity]-1, w.extent(entity))
	}
}

// reindex brings the index of loose things up to date.
func (w *World) reindex() {
	if l := &w.loose; l.stale {
		l.index.Reset(len(l.entities), func(item int) geom.Box { return w.extent(l.entities[item]) })
		l.stale = false
	}
}

// extent is an axis-aligned box round all of a thing.
func (w *World) extent(entity int) geom.Box {
	const pad = 1e-3 // metres; a flat box would be missed
	box := w.Things[entity].Block().Bounds()
	for _, m := range w.pieces {
		if m.entity == entity {
			shape := w.piece(entity, m.piece, w.Things[entity].Pose)
			box = box.Union(shape.Bounds())
		}
	}
	return box.Grown(pad)
}

// movedPiece is one of an entity's Solids that has left its place, as a door's leaf or a lift's platform does.
type movedPiece struct {
	entity, piece int
	pose, before  geom.Pose // in the entity's own space; before is a tick ago
}

// MovePiece poses one of the Solids of an entity with a PartsCollider. The pose is in the entity's own space, and the
// zero pose is the piece's first place. Things that lie on the piece ride on it. It is for the tick's second phase.
func (w *World) MovePiece(entity, piece int, pose geom.Pose) {
	m := w.movedPiece(entity, piece)
	if m == nil && pose == (geom.Pose{}) || m != nil && m.pose == pose {
		return
	}
	w.begin()
	if m == nil {
		w.pieces = append(w.pieces, movedPiece{entity: entity, piece: piece})
		m = &w.pieces[len(w.pieces)-1]
	}
	w.disturb(entity)
	m.pose = pose
	w.loosen(entity)
	w.disturb(entity)
}

func (w *World) movedPiece(entity, piece int) *movedPiece {
	if i := slices.IndexFunc(w.pieces, func(m movedPiece) bool { return m.entity == entity && m.piece == piece }); i >= 0 {
		return &w.pieces[i]
	}
	return nil
}

// piece is one of an entity's Solids, were the entity at a pose.
func (w *World) piece(entity, piece int, pose geom.Pose) geom.Convex {
	if m := w.movedPiece(entity, piece); m != nil {
		pose = pose.Holding(m.pose)
	}
	box := w.Scene.Entities[entity].Solids[piece]
	return geom.ConvexAt(geom.Cuboid, pose, geom.Box{Min: widen(box.Min), Max: widen(box.Max)})
}

// AppendSolids adds what an entity's collider would be at a pose, with its pieces in their first places.
// A tilted box is given as triangles.
func AppendSolids(ground *nav.Ground, e *scene.Entity, pose geom.Pose) {
	add := func(box geom.Box) {
		if pose.Upright() || pose.Squared() {
			ground.Blocks = append(ground.Blocks, geom.BlockAt(pose, box, 0))
		} else {
			ground.Triangles = box.AppendFaces(ground.Triangles, pose)
		}
	}
	switch e.Collider {
	case scene.BoxCollider:
		add(geom.Box{Min: widen(e.Bounds.Min), Max: widen(e.Bounds.Max)})
	case scene.PartsCollider:
		for _, box := range e.Solids {
			add(geom.Box{Min: widen(box.Min), Max: widen(box.Max)})
		}
	case scene.MeshCollider:
		axes := pose.Axes()
		for _, t := range e.Triangles {
			var placed geom.Triangle
			for i, corner := range t {
				placed[i] = axes.Out(widen(corner)).Add(pose.Position)
			}
			ground.Triangles = append(ground.Triangles, placed)
		}
	}
}

// Clear reports whether nothing solid and unhidden lies between two points, other than one entity itself.
func (w *World) Clear(from, to mgl64.Vec3, except int) bool {
	_, _, hit := w.ray(from, to.Sub(from), except, true)
	return !hit
}

// Ray finds the first solid thing between two points, other than one entity itself: which it is, or -1 for the floor,
// and how far along it lies, from 0 to 1.
func (w *World) Ray(from, to mgl64.Vec3, except int) (entity int, along float64, hit bool) {
	return w.ray(from, to.Sub(from), except, false)
}

func (w *World) ray(from, span mgl64.Vec3, except int, anyWillDo bool) (entity int, along float64, hit bool) {
	note := func(owner int, at float64, meets bool) bool {
		if meets && (!hit || at < along || at == along && owner < entity) {
			entity, along, hit = owner, at, true
		}
		return hit && anyWillDo
	}
	w.solids().First(from, span, func(item int) bool {
		owner := w.owners[item]
		if owner == except && owner >= 0 || w.lifted(owner) {
			return false
		} else if item < len(w.ground.Blocks) {
			at, meets := w.ground.Blocks[item].Meets(from, span)
			return note(owner, at, meets)
		}
		at, meets := w.ground.Triangles[item-len(w.ground.Blocks)].Meets(from, span)
		return note(owner, at, meets && at > 0 && at < 1)
	})
	if hit && anyWillDo {
		return entity, along, hit
	}
	w.loose.index.First(from, span, func(item int) bool {
		owner := w.loose.entities[item]
		at, meets := w.meetsLoose(owner, from, span, except)
		return note(owner, at, meets)
	})
	return entity, along, hit
}

// lifted reports whether an entity, or the floor, is no longer in the way of sight where the layout has it.
func (w *World) lifted(owner int) bool {
	return owner >= 0 && (w.loose.item[owner] != 0 || w.Things[owner].Hidden)
}

func (w *World) meetsLoose(entity int, from, span mgl64.Vec3, except int) (along float64, hit bool) {
	if entity == except || !w.Solid(entity) || w.Things[entity].Hidden {
		return 0, false
	}
	return w.meets(entity, from, span)
}

// meets finds where a segment first enters an entity's collider.
func (w *World) meets(entity int, from, span mgl64.Vec3) (along float64, hit bool) {
	note := func(at float64, meets bool) {
		if meets && (!hit || at < along) {
			along, hit = at, true
		}
	}
	switch e, p := &w.Scene.Entities[entity], &w.Things[entity]; e.Collider {
	case scene.PartsCollider:
		for i := range e.Solids {
			shape := w.piece(entity, i, p.Pose)
			note(shape.Meets(from, span))
		}
	case scene.MeshCollider:
		axes := p.Axes()
		from, span = axes.In(from.Sub(p.Position)), axes.In(span)
		w.meshTree(e).First(from, span, func(item int) bool {
			at, meets := triangle(e, item).Meets(from, span)
			note(at, meets && at > 0 && at < 1)
			return false
		})
	default:
		shape := p.Shape()
		note(shape.Meets(from, span))
	}
	return along, hit
}

func triangle(e *scene.Entity, i int) geom.Triangle {
	t := &e.Triangles[i]
	return geom.Triangle{widen(t[0]), widen(t[1]), widen(t[2])}
}

// meshTree indexes an entity's triangles in its own space. Entities of one model share the tree.
func (l *Layout) meshTree(e *scene.Entity) *geom.Tree {
	if len(e.Triangles) == 0 {
		return &geom.Tree{}
	}
	if tree, built := l.meshes.Load(&e.Triangles[0]); built {
		return tree.(*geom.Tree)
	}
	boxes := make([]geom.Box, len(e.Triangles))
	for i := range boxes {
		boxes[i] = triangle(e, i).Bounds()
	}
	tree := geom.NewTree(boxes)
	l.meshes.Store(&e.Triangles[0], tree)
	return tree
}
