package cast

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/document"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

type (
	vec    = mgl64.Vec3
	colour = mgl32.Vec3 // linear
)

var (
	left, up, down, ahead = vec{1, 0, 0}, vec{0, 1, 0}, vec{0, -1, 0}, vec{0, 0, 1}

	white, ink, gold = hex("#f7f5ef"), hex("#2a1f21"), hex("#edbb45")
)

func hex(c document.Colour) colour { return c.Linear() }

func tint(from, to colour, share float32) colour { return from.Add(to.Sub(from).Mul(share)) }

func mix(from, to, share float64) float64 { return from + (to-from)*share }

func sin(degrees float64) float64 { return math.Sin(mgl64.DegToRad(degrees)) }
func cos(degrees float64) float64 { return math.Cos(mgl64.DegToRad(degrees)) }

const maxJoints = 42

// weights is how much each joint moves a vertex.
type weights [maxJoints]float32

func on(joint int) (w weights) {
	w[joint] = 1
	return w
}

// shared gives a share to the second joint, and the rest to the first.
func shared(first, second int, share float64) weights { return on(first).toward(second, share) }

func (w weights) toward(joint int, share float64) weights {
	for i := range w {
		w[i] *= float32(1 - share)
	}
	w[joint] += float32(share)
	return w
}

// strongest returns the four greatest weights, made to add up to 1.
func (w weights) strongest() (joints [4]uint16, shares mgl32.Vec4) {
	for k := range joints {
		for joint, share := range &w {
			if share > max(shares[k], 0.004) {
				joints[k], shares[k] = uint16(joint), share
			}
		}
		if shares[k] == 0 {
			break
		}
		w[joints[k]] = 0
	}
	return joints, shares.Mul(1 / (shares[0] + shares[1] + shares[2] + shares[3]))
}

type vertex struct {
	at, normal vec
	weights    weights
}

func (v *vertex) add(other *vertex, share float64) {
	v.at, v.normal = v.at.Add(other.at.Mul(share)), v.normal.Add(other.normal.Mul(share))
	for i, w := range &other.weights {
		v.weights[i] += w * float32(share)
	}
}

// zone tells apart the stretches of a skin that are painted differently.
type zone uint8

const (
	elsewhere zone = iota
	trunkZone
	headZone
)

// facet is a polygon of one colour, counter-clockwise from outside.
type facet struct {
	corners []int
	colour  colour
	zone    zone
}

// surface is a mesh in the making. Facets share vertices even where their colours differ.
type surface struct {
	vertices []vertex
	facets   []facet
	// What is added next takes these.
	colour colour
	zone   zone
}

func (s *surface) vertex(at vec, w weights) int {
	s.vertices = append(s.vertices, vertex{at: at, weights: w})
	return len(s.vertices) - 1
}

func (s *surface) facet(corners ...int) {
	s.facets = append(s.facets, facet{corners, s.colour, s.zone})
}

// finish splits the facets into triangles, and gives each vertex the mean normal of those around it.
func (s *surface) finish() {
	triangles := make([]facet, 0, 2*len(s.facets))
	for _, f := range s.facets {
		c := f.corners
		var normal vec
		for i := 2; i < len(c); i++ {
			first := s.vertices[c[0]].at
			normal = normal.Add(s.vertices[c[i-1]].at.Sub(first).Cross(s.vertices[c[i]].at.Sub(first)))
			triangles = append(triangles, facet{[]int{c[0], c[i-1], c[i]}, f.colour, f.zone})
		}
		// Between weighting by area, which lets slivers count for nothing, and not weighting at all.
		if area := normal.Len(); area > 0 {
			for _, corner := range c {
				s.vertices[corner].normal = s.vertices[corner].normal.Add(normal.Mul(1 / math.Sqrt(area)))
			}
		}
	}
	s.facets = triangles
	for i := range s.vertices {
		s.vertices[i].normal = unit(s.vertices[i].normal)
	}
}

// unit is the direction of a vector, or up for one that has none.
func unit(v vec) vec {
	if v.Len() < 1e-12 {
		return up
	}
	return v.Normalize()
}

// mesh turns a finished surface into a mesh, in which a vertex is repeated for each colour that meets at it.
func (s *surface) mesh(scale float64) *model.Mesh {
	m := &model.Mesh{Indices: make([]uint32, 0, 3*len(s.facets))}
	copies := make([][]uint32, len(s.vertices))
	index := func(corner int, c mgl32.Vec4) uint32 {
		for _, i := range copies[corner] {
			if m.Colours[i] == c {
				return i
			}
		}
		v, i := &s.vertices[corner], uint32(len(m.Positions))
		joints, shares := v.weights.strongest()
		m.Positions, m.Normals = append(m.Positions, scene.Narrow(v.at.Mul(scale))), append(m.Normals, scene.Narrow(unit(v.normal)))
		m.Colours, m.Joints, m.Weights = append(m.Colours, c), append(m.Joints, joints), append(m.Weights, shares)
		copies[corner] = append(copies[corner], i)
		return i
	}
	for _, f := range s.facets {
		for _, corner := range f.corners {
			m.Indices = append(m.Indices, index(corner, f.colour.Vec4(1)))
		}
	}
	return m
}

// nearest returns the vertex that is closest to a point.
func (s *surface) nearest(to vec) *vertex {
	best, least := 0, math.Inf(1)
	for i := range s.vertices {
		if apart := s.vertices[i].at.Sub(to).LenSqr(); apart < least {
			best, least = i, apart
		}
	}
	return &s.vertices[best]
}
