package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

var defaultMaterial = model.DefaultMaterial()

// ghostMaterial is less than half opaque, so it casts no shadow.
var ghostMaterial = model.Material{Colour: mgl32.Vec4{0.25, 0.6, 1, 0.42}, Emissive: mgl32.Vec3{0.1, 0.3, 0.55}, Roughness: 0.6, Alpha: model.Blend}

// piece is one mesh of one object, ready to draw.
type piece struct {
	object   *Object
	source   *model.Mesh
	mesh     *loadedMesh
	material *model.Material
	features features
	dye      mgl32.Vec4
	glow     *Glow

	toWorld                mgl32.Mat4
	mirrored               bool
	firstRow               int32 // of its skin, in the frame's poses
	firstMorph, morphCount int32

	box         model.Box // in the world
	distance    float32   // from the eye
	stray       float32   // metres by which it may be drawn out of shape
	seen, casts bool      // whether it, and its shadow, may be in the picture
	still       bool      // its shadow is in the kept map
}

// gather turns the frame's objects into pieces, in the order of drawing: the solid ones from near to far, so that
// what is hidden is not shaded, and then those that blend, from far to near.
func (r *Renderer) gather(objects []Object) {
	clear(r.pieces)
	clear(r.order)
	r.pieces, r.rows = r.pieces[:0], append(r.rows[:0], [4]float32{})
	for i := range objects {
		if objects[i].Model != nil {
			r.gatherObject(&objects[i])
		}
	}
	r.poses.fill(r.rows, gl.STREAM_DRAW)
	r.order = r.order[:0]
	for i := range r.pieces {
		r.order = append(r.order, &r.pieces[i])
	}
	slices.SortStableFunc(r.order, func(a, b *piece) int {
		if a.features&b.features&withBlend != 0 {
			return cmp.Compare(b.distance, a.distance)
		}
		return cmp.Or(cmp.Compare(a.features&withBlend, b.features&withBlend), cmp.Compare(a.distance, b.distance))
	})
}

func (r *Renderer) gatherObject(o *Object) {
	m, joints, weights := o.Model, o.Joints, o.Weights
	if len(joints) != len(m.Skeleton.Rest) {
		joints = r.rests.get(m, r.frames, func() []mgl32.Mat4 { return anim.NewPose(&m.Skeleton).Matrices(nil) })
	}
	if len(weights) != len(m.Skeleton.Weights) {
		weights = m.Skeleton.Weights
	}
	eye := scene.Narrow(r.view.camera.Eye())
	skin, firstRow := -1, int32(0) // neighbouring parts usually share a skin
	for i := range m.Parts {
		if !model.Shown(o.Hidden, i) {
			continue
		}
		part := &m.Parts[i]
		if part.Skin >= 0 && part.Skin != skin {
			skin, firstRow = part.Skin, r.addSkin(&m.Skins[part.Skin], joints, &o.Transform)
		}
		for _, source := range part.Meshes {
			if len(source.Indices) == 0 {
				continue
			}
			p := piece{object: o, source: source, mesh: r.mesh(source), material: &defaultMaterial, firstRow: firstRow, dye: o.Dye(i)}
			if source.Material >= 0 {
				p.material = &m.Materials[source.Material]
			}
			for _, swap := range o.Swaps {
				if swap.Material == source.Material {
					p.material = &m.Materials[swap.With]
				}
			}
			for k := range o.Glows {
				if o.Glows[k].Part == i {
					p.glow = &o.Glows[k]
				}
			}
			if o.Ghost {
				p.material, p.dye, p.glow = &ghostMaterial, mgl32.Vec4{1, 1, 1, 0}, nil
			}
			p.firstMorph, p.morphCount = r.addMorphs(source, weights, part.FirstWeight)
			p.features = surfaceFeatures(source, p.material) | withSkin.when(part.Skinned(source)) | withMorph.when(len(source.Morphs) > 0)
			if p.features&withSkin != 0 {
				p.placeSkinned(r.palette)
			} else {
				p.toWorld = o.Transform.Mul4(joints[part.Joint])
				p.box, p.mirrored = moved(p.mesh.box, &p.toWorld), p.toWorld.Mat3().Det() < 0
			}
			// A damaged file can place a mesh at infinity, which would spoil the fit of the shadows.
			if p.distance = p.box.Centre().Sub(eye).Len(); p.distance < 1e9 && p.box.Size().Len() < 1e9 {
				r.pieces = append(r.pieces, p)
			}
		}
	}
}

