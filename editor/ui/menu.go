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
	Items                []MenuItem // open beside it, in place of Do
}

const (
	menuRow       = 25
	menuSeparator = 9
)

// menu covers the window, so that a click outside its boxes closes it.
type menu struct {
	Pane
	boxes []*menuBox // each after the first belongs to the current line of the one before
	bar   *MenuBar
}

type menuBox struct {
	Rect
	items   []MenuItem
	at      fyne.Position
	rects   []Rect
	current int
	scroll  float32 // how far a box that is taller than the window has been moved up
}

// ShowMenu opens a menu at a place in the window of an object.
func ShowMenu(from fyne.CanvasObject, at fyne.Position, items []MenuItem) {
	if len(items) > 0 {
		openMenu(canvasOf(from), at, items)
	}
}

func openMenu(c fyne.Canvas, at fyne.Position, items []MenuItem) *menu {
	m := &menu{boxes: []*menuBox{{items: items, at: at, current: -1}}}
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

func (b *menuBox) usable(i int) bool {
	return i >= 0 && i < len(b.items) && b.items[i].Label != "" && !b.items[i].Disabled
}

// point lights a line of the box at some depth, and opens the items that it has.
func (m *menu) point(depth, line int) {
	b := m.boxes[depth]
	if m.boxes, b.current = m.boxes[:depth+1], line; b.usable(line) && b.items[line].Items != nil {
		m.boxes = append(m.boxes, &menuBox{items: b.items[line].Items, at: fyne.NewPos(b.X+b.W-2, b.rects[line].Y-4), current: -1})
	}
	m.Refresh()
}

func (m *menu) choose(depth, line int) {
	switch b := m.boxes[depth]; {
	case !b.usable(line):
	case b.items[line].Items != nil:
		m.point(depth, line)
	default:
		m.close()
		b.items[line].Do()
	}
}

// lineAt gives a depth of -1 outside every box, and a line of -1 on the edge of one.
func (m *menu) lineAt(p fyne.Position) (depth, line int) {
	for depth, b := range slices.Backward(m.boxes) {
		if b.Has(p) {
			return depth, slices.IndexFunc(b.rects, func(r Rect) bool { return r.Has(p) })
		}
	}
	return -1, -1
}

func (m *menu) handle(e Event) {
	depth, line := m.lineAt(e.At)
	pointing, last := e.Kind == Hover || e.Kind == Drag, len(m.boxes)-1
	switch {
	case e.Kind == Hover && depth < 0 && m.bar != nil && m.bar.titleAt(e.At) >= 0:
		m.switchTo(m.bar.titleAt(e.At))
	case pointing && depth < 0 && m.boxes[last].current >= 0:
		m.point(last, -1)
	case pointing && line >= 0 && line != m.boxes[depth].current:
		m.point(depth, line)
	case e.Kind == Wheel:
		m.boxes[max(depth, 0)].scroll -= 3 * menuRow * e.Delta.DY
		m.Refresh()
	case e.Kind == Release && depth < 0:
		m.close()
	case e.Kind == Release:
		m.choose(depth, line)
	}
}

func (m *menu) switchTo(title int) {
	if title != m.bar.open {
		items, at := m.bar.drop(title)
		m.boxes = []*menuBox{{items: items, at: at, current: -1}}
		m.Refresh()
	}
}

// step lights the next usable line of the box at some depth, going up by -1 or down by 1.
func (m *menu) step(depth, by int) {
	b := m.boxes[depth]
	m.boxes = m.boxes[:depth+1]
	for range b.items {
		if b.current = (max(b.current, min(-by, 0)) + by + len(b.items)) % len(b.items); b.usable(b.current) {
			r := b.rects[b.current]
			b.scroll += max(0, r.Y+r.H+8-m.Size().Height) + min(0, r.Y-8)
			break
		}
	}
	m.Refresh()
}

func (m *menu) takeKey(key fyne.KeyName) {
	depth := len(m.boxes) - 1
	if depth > 0 && m.boxes[depth].current < 0 {
		depth-- // the pointer has opened it, and has not gone in
	}
	b, enter := m.boxes[depth], IsEnter(key)
	by := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: -1, fyne.KeyRight: 1, fyne.KeyLeft: -1}[key]
	switch {
	case key == fyne.KeyEscape:
		m.close()
	case (enter || key == fyne.KeyRight) && b.usable(b.current) && b.items[b.current].Items != nil:
		m.point(depth, b.current)
		m.step(depth+1, 1)
	case enter:
		m.choose(depth, b.current)
	case key == fyne.KeyDown || key == fyne.KeyUp:
		m.step(depth, by)
	case key == fyne.KeyLeft && depth > 0:
		m.boxes = m.boxes[:depth]
		m.Refresh()
	case by != 0 && m.bar != nil:
		n := len(m.bar.titles)
		m.switchTo((m.bar.open + by + n) % n)
	}
}

