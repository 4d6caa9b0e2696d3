// Package simplify finds fewer triangles that look like a mesh from afar. They use the mesh's own vertices, so they
// are skinned, morphed and coloured as it is.
package simplify

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// Level is one set of triangles.
type Level struct {
	Error   float32 // about how far they stray from the mesh, in its units
	Indices []uint32
}

// Levels returns ever fewer triangles, with ever greater errors. Each has at most four fifths of those before it.
func Levels(m *model.Mesh) (levels []Level) {
	box := model.EmptyBox()
	for _, position := range m.Positions {
		box = box.Add(position)
	}
	size := float64(box.Size().Len())
	if !(size > 0 && size < 1e9) {
		return nil
	}
	s, count := newSurface(m), len(m.Indices)
	for limit := size / 1024; limit < size/8; limit *= math.Sqrt2 {
		for before := math.MaxInt; len(s.indices) < before-before/20; {
			before = len(s.indices)
			s.thin(limit)
		}
		if len(s.indices) > 0 && len(s.indices) <= count*4/5 {
			levels, count = append(levels, Level{float32(limit), slices.Clone(s.indices)}), len(s.indices)
		}
	}
	return levels
}

// planes sums the squares of a point's distances from some planes, after Garland and Heckbert.
type planes struct {
	sum   mgl64.Mat4
	count float64
}

func (p *planes) add(through, normal mgl64.Vec3) {
	if length := normal.Len(); length > 0 {
		plane := normal.Vec4(-normal.Dot(through)).Mul(1 / length)
		p.sum, p.count = p.sum.Add(plane.OuterProd4(plane)), p.count+1
	}
}

// stray lies between the mean distance, which would let a thin part shrink away, and the sum, which would keep too much.
func (p *planes) stray(at mgl64.Vec3) float64 {
	point := at.Vec4(1)
	return math.Sqrt(max(point.Dot(p.sum.Mul4x1(point)), 0) / math.Sqrt(max(p.count, 1)))
}

// node is all the vertices at one place. There are several where the colour, the texture or the normal breaks.
type node struct {
	at        mgl64.Vec3
	planes    planes
	vertices  []uint32
	triangles []int // by their first index
	held      bool  // a triangle of its own has changed in this pass
}

type surface struct {
	mesh    *model.Mesh
	nodes   []node
	nodeOf  []int
	indices []uint32
}

func newSurface(m *model.Mesh) *surface {
	s, places := &surface{mesh: m, indices: slices.Clone(m.Indices[:len(m.Indices)/3*3])}, map[mgl32.Vec3]int{}
	for vertex, position := range m.Positions {
		n, known := places[position]
		if !known {
			n, places[position] = len(s.nodes), len(s.nodes)
			s.nodes = append(s.nodes, node{at: scene.Widen(position)})
		}
		s.nodeOf, s.nodes[n].vertices = append(s.nodeOf, n), append(s.nodes[n].vertices, uint32(vertex))
	}
	s.sweep()
	// An edge that is not shared, or across which the paint changes, must keep its line as well as its surface.
	opposite := map[[2]int][2]uint32{}
	for i, from := range s.indices {
		to := s.indices[next(i)]
		opposite[[2]int{s.nodeOf[to], s.nodeOf[from]}] = [2]uint32{from, to}
	}
	for i, from := range s.indices {
		to, normal := s.indices[next(i)], s.normal(i/3*3, -1, mgl64.Vec3{})
		a, b := &s.nodes[s.nodeOf[from]], &s.nodes[s.nodeOf[to]]
		a.planes.add(a.at, normal)
		if other, shared := opposite[[2]int{s.nodeOf[from], s.nodeOf[to]}]; !shared || s.repaint(other[1], from)+s.repaint(other[0], to) > 0.2 {
			a.planes.add(a.at, normal.Cross(b.at.Sub(a.at)))
			b.planes.add(a.at, normal.Cross(b.at.Sub(a.at)))
		}
	}
	return s
}

// next is the index of the following corner of the same triangle.
func next(i int) int { return i/3*3 + (i+1)%3 }

// normal is a triangle's, with one of its nodes moved to a place.
func (s *surface) normal(triangle, moved int, to mgl64.Vec3) mgl64.Vec3 {
	var corners [3]mgl64.Vec3
	for k, vertex := range s.indices[triangle : triangle+3] {
		if corners[k] = s.nodes[s.nodeOf[vertex]].at; s.nodeOf[vertex] == moved {
			corners[k] = to
		}
	}
	return corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0]))
}

// sweep drops the triangles that have lost a side, and tells each node of its own.
func (s *surface) sweep() {
	for i := range s.nodes {
		s.nodes[i].triangles, s.nodes[i].held = s.nodes[i].triangles[:0], false
	}
	kept := s.indices[:0]
	for corners := range slices.Chunk(s.indices, 3) {
		if a, b, c := s.nodeOf[corners[0]], s.nodeOf[corners[1]], s.nodeOf[corners[2]]; a != b && b != c && c != a {
			for _, n := range [...]int{a, b, c} {
				s.nodes[n].triangles = append(s.nodes[n].triangles, len(kept))
			}
			kept = append(kept, corners...)
		}
	}
	s.indices = kept
}

