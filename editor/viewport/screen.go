package viewport

import (
	"image"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
	"troupe/stage/screen"
)

// pixel returns where a point of the view is in its picture.
func (v *Viewport) pixel(at fyne.Position) image.Point {
	scale := float32(v.picture.size.X) / max(v.Size().Width, 1)
	return image.Pt(int(at.X*scale), int(at.Y*scale))
}

// pointAtScreen gives the pointer to what a play has put on the screen, and reports whether that has taken it.
func (v *Viewport) pointAtScreen(e ui.Event) bool {
	if !v.core.Playing() || v.holder != nil {
		return false
	}
	if e.Kind == ui.Hover || e.Kind == ui.Leave {
		at := image.Pt(-1, -1)
		if e.Kind == ui.Hover {
			at = v.pixel(e.At)
		}
		if v.screen.Point(at) {
			v.Redraw()
		}
		return false
	}
	if e.Kind == ui.Wheel || e.Button != ui.Left || v.screen.At(v.pixel(e.Start)).Kind == screen.Nothing {
		return false
	}
	if e.Kind == ui.Release && v.screen.At(v.pixel(e.Start)) == v.screen.At(v.pixel(e.At)) {
		v.core.Obey(v.screen.Click(v.pixel(e.At)))
		v.Redraw()
	}
	return true
}

// ScreenKey gives a key to the replies, card or ending of a play, and reports whether they have taken it.
func (v *Viewport) ScreenKey(key string) bool {
	if key == string(fyne.KeyEnter) {
		key = string(fyne.KeyReturn)
	}
	if !v.core.Playing() || !v.core.Obey(v.screen.Key(key)) {
		return false
	}
	v.Redraw()
	return true
}

// nameScreen names what can be pressed in the picture.
func (v *Viewport) nameScreen(p *ui.Painter) {
	scale := v.Size().Width / float32(max(v.picture.size.X, 1))
	for _, t := range v.screen.Targets() {
		if t.Words != "" {
			p.Name(ui.Rect{X: float32(t.Area.Min.X) * scale, Y: float32(t.Area.Min.Y) * scale, W: float32(t.Area.Dx()) * scale, H: float32(t.Area.Dy()) * scale}, "screen/"+t.Words, "")
		}
	}
}
