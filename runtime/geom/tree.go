package geom

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Tree finds which of many boxes a segment passes through. It is read-only once built.
type Tree struct{ nodes []treeNode }

// treeNode is followed at once by the nodes below it.
type treeNode struct {
	box  Box
	item int // -1 for a branch
	next int // the first node that is not below this one
}

// NewTree indexes boxes.
func NewTree(boxes []Box) *Tree {
	// A flat box would be missed, since grazing does not count.
	pad := mgl64.Vec3{1e-6, 1e-6, 1e-6}
	leaves := make([]treeNode, len(boxes))
	for i, b := range boxes {
		leaves[i] = treeNode{box: Box{b.Min.Sub(pad), b.Max.Add(pad)}, item: i}
	}
	t := &Tree{nodes: make([]treeNode, 0, 2*len(boxes))}
	if len(leaves) > 0 {
		t.grow(leaves)
	}
	return t
}

func (t *Tree) grow(leaves []treeNode) {
	at := len(t.nodes)
	t.nodes = append(t.nodes, leaves[0])
	if len(leaves) > 1 {
		box := leaves[0].box
		for _, leaf := range leaves {
			box = box.Union(leaf.box)
		}
		size := box.Max.Sub(box.Min)
		axis := slices.Index(size[:], slices.Max(size[:]))
		slices.SortFunc(leaves, func(a, b treeNode) int {
			return cmp.Compare(a.box.Min[axis]+a.box.Max[axis], b.box.Min[axis]+b.box.Max[axis])
		})
		t.nodes[at] = treeNode{box: box, item: -1}
		t.grow(leaves[:len(leaves)/2])
		t.grow(leaves[len(leaves)/2:])
	}
	t.nodes[at].next = len(t.nodes)
}

// First returns the first box along the tree's own order that the segment crosses and that hit accepts, or -1.
func (t *Tree) First(from, span mgl64.Vec3, hit func(item int) bool) int {
	// Most boxes are ruled out by the box round the segment, which takes no division.
	round := Box{from, from}.Union(Box{from.Add(span), from.Add(span)}).Grown(1e-9)
	for i := 0; i < len(t.nodes); i++ {
		switch n := &t.nodes[i]; {
		case !n.box.Overlaps(&round) || !n.box.Crosses(from, span):
			i = n.next - 1
		case n.item >= 0 && hit(n.item):
			return n.item
		}
	}
	return -1
}

// Within appends the boxes that overlap another, in the tree's own order.
func (t *Tree) Within(box Box, into []int) []int {
	for i := 0; i < len(t.nodes); i++ {
		switch n := &t.nodes[i]; {
		case !n.box.Overlaps(&box):
			i = n.next - 1
		case n.item >= 0:
			into = append(into, n.item)
		}
	}
	return into
}
