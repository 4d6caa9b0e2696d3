package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Box is an axis-aligned box.
type Box struct{ Min, Max mgl32.Vec3 }

// EmptyBox returns a box that holds nothing, to be grown by Add.
func EmptyBox() Box {
	const far = math.MaxFloat32
	return Box{Min: mgl32.Vec3{far, far, far}, Max: mgl32.Vec3{-far, -far, -far}}
}

// Empty reports whether the box holds no point.
func (b Box) Empty() bool { return b.Min[0] > b.Max[0] }

// Add returns the box grown to hold a point.
func (b Box) Add(p mgl32.Vec3) Box {
	for i := range 3 {
		b.Min[i], b.Max[i] = min(b.Min[i], p[i]), max(b.Max[i], p[i])
	}
	return b
}

// Union returns the box grown to hold another.
func (b Box) Union(other Box) Box {
	if other.Empty() {
		return b
	}
	return b.Add(other.Min).Add(other.Max)
}

// Size is the box's extent along each axis.
func (b Box) Size() mgl32.Vec3 {
	if b.Empty() {
		return mgl32.Vec3{}
	}
	return b.Max.Sub(b.Min)
}

// Centre is the middle of the box.
func (b Box) Centre() mgl32.Vec3 { return b.Min.Add(b.Max).Mul(0.5) }

// Corner returns one of the eight corners; bits 0, 1 and 2 of i choose Max for x, y and z.
func (b Box) Corner(i int) mgl32.Vec3 {
	p := b.Min
	for axis := range 3 {
		if i>>axis&1 == 1 {
			p[axis] = b.Max[axis]
		}
	}
	return p
}

// Transformed returns the box that holds this one after a transform.
func (b Box) Transformed(m mgl32.Mat4) Box {
	if b.Empty() {
		return b
	}
	out := EmptyBox()
	for i := range 8 {
		out = out.Add(m.Mul4x1(b.Corner(i).Vec4(1)).Vec3())
	}
	return out
}
