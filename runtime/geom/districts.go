package geom

import (
	"math"

	"troupe/runtime/internal/ahead"
)

// districts cuts the ground under a large tree into squares, each with a small tree of the boxes that reach into it.
// A question about one neighbourhood then takes as long in a town as in a room.
type districts struct {
	Tree           // those of all the squares, end to end
	starts []int   // of each square's nodes, and last their end
	x, z   float64 // of the first square's corner
	side   float64
	counts [2]int
}

// area is a rectangle of squares, its edges included.
type area struct{ x0, z0, x1, z1 int }

func (a area) squares() int { return (a.x1 - a.x0 + 1) * (a.z1 - a.z0 + 1) }

// newDistricts returns nil where they would save too little, or take too much memory.
func newDistricts(leaves []treeNode, whole Box) *districts {
	const fewest, most, perSquare, mostCopies = 512, 100_000, 6, 4
	width, depth := whole.Max[0]-whole.Min[0], whole.Max[2]-whole.Min[2]
	d := &districts{x: whole.Min[0], z: whole.Min[2], side: math.Sqrt(width * depth * perSquare / float64(len(leaves)))}
	if len(leaves) < fewest || len(leaves) > most || !(d.side < min(width, depth)) {
		return nil
	}
	d.counts = [2]int{int(width/d.side) + 1, int(depth/d.side) + 1}
	squares, copies := make([][]treeNode, d.counts[0]*d.counts[1]), 0
	for _, leaf := range leaves {
		a := d.under(&leaf.box)
		if copies += a.squares(); copies > mostCopies*len(leaves) {
			return nil
		}
		for z := a.z0; z <= a.z1; z++ {
			for x := a.x0; x <= a.x1; x++ {
				squares[z*d.counts[0]+x] = append(squares[z*d.counts[0]+x], leaf)
			}
		}
	}
	d.nodes = make([]treeNode, 0, 2*copies)
	for i, square := range squares {
		if d.starts = append(d.starts, len(d.nodes)); len(square) > 0 {
			d.grow(square)
			d.trim(d.nodes[d.starts[i]:], i%d.counts[0], i/d.counts[0])
		}
	}
	d.starts = append(d.starts, len(d.nodes))
	return d
}

// trim cuts a square's branches down to it, so that what passes it by is not led in by a floor or a long wall.
func (d *districts) trim(nodes []treeNode, x, z int) {
	pad := d.pad()
	west, north := d.x+float64(x)*d.side, d.z+float64(z)*d.side
	for i := range nodes {
		if b := &nodes[i].box; nodes[i].item < 0 {
			b.Min[0], b.Max[0] = max(b.Min[0], west-pad), min(b.Max[0], west+d.side+pad)
			b.Min[2], b.Max[2] = max(b.Min[2], north-pad), min(b.Max[2], north+d.side+pad)
		}
	}
}

func (d *districts) under(b *Box) area {
	square := func(metres float64, count int) int {
		if at := metres / d.side; at >= float64(count) {
			return count - 1
		} else if at > 0 {
			return int(at)
		}
		return 0
	}
	return area{square(b.Min[0]-d.x, d.counts[0]), square(b.Min[2]-d.z, d.counts[1]), square(b.Max[0]-d.x, d.counts[0]), square(b.Max[2]-d.z, d.counts[1])}
}

// local returns the squares under a box, and whether they are few enough to be quicker than the whole tree.
func (d *districts) local(b *Box) (area, bool) {
	const few = 36
	if d == nil {
		return area{}, false
	}
	a := d.under(b)
	return a, a.squares() <= few
}

// row returns the range of nodes for one row of an area.
func (d *districts) row(a area, z int) (from, to int) {
	return d.starts[z*d.counts[0]+a.x0], d.starts[z*d.counts[0]+a.x1+1]
}

// along is First for a segment over an area. It reads only the squares that the segment passes over.
func (d *districts) along(a area, s *segment, hit func(item int) bool) int {
	for z := a.z0; z <= a.z1; z++ {
		north := d.z + float64(z)*d.side
		stretch := s.between(north-d.pad(), north+d.side+d.pad())
		start, end := d.row(d.under(&stretch), z)
		ahead.List(d.nodes[start:end])
		if item := d.first(start, end, s, hit); item >= 0 {
			return item
		}
	}
	return -1
}

// pad is metres to allow for rounding.
func (d *districts) pad() float64 { return d.side / 1000 }

// load is about how many boxes the squares of an area have, counting a box in each that it reaches into.
func (d *districts) load(a area) int {
	nodes := 0
	for z := a.z0; z <= a.z1; z++ {
		from, to := d.row(a, z)
		nodes += to - from
	}
	return (nodes + a.squares()) / 2
}

// within gives each box once: in the first of the area's squares that it reaches into.
func (d *districts) within(a area, box *Box, most int, into []int) []int {
	for z := a.z0; z <= a.z1; z++ {
		for x := a.x0; x <= a.x1; x++ {
			i, end := d.row(area{x0: x, x1: x}, z)
			for ahead.List(d.nodes[i:end]); i < end && len(into) < most; i++ {
				if n := &d.nodes[i]; !n.box.Overlaps(box) {
					i = n.next - 1
				} else if n.item >= 0 {
					if own := d.under(&n.box); x == max(own.x0, a.x0) && z == max(own.z0, a.z0) {
						into = append(into, n.item)
					}
				}
			}
		}
	}
	return into
}
