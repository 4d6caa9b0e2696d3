package nav

import (
	"iter"
	"slices"
)

// Set holds at most one solid for each entity, and one for the floor, which is entity -1. It never changes, and shares
// with the sets that are made from it every page that they leave alone.
type Set struct{ pages []*page }

const perPage = 64

type page [perPage]*Solid

var blank page

// Revision is a change to a set: an entity's solid, or nil if it has none.
type Revision struct {
	Entity int
	Solid  *Solid
}

// SetOf gathers solids.
func SetOf(solids ...*Solid) Set {
	changes := make([]Revision, len(solids))
	for i, s := range solids {
		changes[i] = Revision{s.Entity, s}
	}
	return Set{}.With(changes, func(_, _ *Solid) {})
}

func (s Set) page(number int) *page {
	if number >= len(s.pages) || s.pages[number] == nil {
		return &blank
	}
	return s.pages[number]
}

// Of returns an entity's solid, or nil.
func (s Set) Of(entity int) *Solid { return s.page((entity + 1) / perPage)[(entity+1)%perPage] }

// With returns the set after some changes, and tells visit of each.
func (s Set) With(changes []Revision, visit func(was, is *Solid)) Set {
	next := Set{slices.Clone(s.pages)}
	for _, change := range changes {
		number, slot := (change.Entity+1)/perPage, (change.Entity+1)%perPage
		next.pages = append(next.pages, make([]*page, max(number+1-len(next.pages), 0))...)
		if next.page(number) == s.page(number) {
			next.pages[number] = new(*s.page(number))
		}
		visit(next.pages[number][slot], change.Solid)
		next.pages[number][slot] = change.Solid
	}
	return next
}

// All gives the solids in entity order.
func (s Set) All() iter.Seq[*Solid] {
	return func(yield func(*Solid) bool) {
		for number := range s.pages {
			for _, solid := range s.page(number) {
				if solid != nil && !yield(solid) {
					return
				}
			}
		}
	}
}

// differences calls visit, in order, for each entity that is not the same in two sets. One of its solids may be nil.
func differences(were, are Set, visit func(was, is *Solid)) {
	for number := range max(len(were.pages), len(are.pages)) {
		before, after := were.page(number), are.page(number)
		for slot := 0; before != after && slot < perPage; slot++ {
			if was, is := before[slot], after[slot]; was != is && (was == nil || is == nil || was.Key != is.Key) {
				visit(was, is)
			}
		}
	}
}
