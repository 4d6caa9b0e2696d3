package belief

import (
	"slices"

	"troupe/runtime/value"
)

// index finds a shelf's facts by the hash of one argument. It is an open table, probed in a line, because most values
// belong to one fact, which it then holds with no allocation.
type index struct {
	cells []cell // a power of two of them, at most half in use; nil until it is wanted
	used  int
	lists [][]*Fact // of the cells that have several facts
	spare []uint32  // lists that no cell has
}

// cell holds the facts with one hash: one, or several, or none if it is free.
type cell struct {
	one  [1]*Fact
	hash uint32
	list uint32 // counting from 1
}

func (c *cell) free() bool { return c.one[0] == nil && c.list == 0 }

// place returns the position of a hash's cell, or of the free one that it would take.
func (x *index) place(hash uint32) int {
	mask := len(x.cells) - 1
	at := int(hash) & mask
	for x.cells[at].hash != hash && !x.cells[at].free() {
		at = (at + 1) & mask
	}
	return at
}

func (x *index) facts(v value.Value) []*Fact {
	switch c := &x.cells[x.place(uint32(v.Hash()))]; {
	case c.list != 0:
		return x.lists[c.list-1]
	case c.one[0] != nil:
		return c.one[:]
	}
	return nil
}

// resize makes room for at least so many hashes.
func (x *index) resize(hashes int) {
	size := 4 * few
	for size < 2*hashes {
		size *= 2
	}
	old := x.cells
	x.cells = make([]cell, size)
	for i := range old {
		if !old[i].free() {
			x.cells[x.place(old[i].hash)] = old[i]
		}
	}
}

func (x *index) add(v value.Value, fact *Fact) {
	hash := uint32(v.Hash())
	c := &x.cells[x.place(hash)]
	if c.free() {
		c.hash, c.one[0] = hash, fact
		if x.used++; 2*x.used > len(x.cells) {
			x.resize(x.used)
		}
		return
	}
	if c.list == 0 {
		if last := len(x.spare) - 1; last >= 0 {
			c.list, x.spare = x.spare[last], x.spare[:last]
		} else {
			x.lists = append(x.lists, nil)
			c.list = uint32(len(x.lists))
		}
		x.lists[c.list-1], c.one[0] = []*Fact{c.one[0], fact}, nil
		return
	}
	x.lists[c.list-1] = append(x.lists[c.list-1], fact)
}

func (x *index) remove(v value.Value, fact *Fact) {
	hole, mask := x.place(uint32(v.Hash())), len(x.cells)-1
	if list := x.cells[hole].list; list != 0 {
		if x.lists[list-1] = without(x.lists[list-1], fact); len(x.lists[list-1]) > 0 {
			return
		}
		x.lists[list-1], x.spare = nil, append(x.spare, list)
	}
	// Later cells move back into the hole, unless that would put them before their own place.
	for at := (hole + 1) & mask; !x.cells[at].free(); at = (at + 1) & mask {
		if (at-int(x.cells[at].hash))&mask >= (at-hole)&mask {
			x.cells[hole], hole = x.cells[at], at
		}
	}
	x.cells[hole], x.used = cell{}, x.used-1
}

// without takes a fact out of a list that is oldest first.
func without(facts []*Fact, fact *Fact) []*Fact {
	at := 0
	switch {
	case len(facts) <= few:
		at = slices.Index(facts, fact)
	case facts[0] == fact: // so that forgetting all of a relation, oldest first, moves nothing
		facts[0] = nil
		return facts[1:]
	default:
		at, _ = slices.BinarySearchFunc(facts, fact.Serial, bySerial)
	}
	last := len(facts) - 1
	copy(facts[at:], facts[at+1:])
	facts[last] = nil
	return facts[:last]
}
