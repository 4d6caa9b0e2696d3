package body

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
)

// Bearing returns how the body holds itself, for its percept.
func (b *Body) Bearing() link.Bearing { return b.now.bearing }

// Joints returns each joint's matrix in the world, as the body is drawn at its latest tick when it stands at a pose; nil
// if it has no model. They are valid until the poser is next used. Posing costs far more than the rest of a tick.
func (b *Body) Joints(poser *scene.Poser, at geom.Pose) []mgl32.Mat4 {
	look := b.entity.Look
	if look == nil || look.Model == nil {
		return nil
	}
	figure := b.figure(at)
	return poser.Joints(look, &figure)
}

// figure is the body as it is drawn at its latest tick.
func (b *Body) figure(at geom.Pose) scene.Figure {
	figure := scene.Figure{Position: at.Position, Rotation: scene.Turn(at.Facing)}
	b.Posture(float64(b.now.ticks)*tick, 1, &figure.Posture)
	return figure
}

// AtWork reports whether the body has an action for its hands, or is on its way to one.
func (b *Body) AtWork() bool {
	for i := range b.stack {
		if a := &b.stack[i]; !a.suspended && kinds[a.Motor].channels&handling != 0 {
			return true
		}
	}
	return false
}
