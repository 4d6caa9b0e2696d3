package compile

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/scene"
)

// skyPreset has angles in degrees, and strengths of which the day's are 1.
type skyPreset struct {
	name, surface                         string
	direction, height, strength, ambient  float64
	sun, tint, zenith, horizon, surrounds document.Colour
}

var skies = []skyPreset{
	{"day", "paving", -52, 45, 1, 1, "#fdf3e1", "#ffffff", "#4d8ade", "#d9e6f0", "#85a669"},
	{"overcast", "paving", -52, 60, 0.3, 1.4, "#ffffff", "#fff8ee", "#9aa5b3", "#d3d8de", "#85a669"},
	{"evening", "paving", -68, 20, 1.5, 0.7, "#ffbf80", "#ffe0ea", "#4a5aa0", "#f7bf94", "#85a669"},
	{"night", "paving", 50, 42, 0.16, 0.22, "#a8c0ff", "#b8c8ff", "#080d24", "#1e2a4c", "#85a669"},
	{"indoors", "boards", -35, 66, 0.45, 1.25, "#fff6ea", "#fff3e6", "#30343f", "#4b505c", "#555a66"},
}

// Surfaces names the patterns of a floor, in the order of scene.Surface.
var Surfaces = []string{scene.Paving: "paving", scene.Boards: "boards", scene.Grass: "grass", scene.Plain: "plain"}

var floorColours = []document.Colour{scene.Paving: "#c3bbad", scene.Boards: "#c9a67c", scene.Grass: "#8bad69", scene.Plain: "#c4c6cc"}

// Skies names the presets of a sky.
func Skies() []string {
	names := make([]string, len(skies))
	for i, s := range skies {
		names[i] = s.name
	}
	return names
}

func presetOf(s document.Sky) skyPreset { return skies[max(0, slices.Index(Skies(), s.Like))] }

// WholeSky returns a sky, which may be nil, with every key filled in from its preset.
func WholeSky(given *document.Sky) document.Sky {
	s := document.Or(given, document.Sky{})
	p := presetOf(s)
	s.Like, s.Surface, s.SunColour = p.name, cmp.Or(s.Surface, p.surface), cmp.Or(s.SunColour, p.sun)
	s.SunDirection, s.SunHeight = cmp.Or(s.SunDirection, &p.direction), cmp.Or(s.SunHeight, &p.height)
	s.SunStrength, s.Ambient = cmp.Or(s.SunStrength, &p.strength), cmp.Or(s.Ambient, &p.ambient)
	s.FloorColour = cmp.Or(s.FloorColour, floorColours[max(0, slices.Index(Surfaces, s.Surface))])
	return s
}

// Sky works out the light of a sky, which may be nil.
func Sky(given *document.Sky) scene.Sky {
	if given == nil {
		return scene.Sky{}
	}
	s, p := WholeSky(given), presetOf(*given)
	sin, cos := math.Sincos(mgl64.DegToRad(*s.SunHeight))
	return scene.Sky{
		ToSun: scene.Narrow(scene.Turn(*s.SunDirection).Rotate(vec{0, sin, cos})),
		Sun:   s.SunColour.Linear().Mul(float32(*s.SunStrength)), Ambient: p.tint.Linear().Mul(float32(*s.Ambient)),
		Zenith: p.zenith.Linear(), Horizon: p.horizon.Linear(), Floor: s.FloorColour.Linear(), Surrounds: p.surrounds.Linear(),
		Surface: scene.Surface(max(0, slices.Index(Surfaces, s.Surface))),
	}
}

// WholeLight returns an entity's light with every key filled in.
func WholeLight(e *document.Entity) document.Light {
	l, reach, angle, tilt := document.Or(e.Light, document.Light{}), 6.0, 360.0, 0.0
	if e.Prop == gallery.Spotlight {
		reach, angle, tilt = 10, 50, 60
	}
	l.Colour, l.Strength = cmp.Or(l.Colour, "#ffe2b0"), cmp.Or(l.Strength, new(1.0))
	l.Range, l.Angle, l.Tilt = cmp.Or(l.Range, &reach), cmp.Or(l.Angle, &angle), cmp.Or(l.Tilt, &tilt)
	return l
}

// shine is the light of an entity whose bulb is at a place.
func shine(source *document.Entity, from mgl32.Vec3) *scene.Shine {
	l := WholeLight(source)
	return &scene.Shine{From: from, Colour: l.Colour.Linear().Mul(float32(*l.Strength)), Range: *l.Range, Angle: *l.Angle, Tilt: *l.Tilt}
}

func (b *builder) lens(source *document.Entity, names roster) *scene.Lens {
	given := document.Or(source.Lens, document.Lens{})
	lens := &scene.Lens{Angle: document.Or(given.Angle, 38), Tilt: document.Or(given.Tilt, 0), Follow: -1}
	if source.Follow != "" {
		lens.Follow = b.find(names, source.Follow, source.Origin.Key("follow"))
	}
	return lens
}

// startCamera returns the name of the camera that a play opens with, or "".
func (b *builder) startCamera(sc *scene.Scene, source *document.Scene) string {
	name := source.StartCamera
	if scene.Rides(name) && sc.Find(name) < 0 && source.Avatar == "" {
		b.fault(source.Origin.Key("start_camera"), "the camera "+name+" goes with the avatar, and the scene has none", "make a character the avatar")
		return ""
	} else if name != "" && !slices.Contains(sc.Cameras(), name) {
		b.fault(source.Origin.Key("start_camera"), "the scene has no camera named "+name, "name an entity that has prop: camera")
		return ""
	}
	return name
}
