package ui

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Painter draws a Surface, back to front. It reuses the canvas objects of the painting before.
type Painter struct {
	*Palette
	Bounds Rect

	objects        []fyne.CanvasObject
	boxes          pool[canvas.Rectangle]
	texts          pool[canvas.Text]
	lines          pool[canvas.Line]
	icons          pool[inkedIcon]
	placed, before map[fyne.CanvasObject]bool
	spots          []Spot
}

type pool[T any] struct {
	items []*T
	used  int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

type inkedIcon struct {
	image canvas.Image
	icon  Icon
	ink   color.NRGBA
}

func (p *Painter) begin(size fyne.Size) {
	p.before, p.placed = p.placed, map[fyne.CanvasObject]bool{}
	if now := Colours(); now != p.Palette {
		p.Palette, p.before = now, nil
	}
	p.Bounds = Rect{W: size.Width, H: size.Height}
	// Fyne may be walking the old list, so it cannot be written over.
	p.objects = make([]fyne.CanvasObject, 0, len(p.objects))
	p.boxes.used, p.texts.used, p.lines.used, p.icons.used, p.spots = 0, 0, 0, 0, p.spots[:0]
}

func (p *Painter) put(o fyne.CanvasObject, r Rect) {
	round := func(v float32) float32 { return float32(math.Round(float64(v))) }
	if at := fyne.NewPos(round(r.X), round(r.Y)); at != o.Position() {
		o.Move(at)
	}
	o.Resize(fyne.NewSize(round(r.W), round(r.H)))
	p.objects = append(p.objects, o)
}

// Fill draws a rectangle with corners of a radius.
func (p *Painter) Fill(r Rect, fill color.NRGBA, radius float32) { p.Box(r, fill, fill, 0, radius) }

// Box draws a rectangle with a border.
func (p *Painter) Box(r Rect, fill, border color.NRGBA, thickness, radius float32) {
	box := p.boxes.next()
	box.FillColor, box.StrokeColor, box.StrokeWidth, box.CornerRadius = fill, border, thickness, radius
	p.put(box, r)
}

// Stroke draws a straight line.
func (p *Painter) Stroke(from, to fyne.Position, ink color.NRGBA, thickness float32) {
	line := p.lines.next()
	line.Position1, line.Position2, line.StrokeColor, line.StrokeWidth = from, to, ink, thickness
	p.objects = append(p.objects, line)
}

// Text draws one line in the middle of r's height, cut to r's width.
func (p *Painter) Text(r Rect, text string, pen Pen) {
	if text == "" {
		return
	}
	t := p.texts.next()
	t.Text, t.TextSize, t.TextStyle, t.Color = pen.Fit(text, r.W), pen.size(), pen.style(), pen.Colour
	if pen.Colour.A == 0 {
		t.Color = p.Palette.Text
	}
	size := t.MinSize()
	at := r.Middle(size.Width, size.Height)
	switch pen.Align {
	case fyne.TextAlignLeading:
		at.X = r.X
	case fyne.TextAlignTrailing:
		at.X = r.X + r.W - size.Width
	}
	p.put(t, at)
}

// Lines draws lines of text from the top of r, and returns the height that they took.
func (p *Painter) Lines(r Rect, lines []string, pen Pen) float32 {
	for i, line := range lines {
		p.Text(Rect{r.X, r.Y + float32(i)*pen.LineHeight(), r.W, pen.LineHeight()}, line, pen)
	}
	return float32(len(lines)) * pen.LineHeight()
}

// Hint draws, in the middle of r, what an empty panel says.
func (p *Painter) Hint(r Rect, text string) {
	pen := Pen{Colour: p.Dim, Align: fyne.TextAlignCenter}
	width := min(r.W-2*Margin, 460)
	lines := pen.Wrap(text, width)
	p.Lines(r.Middle(width, float32(len(lines))*pen.LineHeight()), lines, pen)
}

// Thumb draws a scroll bar at the right of a track: the share of the whole that is in sight, at some share of the way down.
func (p *Painter) Thumb(track Rect, seen, along float32) {
	length := max(20, track.H*seen)
	p.Fill(Rect{track.X + track.W - 6, track.Y + (track.H-length)*min(1, along), 4, length}, p.Faint, 2)
}

// Icon draws an icon in the middle of r, 16 units wide unless r is smaller.
func (p *Painter) Icon(r Rect, icon Icon, ink color.NRGBA) {
	i := p.icons.next()
	side := min(16, r.W, r.H)
	changed := i.icon != icon || i.ink != ink
	if changed {
		i.icon, i.ink, i.image.Resource = icon, ink, icon.svg(ink)
	}
	p.put(&i.image, r.Middle(side, side))
	if changed {
		i.image.Refresh()
	}
}

// Place shows a child. One that was out of sight is refreshed, since it may have missed a change.
// One that has no room is left out, or it would go on showing what it painted when it had some.
func (p *Painter) Place(r Rect, child fyne.CanvasObject) {
	if r.W < 1 || r.H < 1 {
		return
	}
	p.put(child, r)
	p.placed[child] = true
	if !p.before[child] {
		child.Refresh()
	}
}

// Name marks a part of the surface, so that it can be found without knowing its pixels.
func (p *Painter) Name(r Rect, name, text string) {
	p.spots = append(p.spots, Spot{Name: name, Text: text, Rect: r})
}
