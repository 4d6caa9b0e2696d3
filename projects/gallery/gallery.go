// Package gallery makes the built-in props; the characters are in gallery/cast. Each stands on the origin, in metres, facing +Z.
package gallery

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// The gallery's names. The last three have no model.
const (
	Human    = "human"
	Box      = "box"
	Cylinder = "cylinder"
	Sphere   = "sphere"
	Marker   = "marker"
	Route    = "route"
	Zone     = "zone"
)

// Props lists the gallery's props.
func Props() []string { return []string{Box, Cylinder, Sphere, Marker, Route, Zone} }

// DefaultSize is the size of a prop that is given none, in metres; zero for one that has no size.
func DefaultSize(prop string) mgl64.Vec3 {
	switch prop {
	case Box, Cylinder, Sphere:
		return mgl64.Vec3{1, 1, 1}
	case Zone:
		return mgl64.Vec3{4, 2, 4}
	}
	return mgl64.Vec3{}
}

var colours = map[string]string{Box: "#cdb28a", Cylinder: "#7fb3a5", Sphere: "#e08a6d"}

// DefaultColour is the colour of a prop that is given none. For anything else it is white.
func DefaultColour(name string) string {
	if colour, ok := colours[name]; ok {
		return colour
	}
	return "#ffffff"
}

// Shape makes a white box, cylinder or sphere of a size. Its bevel is not stretched with it.
func Shape(prop string, size mgl32.Vec3) *model.Model {
	const widest = 0.035 // metres
	bevel := min(widest, 0.08*min(size[0], size[1], size[2]))
	half, mesh := size.Mul(0.5), &model.Mesh{}
	centre := mgl32.Translate3D(0, half[1], 0)
	switch prop {
	case Box:
		addBox(mesh, half, bevel)
	case Cylinder:
		r, h := min(half[0], half[2]), half[1]
		profile := []profilePoint{{0, -h, 0, -1}}
		profile = append(profile, arc(r-bevel, bevel-h, bevel, -90, 0, 3)...)
		profile = append(profile, arc(r-bevel, h-bevel, bevel, 0, 90, 3)...)
		addLathe(mesh, append(profile, profilePoint{0, h, 0, 1}), 40, centre.Mul4(mgl32.Scale3D(half[0]/r, 1, half[2]/r)))
	default:
		addLathe(mesh, arc(0, 0, 1, -90, 90, 20), 40, centre.Mul4(mgl32.Scale3D(half.Elem())))
	}
	surface := model.Matte(prop, mgl32.Vec3{1, 1, 1})
	surface.Roughness = 0.7
	return &model.Model{
		Skeleton:  anim.Skeleton{Names: []string{prop}, Parents: []int{-1}, Rest: []anim.Transform{anim.Identity()}},
		Parts:     []model.Part{{Name: prop, Skin: -1, Meshes: []*model.Mesh{mesh}}},
		Materials: []model.Material{surface},
	}
}
