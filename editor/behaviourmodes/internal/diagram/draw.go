package diagram

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

const (
	plainWidth = 1.5
	boldWidth  = 2.6
	detailZoom = 0.45 // below it only the modes' names can be read, and so nothing else is written
)

// Visit is how a mode takes part in a play.
type Visit struct {
	Suspended bool
	Behaviour int // the line of it that runs, or -1
}

// Marks is what stands out in a diagram. Its zero value is nothing.
type Marks struct {
	Nodes, Links map[int]bool    // selected
	Visits       map[int]Visit   // by node
	Taken        map[int]bool    // by a link's ID: it led to a running mode
	Holds        map[int]bool    // by the ID of a link out of a running mode: whether its condition holds
	Linking      []fyne.Position // the two ends of a link that is being dragged
	Target       Hit             // where that would end
}

func (f Fault) ink(p *ui.Palette) color.NRGBA {
	if f.Grave {
		return p.Red
	}
	return p.Accent
}

func (m *Marks) stroke(p *ui.Palette, index int, l *Link) (color.NRGBA, float32) {
	switch {
	case m.Taken[l.ID]:
		return p.Accent, boldWidth
	case m.Links[index]:
		return p.Text, boldWidth
	case l.Fault.Grave:
		return p.Red, plainWidth
	case m.Holds[l.ID]:
		return p.Green, plainWidth
	case len(m.Nodes) == 1 && (m.Nodes[l.From] || m.Nodes[l.To]): // so that they can be followed through a crowd
		return p.Text, plainWidth + 0.1
	}
	return p.Dim, plainWidth
}

// surface is the canvas's painter, or an SVG file.
type surface interface {
	Box(r ui.Rect, fill, border color.NRGBA, thickness, radius float32)
	Fill(r ui.Rect, fill color.NRGBA, radius float32)
	Text(r ui.Rect, text string, pen ui.Pen)
	Icon(r ui.Rect, icon ui.Icon, ink color.NRGBA)
	Name(r ui.Rect, name, text string)
}

type drawing struct {
	surface
	Marks
	ink  *ui.Palette
	view ui.View
	seen ui.Rect
}

// Figures draws the labels and the nodes, over the Ground.
func (d *Diagram) Figures(p *ui.Painter, view ui.View, marks Marks) {
	(&drawing{p, marks, p.Palette, view, p.Bounds.Inset(-12, -12)}).all(d)
}

func (w *drawing) all(d *Diagram) {
	for i := range d.Links {
		w.label(i, &d.Links[i])
	}
	for i := range d.Nodes {
		w.node(i, &d.Nodes[i])
	}
	if len(w.Links) != 1 || len(w.Nodes) > 0 {
		return
	}
	for i := range w.Links {
		l := &d.Links[i]
		for end, at := range map[string]fyne.Position{"tail/": l.Path[0], "head/": l.Path[len(l.Path)-1]} {
			handle := ui.Around(w.view.ToCanvas(at), 8)
			w.Box(handle, w.ink.Canvas, w.ink.Text, 1.5, 1)
			w.Name(handle, end+strconv.Itoa(l.ID), "")
		}
	}
}

// pen keeps to a few sizes of text, since Fyne keeps a texture for each.
func (w *drawing) pen(pen ui.Pen, colour color.NRGBA, align fyne.TextAlign) ui.Pen {
	pen.Size, pen.Colour, pen.Align = float32(math.Floor(float64(pen.Size*w.view.Zoom*4)))/4, colour, align
	return pen
}

// badge draws an icon in a disc, which is filled if solid. It keeps its size at any zoom.
func (w *drawing) badge(at fyne.Position, icon ui.Icon, ink color.NRGBA, solid bool) {
	disc, fill, figure := ui.Around(at, 16), w.ink.Canvas, ink
	if solid {
		fill, figure = ink, w.ink.Canvas
	}
	w.Box(disc, fill, ink, 1, 8)
	w.Icon(disc.Inset(2, 2), icon, figure)
}

