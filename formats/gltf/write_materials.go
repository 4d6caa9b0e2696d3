package gltf

import (
	"bytes"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/beside"
	"troupe/runtime/model"
)

var (
	alphaNames = [...]string{model.Opaque: "OPAQUE", model.Mask: "MASK", model.Blend: "BLEND"}
	wrapCodes  = [...]int{model.Clamp: clampToEdge, model.Mirror: mirroredRepeat}
)

func texturesOf(m *model.Material) [5]**model.Texture {
	return [5]**model.Texture{&m.ColourMap, &m.MetallicRoughnessMap, &m.NormalMap, &m.OcclusionMap, &m.EmissiveMap}
}

// indexIn returns a value's index in a list, to which it is added if need be.
func indexIn[T comparable](list *[]T, value T) int {
	if index := slices.Index(*list, value); index >= 0 {
		return index
	}
	*list = append(*list, value)
	return len(*list) - 1
}

func (w *writer) writeMaterials() {
	for _, m := range w.model.Materials {
		w.writeMaterial(m)
	}
}

// materialOf spells out the DefaultMaterial, since glTF's own default is a metal.
func (w *writer) materialOf(m *model.Mesh) int {
	if m.Material >= 0 {
		return m.Material
	}
	if w.plain < 0 {
		w.plain = len(w.doc.Materials)
		w.writeMaterial(model.DefaultMaterial())
	}
	return w.plain
}

func (w *writer) writeMaterial(m model.Material) {
	out := writtenMaterial{Name: m.Name, AlphaMode: alphaNames[m.Alpha], DoubleSided: m.DoubleSided}
	out.PBR.Colour, out.PBR.Metallic, out.PBR.Roughness = shares(m.Colour), share(m.Metallic), share(m.Roughness)
	out.PBR.ColourMap, out.PBR.MetallicRoughnessMap, out.EmissiveMap = w.use(m.ColourMap), w.use(m.MetallicRoughnessMap), w.use(m.EmissiveMap)
	if out.NormalMap = w.use(m.NormalMap); out.NormalMap != nil {
		out.NormalMap.Scale = &m.NormalMap.Strength
	}
	if out.OcclusionMap = w.use(m.OcclusionMap); out.OcclusionMap != nil {
		out.OcclusionMap.Strength = new(share(m.OcclusionMap.Strength))
	}
	if m.Alpha == model.Mask {
		out.AlphaCutoff = new(max(m.Cutoff, 0))
	}
	if m.Unlit {
		out.Extensions.Unlit = &struct{}{}
		indexIn(&w.doc.ExtensionsUsed, "KHR_materials_unlit")
	}
	if strength := slices.Max(m.Emissive[:]); strength > 1 && !m.Unlit {
		m.Emissive, out.Extensions.Emission.Strength = m.Emissive.Mul(1/strength), strength
		indexIn(&w.doc.ExtensionsUsed, "KHR_materials_emissive_strength")
	}
	out.Emissive = shares(m.Emissive.Vec4(0)).Vec3()
	w.doc.Materials = append(w.doc.Materials, out)
}

func (w *writer) use(t *model.Texture) *writtenUse {
	if t == nil {
		return nil
	}
	sampler := writtenSampler{WrapS: wrapCodes[t.WrapU], WrapT: wrapCodes[t.WrapV]}
	if t.Nearest {
		sampler.MagFilter = nearestFilter
	}
	use := &writtenUse{TexCoord: t.UVSet, Index: indexIn(&w.doc.Textures, writtenTexture{w.image(t.Image), indexIn(&w.doc.Samplers, sampler)})}
	if m := t.Transform; m != mgl32.Ident3() && m != (mgl32.Mat3{}) {
		angle := math.Atan2(float64(-m[1]), float64(m[0]))
		sin, cos := math.Sincos(angle)
		change := &use.Extensions.Transform
		change.Offset, change.Rotation = [2]float32{m[6], m[7]}, float32(angle)
		change.Scale = [2]float32{mgl32.Vec2{m[0], m[1]}.Len(), m[3]*float32(sin) + m[4]*float32(cos)}
		if use.Extensions != (writtenUse{}).Extensions {
			indexIn(&w.doc.ExtensionsUsed, "KHR_texture_transform")
		}
	}
	return use
}

// image stores a picture as PNG or JPEG, the two forms of core glTF.
func (w *writer) image(index int) int {
	if known, seen := w.images[index]; seen {
		return known
	}
	picture := w.model.Images[index]
	_, format, err := image.DecodeConfig(bytes.NewReader(picture.Data))
	if err != nil || format != "png" && format != "jpeg" {
		if decoded, _, err := image.Decode(bytes.NewReader(picture.Data)); err == nil {
			picture.Data = beside.PNG(decoded)
		} else {
			picture = beside.Placeholder()
		}
		format = "png"
	}
	w.images[index] = len(w.doc.Images)
	w.doc.Images = append(w.doc.Images, writtenImage{picture.Name, "image/" + format, w.view(picture.Data, 0)})
	return w.images[index]
}
