package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

// maps lists a material's textures in the order of their features and units.
func maps(m *model.Material) [mapCount]*model.Texture {
	return [...]*model.Texture{m.ColourMap, m.MetallicRoughnessMap, m.NormalMap, m.OcclusionMap, m.EmissiveMap}
}

func surfaceFeatures(mesh *model.Mesh, m *model.Material) features {
	var f features
	for i, t := range maps(m) {
		f |= (withColourMap<<i | withUVs).when(t != nil && (i == 0 || !m.Unlit))
	}
	return f | withNormals.when(len(mesh.Normals) > 0) | withColours.when(len(mesh.Colours) > 0) |
		withTangents.when(len(mesh.Tangents) > 0 && len(mesh.Normals) > 0 && f&withNormalMap != 0) |
		withMask.when(m.Alpha == model.Mask) | withBlend.when(m.Alpha == model.Blend) | unlit.when(m.Unlit)
}

// drawSurfaces draws the pieces in view that blend, or those that do not.
func (r *Renderer) drawSurfaces(blended bool) {
	for _, p := range r.order {
		if !p.seen || (p.features&withBlend != 0) != blended {
			continue
		}
		f := p.features | (withShadow | r.settings.taps).when(r.shadow.active && !p.material.Unlit) |
			withLights.when(!p.material.Unlit && r.lit(p.box))
		f |= byVertex.when(r.settings.byVertex && p.suitsVertexLight(f))
		if blended && p.material.DoubleSided {
			// The inside of a glass must be under its outside.
			r.queue(p, f, gl.FRONT, p.stray)
		}
		if p.material.DoubleSided && !blended {
			r.queue(p, f, gl.NONE, p.stray)
		} else {
			r.queue(p, f, gl.BACK, p.stray)
		}
	}
	r.flush()
	gl.Disable(gl.CULL_FACE)
}

// suitsVertexLight reports whether a piece looks much the same when it is lit only at its vertices: it is plain and dull,
// and too small for the view of it, or a lamp's light, to change much across one triangle.
func (p *piece) suitsVertexLight(f features) bool {
	const roughness, widest, widestByALamp = 0.4, 16, 3 // and metres
	size := p.box.Size().Len()
	return f&(withNormals|withUVs|withMask|withBlend|unlit) == withNormals && !p.material.DoubleSided && p.material.Roughness >= roughness &&
		size < widest && (f&withLights == 0 || size < widestByALamp)
}

// queueSilhouette queues only the shape of a piece. What is less than half opaque is left out.
func (r *Renderer) queueSilhouette(p *piece, stray float32) {
	f := p.features&(withSkin|withMorph) | depthOnly
	if p.material.Alpha != model.Opaque {
		f |= withMask | p.features&withColours | (withColourMap | withUVs).when(p.material.ColourMap != nil)
	}
	r.queue(p, f, gl.NONE, stray)
}

func (r *Renderer) setMaterial(shader *program, b *batch) {
	m, f := b.material, b.features
	cutoff := m.Cutoff
	if m.Alpha == model.Blend {
		cutoff = 0.5
	}
	shader.set("colour", m.Colour[:]...)
	shader.set("dye", b.dye[:]...)
	shader.set("emissive", b.emissive[:]...)
	shader.set("finish", m.Metallic, m.Roughness, cutoff)
	if f&withUVs == 0 {
		return
	}
	var strengths [mapCount]float32
	for i, t := range maps(m) {
		if f&(withColourMap<<i) == 0 {
			continue
		}
		srgb := (withColourMap<<i)&(withColourMap|withEmissiveMap) != 0
		gl.ActiveTexture(gl.TEXTURE0 + uint32(i)) // a first use binds as it uploads
		bindTexture(uint32(i), r.texture(b.sample.object.Model.Images[t.Image].Data, srgb), r.sampler(t))
		if r.uvMaps[i], strengths[i] = t.Transform, t.Strength; t.Transform == (mgl32.Mat3{}) {
			r.uvMaps[i] = mgl32.Ident3()
		}
		r.uvMaps[i][8] = float32(t.UVSet)
	}
	gl.UniformMatrix3fv(shader.at("uvMaps"), mapCount, false, &r.uvMaps[0][0])
	shader.set("strengths", strengths[2], strengths[3])
}
