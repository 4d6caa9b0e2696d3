package world

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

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
	return geom.Triangle{scene.Widen(t[0]), scene.Widen(t[1]), scene.Widen(t[2])}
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
