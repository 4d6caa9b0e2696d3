package nav

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const slack = 1e-9

// cast follows a line over the floor from a spot. It returns the last patch, the share of the span that was covered,
// and, if that is under 1, the axis across which the line met the surface's edge.
func (s *Surface) cast(from Spot, span flat) (at place, covered float64, axis uint8) {
	start, at := flatten(from.Position), from.place
next:
	for {
		t := s.tiles[at.tile]
		p := &t.patches[at.patch]
		covered = 1
		for i := range uint8(2) {
			end := start[i] + span[i]*covered
			if high := float64(p.high[i]) * Cell; span[i] > 0 && end > high+slack {
				covered, axis = (high-start[i])/span[i], i
			} else if low := float64(p.low[i]) * Cell; span[i] < 0 && end < low-slack {
				covered, axis = (low-start[i])/span[i], i
			}
		}
		if covered == 1 {
			return at, 1, 0
		}
		along, rising := start[1-axis]+span[1-axis]*covered, span[axis] > 0
		for i := p.first; i < p.end; i++ {
			if gap := &t.portals[i]; gap.axis == axis && gap.rising == rising && along >= gap.low-2*slack && along <= gap.high+2*slack {
				at = gap.to
				continue next
			}
		}
		return at, max(covered, 0), axis
	}
}

// Straight reports whether a body can walk in a straight line from a spot to a point.
func (s *Surface) Straight(from Spot, to mgl64.Vec3) bool {
	at, covered, _ := s.cast(from, flat{to[0] - from.Position[0], to[2] - from.Position[2]})
	return covered == 1 && math.Abs(s.patch(at).nearest(to[0], to[2])[1]-to[1]) <= Climb
}

// Slide moves a spot by a step over the floor, and along the edge of the surface if it meets that.
func (s *Surface) Slide(from Spot, step [2]float64) Spot {
	for range 3 {
		at, covered, axis := s.cast(from, step)
		from = Spot{s.patch(at).nearest(from.Position[0]+step[0]*covered, from.Position[2]+step[1]*covered), at}
		if covered == 1 {
			break
		}
		step[axis], step[1-axis] = 0, step[1-axis]*(1-covered)
	}
	return from
}
