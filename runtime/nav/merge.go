package nav

import (
	"math"
	"slices"
)

// merge appends patches that together hold the tile's free samples.
func (f *field) merge(into []patch) []patch {
	for z := f.pad; z < f.depth-f.pad; z++ {
		for x := f.pad; x < f.width-f.pad; x++ {
			for i := f.top[z*f.width+x]; i != 0; i = f.samples[i].below {
				if f.samples[i].state != free {
					continue
				}
				var width int
				f.members, width = f.grow(x, z, append(f.members[:0], i))
				into = append(into, f.take(x, z, width, f.members))
			}
		}
	}
	return into
}

// grow widens a patch of one sample as far as it can, and then adds whole rows.
func (f *field) grow(x, z int, members []int32) (grown []int32, width int) {
	for x+len(members) < f.width-f.pad {
		next := f.level(z*f.width+x+len(members), f.samples[members[len(members)-1]].height, free)
		if next == 0 {
			break
		}
		members = append(members, next)
	}
	width = len(members)
	for row := z + 1; row < f.depth-f.pad; row++ {
		for column := range width {
			next := f.level(row*f.width+x+column, f.samples[members[len(members)-width]].height, free)
			if next == 0 || (column > 0 && math.Abs(f.samples[next].height-f.samples[members[len(members)-1]].height) > Climb) {
				return members[:len(members)-column], width
			}
			members = append(members, next)
		}
	}
	return members, width
}

func (f *field) take(x, z, width int, members []int32) patch {
	p := patch{low: [2]int{f.origin[0] + x, f.origin[1] + z}, level: f.samples[members[0]].height}
	p.high = [2]int{p.low[0] + width, p.low[1] + len(members)/width}
	uneven := slices.ContainsFunc(members, func(i int32) bool { return f.samples[i].height != p.level })
	p.walls = make([]wall, len(members))
	for k, i := range members {
		p.walls[k] = f.samples[i].wall
		if f.samples[i].state = taken; uneven {
			p.heights = append(p.heights, float32(f.samples[i].height))
		}
	}
	return p
}

// fuse joins flat patches that share a whole side, since every patch less makes searches shorter.
func fuse(patches []patch) []patch {
	for i := 0; i < len(patches); i++ {
		for j := 0; j < len(patches); j++ {
			if p, q := &patches[i], &patches[j]; p.endsAt(q, 0) || p.endsAt(q, 1) {
				*p = joined(p, q)
				if patches = slices.Delete(patches, j, j+1); j < i {
					i--
				}
				j = -1
			}
		}
	}
	for i := range patches {
		if !slices.ContainsFunc(patches[i].walls, func(w wall) bool { return w.near > 0 }) {
			patches[i].walls = nil
		}
	}
	return patches
}

func (p *patch) endsAt(q *patch, axis int) bool {
	return p.high[axis] == q.low[axis] && p.low[1-axis] == q.low[1-axis] && p.high[1-axis] == q.high[1-axis] &&
		p.heights == nil && q.heights == nil && p.level == q.level
}

func joined(p, q *patch) patch {
	both := patch{low: p.low, high: q.high, level: p.level}
	both.walls = make([]wall, both.index(both.high)+1)
	for _, part := range [2]*patch{p, q} {
		width := part.high[0] - part.low[0]
		for row := range len(part.walls) / width {
			copy(both.walls[both.index([2]int{part.low[0], part.low[1] + row}):], part.walls[row*width:][:width])
		}
	}
	return both
}
