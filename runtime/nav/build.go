package nav

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"troupe/runtime/geom"
)

// Build makes the surface on which an agent can walk over some ground.
func Build(ground Ground, agent Agent) *Surface {
	f := newField(agent)
	shares := map[tileKey]*Ground{}
	for _, b := range ground.Blocks {
		f.eachTile(b.Bounds(), shares, func(g *Ground) { g.Blocks = append(g.Blocks, b) })
	}
	for _, t := range ground.Triangles {
		f.eachTile(t.Bounds(), shares, func(g *Ground) { g.Triangles = append(g.Triangles, t) })
	}
	keys := slices.SortedFunc(maps.Keys(shares), func(a, b tileKey) int { return cmp.Or(a[1]-b[1], a[0]-b[0]) })
	s := &Surface{tiles: make(map[tileKey]tile, len(keys))}
	for _, key := range keys {
		first := len(s.patches)
		s.patches = f.patches(key, shares[key], s.patches)
		s.tiles[key] = tile{first, len(s.patches)}
	}
	for _, key := range keys {
		for i := s.tiles[key].first; i < s.tiles[key].end; i++ {
			s.link(key, i)
		}
	}
	s.findIslands()
	return s
}

// eachTile visits the share of ground of every tile whose samples a box can affect.
func (f *field) eachTile(box geom.Box, shares map[tileKey]*Ground, visit func(*Ground)) {
	reach := float64(f.pad) * Cell
	for z := tileOf(box.Min[2] - reach); z <= tileOf(box.Max[2]+reach); z++ {
		for x := tileOf(box.Min[0] - reach); x <= tileOf(box.Max[0]+reach); x++ {
			if shares[tileKey{x, z}] == nil {
				shares[tileKey{x, z}] = &Ground{}
			}
			visit(shares[tileKey{x, z}])
		}
	}
}

// link finds the portals out of one patch of a tile.
func (s *Surface) link(key tileKey, index int) {
	p := &s.patches[index]
	p.first = len(s.portals)
	for side := range 4 {
		axis, rising := side/2, side%2 == 1
		edge, beyond := p.low[axis], key
		if rising {
			edge = p.high[axis]
		}
		switch edge - key[axis]*tileCells {
		case 0:
			beyond[axis]--
		case tileCells:
			beyond[axis]++
		}
		t := s.tiles[beyond]
		for to := t.first; to < t.end; to++ {
			if q := &s.patches[to]; (rising && q.low[axis] == edge) || (!rising && q.high[axis] == edge) {
				s.addPortals(p, q, portal{to: to, axis: axis, rising: rising, at: float64(edge) * Cell}, edge)
			}
		}
	}
	p.end = len(s.portals)
}

// addPortals adds one for each stretch of a shared edge along which two patches are within a step of each other.
func (s *Surface) addPortals(p, q *patch, gap portal, edge int) {
	along := 1 - gap.axis
	start, end := max(p.low[along], q.low[along]), min(p.high[along], q.high[along])
	var cell [2]int
	cell[gap.axis] = edge
	for i := start; i <= end; i++ {
		if cell[along] = i; i < end && math.Abs(p.cellHeight(cell)-q.cellHeight(cell)) <= Climb {
			continue
		}
		if i > start {
			gap.low, gap.high = float64(start)*Cell, float64(i)*Cell
			s.portals = append(s.portals, gap)
		}
		start = i + 1
	}
}

func (s *Surface) findIslands() {
	var waiting []int
	for seed := range s.patches {
		if s.patches[seed].island != 0 {
			continue
		}
		s.patches[seed].island, waiting = seed+1, append(waiting, seed)
		for len(waiting) > 0 {
			p := &s.patches[waiting[len(waiting)-1]]
			waiting = waiting[:len(waiting)-1]
			for _, gap := range s.portals[p.first:p.end] {
				if s.patches[gap.to].island == 0 {
					s.patches[gap.to].island, waiting = seed+1, append(waiting, gap.to)
				}
			}
		}
	}
}