// dyeOf makes a strong tint take the place of a surface's hue: only multiplied, blue on brown would be all but black.
func dyeOf(tint mgl32.Vec3) mgl32.Vec4 {
	saturation := 1 - slices.Min(tint[:])/max(slices.Max(tint[:]), 1e-6)
	return tint.Vec4(saturation * saturation)
}

// placeSkinned bounds a skinned mesh: each vertex lies between where its joints would each take it.
func (p *piece) placeSkinned(palette []mgl32.Mat4) {
	p.box = model.EmptyBox()
	for joint := range p.mesh.jointBoxes {
		if box := &p.mesh.jointBoxes[joint]; !box.Empty() {
			grow(&p.box, box, &palette[joint])
		}
	}
	p.mirrored = palette[p.source.Joints[0][0]].Mat3().Det() < 0
}

// addSkin appends a skin's matrices, in world space, to the frame's poses and leaves them in r.palette.
func (r *Renderer) addSkin(skin *model.Skin, joints []mgl32.Mat4, toWorld *mgl32.Mat4) (firstRow int32) {
	firstRow, r.palette = int32(len(r.rows)), slices.Grow(r.palette[:0], len(skin.Joints))[:len(skin.Joints)]
	var placed mgl32.Mat4
	for i, joint := range skin.Joints {
		m := &r.palette[i]
		compose(&placed, toWorld, &joints[joint])
		compose(m, &placed, &skin.InverseBind[i])
		r.rows = append(r.rows, [4]float32{m[0], m[4], m[8], m[12]}, [4]float32{m[1], m[5], m[9], m[13]}, [4]float32{m[2], m[6], m[10], m[14]})
	}
	return firstRow
}

// compose multiplies two affine matrices into a third, without Mul4's copies and its bottom row.
func compose(into, a, b *mgl32.Mat4) {
	for row := range 3 {
		x, y, z := a[row], a[4+row], a[8+row]
		into[row] = x*b[0] + y*b[1] + z*b[2]
		into[4+row] = x*b[4] + y*b[5] + z*b[6]
		into[8+row] = x*b[8] + y*b[9] + z*b[10]
		into[12+row] = x*b[12] + y*b[13] + z*b[14] + a[12+row]
	}
	into[3], into[7], into[11], into[15] = 0, 0, 0, 1
}

// addMorphs appends the morphs that have weight, so that a face with a hundred pays for the two that it uses.
func (r *Renderer) addMorphs(m *model.Mesh, weights []float32, firstWeight int) (first, count int32) {
	first = int32(len(r.rows))
	for k := range m.Morphs {
		if weight := weights[firstWeight+k]; weight != 0 {
			r.rows = append(r.rows, [4]float32{float32(k), weight})
		}
	}
	return first, int32(len(r.rows)) - first
}

// moved gives the same as Box.Transformed, without visiting eight corners.
func moved(box model.Box, m *mgl32.Mat4) model.Box {
	if box.Empty() {
		return box
	}
	whole := model.EmptyBox()
	grow(&whole, &box, m)
	return whole
}

// grow makes one box hold another that has been moved.
func grow(whole, box *model.Box, m *mgl32.Mat4) {
	x, y, z := (box.Min[0]+box.Max[0])/2, (box.Min[1]+box.Max[1])/2, (box.Min[2]+box.Max[2])/2
	dx, dy, dz := box.Max[0]-x, box.Max[1]-y, box.Max[2]-z
	for i := range 3 {
		centre := m[i]*x + m[4+i]*y + m[8+i]*z + m[12+i]
		reach := magnitude(m[i])*dx + magnitude(m[4+i])*dy + magnitude(m[8+i])*dz
		whole.Min[i], whole.Max[i] = min(whole.Min[i], centre-reach), max(whole.Max[i], centre+reach)
	}
}

// magnitude is mgl32.Abs with no branch to mispredict.
func magnitude(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
