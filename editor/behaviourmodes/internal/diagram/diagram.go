// Package diagram lays out a mode graph on a sheet, finds what lies under a point of it, and draws it.
package diagram

import (
	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

// Node is a mode, or the stand-in for every mode.
type Node struct {
	Name, Priority string
	Lines          []string // its behaviours
	Start, Any     bool
	Fault          bool
	Placed         bool // Box's corner was given; otherwise Arrange chooses it
	Box            ui.Rect
}

// Link is an edge between two nodes.
type Link struct {
	ID       int // its place among the graph's edges
	From, To int
	Label    string
	Fault    bool

	Path []fyne.Position // from border to border
	Tag  ui.Rect         // where its label is
}

// Diagram is a graph as it is drawn.
type Diagram struct {
	Nodes []Node
	Links []Link
}

// Sizes on the sheet.
const (
	headHeight = 32
	lineHeight = 19
	mostLines  = 5
	leastWidth = 160
	mostWidth  = 270
	tagHeight  = 20
	mostTag    = 250
	portReach  = 11
)

var (
	titlePen = ui.Pen{Bold: true, Size: ui.TextSize}
	codePen  = ui.Pen{Mono: true, Size: 11.5}
)

// Title is the node's name as it is shown.
func (n *Node) Title() string {
	if n.Start {
		return n.Name + "  (start)"
	}
	return n.Name
}

// Port is the dot from which a new edge is dragged.
func (n *Node) Port() fyne.Position {
	if n.Any {
		return fyne.NewPos(n.Box.X+n.Box.W/2, n.Box.Y+n.Box.H)
	}
	return fyne.NewPos(n.Box.X+n.Box.W-14, n.Box.Y+n.Box.H)
}

func (n *Node) measure() {
	if n.Any {
		n.Box.W, n.Box.H = 62, 28
		return
	}
	width := titlePen.Width(n.Title()) + codePen.Width(n.Priority) + 56
	for _, line := range n.Lines[:min(len(n.Lines), mostLines)] {
		width = max(width, codePen.Width(codePen.Fit(line, mostWidth))+26)
	}
	n.Box.W = max(leastWidth, min(width, mostWidth))
	n.Box.H = headHeight + lineHeight*float32(max(1, min(len(n.Lines), mostLines))) + 6
}

// Arrange sizes the nodes, places those that have no place, and routes the links.
func (d *Diagram) Arrange() {
	for i := range d.Nodes {
		d.Nodes[i].measure()
	}
	for i := range d.Links {
		l := &d.Links[i]
		l.Tag = ui.Rect{W: codePen.Width(codePen.Fit(l.Label, mostTag)) + 17, H: tagHeight}
	}
	d.place()
	d.route()
}

// Bounds is the part of the sheet that is used.
func (d *Diagram) Bounds() ui.Rect {
	if len(d.Nodes) == 0 {
		return ui.Rect{}
	}
	all := d.Nodes[0].Box
	grow := func(r ui.Rect) {
		x, y := min(all.X, r.X), min(all.Y, r.Y)
		all = ui.Rect{X: x, Y: y, W: max(all.X+all.W, r.X+r.W) - x, H: max(all.Y+all.H, r.Y+r.H) - y}
	}
	for _, n := range d.Nodes {
		grow(n.Box)
	}
	for _, l := range d.Links {
		grow(l.Tag)
		for _, p := range l.Path {
			grow(ui.Around(p, 0))
		}
	}
	return all
}

// Part is a kind of thing on the sheet.
type Part uint8

// The things that a point can be on.
const (
	Nothing Part = iota
	OnNode
	OnPort
	OnLink
)

// Hit is a node, a node's port or a link, by its index in the diagram.
type Hit struct {
	Part  Part
	Index int
}

// At returns what is uppermost at a point of the sheet.
func (d *Diagram) At(p fyne.Position) Hit {
	for i := len(d.Nodes) - 1; i >= 0; i-- {
		if length(d.Nodes[i].Port().Subtract(p)) <= portReach {
			return Hit{OnPort, i}
		}
		if d.Nodes[i].Box.Has(p) {
			return Hit{OnNode, i}
		}
	}
	for i, l := range d.Links {
		if l.Tag.Has(p) {
			return Hit{OnLink, i}
		}
	}
	for i, l := range d.Links {
		for k := 1; k < len(l.Path); k++ {
			if toSegment(p, l.Path[k-1], l.Path[k]) <= 6 {
				return Hit{OnLink, i}
			}
		}
	}
	return Hit{}
}
