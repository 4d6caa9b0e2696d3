package screen

import (
	"fmt"
	"image"
	"slices"

	"troupe/runtime/scene"
)

// layGauges hangs meters and lines from the top right corner of the room, in as many columns as it takes and has.
func (l *Layer) layGauges(gauges []scene.Gauge, room image.Rectangle) {
	width, pad, between := l.px(230), l.px(12), l.px(6)
	x, y := room.Max.X-width, room.Min.Y
	for _, g := range gauges {
		inner := width - 2*pad
		label, text := l.set(g.Label, 17, false, inner).cut(2), l.set(g.Text, 17, true, inner).cut(4)
		beside := len(label.lines)+len(text.lines) == 2 && label.width+pad+text.width <= inner
		words := label.height()
		if !beside {
			words += text.height()
		}
		height := words + l.px(14)
		if g.Meter {
			height += l.px(17)
		}
		if y+height > room.Max.Y {
			x, y = x-width-between, room.Min.Y
		}
		area := boxAt(x, y, width, height)
		if !area.In(room) {
			return
		}
		l.add(area, Press{}, l.paint(area.Size(), fmt.Sprint("gauge", g), func(c canvas) {
			c.fill(c.Rect, l.px(9), plate)
			box := boxAt(pad, l.px(7), inner, label.height())
			switch c.write(box, label, leading, faint); {
			case !beside:
				c.write(boxAt(pad, box.Max.Y, inner, text.height()), text, leading, ink)
			case label.backward:
				c.write(boxAt(pad, box.Min.Y, text.width, box.Dy()), text, leading, ink)
			default:
				c.write(box, text, trailing, ink)
			}
			if bar := boxAt(pad, l.px(11)+words, inner, l.px(9)); g.Meter {
				c.fill(bar, bar.Dy(), raised)
				bar.Max.X = bar.Min.X + int(g.Share*float64(inner)+0.5)
				c.fill(bar, bar.Dy(), accent)
			}
		}))
		y += height + between
	}
}

// laySubtitles stacks lines at the foot of the room, the last lowest, and returns where they begin.
func (l *Layer) laySubtitles(subtitles []Subtitle, room image.Rectangle) (top int) {
	padX, padY, between := l.px(16), l.px(7), l.px(5)
	top = room.Max.Y
	for i, s := range slices.Backward(subtitles) {
		widest := min(room.Dx(), l.px(900)) - 2*padX
		who, indent := l.set(s.Who, 21, true, widest/3).cut(1), 0
		if s.Who != "" {
			indent = who.width + l.px(12)
		}
		words := l.set(s.Words, 21, false, widest-indent)
		words = words.cut((top - room.Min.Y - between - 2*padY) / words.pen.Pitch())
		width, height := indent+words.width+2*padX, words.height()+2*padY
		area := boxAt(room.Min.X+(room.Dx()-width)/2, top-height-between, width, height)
		if !area.In(room) || i < len(subtitles)-1 && area.Min.Y < room.Min.Y+room.Dy()/2 {
			break
		}
		l.add(area, Press{}, l.paint(area.Size(), fmt.Sprintf("line %q %q", s.Who, words.lines), func(c canvas) {
			c.fill(c.Rect, l.px(9), plate)
			name, text := padX, padX+indent
			if words.backward {
				name, text = width-padX-who.width, padX
			}
			c.write(boxAt(name, padY, who.width, who.height()), who, leading, accent)
			c.write(boxAt(text, padY, words.width, words.height()), words, leading, ink)
		}))
		top = area.Min.Y
	}
	return top
}

// layButtons puts rows of big buttons at the foot of the room, and returns where they begin.
func (l *Layer) layButtons(buttons []Button, room image.Rectangle) (top int) {
	if len(buttons) == 0 {
		return room.Max.Y
	}
	between, height := l.px(8), l.px(66)
	if slices.ContainsFunc(buttons, func(b Button) bool { return b.Picture != nil }) {
		height = l.px(104)
	}
	across := min(max((room.Dx()+between)/(l.px(100)+between), 1), len(buttons))
	rows := (len(buttons) + across - 1) / across
	across = (len(buttons) + rows - 1) / rows
	width := min((room.Dx()+between)/across-between, l.px(140))
	rows = min(rows, max(room.Dy()/2/(height+between), 1))
	top = room.Max.Y - rows*(height+between)
	for i, b := range buttons[:min(len(buttons), rows*across)] {
		row := i / across
		inRow := min(len(buttons)-row*across, across)
		left := room.Min.X + (room.Dx()-inRow*(width+between)+between)/2
		area := boxAt(left+i%across*(width+between), top+between+row*(height+between), width, height)
		b.Lit = b.Lit || l.pointer.In(area)
		l.add(area, Press{Pushed, i, b.Label}, l.paintButton(area.Size(), b))
	}
	return top
}

func (l *Layer) paintButton(size image.Point, b Button) *image.RGBA {
	var icon *image.RGBA
	if room := size.Sub(image.Pt(l.px(16), l.px(16))); b.Picture != nil {
		if b.Label != "" {
			room.Y -= l.px(20)
		}
		if b.Key != "" {
			room.Y -= l.px(16)
		}
		icon = l.icon(b.Picture, room)
	}
	return l.paint(size, fmt.Sprint("button", b), func(c canvas) {
		ground, letters, box := plate, ink, c.Rect.Inset(l.px(3))
		if b.Colour.A > 0 {
			if ground = b.Colour; 2*int(ground.R)+7*int(ground.G)+int(ground.B) > 1400 {
				letters = dark
			}
		}
		if b.Lit {
			c.fill(c.Rect, l.px(14), ink)
			ground.A = 0xff
		}
		c.fill(box, l.px(11), ground)
		if b.Key != "" {
			key := l.set(b.Key, 13, false, box.Dx()).cut(1)
			box.Max.Y -= key.height()
			c.write(boxAt(box.Min.X, box.Max.Y-l.px(3), box.Dx(), key.height()), key, centred, letters)
		}
		if icon != nil {
			c.stamp(boxAt(box.Min.X, box.Min.Y+l.px(5), box.Dx(), icon.Rect.Dy()), icon)
			box.Min.Y += icon.Rect.Dy() + l.px(3)
		}
		label := l.set(b.Label, 19, true, box.Dx()-l.px(10))
		if label.height() > box.Dy() {
			label = l.set(b.Label, 15, true, box.Dx()-l.px(10))
		}
		c.write(box, label.cut(box.Dy()/label.pen.Pitch()), centred, letters)
	})
}
