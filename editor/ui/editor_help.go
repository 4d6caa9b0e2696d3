package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"troupe/editor/code"
)

// helpCard says what the pointer rests on: a problem, or what a word means.
type helpCard struct {
	Surface
	about        code.Range
	wait         *time.Timer
	shown        bool
	title, lines []string
	marks        []Mark
}

const helpWidth = 440

func (h *helpCard) close(e *Editor) {
	if h.wait, h.about = nil, (code.Range{}); h.shown {
		h.shown = false
		sink(h, e)
	}
}

func (h *helpCard) rest(e *Editor, at fyne.Position) {
	b, pos := e.Buffer, e.posAt(at.SubtractXY(cellWidth()/2, 0))
	t := b.TokenAt(pos)
	about := code.Range{From: code.Pos{Line: pos.Line, Byte: t.Start}, To: code.Pos{Line: pos.Line, Byte: t.End}}
	inGutter := e.view.gutter.Has(at)
	if inGutter {
		about = b.WholeLine(pos.Line)
	}
	part := e.rectOf(about, pos.Line)
	if !inGutter && !part.Inset(-cellWidth(), 0).Has(at) {
		h.close(e)
		return
	}
	if about == h.about {
		return
	}
	h.close(e)
	var timer *time.Timer
	timer = time.AfterFunc(tipDelay, func() {
		Post(func() {
			if h.wait == timer && !e.offers.open() && e.canvas().Overlays().Top() == nil {
				h.show(e, part, inGutter)
			}
		})
	})
	h.about, h.wait = about, timer
}

func (h *helpCard) show(e *Editor, part Rect, inGutter bool) {
	var title, text string
	about := h.about
	if e.Explain != nil && !inGutter {
		title, text = e.Explain(about.From)
	}
	h.title, h.lines, h.marks = nil, nil, nil
	size, plain := fyne.NewSize(0, 12), Pen{Size: SmallSize}
	wrap := func(pen Pen, text string, inset float32) []string {
		lines := pen.Wrap(text, helpWidth-inset)
		for _, line := range lines {
			size.Width, size.Height = max(size.Width, pen.Width(line)+inset+21), size.Height+pen.LineHeight()
		}
		size.Height += 4
		return lines
	}
	for _, m := range e.marks {
		if m.From.Line == about.From.Line && (inGutter || m.From.Byte <= about.To.Byte && about.From.Byte <= m.To.Byte) {
			h.marks = append(h.marks, m.Mark)
			wrap(plain, m.Text, 18)
		}
	}
	if title != "" {
		h.title = wrap(codePen, title, 0)
	}
	if text != "" {
		h.lines = wrap(plain, text, 0)
	}
	if size.Width > 0 {
		h.shown = true
		float(h, e, part, size)
	}
}

func (h *helpCard) draw(p *Painter) {
	drawCard(p, p.Bounds, p.Card)
	r := p.Bounds.Inset(10, 8)
	for _, m := range h.marks {
		r.CutTop(drawFault(p, Rect{r.X, r.Y, helpWidth, r.H}, "help", m.Text, m.Caution))
	}
	if len(h.title) > 0 {
		p.Name(r, "help", h.title[0])
		r.CutTop(p.Lines(r, h.title, Pen{Mono: true, Colour: p.Blue}) + 4)
	}
	p.Lines(r, h.lines, Pen{Size: SmallSize})
}
