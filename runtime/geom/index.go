package geom

import "slices"

// Index is a Tree whose boxes can move. What it finds never depends on the moves that led to it, but the order does.
type Index struct {
	Tree
	leaves, parents []int // the node of each item; the node above each node
	moves           int   // since it was built
	scratch         []treeNode
}

// Len is how many items there are.
func (x *Index) Len() int { return len(x.leaves) }

// Box returns an item's box.
func (x *Index) Box(item int) Box { return x.nodes[x.leaves[item]].box }

// Reset indexes other boxes, in the same memory.
func (x *Index) Reset(count int, box func(item int) Box) {
	x.scratch = x.scratch[:0]
	for i := range count {
		x.scratch = append(x.scratch, treeNode{box: box(i), item: i})
	}
	if x.nodes, x.moves = x.nodes[:0], 0; count > 0 {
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
}

// Move gives an item another box. After many moves the tree is built afresh, since it will have grown loose.
func (x *Index) Move(item int, box Box) {
	at := x.leaves[item]
	for at != 0 && x.nodes[at].box != box {
		x.nodes[at].box = box
		at = x.parents[at]
		box = x.nodes[at+1].box.Union(x.nodes[x.nodes[at+1].next].box)
	}
	x.nodes[at].box = box
	if x.moves++; x.moves > 30*x.Len() {
		x.Reset(x.Len(), x.Box)
	}
}

// Clone returns a copy that shares nothing.
func (x *Index) Clone() Index {
	return Index{Tree: Tree{nodes: slices.Clone(x.nodes)}, leaves: slices.Clone(x.leaves), parents: slices.Clone(x.parents), moves: x.moves}
}