func faultSpot(r ui.Rect) ui.Rect { return ui.Around(fyne.NewPos(r.X+r.W-2, r.Y), 18) }

func (w *drawing) fault(r ui.Rect, f Fault) {
	if f.Text == "" {
		return
	}
	icon := ui.IconWarning
	if f.Grave {
		icon = ui.IconError
	}
	w.Fill(faultSpot(r), w.ink.Canvas, 9)
	w.Icon(faultSpot(r), icon, f.ink(w.ink))
}

func (w *drawing) label(index int, l *Link) {
	r, zoom, id := w.view.Rect(l.Tag), w.view.Zoom, strconv.Itoa(l.ID)
	w.Name(r, "edge/"+id, l.Label)
	if w.Taken[l.ID] {
		w.Name(r, "taken/"+id, l.Label)
	}
	if !overlap(r, w.seen) {
		return
	}
	if zoom >= detailZoom {
		border, width := w.stroke(w.ink, index, l)
		w.Box(r, w.ink.Canvas, border, width*0.7, r.H/2)
		rest := r.Inset(3*zoom, 3*zoom)
		if l.Order != "" {
			order := rest.CutLeft(l.orderWidth() * zoom)
			w.Fill(order, w.ink.Line, order.H/2)
			w.Text(order, l.Order, w.pen(ui.Pen{Mono: true, Size: 10}, w.ink.Text, fyne.TextAlignCenter))
		}
		w.Text(rest.Inset(4*zoom, 0), l.Label, w.pen(codePen, w.ink.Text, fyne.TextAlignCenter))
	}
	if holds, tested := w.Holds[l.ID]; tested {
		at := fyne.NewPos(r.X-6, r.Centre().Y)
		if w.Name(ui.Around(at, 16), "holds/"+id, strconv.FormatBool(holds)); holds {
			w.badge(at, ui.IconTick, w.ink.Green, true)
		} else {
			w.badge(at, ui.IconClose, w.ink.Dim, false)
		}
	}
	w.fault(r, l.Fault)
}

func (w *drawing) node(index int, n *Node) {
	r, zoom := w.view.Rect(n.Box), w.view.Zoom
	visit, visited := w.Visits[index]
	border, thickness, radius, state := w.ink.Line, float32(1), 7*zoom, ""
	switch {
	case visit.Suspended:
		border, thickness, state = w.ink.Blue, 2, "suspended"
	case visited:
		border, thickness, state = w.ink.Accent, 2, "running"
	case n.Fault.Grave:
		border = w.ink.Red
	case n.Kind == Any:
		radius = r.H / 2
	case zoom < detailZoom:
		border = w.ink.Faint
	}
	port := ui.Around(w.view.ToCanvas(n.Port()), 10*zoom)
	if n.Kind == Note {
		w.Name(r, "note/"+strconv.Itoa(n.ID), n.Name)
	} else {
		w.Name(r, "mode/"+n.Name, state)
		w.Name(port, "port/"+n.Name, "")
	}
	if !overlap(r, w.seen) {
		return
	}
	if w.Target.IsNode() && w.Target.Index == index {
		w.Box(r.Inset(-4, -4), w.ink.Canvas, w.ink.Accent, 2, radius+4)
	} else if w.Nodes[index] {
		w.Box(r.Inset(-3, -3), w.ink.Canvas, w.ink.Text, 1, radius+3)
	}
	if n.Kind == Note {
		w.note(r, n)
		return
	}
	if n.Holds != "" { // a card behind it
		w.Box(shifted(r, fyne.NewPos(4*zoom, -4*zoom)), w.ink.Card, w.ink.Faint, 1, radius)
	}
	w.Box(r, w.ink.Card, border, thickness, radius)
	switch {
	case zoom < detailZoom && r.H >= 7:
		w.Text(r.Inset(1, 0), n.Name, ui.Pen{Colour: w.ink.Text, Size: float32(int(min(11, 3+r.H/2))), Align: fyne.TextAlignCenter})
	case zoom < detailZoom:
	case n.Kind == Any:
		w.Text(r, n.Name, w.pen(titlePen, w.ink.Text, fyne.TextAlignCenter))
	default:
		running := -1
		if visited && !visit.Suspended {
			running = visit.Behaviour
		}
		w.mode(r, n, running)
	}
	if _, live := w.surface.(*ui.Painter); live && zoom >= detailZoom {
		if w.Box(port, w.ink.Canvas, w.ink.Dim, 1.5, port.W/2); n.Last {
			under := ui.Rect{X: r.X, Y: r.Y + r.H + 3*zoom, W: r.W - 22*zoom, H: 16 * zoom}
			w.Text(under, "no way out", w.pen(notePen, w.ink.Dim, fyne.TextAlignTrailing))
			w.Name(under, "last/"+n.Name, "")
		}
	}
	if visit.Suspended {
		w.badge(r.Pos(), ui.IconPause, w.ink.Blue, false)
	} else if visited {
		w.badge(r.Pos(), ui.IconPlay, w.ink.Accent, true)
	}
	w.fault(r, n.Fault)
}

