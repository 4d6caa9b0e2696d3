package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// Seat is one place for sitting or lying, in its prop's own space.
type Seat struct {
	geom.Pose     // the middle of its top
	Spot      int // to claim: one of the prop's, or from MaxSpots up for a place that was found in its shape
	// How many metres the top goes on from there, until it ends or something rises from it.
	Ahead, Behind, Left, Right float64
	Backed                     bool    // something rises behind it
	Pillow                     float64 // how much higher a bed is near its head
}

// allOver is the Spot of one who lies where there is no spot for it, and so leaves no room for others.
const allOver = MaxSpots

// Clashes reports whether the seat cannot be used while another of its prop's spots is.
func (s *Seat) Clashes(spot int) bool { return spot == s.Spot || spot == allOver || s.Spot == allOver }

// relief is a prop's shape as seen from above.
type relief struct {
	triangles [][3]mgl32.Vec3
	top       float64 // of a prop with no model
	low, high mgl32.Vec3
	uneven    float64 // metres that the top may rise and still be the top
}

func (e *Entity) relief() relief {
	r := relief{top: float64(e.Bounds.Max[1]), low: e.Bounds.Min, high: e.Bounds.Max, uneven: 0.15}
	if e.Look != nil && e.Look.Model != nil {
		r.triangles = e.Look.Model.Triangles(e.Look.Hidden, e.Look.Fit)
	}
	return r
}

// height is that of the highest thing over a point, under a ceiling; far below if there is none.
func (r *relief) height(at mgl64.Vec3, ceiling float64) float64 {
	x, z, best := float32(at[0]), float32(at[2]), -math.MaxFloat32
	if len(r.triangles) == 0 && x >= r.low[0] && x <= r.high[0] && z >= r.low[2] && z <= r.high[2] {
		return r.top
	}
	for i := range r.triangles {
		a, b, c := &r.triangles[i][0], &r.triangles[i][1], &r.triangles[i][2]
		u, v := (b[0]-x)*(c[2]-z)-(b[2]-z)*(c[0]-x), (c[0]-x)*(a[2]-z)-(c[2]-z)*(a[0]-x)
		w := (a[0]-x)*(b[2]-z) - (a[2]-z)*(b[0]-x)
		if sum := u + v + w; sum != 0 && u*sum >= 0 && v*sum >= 0 && w*sum >= 0 {
			if y := float64((u*a[1] + v*b[1] + w*c[1]) / sum); y < ceiling {
				best = max(best, y)
			}
		}
	}
	return best
}

// headroom is how many metres above a seat are looked at: a bunk or a canopy is no back.
const headroom = 0.8

// run returns how far the top goes on from a point along a facing, and by how much something rises from it there.
func (r *relief) run(from mgl64.Vec3, facing float64) (metres, rise float64) {
	const step, furthest, slat = 0.02, 3, 0.06
	way := geom.Pose{Facing: facing}.Forward()
	for far := step; far < furthest && far <= metres+slat; far += step {
		if h := r.height(from.Add(way.Mul(far)), from[1]+headroom) - from[1]; h > r.uneven {
			return metres, max(h, r.height(from.Add(way.Mul(far+slat)), from[1]+headroom)-from[1])
		} else if h > -max(0.075, 0.3*from[1]) {
			metres = far
		}
	}
	return metres, 0
}

func (r *relief) seat(at mgl64.Vec3, facing float64, spot int) Seat {
	s := Seat{Pose: geom.Pose{Position: at, Facing: geom.Wrap(facing)}, Spot: spot}
	s.Ahead, _ = r.run(at, facing)
	s.Left, _ = r.run(at, facing+90)
	s.Right, _ = r.run(at, facing-90)
	var rise float64
	s.Behind, rise = r.run(at, facing+180)
	s.Backed = rise > 0
	s.Pillow = mgl64.Clamp(r.height(s.ToWorld(mgl64.Vec3{0, 0, 0.3 - s.Behind}), at[1]+headroom)-at[1], 0, r.uneven)
	return s
}

// Seats returns a prop's places for a stance: its spots, or else what its shape offers.
func (e *Entity) Seats(stance Stance) (seats []Seat) {
	const largest = 12 // metres: anything larger is a building
	kind := SitSpot
	if stance == Lying {
		kind = LieSpot
	}
	if size := e.Bounds.Size(); e.Kind != Prop || e.Bounds.Empty() || max(size[0], size[2]) > largest && !e.HasSpot(kind) {
		return nil
	}
	r := e.relief()
	if stance == Lying { // pillows are lain on
		r.uneven = 0.26
	}
	for i, spot := range e.Spots {
		if spot.Kind == kind {
			seats = append(seats, r.seat(spot.At, spot.Facing, i))
		}
	}
	if seats != nil {
		return seats
	}
	centre := e.Bounds.Centre()
	middle := mgl64.Vec3{float64(centre[0]), 0, float64(centre[2])}
	for _, off := range [...]float64{0, 0.03, -0.03} { // the very middle may be a gap between slats or cushions
		middle[1] = max(middle[1], r.height(middle.Add(mgl64.Vec3{off, 0, off}), math.Inf(1)))
	}
	if stance == Lying {
		return []Seat{r.bed(middle)}
	}
	return r.chairs(middle)
}

// bed lies along the longer side, with its head at the higher end.
func (r *relief) bed(middle mgl64.Vec3) Seat {
	s := r.seat(middle, 0, allOver)
	if s.Left+s.Right > s.Ahead+s.Behind {
		s = r.seat(middle, 90, allOver)
	}
	_, foot := r.run(middle, s.Facing)
	_, head := r.run(middle, s.Facing+180)
	if other := r.seat(middle, s.Facing+180, allOver); foot+other.Pillow > head+s.Pillow+0.02 {
		s = other
	}
	return r.seat(s.ToWorld(mgl64.Vec3{(s.Left - s.Right) / 2, 0, 0}), s.Facing, allOver)
}

// chairs face away from the highest back; on something with none, out from each side. A wide side has several.
func (r *relief) chairs(middle mgl64.Vec3) (seats []Seat) {
	const width = 0.6 // metres for each sitter
	facings, highest := []float64{0, 180, 90, 270}, 0.0
	for _, facing := range facings {
		_, back := r.run(middle, facing+180)
		if _, front := r.run(middle, facing); front == 0 && back > highest {
			facings, highest = []float64{facing}, back
		}
	}
	for _, facing := range facings {
		side := r.seat(middle, facing, 0)
		across, deep := side.Left+side.Right, side.Ahead+side.Behind
		if highest == 0 && deep > 2*across && deep > 2*width { // the end of a bench
			continue
		}
		places := max(1, math.Floor(across/width))
		for i := range int(places) {
			x := side.Left - across*(float64(i)+0.5)/places
			s := r.seat(side.ToWorld(mgl64.Vec3{x, 0, max(0, side.Ahead-width/2)}), facing, allOver+1+len(seats))
			// Two sides of something narrow are one place.
			if same := slices.IndexFunc(seats, func(o Seat) bool { return geom.Apart(o.Position, s.Position) < 0.7*width }); same >= 0 {
				s.Spot = seats[same].Spot
			}
			seats = append(seats, s)
		}
	}
	return seats
}
