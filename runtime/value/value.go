// Package value holds the values that scripts compute with, and the random streams and digests that go with them.
package value

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
)

// Kind is the type of a value.
type Kind uint8

// The zero Value is Unbound: a variable that has none yet. Missing is the answer about something unknown,
// such as an attribute that an entity lacks; it spreads through arithmetic, and every comparison with it is false.
const (
	Unbound Kind = iota
	Missing
	BoolKind
	NumberKind
	TextKind
	VectorKind
	ListKind
	TableKind
	RelationKind
)

// Value is immutable, so copies of a run's state share values freely.
type Value struct {
	kind   Kind
	number float64
	body   *body
}

type body struct {
	text   string // a text, or a relation's name
	items  []Value
	keys   []string // a table's, sorted
	vector mgl64.Vec3
	hash   uint64
	size   int // characters and items, at all depths
	depth  int
}

// Nothing is the Missing value.
var Nothing = Value{kind: Missing}

// Bool makes true or false.
func Bool(b bool) Value {
	if b {
		return Value{kind: BoolKind, number: 1}
	}
	return Value{kind: BoolKind}
}

// Number makes a number.
func Number(n float64) Value { return Value{kind: NumberKind, number: unsigned(n)} }

// unsigned turns -0 into 0, so that equal numbers have equal bits.
func unsigned(n float64) float64 {
	if n == 0 {
		return 0
	}
	return n
}

// Text makes a text. An entity is the text of its name.
func Text(s string) Value { return build(TextKind, &body{text: s}) }

// Vector makes a vector.
func Vector(v mgl64.Vec3) Value {
	return build(VectorKind, &body{vector: mgl64.Vec3{unsigned(v[0]), unsigned(v[1]), unsigned(v[2])}})
}

// List makes a list, and keeps the slice.
func List(items []Value) Value { return build(ListKind, &body{items: items}) }

// Relation makes a relation, and keeps the slice.
func Relation(name string, args []Value) Value {
	return build(RelationKind, &body{text: name, items: args})
}

var emptyTable = build(TableKind, &body{})

// Table returns the table with no entries, to be filled by With.
func Table() Value { return emptyTable }

func build(kind Kind, b *body) Value {
	var d Digest
	d.Int(int(kind))
	d.String(b.text)
	b.size = 1 + len(b.text)
	if kind == VectorKind {
		d.Vector(b.vector)
	}
	for _, key := range b.keys {
		d.String(key)
	}
	for _, item := range b.items {
		d.Value(item)
		b.size += item.Size()
		b.depth = max(b.depth, item.Depth()+1)
	}
	b.hash = d.Sum()
	return Value{kind: kind, body: b}
}

// Kind returns the value's type.
func (v Value) Kind() Kind { return v.kind }

// Bound reports whether there is a value at all.
func (v Value) Bound() bool { return v.kind != Unbound }

// True reports whether the value is true.
func (v Value) True() bool { return v.kind == BoolKind && v.number != 0 }

// Number returns a number's value.
func (v Value) Number() float64 { return v.number }

// Text returns a text, or a relation's name, and "" for anything else.
func (v Value) Text() string {
	if v.body == nil {
		return ""
	}
	return v.body.text
}

// Vector returns a vector's components.
func (v Value) Vector() mgl64.Vec3 {
	if v.body == nil {
		return mgl64.Vec3{}
	}
	return v.body.vector
}

// Items returns a list's items, a relation's arguments or a table's values. The caller must not change them.
func (v Value) Items() []Value {
	if v.body == nil {
		return nil
	}
	return v.body.items
}

// Keys returns a table's keys, in order. The caller must not change them.
func (v Value) Keys() []string {
	if v.body == nil {
		return nil
	}
	return v.body.keys
}

// Get returns a table's entry, or Nothing.
func (v Value) Get(key string) Value {
	if i, found := slices.BinarySearch(v.Keys(), key); found {
		return v.body.items[i]
	}
	return Nothing
}

// With returns a table like this one, but for one entry.
func (v Value) With(key string, entry Value) Value {
	keys, items := v.Keys(), slices.Clone(v.Items())
	if i, found := slices.BinarySearch(keys, key); found {
		items[i] = entry
	} else {
		keys, items = slices.Insert(slices.Clone(keys), i, key), slices.Insert(items, i, entry)
	}
	return build(TableKind, &body{keys: keys, items: items})
}

// Size counts the characters and items in the value, at all depths.
func (v Value) Size() int {
	if v.body == nil {
		return 1
	}
	return v.body.size
}

// Depth is how far values nest inside this one.
func (v Value) Depth() int {
	if v.body == nil {
		return 0
	}
	return v.body.depth
}

// Hash is the same for equal values, in every run.
func (v Value) Hash() uint64 {
	if v.body != nil {
		return v.body.hash
	}
	return mix(math.Float64bits(v.number) + uint64(v.kind))
}

// Equal reports whether two values are the same, part for part.
func (v Value) Equal(w Value) bool {
	if v.kind != w.kind || v.number != w.number {
		return false
	}
	a, b := v.body, w.body
	return a == b || (a.hash == b.hash && a.text == b.text && a.vector == b.vector &&
		slices.Equal(a.keys, b.keys) && slices.EqualFunc(a.items, b.items, Value.Equal))
}

// Compare orders two numbers or two texts. It reports false for any other pair.
func (v Value) Compare(w Value) (order int, ok bool) {
	switch {
	case v.kind == TextKind && w.kind == TextKind:
		return strings.Compare(v.body.text, w.body.text), true
	case v.kind != NumberKind || w.kind != NumberKind:
		return 0, false
	case v.number < w.number:
		return -1, true
	case v.number > w.number:
		return 1, true
	}
	return 0, true
}
