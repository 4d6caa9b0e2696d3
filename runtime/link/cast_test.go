package link

import (
	"testing"

	"troupe/runtime/value"
)

func TestANameIsFoundInAnyCastWhateverSlotItWasMadeFor(t *testing.T) {
	castOf := func(names ...value.Value) *Cast {
		start := make([]Percept, len(names))
		for i, name := range names {
			start[i].Identity = &Identity{Index: i, Name: name}
		}
		return NewCast(start)
	}
	ada, bo, cy := value.Name("ada", 0), value.Name("bo", 1), value.Name("cy", 2)
	for _, c := range []struct {
		cast *Cast
		name value.Value
		want int // -1 for none
	}{
		{castOf(ada, bo, cy), bo, 1},
		{castOf(ada, bo, cy), value.Text("cy"), 2},
		{castOf(ada, bo, cy), value.Text("di"), -1},
		{castOf(ada, bo, cy), value.Number(0), -1},
		{castOf(cy, ada, bo), bo, 2},
		{castOf(cy, ada), cy, 0},
		{castOf(ada, cy), bo, -1},
	} {
		if index, found := c.cast.Find(c.name); found != (c.want >= 0) || found && index != c.want {
			t.Errorf("%v among %v: %d, %v; want %d", c.name, c.cast.Names, index, found, c.want)
		}
	}
	if plain := value.Text("bo"); !bo.Equal(plain) || bo.Hash() != plain.Hash() {
		t.Error("a name differs from its text")
	}
}
