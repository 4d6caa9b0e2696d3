package world

import (
	"slices"

	"troupe/runtime/geom"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
)

// loose is the things that are not, or may soon not be, where the layout's tree has them.
type loose struct {
	entities []int // in the order in which they came loose
	item     []int // for each entity, one more than its place among those
	index    geom.Index
	shifted  []int // the items whose boxes there are out of date
}

func (l *loose) clone() loose {
	return loose{slices.Clone(l.entities), slices.Clone(l.item), l.index.Clone(), slices.Clone(l.shifted)}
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

// Unsettled reports whether an entity is among those.
func (w *World) Unsettled(entity int) bool { return w.loose.item[entity] != 0 }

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
		l.entities = append(l.entities, entity)
		l.item[entity], w.mobile = len(l.entities), append(w.mobile, entity)
	case len(l.shifted) == 0 || l.shifted[len(l.shifted)-1] != l.item[entity]-1:
		l.shifted = append(l.shifted, l.item[entity]-1)
	}
}

// reindex brings the index of loose things up to date.
func (w *World) reindex() {
	l := &w.loose
	if l.index.Len() != len(l.entities) {
		l.index.Reset(len(l.entities), func(item int) geom.Box { return w.extent(l.entities[item]) })
		l.shifted = l.shifted[:0]
	}
	for k, item := range l.shifted {
		w.fetchAhead(k, len(l.shifted), func(k int) int { return l.entities[l.shifted[k]] })
		l.index.Fetch(l.shifted[min(k+lead, len(l.shifted)-1)])
		l.index.Move(item, w.extent(l.entities[item]))
	}
	l.shifted = l.shifted[:0]
	l.index.Mend()
}

// extent is an axis-aligned box round all of a thing.
func (w *World) extent(entity int) geom.Box {
	const pad = 1e-3 // metres; a flat box would be missed
	box := w.Things[entity].Block().Bounds()
	for at := w.kin.of(entity).piece; at != 0; at = w.pieces[at-1].earlier {
		shape := w.piece(entity, w.pieces[at-1].piece, w.Things[entity].Pose)
		box = box.Union(shape.Bounds())
	}
	return box.Grown(pad)
}

// movedPiece is one of an entity's Solids that has left its place, as a door's leaf or a lift's platform does.
type movedPiece struct {
	entity, piece int
	pose, before  geom.Pose // in the entity's own space; before is a tick ago
	earlier       int32     // one more than the index of the entity's piece that moved before this one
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
		w.pieces = append(w.pieces, movedPiece{entity: entity, piece: piece, earlier: w.kin.of(entity).piece})
		m, w.kin.edit(entity).piece = &w.pieces[len(w.pieces)-1], int32(len(w.pieces))
	}
	w.disturb(entity)
	m.pose = pose
	w.loosen(entity)
	w.disturb(entity)
}

func (w *World) movedPiece(entity, piece int) *movedPiece {
	for at := w.kin.of(entity).piece; at != 0; at = w.pieces[at-1].earlier {
		if m := &w.pieces[at-1]; m.piece == piece {
			return m
		}
	}
	return nil
}

// piece is one of an entity's Solids, were the entity at a pose.
func (w *World) piece(entity, piece int, pose geom.Pose) geom.Convex {
	if m := w.movedPiece(entity, piece); m != nil {
		pose = pose.Holding(m.pose)
	}
	box := w.Scene.Entities[entity].Solids[piece]
	return geom.ConvexAt(geom.Cuboid, pose, geom.Box{Min: scene.Widen(box.Min), Max: scene.Widen(box.Max)})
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
		add(geom.Box{Min: scene.Widen(e.Bounds.Min), Max: scene.Widen(e.Bounds.Max)})
	case scene.PartsCollider:
		for _, box := range e.Solids {
			add(geom.Box{Min: scene.Widen(box.Min), Max: scene.Widen(box.Max)})
		}
	case scene.MeshCollider:
		axes := pose.Axes()
		for _, t := range e.Triangles {
			var placed geom.Triangle
			for i, corner := range t {
				placed[i] = axes.Out(scene.Widen(corner)).Add(pose.Position)
			}
			ground.Triangles = append(ground.Triangles, placed)
		}
	}
}
