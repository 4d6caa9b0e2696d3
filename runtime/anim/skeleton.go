// Package anim holds skeletons and clips, and samples and blends them into poses.
package anim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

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

// Find returns the index of the joint with a name, or -1.
func (s *Skeleton) Find(name string) int { return slices.Index(s.Names, name) }

// Under reports whether a joint is another, or hangs from it.
func (s *Skeleton) Under(joint, other int) bool {
	for joint > other && other >= 0 {
		joint = s.Parents[joint]
	}
	return joint == other && other >= 0
}

// Children lists, for each joint, those that hang directly from it.
func (s *Skeleton) Children() [][]int {
	children := make([][]int, len(s.Parents))
	for joint, parent := range s.Parents {
		if parent >= 0 {
			children[parent] = append(children[parent], joint)
		}
	}
	return children
}
