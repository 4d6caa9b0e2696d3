package model

import "github.com/go-gl/mathgl/mgl32"

// Alpha is how a material's opacity is used.
type Alpha uint8

// The alpha modes of glTF.
const (
	Opaque Alpha = iota
	Mask
	Blend
)

// Material is a metallic-roughness surface. Colours are linear. A nil texture is absent.
type Material struct {
	Name                string
	Colour              mgl32.Vec4
	Metallic, Roughness float32
	Emissive            mgl32.Vec3
	Alpha               Alpha
	Cutoff              float32
	DoubleSided, Unlit  bool

	ColourMap, MetallicRoughnessMap, NormalMap, OcclusionMap, EmissiveMap *Texture
}

// Matte returns a plain, rough surface of a linear colour.
func Matte(name string, colour mgl32.Vec3) Material {
	return Material{Name: name, Colour: colour.Vec4(1), Roughness: 0.85, Cutoff: 0.5}
}

// DefaultMaterial is the surface of a mesh that names none.
func DefaultMaterial() Material { return Matte("", mgl32.Vec3{0.7, 0.7, 0.7}) }

// Wrap is what a texture shows outside the range 0 to 1.
type Wrap uint8

// The wrapping modes of glTF.
const (
	Repeat Wrap = iota
	Clamp
	Mirror
)

// Texture is one use of an image by a material.
type Texture struct {
	Image        int
	UVSet        int
	Transform    mgl32.Mat3 // of the UVs
	Strength     float32    // of a normal or occlusion map
	WrapU, WrapV Wrap
	Nearest      bool // magnified as sharp squares
}

// Image is an encoded picture. It is decoded only when drawn, so a run with no window never pays for it.
type Image struct {
	Name string
	Data []byte
}
