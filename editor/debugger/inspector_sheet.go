package debugger

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"troupe/editor/ui"
	"troupe/runtime/sim"
	"troupe/runtime/why"
)

const (
	rowHeight     = 20
	headingHeight = 28
	plotWidth     = 64
)

// target is a part of the sheet that can be clicked.
type target struct {
	ui.Rect
	name, text, tip string
	do              func() // may be nil
	menu            func() []ui.MenuItem
}

// sheet is the part of the inspector that scrolls.
type sheet struct {
	ui.Pane
	inspector      *Inspector
	folded         map[string]bool // by a section's title
	offset, height float32
	targets        []target // later ones lie over earlier ones
	hovered        ui.Rect
	pressed        target // as it was then, since rows move during play
	onBar          bool
	flowed         flowed
}

func newSheet(in *Inspector) *sheet {
	s := &sheet{inspector: in, folded: map[string]bool{}}
	s.Init(s, s.draw, s.handle)
	return s
}

func (s *sheet) overflow() float32 { return max(0, s.height-s.Size().Height) }

func (s *sheet) scrollTo(offset float32) {
	s.offset = max(0, min(offset, s.overflow()))
	s.Refresh()
}

func (s *sheet) targetAt(at fyne.Position) target {
	for _, t := range slices.Backward(s.targets) {
		if t.Has(at) {
			return t
		}
	}
	return target{}
}

func (s *sheet) handle(e ui.Event) {
	switch t := s.targetAt(e.At); {
	case e.Kind == ui.Wheel:
		s.scrollTo(s.offset - 3*rowHeight*e.Delta.DY)
	case e.Kind == ui.Leave:
		s.hovered = ui.Rect{}
		s.Refresh()
	case e.Kind == ui.Hover && t.Rect != s.hovered:
		if s.hovered, s.Pointer = t.Rect, desktop.DefaultCursor; t.do != nil {
			s.Pointer = desktop.PointerCursor
		}
		s.SetTip(t.tip, t.Rect)
		s.Refresh()
	case e.Kind == ui.Press:
		s.pressed, s.onBar = t, s.overflow() > 0 && e.At.X > s.Size().Width-9
	case e.Kind == ui.Drag && s.onBar:
		s.scrollTo(s.offset + e.Delta.DY*s.height/s.Size().Height)
	case e.Click(ui.Left) && !s.onBar && s.pressed.do != nil:
		s.pressed.do()
	case e.Click(ui.Right) && s.pressed.menu != nil:
		if items := s.pressed.menu(); len(items) > 0 {
			ui.ShowMenu(s, e.InWindow, items)
		}
	}
}

// offer makes a part of the sheet answer to the pointer. It is called before the part is drawn.
func (s *sheet) offer(p *ui.Painter, t target) {
	if s.targets = append(s.targets, t); t.Rect == s.hovered && t.do != nil {
		p.Fill(t.Rect, p.Hover, 4)
	}
	p.Name(t.Rect, t.name, t.text)
}

func (s *sheet) draw(p *ui.Painter) {
	in := s.inspector
	if s.targets, s.offset = s.targets[:0], min(s.offset, s.overflow()); !in.core.Playing() {
		return // the pointer can leave it after the play has stopped
	}
	p.Name(p.Bounds, "mind", "")
	at := ui.Rect{X: ui.Margin - 4, Y: -s.offset, W: p.Bounds.W - 2*ui.Margin + 8}
	next := func(height float32) (r ui.Rect, inSight bool) {
		r, at.Y = ui.Rect{X: at.X, Y: at.Y, W: at.W, H: height}, at.Y+height
		return r, at.Y > 0 && r.Y < p.Bounds.H
	}
	if in.question != nil {
		next(s.drawCard(p, at.Inset(4, 0), in.question) + 6)
	}
	for _, part := range in.sections {
		if part.title != "" {
			if r, inSight := next(headingHeight); inSight {
				s.drawHeading(p, r.CutBottom(rowHeight), part)
			}
		}
		for i := 0; i < len(part.rows) && !s.folded[part.title]; i++ {
			if r, inSight := next(rowHeight); inSight {
				s.drawRow(p, r, part.rows[i])
			}
		}
	}
	if advice := in.advice(); advice != "" {
		pen := ui.Pen{Colour: p.Dim, Size: ui.SmallSize}
		next(12)
		next(p.Lines(at.Inset(4, 0), pen.Wrap(advice, at.W-8), pen))
	}
	if s.height = at.Y + s.offset + ui.Margin; s.overflow() > 0 {
		p.Thumb(p.Bounds, p.Bounds.H/s.height, s.offset/s.overflow())
	}
}

