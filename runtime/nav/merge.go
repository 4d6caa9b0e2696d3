package nav

import (
	"math"
	"slices"
)

// merge appends patches that together hold the tile's free samples.
func (f *field) merge(into []patch) []patch {
	var members []int
	for z := f.pad; z < f.pad+tileCells; z++ {
		for x := f.pad; x < f.pad+tileCells; x++ {
			for i := f.top[z*f.width+x]; i != 0; i = f.samples[i].below {
				if f.samples[i].state != free {
					continue
				}
				var width int
				members, width = f.grow(x, z, append(members[:0], i))
				into = append(into, f.take(x, z, width, members))
			}
		}
	}
	return into
}

// grow widens a patch of one sample as far as it can, and then adds whole rows.
func (f *field) grow(x, z int, members []int) (grown []int, width int) {
	end := f.pad + tileCells
	for x+len(members) < end {
		next := f.level(z*f.width+x+len(members), f.samples[members[len(members)-1]].height, free)
		if next == 0 {
			break
		}
		members = append(members, next)
	}
	width = len(members)
	for row := z + 1; row < end; row++ {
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

func (f *field) take(x, z, width int, members []int) patch {
	p := patch{low: [2]int{f.origin[0] + x, f.origin[1] + z}, level: f.samples[members[0]].height}
	p.high = [2]int{p.low[0] + width, p.low[1] + len(members)/width}
	uneven := slices.ContainsFunc(members, func(i int) bool { return f.samples[i].height != p.level })
	for _, i := range members {
		if f.samples[i].state = taken; uneven {
			p.heights = append(p.heights, float32(f.samples[i].height))
		}
	}
	return p
}