// thin moves nodes onto their neighbours, the least harmful first, where that strays by no more than a limit.
func (s *surface) thin(limit float64) {
	type move struct {
		from, to int
		harm     float64
	}
	var moves []move
	for i, vertex := range s.indices {
		from, to := s.nodeOf[vertex], s.nodeOf[s.indices[next(i)]]
		if harm := s.nodes[from].planes.stray(s.nodes[to].at); harm <= limit {
			moves = append(moves, move{from, to, harm})
		}
	}
	slices.SortFunc(moves, func(a, b move) int { return cmp.Compare(a.harm, b.harm) })
	for _, m := range moves {
		from, to := &s.nodes[m.from], &s.nodes[m.to]
		if from.held || to.held || !s.allows(m.from, m.to, limit) {
			continue
		}
		for _, triangle := range from.triangles {
			for i := triangle; i < triangle+3; i++ {
				if s.nodeOf[s.indices[i]] == m.from {
					s.indices[i], _ = s.likest(s.indices[i], to)
				}
			}
		}
		to.planes = planes{to.planes.sum.Add(from.planes.sum), to.planes.count + from.planes.count}
		from.held, to.held = true, true
	}
	s.sweep()
}

// allows reports whether a node can move with no triangle turning over, and with no more than a limit of harm to the
// mesh's colours, shading and movement.
func (s *surface) allows(from, to int, limit float64) bool {
	target := &s.nodes[to]
	length := target.at.Sub(s.nodes[from].at).Len()
	for _, triangle := range s.nodes[from].triangles {
		corners := s.indices[triangle : triangle+3]
		vertex := corners[slices.IndexFunc(corners, func(v uint32) bool { return s.nodeOf[v] == from })]
		if length > 2*limit && slices.ContainsFunc(corners, func(v uint32) bool { return s.morphGap(vertex, v) > 3*limit }) {
			return false // it may be flat now, but is not once it has been morphed
		}
		if slices.ContainsFunc(corners, func(v uint32) bool { return s.nodeOf[v] == to }) {
			continue // it goes
		}
		before, after := s.normal(triangle, -1, mgl64.Vec3{}), s.normal(triangle, from, target.at)
		if before.Len() > 0 && before.Dot(after) <= 0.2*before.Len()*after.Len() {
			return false
		}
		other, unlike := s.likest(vertex, target)
		// A wrong colour or normal at one corner spreads over the whole triangle.
		spoilt := s.repaint(vertex, other)/2 + 0.3*(s.lean(other, after)-s.lean(vertex, before))
		if unlike*length > limit || spoilt*math.Sqrt(after.Len()/2) > limit || s.morphGap(vertex, other) > 3*limit {
			return false
		}
	}
	return true
}

// lean is how far a vertex's normal is from a triangle's, from 0 to 2.
func (s *surface) lean(vertex uint32, normal mgl64.Vec3) float64 {
	if len(s.mesh.Normals) == 0 || normal.Len() == 0 {
		return 0
	}
	return scene.Widen(s.mesh.Normals[vertex]).Sub(normal.Normalize()).Len()
}

// likest returns the vertex of a node that best stands for another, and the share of a move to it that counts as error.
func (s *surface) likest(vertex uint32, n *node) (best uint32, least float64) {
	m := s.mesh
	for i, other := range n.vertices {
		unlike := s.repaint(vertex, other)
		if len(m.Normals) > 0 {
			unlike += 0.25 * float64(1-m.Normals[vertex].Dot(m.Normals[other]))
		}
		if len(m.Weights) > 0 {
			unlike += 0.2 * (1 - s.sharedWeight(vertex, other))
		}
		if i == 0 || unlike < least {
			best, least = other, unlike
		}
	}
	return best, least
}

// repaint is how much two vertices differ in their colours and their places on a texture, from 0 to 1.
func (s *surface) repaint(a, b uint32) float64 {
	var gap float32
	if colours := s.mesh.Colours; len(colours) > 0 {
		gap += 2 * colours[a].Sub(colours[b]).Len() / (0.2 + colours[a].Vec3().Len() + colours[b].Vec3().Len())
	}
	if uvs := s.mesh.UVs[0]; len(uvs) > 0 {
		gap += 4 * uvs[a].Sub(uvs[b]).Len()
	}
	return float64(min(gap, 1))
}

// sharedWeight is how much of two vertices is moved by the same joints, from 0 to 1.
func (s *surface) sharedWeight(a, b uint32) (shared float64) {
	for i, joint := range s.mesh.Joints[a] {
		for k, other := range s.mesh.Joints[b] {
			if joint == other {
				shared += float64(min(s.mesh.Weights[a][i], s.mesh.Weights[b][k]))
			}
		}
	}
	return min(shared, 1)
}

// morphGap is the furthest that any morph moves two vertices apart.
func (s *surface) morphGap(a, b uint32) (gap float64) {
	for _, morph := range s.mesh.Morphs {
		if len(morph.Positions) > 0 {
			gap = max(gap, float64(morph.Positions[a].Sub(morph.Positions[b]).Len()))
		}
	}
	return gap
}
