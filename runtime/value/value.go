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
	// bits is a kind, or isTrue, or else the complement of a number's bits. The few that it cannot then hold are NaNs.
	// That keeps a value to two words, and values are most of what a mind moves about.
	bits uint64
	body *body
}

const isTrue = uint64(RelationKind) + 1

type body struct {
	text  string // a text, or a relation's name
	items []Value
	more  *more
	head  Head
	hash  uint64
	size  int32 // characters and items, at all depths
	depth int32
	slot  int32 // see Name
}

// more is what only tables and vectors have.
type more struct {
	keys   []string // sorted
	vector mgl64.Vec3
}

// with returns a body that has more, in one allocation.
func with(m more, items []Value) *body {
	both := &struct {
		body
		rest more
	}{rest: m}
	both.items, both.more = items, &both.rest
	return &both.body
}

// Nothing is the Missing value.
var Nothing = Value{bits: uint64(Missing)}

// Bool makes true or false.
func Bool(b bool) Value {
	if b {
		return Value{bits: isTrue}
	}
	return Value{bits: uint64(BoolKind)}
}

// Number makes a number.
func Number(n float64) Value { return Value{bits: max(^math.Float64bits(unsigned(n)), isTrue+1)} }

// unsigned turns -0 into 0, so that equal numbers have equal bits.
func unsigned(n float64) float64 {
	if n == 0 {
		return 0
	}
	return n
}

// Text makes a text. An entity is the text of its name.
func Text(s string) Value { return build(TextKind, &body{text: s}) }

// Name makes a text that remembers its slot in a list of names, so that it can be found there without a search.
// In all else it is like any other text.
func Name(s string, slot int) Value { return build(TextKind, &body{text: s, slot: int32(slot)}) }

// SlotIn returns where a list holds the value, if it was made by Name for that slot.
func (v Value) SlotIn(names []Value) (slot int, found bool) {
	if v.body == nil {
		return 0, false
	}
	slot = int(v.body.slot)
	return slot, slot < len(names) && names[slot] == v
}

// Vector makes a vector.
func Vector(v mgl64.Vec3) Value {
	return build(VectorKind, with(more{vector: mgl64.Vec3{unsigned(v[0]), unsigned(v[1]), unsigned(v[2])}}, nil))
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
	b.head = headOf(kind, b.text, len(b.items))
	return b.sealed(kind)
}

// sealed works out the hash, size and depth of a body that has its head.
func (b *body) sealed(kind Kind) Value {
	d, size := Digest{uint64(b.head)}, 1+len(b.text)
	if kind == VectorKind {
		d.Vector(b.more.vector)
	} else if b.more != nil {
		for _, key := range b.more.keys {
			d.String(key)
		}
	}
	for _, item := range b.items {
		d.Uint(item.Hash())
		size += item.Size()
		b.depth = max(b.depth, int32(item.Depth())+1)
	}
	b.hash, b.size = d.Sum(), int32(min(size, math.MaxInt32))
	return Value{bits: uint64(kind), body: b}
}

// Kind returns the value's type.
func (v Value) Kind() Kind {
	switch {
	case v.bits > isTrue:
		return NumberKind
	case v.bits == isTrue:
		return BoolKind
	}
	return Kind(v.bits)
}

// Bound reports whether there is a value at all.
func (v Value) Bound() bool { return v.bits != uint64(Unbound) }

// True reports whether the value is true.
func (v Value) True() bool { return v.bits == isTrue }

// Number returns a number's value: 1 for true, and 0 for anything else.
func (v Value) Number() float64 {
	switch {
	case v.bits > isTrue:
		return math.Float64frombits(^v.bits)
	case v.bits == isTrue:
		return 1
	}
	return 0
}

// Text returns a text, or a relation's name, and "" for anything else.
func (v Value) Text() string {
	if v.body == nil {
		return ""
	}
	return v.body.text
}

// Vector returns a vector's components.
func (v Value) Vector() mgl64.Vec3 {
	if v.Kind() != VectorKind {
		return mgl64.Vec3{}
	}
	return v.body.more.vector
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
	if v.body == nil || v.body.more == nil {
		return nil
	}
	return v.body.more.keys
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
	return build(TableKind, with(more{keys: keys}, items))
}

// Size counts the characters and items in the value, at all depths.
func (v Value) Size() int {
	if v.body == nil {
		return 1
	}
	return int(v.body.size)
}

// Depth is how far values nest inside this one.
func (v Value) Depth() int {
	if v.body == nil {
		return 0
	}
	return int(v.body.depth)
}

// Hash is the same for equal values, in every run.
func (v Value) Hash() uint64 {
	if v.body != nil {
		return v.body.hash
	}
	return mix(v.bits + golden)
}

// Equal reports whether two values are the same, part for part.
func (v Value) Equal(w Value) bool {
	return v == w || v.body != nil && v.sameParts(w)
}

func (v Value) sameParts(w Value) bool {
	a, b := v.body, w.body
	return v.bits == w.bits && a.hash == b.hash && a.text == b.text && v.Vector() == w.Vector() &&
		slices.Equal(v.Keys(), w.Keys()) && slices.EqualFunc(a.items, b.items, Value.Equal)
}

// Compare orders two numbers or two texts. It reports false for any other pair.
func (v Value) Compare(w Value) (order int, ok bool) {
	switch {
	case v.Kind() == TextKind && w.Kind() == TextKind:
		return strings.Compare(v.body.text, w.body.text), true
	case v.Kind() != NumberKind || w.Kind() != NumberKind:
		return 0, false
	case v.Number() < w.Number():
		return -1, true
	case v.Number() > w.Number():
		return 1, true
	}
	return 0, true
}
