package gltf

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

// glossy is the older kind of material, with a specular colour and glossiness.
type glossy struct {
	DiffuseFactor                             []float32
	SpecularFactor                            *mgl32.Vec3
	GlossinessFactor                          *float32
	DiffuseTexture, SpecularGlossinessTexture *textureUse
}

func brightness(c mgl32.Vec3) float64 {
	return math.Sqrt(float64(0.299*c[0]*c[0] + 0.587*c[1]*c[1] + 0.114*c[2]*c[2]))
}

// convert gives a material that has the diffuse colour the metalness, colour and roughness that reflect the same light.
// Where a texture holds the specular or diffuse colour, the factors alone mislead, and it is shown as a non-metal.
func (g *glossy) convert(m *model.Material) {
	const plain = 0.04 // what a non-metal reflects
	specular, diffuse := or(g.SpecularFactor, mgl32.Vec3{1, 1, 1}), m.Colour.Vec3()
	m.Metallic, m.Roughness = 0, share(1-or(g.GlossinessFactor, 1))
	if g.SpecularGlossinessTexture != nil || g.DiffuseTexture != nil || g.SpecularFactor == nil {
		m.Roughness = max(m.Roughness, 0.4)
		return
	}
	if brightness(specular) <= plain {
		return
	}
	// With base colour c and metalness t: diffuse·rest = c·(1-t)·(1-plain), and specular = plain·(1-t) + c·t.
	rest := max(1-max(specular[0], specular[1], specular[2]), 0)
	b := brightness(diffuse)*float64(rest)/(1-plain) + brightness(specular) - 2*plain
	t := share(float32((math.Sqrt(b*b+4*plain*(brightness(specular)-plain)) - b) / (2 * plain)))
	for i := range 3 {
		m.Colour[i] = share(diffuse[i]*rest/(1-plain) + specular[i] - plain*(1-t))
	}
	m.Metallic = t
}
