package geom

import (
	"slices"

	"troupe/runtime/internal/ahead"
)

// Index is a Tree whose boxes can move. What it finds never depends on the moves that led to it, but the order does.
type Index struct {
	Tree
	leaves, parents []int   // the node of each item; the node above each node
	shifted         []int   // the leaves whose branches are yet to be mended
	moves           int     // since it was last measured
	snug            float64 // its girth when it was built
	scratch         []treeNode
}

// Len is how many items there are.
func (x *Index) Len() int { return len(x.leaves) }

// Box returns an item's box.
func (x *Index) Box(item int) Box { return x.nodes[x.leaves[item]].box }

// Reset indexes other boxes, in the same memory.
func (x *Index) Reset(count int, box func(item int) Box) {
	x.scratch = slices.Grow(x.scratch[:0], count)
	for i := range count {
		x.scratch = append(x.scratch, treeNode{box: box(i), item: i})
	}
	if x.nodes, x.shifted, x.moves = slices.Grow(x.nodes[:0], 2*count), x.shifted[:0], 0; count > 0 {
		x.grow(x.scratch)
	}
	x.leaves, x.parents = slices.Grow(x.leaves[:0], count)[:count], slices.Grow(x.parents[:0], len(x.nodes))[:len(x.nodes)]
	for i, n := range x.nodes {
		if n.item >= 0 {
			x.leaves[n.item] = i
		} else {
			x.parents[i+1], x.parents[x.nodes[i+1].next] = i, i
		}
	}
	x.snug = x.girth()
}

// girth sums the sides of all the branches, which grow as their boxes stray apart.
func (x *Index) girth() (metres float64) {
	for i := range x.nodes {
		if n := &x.nodes[i]; n.item < 0 {
			metres += n.box.Max[0] - n.box.Min[0] + n.box.Max[1] - n.box.Min[1] + n.box.Max[2] - n.box.Min[2]
		}
	}
	return metres
}

// Fetch asks the processor for an item's box, which will soon be moved.
func (x *Index) Fetch(item int) { ahead.Fetch(&x.nodes[x.leaves[item]]) }

// Move gives an item another box. The index must be mended before it is next searched.
func (x *Index) Move(item int, box Box) {
	x.nodes[x.leaves[item]].box, x.shifted = box, append(x.shifted, x.leaves[item])
}

// Mend fits the branches to the boxes that have moved. A tree that has grown loose is built afresh.
func (x *Index) Mend() {
	const many = 8 // with one in so many moved, it is quicker to fit every branch in turn
	if len(x.shifted) == 0 {
		return
	} else if len(x.shifted)*many < x.Len() {
		for _, at := range x.shifted {
			for changed := true; changed && at != 0; changed = x.fit(at) {
				at = x.parents[at]
			}
		}
	} else {
		for at := len(x.nodes) - 1; at >= 0; at-- {
			if x.nodes[at].item < 0 {
				x.fit(at)
			}
		}
	}
	if x.moves, x.shifted = x.moves+len(x.shifted), x.shifted[:0]; x.moves > 8*x.Len() {
		if x.moves = 0; !(x.girth() <= 1.5*x.snug) {
			x.Reset(x.Len(), x.Box)
		}
	}
}

// fit draws a branch round its two children, and reports whether that has changed it.
func (x *Index) fit(at int) bool {
	was, first := x.nodes[at].box, &x.nodes[at+1]
	x.nodes[at].box = first.box.Union(x.nodes[first.next].box)
	return x.nodes[at].box != was
}

// Clone returns a copy that shares nothing.
func (x *Index) Clone() Index {
	c := *x
	c.nodes, c.leaves, c.parents, c.shifted, c.scratch = slices.Clone(x.nodes), slices.Clone(x.leaves), slices.Clone(x.parents), slices.Clone(x.shifted), nil
	return c
}
