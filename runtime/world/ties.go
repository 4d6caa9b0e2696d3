package world

import (
	"slices"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// tie hangs an entity from the Parent in its percept. The child moves as its anchor does, and may be moved besides.
type tie struct {
	child  int        // or undone
	part   scene.Part // of the parent; the zero value is all of it
	anchor geom.Pose  // where that was when the child last followed it
	fresh  bool       // the child has been posed in this tick, for wherever the anchor ends up
	snap   bool       // the child is yet to be moved to the anchor
}

// undone is the child of a tie that is yet to be cleared away.
const undone = -1

func (t *tie) digest(d *value.Digest) {
	d.Int(t.child, t.part.Joint)
	link.DigestPose(d, t.anchor)
}

func (w *World) tieOf(child int) *tie { return &w.ties[w.kin[child].tie-1] }

// addTie is for a child that has been given its Parent.
func (w *World) addTie(t tie) {
	w.ties = append(withRoom(w.ties), t)
	w.kin.edit(t.child).tie = int32(len(w.ties))
	w.kin.adopt(w.Things[t.child].Parent.Index, t.child)
}

// Hangs reports whether an entity is another, or hangs from it however indirectly.
func Hangs(things []link.Percept, entity, from int) bool {
	for entity != from && things[entity].Parent != nil {
		entity = things[entity].Parent.Index
	}
	return entity == from
}

func (w *World) hangs(entity, from int) bool { return Hangs(w.Things, entity, from) }

// orderTies clears away those that are undone, and puts parents first.
func (w *World) orderTies() {
	depth := func(t tie) (n int) {
		for p := w.Things[t.child].Parent; p != nil; p = w.Things[p.Index].Parent {
			n++
		}
		return n
	}
	w.ties, w.tangled = slices.DeleteFunc(w.ties, func(t tie) bool { return t.child == undone }), false
	slices.SortStableFunc(w.ties, func(a, b tie) int { return depth(a) - depth(b) })
	for i := range w.ties {
		w.kin[w.ties[i].child].tie = int32(i + 1)
	}
}

// hang makes a tie, in place of any that the child had.
func (w *World) hang(t tie, parent int, held bool) {
	w.unhang(t.child)
	p := &w.Things[t.child]
	t.fresh, p.Parent, p.Held, w.tangled = true, w.Things[parent].Identity, held, true
	w.addTie(t)
	w.rehung(t.child)
}

// unhang lets an entity go from whatever it hangs from.
func (w *World) unhang(child int) {
	if p := &w.Things[child]; p.Parent != nil {
		w.kin.disown(p.Parent.Index, child)
		*w.tieOf(child), p.Parent, p.Held, w.tangled = tie{child: undone}, nil, false, true
		w.rehung(child)
	}
}

// rehung notes that an entity and all below it may have become solid, or ceased to be.
func (w *World) rehung(entity int) {
	for _, i := range w.family(entity) {
		w.loosen(i)
		w.disturb(i)
	}
}

// follow takes children along with their parents.
func (w *World) follow(skeletons Skeletons) {
	if w.tangled {
		w.orderTies()
	}
	for i := range w.ties {
		w.fetchAhead(i, len(w.ties), func(i int) int { return w.ties[i].child })
		t := &w.ties[i]
		p := &w.Things[t.child]
		parent := p.Parent.Index
		anchor := w.Things[parent].Pose
		jumped := anchor == w.Before[parent] && !t.part.Set
		if t.part.Set {
			anchor = t.part.Pose(&w.Scene.Entities[parent], anchor, skeletons.Joints(parent))
		}
		switch {
		case t.snap:
			w.Move(t.child, anchor)
			w.Before[t.child] = p.Pose
		case !t.fresh && anchor != t.anchor:
			if w.Move(t.child, anchor.Holding(t.anchor.Relative(p.Pose))); jumped {
				w.Before[t.child] = p.Pose
			}
		}
		t.anchor, t.fresh, t.snap = anchor, false, false
	}
}

// EachOnJoint visits the props that hang from a character's joint or socket, with their poses in its own space.
func (w *World) EachOnJoint(visit func(child, parent int, part scene.Part, offset geom.Pose)) {
	for _, t := range w.ties {
		if !t.part.Set || t.part.Spot != nil {
			continue
		}
		if p := &w.Things[t.child]; p.Kind == scene.Prop && p.Parent.Kind == scene.Character {
			visit(t.child, p.Parent.Index, t.part, t.anchor.Relative(p.Pose))
		}
	}
}
