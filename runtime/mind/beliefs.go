package mind

import (
	"fmt"
	"maps"
	"slices"

	"troupe/runtime/script"
	"troupe/runtime/value"
)

// MaxBeliefs is how many facts one mind can hold.
const MaxBeliefs = 100_000

// beliefs is a set of facts, kept by relation and in the order in which they came.
type beliefs struct {
	shelves [][]script.Fact    // one for each relation, in the order in which each was first believed
	shelf   map[script.Key]int // only looked up, never walked
	hashes  map[uint64]int     // how many facts have each hash, so that a new fact is known as new without a search
	count   int
}

func (b *beliefs) of(key script.Key) []script.Fact {
	if i, found := b.shelf[key]; found {
		return b.shelves[i]
	}
	return nil
}

// find returns where a fact is on its shelf, or -1.
func (b *beliefs) find(relation value.Value) int {
	if b.hashes[relation.Hash()] == 0 {
		return -1
	}
	return slices.IndexFunc(b.of(script.KeyOf(relation)), func(f script.Fact) bool { return f.Relation.Equal(relation) })
}

// add reports whether the fact is new.
func (b *beliefs) add(fact script.Fact) (bool, error) {
	if b.find(fact.Relation) >= 0 {
		return false, nil
	}
	if b.count >= MaxBeliefs || len(b.shelves) >= MaxBeliefs {
		return false, fmt.Errorf("a mind holds at most %d beliefs; forget those that are no longer needed", MaxBeliefs)
	}
	if b.shelf == nil {
		b.shelf, b.hashes = map[script.Key]int{}, map[uint64]int{}
	}
	key := script.KeyOf(fact.Relation)
	i, found := b.shelf[key]
	if !found {
		i, b.shelves = len(b.shelves), append(b.shelves, nil)
		b.shelf[key] = i
	}
	b.shelves[i] = append(b.shelves[i], fact)
	b.hashes[fact.Relation.Hash()]++
	b.count++
	return true, nil
}

// remove reports whether the fact was there.
func (b *beliefs) remove(relation value.Value) bool {
	at := b.find(relation)
	if at < 0 {
		return false
	}
	shelf := &b.shelves[b.shelf[script.KeyOf(relation)]]
	if at == 0 && len(*shelf) > 1 { // so that forgetting all of a relation, oldest first, moves nothing
		*shelf = (*shelf)[1:]
	} else {
		*shelf = slices.Delete(*shelf, at, at+1)
	}
	if b.hashes[relation.Hash()]--; b.hashes[relation.Hash()] == 0 {
		delete(b.hashes, relation.Hash())
	}
	b.count--
	return true
}

func (b beliefs) clone() beliefs {
	b.shelves, b.shelf, b.hashes = slices.Clone(b.shelves), maps.Clone(b.shelf), maps.Clone(b.hashes)
	for i, shelf := range b.shelves {
		b.shelves[i] = slices.Clone(shelf)
	}
	return b
}

func (b *beliefs) digest(d *value.Digest) {
	for _, shelf := range b.shelves {
		d.Int(len(shelf))
		for _, fact := range shelf {
			d.Value(fact.Relation)
			d.Int(fact.Tick)
		}
	}
}
