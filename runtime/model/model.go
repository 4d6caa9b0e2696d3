// Package model holds the shape of a character or prop, whatever file or code it came from.
package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/rig"
)

// Model is a skeleton with meshes hung on it, and its clips. It is read-only once built.
// Every node of a file is a joint, whether or not a skin uses it.
type Model struct {
	Skeleton  anim.Skeleton
	Parts     []Part
	Skins     []Skin
	Materials []Material
	Images    []Image
	Clips     []anim.Clip

	Rig  rig.Rig // as much as its maker says; most files say nothing
	Turn float64 // degrees about Y that make it face +Z
	ZUp  bool    // its own up is +Z, so it must be stood up before it is turned
}

// Part is a piece that can be shown or hidden by name.
type Part struct {
	Name        string // each different
	Joint       int    // what carries it; a skinned part ignores this
	Skin        int    // -1 for a rigid part
	FirstWeight int    // where the weights of its morph targets start in a pose
	Meshes      []*Mesh
}

// Skin ties vertices to joints.
type Skin struct {
	Joints      []int
	InverseBind []mgl32.Mat4
}

// Mesh is triangles of one material, counter-clockwise from outside.
// Every array but Positions and Indices may be empty.
type Mesh struct {
	Positions []mgl32.Vec3
	Normals   []mgl32.Vec3 // without them, faces are flat
	Tangents  []mgl32.Vec4
	UVs       [2][]mgl32.Vec2
	Colours   []mgl32.Vec4 // linear
	Joints    [][4]uint16  // indices into the skin's joints
	Weights   []mgl32.Vec4
	Morphs    []Morph
	Indices   []uint32
	Material  int // -1 for DefaultMaterial
}

// Morph is offsets that are added to a mesh's vertices, by a weight.
type Morph struct {
	Name      string
	Positions []mgl32.Vec3
	Normals   []mgl32.Vec3
}
