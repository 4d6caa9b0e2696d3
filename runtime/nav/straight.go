package nav

import (
	"math"
	"slices"
)

// Straight reports whether a body can walk in a straight line from one spot to another.
func (s *Surface) Straight(from, to Spot) bool {
	const slack = 1e-9
	a, b := flatten(from.Position), flatten(to.Position)
	span := flat{b[0] - a[0], b[1] - a[1]}
	for p := &s.patches[from.patch]; ; {
		leave, axis := math.Inf(1), 0
		for i := range 2 {
			edge := p.low[i]
			if span[i] > 0 {
				edge = p.high[i]
			}
			if t := (float64(edge)*Cell - a[i]) / span[i]; span[i] != 0 && t < leave {
				leave, axis = t, i
			}
		}
		if leave >= 1-slack {
			return math.Abs(p.nearest(b[0], b[1])[1]-to.Position[1]) <= Climb
		}
		along, portals := a[1-axis]+span[1-axis]*leave, s.portals[p.first:p.end]
		i := slices.IndexFunc(portals, func(gap portal) bool {
			return gap.axis == axis && gap.rising == (span[axis] > 0) && along >= gap.low-slack && along <= gap.high+slack
		})
		if i < 0 {
			return false
		}
		p = &s.patches[portals[i].to]
	}
}

// leftOf is above zero if c lies to the left of the line from a through b, with X to the right and Z ahead.
func leftOf(a, b, c flat) float64 { return (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0]) }

// ends returns a portal's left end and its right, as seen by someone who goes through.
func (p *portal) ends() [2]flat {
	if p.rising == (p.axis == 0) {
		return [2]flat{p.point(p.high), p.point(p.low)}
	}
	return [2]flat{p.point(p.low), p.point(p.high)}
}

// tighten pulls a string through the corridor, and keeps the corners at which it bends.
// From the last corner, the view narrows with each portal; when one side passes the other, the string bends there.
func (q *Search) tighten(s *Surface, from, to Spot) {
	q.corners = q.corners[:0]
	apex, goal := flatten(from.Position), flatten(to.Position)
	view, since := [2]flat{apex, apex}, [2]int{}
	for i := 0; i <= len(q.corridor); i++ {
		ends := [2]flat{goal, goal}
		if i < len(q.corridor) {
			ends = s.portals[q.corridor[i]].ends()
		}
		for side, inwards := range [2]float64{-1, 1} {
			other := 1 - side
			if inwards*leftOf(apex, view[side], ends[side]) < 0 {
				continue
			}
			if view[side] == apex || view[other] == apex || since[other] == len(q.corridor) || inwards*leftOf(apex, view[other], ends[side]) < 0 {
				view[side], since[side] = ends[side], i
				continue
			}
			apex, i = view[other], since[other]
			view = [2]flat{apex, apex}
			patch := s.portals[q.corridor[i]].to
			q.corners = append(q.corners, Spot{s.patches[patch].nearest(apex[0], apex[1]), patch})
			break
		}
	}
	q.corners = append(q.corners, to)
}
