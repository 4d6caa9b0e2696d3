package world

import (
	"slices"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/value"
)

// World is the true state of every entity. It is plain data: Clone copies all of it.
type World struct {
	*Layout
	// Things is in scene order, with the world itself last.
	Things []link.Percept
	// Before is each one's pose a tick ago.
	Before []geom.Pose
	Claims link.Claims
}

// New returns a world as it is before play.
func New(l *Layout) *World {
	w := &World{Layout: l, Things: slices.Clone(l.Cast.Start), Before: make([]geom.Pose, len(l.Cast.Start))}
	w.BeginMoves()
	return w
}

// BeginMoves notes where everything is. Characters' poses may then be set, until EndMoves.
func (w *World) BeginMoves() {
	for i := range w.Things {
		w.Before[i] = w.Things[i].Pose
	}
}

// EndMoves takes children along with their parents.
func (w *World) EndMoves() {
	for _, child := range w.carried {
		parent := w.Scene.Entities[child].Parent
		if was, is, p := w.Before[parent], w.Things[parent].Pose, &w.Things[child]; was != is {
			p.Pose = geom.Pose{Position: is.ToWorld(was.ToLocal(p.Position)), Facing: geom.Wrap(p.Facing + is.Facing - was.Facing)}
		}
	}
}

// Apply changes an attribute. It returns the new value, if that is different.
func (w *World) Apply(change *link.Change) (v value.Value, changed bool) {
	p := &w.Things[change.Entity]
	old := p.Attributes
	p.Attributes, _ = change.To(old)
	return p.Attributes.Get(change.Name), !p.Attributes.Equal(old)
}

// Clone returns a copy that shares nothing that can change.
func (w *World) Clone() *World {
	return &World{Layout: w.Layout, Things: slices.Clone(w.Things), Before: slices.Clone(w.Before), Claims: slices.Clone(w.Claims)}
}

// Digest adds the world's state.
func (w *World) Digest(d *value.Digest) {
	for _, c := range w.Claims {
		d.Int(c.Entity, c.Spot, c.User)
	}
	for i := range w.Things {
		w.Things[i].Digest(d)
	}
}
