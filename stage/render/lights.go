package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// Light shines from a point, and casts no shadows.
type Light struct {
	At, Towards mgl32.Vec3 // Towards is of length 1
	Colour      mgl32.Vec3 // linear
	Range       float32    // metres
	Angle       float32    // degrees across its cone; 360 shines all round
}

func (l *Light) box() model.Box {
	reach := mgl32.Vec3{l.Range, l.Range, l.Range}
	return model.Box{Min: l.At.Sub(reach), Max: l.At.Add(reach)}
}

// daylight is a sky as the shaders take it.
type daylight struct {
	toSun, sun, ambient mgl32.Vec3
	toSunSpace          mgl32.Mat4
	zenith, haze        mgl32.Vec3 // sRGB
	floor, kerb, grass  mgl32.Vec3 // sRGB, as they look by day
	inSun, inShade      mgl32.Vec3 // multiply those
	surface             features
	own                 features // withSky, unless it is the plain day
}

// By day the sun stands high to the front and left, so that faces are lit and shadows fall where the camera sees them.
var day = daylight{
	toSun: mgl32.Vec3{-0.56, 0.71, 0.43}.Normalize(), sun: mgl32.Vec3{0.98, 0.90, 0.75}, ambient: mgl32.Vec3{1, 1, 1},
	zenith: mgl32.Vec3{0.30, 0.54, 0.87}, haze: mgl32.Vec3{0.85, 0.90, 0.94},
	floor: mgl32.Vec3{0.765, 0.735, 0.68}, kerb: mgl32.Vec3{0.60, 0.58, 0.55}, grass: mgl32.Vec3{0.52, 0.65, 0.41},
	inSun: mgl32.Vec3{1, 1, 1}, inShade: mgl32.Vec3{0.62, 0.67, 0.77},
}

const gamma = 2.2

func power(v, exponent float32) float32 { return float32(math.Pow(float64(v), float64(exponent))) }

func toSRGB(c mgl32.Vec3) mgl32.Vec3 {
	for i, v := range c {
		if c[i] = 12.92 * v; v > 0.0031308 {
			c[i] = 1.055*power(v, 1/2.4) - 0.055
		}
	}
	return c
}

func newDaylight(sky scene.Sky) daylight {
	d := day
	if sky.ToSun.Y() > 0 {
		d = daylight{toSun: sky.ToSun, sun: sky.Sun, ambient: sky.Ambient, zenith: toSRGB(sky.Zenith), haze: toSRGB(sky.Horizon),
			floor: toSRGB(sky.Floor), grass: toSRGB(sky.Surrounds), own: withSky,
			surface: withBoards.when(sky.Surface == scene.Boards) | withGrass.when(sky.Surface == scene.Grass) | withPlain.when(sky.Surface == scene.Plain)}
		if d.kerb = d.floor.Mul(0.79); sky.Surface == scene.Grass {
			d.kerb = d.floor
		}
		// The ground's colours are those of a day, so it is lit by how this sky compares with one.
		for i := range 3 {
			share := power(day.inShade[i], gamma)
			shade := share * d.ambient[i]
			d.inShade[i] = power(shade, 1/gamma)
			d.inSun[i] = power(shade+(1-share)*d.sun[i]*d.toSun.Y()/(day.sun[i]*day.toSun.Y()), 1/gamma)
		}
	}
	d.toSunSpace = mgl32.LookAtV(mgl32.Vec3{}, d.toSun.Mul(-1), mgl32.Vec3{0, 1, 0})
	return d
}

// chooseLights keeps those that reach what is in view, and of too many the nearest to what the camera looks at.
func (r *Renderer) chooseLights(all []Light) {
	r.lights = slices.DeleteFunc(append(r.lights[:0], all...), func(l Light) bool { return l.Colour == mgl32.Vec3{} || !r.view.sees(l.box()) })
	target := scene.Narrow(r.view.camera.Target)
	slices.SortStableFunc(r.lights, func(a, b Light) int { return cmp.Compare(a.At.Sub(target).Len(), b.At.Sub(target).Len()) })
	r.lights, r.lightRows = r.lights[:min(len(r.lights), scene.MostLights)], r.lightRows[:0]
	for _, l := range r.lights {
		// The shader takes the cosine from the cone's axis, less edge, times sharpness, as the share of the light.
		edge, sharpness := float32(-2), float32(1)
		if half := float64(mgl32.DegToRad(l.Angle)) / 2; l.Angle < 360 {
			edge, sharpness = float32(math.Cos(half)), float32(1/(math.Cos(0.7*half)-math.Cos(half)))
		}
		r.lightRows = append(r.lightRows, l.At.Vec4(1/(l.Range*l.Range)), l.Colour.Vec4(sharpness), l.Towards.Vec4(edge))
	}
}

// lit reports whether a light may reach a box. Only what is lit pays for the lights' part of a shader.
func (r *Renderer) lit(box model.Box) bool {
	return slices.ContainsFunc(r.lights, func(l Light) bool { return gap(box, l.At) < l.Range })
}

// gap is the distance from a box to a point: 0 for one inside.
func gap(box model.Box, point mgl32.Vec3) float32 {
	var apart mgl32.Vec3
	for i := range apart {
		apart[i] = max(box.Min[i]-point[i], point[i]-box.Max[i], 0)
	}
	return apart.Len()
}

// skyNames are what the shaders call a daylight's values.
var skyNames = [...]string{"toSun", "sunLight", "ambientLight", "hazeColour", "zenithColour", "stone", "kerb", "grass", "inSun", "inShade"}

func (d *daylight) values() [len(skyNames)]mgl32.Vec3 {
	return [...]mgl32.Vec3{d.toSun, d.sun, d.ambient, d.haze, d.zenith, d.floor, d.kerb, d.grass, d.inSun, d.inShade}
}

// declareSky is the part of a shader that has the sky's values. The plain day's are constants, because software
// OpenGL fetches a uniform again for every few pixels, and these would slow a frame by a sixth.
func declareSky(f features) (text string) {
	for i, v := range day.values() {
		if f&withSky != 0 {
			text += "uniform vec3 " + skyNames[i] + ";\n"
		} else {
			text += fmt.Sprintf("const vec3 %s = vec3(%f, %f, %f);\n", skyNames[i], v[0], v[1], v[2])
		}
	}
	return text
}

func (r *Renderer) setLight(p *program) {
	for i, v := range r.view.sky.values() {
		p.set(skyNames[i], v[:]...)
	}
	if at := p.at("lights"); at >= 0 && len(r.lights) > 0 {
		gl.Uniform4fv(at, int32(len(r.lightRows)), &r.lightRows[0][0])
		gl.Uniform1i(p.at("lightRows"), int32(len(r.lightRows)))
	}
}
