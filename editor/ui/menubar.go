package ui

import (
	"slices"

	"fyne.io/fyne/v2"
)

// MenuBar is the row of menus at the top of the window. Fyne's own opens when Alt is let go, which would follow every
// Alt drag in the viewport; and ours asks for a menu's items as it opens, so they are never out of date.
type MenuBar struct {
	Area
	titles []string
	items  func(title string) []MenuItem
	rects  []Rect
	open   int
}

// NewMenuBar makes a menu bar, which must be placed at the window's top left corner.
func NewMenuBar(titles []string, items func(title string) []MenuItem) *MenuBar {
	b := &MenuBar{titles: titles, items: items, open: -1}
	b.Init(b, b.draw, func(e Event) {
		if i := b.titleAt(e.At); i >= 0 && e.Kind == Release {
			items, at := b.drop(i)
			openMenu(b.canvas(), at, items).bar = b
		}
	})
	return b
}

func (b *MenuBar) titleAt(p fyne.Position) int {
	return slices.IndexFunc(b.rects, func(r Rect) bool { return r.Has(p) })
}

func (b *MenuBar) drop(i int) ([]MenuItem, fyne.Position) {
	b.open = i
	b.Refresh()
	return b.items(b.titles[i]), fyne.NewPos(b.rects[i].X, b.Size().Height)
}

func (b *MenuBar) draw(p *Painter) {
	p.Fill(p.Bounds, p.Well, 0)
	rest := p.Bounds.Inset(5, 0)
	b.rects = b.rects[:0]
	for i, title := range b.titles {
		pen := Pen{Colour: p.Dim, Align: fyne.TextAlignCenter}
		r := rest.CutLeft(pen.Width(title) + 14)
		if i == b.open {
			pen.Colour = p.Palette.Text
			p.Fill(r.Inset(0, 2), p.Hover, 4)
		}
		p.Text(r, title, pen)
		p.Name(r, "menu/"+title, title)
		b.rects = append(b.rects, r)
	}
}
