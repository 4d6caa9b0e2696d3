package nav

import (
	"testing"

	"troupe/runtime/value"
)

func TestIslandsAreWhatAFloodThroughThePortalsFinds(t *testing.T) {
	random := value.NewRandom(1, "islands")
	solids := SetOf(solid(-1, 1, floor(24)))
	s, most := Build(solids, human), 0
	for round := range 40 {
		size, at := vec{random.Between(0.2, 14), random.Between(0.1, 1.5), random.Between(0.2, 3)}, vec{random.Between(-14, 14), 0, random.Between(-14, 14)}
		moved := solid(round%16, uint64(round+2), box(size, at, random.Between(0, 360)))
		solids = solids.With([]Revision{{moved.Entity, moved}}, func(_, _ *Solid) {})
		s = s.With(solids)
		flooded, islands := map[place]bool{}, map[int32]bool{}
		for slot := range s.tiles {
			for i := range s.tiles[slot].patches {
				start := place{int32(slot), int32(i)}
				if flooded[start] {
					continue
				} else if islands[s.island(start)] {
					t.Fatalf("round %d: no way leads to %v from the rest of its island", round, start)
				}
				islands[s.island(start)], flooded[start] = true, true
				for waiting := []place{start}; len(waiting) > 0; waiting = waiting[1:] {
					sides := &s.patch(waiting[0]).sides
					for _, gap := range s.tiles[waiting[0].tile].portals[sides[0]:sides[4]] {
						if s.island(gap.to) != s.island(start) {
							t.Fatalf("round %d: a portal leads from %v to another island", round, waiting[0])
						} else if !flooded[gap.to] {
							flooded[gap.to], waiting = true, append(waiting, gap.to)
						}
					}
				}
			}
		}
		most = max(most, len(islands))
	}
	if most < 8 {
		t.Errorf("there were never more than %d islands", most)
	}
}
