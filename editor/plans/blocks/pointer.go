package blocks

import (
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

// edge is how near the top or bottom a carried block makes the rows scroll.
const edge = 22

// pointer is what the pointer is doing in a sheet.
type pointer struct {
	hoverRow, hoverChip int // under it, or -1
	pressed             *block
	onBar               bool
	carried             *cargo
	laidFor             chosen
}

// chosen is the selection as it is shown.
type chosen struct {
	run
	active bool
}

// cargo is what is being dragged: the selection, or a new block from the palette.
type cargo struct {
	label      string
	moved      run // its list is nil for a new block
	top, inner bool
	at         fyne.Position
	gap        run    // where it would go; its list is nil if nowhere
	why        string // it would go nowhere
}

// under returns the row at a point, or the nearest in sight, and whether the point is in it.
func (s *sheet) under(at fyne.Position) (placed, bool) {
	if len(s.shown) == 0 {
		return placed{}, false
	}
	i := slices.IndexFunc(s.shown, func(p placed) bool { return at.Y < p.y+p.box.Y+p.box.H+rowGap })
	if i < 0 {
		return s.shown[len(s.shown)-1], false
	}
	return s.shown[i], s.Extent().Has(at)
}

func (at placed) chipAt(p fyne.Position) int {
	return ui.ChipAt(at.chips, at.rects, p.SubtractXY(0, at.y))
}

func (s *sheet) handle(e ui.Event) {
	if e.Kind == ui.Press {
		s.view.catchUp()
	}
	switch g := s.page; {
	case e.Kind == ui.Wheel:
		s.scroll(-3 * e.Delta.DY * ui.FieldHeight)
		s.hoverRow = -1
		s.Refresh()
	case g.outline == nil || g.broken != nil:
	case e.Kind == ui.Hover || e.Kind == ui.Leave:
		s.hover(e)
	case e.Kind == ui.Press:
		s.press(e)
	case e.Kind == ui.Drag && s.onBar:
		s.first, s.offset = max(0, min(int(e.At.Y/s.Size().Height*float32(len(g.rows)))-len(s.shown)/2, len(g.rows)-1)), 0
		s.Refresh()
	case e.Kind == ui.Drag && s.pressed != nil && e.Button == ui.Left && g.editable():
		if s.carried == nil && g.selected.in != nil {
			s.carried = &cargo{label: g.selected.in.blocks[g.selected.from].parts[0].Label, moved: g.selected}
			s.carried.top, s.carried.inner, _ = sorts(g.written(g.selected))
		}
		s.carry(e.At)
	case s.carried != nil:
		if gap, ok := s.drop(e); ok {
			g.core.Try("Move block", s.view.followed(g.moveTo(gap)))
		}
	case e.Kind == ui.Release && !e.Moved && !s.onBar:
		s.click(e)
	}
}

func (s *sheet) hover(e ui.Event) {
	row, chip, tip, part := -1, -1, "", ui.Rect{}
	if at, in := s.under(e.At); in && e.Kind == ui.Hover {
		row, chip = at.index, at.chipAt(e.At)
		switch r := s.page.rows[row]; {
		case chip >= 0:
			tip, part = at.chips[chip].Tip, at.moved(at.rects[chip])
		case r.block != nil && r.part == 0 && e.At.X < at.box.X+foldWidth+labelPen.Width(at.label)+8:
			tip, part = r.block.help(), at.frame()
		}
	}
	if s.SetTip(tip, part); row != s.hoverRow || chip != s.hoverChip {
		s.hoverRow, s.hoverChip = row, chip
		s.Refresh()
	}
}

// press selects the block under the pointer, or with Shift all from the selection to it.
func (s *sheet) press(e ui.Event) {
	g := s.page
	s.pressed, s.onBar = nil, e.At.X > s.Size().Width-barWidth
	at, in := s.under(e.At)
	if s.onBar {
		return
	}
	if !in || g.rows[at.index].block == nil {
		if !in {
			g.selected = run{}
		}
		s.view.arrive()
		return
	}
	s.pressed = g.rows[at.index].block
	if sel, b := g.selected, s.pressed; e.Held(fyne.KeyModifierShift) && s.view.active && sel.in != nil {
		for b != nil && b.in != sel.in {
			b = b.in.owner
		}
		if b != nil {
			g.selected = run{b.in, min(sel.from, b.index), max(sel.to, b.index+1)}
			s.view.arrive()
			return
		}
	}
	s.keep(s.pressed, at)
}

// keep selects a block, unless it is one of several that are, which can then be dragged together.
func (s *sheet) keep(b *block, at placed) {
	if !s.selects(s.page.rows[at.index]) {
		s.page.selected = b.alone()
	}
	// The rows stay as they are until the button is let go, so that nothing moves from under the pointer.
	s.laidFor = chosen{s.page.selected, true}
	s.view.arrive()
}

func (s *sheet) click(e ui.Event) {
	g := s.page
	at, in := s.under(e.At)
	clear(s.laid)
	defer s.Refresh()
	if !in {
		if e.Button == ui.Right {
			s.view.contextMenu(row{}, e.InWindow)
		}
		return
	}
	r := g.rows[at.index]
	switch chip := at.chipAt(e.At); {
	case r.block == nil:
		s.view.choose(s.Under(at.frame()), g.adding(r.ends.end()))
	case e.Button == ui.Right:
		s.view.contextMenu(r, e.InWindow)
	case e.Held(fyne.KeyModifierShift):
	case chip >= 0:
		ui.ShowChooser(s, s.Under(at.moved(at.rects[chip])), at.chips[chip].Menu())
	case r.part == 0 && r.block.foldable() && (e.At.X < at.box.X+3+foldWidth || e.Double):
		g.fold(r.block, !g.folded[r.block.span.Start])
		g.arrange()
	case e.Double:
		g.core.Run("blocks.change")
	default:
		g.selected = r.block.alone()
	}
}

// carry takes the cargo to a point of the sheet, and finds where it would go from there.
func (s *sheet) carry(to fyne.Position) {
	c, g := s.carried, s.page
	if c == nil {
		return
	}
	defer s.Refresh()
	c.at, c.gap, c.why = to, run{}, ""
	if to.X < 0 || to.X > s.Size().Width {
		return
	}
	if by := min(0, to.Y-edge) + max(0, to.Y-s.Size().Height+edge); by != 0 {
		s.scroll(max(-edge, min(by, edge)))
		s.Refresh()
	}
	at, _ := s.under(to)
	if at.laid == nil || to.Y < -edge || to.Y > s.Size().Height+edge {
		return
	}
	gap, fits := nearest(g.gapAt(g.rows[at.index], to.Y > at.frame().Centre().Y), c.top, c.inner)
	switch {
	case !fits:
		c.why = "goes inside a task, plan or rule"
	case c.moved.in != nil && c.moved.holds(gap.in.owner):
		c.why = "cannot go inside itself"
	default:
		c.gap = gap
	}
}

// drop lets go of the cargo, and returns where it is to go, if anywhere.
func (s *sheet) drop(e ui.Event) (run, bool) {
	c := s.carried
	s.carried, s.pressed = nil, nil
	s.Refresh()
	if c == nil {
		return run{}, false
	}
	return c.gap, e.Kind == ui.Release && c.gap.in != nil
}

// drawCarried draws a line where the cargo would go, as far in as it would be, and its name by the pointer.
func (s *sheet) drawCarried(p *ui.Painter) {
	c := s.carried
	if c == nil || c.at.X < 0 {
		return
	}
	if c.gap.in != nil {
		row := s.page.rowOf(c.gap)
		if i := slices.IndexFunc(s.shown, func(at placed) bool { return at.index == row }); i >= 0 {
			r := s.shown[i].frame()
			line := ui.Rect{X: r.X, Y: r.Y - 2.5, W: r.W, H: 3}
			p.Fill(line, p.Accent, 1)
			p.Box(ui.Around(fyne.NewPos(r.X, r.Y-1), 9), p.Panel, p.Accent, 2, 4.5)
			p.Name(line, "blocks/mark", s.name(row))
		}
	}
	text := c.label
	if text == "" {
		text = "note"
	}
	if c.why != "" {
		text += " " + c.why
	}
	tag := ui.Rect{X: c.at.X + 12, Y: c.at.Y + 8, W: labelPen.Width(text) + 17, H: ui.RowHeight}
	tag.X, tag.Y = max(0, min(tag.X, p.Bounds.W-tag.W)), max(0, min(tag.Y, p.Bounds.H-tag.H))
	p.Box(tag, p.Card, p.Accent, 1, 4)
	p.Text(tag.Inset(8, 0), text, labelPen)
}
