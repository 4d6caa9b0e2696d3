package blocks

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/runtime/diag"
)

func groupInk(p *ui.Painter, group string) color.NRGBA {
	switch group {
	case declaring:
		return p.Accent
	case phrase.Control:
		return p.Purple
	case phrase.Thinking:
		return p.Green
	case remarking:
		return p.Faint
	}
	return p.Blue
}

func (s *sheet) draw(p *ui.Painter) {
	g := s.page
	p.Name(p.Bounds, "blocks", g.path)
	if s.shown = nil; len(g.rows) == 0 {
		return
	}
	// The rows that are selected are laid out otherwise, and the cache should not outgrow what is in sight.
	if sel := (chosen{g.selected, s.view.active}); sel != s.laidFor || len(s.laid) > 200 {
		s.laidFor = sel
		clear(s.laid)
	}
	s.scroll(0)
	marked := func(places ...diag.Place) (rows []int) {
		for _, at := range places {
			if offset, ok := g.offset(at); ok {
				rows = append(rows, g.rowAt(offset))
			}
		}
		return rows
	}
	running, here := marked(s.running...), marked(s.here)
	y := 4 - s.offset
	for i := s.first; i < len(g.rows) && y < p.Bounds.H; i++ {
		at := placed{s.layout(i), i, y}
		s.shown = append(s.shown, at)
		if g.rows[i].block == nil {
			s.drawEnd(p, at)
		} else {
			s.drawRow(p, at, slices.Contains(running, i), slices.Contains(here, i))
			s.drawBreak(p, at)
		}
		y += s.height(i)
	}
	if len(g.top.blocks) == 0 {
		p.Hint(ui.Rect{Y: y, W: p.Bounds.W, H: 70}, "Begin with a task, which is some steps with a name.")
	}
	if hidden := len(g.rows) - len(s.shown); hidden > 0 {
		p.Thumb(p.Bounds, float32(len(s.shown))/float32(len(g.rows)), float32(s.first)/float32(hidden))
	}
	if g.broken != nil {
		p.Fill(p.Bounds, ui.Fade(p.Panel, 0xa0), 0)
	}
	s.drawCarried(p)
}

// name is how a row is found: by its line of the text, with a count after any but the first row of that line.
func (s *sheet) name(i int) string {
	rows, n := s.page.rows, 1
	lineOf := func(r row) int {
		if r.block != nil && r.block.group == remarking { // which Next would pass over
			return s.page.placeOf(r.start).Line
		}
		return s.page.placeOf(s.page.Next(r.start)).Line
	}
	line := lineOf(rows[i])
	for j := i - 1; j >= 0 && n < 100 && lineOf(rows[j]) == line; j-- {
		if (rows[j].block == nil) == (rows[i].block == nil) {
			n++
		}
	}
	return strings.TrimSuffix(fmt.Sprintf("%d.%d", line, n), ".1")
}

func (s *sheet) drawEnd(p *ui.Painter, at placed) {
	r, pen := at.frame(), ui.Pen{Colour: p.Dim, Size: ui.SmallSize}
	if s.page.rows[at.index].ends.owner == nil {
		p.Name(r, "step/top", at.label)
	} else {
		p.Name(r, "step/"+s.name(at.index), at.label)
	}
	if at.index == s.hoverRow {
		p.Fill(r, p.Hover, 3)
		pen.Colour = p.Palette.Text
	}
	p.Fill(r.CutLeft(3), p.Line, 1)
	r.CutLeft(3 + foldWidth)
	p.Text(r, at.label, pen)
}

// drawBreak puts a dot on the edge of a block that begins on a line with a breakpoint.
func (s *sheet) drawBreak(p *ui.Painter, at placed) {
	g := s.page
	if r := g.rows[at.index]; len(s.breaks) > 0 && r.part == 0 && slices.Contains(s.breaks, g.placed(g.placeOf(r.block.span.Start)).Line) {
		dot := ui.Rect{X: at.frame().X - 4, Y: at.frame().Y + ui.FieldHeight/2 - 5, W: 10, H: 10}
		p.Fill(dot, p.Red, 5)
		p.Name(dot, "break/"+s.name(at.index), "")
	}
}

func (s *sheet) drawRow(p *ui.Painter, at placed, running, here bool) {
	g, box := s.page, at.frame()
	r, name := g.rows[at.index], s.name(at.index)
	b := r.block
	inHand := at.index == s.hoverRow && s.carried == nil || s.selects(r)
	fill, border := p.Card, color.NRGBA{}
	switch {
	case s.view.active && g.selected.in != nil && g.selected.holds(b):
		if fill = p.Selected; s.selects(r) {
			border = p.Accent
		}
	case here:
		border = p.Dim
	case b.group == remarking:
		fill = p.Panel
	}
	p.Box(box, fill, border, min(1, float32(border.A)), 3)
	words := at.label
	for _, c := range at.chips {
		if c.Look != ui.AddChip && c.Look != ui.SpareChip {
			words += " " + c.Text
		}
	}
	p.Name(ui.Rect{X: box.X + 3 + foldWidth, Y: box.Y, W: 16, H: ui.FieldHeight}, "block/"+name, strings.TrimSpace(words))
	line := ui.Rect{X: box.X, Y: box.Y, W: box.W, H: ui.FieldHeight}
	line.CutLeft(5)
	mark := line.CutLeft(foldWidth)
	if running {
		p.Fill(box, ui.Fade(p.Green, 0x38), 3)
		p.Name(box, "running/"+name, at.label)
	}
	ink := groupInk(p, b.group)
	if b.parts[r.part].clause {
		ink = p.Purple
	}
	p.Fill(ui.Rect{X: box.X, Y: box.Y, W: 3, H: box.H}, ink, 1)
	switch {
	case running:
		p.Icon(mark.Middle(11, 11), ui.IconPlay, p.Green)
	case r.part == 0 && b.foldable():
		p.Icon(mark.Middle(14, 14), map[bool]ui.Icon{true: ui.IconRight, false: ui.IconDown}[g.folded[b.span.Start]], p.Dim)
		p.Name(mark, "fold/"+name, fmt.Sprint(g.folded[b.span.Start]))
	}
	if len(at.rects) > 0 {
		line.W = at.rects[0].X - line.X - 2
	}
	p.Text(line, at.label, labelPen)
	for i, c := range at.chips {
		if c.Look != ui.SpareChip || inHand || i+1 < len(at.chips) && at.chips[i+1].Look != ui.SpareChip {
			p.Chip(at.moved(at.rects[i]), c, at.index == s.hoverRow && i == s.hoverChip)
		}
		if c.Name != "" {
			p.Name(at.moved(at.rects[i]), "chip/line "+name+"/"+c.Name, c.Text)
		}
	}
	if d, ok := s.fault(at.index); ok {
		pen, icon := faultPen, ui.IconError
		if pen.Colour = p.Red; d.Severity != diag.Error {
			pen.Colour, icon = p.Accent, ui.IconWarning
		}
		strip := box.CutBottom(float32(len(at.fault))*pen.LineHeight() + 3)
		p.Name(strip, "fault/line "+name, d.Text())
		strip.CutLeft(5 + foldWidth)
		p.Icon(ui.Rect{X: strip.CutLeft(18).X, Y: strip.Y + 2, W: 13, H: 13}, icon, pen.Colour)
		p.Lines(strip, at.fault, pen)
	}
}
