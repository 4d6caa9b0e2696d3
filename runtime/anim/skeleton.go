// Package anim holds skeletons and clips, and samples and blends them into poses.
package anim

import "github.com/go-gl/mathgl/mgl32"

// Transform places a joint in its parent: scale, then rotation, then translation.
type Transform struct {
	Translation mgl32.Vec3
	Rotation    mgl32.Quat
	Scale       mgl32.Vec3
}

// Identity is the transform that changes nothing.
func Identity() Transform {
	return Transform{Rotation: mgl32.QuatIdent(), Scale: mgl32.Vec3{1, 1, 1}}
}

// Skeleton is a hierarchy of joints as parallel arrays, parents first. It is read-only once built.
type Skeleton struct {
	Names   []string // each different
	Parents []int    // -1 for a root
	Rest    []Transform
	Weights []float32 // of every morph target of the model, at rest
}
