package nav

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// field is the samples of one tile, and of a border round it wide enough to hold all that affects them.
type field struct {
	radius, height float64
	pad, width     int    // cells
	origin         [2]int // the cell at index 0
	top            []int  // each cell's highest sample, or 0
	samples        []sample
}

// sample is a height at which a cell's centre has ground.
type sample struct {
	height float64
	below  int // the next sample down, or 0
	state  sampleState
}

type sampleState uint8

const (
	free    sampleState = iota
	taken               // by a patch
	cramped             // too near a wall or a drop for the body's centre
	covered             // no headroom
)

func newField(agent Agent) *field {
	f := &field{radius: agent.Radius + margin, height: max(agent.Height, 2*Climb)}
	f.pad = int(math.Ceil(f.radius/Cell)) + 2
	f.width = tileCells + 2*f.pad
	f.top = make([]int, f.width*f.width)
	return f
}

// patches appends a tile's patches.
func (f *field) patches(key tileKey, ground *Ground, into []patch) []patch {
	f.origin = [2]int{key[0]*tileCells - f.pad, key[1]*tileCells - f.pad}
	if len(ground.Blocks) == 1 && len(ground.Triangles) == 0 && f.liesOn(ground.Blocks[0]) {
		low := [2]int{key[0] * tileCells, key[1] * tileCells}
		return append(into, patch{low: low, high: [2]int{low[0] + tileCells, low[1] + tileCells}, level: ground.Blocks[0].Top()})
	}
	clear(f.top)
	f.samples = append(f.samples[:0], sample{})
	for _, b := range ground.Blocks {
		f.each(b.Bounds(), 0, func(cell int, centre mgl64.Vec3) {
			if b.Apart(centre) < touching {
				f.add(cell, b.Top())
			}
		})
	}
	for _, t := range ground.Triangles {
		if gentle(t) {
			f.over(t, f.add)
		}
	}
	f.mergeSteps()
	for _, b := range ground.Blocks {
		f.obstruct(b)
	}
	for _, t := range ground.Triangles {
		f.obstructByTriangle(t)
	}
	f.keepOffEdges()
	return f.merge(into)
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
	last := f.width - 1
	return b.Apart(f.centre(0, 0))+b.Apart(f.centre(last, 0))+b.Apart(f.centre(0, last))+b.Apart(f.centre(last, last)) == 0
}

// each visits the cells within reach of a box.
func (f *field) each(box geom.Box, reach float64, visit func(cell int, centre mgl64.Vec3)) {
	x0, x1 := max(cellOf(box.Min[0]-reach)-f.origin[0], 0), min(cellOf(box.Max[0]+reach)-f.origin[0], f.width-1)
	z0, z1 := max(cellOf(box.Min[2]-reach)-f.origin[1], 0), min(cellOf(box.Max[2]+reach)-f.origin[1], f.width-1)
	for z := z0; z <= z1; z++ {
		for x := x0; x <= x1; x++ {
			visit(z*f.width+x, f.centre(x, z))
		}
	}
}

// over visits the cells whose centres a triangle covers, with its height there.
func (f *field) over(t geom.Triangle, visit func(cell int, height float64)) {
	f.each(t.Bounds(), 0, func(cell int, centre mgl64.Vec3) {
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
	f.samples[len(f.samples)-1].below, *link = *link, len(f.samples)-1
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
func (f *field) level(cell int, height float64, worst sampleState) int {
	for i := f.top[cell]; i != 0; i = f.samples[i].below {
		if s := &f.samples[i]; s.state <= worst && math.Abs(s.height-height) <= Climb {
			return i
		}
	}
	return 0
}

// meets reports whether something between two heights is in the way of a body that stands on a sample.
func (f *field) meets(s *sample, bottom, top float64) bool {
	return top > s.height+Climb && bottom < s.height+f.height
}

func (f *field) obstruct(b geom.Block) {
	f.each(b.Bounds(), f.radius, func(cell int, centre mgl64.Vec3) {
		for i := f.top[cell]; i != 0; i = f.samples[i].below {
			s := &f.samples[i]
			if !f.meets(s, b.Bottom(), b.Top()) {
				continue
			}
			switch apart := b.Apart(centre); {
			case apart < touching:
				s.state = covered
			case apart < f.radius && (b.Top() > s.height+Climb+apart || !f.stepsUpTo(b, centre)):
				s.state = max(s.state, cramped)
			}
		}
	})
}

// stepsUpTo tells a stair further up from a low wall: on the side towards a point, is there ground a step below its top?
func (f *field) stepsUpTo(b geom.Block, from mgl64.Vec3) bool {
	edge := b.Nearest(from)
	before := geom.Lerp(edge, from, min((b.Round+Cell)/geom.Apart(edge, from), 1))
	x, z := cellOf(before[0])-f.origin[0], cellOf(before[2])-f.origin[1]
	return x >= 0 && z >= 0 && x < f.width && z < f.width && f.level(z*f.width+x, b.Top(), covered) != 0
}

func (f *field) obstructByTriangle(t geom.Triangle) {
	f.over(t, func(cell int, height float64) {
		for i := f.top[cell]; i != 0; i = f.samples[i].below {
			if f.meets(&f.samples[i], height, height) {
				f.samples[i].state = covered
			}
		}
	})
	if gentle(t) {
		return
	}
	bounds := t.Bounds()
	var corners [9]mgl64.Vec3
	f.each(bounds, f.radius, func(cell int, centre mgl64.Vec3) {
		for i := f.top[cell]; i != 0; i = f.samples[i].below {
			s := &f.samples[i]
			if s.state != free || !f.meets(s, bounds.Min[1], bounds.Max[1]) {
				continue
			}
			// What rises no faster than 45° from a step's height may be a stair, and is left to keepOffEdges.
			apart := geom.ApartFromOutline(centre, t.Slice(s.height+Climb, s.height+f.height, corners[:0]))
			if apart < f.radius && bounds.Max[1] > s.height+Climb+apart {
				s.state = cramped
			}
		}
	})
}

// keepOffEdges makes room beside every cell that cannot be stepped into: a drop, or the side of something low.
func (f *field) keepOffEdges() {
	sides := [4][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	for z := 1; z < f.width-1; z++ {
		for x := 1; x < f.width-1; x++ {
			for i := f.top[z*f.width+x]; i != 0; i = f.samples[i].below {
				if f.samples[i].state == covered {
					continue
				}
				for _, side := range sides {
					if height := f.samples[i].height; f.level((z+side[1])*f.width+x+side[0], height, cramped) == 0 {
						f.crampAround(f.centre(x+side[0], z+side[1]), height)
					}
				}
			}
		}
	}
}

func (f *field) crampAround(point mgl64.Vec3, height float64) {
	f.each(geom.Box{Min: point, Max: point}, f.radius, func(cell int, centre mgl64.Vec3) {
		apart := geom.Apart(centre, point)
		for i := f.top[cell]; i != 0 && apart < f.radius; i = f.samples[i].below {
			if s := &f.samples[i]; math.Abs(s.height-height) <= Climb+apart {
				s.state = max(s.state, cramped)
			}
		}
	})
}
