package nav

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// field is the samples of the part of a tile that needs them, and of a border round it wide enough to hold all that affects them.
type field struct {
	radius, height    float64
	reach             float64 // within which walls are noted
	pad, width, depth int     // cells
	origin            [2]int  // the cell at index 0
	top               []int32 // each cell's highest sample, or 0
	samples           []sample
	members           []int32
}

// sample is a height at which a cell's centre has ground.
type sample struct {
	height float64
	below  int32 // the next sample down, or 0
	state  sampleState
	wall   wall
}

type sampleState uint8

const (
	free    sampleState = iota
	taken               // by a patch
	cramped             // too near a wall or a drop for the body's centre
	covered             // no headroom
)

func newField(agent Agent) *field {
	f := &field{radius: agent.Radius + margin, height: max(agent.Height, 2*Climb), reach: agent.Radius + WallReach}
	f.pad = int(math.Ceil(f.reach/Cell)) + 2
	return f
}

// patches returns a tile's patches.
func (f *field) patches(key tileKey, ground *Ground) []patch {
	low := [2]int{key[0] * tileCells, key[1] * tileCells}
	whole := patch{low: low, high: [2]int{low[0] + tileCells, low[1] + tileCells}}
	f.cover(whole)
	base := slices.IndexFunc(ground.Blocks, f.liesOn)
	if base < 0 {
		return f.sample(ground, nil)
	}
	// Away from all else, a block that the whole tile lies on needs no samples.
	whole.level = ground.Blocks[base].Top()
	busy := patch{low: whole.high, high: whole.low}
	for i, b := range ground.Blocks {
		if i != base {
			f.include(&busy, &whole, b.Bounds())
		}
	}
	for _, t := range ground.Triangles {
		f.include(&busy, &whole, t.Bounds())
	}
	if busy.empty() {
		return []patch{whole}
	}
	f.cover(busy)
	return f.sample(ground, whole.without(&busy))
}

func (p *patch) empty() bool { return p.low[0] >= p.high[0] || p.low[1] >= p.high[1] }

// include widens a rectangle, within another, to all the cells that a box can affect.
func (f *field) include(busy, within *patch, box geom.Box) {
	var cells patch
	for i := range 2 {
		cells.low[i] = max(cellOf(box.Min[2*i]-f.reach-Cell/2), within.low[i])
		cells.high[i] = min(cellOf(box.Max[2*i]+f.reach+Cell/2)+1, within.high[i])
	}
	for i := 0; i < 2 && !cells.empty(); i++ {
		busy.low[i], busy.high[i] = min(busy.low[i], cells.low[i]), max(busy.high[i], cells.high[i])
	}
}

// without returns the parts of a flat patch that lie round a rectangle within it.
func (p *patch) without(hole *patch) []patch {
	parts := []patch{*p, *p, *p, *p}
	parts[0].high[1], parts[1].low[1] = hole.low[1], hole.high[1]
	parts[2].low[1], parts[2].high = hole.low[1], [2]int{hole.low[0], hole.high[1]}
	parts[3].low, parts[3].high[1] = [2]int{hole.high[0], hole.low[1]}, hole.high[1]
	return slices.DeleteFunc(parts, func(part patch) bool { return part.empty() })
}

// cover lays the field over a rectangle.
func (f *field) cover(p patch) {
	f.origin = [2]int{p.low[0] - f.pad, p.low[1] - f.pad}
	f.width, f.depth = p.high[0]-p.low[0]+2*f.pad, p.high[1]-p.low[1]+2*f.pad
}

