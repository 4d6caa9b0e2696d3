package belief_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"troupe/runtime/belief"
	"troupe/runtime/value"
)

// The base grows from a handful to indexed shelves and shrinks again, and is now and then replaced by its copy.
func TestABaseAgreesWithAPlainList(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 1))
		number := func() value.Value { return value.Number(float64(random.IntN(3 + 8*int(seed)))) }
		var base belief.Base
		var list []*belief.Fact
		for step := range 2000 {
			relation := value.Relation(string(rune('a'+random.IntN(1+int(seed%4)*4))), []value.Value{number(), number()})
			at := slices.IndexFunc(list, func(f *belief.Fact) bool { return f.Relation.Equal(relation) })
			fact := &belief.Fact{Relation: relation}
			if kept, _ := base.Add(fact); kept != (at < 0) {
				t.Fatalf("seed %d, step %d: adding %s gave %v", seed, step, relation, kept)
			} else if kept {
				list = append(list, fact)
			}
			for len(list) > 0 && random.IntN(100) < 20+step/500%2*45 {
				at = random.IntN(len(list)) * random.IntN(2)
				base.Remove(list[at])
				list = slices.Delete(list, at, at+1)
			}
			if step%700 == 5 {
				base = base.Clone()
			}
			argument, v := random.IntN(2), number()
			other := func(f *belief.Fact) bool {
				return f.Relation.Text() != relation.Text() || !f.Relation.Items()[argument].Equal(v)
			}
			found, shelf := base.Candidates(relation.Head())
			if shelf != nil {
				found = shelf.Narrow(found, argument, v)
			}
			if !slices.Equal(slices.DeleteFunc(slices.Clone(found), other), slices.DeleteFunc(slices.Clone(list), other)) {
				t.Fatalf("seed %d, step %d: the facts of %s with %s are not those of the list", seed, step, relation.Text(), v)
			}
		}
		if !slices.Equal(base.Facts(), list) {
			t.Errorf("seed %d: the facts are not those of the list", seed)
		}
	}
}
