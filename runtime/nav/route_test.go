package nav

import (
	"math"
	"testing"

	"troupe/runtime/geom"
	"troupe/runtime/value"
)

func TestOfManyLiftsARouteTakesTheOneOnTheShortestWay(t *testing.T) {
	random, within := value.NewRandom(1, "lifts"), Range{Across: 1, Down: 0.3, Up: 0.3}
	point := func(height float64) vec { return vec{random.Between(-18, 18), height, random.Between(-18, 18)} }
	storeys := Ground{Blocks: []geom.Block{floor(40), box(vec{40, 0.2, 40}, vec{0, 2.8, 0}, 0), box(vec{30, 2.8, 0.2}, vec{}, 0), box(vec{0.2, 2, 30}, vec{0, 3, 0}, 0)}}
	solids := []*Solid{{Entity: -1, Key: 1, Ground: storeys}}
	for i := range 30 {
		at := point(0)
		solids = append(solids, &Solid{Entity: i, Key: uint64(2 + i), Landings: []vec{at, at.Add(vec{0, 3, 0})}})
	}
	s, q := Build(SetOf(solids...), human), new(Search)
	for range 40 {
		from, _ := s.Nearest(point(0), within)
		to, _ := s.Nearest(point(3), within)
		want, least := -1, math.Inf(1)
		for i := 0; i < len(s.landings); i += 2 {
			if metres := q.length(s, from, s.landings[i].Spot) + q.length(s, s.landings[i+1].Spot, to); metres < least {
				want, least = s.landings[i].lift, metres
			}
		}
		if _, ride, found := q.Route(s, from, to, nil); !found || !ride.Lift || ride.Entity != want {
			t.Errorf("from %.1f to %.1f it takes %+v, want lift %d", from.Position, to.Position, ride, want)
		}
	}
}

func TestOfManyDoorsAWalkMeetsTheFirstOnItsOwnFloor(t *testing.T) {
	solids := []*Solid{{Entity: -1, Key: 1, Ground: Ground{Blocks: []geom.Block{floor(4)}}}}
	for i := range 800 { // in 20 columns and 20 rows, on two floors
		opening := box(vec{1, 2, 0.2}, vec{3 * float64(i%20), 3 * float64(i/400), 3 * float64(i/20%20)}, 0)
		solids = append(solids, &Solid{Entity: i, Key: uint64(2 + i), Threshold: &opening})
	}
	s := Build(SetOf(solids...), human)
	for want, walk := range map[int][2]vec{42: {{6, 0, 4}, {6, 0, 20}}, 122: {{6, 0, 20}, {6, 0, 4}}, 442: {{6.4, 3, 4}, {6.4, 3, 7}}, -1: {{7, 0, 4}, {7, 0, 20}}} {
		if door, metres, found := s.Door(walk[0], walk[1]); found != (want >= 0) || found && (door.Entity != want || math.Abs(metres-2) > 1e-9) {
			t.Errorf("the walk %v meets door %d after %v m; want %d", walk, door.Entity, metres, want)
		}
	}
}
