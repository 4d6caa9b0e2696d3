package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// Dye returns the tint of one of an object's parts, and then how far that takes the place of the part's own hue.
func (o *Object) Dye(part int) mgl32.Vec4 {
	if part < len(o.Tints) && o.Tints[part] != o.Tint {
		return dyeOf(o.Tints[part])
	}
	return o.Tint.Vec4(0)
}

// On returns a surface's tint and the light that it gives, with a glow.
func (g *Glow) On(m *model.Material, tint mgl32.Vec3) (_, emissive mgl32.Vec3) {
	const dark = 0.06
	switch {
	case g == nil:
		return tint, m.Emissive
	case m.Unlit:
		return tint.Mul(dark + (1-dark)*g.Strength), m.Emissive
	case m.Emissive == mgl32.Vec3{}:
		return tint, m.Colour.Vec3().Mul(g.Strength)
	}
	return tint, m.Emissive.Mul(g.Strength)
}

// SkyOrDay returns a sky, or for the zero value the sun and the ground of the plain day.
func SkyOrDay(sky scene.Sky) scene.Sky {
	if sky.ToSun.Y() > 0 {
		return sky
	}
	linear := func(c mgl32.Vec3) mgl32.Vec3 {
		for i, v := range c {
			c[i] = float32(math.Pow(float64(v), gamma))
		}
		return c
	}
	return scene.Sky{ToSun: day.toSun, Sun: day.sun, Floor: linear(day.floor), Surrounds: linear(day.grass)}
}
