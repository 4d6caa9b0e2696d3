package stage

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/camera"
	"troupe/stage/render"
)

func TestTheTagOfOneBehindAWallIsFaintUnlessItIsSelected(t *testing.T) {
	view := camera.Camera{Distance: 10}
	person := model.Box{Min: mgl32.Vec3{-0.3, 0, -0.3}, Max: mgl32.Vec3{0.3, 1.8, 0.3}}
	toEye := view.Eye().Normalize()
	for _, c := range []struct {
		height   float32
		selected []int
		faint    bool
	}{{3, nil, true}, {1, nil, false}, {3, []int{1}, false}} {
		sc := &scene.Scene{Entities: []scene.Entity{
			{Name: "wall", Kind: scene.Prop, Parent: -1, Collider: scene.BoxCollider, Bounds: model.Box{Min: mgl32.Vec3{-1, 0, -1}, Max: mgl32.Vec3{1, c.height, 1}}},
			{Name: "behind", Kind: scene.Character, Parent: -1, Position: toEye.Mul(-2), Bounds: person},
			{Name: "before", Kind: scene.Character, Parent: -1, Position: toEye.Mul(2).Add(mgl64.Vec3{0.1, 0, 0}), Bounds: person},
		}}
		var frame scene.Frame
		var got render.Frame
		sc.Rest(&frame)
		new(Describer).Describe(&got, sc, &frame, view, Options{Names: true, Selected: c.selected})
		if len(got.Labels) != 2 || got.Labels[0].Fade > 0 != c.faint || got.Labels[1].Fade > 0 {
			t.Errorf("with a wall of %v m and %v selected, the tags are %+v", c.height, c.selected, got.Labels)
		}
	}
}
