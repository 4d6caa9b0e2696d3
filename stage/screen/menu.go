package screen

import (
	"image"
	"strconv"
)

// Menu is a few things to choose from, beside a point of the picture. One with no items is not shown.
type Menu struct {
	At    image.Point
	Title string
	Items []string
	Lit   int // the one that the keys have chosen
}

// layMenu puts a menu by its point, or as near as the room allows. Items for which there is no room are left out.
func (l *Layer) layMenu(m Menu, room image.Rectangle) {
	if len(m.Items) == 0 {
		return
	}
	const size = 18
	widest, pad, between := l.px(320), l.px(10), l.px(3)
	title := l.set(m.Title, 15, true, widest).cut(1)
	words, width := make([]passage, len(m.Items)), max(title.width+2*pad, l.px(150))
	for i, item := range m.Items {
		words[i] = l.set(item, size, false, widest).cut(1)
		width = max(width, words[i].width+l.px(replyIndent+replyMargin+4))
	}
	head, tall := title.height()+pad, words[0].height()+l.px(14)
	words = words[:min(len(words), max((room.Dy()-head)/(tall+between), 1))]
	height := head + len(words)*(tall+between)
	x, y := max(min(m.At.X+pad, room.Max.X-width), room.Min.X), max(min(m.At.Y-head, room.Max.Y-height), room.Min.Y)
	l.add(boxAt(x, y, width, head), Press{Kind: Held}, l.paint(image.Pt(width, head), "menu"+m.Title, func(c canvas) {
		c.fill(c.Rect, l.px(9), plate)
		c.write(boxAt(pad, 0, width-2*pad, head), title, leading, faint)
	}))
	pointed := l.pointer.In(image.Rect(x, y+head, x+width, y+height))
	for i := range words {
		area, key := boxAt(x, y+head+between+i*(tall+between), width, tall), ""
		if i < 9 {
			key = strconv.Itoa(i + 1)
		}
		l.add(area, Press{Offered, i, m.Items[i]}, l.paintReply(area.Size(), words[i], key, l.pointer.In(area) || !pointed && i == m.Lit))
	}
}
