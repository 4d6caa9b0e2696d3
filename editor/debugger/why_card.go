package debugger

import (
	"fmt"
	"strings"

	"troupe/editor/ui"
	"troupe/runtime/why"
)

// run is as much of a part of a sentence as lies on one line.
type run struct {
	ui.Rect
	text string
	part why.Part
}

// flow wraps a sentence from the top of r, and returns its runs and their height.
func flow(r ui.Rect, parts []why.Part, pen ui.Pen) (runs []run, height float32) {
	at := ui.Rect{X: r.X, Y: r.Y, H: pen.LineHeight() + 1}
	for _, part := range parts {
		text := ""
		end := func() {
			if at.W = pen.Width(text); text != "" {
				runs = append(runs, run{at, text, part})
			}
			at.X, text = at.X+at.W, ""
		}
		for word := range strings.SplitAfterSeq(part.Text, " ") {
			bare := strings.TrimRight(word, " ")
			// Punctuation stays with the word before it.
			if at.X+pen.Width(text+bare) > r.X+r.W && (text != "" || at.X > r.X) && len(bare) > 1 {
				end()
				at.X, at.Y = r.X, at.Y+at.H
			}
			for text += word; pen.Width(strings.TrimRight(text, " ")) > r.W && len([]rune(text)) > 1; {
				whole := text
				text = pen.Wrap(whole, r.W)[0]
				rest := strings.TrimLeft(whole[len(text):], " ")
				end()
				at.X, at.Y, text = r.X, at.Y+at.H, rest
			}
		}
		end()
	}
	return runs, at.Y + at.H - r.Y
}

// drawCard draws a question and its answer from the top of r, and returns the height that they took.
func (s *sheet) drawCard(p *ui.Painter, r ui.Rect, q *question) float32 {
	const pad, titleHeight = 9, 24
	pen, lines := ui.Pen{Size: ui.SmallSize}, q.lines()
	if s.flowed.of != q || s.flowed.answered != q.answered || s.flowed.width != r.W {
		s.flowed = flowed{of: q, answered: q.answered, width: r.W, height: titleHeight + 6}
		for _, line := range lines {
			indent := pad + 10*float32(min(line.Depth, 4))
			runs, height := flow(ui.Rect{X: indent, Y: s.flowed.height, W: r.W - indent - pad}, line.Parts, pen)
			s.flowed.runs, s.flowed.height = append(s.flowed.runs, runs...), s.flowed.height+height+4
		}
	}
	r.H = s.flowed.height + 4
	p.Box(r, p.Well, p.Line, 1, 6)
	p.Name(r, "why", lines.String())

	top := ui.Rect{X: r.X + pad, Y: r.Y + 4, W: r.W - pad - 4, H: titleHeight}
	shut, about := top.CutRight(22), fmt.Sprintf("%s, %s", q.who, tickClock(q.tick))
	s.offer(p, target{Rect: shut, name: "why/close", tip: "Close", do: s.inspector.dismiss})
	p.Icon(shut, ui.IconClose, p.Dim)
	dim := ui.Pen{Colour: p.Dim, Size: 11}
	p.Text(top.CutRight(min(dim.Width(about)+4, top.W/2)), about, dim)
	p.Text(top, q.title(), ui.Pen{Bold: true})

	for _, one := range s.flowed.runs {
		one.X, one.Y, pen.Colour = one.X+r.X, one.Y+r.Y, p.Palette.Text
		if part := one.part; part.Link != why.NoLink && (part.Link != why.ToLine || leads(part.Place)) {
			pen.Colour = p.Blue
			link := ui.Rect{X: one.X, Y: one.Y, W: pen.Width(strings.TrimRight(one.text, " ")), H: one.H}
			name := "why/" + [...]string{why.ToLine: "line", why.ToMoment: "moment", why.ToThing: "thing"}[part.Link] + "/" + part.Text
			s.offer(p, target{Rect: link, name: name, text: part.Text, tip: tipOf(part), do: func() { follow(s.inspector.core, q.who, part) }})
			p.Fill(ui.Rect{X: link.X, Y: link.Y + link.H - 2, W: link.W, H: 1}, ui.Fade(p.Blue, 0x80), 0)
		}
		one.W += 2
		p.Text(one.Rect, one.text, pen)
	}
	return r.H
}

// flowed is an answer as it was last wrapped, in the card's own coordinates.
type flowed struct {
	of            *question
	answered      bool
	width, height float32
	runs          []run
}
