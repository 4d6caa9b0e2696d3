package nav

import "slices"

// parting divides a tile's patches into parts, within each of which one can walk without leaving the tile. Islands are
// found from these, so that a new version of a surface need not look at the patches of the tiles that it shares.
type parting struct {
	// For each patch: its part, if that comes to the tile's edge. Any other is an island already, as a table's top is,
	// and has the complement of its first patch.
	partOf []int32
	parts  int32 // that come to the edge
	joins  []join
}

// join says that one of a tile's parts leads into a part of the next tile along X or Z.
type join struct{ own, tile, other int32 }

// sets is a forest, in which each number leads towards the least of its set.
type sets []int32

func newSets(count int32) sets {
	s := make(sets, count)
	for i := range s {
		s[i] = int32(i)
	}
	return s
}

func (s sets) least(i int32) int32 {
	for s[i] != i {
		s[i] = s[s[i]]
		i = s[i]
	}
	return i
}

func (s sets) unite(a, b int32) {
	a, b = s.least(a), s.least(b)
	s[max(a, b)] = min(a, b)
}

// eachPortal visits those that are crossed towards greater values. Every other is one of them, backwards.
func (t *tile) eachPortal(visit func(from int32, to place)) {
	for i := range t.patches {
		for _, gap := range t.portals[t.patches[i].sides[0]:t.patches[i].sides[4]] {
			if gap.rising {
				visit(int32(i), gap.to)
			}
		}
	}
}

func (t *tile) divide(slot int32) {
	joined := newSets(int32(len(t.patches)))
	t.eachPortal(func(from int32, to place) {
		if to.tile == slot {
			joined.unite(from, to.patch)
		}
	})
	t.partOf, t.parts = make([]int32, len(joined)), 0
	for i := range t.partOf {
		t.partOf[i] = ^joined.least(int32(i))
	}
	for i := range t.patches {
		if least := joined.least(int32(i)); t.patches[i].atEdge() && t.partOf[least] < 0 {
			t.partOf[least] = t.parts
			t.parts++
		}
	}
	for i := range t.partOf {
		t.partOf[i] = t.partOf[joined.least(int32(i))]
	}
}

func (p *patch) atEdge() bool {
	return p.low[0]%tileCells == 0 || p.low[1]%tileCells == 0 || p.high[0]%tileCells == 0 || p.high[1]%tileCells == 0
}

func (r *revision) findIslands() {
	for _, slot := range r.edited {
		r.tiles[slot].divide(slot)
	}
	for _, slot := range r.edited {
		t := r.tiles[slot]
		t.joins = nil
		t.eachPortal(func(from int32, to place) {
			if j := (join{t.partOf[from], to.tile, r.tiles[to.tile].partOf[to.patch]}); to.tile != slot && !slices.Contains(t.joins, j) {
				t.joins = append(t.joins, j)
			}
		})
	}
	r.firstPart = make([]int32, len(r.tiles)+1)
	for i, t := range r.tiles {
		r.firstPart[i+1] = r.firstPart[i] + t.parts
	}
	r.islands = newSets(r.firstPart[len(r.tiles)])
	for i, t := range r.tiles {
		for _, j := range t.joins {
			r.islands.unite(r.firstPart[i]+j.own, r.firstPart[j.tile]+j.other)
		}
	}
	for i, towards := range r.islands {
		r.islands[i] = r.islands[towards]
	}
	// Few changes make or join an island, and each character may be keeping a version of its own.
	if slices.Equal(r.firstPart, r.before.firstPart) && slices.Equal(r.islands, r.before.islands) {
		r.firstPart, r.islands = r.before.firstPart, r.before.islands
	}
}

func (s *Surface) island(at place) int32 {
	part := s.tiles[at.tile].partOf[at.patch]
	if part < 0 {
		return int32(len(s.islands)) + s.firstPatch[at.tile] + ^part
	}
	return s.islands[s.firstPart[at.tile]+part]
}
