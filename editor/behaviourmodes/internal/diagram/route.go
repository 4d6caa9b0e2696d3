package diagram

import (
	"math"
	"slices"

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

// route gives each link in turn the gentlest curve that keeps clear of the nodes and of the links before it.
func (d *Diagram) route() {
	for i := range d.Links {
		l := &d.Links[i]
		from, to := d.Nodes[l.From].Box, d.Nodes[l.To].Box
		twins := 0
		for _, other := range d.Links {
			if other.joins(l) {
				twins++
			}
		}
		least, best := float32(math.Inf(1)), *l
		for try := range 14 + 2*twins {
			// The bends go 0, 1, -1, 2, -2 and so on. An even number of twins lies evenly about the straight way.
			steps := float32((try + 1) / 2 * (try%2*2 - 1))
			bend := 2 * bendStep * steps
			if twins%2 == 0 {
				bend -= bendStep
			}
			cost := float32(try)
			if cost >= least {
				break
			}
			var path []fyne.Position
			switch {
			case l.From != l.To:
				path = bent(from, to, bend)
			case try == 0:
				continue
			default:
				path = loop(from, 40*steps)
			}
			cost += d.pathCost(i, path)
			for k, along := range []float32{0.5, 0.36, 0.64, 0.24, 0.76} {
				middle := path[int(along*curveSteps)]
				tag := ui.Around(middle, 0).Middle(l.Tag.W, l.Tag.H)
				if total := cost + float32(k)/2 + d.tagCost(i, tag); total < least {
					least, best.Path, best.Tag = total, path, tag
				}
			}
		}
		*l = best
	}
}

func (l *Link) joins(other *Link) bool {
	return l.From == other.From && l.To == other.To || l.From == other.To && l.To == other.From
}

func (d *Diagram) pathCost(link int, path []fyne.Position) (cost float32) {
	l := &d.Links[link]
	for i, n := range d.Nodes {
		if i != l.From && i != l.To && slices.ContainsFunc(path, n.Box.Inset(-8, -8).Has) {
			cost += 40
		}
	}
	for _, other := range d.Links[:link] {
		if other.joins(l) && length(other.Path[curveSteps/2].Subtract(path[curveSteps/2])) < bendStep {
			cost += 200
		} else if slices.ContainsFunc(path, other.Tag.Has) {
			cost += 3
		}
	}
	return cost
}

func (d *Diagram) tagCost(link int, tag ui.Rect) (cost float32) {
	for _, n := range d.Nodes {
		if overlap(n.Box.Inset(-8, -4), tag) {
			cost += 50
		}
	}
	for _, other := range d.Links[:link] {
		if overlap(other.Tag.Inset(-2, -2), tag) {
			cost += 100
		} else if slices.ContainsFunc(other.Path, tag.Has) {
			cost += 2
		}
	}
	return cost
}
