package diagram

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"golang.org/x/image/vector"

	"troupe/editor/ui"
)

// Marks is what stands out in a diagram.
type Marks struct {
	Selected  Hit
	Running   int             // the node of the running mode, or -1
	Behaviour int             // the line of it that runs, or -1
	Taken     int             // the ID of the link last taken, or -1
	Linking   []fyne.Position // the two ends of a link that is being dragged out
}

func (m Marks) linkColour(p *ui.Palette, index int, l Link) color.NRGBA {
	switch {
	case m.Selected == Hit{OnLink, index}:
		return p.Text
	case l.Fault:
		return p.Red
	case l.ID == m.Taken:
		return p.Accent
	}
	return p.Dim
}

// Ground draws what Fyne has no objects for: the dotted sheet and the curves. scale is pixels to a unit of the canvas.
func (d *Diagram) Ground(into *image.RGBA, view ui.View, scale float32, marks Marks) {
	colours := ui.Colours()
	draw.Draw(into, into.Rect, image.NewUniform(colours.Canvas), image.Point{}, draw.Src)
	pixels := ui.View{Origin: scaled(view.Origin, scale), Zoom: view.Zoom * scale}
	pitch, dot, ink := float64(24*pixels.Zoom), int(math.Ceil(float64(1.5*scale))), image.NewUniform(ui.Fade(colours.Line, 0xa0))
	if view.Zoom < 0.6 {
		pitch *= 2
	}
	for y := math.Mod(float64(pixels.Origin.Y), pitch); y < float64(into.Rect.Dy()); y += pitch {
		for x := math.Mod(float64(pixels.Origin.X), pitch); x < float64(into.Rect.Dx()); x += pitch {
			draw.Draw(into, image.Rect(int(x), int(y), int(x)+dot, int(y)+dot), ink, image.Point{}, draw.Over)
		}
	}
	for i, l := range d.Links {
		width := float32(1.5)
		if l.ID == marks.Taken || marks.Selected == (Hit{OnLink, i}) {
			width = 2.4
		}
		arrow(into, pixels, l.Path, width, marks.linkColour(colours, i, l))
	}
	if marks.Linking != nil {
		arrow(into, pixels, marks.Linking, 2, colours.Accent)
	}
}

// arrow fills one outline: out along one side of the path, round the head, and back along the other.
func arrow(into *image.RGBA, view ui.View, path []fyne.Position, width float32, ink color.NRGBA) {
	const head = 11
	tip := path[len(path)-1]
	shaft := []fyne.Position{path[0]}
	for _, p := range path[1:] {
		if length(p.Subtract(tip)) > head+1 {
			shaft = append(shaft, p)
		}
	}
	back := shaft[len(shaft)-1].Subtract(tip)
	neck := tip.Add(scaled(back, head/max(length(back), 1e-3)))
	shaft = append(shaft, neck)
	n := len(shaft)
	outline := make([]fyne.Position, 2*n+3)
	for i, p := range shaft {
		side := scaled(across(shaft[max(i-1, 0)], shaft[min(i+1, n-1)]), width/2)
		outline[i], outline[2*n+2-i] = p.Add(side), p.Subtract(side)
	}
	barb := scaled(across(neck, tip), head/2)
	outline[n], outline[n+1], outline[n+2] = neck.Add(barb), tip, neck.Subtract(barb)

	var area image.Rectangle
	for i, p := range outline {
		p = view.ToCanvas(p)
		// The rasteriser walks every row of an outline, in sight or not.
		outline[i] = fyne.NewPos(max(-2e4, min(p.X, 2e4)), max(-2e4, min(p.Y, 2e4)))
		x, y := int(outline[i].X), int(outline[i].Y)
		area = area.Union(image.Rect(x-1, y-1, x+2, y+2))
	}
	if area = area.Intersect(into.Rect); area.Empty() {
		return
	}
	r := vector.NewRasterizer(area.Dx(), area.Dy())
	corner := fyne.NewPos(float32(area.Min.X), float32(area.Min.Y))
	r.MoveTo(outline[0].Subtract(corner).Components())
	for _, p := range outline[1:] {
		r.LineTo(p.Subtract(corner).Components())
	}
	r.ClosePath()
	r.Draw(into, area, image.NewUniform(ink), image.Point{})
}

