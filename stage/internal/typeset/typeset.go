// Package typeset draws a line of text in any alphabet, with whichever of the system's fonts have its letters.
package typeset

import (
	"bytes"
	"image/color"
	"image/draw"
	"io"
	"log"
	"slices"
	"sync"

	"github.com/go-text/render"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// inUse guards the fonts, whose faces keep caches.
var inUse sync.Mutex

// fonts is Go's own, and then the system's. Listing those takes a moment, so it waits until a line needs them.
var fonts = sync.OnceValue(func() *fontscan.FontMap {
	const own = "troupe"
	all := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = all.UseSystemFonts("") // with none, a missing letter is drawn as a box
	if err := all.AddFont(bytes.NewReader(gomedium.TTF), own, own); err != nil {
		panic(err)
	}
	all.SetQuery(fontscan.Query{Families: []string{own, fontscan.SansSerif}})
	return all
})

// Line is text whose letters have been joined and put in the order in which they are seen.
type Line struct {
	Width int // pixels

	size float64
	runs []shaping.Output // from left to right
}

// Set lays out text at a size in pixels.
func Set(text string, size float64) Line {
	inUse.Lock()
	defer inUse.Unlock()
	letters, line := []rune(text), Line{size: size}
	if len(letters) == 0 {
		return line
	}
	whole := shaping.Input{Text: letters, RunEnd: len(letters), Direction: direction(letters), Size: fixed.Int26_6(size * 64)}
	var shaper shaping.HarfbuzzShaper
	for _, part := range new(shaping.Segmenter).Split(whole, fonts()) {
		run := shaper.Shape(part)
		line.runs, line.Width = append(line.runs, run), line.Width+run.Advance.Round()
	}
	for from := 0; from < len(line.runs); from++ {
		to := from
		for to < len(line.runs) && line.runs[to].Direction != whole.Direction {
			to++
		}
		slices.Reverse(line.runs[from:to])
		from = to
	}
	if whole.Direction == di.DirectionRTL {
		slices.Reverse(line.runs)
	}
	return line
}

// direction is that of the first letter that has one.
func direction(letters []rune) di.Direction {
	for _, r := range letters {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		case bidi.L:
			return di.DirectionLTR
		}
	}
	return di.DirectionLTR
}

// Draw paints the line from a point on its baseline.
func (l Line) Draw(into draw.Image, x, y int, ink color.Color) {
	inUse.Lock()
	defer inUse.Unlock()
	pen := render.Renderer{FontSize: float32(l.size), PixScale: 1, Color: ink}
	for _, run := range l.runs {
		pen.DrawShapedRunAt(run, into, x, y)
		x += run.Advance.Round()
	}
}
