// Package diagram lays out a mode graph on a sheet, finds what lies under a point of it, and draws it.
package diagram

import (
	"cmp"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

// Kind is what a node stands for.
type Kind uint8

// Any is the stand-in for every mode.
const (
	Mode Kind = iota
	Any
	Note
)

// Fault is what is wrong with a node or a link. It has no Text if nothing is.
type Fault struct {
	Text  string
	Grave bool // an error, and not only warnings
}

// Node is a box on the sheet.
type Node struct {
	Kind             Kind
	ID               int      // its place among the graph's modes, or among its notes
	Name, Priority   string   // a note's Name is its text
	Lines            []string // its behaviours
	Holds            string   // the graph in it
	Start, Interrupt bool
	Last             bool // no edge leads out of it
	Fault            Fault
	Placed           bool // Box's corner was given; otherwise Arrange chooses it
	Box              ui.Rect
}

// Link is an edge between two nodes.
type Link struct {
	ID       int // its place among the graph's edges
	From, To int
	Label    string
	Order    string // its number, if other edges compete with it
	Fault    Fault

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
	noteWidth  = 210
	tagHeight  = 20
	mostTag    = 250
	portReach  = 11
	Pitch      = 24 // of the dots, to which a drag can snap
)

var (
	titlePen = ui.Pen{Bold: true, Size: ui.TextSize}
	codePen  = ui.Pen{Mono: true, Size: 11.5}
	notePen  = ui.Pen{Size: ui.SmallSize}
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
	if n.Kind == Any {
		return fyne.NewPos(n.Box.X+n.Box.W/2, n.Box.Y+n.Box.H)
	}
	return fyne.NewPos(n.Box.X+n.Box.W-14, n.Box.Y+n.Box.H)
}

// trait is a line of a mode that says what sort it is.
type trait struct {
	icon ui.Icon
	text string
}

// IconInterrupt stands for a mode that runs over another.
const IconInterrupt ui.Icon = `<path d="M9 1.8L3.8 9H7.6L7 14.2L12.2 7H8.4Z"/>`

func (n *Node) traits() (traits []trait) {
	if n.Interrupt {
		traits = append(traits, trait{IconInterrupt, "interrupts"})
	}
	if n.Holds != "" {
		traits = append(traits, trait{ui.IconGraph, "holds " + n.Holds})
	}
	return traits
}

func (n *Node) measure() {
	switch n.Kind {
	case Any:
		n.Box.W, n.Box.H = 62, 28
		return
	case Note:
		n.Lines = notePen.Wrap(cmp.Or(n.Name, "Write the note in Properties."), noteWidth-26)
		n.Box.W, n.Box.H = noteWidth, float32(len(n.Lines))*notePen.LineHeight()+16
		return
	}
	width, rows := float32(leastWidth), min(len(n.Lines), mostLines)
	for _, line := range n.Lines[:rows] {
		width = max(width, codePen.Width(codePen.Fit(line, mostWidth))+26)
	}
	if n.Holds == "" {
		rows = max(rows, 1)
	}
	for _, t := range n.traits() {
		width, rows = max(width, notePen.Width(t.text)+46), rows+1
	}
	n.Box.W = max(min(width, mostWidth), titlePen.Width(n.Title())+codePen.Width(n.Priority)+56)
	n.Box.H = headHeight + lineHeight*float32(rows) + 6
}

func (l *Link) orderWidth() float32 {
	if l.Order == "" {
		return 0
	}
	return float32(9 + 7*len(l.Order))
}

// Arrange sizes the nodes, places those that have no place, and routes the links.
func (d *Diagram) Arrange() {
	for i := range d.Nodes {
		d.Nodes[i].measure()
	}
	all := make([]int, len(d.Links))
	for i := range d.Links {
		l := &d.Links[i]
		all[i], l.Tag = i, ui.Rect{W: codePen.Width(codePen.Fit(l.Label, mostTag)) + 19 + l.orderWidth(), H: tagHeight}
	}
	d.place()
	field := newField(nil)
	for i, n := range d.Nodes {
		field.add(n.Box, i)
	}
	d.route(all, field, d.twins())
}

// Union is the least rectangle that holds two others.
func Union(a, b ui.Rect) ui.Rect {
	x, y := min(a.X, b.X), min(a.Y, b.Y)
	return ui.Rect{X: x, Y: y, W: max(a.X+a.W, b.X+b.W) - x, H: max(a.Y+a.H, b.Y+b.H) - y}
}

// Bounds is the part of the sheet that is used.
func (d *Diagram) Bounds() ui.Rect {
	if len(d.Nodes) == 0 {
		return ui.Rect{}
	}
	all := d.Nodes[0].Box
	for _, n := range d.Nodes {
		all = Union(all, n.Box)
	}
	for _, l := range d.Links {
		all = Union(all, l.Tag)
		for _, p := range l.Path {
			all = Union(all, ui.Around(p, 0))
		}
	}
	return all
}
