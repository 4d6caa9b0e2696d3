package nav

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// Outline describes the surface to whoever draws it: triangles that cover it, and the lines at which it ends.
func (s *Surface) Outline() (triangles []geom.Triangle, edges [][2]mgl64.Vec3) {
	for _, t := range s.tiles {
		for i := range t.patches {
			triangles, edges = t.patches[i].cover(triangles), t.rim(&t.patches[i], edges)
		}
	}
	return triangles, edges
}

// cover adds one level piece for a flat patch, and else one for each run of cells at the same height.
func (p *patch) cover(into []geom.Triangle) []geom.Triangle {
	add := func(x0, z0, x1, z1 int) {
		y := p.cellHeight([2]int{x0, z0})
		at := func(x, z int) mgl64.Vec3 { return mgl64.Vec3{float64(x) * Cell, y, float64(z) * Cell} }
		into = append(into, geom.Triangle{at(x0, z0), at(x0, z1), at(x1, z1)}, geom.Triangle{at(x0, z0), at(x1, z1), at(x1, z0)})
	}
	if p.heights == nil {
		add(p.low[0], p.low[1], p.high[0], p.high[1])
		return into
	}
	for z := p.low[1]; z < p.high[1]; z++ {
		for start, x := p.low[0], p.low[0]+1; x <= p.high[0]; x++ {
			if x == p.high[0] || p.cellHeight([2]int{x, z}) != p.cellHeight([2]int{start, z}) {
				add(start, z, x, z+1)
				start = x
			}
		}
	}
	return into
}

// rim adds the stretches of a patch's sides that are no portal.
func (t *tile) rim(p *patch, into [][2]mgl64.Vec3) [][2]mgl64.Vec3 {
	gaps := slices.SortedFunc(slices.Values(t.portals[p.sides[0]:p.sides[4]]), func(a, b portal) int { return cmp.Compare(a.low, b.low) })
	for side := range 4 {
		axis, rising := side/2, side%2 == 1
		edge, from := p.low[axis], float64(p.low[1-axis])*Cell
		if rising {
			edge = p.high[axis]
		}
		at := func(along float64) mgl64.Vec3 {
			var xz [2]float64
			xz[axis], xz[1-axis] = float64(edge)*Cell, along
			return p.nearest(xz[0], xz[1])
		}
		closeTo := func(to float64) {
			if to-from > Cell/2 {
				into = append(into, [2]mgl64.Vec3{at(from), at(to)})
			}
		}
		for _, gap := range gaps {
			if int(gap.axis) == axis && gap.rising == rising {
				closeTo(gap.low)
				from = max(from, gap.high)
			}
		}
		closeTo(float64(p.high[1-axis]) * Cell)
	}
	return into
}
