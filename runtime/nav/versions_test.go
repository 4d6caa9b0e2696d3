package nav

import (
	"math"
	"slices"
	"testing"

	"troupe/runtime/geom"
	"troupe/runtime/value"
)

func solid(entity int, key uint64, blocks ...geom.Block) *Solid {
	return &Solid{Entity: entity, Key: key, Ground: Ground{Blocks: blocks}}
}

func TestMovingOneSolidSharesTheTilesAwayFromIt(t *testing.T) {
	ground := solid(0, 1, floor(60))
	before := Build(SetOf(ground, solid(1, 2, box(vec{1, 1, 1}, vec{3, 0, 3}, 0))), human)
	after := before.With(SetOf(ground, solid(1, 3, box(vec{1, 1, 1}, vec{4, 0, 3}, 0))))
	made := 0
	for i := range after.tiles {
		if after.tiles[i] != before.tiles[i] {
			made++
		}
	}
	if made != 5 { // its own, and the four whose portals lead into that
		t.Errorf("%d of %d tiles were made again", made, len(after.tiles))
	}
	if route(before, vec{}, vec{2.7, 0, 3}) != nil || route(after, vec{}, vec{2.7, 0, 3}) == nil {
		t.Error("the old version has changed, or the new has not")
	}
}

func TestASurfaceDoesNotDependOnHowItWasMade(t *testing.T) {
	random := value.NewRandom(1, "versions")
	point := func() vec { return vec{random.Between(-9, 9), 0, random.Between(-9, 9)} }
	all := make([]*Solid, 9)
	all[0] = solid(0, 1, floor(12))
	s := Build(Set{}, human)
	for round := range 25 {
		i := 1 + int(random.Between(0, 8))
		if all[i] = nil; round%5 != 4 {
			all[i] = solid(i, uint64(round+2), box(vec{random.Between(0.2, 8), random.Between(0.1, 1), 1.5}, point(), random.Between(0, 360)))
		}
		solids := slices.DeleteFunc(slices.Clone(all), func(s *Solid) bool { return s == nil })
		s = s.With(SetOf(solids...))
		fresh := Build(SetOf(solids...), human)
		for range 20 {
			if a, b := point(), point(); !slices.Equal(route(s, a, b), route(fresh, a, b)) {
				t.Fatalf("round %d: %v, and afresh %v", round, route(s, a, b), route(fresh, a, b))
			}
		}
	}
}

func TestSlidingNeverEntersAWallAndKnowsWhereItIs(t *testing.T) {
	wall := box(vec{4, 2, 0.05}, vec{}, 30)
	s, random := build(Ground{Blocks: []geom.Block{floor(6), wall}}, human), value.NewRandom(1, "slides")
	at, _ := s.Nearest(vec{0, 0, 1}, Range{Across: 1})
	felt := 0
	for range 3000 {
		was := at.Position
		at = s.Slide(at, [2]float64{random.Between(-0.5, 0.5), random.Between(-0.5, 0.5)})
		room := wall.Apart(at.Position) - human.Radius
		if room < -0.05 || max(math.Abs(at.Position[0]), math.Abs(at.Position[2])) > 2.75 {
			t.Fatalf("slid from %v to %v", was, at.Position)
		}
		if away, got, near := s.Wall(at); room < 0.1 && at.Position.Len() < 1.8 {
			if felt++; !near || math.Abs(got-room) > 0.02 || math.Abs(away[0]*wall.Forward[0]+away[1]*wall.Forward[2]) < 0.98 {
				t.Fatalf("at %v, %.3f m from the wall: %v, %.3f m", at.Position, room, away, got)
			}
		}
	}
	if felt < 20 {
		t.Errorf("came near the wall only %d times", felt)
	}
}

func TestALiftIsTakenOnlyWhenStairsAreFarOrMissing(t *testing.T) {
	upstairs := box(vec{60, 0.2, 4}, vec{27, 1.96, 7.6}, 0)
	for name, c := range map[string]struct {
		stairs bool
		x      float64
		rides  bool
	}{"no stairs": {false, 0, true}, "stairs near": {true, 0, false}, "stairs far": {true, 50, true}} {
		lift := &Solid{Entity: 7, Key: 2, Landings: []vec{{50, 0, 7}, {50, 2.16, 7}}}
		ground := solid(0, 1, box(vec{60, 1, 12}, vec{27, -1, 5}, 0), upstairs)
		if c.stairs {
			ground.Blocks = append(ground.Blocks, stairs(0.18, 0.3)...)
		}
		s := Build(SetOf(ground, lift), human)
		from, _ := s.Nearest(vec{c.x, 0, 0}, Range{Across: 1, Up: 0.1, Down: 0.1})
		to, _ := s.Nearest(vec{c.x, 2.16, 8}, Range{Across: 1, Up: 0.1, Down: 0.1})
		path, ride, found := new(Search).Route(s, from, to, nil)
		if !found || !s.Connected(from, to) || ride.Lift != c.rides || c.rides && (ride.Entity != 7 || ride.To != 1 || path[len(path)-1] != ride.Entry) {
			t.Errorf("%s: %v, then %+v", name, path, ride)
		}
	}
}
