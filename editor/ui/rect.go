package ui

import (
	"math"

	"fyne.io/fyne/v2"
)

// Rect is a rectangle in Fyne's units.
type Rect struct{ X, Y, W, H float32 }

// Pos is the top left corner.
func (r Rect) Pos() fyne.Position { return fyne.NewPos(r.X, r.Y) }

// Size is the width and height.
func (r Rect) Size() fyne.Size { return fyne.NewSize(r.W, r.H) }

// Centre is the middle.
func (r Rect) Centre() fyne.Position { return fyne.NewPos(r.X+r.W/2, r.Y+r.H/2) }

// Has reports whether a point is inside.
func (r Rect) Has(p fyne.Position) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Inset moves each side inwards.
func (r Rect) Inset(x, y float32) Rect {
	return Rect{r.X + x, r.Y + y, max(r.W-2*x, 0), max(r.H-2*y, 0)}
}

// Middle is a rectangle of the given size about the same centre.
func (r Rect) Middle(w, h float32) Rect { return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h} }

// CutTop takes a strip off the top and returns it.
func (r *Rect) CutTop(h float32) Rect {
	h = min(h, r.H)
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom and returns it.
func (r *Rect) CutBottom(h float32) Rect {
	h = min(h, r.H)
	r.H -= h
	return Rect{r.X, r.Y + r.H, r.W, h}
}

// CutLeft takes a strip off the left and returns it.
func (r *Rect) CutLeft(w float32) Rect {
	w = min(w, r.W)
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right and returns it.
func (r *Rect) CutRight(w float32) Rect {
	w = min(w, r.W)
	r.W -= w
	return Rect{r.X + r.W, r.Y, w, r.H}
}

// Around is a square about a point.
func Around(p fyne.Position, side float32) Rect { return Rect{p.X - side/2, p.Y - side/2, side, side} }

// Distance is how far apart two places are.
func Distance(a, b fyne.Position) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }
