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

// Fact is a belief, with its reason. It never changes, so copies of a mind share it.
type Fact struct {
	Relation value.Value
	Serial   int         // counts up through the mind's life, so a fact that is forgotten and believed again is another
	Tick     int         // when it was believed
	Source   *diag.Place // the line that gave it
	Teller   value.Value // who said or sent it; unbound for one of the mind's own
}

// Base is a set of facts. The zero value is empty.
type Base struct {
	shelves       []Shelf
	count, serial int
	byKey         map[Key]int // once there are more than a few shelves; only looked up, never walked
}

// Shelf is the facts of one relation.
type Shelf struct {
	key   Key
	facts []*Fact
	index map[uint64][]*Fact // by one argument and its place; made when first wanted
}

// Shelf returns the facts of a relation, which may be nil. It is good until the base is changed.
func (b *Base) Shelf(key Key) *Shelf {
	if len(b.shelves) <= few {
		for i := range b.shelves {
			if b.shelves[i].key == key {
				return &b.shelves[i]
			}
		}
		return nil
	}
	if b.byKey == nil {
		b.byKey = make(map[Key]int, len(b.shelves))
		for i := range b.shelves {
			b.byKey[b.shelves[i].key] = i
		}
	}
	if i, found := b.byKey[key]; found {
		return &b.shelves[i]
	}
	return nil
}

// All returns the shelf's facts, oldest first.
func (s *Shelf) All() []*Fact {
	if s == nil {
		return nil
	}
	return s.facts
}

func slot(argument int, v value.Value) uint64 { return v.Hash() + uint64(argument) }

// Narrow takes some of the shelf's facts, and returns them or a shorter list. Either holds, oldest first,
// each of them that has a value for an argument.
func (s *Shelf) Narrow(facts []*Fact, argument int, v value.Value) []*Fact {
	if len(facts) <= few {
		return facts
	}
	if s.index == nil {
		s.index = make(map[uint64][]*Fact, len(s.facts))
		for _, fact := range s.facts {
			s.enter(fact)
		}
	}
	if fewer := s.index[slot(argument, v)]; len(fewer) < len(facts) {
		return fewer
	}
	return facts
}

func (s *Shelf) enter(fact *Fact) {
	for i, arg := range fact.Relation.Items() {
		s.index[slot(i, arg)] = append(s.index[slot(i, arg)], fact)
	}
}

// Find returns the fact of a relation, or nil.
func (b *Base) Find(relation value.Value) *Fact {
	s := b.Shelf(KeyOf(relation))
	facts := s.All()
	for i, arg := range relation.Items() {
		facts = s.Narrow(facts, i, arg)
	}
	for _, fact := range facts {
		if fact.Relation.Equal(relation) {
			return fact
		}
	}
	return nil
}

// Add numbers a fact and keeps it. It returns nil if the relation is believed already.
func (b *Base) Add(fact Fact) (*Fact, error) {
	if b.Find(fact.Relation) != nil {
		return nil, nil
	}
	key := KeyOf(fact.Relation)
	s := b.Shelf(key)
	if b.count >= Most || s == nil && len(b.shelves) >= Most {
		return nil, fmt.Errorf("a mind holds at most %d beliefs; forget those that are no longer needed", Most)
	}
	if s == nil {
		if b.byKey != nil {
			b.byKey[key] = len(b.shelves)
		}
		b.shelves = append(slices.Grow(b.shelves, max(1, few/2-len(b.shelves))), Shelf{key: key})
		s = &b.shelves[len(b.shelves)-1]
	}
	b.count, b.serial = b.count+1, b.serial+1
	kept := new(Fact)
	*kept = fact
	kept.Serial = b.serial
	if s.facts = append(s.facts, kept); s.index != nil {
		s.enter(kept)
	}
	return kept, nil
}

// Remove takes out a fact that the base holds.
func (b *Base) Remove(fact *Fact) {
	s := b.Shelf(KeyOf(fact.Relation))
	s.facts, b.count = without(s.facts, fact), b.count-1
	if s.index == nil {
		return
	}
	for i, arg := range fact.Relation.Items() {
		if rest := without(s.index[slot(i, arg)], fact); len(rest) > 0 {
			s.index[slot(i, arg)] = rest
		} else {
			delete(s.index, slot(i, arg))
		}
	}
}

func without(facts []*Fact, fact *Fact) []*Fact {
	at, found := slices.BinarySearchFunc(facts, fact.Serial, func(f *Fact, serial int) int { return f.Serial - serial })
	switch {
	case !found:
		return facts
	case at == 0 && len(facts) > few: // so that forgetting all of a relation, oldest first, moves nothing
		facts[0] = nil
		return facts[1:]
	}
	return slices.Delete(facts, at, at+1)
}

// Facts lists every fact, oldest first.
func (b *Base) Facts() []*Fact {
	all := make([]*Fact, 0, b.count)
	for i := range b.shelves {
		all = append(all, b.shelves[i].facts...)
	}
	slices.SortFunc(all, func(a, b *Fact) int { return a.Serial - b.Serial })
	return all
}

// Clone returns a copy that shares nothing that can change. It makes its own indexes when it needs them.
func (b *Base) Clone() Base {
	c := Base{shelves: make([]Shelf, len(b.shelves)), count: b.count, serial: b.serial}
	for i, s := range b.shelves {
		c.shelves[i] = Shelf{key: s.key, facts: slices.Clone(s.facts)}
	}
	return c
}

// Digest adds the facts.
func (b *Base) Digest(d *value.Digest) {
	for i := range b.shelves {
		d.Int(len(b.shelves[i].facts))
		for _, fact := range b.shelves[i].facts {
			d.Value(fact.Relation)
			d.Value(fact.Teller)
			d.Int(fact.Tick, fact.Serial)
		}
	}
}
