package render

import (
	"image"
	"math"

	"troupe/stage/screen"
)

// mostArranged is how many balloons are kept apart: the nearest. More than that would not fit on a screen.
const mostArranged = 32

// balloon is a label with a stem, in pixels.
type balloon struct {
	*Label
	picture *loadedLabel
	area    image.Rectangle
	foot    image.Point // of the stem
}

// slide moves a balloon sideways, but no further than the picture's edge, and not off its stem.
func (b *balloon) slide(by, width, gap int) {
	left := min(max(b.area.Min.X+by, b.foot.X+2*gap-b.area.Dx()), b.foot.X-2*gap)
	if b.foot.X >= 0 && b.foot.X <= width {
		left = max(min(left, width-gap-b.area.Dx()), gap)
	}
	b.area = b.area.Add(image.Pt(left-b.area.Min.X, 0))
}

// arrange parts balloons, which are listed from far to near: sideways if there is room, and else the farther goes up.
// None goes over the top of the picture, even if it must then cover another.
func arrange(balloons []balloon, width, gap int) {
	for i := range balloons {
		balloons[i].area = balloons[i].area.Sub(image.Pt(0, 2*gap))
		balloons[i].slide(0, width, gap)
	}
	balloons = balloons[max(len(balloons)-mostArranged, 0):]
	touch := func(a, b *balloon) bool { return a.area.Inset(-gap).Overlaps(b.area) }
	for i := range balloons {
		for k := range i {
			if left, right := &balloons[i], &balloons[k]; touch(left, right) {
				if left.foot.X > right.foot.X {
					left, right = right, left
				}
				left.slide((right.area.Min.X-left.area.Max.X-gap)/2, width, gap)
				right.slide(left.area.Max.X+gap-right.area.Min.X, width, gap)
			}
		}
	}
	for i := len(balloons) - 1; i >= 0; i-- {
		b := &balloons[i]
		for k := i + 1; k < len(balloons); k++ {
			if touch(b, &balloons[k]) {
				b.area, k = b.area.Sub(image.Pt(0, b.area.Max.Y+gap-balloons[k].area.Min.Y)), i
			}
		}
		b.area = b.area.Add(image.Pt(0, max(gap-b.area.Min.Y, 0)))
	}
}

func (r *Renderer) drawBalloons(patches []screen.Patch) {
	point := max(int(math.Round(r.view.scale)), 1)
	arrange(r.balloons, int(r.view.size.Width), 4*point)
	for i, b := range r.balloons {
		if area, clear := dodge(b.area, patches, int(r.view.size.Height), 4*point); clear {
			r.balloons[i].area = area
		}
	}
	for _, b := range r.balloons {
		if b.area.Max.Y < b.foot.Y {
			plain := r.label(lettering{size: 1, plate: b.Plate})
			r.stamp(plain, image.Rect(b.foot.X-point, b.area.Max.Y, b.foot.X+point, b.foot.Y), b.Fade)
		}
	}
	for _, b := range r.balloons {
		r.stamp(b.picture, b.area, b.Fade)
	}
}
