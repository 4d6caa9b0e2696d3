package diagram

import (
	"cmp"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

const (
	rowGap    = 52
	columnGap = 70 // besides the widest label between two columns
	bandGap   = 110
	margin    = 40
)

// columns sorts the modes by how many edges they are from the start mode, each near those that lead to it. What cannot
// be reached from there begins a walk of its own; a mode that only `any` leads to stands in the second column.
func (d *Diagram) columns() (columns [][]int) {
	out, seen := make([][]int, len(d.Nodes)), make([]bool, len(d.Nodes))
	for _, l := range d.Links {
		out[l.From] = append(out[l.From], l.To)
	}
	walk := func(from int) {
		seen[from] = true
		for depth, front := 0, []int{from}; len(front) > 0; depth++ {
			if depth == len(columns) {
				columns = append(columns, nil)
			}
			var next []int
			for _, i := range front {
				if d.Nodes[i].Kind == Mode {
					columns[depth] = append(columns[depth], i)
				}
				for _, to := range out[i] {
					if !seen[to] {
						seen[to], next = true, append(next, to)
					}
				}
			}
			front = next
		}
	}
	for _, first := range []func(*Node) bool{
		func(n *Node) bool { return n.Start }, func(n *Node) bool { return n.Kind == Any }, func(n *Node) bool { return n.Kind == Mode },
	} {
		for i := range d.Nodes {
			if !seen[i] && first(&d.Nodes[i]) {
				walk(i)
			}
		}
	}
	d.uncross(columns)
	return columns
}

// uncross sorts each column by the mean row of its modes' neighbours in the column before.
func (d *Diagram) uncross(columns [][]int) {
	near := make([][]int, len(d.Nodes))
	for _, l := range d.Links {
		near[l.From], near[l.To] = append(near[l.From], l.To), append(near[l.To], l.From)
	}
	pull := make([]float32, len(d.Nodes))
	for c := 1; c < len(columns); c++ {
		for _, i := range columns[c] {
			var sum, count float32
			for _, other := range near[i] {
				if row := slices.Index(columns[c-1], other); row >= 0 {
					sum, count = sum+float32(row), count+1
				}
			}
			if pull[i] = float32(len(columns[c-1])); count > 0 {
				pull[i] = sum / count
			}
		}
		slices.SortStableFunc(columns[c], func(a, b int) int { return cmp.Compare(pull[a], pull[b]) })
	}
}

// slots returns where each mode would stand if none had a place. A tall column is split, and a long row of columns
// turns back on itself, so that a large graph is a block and not a strip.
func (d *Diagram) slots() []fyne.Position {
	side := int(math.Ceil(math.Sqrt(float64(len(d.Nodes)))))
	var columns [][]int
	for _, column := range d.columns() {
		columns = slices.AppendSeq(columns, slices.Chunk(column, max(4, side)))
	}
	perBand := max(5, side)
	slot := make([]int, len(d.Nodes))
	var width, labels = make([]float32, perBand), make([]float32, perBand)
	height := make([]float32, len(columns))
	for c, column := range columns {
		x := c % perBand
		if c/perBand%2 == 1 {
			x = perBand - 1 - x
		}
		for _, i := range column {
			slot[i], width[x] = x, max(width[x], d.Nodes[i].Box.W)
			height[c] += d.Nodes[i].Box.H + rowGap
		}
	}
	for _, l := range d.Links {
		x := min(slot[l.From], slot[l.To])
		labels[x] = max(labels[x], l.Tag.W)
	}
	left := []float32{margin}
	for x := range perBand {
		left = append(left, left[x]+width[x]+labels[x]+columnGap)
	}
	at, top := make([]fyne.Position, len(d.Nodes)), float32(margin)
	for first := 0; first < len(columns); first += perBand {
		end := min(first+perBand, len(columns))
		tallest := slices.Max(height[first:end])
		for c := first; c < end; c++ {
			y := top + (tallest-height[c])/2
			for _, i := range columns[c] {
				at[i] = fyne.NewPos(left[slot[i]], y)
				y += d.Nodes[i].Box.H + rowGap
			}
		}
		top += tallest - rowGap + bandGap
	}
	return at
}

func (d *Diagram) place() {
	var taken []ui.Rect
	for _, n := range d.Nodes {
		if n.Placed {
			taken = append(taken, n.Box)
		}
	}
	if len(taken) == len(d.Nodes) {
		return
	}
	settle := func(n *Node, at fyne.Position, step float32) {
		n.Box.X, n.Box.Y = float32(int(at.X)), float32(int(at.Y))
		n.Box = freeFrom(taken, n.Box, step)
		taken = append(taken, n.Box)
	}
	slots := d.slots()
	for _, kind := range []Kind{Mode, Any, Note} {
		for i := range d.Nodes {
			switch n := &d.Nodes[i]; {
			case n.Placed || n.Kind != kind:
			case kind == Mode:
				settle(n, slots[i], 10)
			case kind == Any:
				settle(n, d.besideTargets(i), -10)
			default:
				settle(n, fyne.NewPos(margin, margin), -10)
			}
		}
	}
}

// freeFrom slides a box up or down by steps until it is well clear of others.
func freeFrom(taken []ui.Rect, box ui.Rect, step float32) ui.Rect {
	for slices.ContainsFunc(taken, func(r ui.Rect) bool { return overlap(r.Inset(-20, -rowGap+8), box) }) {
		box.Y += step
	}
	return box
}

// Free returns the first place at or under a box's own where it would cover no node.
func (d *Diagram) Free(box ui.Rect) fyne.Position {
	var taken []ui.Rect
	for _, n := range d.Nodes {
		taken = append(taken, n.Box)
	}
	return freeFrom(taken, box, 10).Pos()
}

// besideTargets is where `any` would best stand: left of the first mode that it leads to, or else of the first mode.
func (d *Diagram) besideTargets(node int) fyne.Position {
	target, gap := slices.IndexFunc(d.Nodes, func(n Node) bool { return n.Kind == Mode }), float32(columnGap)
	if i := slices.IndexFunc(d.Links, func(l Link) bool { return l.From == node }); i >= 0 {
		target, gap = d.Links[i].To, d.Links[i].Tag.W+columnGap
	}
	if target < 0 {
		return fyne.Position{}
	}
	box, own := d.Nodes[target].Box, d.Nodes[node].Box
	return fyne.NewPos(box.X-gap-own.W, box.Centre().Y-own.H/2)
}
