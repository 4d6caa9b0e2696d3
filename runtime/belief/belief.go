// Package belief holds one mind's facts, by relation and oldest first, with an index on their arguments.
package belief

import (
	"fmt"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// Most is how many facts one mind can hold.
const Most = 100_000

// few is the length up to which looking through a list is quicker than keeping an index of it.
const few = 8

// Key is how a relation or task is known: by its name and number of arguments.
type Key struct {
	Name  string
	Arity int
}

// KeyOf returns the key of a relation.
func KeyOf(relation value.Value) Key { return Key{relation.Text(), len(relation.Items())} }

func (k Key) String() string {
	switch k.Arity {
	case 0:
		return k.Name
	case 1:
		return k.Name + " with 1 argument"
	}
	return fmt.Sprintf("%s with %d arguments", k.Name, k.Arity)
}

// Fact is a belief, with its reason. It does not change while it is held, so copies of a mind share it.
type Fact struct {
	Relation value.Value
	Serial   int         // counts up through the mind's life, so a fact that is forgotten and believed again is another
	Tick     int         // when it was believed
	Source   *diag.Place // the line that gave it
	Teller   value.Value // who said or sent it; unbound for one of the mind's own
}

// Base is a set of facts. The zero value is empty.
type Base struct {
	count, serial int
	copied        int // the serial up to which a copy may have the facts too
	heads         Heads
	// Most minds hold a few facts, which lie here, oldest first. One that has ever held more has shelves instead.
	handful [few]*Fact
	shelves []Shelf
	byHead  *value.HeadMap[int] // once there are more than a few shelves
}

// Heads is a rough set of relations, with one bit for many.
type Heads uint64

// HeadsOf returns the set of one relation.
func HeadsOf(head value.Head) Heads { return 1 << (head % 64) }

// Lacks reports whether it is plain that the base has no fact of one of some relations.
func (b *Base) Lacks(heads Heads) bool { return heads&^b.heads != 0 }

// Shelf is the facts of one relation.
type Shelf struct {
	head    value.Head
	facts   []*Fact
	gaps    []int   // the serials of stand-ins among the facts
	indexes []index // one for each argument, each made when first wanted
}

// Candidates returns, oldest first, facts among which are all those of a relation, and the shelf that can narrow them
// if there are many. Both are good until the base is changed. Read the facts by way of Whole.
func (b *Base) Candidates(head value.Head) ([]*Fact, *Shelf) {
	switch {
	case b.Lacks(HeadsOf(head)):
	case b.shelves == nil:
		return b.handful[:b.count], nil
	default:
		if s := b.shelf(head); s != nil && len(s.facts) > few {
			return s.facts, s
		} else if s != nil {
			return s.facts, nil
		}
	}
	return nil, nil
}

func (b *Base) shelf(head value.Head) *Shelf {
	if len(b.shelves) <= few {
		for i := range b.shelves {
			if b.shelves[i].head == head {
				return &b.shelves[i]
			}
		}
		return nil
	}
	if b.byHead == nil {
		b.byHead = &value.HeadMap[int]{}
		for i := range b.shelves {
			b.byHead.Put(b.shelves[i].head, i)
		}
	}
	if i, found := b.byHead.Get(head); found {
		return &b.shelves[i]
	}
	return nil
}

// Narrow takes some of the shelf's facts, and returns them or a shorter list. Either holds, oldest first,
// each of them that has a value for an argument.
func (s *Shelf) Narrow(facts []*Fact, argument int, v value.Value) []*Fact {
	if len(facts) <= few {
		return facts
	}
	if s.indexes == nil {
		s.indexes = make([]index, len(facts[slices.IndexFunc(facts, func(f *Fact) bool { return !isGap(f) })].Relation.Items()))
	}
	x := &s.indexes[argument]
	if x.cells == nil {
		x.resize(len(s.facts))
		for _, fact := range s.facts {
			if !isGap(fact) {
				x.add(fact.Relation.Items()[argument], fact)
			}
		}
	}
	if fewer := x.facts(v); len(fewer) < len(facts) {
		return fewer
	}
	return facts
}

// Like returns a few facts, among which is a relation's if it is believed.
func (b *Base) Like(relation value.Value) []*Fact {
	facts, s := b.Candidates(relation.Head())
	for i := 0; s != nil && len(facts) > few && i < len(relation.Items()); i++ {
		facts = s.Narrow(facts, i, relation.Items()[i])
	}
	return s.Whole(facts)
}

// Find returns the fact of a relation, or nil.
func (b *Base) Find(relation value.Value) *Fact {
	for _, fact := range b.Like(relation) {
		if fact.Relation.Equal(relation) {
			return fact
		}
	}
	return nil
}

// ErrFull is the refusal of one fact too many.
var ErrFull = fmt.Errorf("a mind holds at most %d beliefs; forget those that are no longer needed", Most)

// Add numbers a fact and keeps it, unless its relation is believed already.
func (b *Base) Add(fact *Fact) (kept bool, err error) {
	relation := fact.Relation
	if b.Find(relation) != nil {
		return false, nil
	}
	if b.count >= Most || len(b.shelves) >= Most && b.shelf(relation.Head()) == nil {
		return false, ErrFull
	}
	b.serial++
	fact.Serial = b.serial
	switch {
	case b.shelves != nil:
		b.shelve(fact)
	case b.count < few:
		b.handful[b.count] = fact
	default:
		for _, older := range b.handful {
			b.shelve(older)
		}
		b.handful = [few]*Fact{}
		b.shelve(fact)
	}
	b.count, b.heads = b.count+1, b.heads|HeadsOf(relation.Head())
	return true, nil
}

func (b *Base) shelve(fact *Fact) {
	head := fact.Relation.Head()
	s := b.shelf(head)
	if s == nil {
		if b.byHead != nil {
			b.byHead.Put(head, len(b.shelves))
		}
		b.shelves = append(b.shelves, Shelf{head: head})
		s = &b.shelves[len(b.shelves)-1]
	}
	s.facts = append(s.facts, fact)
	for i := range s.indexes {
		if x := &s.indexes[i]; x.cells != nil {
			x.add(fact.Relation.Items()[i], fact)
		}
	}
}

// Shares reports whether a copy of the base may hold a fact too. If not, its memory is free once it is removed.
func (b *Base) Shares(fact *Fact) bool { return fact.Serial <= b.copied }

// Remove takes out a fact that the base holds.
func (b *Base) Remove(fact *Fact) {
	if b.count--; b.shelves == nil {
		b.heads = 0
		for _, other := range without(b.handful[:b.count+1], fact) {
			b.heads |= HeadsOf(other.Relation.Head())
		}
		return
	}
	s := b.shelf(fact.Relation.Head())
	s.take(fact)
	for i := range s.indexes {
		if x := &s.indexes[i]; x.cells != nil {
			x.remove(fact.Relation.Items()[i], fact)
		}
	}
	// With many shelves, nearly every bit is set anyway.
	if len(s.facts) == 0 && len(b.shelves) <= 4*few {
		b.heads = 0
		for i := range b.shelves {
			if len(b.shelves[i].facts) > 0 {
				b.heads |= HeadsOf(b.shelves[i].head)
			}
		}
	}
}

// Small reports whether the base has never held more than a few facts.
func (b *Base) Small() bool { return b.shelves == nil }

// Touch reads the first facts, so that the processor fetches them. The number means nothing.
func (b *Base) Touch() (sum int) {
	for i := 0; i < b.count && b.shelves == nil; i++ {
		sum += b.handful[i].Relation.Size()
	}
	return sum
}

// Facts lists every fact, oldest first.
func (b *Base) Facts() []*Fact {
	if b.shelves == nil {
		return slices.Clone(b.handful[:b.count])
	}
	all := make([]*Fact, 0, b.count)
	for i := range b.shelves {
		all = b.shelves[i].appendTo(all)
	}
	slices.SortFunc(all, func(a, b *Fact) int { return a.Serial - b.Serial })
	return all
}

// Clone returns a copy that shares nothing that can change. It makes its own indexes when it needs them.
func (b *Base) Clone() Base {
	if b.copied != b.serial { // a copy that is copied again is only read, so several threads can do that
		b.copied = b.serial
	}
	c := *b
	c.shelves, c.byHead = slices.Clone(b.shelves), nil
	for i, s := range b.shelves {
		c.shelves[i] = Shelf{head: s.head, facts: s.appendTo(nil)}
	}
	return c
}

// Digest adds the facts.
func (b *Base) Digest(d *value.Digest) {
	d.Int(b.count)
	for _, fact := range b.Facts() {
		d.Value(fact.Relation)
		d.Value(fact.Teller)
		d.Int(fact.Tick, fact.Serial)
	}
}
