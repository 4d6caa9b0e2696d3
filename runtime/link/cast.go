package link

import (
	"slices"

	"troupe/runtime/value"
)

// Cast is every entity as it is at the start. All minds share it, and keep only what they learn to be different.
type Cast struct {
	// Start is in scene order. Then comes the world, which has a name and attributes like any other, and then each
	// entity that has been spawned, as it was at its own start.
	Start  []Percept
	Names  []value.Value // of the same, side by side, for what needs no more of them
	byName value.HeadMap[int]
	later  value.HeadMap[int] // those that have been spawned
	world  int
	roll   *roll
}

// NewCast indexes entities by name.
func NewCast(start []Percept) *Cast {
	c := &Cast{Start: start, world: len(start) - 1, Names: make([]value.Value, len(start)), roll: &roll{}}
	for i, p := range start {
		c.Names[i] = p.Name
		c.byName.Put(p.Name.Head(), i)
	}
	return c
}

// Find returns the index of the entity with a name.
func (c *Cast) Find(name value.Value) (index int, found bool) {
	if index, found = name.SlotIn(c.Names); found {
		return index, true
	} else if index, found = c.byName.Get(name.Head()); !found {
		index, found = c.later.Get(name.Head())
	}
	return index, found
}

// With returns the cast with one more entity. Roomy says that the cast has never been given one by anybody else, so
// that its spare memory can be used; and private, that nobody else has even seen it, so that its table of names can.
func (c *Cast) With(p Percept, roomy, private bool) *Cast {
	grown := *c
	grown.roll = &roll{}
	if !roomy {
		grown.Start, grown.Names = slices.Clip(c.Start), slices.Clip(c.Names)
	}
	if !private {
		grown.later = c.later.Clone()
	}
	grown.Start, grown.Names = append(grown.Start, p), append(grown.Names, p.Name)
	grown.later.Put(p.Name.Head(), len(c.Start))
	return &grown
}

// World is the index of the world itself.
func (c *Cast) World() int { return c.world }

// Revised returns a cast with the world in the same place, of entities that an edit has described anew.
func (c *Cast) Revised(start []Percept) *Cast {
	revised := NewCast(start)
	revised.world = c.world
	return revised
}
