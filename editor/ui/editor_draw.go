package ui

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fyne.io/fyne/v2"

	"troupe/editor/code"
)

const (
	codeRow   = 19
	tabCells  = 4
	barWidth  = 12
	signWidth = 19 // of the part of the gutter that has signs
	codeInset = 6  // between the gutter and the text
	runLength = 48 // bytes that are drawn in one piece at most, so that a long line costs only its part in sight
)

var codePen = Pen{Mono: true}

// cellWidth is the width of an ordinary letter.
var cellWidth = sync.OnceValue(func() float32 { return codePen.Width(strings.Repeat("0", 100)) / 100 })

// editorView is where the parts of an editor were last painted.
type editorView struct {
	gutter, text Rect
	bars         [2]scrollBar // along X and Y
}

type scrollBar struct {
	track, thumb Rect
	rate         float32 // of scrolling, for each unit that the thumb moves
}

// pointOf returns the top left corner of the character after a place.
func (e *Editor) pointOf(p code.Pos) fyne.Position {
	return fyne.NewPos(e.view.text.X+codeInset+xOf(e.Buffer.Line(p.Line), p.Byte)-e.scroll.X, e.view.text.Y+3+float32(p.Line)*codeRow-e.scroll.Y)
}

func (e *Editor) posAt(at fyne.Position) code.Pos {
	b, line := e.Buffer, int(math.Floor(float64((at.Y-e.view.text.Y-3+e.scroll.Y)/codeRow)))
	switch {
	case line < 0:
		return code.Pos{}
	case line >= b.Lines():
		return b.All().To
	}
	return code.Pos{Line: line, Byte: byteAt(b.Line(line), at.X-e.view.text.X-codeInset+e.scroll.X)}
}

func (e *Editor) caretRect() Rect {
	at := e.pointOf(e.Buffer.Caret)
	return Rect{at.X - 1, at.Y, 2, codeRow}
}

// rectOf returns the part of a range that is on one line, with a little more if it goes on to the next.
func (e *Editor) rectOf(r code.Range, line int) Rect {
	from, to, more := code.Pos{Line: line}, e.Buffer.End(line), cellWidth()
	if r.From.Line == line {
		from = r.From
	}
	if r.To.Line == line {
		to, more = r.To, 0
	}
	at, end := e.pointOf(from), e.pointOf(to).X+more
	left, right := max(min(at.X, end), -barWidth), min(max(at.X, end), e.Size().Width+barWidth)
	return Rect{left, at.Y, max(0, right-left), codeRow}
}

// settle scrolls to the caret if that is wanted, keeps the text in sight, and returns the lines that are.
func (e *Editor) settle() (first, last int) {
	b, text := e.Buffer, e.view.text
	if e.wanted {
		x, y := xOf(b.Line(b.Caret.Line), b.Caret.Byte), float32(b.Caret.Line)*codeRow
		if e.centred && (y < e.scroll.Y || y > e.scroll.Y+text.H-2*codeRow) {
			e.scroll.Y = y - codeRow*float32(int(text.H/3/codeRow))
		}
		e.scroll.Y = min(max(e.scroll.Y, y+codeRow+barWidth+3-text.H), y)
		if e.scroll.X = max(e.scroll.X, x+codeInset+3*barWidth-text.W); x < e.scroll.X+barWidth {
			e.scroll.X = x - text.W/2
		}
		e.wanted, e.centred = false, false
	}
	height := float32(b.Lines())*codeRow + barWidth + 6
	e.scroll.Y = float32(int(max(0, min(e.scroll.Y, height-text.H))))
	first, last = min(b.Lines()-1, int(e.scroll.Y/codeRow)), min(b.Lines()-1, int((e.scroll.Y+text.H)/codeRow))
	var width float32
	for line := first; line <= last; line++ {
		width = max(width, xOf(b.Line(line), len(b.Line(line)))+codeInset+3*barWidth)
	}
	e.scroll.X = float32(int(max(0, min(e.scroll.X, width-text.W))))
	e.view.bars = [2]scrollBar{}
	if width > text.W {
		track := Rect{text.X, text.Y + text.H - barWidth, text.W - barWidth, barWidth}
		length := min(max(24, track.W*text.W/width), track.W-1)
		rate := (width - text.W) / (track.W - length)
		e.view.bars[0] = scrollBar{track, Rect{track.X + e.scroll.X/rate, track.Y, length, barWidth}, rate}
	}
	if height > text.H {
		track := Rect{text.X + text.W - barWidth, text.Y, barWidth, text.H}
		length := min(max(24, track.H*text.H/height), track.H-1)
		rate := (height - text.H) / (track.H - length)
		e.view.bars[1] = scrollBar{track, Rect{track.X, track.Y + e.scroll.Y/rate, barWidth, length}, rate}
	}
	return first, last
}

