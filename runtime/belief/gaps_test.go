package belief

import (
	"slices"
	"testing"

	"troupe/runtime/value"
)

func TestALongShelfForgetsFromAnywhere(t *testing.T) {
	random := value.NewRandom(1, "gaps")
	var base Base
	var want []*Fact
	add := func(n int) {
		fact := &Fact{Relation: value.Relation("stock", []value.Value{value.Number(float64(n)), value.Number(float64(n % 3))})}
		if kept, err := base.Add(fact); !kept || err != nil {
			t.Fatal(fact.Relation, err)
		}
		want = append(want, fact)
	}
	for n := range 4 * long {
		add(n)
	}
	for step := 0; len(want) > 0; step++ {
		at := []int{0, len(want) - 1, int(random.Between(0, float64(len(want))))}[min(step%7, 2)]
		fact := want[at]
		base.Remove(fact)
		if want = slices.Delete(want, at, at+1); base.Find(fact.Relation) != nil || len(want) > 0 && base.Find(want[at/2].Relation) != want[at/2] {
			t.Fatalf("step %d: a look-up is wrong", step)
		}
		if step%5 == 0 {
			add(4*long + step)
		}
		if clone := base.Clone(); step%20 == 0 && (!slices.Equal(base.Facts(), want) || !slices.Equal(clone.Facts(), want)) {
			t.Fatalf("step %d: the facts are wrong", step)
		}
		if facts, shelf := base.Candidates(fact.Relation.Head()); (step == 3 || step > 1000 && step%9 == 0) && !slices.Equal(shelf.Whole(facts), want) {
			t.Fatalf("step %d: the candidates are wrong", step)
		}
	}
}
