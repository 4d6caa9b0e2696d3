package vrml

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/polygons"
)

const sides = 32 // of a circle

func box(n *node) *polygons.Surface {
	s, half := &polygons.Surface{}, vector(n, "size", mgl32.Vec3{2, 2, 2}).Mul(0.5)
	x, y, z := mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 1, 0}, mgl32.Vec3{0, 0, 1}
	// For each side, the right and the up of its texture.
	for _, axes := range [][2]mgl32.Vec3{{x, y}, {x.Mul(-1), y}, {z.Mul(-1), y}, {z, y}, {x, z.Mul(-1)}, {x, z}} {
		var f polygons.Face
		for _, uv := range []mgl32.Vec2{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
			p := axes[0].Cross(axes[1]).Add(axes[0].Mul(2*uv[0] - 1)).Add(axes[1].Mul(2*uv[1] - 1))
			f.Corners = append(f.Corners, polygons.Corner{Point: len(s.Points), UV: uv})
			s.Points = append(s.Points, mgl32.Vec3{p[0] * half[0], p[1] * half[1], p[2] * half[2]})
		}
		s.Faces = append(s.Faces, f)
	}
	return s
}

// ring is a circle about Y, with its normal as outwards and upwards.
type ring struct {
	radius, y float32
	normal    mgl32.Vec2
}

// around is the direction of a side. A texture starts at the back, and runs counter-clockwise from above.
func around(side int) mgl32.Vec3 {
	sin, cos := math.Sincos(2 * math.Pi * float64(side%sides) / sides)
	return mgl32.Vec3{float32(-sin), 0, float32(-cos)}
}

// lathe joins rings, from the bottom up.
func lathe(s *polygons.Surface, rings ...ring) {
	first := len(s.Points)
	var corners []polygons.Corner
	for level, at := range rings {
		for side := range sides + 1 {
			out, uv := around(side), mgl32.Vec2{float32(side) / sides, float32(level) / float32(len(rings)-1)}
			corners = append(corners, polygons.Corner{Point: first + len(corners), UV: uv, Normal: out.Mul(at.normal[0]).Add(mgl32.Vec3{1: at.normal[1]})})
			s.Points = append(s.Points, out.Mul(at.radius).Add(mgl32.Vec3{1: at.y}))
		}
	}
	for level := range len(rings) - 1 {
		for side := range sides {
			low, high := corners[level*(sides+1)+side:], corners[(level+1)*(sides+1)+side:]
			face := []polygons.Corner{low[0], low[1], high[1], high[0]}
			if rings[level].radius == 0 {
				face = face[1:]
			} else if rings[level+1].radius == 0 {
				face = face[:3]
			}
			s.Faces = append(s.Faces, polygons.Face{Corners: face})
		}
	}
}

// disc adds a lid that faces up or down, as up is 1 or -1.
func disc(s *polygons.Surface, radius, y, up float32) {
	var f polygons.Face
	for side := range sides {
		out := around(side)
		f.Corners = append(f.Corners, polygons.Corner{Point: len(s.Points), UV: mgl32.Vec2{0.5 + out[0]/2, 0.5 - up*out[2]/2}})
		s.Points = append(s.Points, out.Mul(radius).Add(mgl32.Vec3{1: y}))
	}
	if up < 0 {
		slices.Reverse(f.Corners)
	}
	s.Faces = append(s.Faces, f)
}

func sphere(n *node) *polygons.Surface {
	s, radius, rings := &polygons.Surface{}, n.float("radius", 1), make([]ring, sides/2+1)
	for i := range rings {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		rings[i] = ring{radius * float32(sin), radius * float32(-cos), mgl32.Vec2{float32(sin), float32(-cos)}}
	}
	rings[sides/2].radius = 0
	lathe(s, rings...)
	return s
}

// cylinder also makes a Cone, whose top has no radius.
func cylinder(n *node) *polygons.Surface {
	s, height, bottom := &polygons.Surface{}, n.float("height", 2), n.float("radius", 1)
	top := bottom
	if n.kind == "Cone" {
		bottom, top = n.float("bottomRadius", 1), 0
	}
	if normal := (mgl32.Vec2{height, bottom - top}); n.flag("side", true) {
		lathe(s, ring{bottom, -height / 2, normal}, ring{top, height / 2, normal})
	}
	if n.flag("bottom", true) {
		disc(s, bottom, -height/2, -1)
	}
	if n.flag("top", true) && top != 0 {
		disc(s, top, height/2, 1)
	}
	return s
}
