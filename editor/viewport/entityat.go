package viewport

import "fyne.io/fyne/v2"

// EntityAt names the entity that is seen at a place in the window, or gives "".
func (v *Viewport) EntityAt(x, y float32) string {
	at := fyne.NewPos(x, y).Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(v))
	if !v.Extent().Has(at) || v.staged() {
		return ""
	}
	name, _ := under(v.core, v.lens(), at)
	return name
}
