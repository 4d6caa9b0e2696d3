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
	doorways *geom.Tree // of the doors, seen from above
	lifts    bool       // it has some, whose landings may change with any tile
	landings []landing
	regions  map[int32]int32 // for each island that a lift joins to others, the one that stands for them all
}

// landing is where a lift is waited for.
type landing struct {
	Spot
	lift, floor int
}

func (s *Solid) isWay() bool { return s != nil && (s.Threshold != nil || len(s.Landings) > 0) }

func (s *Surface) findWays(before *ways) {
	s.regions = map[int32]int32{}
	for solid := range s.solids.All() {
		if solid.Threshold != nil {
			s.doors = append(s.doors, solid)
		}
		first := len(s.landings)
		s.lifts = s.lifts || len(solid.Landings) > 0
		for floor, point := range solid.Landings {
			if spot, found := s.Nearest(point, Range{Across: 0.6, Down: 0.5, Up: 0.5}); found {
				s.landings = append(s.landings, landing{spot, solid.Entity, floor})
				if region, joined := s.region(spot.place), s.region(s.landings[first].place); region != joined {
					s.regions[region] = joined
				}
			}
		}
	}
	for i := range s.landings {
		if at := s.landings[i].place; s.region(at) != s.island(at) {
			s.regions[s.island(at)] = s.region(at)
		}
	}
	if s.doorways = before.doorways; s.doorways == nil || !slices.Equal(s.doors, before.doors) {
		s.doorways = doorwaysOf(s.doors)
	}
}

func doorwaysOf(doors []*Solid) *geom.Tree {
	boxes := make([]geom.Box, len(doors))
	for i, door := range doors {
		boxes[i] = door.Threshold.Bounds().Grown(Cell)
		boxes[i].Min[1], boxes[i].Max[1] = -1, 1
	}
	return geom.NewTree(boxes)
}

func (s *Surface) region(at place) int32 {
	for island := s.island(at); ; {
		joined, found := s.regions[island]
		if !found {
			return island
		}
		island = joined
	}
}

// Door returns the first door that a straight walk goes through, and how far off it is.
func (s *Surface) Door(from, to mgl64.Vec3) (door Passage, metres float64, found bool) {
	pace := s.family.field.radius + 0.5
	start, end := mgl64.Vec3{from[0], 0, from[2]}, mgl64.Vec3{to[0], 0, to[2]}
	s.doorways.First(start, end.Sub(start), func(i int) bool {
		b, entity := s.doors[i].Threshold, s.doors[i].Entity
		before, after := from.Sub(b.Centre).Dot(b.Forward), to.Sub(b.Centre).Dot(b.Forward)
		if (before < 0) == (after < 0) {
			return false
		}
		// A straight walk may climb stairs on its way, so its height at the door is only known to lie between its ends'.
		crossing := geom.Lerp(from, to, before/(before-after))
		apart := geom.Apart(from, crossing)
		if b.Apart(crossing) > 0 || found && (apart > metres || apart == metres && entity > door.Entity) ||
			b.Bottom() < min(from[1], to[1])-1 || b.Bottom() > max(from[1], to[1])+1 {
			return false
		}
		middle, out := mgl64.Vec3{b.Centre[0], b.Bottom(), b.Centre[2]}, b.Forward.Mul(math.Copysign(pace+b.Half[2], before))
		door, metres, found = Passage{Entity: entity, Entry: middle.Add(out), Exit: middle.Sub(out)}, apart, true
		return false
	})
	return door, metres, found
}
