package world

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
)

// Neighbours finds the props and characters round a point. It is made afresh from the world each tick, and is no part of its state.
type Neighbours struct {
	world        *World
	fixed        *grid  // the layout's props, some of which have since come loose
	mobile, gone grid   // the second is of the last places of what has been removed
	bulks        []bulk // of what is mobile, kept so that a tick reads no identity

	characters, props int
}

func (l *Layout) gridProps() *grid {
	var g grid
	g.reset(len(l.Cast.Start))
	for i := range l.Cast.Start {
		if p := &l.Cast.Start[i]; p.Kind == scene.Prop {
			g.add(bulkOf(p.Identity), &p.Pose)
		}
	}
	g.sort()
	return &g
}

// Update indexes the world as it is now.
func (n *Neighbours) Update(w *World) {
	n.world, n.fixed = w, w.props()
	n.mobile.reset(len(w.Things))
	n.gone.reset(len(w.removed))
	n.characters, n.props = 0, n.fixed.count()
	n.bulks = append(n.bulks, make([]bulk, max(len(w.mobile)-len(n.bulks), 0))...)
	for k, i := range w.mobile {
		w.fetchMobile(k)
		p, b := &w.Things[i], &n.bulks[k]
		if b.of != p.Identity {
			*b = bulkOf(p.Identity)
		}
		switch {
		case b.kind != scene.Character && b.kind != scene.Prop:
			continue
		case b.kind == scene.Character && !p.Gone:
			n.characters++
		case b.kind == scene.Prop && i > w.Cast.World():
			n.props++
		}
		if p.Gone {
			n.gone.add(*b, &p.Pose)
		} else {
			n.mobile.add(*b, &p.Pose)
		}
	}
	n.mobile.sort()
	n.gone.sort()
}

// Characters returns how many the world has.
func (n *Neighbours) Characters() int { return n.characters }

// Props returns how many the world has, or has had.
func (n *Neighbours) Props() int { return n.props }

// Gone is Around for the entities that have been removed.
func (n *Neighbours) Gone(point mgl64.Vec3, reach float64, scratch []int) []int {
	return n.gone.around(point, reach, scratch)
}

// Around returns, in scene order and in the memory of scratch, every entity within reach of a point, and some that are not.
func (n *Neighbours) Around(point mgl64.Vec3, reach float64, scratch []int) []int {
	return n.Before(point, mgl64.Vec3{}, -1, reach, reach, scratch)
}

// Left appends the props that began within reach of a point and may since have gone from there, and some others.
func (n *Neighbours) Left(point mgl64.Vec3, reach float64, into []int) []int {
	found := n.fixed.within(&wedge{point: point, cosine: -1, far: reach, near: reach}, into)
	left := slices.DeleteFunc(found[len(into):], func(i int) bool { return n.world.loose.item[i] == 0 })
	return found[:len(into)+len(left)]
}

// Before is Around for those that are within a wedge, whose half-angle has a cosine, or else are close on any side.
func (n *Neighbours) Before(point, forward mgl64.Vec3, cosine, far, near float64, scratch []int) []int {
	w := wedge{point, forward, cosine, far, near}
	found := slices.DeleteFunc(n.fixed.within(&w, scratch[:0]), func(i int) bool { return n.world.loose.item[i] != 0 })
	found = n.mobile.within(&w, found)
	slices.Sort(found)
	return found
}
