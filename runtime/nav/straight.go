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
	for {
		t := s.tiles[at.tile]
		through, covered, axis := t.leave(&t.patches[at.patch], start, span)
		if through < 0 && covered < 1 {
			if through = s.alongside(at, start, span, covered, axis); through >= 0 {
				start[1-axis], span[1-axis] = t.portals[through].at, 0
			}
		}
		if through < 0 {
			return at, max(covered, 0), axis
		}
		at = t.portals[through].to
	}
}

// alongside is for a line that has met the surface's edge across an axis. If the rest of it runs along the very side of
// its patch, and the patch beyond that side goes further, it returns the portal between them, and otherwise -1.
// Paths run along such sides, and a body that was a hair to the wrong side of one would never get past.
func (s *Surface) alongside(at place, start, span flat, covered float64, axis uint8) int32 {
	const hair = 0.021 // metres: a body counts a corner as reached from nearly so far
	t, across := s.tiles[at.tile], 1-axis
	p, met := &t.patches[at.patch], start[axis]+span[axis]*covered
	for i := p.sides[2*across]; i < p.sides[2*across+2]; i++ {
		gap := &t.portals[i]
		if math.Abs(start[across]+span[across]*covered-gap.at) > hair || math.Abs(start[across]+span[across]-gap.at) > hair ||
			met < gap.low-2*slack || met > gap.high+2*slack {
			continue
		}
		if q := s.patch(gap.to); span[axis] > 0 && q.high[axis] > p.high[axis] || span[axis] < 0 && q.low[axis] < p.low[axis] {
			return i
		}
	}
	return -1
}

// leave returns the portal by which a line leaves a patch, or -1; the share of its span at which it does, or 1 if it
// ends within; and the axis that it crosses.
func (t *tile) leave(p *patch, start, span flat) (through int32, share float64, axis uint8) {
	share = 1
	for i := range uint8(2) {
		end := start[i] + span[i]*share
		if high := float64(p.high[i]) * Cell; span[i] > 0 && end > high+slack {
			share, axis = (high-start[i])/span[i], i
		} else if low := float64(p.low[i]) * Cell; span[i] < 0 && end < low-slack {
			share, axis = (low-start[i])/span[i], i
		}
	}
	if share == 1 {
		return -1, 1, 0
	}
	along, side := start[1-axis]+span[1-axis]*share, 2*axis
	if span[axis] > 0 {
		side++
	}
	for i := p.sides[side]; i < p.sides[side+1]; i++ {
		if gap := &t.portals[i]; along >= gap.low-2*slack && along <= gap.high+2*slack {
			return i, share, axis
		}
	}
	return -1, share, axis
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
