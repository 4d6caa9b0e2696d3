package screen

import (
	"fmt"
	"image"
	"strings"
)

// Panel is a player's title screen or its pause menu.
type Panel struct {
	Title, Words string
	Items        []Item
	Lit          int
	Legend       []Use  // left out of a narrow view
	Note         string // at the foot
}

// Item is one line of a Panel.
type Item struct {
	Label, Value string
	Stepped      bool // it has a minus and a plus
}

// Use is what a key or a button does.
type Use struct{ Key, Does string }

// LayPanel is Lay for a panel, which takes the whole view.
func (l *Layer) LayPanel(p Panel, size image.Point, scale float64) []Patch {
	if !l.begin(size, scale) {
		return l.patches
	}
	l.add(image.Rectangle{Max: size}, Press{Kind: Held}, veil)
	room := image.Rectangle{Max: size}.Inset(l.px(12))
	pad, gap, between := min(l.px(34), room.Dy()/20), min(l.px(20), room.Dy()/32), l.px(5)
	width, itemWidth := min(room.Dx(), l.px(440)), 0
	if itemWidth = width - 2*pad; len(p.Legend) > 0 && room.Dx() >= l.px(760) {
		width, itemWidth = min(room.Dx(), l.px(860)), l.px(310)
	} else {
		p.Legend = nil
	}
	inner, roomy := width-2*pad, room.Dy() > l.px(560)
	title, words, note := l.set(p.Title, 24, true, inner).cut(1), l.set(p.Words, 19, false, inner).cut(1), l.set(p.Note, 15, false, inner).cut(2)
	if roomy {
		title, words = l.set(p.Title, 40, true, inner).cut(2), l.set(p.Words, 19, false, inner).cut(3)
	}
	head, foot := title.height()+gap, 0
	if p.Words != "" {
		head += words.height()
	}
	if p.Note != "" {
		foot = gap + note.height()
	}
	most := room.Dy() - 2*pad - head - foot
	pitch, line := min(l.px(50), most/max(len(p.Items), 1)), max(min(l.px(29), most/max(len(p.Legend), 1)), l.px(20))
	p.Legend = p.Legend[:max(min(len(p.Legend), most/line), 0)]
	height := 2*pad + head + max(pitch*len(p.Items)-between, line*len(p.Legend)) + foot
	area := boxAt(room.Min.X+(room.Dx()-width)/2, room.Min.Y+(room.Dy()-height)/2, width, height)
	l.add(area, Press{Kind: Held}, l.paint(area.Size(), fmt.Sprintf("panel %q %q %q %q %d", p.Title, p.Words, p.Note, p.Legend, len(p.Items)), func(c canvas) {
		c.fill(c.Rect, l.px(16), paper)
		c.write(boxAt(pad, pad, inner, title.height()), title, leading, accent)
		c.write(boxAt(pad, pad+title.height(), inner, words.height()), words, leading, faint)
		c.write(boxAt(pad, height-pad-note.height(), inner, note.height()), note, leading, faint)
		l.paintLegend(c, p.Legend, image.Rect(pad+itemWidth+l.px(30), pad+head, width-pad, pad+head+line))
	}))
	for i, item := range p.Items {
		l.layItem(item, i, i == p.Lit, boxAt(area.Min.X+pad, area.Min.Y+pad+head+i*pitch, itemWidth, pitch-min(between, pitch/9)))
	}
	return l.patches
}

// paintLegend writes uses one under another, from a first line.
func (l *Layer) paintLegend(c canvas, legend []Use, line image.Rectangle) {
	const size = 16
	keys := 0
	for _, use := range legend {
		keys = max(keys, l.set(use.Key, size, true, line.Dx()/2).cut(1).width)
	}
	for _, use := range legend {
		does := line
		does.Min.X += keys + l.px(16)
		c.write(boxAt(line.Min.X, line.Min.Y, keys, line.Dy()), l.set(use.Key, size, true, line.Dx()/2).cut(1), trailing, ink)
		c.write(does, l.set(strings.ReplaceAll(use.Does, "\n", " "), size, false, does.Dx()).cut(1), leading, faint)
		line = line.Add(image.Pt(0, line.Dy()))
	}
}

func (l *Layer) layItem(item Item, index int, lit bool, area image.Rectangle) {
	size, pad := min(19, 0.62*float64(area.Dy())/l.unit), l.px(16)
	side := area.Dy() - l.px(10)
	more := boxAt(area.Dx()-l.px(6)-side, l.px(5), side, side)
	less := more.Sub(image.Pt(side+l.px(70), 0))
	l.add(area, Press{Chosen, index, item.Label}, l.paint(area.Size(), fmt.Sprint("item", item, lit), func(c canvas) {
		ground, letters, value := raised, ink, faint
		if lit {
			ground, letters, value = accent, dark, dark
		}
		c.fill(c.Rect, l.px(9), ground)
		box := image.Rect(pad, 0, area.Dx()-pad, area.Dy())
		c.write(box, l.set(item.Label, size, true, box.Dx()).cut(1), leading, letters)
		words := l.set(item.Value, size*0.92, false, box.Dx()).cut(1)
		if !item.Stepped {
			c.write(box, words, trailing, value)
			return
		}
		c.write(less.Union(more), words, centred, value)
		for _, button := range []image.Rectangle{less, more} {
			c.fill(button, l.px(7), paper)
			middle, arm, half := button.Min.Add(button.Size().Div(2)), side/5, max(l.px(1), 1)
			c.fill(image.Rect(-arm, -half, arm, half).Add(middle), 0, ink)
			if button == more {
				c.fill(image.Rect(-half, -arm, half, arm).Add(middle), 0, ink)
			}
		}
	}))
	if item.Stepped {
		l.targets = append(l.targets, Target{Press{Less, index, "-"}, less.Add(area.Min)}, Target{Press{More, index, "+"}, more.Add(area.Min)})
	}
}

// LayPauseButton is Lay for the one button, at the top left, by which a mouse or a finger opens the pause menu.
func (l *Layer) LayPauseButton(size image.Point, scale float64) []Patch {
	if l.begin(size, scale) {
		side := int(36 * scale)
		area := boxAt(side/3, side/3, side, side)
		lit := l.pointer.In(area)
		l.add(area, Press{Kind: Paused, Words: "Pause"}, l.paint(area.Size(), fmt.Sprint("pause", lit), func(c canvas) {
			ground, bars := plate, ink
			if lit {
				ground, bars = accent, dark
			}
			c.fill(c.Rect, side/4, ground)
			for _, x := range []int{side * 12 / 36, side * 20 / 36} {
				c.fill(boxAt(x, side*11/36, side*4/36, side*14/36), 1, bars)
			}
		}))
	}
	return l.patches
}