// sample appends the patches within the field's border.
func (f *field) sample(ground *Ground, into []patch) []patch {
	f.top = slices.Grow(f.top[:0], f.width*f.depth)[:f.width*f.depth]
	clear(f.top)
	f.samples = append(f.samples[:0], sample{})
	for i := range ground.Blocks {
		f.lay(&ground.Blocks[i])
	}
	for _, t := range ground.Triangles {
		if gentle(t) {
			f.over(t, f.add)
		}
	}
	f.mergeSteps()
	lowest := math.Inf(1)
	for i := range f.samples[1:] {
		if h := f.samples[i+1].height; h < lowest {
			lowest = h
		}
	}
	for _, b := range ground.Blocks {
		if b.Top() > lowest+Climb {
			f.obstruct(b)
		}
	}
	for _, t := range ground.Triangles {
		if t.Bounds().Max[1] > lowest+Climb {
			f.obstructByTriangle(t)
		}
	}
	f.keepOffEdges()
	return fuse(f.merge(into))
}

// lay adds the samples on top of a block.
func (f *field) lay(b *geom.Block) {
	bounds, top := b.Bounds(), b.Top()
	square := b.Round == 0 && math.Abs(b.Forward[0]*b.Forward[2]) < 1e-12
	f.each(bounds, touching, func(cell int, centre mgl64.Vec3) {
		if square || b.Apart(centre) < touching {
			f.add(cell, top)
		}
	})
}

// touching closes the seam between blocks that were placed side by side.
const touching = 1e-4

// gentle reports whether a triangle slopes by 45° or less.
func gentle(t geom.Triangle) bool {
	n := t.Normal()
	return n[1]*n[1] >= 0.499*n.Dot(n)
}

func (f *field) centre(x, z int) mgl64.Vec3 {
	return mgl64.Vec3{(float64(f.origin[0]+x) + 0.5) * Cell, 0, (float64(f.origin[1]+z) + 0.5) * Cell}
}

func (f *field) liesOn(b geom.Block) bool {
	x, z := f.width-1, f.depth-1
	return b.Apart(f.centre(0, 0))+b.Apart(f.centre(x, 0))+b.Apart(f.centre(0, z))+b.Apart(f.centre(x, z)) == 0
}

// each visits the cells whose centres are within reach of a box.
func (f *field) each(box geom.Box, reach float64, visit func(cell int, centre mgl64.Vec3)) {
	reach -= Cell / 2
	x0, x1 := max(cellOf(box.Min[0]-reach)-f.origin[0], 0), min(cellOf(box.Max[0]+reach)-f.origin[0], f.width-1)
	z0, z1 := max(cellOf(box.Min[2]-reach)-f.origin[1], 0), min(cellOf(box.Max[2]+reach)-f.origin[1], f.depth-1)
	for z := z0; z <= z1; z++ {
		for x := x0; x <= x1; x++ {
			visit(z*f.width+x, f.centre(x, z))
		}
	}
}

// over visits the cells whose centres a triangle covers, with its height there.
func (f *field) over(t geom.Triangle, visit func(cell int, height float64)) {
	f.each(t.Bounds(), touching, func(cell int, centre mgl64.Vec3) {
		if height, meets := t.Meets(centre, mgl64.Vec3{0, 1, 0}); meets {
			visit(cell, height)
		}
	})
}

func (f *field) add(cell int, height float64) {
	f.samples = append(f.samples, sample{height: height})
	link := &f.top[cell]
	for *link != 0 && f.samples[*link].height > height {
		link = &f.samples[*link].below
	}
	f.samples[len(f.samples)-1].below, *link = *link, int32(len(f.samples)-1)
}

// mergeSteps drops each sample that lies within a step under another: the foot would land on the upper one.
func (f *field) mergeSteps() {
	for _, i := range f.top {
		for ; i != 0; i = f.samples[i].below {
			s := &f.samples[i]
			for s.below != 0 && s.height-f.samples[s.below].height <= Climb {
				s.below = f.samples[s.below].below
			}
		}
	}
}

// level returns a cell's sample that is within a step of a height and in no worse a state than given, or 0.
func (f *field) level(cell int, height float64, worst sampleState) int32 {
	for i := f.top[cell]; i != 0; i = f.samples[i].below {
		if s := &f.samples[i]; s.state <= worst && math.Abs(s.height-height) <= Climb {
			return i
		}
	}
	return 0
}