func (s *sheet) drawHeading(p *ui.Painter, r ui.Rect, part section) {
	title, name := strings.ToUpper(part.title), "mind/"+strings.ToLower(part.title)
	if part.add.kind != noChange {
		add := r.CutRight(22)
		s.offer(p, target{Rect: add, name: name + "/add", tip: "Give it a belief", do: func() { s.inspector.begin(part.add) }})
		p.Icon(add, ui.IconAdd, p.Dim)
	}
	s.offer(p, target{Rect: r, name: name, do: func() {
		s.folded[part.title] = !s.folded[part.title]
		s.Refresh()
	}})
	if s.folded[part.title] {
		title += fmt.Sprintf(" (%d folded away)", len(part.rows))
	}
	ui.DrawHeading(p, r.Inset(4, 0), title)
}

func (s *sheet) drawRow(p *ui.Painter, r ui.Rect, one row) {
	in, whole := s.inspector, r
	pen := ui.Pen{Mono: one.tone != thought, Size: ui.SmallSize, Colour: [...]color.NRGBA{plain: p.Palette.Text, active: p.Green, quiet: p.Dim, thought: p.Dim}[one.tone]}
	dim := ui.Pen{Colour: p.Dim, Size: 11, Align: fyne.TextAlignTrailing}
	if one.fresh {
		p.Fill(r, p.Selected, 4)
		p.Fill(ui.Rect{X: r.X - 3, Y: r.Y + 3, W: 3, H: r.H - 6}, p.Accent, 1)
	}
	r.CutLeft(4 + 10*float32(min(one.depth, 10)))
	note := r.CutRight(min(dim.Width(one.note)+9, max(r.W*0.45, r.W-pen.Width(pen.Fit(one.text, r.W))-4)))

	t := target{Rect: whole, name: "mind/" + one.key, text: one.text + "\t" + one.note, tip: one.text, menu: func() []ui.MenuItem { return in.menu(one) }}
	if part, ok := one.link(); ok {
		t.tip, t.do = t.tip+"\n"+tipOf(part), func() { follow(in.core, in.who, part) }
	}
	s.offer(p, t)
	t.Rect, t.name = note, t.name+"/note"
	switch moment := (why.Part{Link: why.ToMoment, Tick: one.moment - 1}); {
	case one.moment > 0:
		t.tip, t.do = one.note+"\n"+tipOf(moment), func() { follow(in.core, in.who, moment) }
		s.offer(p, t)
	case one.change.kind != noChange:
		t.tip, t.do, dim.Colour = one.change.label()+": click to change it", func() { in.begin(one.change) }, p.Palette.Text
		p.Box(note.Inset(0, 1), p.Well, p.Line, 1, 4)
		s.offer(p, t)
	}
	if one.plot != (plot{}) {
		r.CutRight(max(4, 48-note.W))
		drawPlot(p, r.CutRight(min(plotWidth, r.W/2)).Inset(0, 4), &one.plot)
	}
	p.Text(r, one.text, pen)
	p.Text(note.Inset(4, 0), one.note, dim)
}

func drawPlot(p *ui.Painter, r ui.Rect, values *plot) {
	at := func(i int) fyne.Position {
		return fyne.NewPos(r.X+r.W*float32(i)/float32(len(values)-1), r.Y+r.H*(1-values[i]))
	}
	for from, to := 0, 1; to < len(values); to++ {
		if level := values[to] == values[from]; !level || to+1 == len(values) || values[to+1] != values[to] {
			p.Stroke(at(from), at(to), p.Blue, 1.2)
			from = to
		}
	}
}

// link is where a click on a row's text leads.
func (r *row) link() (why.Part, bool) {
	if r.thing != "" {
		return why.Part{Link: why.ToThing, Text: r.thing}, true
	}
	return why.Part{Link: why.ToLine, Place: r.place}, leads(r.place)
}

// menu lists all that can be done with a row.
func (in *Inspector) menu(r row) (items []ui.MenuItem) {
	c, who := in.core, in.who
	add := func(key, label string, do func()) { items = append(items, ui.MenuItem{Key: key, Label: label, Do: do}) }
	if part, ok := r.link(); ok {
		add("source", tipOf(part), func() { follow(c, who, part) })
	}
	if r.moment > 0 {
		add("moment", "Go back to its last change", func() { c.Seek(r.moment - 1) })
	}
	if r.tone == quiet && r.subject.Name != "" {
		add("why.this", "Why not this?", func() { in.Ask(r.subject) })
	}
	if kind := r.change.kind; kind != noChange {
		add("change", "Change"+when(kind == modePriority || kind == goalPriority, " its priority")+"…", func() { in.begin(r.change) })
	}
	if r.forget != "" {
		add("forget", "Forget it", func() { c.Try("Forget", briefly(c.Meddle(sim.Input{Kind: sim.InputRun, Who: who, Text: r.forget}))) })
	}
	return items
}
