package ui

import (
	"iter"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"troupe/editor/code"
)

// glyph is one character of a line, as a reader would count them, or a whole phrase that is read from right to left.
type glyph struct {
	start, end int // bytes
	x, width   float32
	leftward   bool
}

// leftwardLength counts the bytes of the right-to-left words with which a text begins, and of the spaces between them.
func leftwardLength(text string) (n int) {
	for i, r := range text {
		switch properties, _ := bidi.LookupRune(r); {
		case properties.Class() == bidi.R || properties.Class() == bidi.AL || n > 0 && properties.Class() == bidi.NSM:
			n = i + utf8.RuneLen(r)
		case n == 0 || r != ' ' && r != '_':
			return n
		}
	}
	return n
}

// within returns how far along the line a byte inside a leftward glyph is.
func (g glyph) within(line string, at int) float32 {
	return g.x + g.width - min(codePen.Width(line[g.start:at]), g.width-1)
}

// glyphs lays a line out. Everything that is drawn and every click goes by it, so the caret cannot drift from the text.
func glyphs(line string) iter.Seq[glyph] {
	return func(yield func(glyph) bool) {
		cell := cellWidth()
		for g := (glyph{}); g.end < len(line); {
			g = glyph{start: g.end, end: g.end, x: g.x + g.width, width: cell}
			g.end += code.Cluster(line[g.start:])
			switch {
			case line[g.start] == '\t':
				g.width = (float32(int(g.x/cell+0.5)/tabCells)+1)*tabCells*cell - g.x
			case g.end-g.start > 1 && leftwardLength(line[g.start:]) > 0:
				g.end, g.leftward = max(g.end, g.start+leftwardLength(line[g.start:])), true
				g.width = codePen.Width(line[g.start:g.end])
			case g.end-g.start > 1:
				// A character that draws nothing still gets room, or it could not be found and removed.
				if own := codePen.Width(line[g.start:g.end]); own > cell+0.25 {
					g.width = own
				}
			}
			if !yield(g) {
				return
			}
		}
	}
}

// xOf returns how far along a line a byte is.
func xOf(line string, at int) (x float32) {
	for g := range glyphs(line) {
		if g.start >= at {
			break
		} else if g.leftward && at < g.end {
			return g.within(line, at)
		}
		x = g.x + g.width
	}
	return x
}

// byteAt is the reverse of xOf.
func byteAt(line string, x float32) int {
	for g := range glyphs(line) {
		if g.leftward && x < g.x+g.width {
			nearest, off := g.end, g.x+g.width-x
			for at, place := g.start, g.x; at < g.end; place = g.within(line, at) {
				if d := max(place-x, x-place); d < off {
					nearest, off = at, d
				}
				at += code.Cluster(line[at:])
			}
			return nearest
		} else if x < g.x+g.width/2 {
			return g.start
		}
	}
	return len(line)
}
