package bake

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/stage/render"
)

// wardrobe puts each material and image in the file once.
type wardrobe struct {
	materials map[model.Material]int
	textures  map[model.Texture]*model.Texture
	images    map[string]int // by their bytes
}

func newWardrobe() wardrobe {
	return wardrobe{map[model.Material]int{}, map[model.Texture]*model.Texture{}, map[string]int{}}
}

// dressed returns a mesh of an object's part, with its tint, swaps and glow worked into a material of the file.
func (w *wardrobe) dressed(all *model.Model, o *render.Object, part int, source *model.Mesh) *model.Mesh {
	mesh, m := *source, model.DefaultMaterial()
	if source.Material >= 0 {
		m = o.Model.Materials[source.Material]
	}
	for _, swap := range o.Swaps {
		if swap.Material == source.Material {
			m = o.Model.Materials[swap.With]
		}
	}
	dye := o.Dye(part)
	for _, glow := range o.Glows {
		if glow.Part == part {
			var tint mgl32.Vec3
			tint, m.Emissive = glow.On(&m, dye.Vec3())
			dye = tint.Vec4(dye[3])
		}
	}
	if dye[3] > 0 && len(mesh.Colours) > 0 {
		mesh.Colours = slices.Clone(mesh.Colours)
		for i, c := range mesh.Colours {
			mesh.Colours[i] = dyed(mgl32.Vec4{c[0] * m.Colour[0], c[1] * m.Colour[1], c[2] * m.Colour[2], c[3]}, dye)
		}
		m.Colour = mgl32.Vec4{1, 1, 1, m.Colour[3]}
	} else {
		m.Colour = dyed(m.Colour, dye)
	}
	for _, use := range []**model.Texture{&m.ColourMap, &m.MetallicRoughnessMap, &m.NormalMap, &m.OcclusionMap, &m.EmissiveMap} {
		if *use != nil {
			*use = w.texture(all, **use, o.Model.Images[(*use).Image])
		}
	}
	index, known := w.materials[m]
	if !known {
		index, all.Materials = len(all.Materials), append(all.Materials, m)
		w.materials[m] = index
	}
	mesh.Material = index
	return &mesh
}

// dyed does to a colour what the renderer's shader does.
func dyed(colour, dye mgl32.Vec4) mgl32.Vec4 {
	grey := float32(math.Sqrt(float64(slices.Max(colour[:3]))))
	for k := range 3 {
		colour[k] = dye[k] * (colour[k] + dye[3]*(grey-colour[k]))
	}
	return colour
}

func (w *wardrobe) texture(all *model.Model, t model.Texture, picture model.Image) *model.Texture {
	var known bool
	if t.Image, known = w.images[string(picture.Data)]; !known {
		t.Image, all.Images = len(all.Images), append(all.Images, picture)
		w.images[string(picture.Data)] = t.Image
	}
	if w.textures[t] == nil {
		w.textures[t] = &t
	}
	return w.textures[t]
}
