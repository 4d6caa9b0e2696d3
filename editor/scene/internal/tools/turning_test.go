package tools

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/ui"
	"troupe/runtime/geom"
)

func TestAPropLeansTheWayThatItsArcIsDragged(t *testing.T) {
	for handle, want := range map[string]string{"tilt/forward": "tilt: [30, 0]", "tilt/right": "tilt: [0, 30]"} {
		h := newHand(t, "name: plank, prop: box, position: [3, 0, 0], facing: 60")
		h.SelectEntities("plank")
		h.Run("tool.rotate")
		base, from := vec{3, 0, 0}, h.handle(handle)
		turn := mgl64.QuatRotate(mgl64.DegToRad(28), up.Cross(from.Sub(base)).Normalize())
		h.keys = ctrl
		h.stroke(ui.Release, from, base.Add(turn.Rotate(from.Sub(base))))
		h.want(want)
		p, _ := h.kit.placed("plank")
		if top := (geom.Pose{Facing: p.facing, Tilt: p.Tilt}).Rotation().Rotate(up); top.Sub(turn.Rotate(up)).Len() > 0.05 {
			t.Errorf("after a drag of %s its top points to %v", handle, top)
		}
		if h.SelectEntities("guard"); h.kit.Handles(seen)[handle] != (vec{}) {
			t.Errorf("a character has the handles %v", h.kit.Handles(seen))
		}
	}
}
