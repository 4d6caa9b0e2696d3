package stage

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/camera"
	"troupe/stage/render"
)

func TestWhatScriptsDoToALookIsDrawn(t *testing.T) {
	front := &model.Mesh{Positions: []mgl32.Vec3{{0, 0, 0}, {2, 0, 0}, {0, 1, 0}}, Indices: []uint32{0, 1, 2}, Material: -1}
	m := &model.Model{Parts: []model.Part{{Skin: -1, Meshes: []*model.Mesh{front}}, {Skin: -1, Meshes: []*model.Mesh{front}}}}
	own, look := mgl32.Vec3{0.5, 0.2, 0.1}, &scene.Look{Model: m, Fit: mgl32.Ident4()}
	look.Tint = own
	sc := &scene.Scene{Pictures: []scene.Picture{{Name: "map"}}, Entities: []scene.Entity{{Parent: -1, Look: look}, {Parent: -1, Look: look}}}
	var frame scene.Frame
	sc.Rest(&frame)
	frame.Figures[0].Unseen, frame.Figures[1].Dress = true, &scene.Dress{Hidden: []bool{true, false}, Pictures: []int{0, 1}}
	var d Describer
	var drawn render.Frame
	if d.Describe(&drawn, sc, &frame, camera.Camera{}, Options{}); len(drawn.Objects) != 1 {
		t.Fatalf("%d objects are drawn", len(drawn.Objects))
	}
	o := drawn.Objects[0]
	covered := o.Model.Parts[1].Meshes[0]
	if !o.Hidden[0] || o.Tints[0] != own || o.Tints[1] != (mgl32.Vec3{1, 1, 1}) || o.Model.Materials[covered.Material].ColourMap == nil {
		t.Errorf("it is drawn as %+v", o)
	}
	if covered.UVs[0][0] != (mgl32.Vec2{0, 1}) || covered.UVs[0][2] != (mgl32.Vec2{0, 0}) {
		t.Errorf("the picture is not upright: %v", covered.UVs[0])
	}
	if d.Describe(&drawn, sc, &frame, camera.Camera{}, Options{}); drawn.Objects[0].Model != o.Model || len(m.Materials)+len(front.UVs[0]) > 0 {
		t.Error("the covered model is made afresh, or the shared one has been changed")
	}
}
