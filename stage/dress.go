package stage

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

// covering names a model with pictures on its parts.
type covering struct {
	model    *model.Model
	pictures string
}

// mostCoverings bounds the models that are kept, for a script that goes through pictures without end.
const mostCoverings = 256

// dress shows what scripts have done to an object's look.
func (d *Describer) dress(o *render.Object, sc *scene.Scene, dress *scene.Dress) {
	if dress == nil {
		return
	}
	if o.Tints = dress.Tints; dress.Hidden != nil {
		o.Hidden = dress.Hidden
	}
	if !slices.ContainsFunc(dress.Pictures, func(picture int) bool { return picture > 0 }) {
		return
	}
	key := covering{o.Model, fmt.Sprint(dress.Pictures)}
	if d.covered[key] == nil {
		if d.covered == nil || len(d.covered) == mostCoverings {
			d.covered = map[covering]*model.Model{}
		}
		d.covered[key] = cover(o.Model, dress.Pictures, sc.Pictures)
	}
	// A picture takes the place of the thing's own colour, but not of a tint that a script has given it.
	o.Model, o.Tints = d.covered[key], slices.Clone(o.Tints)
	for part, picture := range dress.Pictures {
		if part == len(o.Tints) {
			o.Tints = append(o.Tints, o.Tint)
		}
		if picture > 0 && o.Tints[part] == o.Tint {
			o.Tints[part] = mgl32.Vec3{1, 1, 1}
		}
	}
}

// cover returns a copy of a model with pictures on some of its parts.
func cover(m *model.Model, chosen []int, pictures []scene.Picture) *model.Model {
	c := *m
	c.Parts, c.Materials, c.Images = slices.Clone(m.Parts), slices.Clone(m.Materials), slices.Clone(m.Images)
	for i, picture := range chosen {
		if picture == 0 {
			continue
		}
		c.Images = append(c.Images, model.Image(pictures[picture-1]))
		part, bounds := &c.Parts[i], model.EmptyBox()
		for _, mesh := range part.Meshes {
			for _, p := range mesh.Positions {
				bounds = bounds.Add(p)
			}
		}
		part.Meshes = slices.Clone(part.Meshes)
		for k, mesh := range part.Meshes {
			material, covered := model.DefaultMaterial(), *mesh
			if mesh.Material >= 0 {
				material = m.Materials[mesh.Material]
			}
			if len(mesh.UVs[0]) == 0 {
				covered = wrapped(mesh, bounds)
			}
			material.Colour, material.ColourMap = mgl32.Vec4{1, 1, 1, material.Colour[3]}, &model.Texture{Image: len(c.Images) - 1}
			covered.Colours, covered.Material = nil, len(c.Materials)
			c.Materials, part.Meshes[k] = append(c.Materials, material), &covered
		}
	}
	return &c
}

// wrapped gives a mesh that has no texture coordinates the whole picture on each side of a box, the right way up;
// or once round, if it is a sphere.
func wrapped(m *model.Mesh, box model.Box) model.Mesh {
	w := model.Mesh{Positions: spread(m.Positions, m.Indices), Normals: spread(m.Normals, m.Indices), Joints: spread(m.Joints, m.Indices), Weights: spread(m.Weights, m.Indices)}
	for _, morph := range m.Morphs {
		w.Morphs = append(w.Morphs, model.Morph{Name: morph.Name, Positions: spread(morph.Positions, m.Indices), Normals: spread(morph.Normals, m.Indices)})
	}
	unit := func(p mgl32.Vec3) mgl32.Vec3 { // from -0.5 to 0.5 across the box
		for axis, extent := range box.Size() {
			p[axis] = (p[axis] - box.Centre()[axis]) / max(extent, 1e-9)
		}
		return p
	}
	round := len(m.Positions) > 50 && !slices.ContainsFunc(m.Positions, func(p mgl32.Vec3) bool { return mgl32.Abs(unit(p).Len()-0.5) > 0.03 })
	longitude := func(p mgl32.Vec3) float64 { return math.Atan2(float64(p[0]), float64(p[2])) / (2 * math.Pi) }
	for i, p := range w.Positions {
		corners := w.Positions[i/3*3:]
		n := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0]))
		p = unit(p)
		var uv mgl32.Vec2
		switch x, y, z := mgl32.Abs(n[0]), mgl32.Abs(n[1]), mgl32.Abs(n[2]); {
		case round: // each triangle keeps to one side of the seam
			middle := longitude(unit(corners[0].Add(corners[1]).Add(corners[2]).Mul(1.0 / 3)))
			uv = mgl32.Vec2{float32(middle + math.Remainder(longitude(p)-middle, 1)), float32(-math.Asin(float64(mgl32.Clamp(2*p[1], -1, 1))) / math.Pi)}
		case y > x && y > z:
			uv = mgl32.Vec2{p[0], p[2] * n[1] / y}
		case x > z:
			uv = mgl32.Vec2{-p[2] * n[0] / x, -p[1]}
		case z > 0:
			uv = mgl32.Vec2{p[0] * n[2] / z, -p[1]}
		}
		w.UVs[0], w.Indices = append(w.UVs[0], uv.Add(mgl32.Vec2{0.5, 0.5})), append(w.Indices, uint32(i))
	}
	return w
}

// spread gives each corner of each triangle a vertex of its own.
func spread[T mgl32.Vec3 | mgl32.Vec4 | [4]uint16](values []T, indices []uint32) (each []T) {
	for i := 0; i < len(indices)/3*3 && len(values) > 0; i++ {
		each = append(each, values[indices[i]])
	}
	return each
}

func samePictures(a, b []scene.Picture) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0])
}
