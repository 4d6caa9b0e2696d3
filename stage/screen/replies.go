package screen

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"troupe/runtime/scene"
)

// grid is replies in columns, which are read downwards.
type grid struct {
	words           []passage
	columns, width  int
	heights         []int // of each row
	height, between int
}

const replyIndent, replyMargin = 46, 14 // units

func (l *Layer) grid(replies []scene.Reply, columns int, size float64, room image.Rectangle) grid {
	g := grid{columns: columns, between: l.px(size / 3)}
	g.width = min((room.Dx()-g.between*(columns-1))/columns, l.px(760/float64(columns)+float64(columns-1)*200))
	rows, widest := (len(replies)+columns-1)/columns, l.px(260)
	g.heights = make([]int, rows)
	for i, r := range replies {
		words := l.set(r.Words, size, false, g.width-l.px(replyIndent+replyMargin))
		words = words.cut((room.Dy()/2 - l.px(size)) / words.pen.Pitch())
		g.words, widest = append(g.words, words), max(widest, words.width)
		g.heights[i%rows] = max(g.heights[i%rows], words.height()+l.px(size*0.75))
	}
	g.width = min(g.width, widest+l.px(replyIndent+replyMargin+4))
	for _, height := range g.heights {
		g.height += height + g.between
	}
	return g
}

// fit finds the grid that covers little enough of the scene, in the largest letters. It reports whether any does.
func (l *Layer) fit(replies []scene.Reply, room image.Rectangle) (best grid, fits bool) {
	small := max(16, 18*l.smallest/l.unit)
	for _, try := range []struct{ size, share float64 }{{19, 0.3}, {small, 0.42}, {small, 0.7}} {
		for columns := 1; columns <= 2 && (columns == 1 || room.Dx() > l.px(700)); columns++ {
			if best = l.grid(replies, columns, try.size, room); float64(best.height) <= try.share*float64(room.Dy()) {
				return best, true
			}
		}
	}
	return best, false
}

// layReplies puts replies at the foot of the room, on several pages if they must be, and returns where they begin.
func (l *Layer) layReplies(replies []scene.Reply, room image.Rectangle) (top int) {
	if len(replies) == 0 {
		return room.Max.Y
	}
	for i, r := range replies {
		l.choices = append(l.choices, Press{Reply, i, r.Words})
	}
	first := 0
	presses := l.choices
	g, fits := l.fit(replies, room)
	if !fits && len(replies) > 1 {
		const more = "More…"
		starts := []int{0}
		page := func(from, to int) []scene.Reply {
			return append(slices.Clone(replies[from:to]), scene.Reply{Words: more})
		}
		for to := 2; to <= len(replies); to++ {
			if _, fits := l.fit(page(starts[len(starts)-1], to), room); !fits {
				starts = append(starts, to-1)
			}
		}
		if l.page = min(l.page, len(starts)-1); l.focus >= 0 {
			l.page, _ = slices.BinarySearch(starts[1:], l.focus+1)
		}
		end := append(starts, len(replies))[l.page+1]
		first = starts[l.page]
		g, _ = l.fit(page(first, end), room)
		presses = append(slices.Clone(presses[first:end]), Press{turn, (l.page + 1) % len(starts), more})
	}
	top = room.Max.Y - g.height
	left, y := room.Min.X+(room.Dx()-g.columns*(g.width+g.between)+g.between)/2, 0
	for i, press := range presses {
		column, row := i/len(g.heights), i%len(g.heights)
		if row == 0 {
			y = top + g.between
		}
		area, key := boxAt(left+column*(g.width+g.between), y, g.width, g.heights[row]), ""
		lit := l.lit(first+i) && press.Kind == Reply || press.Kind == turn && l.pointer.In(area)
		if press.Kind == Reply && first+i < 10 {
			key = strconv.Itoa((first + i + 1) % 10)
		}
		l.add(area, press, l.paintReply(area.Size(), g.words[i], key, lit))
		y += area.Dy() + g.between
	}
	return top
}

func (l *Layer) paintReply(size image.Point, words passage, key string, lit bool) *image.RGBA {
	return l.paint(size, fmt.Sprint("reply", words.lines, words.pen.Pitch(), key, lit), func(c canvas) {
		ground, letters := plate, ink
		if lit {
			ground, letters = accent, dark
		}
		c.fill(c.Rect, l.px(9), ground)
		if side := l.px(24); key != "" {
			badge := boxAt(l.px(10), (size.Y-side)/2, side, side)
			c.fill(badge, l.px(6), raised)
			c.write(badge, l.set(key, 15, true, side), centred, ink)
		}
		c.write(image.Rect(l.px(replyIndent), 0, size.X-l.px(replyMargin), size.Y), words, leading, letters)
	})
}
