package scene

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestAToolWithAWideHeadIsHeldByItsHandle(t *testing.T) {
	broom := Load{Shape: Shape{Centre: mgl32.Vec3{0, 0.6, 0}, Half: mgl32.Vec3{0.15, 0.6, 0.03}}, Handle: mgl32.Vec3{0, 0.9, 0}, Named: true}
	for _, hand := range []int{LeftHand, RightHand} {
		if hold := broom.Hold(hand); hold.Point(broom.Handle).Len() > 0.02 {
			t.Errorf("the handle is at %v from the grip of hand %d", hold.Point(broom.Handle), hand)
		}
	}
}
