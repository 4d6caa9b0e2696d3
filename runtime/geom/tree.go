package geom

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Tree finds which of many boxes a segment passes through. It is read-only once built.
type Tree struct {
	nodes     []treeNode
	districts *districts // nil for most
}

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
		t.districts = newDistricts(leaves, t.nodes[0].box)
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
		t.nodes[at] = treeNode{box: box, item: -1}
		first := divide(leaves, box.Max.Sub(box.Min))
		t.grow(leaves[:first])
		t.grow(leaves[first:])
	}
	t.nodes[at].next = len(t.nodes)
}

// divide arranges leaves in two groups, and returns how many are in the first. That is half, along the longest side of
// their box; or those that span most of it, as a floor does, which would swell every branch on the way down to them.
func divide(leaves []treeNode, size mgl64.Vec3) int {
	axis, long := slices.Index(size[:], slices.Max(size[:])), 0
	for i := range leaves {
		if b := &leaves[i].box; b.Max[axis]-b.Min[axis] > 0.75*size[axis] {
			leaves[long], leaves[i] = leaves[i], leaves[long]
			long++
		}
	}
	if long > 0 && long < len(leaves) {
		return long
	}
	halve(leaves, axis)
	return len(leaves) / 2
}

// halve puts first the half of the leaves that come first along an axis, in no order. It is Hoare's selection.
func halve(leaves []treeNode, axis int) {
	place := func(n *treeNode) float64 { return n.box.Min[axis] + n.box.Max[axis] }
	half, low, high := len(leaves)/2, 0, len(leaves)-1
	for rounds := 2 * bits.Len(uint(len(leaves))); low < high; rounds-- {
		if rounds == 0 { // the pivots have been bad ones
			slices.SortFunc(leaves[low:high+1], func(a, b treeNode) int { return cmp.Compare(place(&a), place(&b)) })
			return
		}
		pivot, i, j := place(&leaves[half]), low, high
		for i <= j {
			for place(&leaves[i]) < pivot {
				i++
			}
			for place(&leaves[j]) > pivot {
				j--
			}
			if i <= j {
				leaves[i], leaves[j] = leaves[j], leaves[i]
				i, j = i+1, j-1
			}
		}
		if j < half {
			low = i
		}
		if half < i {
			high = j
		}
	}
}

// First returns the first box along the tree's own order that the segment crosses and that hit accepts, or -1.
// One that it refuses may be offered again.
func (t *Tree) First(from, span mgl64.Vec3, hit func(item int) bool) int {
	s := segmentOf(from, span)
	a, local := t.districts.local(&s.round)
	if !local {
		return t.first(0, len(t.nodes), &s, hit)
	}
	return t.districts.along(a, &s, hit)
}

func (t *Tree) first(start, end int, s *segment, hit func(item int) bool) int {
	for i := start; i < end; i++ {
		switch n := &t.nodes[i]; {
		case !n.box.Overlaps(&s.round) || !s.passes(&n.box):
			i = n.next - 1
		case n.item >= 0 && n.box.Crosses(s.from, s.span) && hit(n.item):
			return n.item
		}
	}
	return -1
}

// Crowded guesses, with no search, whether a box overlaps far more than so many.
func (t *Tree) Crowded(box Box, many int) bool {
	a, local := t.districts.local(&box)
	return local && t.districts.load(a) > 3*many
}

// Within appends the boxes that overlap another, in the tree's own order.
func (t *Tree) Within(box Box, into []int) []int { return t.SomeWithin(box, math.MaxInt, into) }

// SomeWithin is Within, but stops once the list is so long.
func (t *Tree) SomeWithin(box Box, most int, into []int) []int {
	if a, local := t.districts.local(&box); local {
		return t.districts.within(a, &box, most, into)
	}
	for i := 0; i < len(t.nodes) && len(into) < most; i++ {
		switch n := &t.nodes[i]; {
		case !n.box.Overlaps(&box):
			i = n.next - 1
		case n.item >= 0:
			into = append(into, n.item)
		}
	}
	return into
}
