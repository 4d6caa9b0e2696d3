package cast

import "slices"

// border is positive on the inside of a painted shape.
type border func(vec) float64

func above(y float64) border { return func(p vec) float64 { return p[1] - y } }
func below(y float64) border { return func(p vec) float64 { return y - p[1] } }
func inFront(p vec) float64  { return p[2] }

// rightOf is the side of a line, drawn upward on the front view, on which X is less. leftOf is the other.
func rightOf(x0, y0, x1, y1 float64) border {
	return func(p vec) float64 { return mix(x0, x1, (p[1]-y0)/(y1-y0)) - p[0] }
}

func leftOf(x0, y0, x1, y1 float64) border {
	return func(p vec) float64 { return p[0] - mix(x0, x1, (p[1]-y0)/(y1-y0)) }
}

// wedge is the band about the middle of the front that is w0 wide each way at height y0, and w1 at y1.
func wedge(w0, y0, w1, y1 float64) []border {
	return []border{inFront, above(y0), below(y1), rightOf(w0, y0, w1, y1), leftOf(-w0, y0, -w1, y1)}
}

// paint colours what lies in a zone of a finished surface and inside all of some borders. It cuts the triangles along
// them, so that the edge is crisp however coarse the mesh.
func (s *surface) paint(z zone, c colour, borders ...border) {
	const onBorder = 1e-4
	levels := make([][]float64, len(borders))
	for b, inside := range borders {
		levels[b] = make([]float64, len(s.vertices), len(s.vertices)+256)
		for i := range s.vertices {
			levels[b][i] = inside(s.vertices[i].at)
		}
	}
	touched := func(f facet) bool {
		return f.zone == z && !slices.ContainsFunc(levels, func(level []float64) bool {
			return max(level[f.corners[0]], level[f.corners[1]], level[f.corners[2]]) <= onBorder
		})
	}
	for b := range borders {
		cuts, ends := map[edge]int{}, make([]bool, len(s.vertices))
		for _, f := range s.facets {
			if !touched(f) {
				continue
			}
			for k, from := range f.corners {
				to := f.corners[(k+1)%3]
				first, second := levels[b][from], levels[b][to]
				if min(first, second) >= -onBorder || max(first, second) <= onBorder || cuts[edgeOf(from, to)] != 0 {
					continue
				}
				share := first / (first - second)
				cuts[edgeOf(from, to)], ends[from], ends[to] = s.divide(from, to, share), true, true
				for i, level := range levels {
					levels[i] = append(level, mix(level[from], level[to], share))
				}
			}
		}
		s.split(cuts, ends)
	}
	for i, f := range s.facets {
		if touched(f) {
			s.facets[i].colour = c
		}
	}
}

// refine halves the edges that are near a border, so that a curved one can be followed more closely.
func (s *surface) refine(z zone, inside border) {
	cuts, ends, levels := map[edge]int{}, make([]bool, len(s.vertices)), make([]float64, len(s.vertices))
	for i := range levels {
		levels[i] = inside(s.vertices[i].at)
	}
	for _, f := range s.facets {
		a, b, c := levels[f.corners[0]], levels[f.corners[1]], levels[f.corners[2]]
		if f.zone != z || min(a, b, c) > 0 || max(a, b, c) < 0 {
			continue
		}
		for k, from := range f.corners {
			if to := f.corners[(k+1)%3]; cuts[edgeOf(from, to)] == 0 {
				cuts[edgeOf(from, to)], ends[from], ends[to] = s.divide(from, to, 0.5), true, true
			}
		}
	}
	s.split(cuts, ends)
}

// divide adds a vertex at a share of the way along an edge.
func (s *surface) divide(from, to int, share float64) int {
	var v vertex
	v.add(&s.vertices[from], 1-share)
	v.add(&s.vertices[to], share)
	s.vertices = append(s.vertices, v)
	return len(s.vertices) - 1
}

// split divides every triangle at the new vertices on its edges, in whatever zone, so that no crack opens.
func (s *surface) split(cuts map[edge]int, ends []bool) {
	for i := 0; i < len(s.facets) && len(cuts) > 0; i++ {
		for k := 0; k < 3; k++ {
			f := s.facets[i]
			a, b, c := f.corners[k], f.corners[(k+1)%3], f.corners[(k+2)%3]
			if max(a, b) >= len(ends) || !ends[a] || !ends[b] {
				continue
			}
			if middle := cuts[edgeOf(a, b)]; middle != 0 {
				s.facets[i].corners = []int{a, middle, c}
				s.facets = append(s.facets, facet{[]int{middle, b, c}, f.colour, f.zone})
				k = -1
			}
		}
	}
}
