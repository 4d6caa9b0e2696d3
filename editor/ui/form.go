package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Form shows properties, one under another.
type Form struct {
	Surface
	OnDrag func(EventKind) // around the drag of a number, so that it can be made one edit

	rows    []*formRow
	kept    map[rowKey]*formRow // rows live on from one Present to the next, and so does the focus
	subject string
	sheet   *Surface
	scroll  *container.Scroll
	wheel   *wheeler
}

type rowKey struct {
	id      string
	control Control
	numbers int
}

// NewForm makes an empty form.
func NewForm() *Form {
	f := &Form{OnDrag: func(EventKind) {}}
	f.sheet = NewSurface(f.draw)
	f.scroll = container.NewVScroll(f.sheet)
	f.wheel = &wheeler{to: f.scroll}
	f.wheel.Init(f.wheel, func(*Painter) {})
	f.Init(f, func(p *Painter) {
		p.Place(p.Bounds, f.scroll)
		p.Name(p.Bounds, "form", f.subject)
	})
	return f
}

// wheeler lies over fields of one line and hands the wheel, which they would swallow, to the form.
type wheeler struct {
	Surface
	to fyne.Scrollable
}

// Scrolled is for Fyne.
func (w *wheeler) Scrolled(e *fyne.ScrollEvent) { w.to.Scrolled(e) }

// Present shows the properties of a subject. A new subject is shown from the top, without the last one's refusals.
func (f *Form) Present(subject string, properties []Property) {
	kept := map[rowKey]*formRow{}
	var added []*formRow
	grown := subject == f.subject && len(properties) > len(f.rows)
	f.rows = f.rows[:0]
	for _, property := range properties {
		key := rowKey{property.ID, property.Control, len(property.Values)}
		row := f.kept[key]
		if row == nil || row.page != nil && subject != f.subject {
			row = newFormRow(f, property)
			added = append(added, row)
		}
		if subject != f.subject {
			row.refusal = ""
		}
		row.present(property)
		kept[key], f.rows = row, append(f.rows, row)
	}
	if subject != f.subject {
		f.scroll.ScrollToTop()
	}
	old := f.kept
	f.kept, f.subject = kept, subject
	for key, row := range old {
		if row.page != nil && kept[key] != row {
			row.page.Release()
		}
	}
	f.sheet.Refresh()
	f.Refresh()
	if grown && len(added) > 0 {
		f.follow(added[0].top, added[len(added)-1].bottom)
	}
}

// follow brings into sight rows that have been added at the form's lower edge, as by a + there.
func (f *Form) follow(top, bottom float32) {
	const near = 3 * FieldHeight
	if edge := f.scroll.Offset.Y + f.Size().Height; bottom > edge && top < edge+near && bottom-top < f.Size().Height/2 {
		f.scrollTo(bottom + Margin - f.Size().Height)
	}
}

func (f *Form) scrollTo(y float32) {
	f.scroll.Refresh()
	f.scroll.ScrollToOffset(fyne.NewPos(0, max(0, y)))
}

// Edit scrolls to a property, and gives the keyboard to its text field if it has one. In a Page the cursor goes to a line and
// column, counted from 1; any other field has its text selected.
func (f *Form) Edit(id string, line, column int) {
	for _, row := range f.rows {
		if row.ID == id && row.page != nil {
			row.page.GoTo(line, column)
			row.page.Edit()
		}
		if row.ID != id || id == "" || row.page != nil {
			continue
		}
		if row.Chips != nil && row.field != nil {
			row.chips.typing = true
			f.sheet.Refresh()
		}
		if row.top < f.scroll.Offset.Y || row.top+FieldHeight > f.scroll.Offset.Y+f.Size().Height {
			f.scrollTo(row.top - f.Size().Height/2)
		}
		if row.field != nil {
			row.field.Edit()
		}
	}
}

func (f *Form) draw(p *Painter) {
	r := Rect{X: Margin + 1, Y: 4, W: p.Bounds.W - 2*Margin - 2}
	paged := false
	for _, row := range f.rows {
		r.H = f.Size().Height - r.Y - Margin
		row.top = r.Y
		r.Y += row.draw(p, r)
		row.bottom = r.Y
		paged = paged || row.Control == Page
	}
	if !paged {
		p.Place(p.Bounds, f.wheel)
	}
	// Fyne notices the new size before the next frame, and lays the scroller out again.
	f.sheet.Least = fyne.NewSize(0, r.Y+Margin)
}
