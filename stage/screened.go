package stage

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/camera"
)

// screened reports whether a solid prop hides a character's head from an eye. Only boxes count, so that it is quick enough for every picture.
func screened(sc *scene.Scene, frame *scene.Frame, character int, eye mgl64.Vec3) bool {
	head := frame.Figures[character].Position.Add(up.Mul(0.9 * float64(sc.Entities[character].Bounds.Max[1])))
	way := eye.Sub(head)
	for i := range min(len(sc.Entities), len(frame.Figures)) {
		e, figure := &sc.Entities[i], &frame.Figures[i]
		if e.Kind != scene.Prop || figure.Unseen || e.Collider != scene.BoxCollider && e.Collider != scene.PartsCollider {
			continue
		}
		from, reach := head.Sub(figure.Position), float64(e.Bounds.Min.Len()+e.Bounds.Max.Len())
		if from.Cross(way).LenSqr() > reach*reach*way.LenSqr() { // the line passes wide of it
			continue
		}
		turn := figure.Rotation.Conjugate()
		own := camera.Ray{Origin: turn.Rotate(from), Direction: turn.Rotate(way)}
		hides := func(box model.Box) bool {
			along, hit := own.Box(box)
			return hit && along > 0 && along < 1
		}
		// A part that has moved, as an open door's leaf has, is no longer where its box is.
		if e.Collider == scene.BoxCollider && hides(e.Bounds) || figure.Moved == (scene.Moved{}) && slices.ContainsFunc(e.Solids, hides) {
			return true
		}
	}
	return false
}
