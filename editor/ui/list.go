package ui

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"
)

// Row is one line of a List.
type Row struct {
	Key      string // names it within the list
	Lead     string // a dim column before the text, such as a time
	Text     string
	Note     string // dim, at the right
	Icon     Icon
	Chip     bool        // a small square in place of an icon
	Colour   color.NRGBA // of the icon or chip
	Ink      color.NRGBA // of the text; zero for the usual
	Depth    int
	Fold     Icon // IconDown or IconRight, if it has rows under it
	Heading  bool
	Selected bool
	Bar      *Bar // at the right; may be nil
}

// Bar is a share from 0 to 1, with its figure.
type Bar struct {
	Share     float64
	Label     string
	Ink, Rest color.NRGBA // Rest is zero for the usual
}

// List shows any number of rows, and paints only those in sight.
type List struct {
	Pane
	Count     func() int
	Row       func(i int) Row
	Empty     string // what to do next, when there are no rows
	RowHeight float32
	Mono      bool
	Follow    bool // stay at the end as rows arrive, until the user scrolls up

	Keys fyne.KeyModifier // held at the last click

	OnChoose, OnOpen, OnFold func(i int)
	OnMenu                   func(i int, at fyne.Position) // i is -1 below the last row
	OnDrop                   func(i, onto int)             // likewise onto

	name           string
	offset         float32
	atEnd          bool
	hover, pressed int
	onBar          bool
}

// NewList makes a list whose rows can be found as name/Key.
func NewList(name string, count func() int, row func(int) Row) *List {
	l := &List{name: name, Count: count, Row: row, RowHeight: RowHeight, hover: -1, pressed: -1, atEnd: true}
	l.Init(l, l.draw, l.handle)
	return l
}

func (l *List) height() float32   { return float32(l.Count())*l.RowHeight + 4 }
func (l *List) overflow() float32 { return max(0, l.height()-l.Size().Height) }

// Reveal scrolls until a row is in sight.
func (l *List) Reveal(i int) {
	top := float32(i) * l.RowHeight
	l.scrollTo(min(max(l.offset, top+l.RowHeight+4-max(l.Size().Height, l.RowHeight+4)), top))
}

func (l *List) scrollTo(offset float32) {
	l.offset = max(0, min(offset, l.overflow()))
	l.atEnd = l.offset == l.overflow()
	l.Refresh()
}

func (l *List) rowAt(p fyne.Position) int {
	i := int((p.Y + l.offset - 2) / l.RowHeight)
	if i < 0 || i >= l.Count() || !l.Extent().Has(p) || l.Row(i).Heading {
		return -1
	}
	return i
}

func (l *List) setHover(i int) {
	if i != l.hover {
		l.hover = i
		l.Refresh()
	}
}

func (l *List) handle(e Event) {
	i := l.rowAt(e.At)
	switch e.Kind {
	case Hover:
		l.setHover(i)
	case Leave, Cancel:
		l.setHover(-1)
	case Wheel:
		l.scrollTo(l.offset - 3*e.Delta.DY*l.RowHeight)
	case Press:
		l.pressed, l.onBar = i, l.overflow() > 0 && e.At.X > l.Size().Width-12
	case Drag:
		if l.onBar {
			l.scrollTo(l.offset + e.Delta.DY*l.height()/l.Size().Height)
		} else if l.OnDrop != nil {
			l.setHover(i)
		}
	case Release:
		if !l.onBar {
			l.release(e, i)
		}
	}
}

func (l *List) release(e Event, i int) {
	l.Keys = e.Modifiers
	switch {
	case i != l.pressed:
		if l.OnDrop != nil && l.pressed >= 0 && l.pressed < l.Count() && l.Extent().Has(e.At) {
			l.OnDrop(l.pressed, i)
		}
	case e.Button == Right && l.OnMenu != nil:
		l.OnMenu(i, e.InWindow)
	case i < 0 || e.Button != Left:
	case l.Row(i).Fold != "" && e.At.X < indent(l.Row(i)):
		l.OnFold(i)
	case e.Double && l.OnOpen != nil:
		l.OnOpen(i)
	case l.OnChoose != nil:
		l.OnChoose(i)
	}
}

func indent(row Row) float32 { return Margin + 14*float32(min(row.Depth, 8)) }

func (l *List) draw(p *Painter) {
	p.Name(p.Bounds, l.name, "")
	count := l.Count()
	if count == 0 {
		p.Hint(p.Bounds, l.Empty)
		return
	}
	if l.offset > l.overflow() || l.Follow && l.atEnd {
		l.offset = l.overflow()
	}
	for i := int(l.offset / l.RowHeight); i < count; i++ {
		r := Rect{0, 2 + float32(i)*l.RowHeight - l.offset, p.Bounds.W, l.RowHeight}
		if r.Y > p.Bounds.H {
			break
		}
		l.drawRow(p, r, l.Row(i), i == l.hover)
	}
	if l.overflow() > 0 {
		p.Thumb(p.Bounds, p.Bounds.H/l.height(), l.offset/l.overflow())
	}
}

// DrawHeading draws the small capitals over a part of a panel.
func DrawHeading(p *Painter, r Rect, text string) {
	p.Text(r, text, Pen{Colour: p.Dim, Size: 11, Bold: true})
}

func (l *List) drawRow(p *Painter, r Rect, row Row, hovered bool) {
	if row.Heading {
		DrawHeading(p, r.Inset(Margin+1, 0), row.Text)
		return
	}
	switch {
	case row.Selected:
		p.Fill(r.Inset(4, 0), p.Selected, 4)
	case hovered:
		p.Fill(r.Inset(4, 0), p.Hover, 4)
	}
	p.Name(r, l.name+"/"+row.Key, row.Text+"\t"+row.Note)
	if before := r.CutLeft(indent(row)); row.Fold != "" {
		p.Icon(before.CutRight(14), row.Fold, p.Dim)
	}
	r.CutRight(Margin + 2)
	pen, dim := Pen{Colour: row.Ink}, Pen{Colour: p.Dim, Size: SmallSize, Align: fyne.TextAlignTrailing}
	if l.Mono {
		pen.Mono, pen.Size, dim.Mono = true, SmallSize, true
	}
	switch {
	case row.Lead != "":
		p.Text(r.CutLeft(52), row.Lead, dim)
		r.CutLeft(12)
	case row.Chip:
		p.Fill(r.CutLeft(14).Middle(10, 10), row.Colour, 3)
		r.CutLeft(4)
	case row.Icon != "":
		p.Icon(r.CutLeft(18), row.Icon, row.Colour)
		r.CutLeft(6)
	}
	if row.Bar != nil {
		p.Text(r.CutRight(44), row.Bar.Label, dim)
		bar := r.CutRight(min(90, r.W/4))
		bar = bar.Middle(bar.W, 8)
		p.Fill(bar, cmp.Or(row.Bar.Rest, p.Line), 2)
		if row.Bar.Share > 0 {
			p.Fill(bar.CutLeft(bar.W*float32(row.Bar.Share)), row.Bar.Ink, 2)
		}
		r.CutRight(8)
	}
	if row.Note != "" {
		room := max(r.W*0.4, r.W-pen.Width(pen.Fit(row.Text, r.W))-8)
		p.Text(r.CutRight(min(dim.Width(row.Note)+1, room)), row.Note, dim)
		r.CutRight(6)
	}
	p.Text(r, row.Text, pen)
}
