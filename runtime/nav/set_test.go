package nav

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestASetKeepsWhatAMapWouldAndLeavesItsOldVersionsAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	set, want := Set{}, map[int]*Solid{}
	for round := range 200 {
		before, had := set, maps.Clone(want)
		var changes []Revision
		for k := range random.IntN(5) {
			change := Revision{Entity: random.IntN(2+round) - 1}
			if delete(want, change.Entity); random.IntN(3) > 0 {
				change.Solid = &Solid{Entity: change.Entity, Key: uint64(5*round + k)}
				want[change.Entity] = change.Solid
			}
			changes = append(changes, change)
		}
		set = set.With(changes, func(_, _ *Solid) {})
		var differing, found []*Solid
		for entity := -1; entity < 300; entity++ {
			if set.Of(entity) != want[entity] || before.Of(entity) != had[entity] {
				t.Fatalf("round %d: entity %d has the wrong solid", round, entity)
			} else if want[entity] != had[entity] {
				differing = append(differing, had[entity], want[entity])
			}
		}
		differences(before, set, func(was, is *Solid) { found = append(found, was, is) })
		all := slices.SortedFunc(maps.Values(want), func(a, b *Solid) int { return a.Entity - b.Entity })
		if !slices.Equal(found, differing) || !slices.Equal(slices.Collect(set.All()), all) {
			t.Fatalf("round %d: it lists the wrong solids", round)
		}
	}
}
