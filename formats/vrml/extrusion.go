package vrml

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/polygons"
)

// extrusion sweeps a cross-section along a spine.
func (r *reader) extrusion(n *node) *polygons.Surface {
	section := list(n, "crossSection", mgl32.Vec2{1, 1}, mgl32.Vec2{1, -1}, mgl32.Vec2{-1, -1}, mgl32.Vec2{-1, 1}, mgl32.Vec2{1, 1})
	spine, scales, turns := list(n, "spine", mgl32.Vec3{}, mgl32.Vec3{0, 1, 0}), list[mgl32.Vec2](n, "scale"), list[mgl32.Vec4](n, "orientation")
	if !r.spend(n, 4*len(section)*len(spine)+len(section)+len(spine)+len(scales)+len(turns)) || len(section) < 2 || len(spine) < 2 {
		return nil
	}
	s, flat := &polygons.Surface{}, make([]mgl32.Vec3, len(section))
	for k, p := range section {
		flat[k] = mgl32.Vec3{p[0], 0, p[1]}
	}
	for i, plane := range spinePlanes(spine) {
		scale, own := nth(scales, i, mgl32.Vec2{1, 1}), turn(nth(turns, i, mgl32.Vec4{}))
		for _, p := range section {
			s.Points = append(s.Points, spine[i].Add(plane.Mul3x1(own.Rotate(mgl32.Vec3{p[0] * scale[0], 0, p[1] * scale[1]}))))
		}
	}
	us, vs := shares(flat), shares(spine)
	corner := func(i, k int) polygons.Corner {
		return polygons.Corner{Point: i*len(section) + k, UV: mgl32.Vec2{us[k], vs[i]}}
	}
	for i := range len(spine) - 1 {
		for k := range len(section) - 1 {
			s.Faces = append(s.Faces, polygons.Face{Group: 1, Corners: []polygons.Corner{corner(i, k), corner(i, k+1), corner(i+1, k+1), corner(i+1, k)}})
		}
	}
	if section[0] == section[len(section)-1] {
		flat = flat[:len(flat)-1]
	}
	for i, field := range []string{"beginCap", "endCap"} {
		if len(flat) < 3 || !n.flag(field, true) {
			continue
		}
		var f polygons.Face
		for k, uv := range boxMapped(flat) {
			f.Corners = append(f.Corners, polygons.Corner{Point: i*(len(spine)-1)*len(section) + k, UV: uv})
		}
		if i == 0 {
			slices.Reverse(f.Corners)
		}
		s.Faces = append(s.Faces, f)
	}
	return s
}

// shares returns how far along a line each of its points is, from 0 to 1.
func shares(line []mgl32.Vec3) []float32 {
	along := make([]float32, len(line))
	for i := 1; i < len(line); i++ {
		along[i] = along[i-1] + line[i].Sub(line[i-1]).Len()
	}
	for i := range along {
		along[i] /= max(along[len(along)-1], 1e-20)
	}
	return along
}

// spinePlanes returns the axes at each point of a spine: Y along it, and Z across its bend.
// Points in the same place share their axes.
func spinePlanes(spine []mgl32.Vec3) []mgl32.Mat3 {
	var none mgl32.Vec3
	points := slices.Compact(slices.Clone(spine))
	last := len(points) - 1
	closed := last > 1 && points[0] == points[last]
	ys, zs, bend := make([]mgl32.Vec3, len(points)), make([]mgl32.Vec3, len(points)), none
	for i, p := range points {
		before, after := points[max(i-1, 0)], points[min(i+1, last)]
		if closed && (i == 0 || i == last) {
			before, after = points[last-1], points[1]
		}
		ys[i] = polygons.Unit(after.Sub(before))
		if z := polygons.Unit(after.Sub(p)).Cross(polygons.Unit(before.Sub(p))); z.Len() > 1e-5 {
			if zs[i] = z.Normalize(); bend == none {
				bend = zs[i]
			}
		}
	}
	y := mgl32.Vec3{0, 1, 0}
	if bend == none { // a straight spine: the axes turn the shortest way that puts Y along it
		if bend = (mgl32.Vec3{0, 0, 1}); ys[0].Y() < -0.99999 {
			bend[2] = -1
		} else if ys[0] != none {
			bend = mgl32.Quat{W: 1 + ys[0].Y(), V: y.Cross(ys[0])}.Normalize().Rotate(bend)
		}
	}
	planes, at := make([]mgl32.Mat3, len(spine)), -1
	for i, p := range spine {
		if i == 0 || p != spine[i-1] {
			at++
		}
		if ys[at] != none {
			y = ys[at]
		}
		if z := zs[at]; z.Dot(bend) < 0 {
			bend = z.Mul(-1)
		} else if z != none {
			bend = z
		}
		planes[i] = mgl32.Mat3FromCols(polygons.Unit(y.Cross(bend)), y, bend)
	}
	return planes
}
