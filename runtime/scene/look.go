package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

// Look is how an entity appears. Entities that look the same may share one.
type Look struct {
	Model  *model.Model
	Fit    mgl32.Mat4 // from the model's units and axes to the entity's own space
	Hidden []bool     // for each part; nil hides none
	Tint   mgl32.Vec3 // multiplies the model's colours; linear; white changes nothing

	Idle, Walk, Run Gait
}

// Gait is a looping clip for standing or moving.
type Gait struct {
	Clip  int        // -1 for none
	Speed float64    // m/s at which its feet do not slide, after Fit; 0 if that could not be measured
	Drift mgl32.Vec3 // how far the clip itself travels each second, in the model's units; taken out when drawn
}
