package ui

// chipRow shows a property's text as chips, in place of its field.
type chipRow struct {
	Area
	row     *formRow
	chips   []Chip
	rects   []Rect
	hovered int
	typing  bool
	toField *Button
}

func newChipRow(row *formRow) *chipRow {
	c := &chipRow{row: row, hovered: -1}
	c.Init(c, c.draw, c.handle)
	c.toField = NewIconButton("type/"+row.ID, IconScript, "Type it", func() { row.form.Edit(row.ID, 0, 0) })
	c.toField.Quiet = true
	before := row.field.OnFocus
	row.field.OnFocus = func() {
		call(before)
		if c.typing != row.field.focused {
			c.typing = row.field.focused
			row.form.sheet.Refresh()
		}
	}
	return c
}

// place shows the chips on a line of the form, and returns how much taller than the line they are.
// It reports false if the field is to be shown: while the user types, and for as long as the text has no chips.
func (c *chipRow) place(p *Painter, line Rect) (float32, bool) {
	if c.typing || c.chips == nil {
		return 0, false
	}
	button := line.CutRight(22)
	p.Name(button, c.row.field.Name, c.row.Text)
	p.Place(button, c.toField)
	c.rects, line.H = PlaceChips(c.chips, Rect{Y: 1, W: line.W - 6})
	line.H += FieldHeight - ChipHeight
	p.Place(line, c)
	c.Refresh()
	return line.H - FieldHeight, true
}

func (c *chipRow) draw(p *Painter) {
	for i, r := range c.rects[:min(len(c.rects), len(c.chips))] {
		if p.Chip(r, c.chips[i], i == c.hovered); c.chips[i].Name != "" {
			p.Name(r, "chip/"+c.row.ID+"/"+c.chips[i].Name, c.chips[i].Text)
		}
	}
}

func (c *chipRow) handle(e Event) {
	i := ChipAt(c.chips, c.rects[:min(len(c.rects), len(c.chips))], e.At)
	if e.Kind == Leave {
		i = -1
	}
	switch {
	case e.Click(Left) && i >= 0:
		ShowChooser(c, c.Under(c.rects[i]), c.chips[i].Menu())
	case i != c.hovered && i < 0:
		c.SetTip("", Rect{})
	case i != c.hovered:
		c.SetTip(c.chips[i].Tip, c.rects[i])
	}
	if i != c.hovered {
		c.hovered = i
		c.Refresh()
	}
}
