package vrml

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/polygons"
	"troupe/formats/internal/reading"
	"troupe/runtime/model"
)

// binding gives the corners of faces their colours, normals or texture coordinates.
type binding[V any] struct {
	values    []V
	index     []int
	perVertex bool
}

// at returns the value for a corner, by its place in coordIndex, its face and its point.
func (b binding[V]) at(place, face, point int) (v V) {
	i := point
	if !b.perVertex {
		i, place = face, face
	}
	if place < len(b.index) {
		i = b.index[place]
	}
	return nth(b.values, max(i, 0), v)
}

// dressing is the bindings of an IndexedFaceSet or an ElevationGrid.
type dressing struct {
	colours, normals binding[mgl32.Vec3]
	uvs              binding[mgl32.Vec2]
}

func (r *reader) dressingOf(n *node) dressing {
	d := dressing{
		binding[mgl32.Vec3]{list[mgl32.Vec3](n.child("color"), "color"), n.ints("colorIndex"), n.flag("colorPerVertex", true)},
		binding[mgl32.Vec3]{list[mgl32.Vec3](n.child("normal"), "vector"), n.ints("normalIndex"), n.flag("normalPerVertex", true)},
		binding[mgl32.Vec2]{list[mgl32.Vec2](n.child("texCoord"), "point"), n.ints("texCoordIndex"), true},
	}
	r.spend(n, (len(d.colours.values)+len(d.normals.values)+len(d.uvs.values))/sharing)
	return d
}

func (d *dressing) corner(place, face, point int) polygons.Corner {
	return polygons.Corner{
		Point: point, Normal: d.normals.at(place, face, point), UV: d.uvs.at(place, face, point), Colour: reading.Linear(d.colours.at(place, face, point)),
	}
}

// sharing is how many values of a list cost as much as a corner. Many shapes may go through one long list.
const sharing = 32

func (r *reader) faceSet(n *node) *polygons.Surface {
	s, d, index := &polygons.Surface{Points: list[mgl32.Vec3](n.child("coord"), "point")}, r.dressingOf(n), n.ints("coordIndex")
	if s.Colours = len(d.colours.values) > 0; len(s.Points) == 0 || !r.spend(n, len(index)+len(s.Points)/sharing) {
		return nil
	}
	if len(d.uvs.values) == 0 {
		d.uvs.values, d.uvs.index = boxMapped(s.Points), nil
	}
	var corners []polygons.Corner
	face, sound := 0, true
	for place, point := range append(index, -1) {
		if point >= 0 {
			corners, sound = append(corners, d.corner(place, face, point)), sound && point < len(s.Points)
			continue
		}
		if len(corners) > 3 && corners[0].Point == corners[len(corners)-1].Point {
			corners = corners[:len(corners)-1]
		}
		if !sound {
			r.warnings.Add(n.at, exportAgain, "faces that name a point which their Coordinate lacks are skipped")
		} else if len(corners) >= 3 {
			s.Faces = append(s.Faces, polygons.Face{Corners: corners, Group: 1})
		}
		corners, face, sound = nil, face+1, true
	}
	return s
}

// boxMapped is the default texture coordinates: S along the longest side of the bounding box, and T along the next.
func boxMapped(points []mgl32.Vec3) []mgl32.Vec2 {
	box := model.EmptyBox()
	for _, p := range points {
		box = box.Add(p)
	}
	axes, size := []int{0, 1, 2}, box.Size()
	slices.SortStableFunc(axes, func(a, b int) int { return cmp.Compare(size[b], size[a]) })
	uvs := make([]mgl32.Vec2, len(points))
	for i, p := range points {
		p = p.Sub(box.Min).Mul(1 / max(size[axes[0]], 1e-20))
		uvs[i] = mgl32.Vec2{p[axes[0]], p[axes[1]]}
	}
	return uvs
}

func (r *reader) elevationGrid(n *node) *polygons.Surface {
	across, deep, heights := nth(n.ints("xDimension"), 0, 0), nth(n.ints("zDimension"), 0, 0), n.get("height").numbers
	if across < 2 || deep < 2 {
		return nil
	}
	if across*deep > len(heights) {
		r.warnings.Add(n.at, exportAgain, "an ElevationGrid of %d by %d is skipped, as it has only %d heights", across, deep, len(heights))
		return nil
	}
	if !r.spend(n, 4*across*deep) {
		return nil
	}
	d := r.dressingOf(n)
	s, mapped := &polygons.Surface{Colours: len(d.colours.values) > 0}, len(d.uvs.values) > 0
	for i, height := range heights[:across*deep] {
		x, z := float32(i%across), float32(i/across)
		if s.Points = append(s.Points, mgl32.Vec3{x * n.float("xSpacing", 1), float32(height), z * n.float("zSpacing", 1)}); !mapped {
			d.uvs.values = append(d.uvs.values, mgl32.Vec2{x / float32(across-1), z / float32(deep-1)})
		}
	}
	for face := range (across - 1) * (deep - 1) {
		first, f := face+face/(across-1), polygons.Face{Group: 1}
		for _, point := range []int{first, first + across, first + across + 1, first + 1} {
			f.Corners = append(f.Corners, d.corner(0, face, point))
		}
		s.Faces = append(s.Faces, f)
	}
	return s
}
