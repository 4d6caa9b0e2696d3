package screen

import (
	"bytes"
	"fmt"
	"image"
	_ "image/jpeg" // for Decode
	_ "image/png"  // for Decode
	"strconv"

	"golang.org/x/image/draw"

	"troupe/runtime/scene"
)

// Menu is a few things to choose from, beside a point of the picture. One with no items is not shown.
type Menu struct {
	At    image.Point
	Title string
	Items []string
	Lit   int // the one that the keys have chosen
}

// layMenu puts a menu by its point, or as near as the room allows. Items for which there is no room are left out.
func (l *Layer) layMenu(m Menu, room image.Rectangle) {
	if len(m.Items) == 0 {
		return
	}
	const size = 18
	widest, pad, between := l.px(320), l.px(10), l.px(3)
	title := l.set(m.Title, 15, true, widest).cut(1)
	words, width := make([]passage, len(m.Items)), max(title.width+2*pad, l.px(150))
	for i, item := range m.Items {
		words[i] = l.set(item, size, false, widest).cut(1)
		width = max(width, words[i].width+l.px(replyIndent+replyMargin+4))
	}
	head, tall := title.height()+pad, words[0].height()+l.px(14)
	words = words[:min(len(words), max((room.Dy()-head)/(tall+between), 1))]
	height := head + len(words)*(tall+between)
	x, y := max(min(m.At.X+pad, room.Max.X-width), room.Min.X), max(min(m.At.Y-head, room.Max.Y-height), room.Min.Y)
	l.add(boxAt(x, y, width, head), Press{Kind: Held}, l.paint(image.Pt(width, head), "menu"+m.Title, func(c canvas) {
		c.fill(c.Rect, l.px(9), plate)
		c.write(boxAt(pad, 0, width-2*pad, head), title, leading, faint)
	}))
	pointed := l.pointer.In(image.Rect(x, y+head, x+width, y+height))
	for i := range words {
		area, key := boxAt(x, y+head+between+i*(tall+between), width, tall), ""
		if i < 9 {
			key = strconv.Itoa(i + 1)
		}
		l.add(area, Press{Offered, i, m.Items[i]}, l.paintReply(area.Size(), words[i], key, l.pointer.In(area) || !pointed && i == m.Lit))
	}
}

// icon returns a picture that has been shrunk or grown to fit a size, or nil if it cannot be read.
func (l *Layer) icon(p *scene.Picture, size image.Point) *image.RGBA {
	return l.pictures.get(fmt.Sprintf("icon %p %v", p.Data, size), func() *image.RGBA {
		const mostPixels = 1 << 26
		if header, _, err := image.DecodeConfig(bytes.NewReader(p.Data)); err != nil || header.Width*header.Height > mostPixels {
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