func (e *Editor) draw(p *Painter) {
	b, rest := e.Buffer, p.Bounds
	p.Fill(rest, p.Canvas, 0)
	bar := rest.CutTop(e.finder.height())
	e.view.gutter = rest.CutLeft(float32(max(2, len(strconv.Itoa(b.Lines()))))*cellWidth() + 28)
	e.view.text = rest
	first, last := e.settle()
	p.Name(rest, e.Name, b.Slice(code.Range{From: code.Pos{Line: first}, To: b.End(last)}))
	for line := first; line <= last; line++ {
		e.drawGround(p, line)
	}
	if here, there, found := b.Brackets(b.Caret); found && e.focused && b.Selection().Empty() {
		for _, at := range []code.Pos{here, there} {
			p.Box(e.rectOf(code.Range{From: at, To: b.Right(at)}, at.Line).Inset(-1, 1), Fade(p.Dim, 0x30), p.Dim, 1, 2)
		}
	}
	for line := first; line <= last; line++ {
		e.drawLine(p, line)
	}
	for _, m := range e.marks {
		if m.From.Line >= first && m.From.Line <= last {
			drawSquiggle(p, e.rectOf(m.Range, m.From.Line), m.ink(p.Palette))
		}
	}
	if p.Name(e.caretRect(), e.Name+"/caret", strconv.Itoa(b.Caret.Line+1)+":"+strconv.Itoa(b.Column(b.Caret))); e.focused {
		p.Fill(e.caretRect(), p.Accent, 0)
	}
	p.Fill(e.view.gutter, p.Canvas, 0)
	for line := first; line <= last; line++ {
		e.drawGutter(p, line)
	}
	e.drawBars(p)
	if e.finder.shown {
		e.finder.draw(p, bar)
	}
}

// drawGround draws what lies behind a line's text.
func (e *Editor) drawGround(p *Painter, line int) {
	b, selection := e.Buffer, e.Buffer.Selection()
	row := Rect{e.view.text.X, e.pointOf(code.Pos{Line: line}).Y, e.view.text.W, codeRow}
	switch {
	case e.lit[line]:
		p.Fill(row, Fade(p.Green, 0x38), 0)
		p.Name(row, e.Name+"/running", b.Line(line))
	case line == b.Caret.Line && selection.Empty():
		p.Fill(row, Fade(p.Dim, 0x1c), 0)
	}
	if e.finder.shown {
		for _, match := range e.finder.search().In(b, line) {
			if r := e.rectOf(match, line); r.W > 0 {
				p.Box(r.Inset(0, 1), Fade(p.Accent, 0x30), Fade(p.Accent, 0xa0), 1, 2)
			}
		}
	}
	if !selection.Empty() && selection.From.Line <= line && line <= selection.To.Line {
		p.Fill(e.rectOf(selection, line), Fade(p.Blue, 0x50), 0)
	}
}

func (p *Palette) ofStyle(s code.Style) color.NRGBA {
	return [...]color.NRGBA{
		code.Name: p.Text, code.Call: p.Blue, code.Keyword: p.Purple, code.Variable: mix(p.Accent, p.Text), code.Number: mix(p.Red, p.Text),
		code.Quoted: p.Green, code.Comment: p.Dim, code.Sign: p.Text,
	}[s]
}

// mix takes a colour a quarter of the way to the text's, which makes it easier to read in either theme.
func mix(a, b color.NRGBA) color.NRGBA {
	part := func(a, b uint8) uint8 { return uint8((3*int(a) + int(b)) / 4) }
	return color.NRGBA{R: part(a.R, b.R), G: part(a.G, b.G), B: part(a.B, b.B), A: 0xff}
}

