package screen

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // for Decode
	_ "image/png"  // for Decode
	"math"

	"golang.org/x/image/draw"

	"troupe/formats/limit"
	"troupe/runtime/scene"
	"troupe/stage/internal/typeset"
)

var (
	ink    = color.NRGBA{R: 0xf4, G: 0xf5, B: 0xf7, A: 0xff}
	faint  = color.NRGBA{R: 0xb4, G: 0xba, B: 0xc6, A: 0xff}
	dark   = color.NRGBA{R: 0x1a, G: 0x1d, B: 0x24, A: 0xff}
	plate  = color.NRGBA{R: 0x1a, G: 0x1d, B: 0x24, A: 0xe0}
	paper  = color.NRGBA{R: 0x20, G: 0x24, B: 0x2d, A: 0xfa}
	raised = color.NRGBA{R: 0x3c, G: 0x43, B: 0x52, A: 0xff}
	accent = color.NRGBA{R: 0xf5, G: 0xb0, B: 0x4c, A: 0xff}
	veil   = &image.RGBA{Pix: []byte{4, 5, 8, 0x80}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
)

// recent keeps what has been asked for since it was last aged, or the time before.
type recent[K comparable, V any] struct{ now, before map[K]V }

func (r *recent[K, V]) get(key K, work func() V) V {
	v, found := r.now[key]
	if !found {
		if v, found = r.before[key]; !found {
			v = work()
		}
		r.now[key] = v
	}
	return v
}

func (r *recent[K, V]) age() {
	if r.now, r.before = r.before, r.now; r.now == nil {
		r.now = map[K]V{}
	}
	clear(r.now)
}

// memory is what is costly to work out for every frame.
type memory struct {
	pens     recent[style, *typeset.Pen]
	wrapped  recent[wording, passage]
	pictures recent[string, *image.RGBA]
}

func (m *memory) age() {
	m.pens.age()
	m.wrapped.age()
	m.pictures.age()
}

type style struct {
	size int // pixels
	bold bool
}

type wording struct {
	style
	text  string
	width int
}

// passage is text that has been wrapped.
type passage struct {
	pen      *typeset.Pen
	lines    []string
	width    int
	backward bool // it reads from right to left
}

func (p passage) height() int { return len(p.lines) * p.pen.Pitch() }

// cut returns so many of the lines at most, and at least one, with a sign if any are left out.
func (p passage) cut(lines int) passage {
	if lines = max(lines, 1); len(p.lines) > lines {
		last := []rune(p.lines[lines-1])
		p.lines = append(p.lines[:lines-1:lines-1], string(last[:max(len(last)-2, 0)])+"…")
	}
	return p
}

// set wraps text of a size, in units, to a width in pixels.
func (l *Layer) set(text string, size float64, bold bool, width int) passage {
	const longest = 40_000 // bytes; a script can make a million
	s := style{max(l.px(size), 6), bold}
	pen := l.pens.get(s, func() *typeset.Pen { return typeset.NewPen(float64(s.size), bold) })
	text = text[:min(len(text), longest)]
	return l.wrapped.get(wording{s, text, width}, func() passage {
		p := passage{pen: pen, lines: pen.Wrap(text, max(width, s.size)), backward: typeset.RightToLeft(text)}
		for _, line := range p.lines {
			p.width = max(p.width, pen.Width(line))
		}
		return p
	})
}

// canvas is a picture that is being painted.
type canvas struct{ *image.RGBA }

// paint returns a picture of a size. It is painted only if there is none yet with the same key, which must name all
// that its look depends on.
func (l *Layer) paint(size image.Point, key string, work func(canvas)) *image.RGBA {
	return l.pictures.get(fmt.Sprint(size, l.unit, key), func() *image.RGBA {
		c := canvas{image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))}
		work(c)
		return c.RGBA
	})
}

// fill lays a colour over a box with rounded corners.
func (c canvas) fill(box image.Rectangle, radius int, colour color.NRGBA) {
	r := float64(min(radius, box.Dx()/2, box.Dy()/2))
	within := box.Intersect(c.Rect)
	for y := within.Min.Y; y < within.Max.Y; y++ {
		dy := max(float64(box.Min.Y)+r-float64(y)-0.5, float64(y)+0.5-float64(box.Max.Y)+r)
		for x := within.Min.X; x < within.Max.X; x++ {
			alpha := float64(colour.A) / 255
			if dx := max(float64(box.Min.X)+r-float64(x)-0.5, float64(x)+0.5-float64(box.Max.X)+r); dx > 0 && dy > 0 {
				alpha *= min(max(r+0.5-math.Hypot(dx, dy), 0), 1)
			}
			pixel := c.Pix[c.PixOffset(x, y):]
			for i, part := range [...]uint8{colour.R, colour.G, colour.B, 255} {
				pixel[i] = uint8(float64(part)*alpha + float64(pixel[i])*(1-alpha) + 0.5)
			}
		}
	}
}

// Where lines stand in their box.
const (
	leading  = 0.0
	centred  = 0.5
	trailing = 1.0
)

// write draws a passage in the middle of a box's height.
func (c canvas) write(box image.Rectangle, p passage, align float64, colour color.NRGBA) {
	if p.backward && align == leading {
		align = trailing
	}
	y := box.Min.Y + (box.Dy()-p.height())/2
	for _, line := range p.lines {
		p.pen.Draw(c.RGBA, image.Pt(box.Min.X+int(align*float64(box.Dx()-p.pen.Width(line))), y), line, colour)
		y += p.pen.Pitch()
	}
}

func boxAt(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// icon returns a picture that has been shrunk or grown to fit a size, or nil if it cannot be read.
func (l *Layer) icon(p *scene.Picture, size image.Point) *image.RGBA {
	return l.pictures.get(fmt.Sprintf("icon %p %v", p.Data, size), func() *image.RGBA {
		if header, _, err := image.DecodeConfig(bytes.NewReader(p.Data)); err != nil || !limit.Picture(header.Width, header.Height) {
			return nil
		}
		whole, _, err := image.Decode(bytes.NewReader(p.Data))
		if err != nil || whole.Bounds().Empty() {
			return nil
		}
		own := whole.Bounds().Size()
		scale := min(float64(size.X)/float64(own.X), float64(size.Y)/float64(own.Y))
		icon := image.NewRGBA(image.Rect(0, 0, max(int(scale*float64(own.X)), 1), max(int(scale*float64(own.Y)), 1)))
		draw.CatmullRom.Scale(icon, icon.Rect, whole, whole.Bounds(), draw.Src, nil)
		return icon
	})
}

// stamp draws a picture in the middle of a box.
func (c canvas) stamp(box image.Rectangle, picture *image.RGBA) {
	draw.Draw(c.RGBA, picture.Rect.Add(box.Min).Add(box.Size().Sub(picture.Rect.Size()).Div(2)), picture, image.Point{}, draw.Over)
}
