package ui

import (
	"slices"

	"fyne.io/fyne/v2"
)

// ChipLook is what sort of piece a chip is.
type ChipLook uint8

// The looks of chips. A MarkChip has no box and no menu.
const (
	ValueChip ChipLook = iota
	MarkChip
	KeywordChip
	NameChip
	VariableChip
	TextChip
	RemarkChip
	AddChip   // adds to the phrase
	SpareChip // adds what is seldom wanted
)

// Chip is one piece of a phrase, which is changed from a menu of its own.
type Chip struct {
	Name  string // within its phrase; "" for one with no menu
	Text  string
	Look  ChipLook
	Tip   string
	Break bool // it begins a line
	Joins bool // it begins a clause, which is best kept on one line
	Depth int  // how far that line is indented
	Menu  func() Chooser
}

// ChipHeight is the distance from one line of chips to the next.
const ChipHeight = 25

func (c Chip) pen() Pen {
	return Pen{Mono: c.Look != RemarkChip && c.Look != SpareChip, Size: SmallSize}
}

// PlaceChips flows chips into lines from the top left of r, and returns where each is and the height of them all.
func PlaceChips(chips []Chip, r Rect) ([]Rect, float32) {
	const indent, gap = 14, 3
	rects := make([]Rect, len(chips))
	x, y, margin := r.X, r.Y, r.X
	for i, c := range chips {
		if rects[i].W = c.pen().Width(c.Text) + 1; c.Look != MarkChip {
			rects[i].W += 12
		}
	}
	for i, c := range chips {
		width, clause := rects[i].W, rects[i].W
		for j := i + 1; c.Joins && j < len(chips) && !chips[j].Joins && !chips[j].Break; j++ {
			clause += rects[j].W + gap
		}
		if c.Break {
			margin = r.X + min(float32(c.Depth)*indent, r.W/2)
		}
		// A bracket or comma may hang over the edge, so as not to begin a line.
		hangs := c.Look == MarkChip && len(c.Text) == 1 && x < r.X+r.W
		switch {
		case i > 0 && c.Break:
			x, y = margin, y+ChipHeight
		case i > 0 && x+clause > r.X+r.W && !hangs:
			x, y = margin+indent, y+ChipHeight
		}
		if !hangs {
			width = min(width, max(r.X+r.W-x, 24))
		}
		rects[i] = Rect{x, y + 2, width, ChipHeight - 4}
		if x += width + gap; c.Text == "(" || i+1 < len(chips) && chips[i+1].Look == MarkChip && len(chips[i+1].Text) == 1 {
			x -= gap
		}
	}
	return rects, y + ChipHeight - r.Y
}

// Chip draws a chip on a ground other than the Well's.
func (p *Painter) Chip(r Rect, c Chip, hovered bool) {
	pen := c.pen()
	pen.Align = fyne.TextAlignCenter
	switch c.Look {
	case KeywordChip:
		pen.Colour = p.Purple
	case NameChip:
		pen.Colour = p.Blue
	case VariableChip:
		pen.Colour = p.Accent
	case TextChip:
		pen.Colour = p.Green
	case MarkChip, RemarkChip, AddChip, SpareChip:
		pen.Colour = p.Dim
	}
	switch {
	case c.Look == MarkChip:
		p.Text(r, c.Text, pen)
		return
	case hovered:
		p.Box(r, p.Well, p.Accent, 1, 4)
	case c.Look == AddChip || c.Look == SpareChip:
		p.Box(r, Fade(p.Well, 0), p.Line, 1, 4)
	case c.Look != RemarkChip:
		p.Fill(r, p.Well, 4)
	}
	p.Text(r.Inset(6, 0), c.Text, pen)
}

// ChipAt returns the index of the chip with a menu that is at a point, or -1.
func ChipAt(chips []Chip, rects []Rect, at fyne.Position) int {
	if i := slices.IndexFunc(rects, func(r Rect) bool { return r.Has(at) }); i >= 0 && chips[i].Menu != nil {
		return i
	}
	return -1
}
