package ui

import (
	"image"

	"fyne.io/fyne/v2/canvas"
)

// Photo is a picture with round corners, for a Painter to show.
type Photo struct{ image canvas.Image }

// Draw shows a picture in a rectangle, or an icon while the picture is nil.
func (f *Photo) Draw(p *Painter, r Rect, picture image.Image, icon Icon) {
	const radius = 5
	if picture == nil {
		p.Fill(r, p.Well, radius)
		p.Icon(r, icon, p.Dim)
		return
	}
	changed := f.image.Image != picture
	f.image.Image, f.image.CornerRadius, f.image.ScaleMode = picture, radius, canvas.ImageScaleFastest
	if p.put(&f.image, r); changed {
		f.image.Refresh()
	}
}
