package diagram

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

// mostRouted is how many links are routed with care at each step of a drag. Any more are only stretched until it ends.
const mostRouted = 24

// Move is some nodes being dragged. Only the links that they pull on are routed again.
type Move struct {
	Diagram *Diagram // a copy, as it now stands

	before          *Diagram
	moving          map[int]bool
	carried, pulled []int // the links with both ends moving, and with one
	still           *field
	twins           map[pair][]int
}

// Grab begins a move. The diagram itself stays as it is.
func (d *Diagram) Grab(nodes map[int]bool) *Move {
	m := &Move{Diagram: &Diagram{slices.Clone(d.Nodes), slices.Clone(d.Links)}, before: d, moving: nodes, still: newField(nil), twins: d.twins()}
	for i, n := range d.Nodes {
		if !nodes[i] {
			m.still.add(n.Box, i)
		}
	}
	for i, l := range d.Links {
		switch {
		case nodes[l.From] && nodes[l.To]:
			m.carried = append(m.carried, i)
		case nodes[l.From] || nodes[l.To]:
			m.pulled = append(m.pulled, i)
		default:
			m.still.addLink(&l)
		}
	}
	return m
}

func shifted(r ui.Rect, by fyne.Position) ui.Rect {
	return ui.Rect{X: r.X + by.X, Y: r.Y + by.Y, W: r.W, H: r.H}
}

// By puts the nodes at an offset from where they were grabbed.
func (m *Move) By(offset fyne.Position) {
	d, f := m.Diagram, newField(m.still)
	for i := range m.moving {
		d.Nodes[i].Box = shifted(m.before.Nodes[i].Box, offset)
		f.add(d.Nodes[i].Box, i)
	}
	stretch := func(links []int) {
		for _, i := range links {
			l, was := &d.Links[i], &m.before.Links[i]
			var tail, head fyne.Position
			if m.moving[l.From] {
				tail = offset
			}
			if m.moving[l.To] {
				head = offset
			}
			l.Path, l.Tag = slices.Clone(was.Path), shifted(was.Tag, between(tail, head, 0.5))
			for k, p := range l.Path {
				l.Path[k] = p.Add(between(tail, head, float32(k)/curveSteps))
			}
		}
	}
	if stretch(m.carried); len(m.pulled) > mostRouted {
		stretch(m.pulled)
		return
	}
	d.route(m.pulled, f, m.twins)
}

// Axis is a direction on the sheet.
type Axis uint8

// The axes.
const (
	Across Axis = iota
	Down
)

func (a Axis) of(r *ui.Rect) (start *float32, size float32) {
	if a == Across {
		return &r.X, r.W
	}
	return &r.Y, r.H
}

// Align lines boxes up on an axis: by their starts for a side of 0, their middles for 0.5 and their ends for 1.
func Align(boxes []ui.Rect, axis Axis, side float32) {
	all := boxes[0]
	for _, b := range boxes {
		all = Union(all, b)
	}
	first, whole := axis.of(&all)
	for i := range boxes {
		start, size := axis.of(&boxes[i])
		*start = *first + (whole-size)*side
	}
}

// Distribute makes the gaps between boxes equal on an axis. The outermost stay, unless the rest would not fit between.
func Distribute(boxes []ui.Rect, axis Axis) {
	type span struct {
		start *float32
		size  float32
	}
	spans, filled := make([]span, len(boxes)), float32(0)
	for i := range boxes {
		spans[i].start, spans[i].size = axis.of(&boxes[i])
		filled += spans[i].size
	}
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Compare(*a.start, *b.start) })
	at, last := *spans[0].start, spans[len(spans)-1]
	gap := max(Pitch, (*last.start+last.size-at-filled)/float32(max(len(spans)-1, 1)))
	for _, s := range spans {
		*s.start, at = at, at+s.size+gap
	}
}
