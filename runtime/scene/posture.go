package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

// Posture is all that a figure shows at one moment.
type Posture struct {
	// Gaits are blended by weight; where the weights fall short of 1, the rest pose makes up the difference.
	Gaits [8]Layer
	// Over are played on top, in order.
	Over  [3]Layer
	Faces [3]Expression // oldest first
	Blink float32
	Mouth float32 // how far speech opens it

	Footing Footing
	Repose  Repose
	Hands   Hands
	Gaze    Gaze
	Flexing Flexing
}

// Layer is a clip at a moment. One with no weight is unused.
type Layer struct {
	anim.Layer
	Drift mgl32.Vec3 // travel in the clip up to Time, in the model's units, to be subtracted
	Lent  float32    // for one of Over: how far the body parts that it does not claim are in other use, from 0 to 1
}

// Expression is one of a model's faces, and how far it is shown.
type Expression struct {
	Face  int
	Share float32
}

// Drift is how far the posture's clips have travelled by themselves, in the model's units.
func (p *Posture) Drift() (sum mgl32.Vec3) {
	for _, layer := range p.Gaits {
		sum = sum.Add(layer.Drift.Mul(layer.Weight))
	}
	return sum
}
