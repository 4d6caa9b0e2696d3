package world

import "slices"

// kin is where an entity's tie, children, courses and moving parts are found with no search. Each field is one more than
// an index, or 0 for none.
type kin struct {
	tie            int32 // in the world's ties
	first, last    int32 // of its children, in the order in which they were hung
	previous, next int32 // among its parent's
	course, asked  int32 // in the world's courses: the latest of its own, and of those that it has asked for
	piece          int32 // in the world's pieces: the latest of its own
	gear           int32 // in the machinery: the first of its own
}

// kinship is by entity. It reaches only as far as the last that has had any.
type kinship []kin

func (k kinship) of(entity int) kin {
	if entity < 0 || entity >= len(k) {
		return kin{}
	}
	return k[entity]
}

// edit returns an entity's kin, which is valid until the next edit.
func (k *kinship) edit(entity int) *kin {
	if entity >= len(*k) {
		if entity >= cap(*k) {
			*k = slices.Grow(*k, max(len(*k), entity+1-len(*k)))
		}
		*k = append(*k, make([]kin, entity+1-len(*k))...)
	}
	return &(*k)[entity]
}

func (k *kinship) adopt(parent, child int) {
	k.edit(max(parent, child))
	p, c := k.edit(parent), k.edit(child)
	if c.previous, c.next = p.last, 0; p.last == 0 {
		p.first = int32(child + 1)
	} else {
		(*k)[p.last-1].next = int32(child + 1)
	}
	p.last = int32(child + 1)
}

func (k kinship) disown(parent, child int) {
	p, c := &k[parent], &k[child]
	if c.previous == 0 {
		p.first = c.next
	} else {
		k[c.previous-1].next = c.next
	}
	if c.next == 0 {
		p.last = c.previous
	} else {
		k[c.next-1].previous = c.previous
	}
	c.previous, c.next = 0, 0
}

// Family appends an entity and all that hangs from it, parents first.
func (w *World) Family(entity int, into []int) []int {
	at := len(into)
	for into = append(into, entity); at < len(into); at++ {
		for child := w.kin.of(into[at]).first; child != 0; child = w.kin[child-1].next {
			into = append(into, int(child-1))
		}
	}
	return into
}

func (w *World) family(entity int) []int { return w.Family(entity, nil) }
