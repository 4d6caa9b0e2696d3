package diagram

import (
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

const (
	rowGap    = 44
	columnGap = 70 // besides the widest label between two columns
)

// columns returns, for each node, how many edges it is from the start mode. What cannot be reached from there
// begins a walk of its own; a mode that only `any` leads to stands in the second column.
func (d *Diagram) columns() []int {
	column := slices.Repeat([]int{-1}, len(d.Nodes))
	walk := func(from int) {
		column[from] = 0
		for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
			for _, l := range d.Links {
				if l.From == queue[0] && column[l.To] < 0 {
					column[l.To] = column[l.From] + 1
					queue = append(queue, l.To)
				}
			}
		}
	}
	for _, first := range []func(Node) bool{
		func(n Node) bool { return n.Start }, func(n Node) bool { return n.Any }, func(Node) bool { return true },
	} {
		for i, n := range d.Nodes {
			if column[i] < 0 && first(n) {
				walk(i)
			}
		}
	}
	return column
}

func (d *Diagram) place() {
	column := d.columns()
	width, labels := make([]float32, len(d.Nodes)), make([]float32, len(d.Nodes))
	for i, n := range d.Nodes {
		width[column[i]] = max(width[column[i]], n.Box.W)
	}
	for _, l := range d.Links {
		c := min(column[l.From], column[l.To])
		labels[c] = max(labels[c], l.Tag.W)
	}
	var taken []ui.Rect
	for _, n := range d.Nodes {
		if n.Placed {
			taken = append(taken, n.Box)
		}
	}
	settle := func(n *Node, at fyne.Position, step float32) {
		n.Box.X, n.Box.Y = at.X, at.Y
		for slices.ContainsFunc(taken, func(r ui.Rect) bool { return overlap(r.Inset(-20, -rowGap+1), n.Box) }) {
			n.Box.Y += step
		}
		taken = append(taken, n.Box)
	}
	for i := range d.Nodes {
		if n := &d.Nodes[i]; !n.Placed && !n.Any {
			x := float32(40)
			for c := range column[i] {
				x += width[c] + labels[c] + columnGap
			}
			settle(n, fyne.NewPos(x, 40), 10)
		}
	}
	for i := range d.Nodes {
		if n := &d.Nodes[i]; !n.Placed && n.Any {
			settle(n, d.besideTargets(i), -10)
		}
	}
}

// besideTargets is where `any` would best stand: left of the first mode that it leads to, or else of the first mode.
func (d *Diagram) besideTargets(node int) fyne.Position {
	target, gap := slices.IndexFunc(d.Nodes, func(n Node) bool { return !n.Any }), float32(columnGap)
	if i := slices.IndexFunc(d.Links, func(l Link) bool { return l.From == node }); i >= 0 {
		target, gap = d.Links[i].To, d.Links[i].Tag.W+columnGap
	}
	if target < 0 {
		return fyne.Position{}
	}
	box, own := d.Nodes[target].Box, d.Nodes[node].Box
	return fyne.NewPos(box.X-gap-own.W, box.Centre().Y-own.H/2)
}
