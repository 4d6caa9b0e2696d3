package render

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"troupe/stage/screen"
)

// screenMargin is the gap, in points, between the picture's edge and a label that keeps to it.
const screenMargin = 14

// loadedLabel is a label's picture in the driver's memory.
type loadedLabel struct {
	texture uint32
	size    image.Point
}

// drawLabels draws the labels in the world from far to near, then those on the screen, and then the tags and balloons.
func (r *Renderer) drawLabels(labels []Label, patches []screen.Patch) {
	eye := r.view.camera.Eye()
	depth := func(l Label) float64 {
		if l.Anchor != InWorld {
			return 0
		}
		return l.At.Sub(eye).Len()
	}
	r.sortedLabels = append(r.sortedLabels[:0], labels...)
	slices.SortStableFunc(r.sortedLabels, func(a, b Label) int { return cmp.Compare(depth(b), depth(a)) })
	r.balloons, r.tags = r.balloons[:0], r.tags[:0]
	for i := range r.sortedLabels {
		if l := &r.sortedLabels[i]; l.Text != "" && l.Fade < 1 {
			r.drawLabel(l, patches)
		}
	}
	for _, t := range thinOut(r.tags) {
		r.stamp(t.picture, t.area, t.Fade)
	}
	r.drawBalloons(patches)
}

func (r *Renderer) drawLabel(l *Label, patches []screen.Patch) {
	size, scale := r.view.size, r.view.scale
	// x and y are the anchor; across and down say where it lies in the label, from 0 to 1.
	var x, y, across, down float64
	if l.Anchor == InWorld {
		var ahead bool
		x, y, ahead = r.view.camera.Project(l.At, size)
		if slack := 200 * scale; !ahead || x < -slack || y < -slack || x > size.Width+slack || y > size.Height+slack {
			return
		}
		across, down = 0.5, 1
	} else {
		margin := screenMargin * scale
		across, down = float64((l.Anchor-TopLeft)%3)/2, float64((l.Anchor-TopLeft)/3)
		x, y = margin+across*(size.Width-2*margin), margin+down*(size.Height-2*margin)
	}
	loaded := r.label(lettering{l.Text, cmp.Or(l.Size, 12) * scale, l.Colour, l.Plate})
	width, height := float64(loaded.size.X), float64(loaded.size.Y)
	// Whole pixels keep the letters sharp.
	left, top := math.Round(x+l.Offset[0]*scale-across*width), math.Round(y+l.Offset[1]*scale-down*height)

	area := image.Rectangle{Max: loaded.size}.Add(image.Pt(int(left), int(top)))
	if l.Balloon && l.Anchor == InWorld {
		r.balloons = append(r.balloons, balloon{l, loaded, area, image.Pt(int(x), area.Max.Y)})
		return
	}
	switch {
	case covered(area, patches):
	case l.Rank > 0:
		r.tags = append(r.tags, tag{l, loaded, area})
	default:
		r.stamp(loaded, area, l.Fade)
	}
}

// tag is a label with a rank, in pixels.
type tag struct {
	*Label
	picture *loadedLabel
	area    image.Rectangle
}

// thinOut keeps, of tags that are listed from far to near, those that need not give way to another.
func thinOut(tags []tag) []tag {
	const rim = 2 // pixels of plate that may be shared
	slices.Reverse(tags)
	slices.SortStableFunc(tags, func(a, b tag) int { return cmp.Compare(b.Rank, a.Rank) })
	kept := tags[:0]
	for _, t := range tags {
		if !slices.ContainsFunc(kept, func(k tag) bool { return k.area.Inset(rim).Overlaps(t.area.Inset(rim)) }) {
			kept = append(kept, t)
		}
	}
	return kept
}

// stamp draws a label's picture over an area of the screen, in pixels.
func (r *Renderer) stamp(loaded *loadedLabel, area image.Rectangle, fade float64) {
	size := r.view.size
	shader, solid := r.use("screen", "label", 0), float32(1-max(fade, 0))
	bindTexture(0, loaded.texture, 0)
	shader.set("colour", solid, solid, solid, solid)
	r.drawRectangle(shader, [4]float32{
		float32(2*float64(area.Min.X)/size.Width - 1), float32(1 - 2*float64(area.Max.Y)/size.Height),
		float32(2*float64(area.Max.X)/size.Width - 1), float32(1 - 2*float64(area.Min.Y)/size.Height),
	})
}

func (r *Renderer) label(key lettering) *loadedLabel {
	return r.labels.get(key, r.frames, func() *loadedLabel {
		picture := key.paint(r.font)
		gl.ActiveTexture(gl.TEXTURE0)
		loaded := &loadedLabel{texture: upload(picture.Pix, picture.Rect.Size(), gl.RGBA8), size: picture.Rect.Size()}
		setFilter(gl.NEAREST)
		return loaded
	})
}