// zoomed keeps to a few sizes of text, since Fyne keeps a texture for each.
func zoomed(pen ui.Pen, zoom float32, colour color.NRGBA) ui.Pen {
	pen.Size, pen.Colour = float32(math.Floor(float64(pen.Size*zoom*4)))/4, colour
	return pen
}

// Figures draws the labels and the nodes, over the Ground.
func (d *Diagram) Figures(p *ui.Painter, view ui.View, marks Marks) {
	for i, l := range d.Links {
		r, border := view.Rect(l.Tag), marks.linkColour(p.Palette, i, l)
		p.Name(r, fmt.Sprint("edge/", l.ID), l.Label)
		if overlap(r, p.Bounds) {
			p.Box(r, p.Canvas, border, 1, r.H/2)
			pen := zoomed(codePen, view.Zoom, p.Palette.Text)
			pen.Align = fyne.TextAlignCenter
			p.Text(r.Inset(5*view.Zoom, 0), l.Label, pen)
			faultMark(p, r, l.Fault)
		}
	}
	for i := range d.Nodes {
		n := &d.Nodes[i]
		r, port := view.Rect(n.Box), ui.Around(view.ToCanvas(n.Port()), 10*view.Zoom)
		state := ""
		if i == marks.Running {
			state = "running"
		}
		p.Name(r, "mode/"+n.Name, state)
		p.Name(port, "port/"+n.Name, "")
		if overlap(r.Inset(-8, -8), p.Bounds) {
			drawNode(p, view.Zoom, r, n, i, marks)
			p.Box(port, p.Canvas, p.Dim, 1.5, port.W/2)
			faultMark(p, r, n.Fault)
		}
	}
}

func faultMark(p *ui.Painter, r ui.Rect, fault bool) {
	if fault {
		mark := ui.Around(fyne.NewPos(r.X+r.W-2, r.Y), 16)
		p.Fill(mark, p.Canvas, 8)
		p.Icon(mark, ui.IconError, p.Red)
	}
}

func drawNode(p *ui.Painter, zoom float32, r ui.Rect, n *Node, index int, marks Marks) {
	border, thickness, radius := p.Line, float32(1), 7*zoom
	switch {
	case index == marks.Running:
		border, thickness = p.Accent, 2
	case n.Fault:
		border = p.Red
	case n.Any:
		radius = r.H / 2
	}
	if marks.Selected == (Hit{OnNode, index}) {
		p.Box(r.Inset(-3, -3), p.Canvas, p.Palette.Text, 1, radius+3)
	}
	p.Box(r, p.Card, border, thickness, radius)
	title := zoomed(titlePen, zoom, p.Palette.Text)
	if n.Any {
		title.Align = fyne.TextAlignCenter
		p.Text(r, n.Name, title)
		return
	}
	r = r.Inset(8*zoom, 0)
	head := r.CutTop(headHeight * zoom)
	hues := []color.NRGBA{p.Blue, p.Red, p.Accent, p.Green, p.Purple}
	p.Fill(head.CutLeft(4*zoom).Inset(0, 9*zoom), hues[index%len(hues)], 2*zoom)
	head.CutLeft(6 * zoom)
	figure := zoomed(codePen, zoom, p.Palette.Text)
	figure.Align = fyne.TextAlignCenter
	badge := head.CutRight(figure.Width(n.Priority)+17*zoom).Inset(0, 7*zoom)
	p.Fill(badge, p.Well, badge.H/2)
	p.Text(badge, n.Priority, figure)
	p.Text(head, n.Title(), title)

	r.CutLeft(4 * zoom)
	if len(n.Lines) == 0 {
		p.Text(r.CutTop(lineHeight*zoom), "no behaviour yet", zoomed(codePen, zoom, p.Faint))
	}
	for k, line := range n.Lines[:min(len(n.Lines), mostLines)] {
		row, pen := r.CutTop(lineHeight*zoom), zoomed(codePen, zoom, p.Dim)
		runs := index == marks.Running && k == marks.Behaviour
		if k == mostLines-1 && len(n.Lines) > mostLines {
			line = fmt.Sprintf("and %d more", len(n.Lines)-k)
			if runs = index == marks.Running && marks.Behaviour >= k && marks.Behaviour < len(n.Lines); runs {
				line = n.Lines[marks.Behaviour]
			}
		}
		if runs {
			pen.Colour = p.Green
			p.Fill(row.Inset(-5*zoom, 0), ui.Fade(p.Green, 0x24), 3*zoom)
		}
		p.Text(row, line, pen)
	}
}
