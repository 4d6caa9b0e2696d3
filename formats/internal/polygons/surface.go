// Package polygons turns faces of any number of corners, convex or not, into a model's meshes of triangles.
package polygons

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
)

// Corner is a face's use of a point.
type Corner struct {
	Point  int
	Normal mgl32.Vec3 // zero for Smooth to work out
	UV     mgl32.Vec2 // with V running down the picture
	Colour mgl32.Vec3 // linear
}

// Face is three corners or more, counter-clockwise from outside.
type Face struct {
	Corners []Corner
	Group   int // it is smoothed only with faces of the same group; 0 is flat
}

// Surface is faces over points.
type Surface struct {
	Points       []mgl32.Vec3
	Faces        []Face
	UVs, Colours bool // whether the corners have them
}

func wide(v mgl32.Vec3) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

// Unit returns a direction of length 1, or zero if it has none.
func Unit(v mgl32.Vec3) mgl32.Vec3 { return unit(wide(v)) }

func unit(v mgl64.Vec3) mgl32.Vec3 {
	length := v.Len()
	if !(length > 0) || math.IsInf(length, 0) {
		return mgl32.Vec3{}
	}
	return mgl32.Vec3{float32(v[0] / length), float32(v[1] / length), float32(v[2] / length)}
}

// normal is that of the plane that fits a face best.
func (s *Surface) normal(f Face) mgl32.Vec3 {
	var sum mgl64.Vec3
	first := wide(s.Points[f.Corners[0].Point])
	for i := 2; i < len(f.Corners); i++ {
		sum = sum.Add(wide(s.Points[f.Corners[i-1].Point]).Sub(first).Cross(wide(s.Points[f.Corners[i].Point]).Sub(first)))
	}
	return unit(sum)
}

// Smooth gives a normal to each corner that has none: the mean of the faces of its group that meet there, at less than
// a crease of some radians. Points in the same place count as one, which closes seams.
func (s *Surface) Smooth(crease float32) {
	const crowd = 256 // comparing more faces than this at one point would take too long
	type meeting struct {
		at    mgl32.Vec3
		group int
	}
	type share struct {
		normal mgl32.Vec3
		angle  float32 // of the face's corner, so that the way a surface is cut up does not count
		corner *Corner
	}
	met := map[meeting][]share{}
	for _, f := range s.Faces {
		normal, n := s.normal(f), len(f.Corners)
		for i := range f.Corners {
			switch c := &f.Corners[i]; {
			case c.Normal != mgl32.Vec3{}:
			case f.Group == 0 || crease <= 0:
				c.Normal = normal
			default:
				at := s.Points[c.Point]
				a, b := Unit(s.Points[f.Corners[(i+1)%n].Point].Sub(at)), Unit(s.Points[f.Corners[(i+n-1)%n].Point].Sub(at))
				key := meeting{at, f.Group}
				met[key] = append(met[key], share{normal, float32(math.Acos(float64(mgl32.Clamp(a.Dot(b), -1, 1)))), c})
			}
		}
	}
	least := float32(math.Cos(min(float64(crease), math.Pi))) - 1e-5
	for _, shares := range met {
		for _, own := range shares {
			var sum mgl32.Vec3
			for k := 0; k < len(shares); k += 1 + len(shares)/crowd {
				if other := shares[k]; other.normal.Dot(own.normal) >= least {
					sum = sum.Add(other.normal.Mul(other.angle))
				}
			}
			if own.corner.Normal = Unit(sum); sum.Len() < 1e-4 {
				own.corner.Normal = own.normal
			}
		}
	}
}

// Mesh returns some of the surface's faces as triangles.
func (s *Surface) Mesh(faces []Face, material int) *model.Mesh {
	m, vertices := &model.Mesh{Material: material}, map[Corner]uint32{}
	var points []mgl32.Vec3
	for _, f := range faces {
		points = points[:0]
		for _, c := range f.Corners {
			points = append(points, s.Points[c.Point])
		}
		for _, i := range triangulate(points, s.normal(f)) {
			c := f.Corners[i]
			index, seen := vertices[c]
			if !seen {
				index = uint32(len(m.Positions))
				vertices[c] = index
				if c.Normal = Unit(c.Normal); c.Normal == (mgl32.Vec3{}) {
					c.Normal[1] = 1
				}
				m.Positions, m.Normals = append(m.Positions, s.Points[c.Point]), append(m.Normals, c.Normal)
				if s.UVs {
					m.UVs[0] = append(m.UVs[0], c.UV)
				}
				if s.Colours {
					m.Colours = append(m.Colours, c.Colour.Vec4(1))
				}
			}
			m.Indices = append(m.Indices, index)
		}
	}
	return m
}