func (w *drawing) note(r ui.Rect, n *Node) {
	zoom, pen := w.view.Zoom, w.pen(notePen, w.ink.Text, fyne.TextAlignLeading)
	if w.Fill(r, w.ink.Selected, 3*zoom); zoom < detailZoom {
		return
	}
	if n.Name == "" {
		pen.Colour = w.ink.Dim
	}
	r = r.Inset(10*zoom, 8*zoom)
	for _, line := range n.Lines {
		w.Text(r.CutTop(notePen.LineHeight()*zoom), line, pen)
	}
}

func (w *drawing) mode(r ui.Rect, n *Node, running int) {
	const left = fyne.TextAlignLeading
	zoom, p := w.view.Zoom, w.ink
	r = r.Inset(8*zoom, 0)
	head := r.CutTop(headHeight * zoom)
	hues := []color.NRGBA{p.Blue, p.Red, p.Accent, p.Green, p.Purple}
	w.Fill(head.CutLeft(4*zoom).Inset(0, 9*zoom), hues[n.ID%len(hues)], 2*zoom)
	head.CutLeft(6 * zoom)
	figure := w.pen(codePen, p.Text, fyne.TextAlignCenter)
	badge := head.CutRight(figure.Width(n.Priority)+17*zoom).Inset(0, 7*zoom)
	w.Fill(badge, p.Well, badge.H/2)
	w.Text(badge, n.Priority, figure)
	w.Text(head, n.Title(), w.pen(titlePen, p.Text, left))

	r.CutLeft(4 * zoom)
	for _, t := range n.traits() {
		row := r.CutTop(lineHeight * zoom)
		w.Icon(row.CutLeft(14*zoom), t.icon, p.Purple)
		row.CutLeft(5 * zoom)
		w.Text(row, t.text, w.pen(notePen, p.Purple, left))
	}
	if len(n.Lines) == 0 && n.Holds == "" {
		w.Text(r.CutTop(lineHeight*zoom), "no behaviour yet", w.pen(codePen, p.Faint, left))
	}
	for k, line := range n.Lines[:min(len(n.Lines), mostLines)] {
		row, pen, runs := r.CutTop(lineHeight*zoom), w.pen(codePen, p.Dim, left), k == running
		if k == mostLines-1 && len(n.Lines) > mostLines {
			line = fmt.Sprintf("and %d more", len(n.Lines)-k)
			if runs = running >= k && running < len(n.Lines); runs {
				line = n.Lines[running]
			}
		}
		if runs {
			pen.Colour = p.Green
			w.Fill(row.Inset(-5*zoom, 0), ui.Fade(p.Green, 0x24), 3*zoom)
		}
		w.Text(row, line, pen)
	}
}

// Legible reports whether a view is near enough to show labels and behaviours.
func Legible(view ui.View) bool { return view.Zoom >= detailZoom }

// Cut reports whether the link's label is too long to be shown whole.
func (l *Link) Cut() bool { return codePen.Fit(l.Label, mostTag) != l.Label }
