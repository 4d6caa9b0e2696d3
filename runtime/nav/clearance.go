package nav

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// WallReach is how far from a body's side the surface knows of a wall or a drop, in metres.
const WallReach = 0.2

// wall is the nearest thing to a cell's centre that a body must keep clear of. Its zero value is none.
type wall struct {
	away [2]int8 // the direction from it, in 127ths
	near uint8   // how far within WallReach it is, in millimetres
}

// Wall returns the level direction away from the nearest wall or drop, and the room between that and the side of a
// body on a spot. Both come from the true shapes, so they vary smoothly along a wall that the grid can only follow in steps.
func (s *Surface) Wall(at Spot) (away [2]float64, room float64, found bool) {
	p := s.patch(at.place)
	if p.walls == nil {
		return away, 0, false
	}
	x, z := at.Position[0], at.Position[2]
	cell := [2]int{min(max(cellOf(x), p.low[0]), p.high[0]-1), min(max(cellOf(z), p.low[1]), p.high[1]-1)}
	w := p.walls[p.index(cell)]
	away = [2]float64{float64(w.away[0]) / 127, float64(w.away[1]) / 127}
	offset := away[0]*(x-(float64(cell[0])+0.5)*Cell) + away[1]*(z-(float64(cell[1])+0.5)*Cell)
	return away, WallReach - float64(w.near)/1000 + offset, w.near > 0
}

// keepClear tells a sample of a wall that is so far from it, on the line to a point.
func (f *field) keepClear(s *sample, centre, point mgl64.Vec3, apart float64) {
	if apart < f.radius {
		s.state = max(s.state, cramped)
	} else if near := uint8((f.reach - apart) * 1000); near > s.wall.near {
		scale := 127 / geom.Apart(centre, point)
		s.wall = wall{[2]int8{int8((centre[0] - point[0]) * scale), int8((centre[2] - point[2]) * scale)}, near}
	}
}

// meets reports whether something between two heights is in the way of a body that stands on a sample.
func (f *field) meets(s *sample, bottom, top float64) bool {
	return top > s.height+Climb && bottom < s.height+f.height
}

func (f *field) obstruct(b geom.Block) {
	bottom, top := b.Bottom(), b.Top()
	f.each(b.Bounds(), f.reach, func(cell int, centre mgl64.Vec3) {
		for i := f.top[cell]; i != 0; i = f.samples[i].below {
			s := &f.samples[i]
			if !f.meets(s, bottom, top) {
				continue
			}
			switch apart := b.Apart(centre); {
			case apart < touching:
				s.state = covered
			case apart < f.reach && s.state == free && (top > s.height+Climb+apart || !f.stepsUpTo(b, centre)):
				f.keepClear(s, centre, b.Nearest(centre), apart)
			}
		}
	})
}

// stepsUpTo tells a stair further up from a low wall: on the side towards a point, is there ground a step below its top?
func (f *field) stepsUpTo(b geom.Block, from mgl64.Vec3) bool {
	edge := b.Nearest(from)
	before := geom.Lerp(edge, from, min((b.Round+Cell)/geom.Apart(edge, from), 1))
	x, z := cellOf(before[0])-f.origin[0], cellOf(before[2])-f.origin[1]
	return x >= 0 && z >= 0 && x < f.width && z < f.depth && f.level(z*f.width+x, b.Top(), covered) != 0
}

func (f *field) obstructByTriangle(t geom.Triangle) {
	f.over(t, func(cell int, height float64) {
		for i := f.top[cell]; i != 0; i = f.samples[i].below {
			if f.meets(&f.samples[i], height, height) {
				f.samples[i].state = covered
			}
		}
	})
	if gentle(t) {
		return
	}
	bounds := t.Bounds()
	var corners [9]mgl64.Vec3
	f.each(bounds, f.reach, func(cell int, centre mgl64.Vec3) {
		for i := f.top[cell]; i != 0; i = f.samples[i].below {
			s := &f.samples[i]
			if s.state != free || !f.meets(s, bounds.Min[1], bounds.Max[1]) {
				continue
			}
			// What rises no faster than 45° from a step's height may be a stair, and is left to keepOffEdges.
			point, apart := nearestOnOutline(centre, t.Slice(s.height+Climb, s.height+f.height, corners[:0]))
			if apart < f.reach && bounds.Max[1] > s.height+Climb+apart {
				f.keepClear(s, centre, point, apart)
			}
		}
	})
}

// nearestOnOutline returns the point of a polygon's edges that is closest over the floor to p, and how far that is.
func nearestOnOutline(p mgl64.Vec3, polygon []mgl64.Vec3) (nearest mgl64.Vec3, least float64) {
	least = math.Inf(1)
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		x, z, t := b[0]-a[0], b[2]-a[2], 0.0
		if squared := x*x + z*z; squared > 0 {
			t = mgl64.Clamp(((p[0]-a[0])*x+(p[2]-a[2])*z)/squared, 0, 1)
		}
		point := mgl64.Vec3{a[0] + t*x, 0, a[2] + t*z}
		if apart := geom.Apart(p, point); apart < least {
			nearest, least = point, apart
		}
	}
	return nearest, least
}

// keepOffEdges makes room beside every cell that cannot be stepped into: a drop, or the side of something low.
func (f *field) keepOffEdges() {
	sides := [4]int{-1, 1, -f.width, f.width}
	for z := 1; z < f.depth-1; z++ {
		for x := 1; x < f.width-1; x++ {
			cell := z*f.width + x
			for i := f.top[cell]; i != 0; i = f.samples[i].below {
				if f.samples[i].state == covered {
					continue
				}
				for side, offset := range sides {
					if height := f.samples[i].height; f.level(cell+offset, height, cramped) == 0 {
						f.crampFrom(x, z, side, height)
					}
				}
			}
		}
	}
}

// crampFrom makes room from the edge on one side of a cell. Where the edge runs straight on, the next cell sees to that way.
func (f *field) crampFrom(x, z, side int, height float64) {
	axis, outward, strides := side/2, side%2*2-1, [2]int{1, f.width}
	cell, point := z*f.width+x, f.centre(x, z)
	point[2*axis] += float64(outward) * Cell
	box := geom.Box{Min: point, Max: point}
	ends := [2]*mgl64.Vec3{&box.Min, &box.Max}
	ends[1-side%2][2*axis] -= float64(outward) * f.reach
	for i, end := range ends {
		next := cell + (2*i-1)*strides[1-axis]
		if same := f.level(next, height, cramped); same == 0 || f.samples[same].height != height || f.level(next+outward*strides[axis], height, cramped) != 0 {
			end[2*(1-axis)] += float64(2*i-1) * f.reach
		}
	}
	f.each(box, touching, func(cell int, centre mgl64.Vec3) {
		for i := f.top[cell]; i != 0; i = f.samples[i].below {
			if s := &f.samples[i]; s.state == free {
				if apart := geom.Apart(centre, point); apart < f.reach && math.Abs(s.height-height) <= Climb+apart {
					f.keepClear(s, centre, point, apart)
				}
			}
		}
	})
}
