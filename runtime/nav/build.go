package nav

import (
	"maps"
	"slices"
	"sync"

	"troupe/runtime/value"
)

// family is what all the versions of a surface have in common.
type family struct {
	mutex  sync.Mutex
	field  *field
	ground Ground
	// sampled has the patches of tiles by a digest of what is on them, for versions that agree in part.
	sampled map[uint64][]patch
}

// Build makes the surface on which an agent can walk over some solids.
func Build(solids Set, agent Agent) *Surface {
	empty := &Surface{family: &family{field: newField(agent), sampled: map[uint64][]patch{}}, slots: map[tileKey]int32{}}
	return empty.With(solids)
}

// With returns the surface over other solids. Only the tiles near those that differ are made again.
func (s *Surface) With(solids Set) *Surface {
	r := revision{
		Surface: &Surface{family: s.family, solids: solids, slots: s.slots, tiles: slices.Clone(s.tiles)},
		before:  s,
	}
	reach, sameWays := float64(s.family.field.pad)*Cell, s.doorways != nil && !s.lifts
	differences(s.solids, solids, func(was, is *Solid) {
		sameWays = sameWays && !was.isWay() && !is.isWay()
		if was != nil {
			keys, _ := was.shares(reach)
			for _, key := range keys {
				t := r.edit(key)
				t.shares = slices.DeleteFunc(t.shares, func(part share) bool { return part.solid.Entity == was.Entity })
			}
		}
		if is != nil {
			keys, shares := is.shares(reach)
			for i, key := range keys {
				t := r.edit(key)
				at, _ := slices.BinarySearchFunc(t.shares, is.Entity, func(part share, entity int) int { return part.solid.Entity - entity })
				t.shares = slices.Insert(t.shares, at, shares[i])
			}
		}
	})
	for _, slot := range r.edited {
		r.tiles[slot].patches = slices.Clone(s.family.patches(r.tiles[slot], len(r.tiles)))
	}
	r.relink()
	r.number()
	r.findIslands()
	if sameWays {
		r.ways = s.ways
	} else {
		r.findWays(&s.ways)
	}
	return r.Surface
}

// revision is a surface that is being made from another.
type revision struct {
	*Surface
	before *Surface
	edited []int32 // slots
}

func (r *revision) shared(slot int32) bool {
	return int(slot) < len(r.before.tiles) && r.tiles[slot] == r.before.tiles[slot]
}

// edit returns a tile that belongs to this version alone.
func (r *revision) edit(key tileKey) *tile {
	slot, found := r.slots[key]
	switch {
	case !found:
		if len(r.tiles) == len(r.before.tiles) {
			r.slots = maps.Clone(r.slots)
		}
		slot = int32(len(r.tiles))
		r.slots[key], r.tiles, r.edited = slot, append(r.tiles, &tile{key: key}), append(r.edited, slot)
	case r.shared(slot):
		r.tiles[slot], r.edited = &tile{key: key, shares: slices.Clone(r.tiles[slot].shares)}, append(r.edited, slot)
	}
	return r.tiles[slot]
}

// relink finds the portals of the tiles that were edited, and of those beside them.
func (r *revision) relink() {
	for _, slot := range r.edited {
		for side := range 4 {
			if beside, found := r.slots[r.tiles[slot].key.beside(side)]; found && r.shared(beside) {
				t := *r.tiles[beside]
				t.patches = slices.Clone(t.patches)
				r.tiles[beside], r.edited = &t, append(r.edited, beside)
			}
		}
	}
	var portals []portal
	for _, slot := range r.edited {
		portals = r.link(slot, portals[:0])
		r.tiles[slot].portals = slices.Clone(portals)
	}
}

// patches returns those of a tile, with no portals yet. It remembers about as many as a few whole surfaces have.
func (f *family) patches(t *tile, tiles int) []patch {
	var d value.Digest
	d.Int(t.key[:]...)
	for _, part := range t.shares {
		d.Uint(part.solid.Key)
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	patches, found := f.sampled[d.Sum()]
	if !found && len(t.shares) > 0 {
		if len(f.sampled) > 1024+4*tiles {
			clear(f.sampled)
		}
		f.ground.gather(t.shares)
		patches = f.field.patches(t.key, &f.ground)
		f.sampled[d.Sum()] = patches
	}
	return patches
}