func (m *menu) draw(p *Painter) {
	for _, b := range m.boxes {
		b.draw(p)
	}
}

var menuKeys = Pen{Size: SmallSize, Align: fyne.TextAlignTrailing}

// arrange places the box and its lines. Those that are too many for the window's height go on in another column.
func (b *menuBox) arrange(window Rect) {
	width, height := float32(122), float32(0)
	heightOf := func(item MenuItem) float32 {
		if item.Label == "" {
			return menuSeparator
		}
		return menuRow
	}
	for _, item := range b.items {
		width, height = max(width, min(Pen{}.Width(item.Label), 380)+menuKeys.Width(item.Shortcut)+62), height+heightOf(item)
	}
	columns := max(1, min(1+int(height/(window.H-80)), int((window.W-16)/width)))
	b.Rect, b.rects = Rect{}, b.rects[:0]
	var next Rect
	grouped := slices.ContainsFunc(b.items, func(item MenuItem) bool { return item.Label == "" })
	for _, item := range b.items {
		next.W, next.H = width, heightOf(item)
		if next.Y >= height/float32(columns) && (!grouped || item.Label == "" || next.Y > window.H-80) {
			if next.X, next.Y = next.X+width, 0; item.Label == "" {
				next.H = 0 // the gap between the columns parts the groups
			}
		}
		b.rects = append(b.rects, next)
		next.Y += next.H
		b.W, b.H = next.X+width+8, max(b.H, next.Y+8)
	}
	b.scroll = max(0, min(b.scroll, b.H+8-window.H))
	b.X = max(2, min(b.at.X, window.W-b.W-4))
	b.Y = max(4, min(b.at.Y, window.H-b.H-4)) - b.scroll
	for i := range b.rects {
		b.rects[i].X, b.rects[i].Y = b.rects[i].X+b.X+4, b.rects[i].Y+b.Y+4
	}
}

func (b *menuBox) draw(p *Painter) {
	b.arrange(p.Bounds)
	drawCard(p, b.Rect, p.Card)
	p.Name(b.Rect, "items", "")
	keys := menuKeys
	keys.Colour = p.Dim
	for i, item := range b.items {
		r, pen := b.rects[i], Pen{Colour: p.Palette.Text}
		if item.Label == "" {
			p.Fill(r.Middle(r.W-8, min(r.H, 1)), p.Line, 0)
			continue
		}
		if item.Disabled {
			pen.Colour = p.Faint
		} else {
			p.Name(r, "item/"+item.Key, item.Label)
		}
		if i == b.current && !item.Disabled {
			p.Fill(r, p.Selected, 4)
		}
		if mark := r.CutLeft(24); item.Checked {
			p.Icon(mark, IconTick, p.Accent)
		}
		if r.CutRight(8); item.Items != nil {
			p.Icon(r.CutRight(14), IconRight, pen.Colour)
		}
		p.Text(r.CutRight(keys.Width(item.Shortcut)+1), item.Shortcut, keys)
		p.Text(r, item.Label, pen)
	}
	if b.H+8 > p.Bounds.H { // it scrolls
		p.Thumb(Rect{b.X, 8, b.W - 1, p.Bounds.H - 16}, p.Bounds.H/(b.H+8), b.scroll/(b.H+8-p.Bounds.H))
	}
}

// drawCard draws the ground of something that floats over the window.
func drawCard(p *Painter, r Rect, fill color.NRGBA) {
	p.Fill(Rect{r.X - 2, r.Y, r.W + 4, r.H + 4}, color.NRGBA{A: 0x30}, 9)
	p.Box(r, fill, p.Line, 1, 7)
}
