package cast

import (
	"cmp"
	"math"
	"slices"
)

// ring is a loop of vertices at the open end of a tube, counter-clockwise as seen from beyond that end.
type ring []int

// section is an ellipse across a tube.
type section struct {
	at, along  vec
	wide, deep float64 // radii: as nearly along X as can be, and across that; deep is wide unless given
	weights    weights
	sides      int // as many as the ring before it, unless given
}

func (c section) axes() (u, v vec) {
	along := c.along.Normalize()
	u = left.Sub(along.Mul(along[0]))
	if u.Len() < 0.05 {
		u = up.Sub(along.Mul(along[1]))
	}
	u = u.Normalize()
	return u, along.Cross(u)
}

// ring adds a section's vertices, from a phase in radians. They lie outside it by as much as smoothing will take off.
func (s *surface) ring(c section, phase float64) ring {
	u, v := c.axes()
	step := 2 * math.Pi / float64(c.sides)
	grow := 4 / (3 + math.Cos(step))
	r := make(ring, c.sides)
	for i := range r {
		y, x := math.Sincos(phase + step*float64(i))
		r[i] = s.vertex(c.at.Add(u.Mul(x*c.wide*grow)).Add(v.Mul(y*cmp.Or(c.deep, c.wide)*grow)), c.weights)
	}
	return r
}

// extend carries a tube on through sections, with as little twist as can be, and returns its new end.
func (s *surface) extend(from ring, sections ...section) ring {
	for _, c := range sections {
		phase := math.Pi / 2
		if c.sides = cmp.Or(c.sides, len(from)); c.sides == len(from) {
			u, v := c.axes()
			var x, y float64
			for i, corner := range from {
				sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(from)))
				a, b := s.vertices[corner].at.Dot(u), s.vertices[corner].at.Dot(v)
				x, y = x+a*cos+b*sin, y+b*cos-a*sin
			}
			phase = math.Atan2(y, x)
		}
		next := s.ring(c, phase)
		if c.sides == len(from) {
			s.bridge(from, next, 0)
		} else {
			s.join(from, next)
		}
		from = next
	}
	return from
}

// paired returns the corner of the shorter of two rings that the longer's corner i is joined to.
func paired(long, short ring, i, shift int) int {
	return short[((2*i*len(short)+len(long))/(2*len(long))+shift)%len(short)]
}

// join bridges two rings of any lengths, by the shortest edges.
func (s *surface) join(from, to ring) {
	long, short := from, to
	if len(to) > len(from) {
		long, short = to, from
	}
	best, least := 0, math.Inf(1)
	for shift := range short {
		var sum float64
		for i, corner := range long {
			sum += s.vertices[corner].at.Sub(s.vertices[paired(long, short, i, shift)].at).LenSqr()
		}
		if sum < least {
			best, least = shift, sum
		}
	}
	s.bridge(from, to, best)
}

func (s *surface) bridge(from, to ring, shift int) {
	for i := range max(len(from), len(to)) {
		if len(to) > len(from) {
			s.facet(slices.Compact([]int{paired(to, from, i, shift), paired(to, from, i+1, shift), to[(i+1)%len(to)], to[i]})...)
		} else {
			s.facet(slices.Compact([]int{from[i], from[(i+1)%len(from)], paired(from, to, i+1, shift), paired(from, to, i, shift)})...)
		}
	}
}

// close ends a tube with one facet.
func (s *surface) close(r ring) { s.facet(r...) }

func (r ring) reversed() ring {
	r = slices.Clone(r)
	slices.Reverse(r)
	return r
}

// open cuts out the facets between two rings of a tube from one corner to another, and returns the rim of the hole.
func (s *surface) open(before, after ring, first, last int) ring {
	var near, far ring
	for i := first; i <= last; i++ {
		near, far = append(near, before[(i+len(before))%len(before)]), append(far, after[(i+len(after))%len(after)])
	}
	rim := append(near, far.reversed()...)
	s.facets = slices.DeleteFunc(s.facets, func(f facet) bool {
		return !slices.ContainsFunc(f.corners, func(corner int) bool { return !slices.Contains(rim, corner) })
	})
	return rim
}

type edge [2]int

func edgeOf(a, b int) edge { return edge{min(a, b), max(a, b)} }

// smoothed returns a closed cage after one step of Catmull and Clark's subdivision, which blends its weights too.
func (s *surface) smoothed() *surface {
	corners, facets := len(s.vertices), len(s.facets)
	out := &surface{vertices: make([]vertex, corners+facets, 3*(corners+facets))}
	valence := make([]float64, corners)
	for _, f := range s.facets {
		for _, corner := range f.corners {
			valence[corner]++
		}
	}
	middles := make(map[edge]int, corners+facets)
	middle := func(a, b int) int {
		i, ok := middles[edgeOf(a, b)]
		if !ok {
			i = out.vertex(vec{}, weights{})
			middles[edgeOf(a, b)] = i
		}
		return i
	}
	for i, f := range s.facets {
		var centre vertex
		for _, corner := range f.corners {
			centre.add(&s.vertices[corner], 1/float64(len(f.corners)))
		}
		out.vertices[corners+i] = centre
		for k, corner := range f.corners {
			next, before := f.corners[(k+1)%len(f.corners)], f.corners[(k+len(f.corners)-1)%len(f.corners)]
			onward, n := middle(corner, next), valence[corner]
			out.vertices[onward].add(&centre, 0.25)
			out.vertices[onward].add(&s.vertices[corner], 0.25)
			out.vertices[corner].add(&centre, 1/(n*n))
			out.vertices[corner].add(&s.vertices[next], 1/(n*n))
			out.vertices[corner].add(&s.vertices[corner], (n-2)/(n*n))
			out.facets = append(out.facets, facet{[]int{corner, onward, corners + i, middle(before, corner)}, f.colour, f.zone})
		}
	}
	return out
}
