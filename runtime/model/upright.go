package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Upright is the rotation from the model's own axes to those in which Y is up and it faces +Z.
func (m *Model) Upright() mgl32.Quat {
	q := mgl32.QuatRotate(mgl32.DegToRad(float32(m.Turn)), mgl32.Vec3{0, 1, 0})
	if m.ZUp {
		q = q.Mul(mgl32.QuatRotate(-math.Pi/2, mgl32.Vec3{1, 0, 0}))
	}
	return q
}
