package typeset

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var typefaces = sync.OnceValue(func() map[bool]*opentype.Font {
	return map[bool]*opentype.Font{false: must(opentype.Parse(goregular.TTF)), true: must(opentype.Parse(gobold.TTF))}
})

// must is for fonts that are compiled in.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Pen measures, wraps and draws text of one size. It is for one goroutine at a time.
type Pen struct {
	size   float64
	face   font.Face
	shaped map[string]int
}

// NewPen returns a pen for a size in pixels.
func NewPen(size float64, bold bool) *Pen {
	return &Pen{size, must(opentype.NewFace(typefaces()[bold], &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})), map[string]int{}}
}

// Pitch is the height of a line, in pixels.
func (p *Pen) Pitch() int { return int(math.Round(p.size * 1.36)) }

// foreign reports whether a line has a letter that Go's font lacks.
func (p *Pen) foreign(line string) bool {
	return strings.ContainsFunc(line, func(r rune) bool { _, has := p.face.GlyphAdvance(r); return !has })
}

// Width is that of one line, in pixels.
func (p *Pen) Width(line string) int { return p.measure(line, p.foreign(line)) }

// measure gives the width of a part of a line. Shaping is slow, so its results are kept.
func (p *Pen) measure(part string, foreign bool) int {
	const mostKept = 4096
	if !foreign {
		return font.MeasureString(p.face, part).Ceil()
	}
	width, known := p.shaped[part]
	if !known {
		if width = Set(part, p.size).Width; len(p.shaped) == mostKept {
			clear(p.shaped)
		}
		p.shaped[part] = width
	}
	return width
}

// Draw paints one line, from its top left corner.
func (p *Pen) Draw(into draw.Image, at image.Point, line string, ink color.Color) {
	baseline := at.Y + int(math.Round(p.size*1.03))
	if p.foreign(line) {
		Set(line, p.size).Draw(into, at.X, baseline, ink)
		return
	}
	(&font.Drawer{Dst: into, Src: image.NewUniform(ink), Face: p.face, Dot: fixed.P(at.X, baseline)}).DrawString(line)
}

// Wrap breaks text into lines of at most a width: where Unicode allows, and within a word only if that is too wide.
func (p *Pen) Wrap(text string, width int) (lines []string) {
	var breaks, letters segmenter.Segmenter
	for paragraph := range strings.SplitSeq(text, "\n") {
		paragraph = strings.Map(printable, paragraph)
		line, used, foreign := "", 0, p.foreign(paragraph)
		end := func() { lines, line, used = append(lines, strings.TrimRight(line, " ")), "", 0 }
		add := func(more string) {
			if line != "" && used+p.measure(strings.TrimRight(more, " "), foreign) > width {
				end()
			}
			line, used = line+more, used+p.measure(more, foreign)
		}
		breaks.Init([]rune(paragraph))
		for words := breaks.LineIterator(); words.Next(); {
			word := words.Line().Text
			if p.measure(strings.TrimRight(string(word), " "), foreign) <= width {
				add(string(word))
				continue
			}
			letters.Init(word)
			for each := letters.GraphemeIterator(); each.Next(); {
				add(string(each.Grapheme().Text))
			}
		}
		end()
	}
	return lines
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// RightToLeft reports whether text is read that way, and so keeps to the right.
func RightToLeft(text string) bool { return direction([]rune(text)) == di.DirectionRTL }
