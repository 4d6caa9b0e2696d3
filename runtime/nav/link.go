package nav

import "math"

// beside returns the next tile on a side: towards -X, +X, -Z or +Z.
func (k tileKey) beside(side int) tileKey {
	k[side/2] += side%2*2 - 1
	return k
}

// link appends the portals out of each patch of a tile.
func (s *Surface) link(slot int32, portals []portal) []portal {
	t := s.tiles[slot]
	var around [4]int32
	for side := range around {
		beside, found := s.slots[t.key.beside(side)]
		if around[side] = slot; found {
			around[side] = beside
		}
	}
	for i := range t.patches {
		p := &t.patches[i]
		for side := range 4 {
			p.sides[side] = int32(len(portals))
			axis, rising := side/2, side%2 == 1
			edge, beyond := p.low[axis], slot
			if rising {
				edge = p.high[axis]
			}
			if edge%tileCells == 0 {
				beyond = around[side]
			}
			for to := range s.tiles[beyond].patches {
				if q := &s.tiles[beyond].patches[to]; (rising && q.low[axis] == edge) || (!rising && q.high[axis] == edge) {
					portals = p.portalsTo(q, portal{to: place{beyond, int32(to)}, axis: uint8(axis), rising: rising, at: float64(edge) * Cell}, edge, portals)
				}
			}
		}
		p.sides[4] = int32(len(portals))
	}
	return portals
}

// portalsTo appends one for each stretch of a shared edge along which two patches are within a step of each other.
func (p *patch) portalsTo(q *patch, gap portal, edge int, into []portal) []portal {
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
			into = append(into, gap)
		}
		start = i + 1
	}
	return into
}

func (s *Surface) number() {
	s.firstPatch, s.firstPortal = make([]int32, len(s.tiles)+1), make([]int32, len(s.tiles)+1)
	for i, t := range s.tiles {
		s.firstPatch[i+1], s.firstPortal[i+1] = s.firstPatch[i]+int32(len(t.patches)), s.firstPortal[i]+int32(len(t.portals))
	}
}
