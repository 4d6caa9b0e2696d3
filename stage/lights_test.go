package stage

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
	"troupe/stage/camera"
)

func TestACameraTravelsWithWhatItFollows(t *testing.T) {
	sc := &scene.Scene{StartCamera: "eye", Entities: []scene.Entity{
		{Name: "eye", Kind: scene.Viewpoint, Parent: -1, Position: mgl64.Vec3{0, 4, 4}, Facing: 180, Lens: &scene.Lens{Angle: 30, Tilt: 45, Follow: -1}},
		{Name: "ann", Kind: scene.Character, Parent: -1},
	}}
	var frame scene.Frame
	sc.Rest(&frame)
	frame.Figures[1].Position = mgl64.Vec3{3, 0, 0}
	want := func(eye, target mgl64.Vec3) {
		t.Helper()
		if view, _ := camera.Through(sc, &frame, sc.StartCamera, camera.Widescreen); view.Eye().Sub(eye).Len() > 1e-6 || view.Target.Sub(target).Len() > 1e-6 || view.Angle != 30 {
			t.Errorf("the view is from %v to %v", view.Eye(), view.Target)
		}
	}
	want(mgl64.Vec3{0, 4, 4}, mgl64.Vec3{})
	sc.Entities[0].Lens.Follow = 1
	want(mgl64.Vec3{3, 4, 4}, mgl64.Vec3{3, 0, 0})
}
