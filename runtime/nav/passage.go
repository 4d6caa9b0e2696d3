package nav

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// Passage is a stretch of a path that takes more than walking: a door to go through, or a lift to ride.
type Passage struct {
	Entity int
	Lift   bool
	// Entry and Exit are on the ground: for a door, a pace before and beyond it; for a lift, in front of it on two floors.
	Entry, Exit mgl64.Vec3
	From, To    int // a lift's floors, counted from 0
}

// ways is a surface's doors and lifts.
type ways struct {
	doors    []*Solid
	landings []landing
}

// landing is where a lift is waited for.
type landing struct {
	Spot
	lift, floor    int
	island, region int32 // a region is the islands that lifts join
}

func (s *Surface) findWays() {
	for _, solid := range s.solids {
		if solid.Threshold != nil {
			s.doors = append(s.doors, solid)
		}
		first := len(s.landings)
		for floor, point := range solid.Landings {
			spot, found := s.Nearest(point, Range{Across: 0.6, Down: 0.5, Up: 0.5})
			if !found {
				continue
			}
			region := s.region(spot.place)
			s.landings = append(s.landings, landing{spot, solid.Entity, floor, s.island(spot.place), region})
			for i := range s.landings {
				if s.landings[i].region == region {
					s.landings[i].region = s.landings[first].region
				}
			}
		}
	}
}

func (s *Surface) region(at place) int32 {
	island := s.island(at)
	for i := range s.landings {
		if s.landings[i].island == island {
			return s.landings[i].region
		}
	}
	return island
}

// Door returns the first door that a straight walk goes through, and how far off it is.
func (s *Surface) Door(from, to mgl64.Vec3) (door Passage, metres float64, found bool) {
	pace := s.family.field.radius + 0.5
	for _, solid := range s.doors {
		b := solid.Threshold
		before, after := from.Sub(b.Centre).Dot(b.Forward), to.Sub(b.Centre).Dot(b.Forward)
		if (before < 0) == (after < 0) {
			continue
		}
		// A straight walk may climb stairs on its way, so its height at the door is only known to lie between its ends'.
		crossing := geom.Lerp(from, to, before/(before-after))
		apart := geom.Apart(from, crossing)
		if b.Apart(crossing) > 0 || (found && apart >= metres) || b.Bottom() < min(from[1], to[1])-1 || b.Bottom() > max(from[1], to[1])+1 {
			continue
		}
		middle, out := mgl64.Vec3{b.Centre[0], b.Bottom(), b.Centre[2]}, b.Forward.Mul(math.Copysign(pace+b.Half[2], before))
		door, metres, found = Passage{Entity: solid.Entity, Entry: middle.Add(out), Exit: middle.Sub(out)}, apart, true
	}
	return door, metres, found
}

// stop is the best way found so far to a landing.
type stop struct {
	metres float64
	before int // the landing before, or -1
	closed bool
}

// rideCost is how many metres of walking are as much trouble as waiting for a lift and riding it.
const rideCost = 20

// Route is Path that may use lifts. If it does, the corners lead to the first, which it returns.
func (q *Search) Route(s *Surface, from, to Spot, into []mgl64.Vec3) (corners []mgl64.Vec3, ride Passage, found bool) {
	if len(s.landings) > 0 && (s.island(from.place) != s.island(to.place) || math.Abs(from.Position[1]-to.Position[1]) > 1) {
		// The landings are gone through backwards, so the last ride that is met is the first that is taken.
		for i := q.lastLanding(s, from, to); i >= 0; i = q.stops[i].before {
			if before := q.stops[i].before; before >= 0 && s.landings[before].lift == s.landings[i].lift {
				on, off := &s.landings[before], &s.landings[i]
				ride, to = Passage{Entity: on.lift, Lift: true, Entry: on.Position, Exit: off.Position, From: on.floor, To: off.floor}, on.Spot
			}
		}
	}
	corners, found = q.Path(s, from, to, into)
	return corners, ride, found
}

// lastLanding is Dijkstra's search over the landings. It returns the last on the shortest way, or -1 if that has none.
func (q *Search) lastLanding(s *Surface, from, to Spot) int {
	q.stops = slices.Grow(q.stops[:0], len(s.landings))
	for i := range s.landings {
		q.stops = append(q.stops, stop{metres: q.length(s, from, s.landings[i].Spot), before: -1})
	}
	for last, least := -1, q.length(s, from, to); ; {
		at := -1
		for i, next := range q.stops {
			if !next.closed && next.metres < least && (at < 0 || next.metres < q.stops[at].metres) {
				at = i
			}
		}
		if at < 0 {
			return last
		}
		here, metres := &s.landings[at], q.stops[at].metres
		q.stops[at].closed = true
		if all := metres + q.length(s, here.Spot, to); all < least {
			last, least = at, all
		}
		for i := range s.landings {
			there, next := &s.landings[i], &q.stops[i]
			more := rideCost + math.Abs(there.Position[1]-here.Position[1])
			if there.lift != here.lift && !next.closed {
				more = q.length(s, here.Spot, there.Spot)
			}
			if !next.closed && metres+more < next.metres {
				next.metres, next.before = metres+more, at
			}
		}
	}
}

// length is that of the walk between two spots, and infinite if there is none.
func (q *Search) length(s *Surface, from, to Spot) float64 {
	var found bool
	if q.legs, found = q.Path(s, from, to, q.legs[:0]); !found {
		return math.Inf(1)
	}
	return Length(from.Position, q.legs)
}

// Length is that of a path over the floor, in metres.
func Length(from mgl64.Vec3, path []mgl64.Vec3) (metres float64) {
	for _, corner := range path {
		metres, from = metres+geom.Apart(from, corner), corner
	}
	return metres
}
