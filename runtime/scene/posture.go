package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

// Posture is all that a figure shows at one moment.
type Posture struct {
	Mouth float32 // how far speech opens it
	// Gaits are blended by weight; where the weights fall short of 1, the rest pose makes up the difference.
	Gaits [8]Layer
	// Over are played on top, in order.
	Over  [3]Layer
	Faces [3]Expression // oldest first
	Blink float32

	Footing Footing
	Repose  Repose
	Gaze    Gaze
	Flexing Flexing
	Hands   Hands // zero unless they have a Physique
}

// Clear makes the posture zero. The hands are half of it and seldom in use, so they are written to only if they must be.
func (p *Posture) Clear() {
	p.Gaits, p.Over, p.Faces, p.Blink, p.Mouth = [8]Layer{}, [3]Layer{}, [3]Expression{}, 0, 0
	p.Footing, p.Repose, p.Gaze, p.Flexing = Footing{}, Repose{}, Gaze{}, Flexing{}
	if p.Hands.Physique != nil {
		p.Hands = Hands{}
	}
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
