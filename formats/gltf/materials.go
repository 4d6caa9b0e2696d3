package gltf

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

// The sampler settings of glTF that differ from the defaults.
const (
	nearestFilter  = 9728
	clampToEdge    = 33071
	mirroredRepeat = 33648
)

var (
	alphaModes = map[string]model.Alpha{"": model.Opaque, "OPAQUE": model.Opaque, "MASK": model.Mask, "BLEND": model.Blend}
	wraps      = map[int]model.Wrap{clampToEdge: model.Clamp, mirroredRepeat: model.Mirror}
)

func (r *reader) readMaterials() error {
	for i := range r.doc.Materials {
		m, err := r.readMaterial(element("materials", i), &r.doc.Materials[i])
		if err != nil {
			return err
		}
		r.model.Materials = append(r.model.Materials, m)
	}
	return nil
}

func (r *reader) readMaterial(where string, source *material) (model.Material, error) {
	pbr := source.PBRMetallicRoughness
	if glossy := source.Extensions.Glossy; glossy != nil {
		pbr.BaseColorFactor, pbr.BaseColorTexture, pbr.MetallicRoughnessTexture = glossy.DiffuseFactor, glossy.DiffuseTexture, nil
	}
	alpha, known := alphaModes[source.AlphaMode]
	m := model.Material{
		Name:        source.Name,
		Colour:      mgl32.Vec4{1, 1, 1, 1},
		Metallic:    mgl32.Clamp(or(pbr.MetallicFactor, 1), 0, 1),
		Roughness:   mgl32.Clamp(or(pbr.RoughnessFactor, 1), 0, 1),
		Alpha:       alpha,
		Cutoff:      or(source.AlphaCutoff, 0.5),
		DoubleSided: source.DoubleSided,
		Unlit:       source.Extensions.Unlit != nil,
	}
	if !known {
		return m, r.fault(where+".alphaMode", "%q is not OPAQUE, MASK or BLEND", source.AlphaMode)
	}
	if err := cmp.Or(
		r.fixed(where+".pbrMetallicRoughness.baseColorFactor", m.Colour[:], pbr.BaseColorFactor),
		r.fixed(where+".emissiveFactor", m.Emissive[:], source.EmissiveFactor),
	); err != nil {
		return m, err
	}
	if glossy := source.Extensions.Glossy; glossy != nil {
		glossy.convert(&m)
	}
	m.Emissive = m.Emissive.Mul(or(source.Extensions.Emission.EmissiveStrength, 1))

	for _, slot := range []struct {
		name string
		use  *textureUse
		into **model.Texture
	}{
		{".pbrMetallicRoughness.baseColorTexture", pbr.BaseColorTexture, &m.ColourMap},
		{".pbrMetallicRoughness.metallicRoughnessTexture", pbr.MetallicRoughnessTexture, &m.MetallicRoughnessMap},
		{".normalTexture", source.NormalTexture, &m.NormalMap},
		{".occlusionTexture", source.OcclusionTexture, &m.OcclusionMap},
		{".emissiveTexture", source.EmissiveTexture, &m.EmissiveMap},
	} {
		if slot.use == nil {
			continue
		}
		t, err := r.readTexture(where+slot.name, slot.use)
		switch {
		case err != nil:
			return m, err
		case t.Image >= 0:
			*slot.into = t
		case slot.into == &m.ColourMap:
			t.Image, t.Nearest, m.ColourMap = r.placeholder(), true, t
		case slot.into == &m.EmissiveMap:
			m.Emissive = mgl32.Vec3{} // or all of it would glow
		case slot.into == &m.MetallicRoughnessMap:
			m.Metallic = 0 // or all of it would be metal
		}
	}
	return m, nil
}

// readTexture returns a texture whose Image is -1 if its picture cannot be used.
func (r *reader) readTexture(from string, use *textureUse) (*model.Texture, error) {
	source, err := item(r, from, "textures", r.doc.Textures, use.Index)
	if err != nil {
		return nil, err
	}
	where := element("textures", use.Index)
	t := &model.Texture{Image: -1, UVSet: use.TexCoord, Transform: mgl32.Ident3(), Strength: or(use.Scale, or(use.Strength, 1))}
	if change := use.Extensions.Transform; change != nil {
		scale := or(change.Scale, [2]float32{1, 1})
		// V runs down the picture, so the extension's anticlockwise is a negative angle here.
		t.Transform = mgl32.Translate2D(change.Offset[0], change.Offset[1]).Mul3(mgl32.HomogRotate2D(-change.Rotation)).Mul3(mgl32.Scale2D(scale[0], scale[1]))
		t.UVSet = or(change.TexCoord, t.UVSet)
	}
	if t.UVSet != 0 && t.UVSet != 1 {
		r.warn(from, "", "only TEXCOORD_0 and TEXCOORD_1 are read, so the first stands in for TEXCOORD_%d", t.UVSet)
		t.UVSet = 0
	}
	if source.Sampler != nil {
		sampler, err := item(r, where+".sampler", "samplers", r.doc.Samplers, *source.Sampler)
		if err != nil {
			return nil, err
		}
		t.WrapU, t.WrapV, t.Nearest = wraps[sampler.WrapS], wraps[sampler.WrapT], sampler.MagFilter == nearestFilter
	}
	image := cmp.Or(source.Source, source.Extensions.WebP.Source)
	if image == nil {
		r.warn(where, usePNG, "it has no image that can be read")
		return t, nil
	}
	t.Image, err = r.readImage(where+".source", *image)
	return t, err
}
