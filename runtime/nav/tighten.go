package nav

import (
	"github.com/go-gl/mathgl/mgl64"
)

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
			ends = q.corridor[i].ends()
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
			at := q.corridor[i].to
			q.corners = append(q.corners, Spot{s.patch(at).nearest(apex[0], apex[1]), at})
			break
		}
	}
	q.corners = append(q.corners, to)
}

// holds reports whether a corner is up against a wall.
func (s *Surface) holds(corner Spot) bool {
	_, room, near := s.Wall(corner)
	return near && room < Cell
}

// ease draws a corner that no wall holds back along the leg before it, and then on along the leg after, as far as it will go.
func (s *Surface) ease(before, corner Spot, after mgl64.Vec3) Spot {
	const noticed = 12 // metres: over more, nobody could tell
	if flatten(before.Position).distance(flatten(after)) > noticed {
		return corner
	}
	for _, end := range [2]mgl64.Vec3{before.Position, after} {
		if s.holds(corner) {
			break
		}
		for pull := 8 * Cell; pull >= Cell; pull /= 2 {
			at := flatten(corner.Position)
			share := pull / at.distance(flatten(end))
			if share >= 1 {
				continue
			}
			moved := s.Slide(corner, flat{(end[0] - at[0]) * share, (end[2] - at[1]) * share})
			if s.Straight(moved, after) && s.Straight(moved, before.Position) {
				corner = moved
			}
		}
	}
	return corner
}
