package ui

import (
	"cmp"
	"math"

	"fyne.io/fyne/v2"
)

// The limits of a View's zoom.
const (
	leastZoom = 0.3
	mostZoom  = 2.5
)

// View is the part of an endless sheet that a canvas shows.
type View struct {
	Origin fyne.Position // where the sheet's origin is on the canvas
	Zoom   float32
	Least  float32 // the smallest zoom, if not the usual
}

// ToCanvas takes a point of the sheet to the canvas.
func (v View) ToCanvas(p fyne.Position) fyne.Position { return v.Origin.AddXY(p.X*v.Zoom, p.Y*v.Zoom) }

// ToSheet takes a point of the canvas to the sheet.
func (v View) ToSheet(p fyne.Position) fyne.Position {
	return fyne.NewPos((p.X-v.Origin.X)/v.Zoom, (p.Y-v.Origin.Y)/v.Zoom)
}

// Rect takes a rectangle of the sheet to the canvas.
func (v View) Rect(r Rect) Rect {
	at := v.ToCanvas(r.Pos())
	return Rect{at.X, at.Y, r.W * v.Zoom, r.H * v.Zoom}
}

// Fit centres a part of the sheet on a canvas, and shrinks it if it is too large.
func (v *View) Fit(part, on Rect) {
	v.Zoom = max(cmp.Or(v.Least, leastZoom), min(1, on.W/max(part.W, 1), on.H/max(part.H, 1)))
	v.Origin = on.Centre().SubtractXY(part.Centre().X*v.Zoom, part.Centre().Y*v.Zoom)
}

// Handle pans on a drag and zooms about the pointer on the wheel. It reports whether the view changed.
func (v *View) Handle(e Event) bool {
	switch e.Kind {
	case Drag:
		v.Origin = v.Origin.Add(e.Delta)
	case Wheel:
		under := v.ToSheet(e.At)
		v.Zoom = max(cmp.Or(v.Least, leastZoom), min(v.Zoom*float32(math.Pow(1.12, float64(e.Delta.DY))), mostZoom))
		v.Origin = e.At.SubtractXY(under.X*v.Zoom, under.Y*v.Zoom)
	default:
		return false
	}
	return true
}
