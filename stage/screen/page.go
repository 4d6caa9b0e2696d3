package screen

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"

	"troupe/runtime/scene"
)

// row is one line of a page, or a gap.
type row struct {
	passage
	above  int // pixels of gap
	indent int
	bullet bool
	align  float64
	colour color.NRGBA
}

// rows breaks a passage into its lines.
func rows(like row, p passage) (all []row) {
	for i := range p.lines {
		like.passage = p
		like.lines = p.lines[i : i+1]
		all = append(all, like)
		like.above, like.bullet = 0, false
	}
	return all
}

// cardRows sets a card. A line that starts with "# " is a heading, and one with "- " an item of a list.
func (l *Layer) cardRows(card *scene.Card, size float64, width int) (all []row) {
	above := 0
	if card.Heading != "" {
		all, above = rows(row{colour: accent}, l.set(card.Heading, size*1.45, true, width)), l.px(size*0.7)
	}
	for line := range strings.SplitSeq(strings.TrimSpace(card.Text), "\n") {
		like, bold := row{above: above, colour: ink}, false
		if rest, is := strings.CutPrefix(line, "# "); is {
			line, bold, like.above = rest, true, l.px(size*0.7)
		} else if rest, is := strings.CutPrefix(line, "- "); is {
			line, like.bullet, like.indent = rest, true, l.px(size*1.1)
		} else if strings.TrimSpace(line) == "" {
			above = l.px(size * 0.7)
			continue
		}
		all, above = append(all, rows(like, l.set(line, size, bold, width-like.indent))...), l.px(size*0.15)
	}
	return all
}

func (l *Layer) endingRows(e *scene.Ending, size float64, width int) []row {
	like := row{align: centred, colour: faint}
	all := rows(like, l.set("The end", size*0.9, false, width))
	like.colour, like.above = ink, l.px(size*0.3)
	all = append(all, rows(like, l.set(e.Outcome, size*1.45, true, width))...)
	seconds := int(math.Round(e.Time))
	footing := fmt.Sprintf("Played for %d:%02d", seconds/60, seconds%60)
	if like.colour = accent; e.Scored {
		all = append(all, rows(like, l.set("Score "+strconv.FormatFloat(math.Round(e.Score*100)/100+0, 'f', -1, 64), size*2.2, true, width))...)
	}
	if l.Note != "" {
		footing = l.Note
	}
	like.colour = faint
	return append(all, rows(like, l.set(footing, size*0.9, false, width))...)
}

// paginate parts rows into pages of at most a height, and returns the height of the tallest.
func paginate(all []row, height int) (pages [][]row, tallest int) {
	start, used := 0, 0
	for i := range all {
		if i > start && used+all[i].above+all[i].height() > height {
			pages, start, used = append(pages, all[start:i]), i, 0
		}
		if i == start {
			all[i].above = 0
		}
		used += all[i].above + all[i].height()
		tallest = max(tallest, used)
	}
	return append(pages, all[start:]), tallest
}

// layPage puts a card or the ending in the middle of the room, with its buttons, and returns where.
func (l *Layer) layPage(shown scene.Screen, room image.Rectangle) image.Rectangle {
	pad, tall, gap := min(l.px(32), room.Dy()/14), l.px(44), l.px(12)
	var pages [][]row
	var width, height int
	for _, try := range []struct{ size, width float64 }{{20, 620}, {20, 740}, {max(17, 18*l.smallest/l.unit), 900}} {
		var all []row
		if width = min(room.Dx(), l.px(try.width)); shown.Card != nil {
			all = l.cardRows(shown.Card, try.size, width-2*pad)
		} else {
			all = l.endingRows(shown.Ending, try.size, width-2*pad)
		}
		if pages, height = paginate(all, room.Dy()-3*pad-tall); len(pages) == 1 {
			break
		}
	}
	l.page = min(l.page, len(pages)-1)
	height += 3*pad + tall
	area := boxAt(room.Min.X+(room.Dx()-width)/2, room.Min.Y+(room.Dy()-height)/2, width, height)
	l.add(area, Press{Kind: Held}, l.paintPage(area.Size(), pad, pages[l.page]))

	switch {
	case l.page < len(pages)-1:
		l.choices = append(l.choices, Press{turn, l.page + 1, fmt.Sprintf("Next (%d of %d)", l.page+2, len(pages))})
	case shown.Card != nil:
		l.choices = append(l.choices, Press{Kind: Dismiss, Words: "Continue"})
	default:
		l.choices = append(l.choices, Press{Kind: Again, Words: "Play again"}, Press{Kind: Save, Words: "Save results"})
	}
	if l.page > 0 {
		l.choices = append(l.choices, Press{turn, l.page - 1, "Back"})
	}
	wide := min(l.px(180), (width-2*pad+gap)/len(l.choices)-gap)
	for i, press := range l.choices {
		button := boxAt(area.Max.X-pad-wide-i*(wide+gap), area.Max.Y-pad-tall, wide, tall)
		if shown.Card == nil {
			button = boxAt(area.Min.X+(width-len(l.choices)*(wide+gap)+gap)/2+i*(wide+gap), button.Min.Y, wide, tall)
		}
		l.add(button, press, l.paint(button.Size(), fmt.Sprint("choice", press.Words, l.lit(i)), func(c canvas) {
			ground, letters := raised, ink
			if l.lit(i) {
				ground, letters = accent, dark
			}
			c.fill(c.Rect, l.px(9), ground)
			c.write(c.Rect, l.set(press.Words, 18, true, wide).cut(1), centred, letters)
		}))
	}
	return area
}

func (l *Layer) paintPage(size image.Point, pad int, page []row) *image.RGBA {
	var key strings.Builder
	for _, r := range page {
		fmt.Fprint(&key, r.lines, r.above, r.indent, r.height())
	}
	return l.paint(size, "page"+key.String(), func(c canvas) {
		c.fill(c.Rect, l.px(16), paper)
		y := pad
		for _, r := range page {
			y += r.above
			box, dot := image.Rect(pad+r.indent, y, size.X-pad, y+r.height()), l.px(6)
			dotAt := pad + dot/2
			if r.backward {
				box, dotAt = box.Sub(image.Pt(r.indent, 0)), size.X-dotAt-dot
			}
			if r.bullet {
				c.fill(boxAt(dotAt, y+(r.height()-dot)/2+1, dot, dot), dot, accent)
			}
			c.write(box, r.passage, r.align, r.colour)
			y += r.height()
		}
	})
}