// drawLine draws a line in pieces of one colour. A character of an unusual width is a piece by itself.
func (e *Editor) drawLine(p *Painter, line int) {
	text, tokens, origin := e.Buffer.Line(line), e.Buffer.Tokens(line), e.pointOf(code.Pos{Line: line})
	var piece glyph
	pen := codePen
	flush := func() {
		p.Text(Rect{origin.X + piece.x, origin.Y, 1000, codeRow}, text[piece.start:piece.end], pen)
		piece = glyph{}
	}
	for g := range glyphs(text) {
		for len(tokens) > 0 && tokens[0].End <= g.start {
			tokens = tokens[1:]
		}
		switch c := text[g.start]; {
		case len(tokens) == 0 || origin.X+g.x > p.Bounds.W:
			flush()
			return
		case c < ' ':
			flush()
			continue
		case c == ' ' && g.end == g.start+1 || origin.X+g.x+g.width < e.view.text.X:
			continue
		}
		ink := p.ofStyle(tokens[0].Style)
		odd := g.leftward || g.end-g.start > 1 && math.Abs(float64(codePen.Width(text[g.start:g.end])-cellWidth())) > 0.25
		if odd || ink != pen.Colour || piece.end == 0 || g.end-piece.start > runLength {
			flush()
			piece, pen.Colour = g, ink
		}
		if piece.end = g.end; odd {
			flush()
		}
	}
	flush()
}

func (m Mark) ink(p *Palette) color.NRGBA {
	if m.Caution {
		return p.Accent
	}
	return p.Red
}

func (m Mark) icon() Icon {
	if m.Caution {
		return IconWarning
	}
	return IconError
}

func drawSquiggle(p *Painter, under Rect, ink color.NRGBA) {
	const step = 3
	y := [2]float32{under.Y + under.H + 0.5, under.Y + under.H - 2}
	for i := range int(max(under.W, 9) / step) {
		x := under.X + float32(i)*step
		p.Stroke(fyne.NewPos(x, y[i%2]), fyne.NewPos(x+step, y[1-i%2]), ink, 1.2)
	}
}

func (e *Editor) drawGutter(p *Painter, line int) {
	r := Rect{0, e.pointOf(code.Pos{Line: line}).Y, e.view.gutter.W - 6, codeRow}
	r.CutLeft(3)
	sign := r.CutLeft(16).Middle(13, 13)
	pen := Pen{Mono: true, Size: SmallSize, Colour: Fade(p.Dim, 0xa0), Align: fyne.TextAlignTrailing}
	if line == e.Buffer.Caret.Line {
		pen.Colour = p.Palette.Text
	}
	p.Text(r, strconv.Itoa(line+1), pen)
	if slices.Contains(e.breaks, line+1) {
		p.Fill(sign, p.Red, sign.W/2)
		p.Name(sign, e.Name+"/break/"+strconv.Itoa(line+1), "")
	}
	if marks := e.MarksOn(line); e.lit[line] {
		p.Icon(sign, IconPlay, p.Green)
	} else if len(marks) > 0 {
		p.Icon(sign, marks[0].icon(), marks[0].ink(p.Palette))
		p.Name(sign, e.Name+"/mark/"+strconv.Itoa(line+1), marks[0].Text)
	}
}

// drawBars draws the scroll bars, the upright one with a tick for each problem.
func (e *Editor) drawBars(p *Painter) {
	for i, bar := range e.view.bars {
		if bar.rate > 0 {
			p.Fill(bar.thumb.Inset(3, 3), Fade(p.Dim, 0x80), 3)
			p.Name(bar.thumb, e.Name+"/bar/"+"xy"[i:i+1], "")
		}
	}
	const mostTicks = 100
	if track := e.view.bars[1].track; track.H > 0 {
		for _, m := range e.marks[:min(len(e.marks), mostTicks)] {
			p.Fill(Rect{track.X + 2, track.Y + (track.H-2)*float32(m.From.Line)/float32(e.Buffer.Lines()), barWidth - 4, 2}, m.ink(p.Palette), 0)
		}
	}
}
