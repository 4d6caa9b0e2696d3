package ui

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
)

// MenuItem is one line of a menu. One with no label is a separator.
type MenuItem struct {
	Key, Label, Shortcut string
	Checked, Disabled    bool
	Do                   func()
}

const (
	menuRow       = 25
	menuSeparator = 9
)

// menu covers the window, so that a click outside its box closes it.
type menu struct {
	Pane
	items   []MenuItem
	at      fyne.Position
	box     Rect
	rects   []Rect
	current int
	scroll  float32 // how far a menu that is taller than the window has been moved up
	bar     *MenuBar
}

// ShowMenu opens a menu at a place in the window of an object.
func ShowMenu(from fyne.CanvasObject, at fyne.Position, items []MenuItem) {
	if len(items) > 0 {
		openMenu(canvasOf(from), at, items)
	}
}

func openMenu(c fyne.Canvas, at fyne.Position, items []MenuItem) *menu {
	m := &menu{items: items, at: at, current: -1}
	m.Init(m, m.draw, m.handle)
	m.Resize(c.Size())
	c.Overlays().Add(m)
	return m
}

func (m *menu) close() {
	m.canvas().Overlays().Remove(m)
	if m.bar != nil {
		m.bar.open = -1
		m.bar.Refresh()
	}
}

func (m *menu) usable(i int) bool {
	return i >= 0 && i < len(m.items) && m.items[i].Label != "" && !m.items[i].Disabled
}

func (m *menu) choose(i int) {
	if m.usable(i) {
		m.close()
		m.items[i].Do()
	}
}

func (m *menu) handle(e Event) {
	i := slices.IndexFunc(m.rects, func(r Rect) bool { return r.Has(e.At) })
	switch {
	case e.Kind == Hover && m.bar != nil && m.bar.titleAt(e.At) >= 0:
		m.switchTo(m.bar.titleAt(e.At))
	case (e.Kind == Hover || e.Kind == Drag) && i != m.current:
		m.current = i
		m.Refresh()
	case e.Kind == Wheel:
		m.scroll -= 3 * menuRow * e.Delta.DY
		m.Refresh()
	case e.Kind == Release && !m.box.Has(e.At):
		m.close()
	case e.Kind == Release:
		m.choose(i)
	}
}

func (m *menu) switchTo(title int) {
	if title != m.bar.open {
		m.items, m.at = m.bar.drop(title)
		m.current, m.scroll = -1, 0
		m.Refresh()
	}
}

func (m *menu) takeKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyEscape:
		m.close()
	case fyne.KeyReturn, fyne.KeyEnter:
		m.choose(m.current)
	case fyne.KeyDown, fyne.KeyUp:
		step := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: len(m.items) - 1}[key]
		for range m.items {
			if m.current = (m.current + step) % len(m.items); m.usable(m.current) {
				r := m.rects[m.current]
				m.scroll += max(0, r.Y+r.H+8-m.Size().Height) + min(0, r.Y-8)
				break
			}
		}
		m.Refresh()
	case fyne.KeyLeft, fyne.KeyRight:
		if m.bar != nil {
			n := len(m.bar.titles)
			m.switchTo((m.bar.open + map[fyne.KeyName]int{fyne.KeyRight: 1, fyne.KeyLeft: n - 1}[key]) % n)
		}
	}
}

func (m *menu) draw(p *Painter) {
	keys := Pen{Colour: p.Dim, Size: SmallSize, Align: fyne.TextAlignTrailing}
	m.box = Rect{W: 130, H: 8}
	for _, item := range m.items {
		m.box.W = max(m.box.W, min(Pen{}.Width(item.Label), 380)+keys.Width(item.Shortcut)+70)
		if item.Label == "" {
			m.box.H += menuSeparator
		} else {
			m.box.H += menuRow
		}
	}
	m.scroll = max(0, min(m.scroll, m.box.H+8-p.Bounds.H))
	m.box.X = max(2, min(m.at.X, p.Bounds.W-m.box.W-4))
	m.box.Y = max(4, min(m.at.Y, p.Bounds.H-m.box.H-4)) - m.scroll
	drawCard(p, m.box, p.Card)
	rest := m.box.Inset(4, 4)
	m.rects = m.rects[:0]
	for i, item := range m.items {
		if item.Label == "" {
			r := rest.CutTop(menuSeparator)
			m.rects = append(m.rects, r)
			p.Fill(r.Middle(r.W-8, 1), p.Line, 0)
			continue
		}
		r, pen := rest.CutTop(menuRow), Pen{}
		m.rects = append(m.rects, r)
		if item.Disabled {
			pen.Colour = p.Faint
		} else {
			p.Name(r, "item/"+item.Key, item.Label)
		}
		if i == m.current && !item.Disabled {
			p.Fill(r, p.Selected, 4)
		}
		if mark := r.CutLeft(24); item.Checked {
			p.Icon(mark, IconTick, p.Accent)
		}
		r.CutRight(8)
		p.Text(r.CutRight(keys.Width(item.Shortcut)+1), item.Shortcut, keys)
		p.Text(r, item.Label, pen)
	}
}

// drawCard draws the ground of something that floats over the window.
func drawCard(p *Painter, r Rect, fill color.NRGBA) {
	p.Fill(Rect{r.X - 2, r.Y, r.W + 4, r.H + 4}, color.NRGBA{A: 0x30}, 9)
	p.Box(r, fill, p.Line, 1, 7)
}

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
