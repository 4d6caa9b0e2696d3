package diagram

import (
	"math"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

const (
	curveSteps = 32
	bendStep   = 17 // half the distance between the middles of two links that join the same nodes
)

func length(v fyne.Position) float32 { return float32(math.Hypot(float64(v.X), float64(v.Y))) }

func scaled(v fyne.Position, by float32) fyne.Position { return fyne.NewPos(v.X*by, v.Y*by) }

func between(a, b fyne.Position, t float32) fyne.Position { return a.Add(scaled(b.Subtract(a), t)) }

// across is the unit vector at a right angle to the way from a to b.
func across(a, b fyne.Position) fyne.Position {
	way := b.Subtract(a)
	return scaled(fyne.NewPos(way.Y, -way.X), 1/max(length(way), 1e-3))
}

func toSegment(p, a, b fyne.Position) float32 {
	ab, ap := b.Subtract(a), p.Subtract(a)
	t := (ab.X*ap.X + ab.Y*ap.Y) / max(ab.X*ab.X+ab.Y*ab.Y, 1e-6)
	return length(p.Subtract(between(a, b, max(0, min(t, 1)))))
}

func overlap(a, b ui.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

// curve is the part of a cubic Bézier curve that lies between the box in which it starts and the one in which it ends.
func curve(from, to ui.Rect, a, b, c, d fyne.Position) []fyne.Position {
	at := func(t float32) fyne.Position {
		bc := between(b, c, t)
		return between(between(between(a, b, t), bc, t), between(bc, between(c, d, t), t), t)
	}
	border := func(box ui.Rect, inside, towards float32) float32 {
		outside := inside
		for range curveSteps {
			if outside += (towards - inside) / curveSteps; !box.Has(at(outside)) {
				break
			}
		}
		for range 12 {
			if middle := (inside + outside) / 2; box.Has(at(middle)) {
				inside = middle
			} else {
				outside = middle
			}
		}
		return outside
	}
	first, last := border(from, 0, 1), border(to.Inset(-2, -2), 1, 0)
	path := make([]fyne.Position, curveSteps+1)
	for i := range path {
		path[i] = at(first + (last-first)*float32(i)/curveSteps)
	}
	return path
}

// bent joins two boxes by a curve whose middle is bend to the left of the straight way.
func bent(from, to ui.Rect, bend float32) []fyne.Position {
	a, d := from.Centre(), to.Centre()
	out := scaled(across(a, d), bend/0.75)
	return curve(from, to, a, between(a, d, 0.3).Add(out), between(a, d, 0.7).Add(out), d)
}

// loop leaves a box and comes back: over it for a positive rise, under it for a negative one.
func loop(box ui.Rect, rise float32) []fyne.Position {
	c := box.Centre()
	spread := min(16+float32(math.Abs(float64(rise)))/3, box.W/2-4)
	y := c.Y - (rise+float32(math.Copysign(float64(box.H/2), float64(rise))))/0.75
	return curve(box, box, c.AddXY(-spread/2, 0), fyne.NewPos(c.X-2*spread, y), fyne.NewPos(c.X+2*spread, y), c.AddXY(spread/2, 0))
}
