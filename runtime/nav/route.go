package nav

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// stop is a landing, once the shortest way to it is known.
type stop struct {
	before int // the landing before, or -1
	closed bool
}

// lead is a way from one landing to another. The start is -1, and the goal comes after the last landing.
type lead struct {
	metres, bound float64 // from the start; and the least that a whole route along it can have
	from, to      int
	measured      bool // or else its metres are as the crow flies
}

// rideCost is how many metres of walking are as much trouble as waiting for a lift and riding it.
const rideCost = 20

// Route is Path that may use lifts. If it does, the corners lead to the first, which it returns.
func (q *Search) Route(s *Surface, from, to Spot, into []mgl64.Vec3) (corners []mgl64.Vec3, ride Passage, found bool) {
	if len(s.landings) > 0 && s.Connected(from, to) && (s.island(from.place) != s.island(to.place) || math.Abs(from.Position[1]-to.Position[1]) > 1) {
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

// lastLanding is an A* search over the landings, which finds a walk's path only once that may be the best.
// It returns the last landing on the shortest way, or -1 if that has none.
func (q *Search) lastLanding(s *Surface, from, to Spot) int {
	goal := len(s.landings)
	spot := func(i int) Spot {
		if i < 0 {
			return from
		} else if i == goal {
			return to
		}
		return s.landings[i].Spot
	}
	q.stops, q.leads = append(q.stops[:0], make([]stop, goal+1)...), append(q.leads[:0], lead{from: -1, to: -1, measured: true})
	for len(q.leads) > 0 {
		l := q.leads[len(q.leads)-1]
		switch q.leads = q.leads[:len(q.leads)-1]; {
		case l.to >= 0 && q.stops[l.to].closed:
		case !l.measured:
			here, there := spot(l.from), spot(l.to)
			detour := q.length(s, here, there) - geom.Apart(here.Position, there.Position)
			l.metres, l.bound, l.measured = l.metres+detour, l.bound+detour, true
			at, _ := slices.BinarySearchFunc(q.leads, l, worseFirst)
			q.leads = slices.Insert(q.leads, at, l)
		case l.to == goal:
			return l.from
		default:
			if l.to >= 0 {
				q.stops[l.to] = stop{l.from, true}
			}
			q.leadOn(s, l, spot)
		}
	}
	return -1
}

func worseFirst(a, b lead) int {
	return cmp.Or(cmp.Compare(b.bound, a.bound), b.to-a.to, b.from-a.from)
}

// leadOn adds the rides and walks that begin where a lead ends.
func (q *Search) leadOn(s *Surface, l lead, spot func(int) Spot) {
	here, goal := spot(l.to), len(s.landings)
	for i := range goal + 1 {
		there := spot(i)
		next := lead{metres: l.metres + geom.Apart(here.Position, there.Position), from: l.to, to: i}
		if next.measured = l.to >= 0 && i < goal && s.landings[i].lift == s.landings[l.to].lift; next.measured {
			next.metres = l.metres + rideCost + math.Abs(there.Position[1]-here.Position[1])
		}
		if !q.stops[i].closed && (next.measured || s.island(here.place) == s.island(there.place)) {
			next.bound = next.metres + geom.Apart(there.Position, spot(goal).Position)
			q.leads = append(q.leads, next)
		}
	}
	slices.SortFunc(q.leads, worseFirst)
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
