package value

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestPrintingAndJSON(t *testing.T) {
	tenth := 0.1
	for _, c := range []struct {
		v          Value
		text, json string
	}{
		{Nothing, "unknown", "null"},
		{Bool(true), "true", "true"},
		{Number(math.Copysign(0, -1)), "0", "0"},
		{Number(1234567890123), "1234567890123", "1234567890123"},
		{Number(tenth + 0.2), "0.3", "0.30000000000000004"},
		{Text(`a "b"`), `a "b"`, `"a \"b\""`},
		{Vector(mgl64.Vec3{1, 0, 2.5}), "(1, 0, 2.5)", "[1,0,2.5]"},
		{List(nil), "[]", "[]"},
		{Table().With("b", Number(2)).With("a", Text("x")), "{a: x, b: 2}", `{"a":"x","b":2}`},
		{Relation("job", []Value{Text("report"), Number(2)}), "job(report, 2)", `"job(report, 2)"`},
		{Relation("raining", nil), "raining", `"raining"`},
	} {
		encoded, err := json.Marshal(c.v)
		if c.v.String() != c.text || string(encoded) != c.json || err != nil {
			t.Errorf("got %s and %s (%v), want %s and %s", c.v, encoded, err, c.text, c.json)
		}
	}
}

func TestEqualValuesAndOnlyThoseHashAlike(t *testing.T) {
	build := func() []Value {
		return []Value{
			{}, Nothing, Bool(false), Bool(true), Number(0), Number(1), Text(""), Text("a"), Text("a long name, 1"), Text("b long name, 1"),
			Relation("a", nil), List(nil), List([]Value{Text("a")}), Table(), Table().With("a", Text("a")), Table().With("b", Text("a")),
			Vector(mgl64.Vec3{}), Vector(mgl64.Vec3{0, 1, 0}),
		}
	}
	for i, a := range build() {
		for j, b := range build() {
			if a.Equal(b) != (i == j) || (a.Hash() == b.Hash()) != (i == j) {
				t.Errorf("%s and %s: equal %v, hashes %x and %x", a.Describe(), b.Describe(), a.Equal(b), a.Hash(), b.Hash())
			}
		}
	}
}

func TestWithLeavesTheOldTableAlone(t *testing.T) {
	old := Table().With("a", Number(1))
	changed := old.With("a", Number(2)).With("0", Number(3))
	if old.String() != "{a: 1}" || changed.String() != "{0: 3, a: 2}" || old.Get("0").Kind() != Missing {
		t.Errorf("got %s and %s", old, changed)
	}
}

func TestPickFollowsTheWeights(t *testing.T) {
	r := NewRandom(1, "dice")
	if r.Pick(nil) != -1 || r.Pick([]float64{0, -1}) != -1 || r.Pick([]float64{0, 2}) != 1 {
		t.Error("the cases with no real choice are wrong")
	}
	var counts [3]int
	for range 4000 {
		counts[r.Pick([]float64{3, 0, 1})]++
	}
	if counts[1] != 0 || counts[0] < 2900 || counts[0] > 3100 {
		t.Errorf("weights 3, 0, 1 gave %v", counts)
	}
}

func TestAHeadMapKeepsWhatAMapWould(t *testing.T) {
	var heads HeadMap[int]
	if _, found := heads.Get(HeadOf("none", 0)); found {
		t.Error("an empty one has an item")
	}
	for i := range 3000 {
		heads.Put(HeadOf("r", i%1000), i)
	}
	copied := heads.Clone()
	copied.Put(HeadOf("r", 0), -1)
	copied.Put(Number(1).Head(), -1)
	for i := range 1100 {
		if item, found := heads.Get(HeadOf("r", i)); found != (i < 1000) || found && item != 2000+i {
			t.Fatalf("head %d has %d, %v", i, item, found)
		}
	}
	if _, found := copied.Get(Number(1).Head()); found || copied.Len() != 1000 {
		t.Errorf("a number has an entry among %d", copied.Len())
	}
}

func TestAStockGivesTheRelationsThatWereAskedFor(t *testing.T) {
	var stock Stock
	var lately Lately
	head := HeadOf("at", 2)
	for i := range 3 * mostInStock {
		args := []Value{Text("ann"), Number(float64(i % (2 * mostInStock) / 2))}
		if got, want := stock.Relation(head, "at", args), Relation("at", args); !got.Equal(want) || !lately.Relation(head, "at", args).Equal(want) || stock.made.Len() > mostInStock {
			t.Fatalf("it gave %s for %s, and holds %d", got, want, stock.made.Len())
		}
	}
	args := []Value{Text("bob"), Bool(true)}
	if made := testing.AllocsPerRun(10, func() { stock.Relation(head, "at", args); lately.Relation(head, "at", args) }); made != 0 {
		t.Errorf("a relation that it has takes %v allocations", made)
	}
}
