package render

import (
	"image"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"troupe/stage/screen"
)

func (r *Renderer) drawPatches(patches []screen.Patch) {
	for _, p := range patches {
		texture := r.patches.get(p.Picture, r.frames, func() uint32 {
			gl.ActiveTexture(gl.TEXTURE0)
			texture := upload(p.Picture.Pix, p.Picture.Rect.Size(), gl.RGBA8)
			setFilter(gl.NEAREST)
			return texture
		})
		r.stamp(&loadedLabel{texture: texture}, p.Area, 0)
	}
}

func covered(area image.Rectangle, patches []screen.Patch) bool {
	return slices.ContainsFunc(patches, func(p screen.Patch) bool { return p.Area.Overlaps(area) })
}

// dodge moves a label out from under the patches: up from those in the lower half of the picture, and left from the
// rest. It reports false if there is no such place.
func dodge(area image.Rectangle, patches []screen.Patch, height, gap int) (image.Rectangle, bool) {
	for i := 0; i < len(patches); i++ {
		over := patches[i].Area.Inset(-gap)
		switch {
		case !over.Overlaps(area):
			continue
		case over.Min.Y+over.Max.Y > height:
			area = area.Sub(image.Pt(0, area.Max.Y-over.Min.Y))
		default:
			area = area.Sub(image.Pt(area.Max.X-over.Min.X, 0))
		}
		if i = -1; area.Min.X < 0 || area.Min.Y < 0 {
			return area, false
		}
	}
	return area, true
}
