package diagram

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"golang.org/x/image/vector"

	"troupe/editor/ui"
)

const headLength = 11

// Ground draws what Fyne has no objects for: the dotted sheet and the curves. scale is pixels to a unit of the canvas.
func (d *Diagram) Ground(into *image.RGBA, view ui.View, scale float32, marks Marks) {
	colours := ui.Colours()
	draw.Draw(into, into.Rect, image.NewUniform(colours.Canvas), image.Point{}, draw.Src)
	b := brush{into: into, view: ui.View{Origin: scaled(view.Origin, scale), Zoom: view.Zoom * scale}, ink: colours.Line, thinnest: 0.7 * scale}
	pitch, dot := float64(Pitch*b.view.Zoom), int(math.Ceil(float64(1.5*scale)))
	for pitch < float64(14*scale) {
		pitch *= 2
	}
	for y := math.Mod(float64(b.view.Origin.Y), pitch); y < float64(into.Rect.Dy()); y += pitch {
		for x := math.Mod(float64(b.view.Origin.X), pitch); x < float64(into.Rect.Dx()); x += pitch {
			for i := range dot * dot {
				b.blend(int(x)+i%dot, int(y)+i/dot, 0.6)
			}
		}
	}
	// Those that stand out go on top.
	for _, bold := range []bool{false, true} {
		for i := range d.Links {
			if ink, width := marks.stroke(colours, i, &d.Links[i]); bold == (width > plainWidth) {
				if b.ink = ink; ink == colours.Dim && !Legible(view) {
					b.ink = colours.Faint
				}
				b.arrow(d.Links[i].Path, width)
			}
		}
	}
	if marks.Linking != nil {
		b.ink = colours.Accent
		b.arrow(marks.Linking, 2)
	}
}

// splitArrow cuts a path short by the length of its head, and returns that as a triangle.
func splitArrow(path []fyne.Position) (shaft []fyne.Position, head [3]fyne.Position) {
	tip, n := path[len(path)-1], len(path)-1
	for n > 1 && length(path[n-1].Subtract(tip)) <= headLength+1 {
		n--
	}
	back := path[n-1].Subtract(tip)
	neck := tip.Add(scaled(back, headLength/max(length(back), 1e-3)))
	barb := scaled(across(neck, tip), headLength/2)
	return append(path[:n:n], neck), [3]fyne.Position{neck.Add(barb), tip, neck.Subtract(barb)}
}

// brush draws smooth lines at a cost that goes by their length. A general rasteriser's goes by the area that they span,
// which is too much for hundreds of long curves at each move of the pointer.
type brush struct {
	into     *image.RGBA // opaque
	view     ui.View     // to pixels
	ink      color.NRGBA
	thinnest float32 // pixels
	heads    vector.Rasterizer
}

func (b *brush) blend(x, y int, cover float32) {
	if x < 0 || y < 0 || x >= b.into.Rect.Max.X || y >= b.into.Rect.Max.Y {
		return
	}
	at := y*b.into.Stride + 4*x
	p, a := b.into.Pix[at:at+3:at+3], int(cover*256)
	p[0] += uint8((int(b.ink.R) - int(p[0])) * a >> 8)
	p[1] += uint8((int(b.ink.G) - int(p[1])) * a >> 8)
	p[2] += uint8((int(b.ink.B) - int(p[2])) * a >> 8)
}

// line steps along its longer axis, and at each pixel covers a span across that.
func (b *brush) line(from, to fyne.Position, width float32) {
	size := b.into.Rect.Max
	steep := math.Abs(float64(to.Y-from.Y)) > math.Abs(float64(to.X-from.X))
	if steep {
		from.X, from.Y, to.X, to.Y, size.X, size.Y = from.Y, from.X, to.Y, to.X, size.Y, size.X
	}
	if from.X > to.X {
		from, to = to, from
	}
	if to.X-from.X < 1e-4 || max(from.Y, to.Y) < -width || min(from.Y, to.Y) > float32(size.Y)+width {
		return
	}
	slope := (to.Y - from.Y) / (to.X - from.X)
	half := width / 2 * float32(math.Sqrt(float64(1+slope*slope)))
	for x := max(0, int(from.X+0.5)); x < min(size.X, int(to.X+0.5)); x++ {
		middle := from.Y + (float32(x)+0.5-from.X)*slope
		top, bottom := middle-half, middle+half
		for y := max(0, int(top)); float32(y) < bottom && y < size.Y; y++ {
			cover := float32(1)
			if over := top - float32(y); over > 0 {
				cover -= over
			}
			if under := float32(y+1) - bottom; under > 0 {
				cover -= under
			}
			if steep {
				b.blend(y, x, cover)
			} else {
				b.blend(x, y, cover)
			}
		}
	}
}

func (b *brush) arrow(path []fyne.Position, width float32) {
	shaft, head := splitArrow(path)
	width = max(width*b.view.Zoom, b.thinnest*width/plainWidth)
	for i := 1; i < len(shaft); i++ {
		b.line(b.view.ToCanvas(shaft[i-1]), b.view.ToCanvas(shaft[i]), width)
	}
	var area image.Rectangle
	for i, p := range head {
		head[i] = b.view.ToCanvas(p)
		x, y := int(head[i].X), int(head[i].Y)
		area = area.Union(image.Rect(x-1, y-1, x+2, y+2))
	}
	if area = area.Intersect(b.into.Rect); area.Empty() {
		return
	}
	b.heads.Reset(area.Dx(), area.Dy())
	corner := fyne.NewPos(float32(area.Min.X), float32(area.Min.Y))
	b.heads.MoveTo(head[0].Subtract(corner).Components())
	b.heads.LineTo(head[1].Subtract(corner).Components())
	b.heads.LineTo(head[2].Subtract(corner).Components())
	b.heads.ClosePath()
	b.heads.Draw(b.into, area, image.NewUniform(b.ink), image.Point{})
}
