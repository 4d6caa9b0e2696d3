package stage

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/camera"
	"troupe/stage/render"
)

// yard has two triangular tables, one held by a group and one that a clip lifts, and one of each helper.
func yard() (*scene.Scene, *scene.Frame) {
	table := &model.Model{
		Skeleton: anim.Skeleton{Names: []string{"top"}, Parents: []int{-1}, Rest: []anim.Transform{anim.Identity()}},
		Parts: []model.Part{{Skin: -1, Meshes: []*model.Mesh{
			{Positions: []mgl32.Vec3{{0, 1, 0}, {0, 1, 2}, {2, 1, 0}}, Indices: []uint32{0, 1, 2}, Material: -1},
		}}},
		Clips: []anim.Clip{{Duration: 1, Tracks: []anim.Track{{Times: []float32{0, 1}, Values: []float32{0, 0, 0, 0, 1, 0}}}}},
	}
	look, bounds := &scene.Look{Model: table, Fit: mgl32.Ident4()}, table.Bounds(nil, nil)
	sc := &scene.Scene{Entities: []scene.Entity{
		{Name: "group", Parent: -1, Position: mgl64.Vec3{10, 0, 0}, Facing: 90},
		{Name: "held", Kind: scene.Prop, Parent: 0, Look: look, Bounds: bounds},
		{Name: "lifter", Kind: scene.Character, Parent: -1, Look: look, Bounds: bounds, Radius: 0.3, Sight: scene.Sight{Range: 5, Angle: 90}},
		{Name: "gate", Kind: scene.Marker, Parent: -1, Position: mgl64.Vec3{-5, 0, 0}},
		{Name: "round", Kind: scene.Route, Parent: -1, Loop: true, Points: []mgl64.Vec3{{0, 0, 20}, {4, 0, 20}, {4, 0, 24}}},
		{Name: "zone", Kind: scene.Zone, Parent: -1, Bounds: model.Box{Min: mgl32.Vec3{-3, 0, -3}, Max: mgl32.Vec3{3, 9, 3}}},
	}}
	frame := &scene.Frame{}
	sc.Rest(frame)
	frame.Figures[2].Gaits[0].Layer = anim.Layer{Clip: &table.Clips[0], Time: 0.5, Weight: 1}
	return sc, frame
}

func TestPick(t *testing.T) {
	sc, frame := yard()
	for _, c := range []struct {
		x, z    float64
		helpers bool
		want    string
	}{
		{50, 50, true, ""}, {10.5, -0.5, false, "held"}, {10.5, 0.5, false, ""}, {11.8, -1.8, false, ""},
		{0.5, 0.5, true, "lifter"}, {-0.1, -0.1, false, "lifter"}, {-2, -2, true, "zone"}, {-2, -2, false, ""},
		{-5, 0, true, "gate"}, {-5, 0, false, ""}, {2, 22, true, "round"}, {3, 21, true, ""},
	} {
		got := ""
		if hit, found := Pick(sc, frame, camera.Ray{Origin: mgl64.Vec3{c.x, 20, c.z}, Direction: up.Mul(-1)}, c.helpers); found {
			if got = sc.Entities[hit.Entity].Name; c.x == 0.5 && hit.Point.Y() != 1.5 {
				t.Errorf("met the lifted table at %v", hit.Point)
			}
		}
		if got != c.want {
			t.Errorf("%+v: picked %q", c, got)
		}
	}
}

func TestPickFindsAPartOnlyWhereItIsDrawn(t *testing.T) {
	sc, frame := yard()
	picked := func(z float64) bool {
		_, found := Pick(sc, frame, camera.Ray{Origin: mgl64.Vec3{10.2, 20, z}, Direction: up.Mul(-1)}, false)
		return found
	}
	sc.Entities[1].Moving = []scene.MovingPart{{Joints: []int{0}, Motion: scene.Slides, Axis: mgl64.Vec3{1, 0, 0}, Amount: 1}}
	if !picked(-0.5) || picked(-2.5) {
		t.Error("at rest, it is not picked where its model has it")
	}
	if frame.Figures[1].Moved[0] = 1; picked(-0.5) || !picked(-2.5) {
		t.Error("once it has slid, it is not picked where it has slid to")
	}
	if frame.Figures[1].Dress = (&scene.Dress{Hidden: []bool{true}}); picked(-2.5) {
		t.Error("it is picked though a script has hidden it")
	}
}

func TestDescribe(t *testing.T) {
	sc, frame := yard()
	var d Describer
	var got render.Frame
	d.Describe(&got, sc, frame, camera.Camera{}, Options{Selected: []int{0}, Helpers: true, Names: true})
	if len(got.Objects) != 2 || !got.Objects[0].Outlined || got.Objects[1].Outlined {
		t.Fatalf("selecting the group gave %+v", got.Objects)
	}
	if len(got.Labels) != 5 || len(got.Guides.Lines) == 0 {
		t.Errorf("got %d labels and %d lines", len(got.Labels), len(got.Guides.Lines))
	}

	frame.Figures[2].Gaits[0].Drift = mgl32.Vec3{0, 0, 3}
	d.Describe(&got, sc, frame, camera.Camera{}, Options{})
	if len(got.Labels)+len(got.Guides.Lines)+len(got.Guides.Triangles) > 0 || got.Objects[0].Outlined {
		t.Errorf("the audience sees the editor's marks: %+v", got)
	}
	if o := got.Objects[1]; o.Transform.Mul4(o.Joints[0]).Col(3).Vec3() != (mgl32.Vec3{0, 0.5, -3}) {
		t.Errorf("the lifter is not posed with its drift taken out: %+v", o)
	}
	if n := testing.AllocsPerRun(5, func() { d.Describe(&got, sc, frame, camera.Camera{}, Options{}) }); n != 0 {
		t.Errorf("%v allocations for a frame", n)
	}

	d.Describe(&got, sc, frame, camera.Camera{}, Options{Selected: []int{2}, Sight: true})
	for _, triangle := range got.Guides.Triangles {
		if rim := triangle.Corners[2]; rim.Z() < 3.5 || rim.Len() > 5.01 {
			t.Errorf("the cone of sight reaches %v", rim)
		}
	}
	if len(got.Guides.Triangles) == 0 {
		t.Error("no cone of sight")
	}
}

func TestBoundsOfAGroupHoldItsChildren(t *testing.T) {
	sc, frame := yard()
	if box := Bounds(sc, frame, 0); mgl32.Abs(box.Max.X()-12) > 1e-5 || box.Min.X() < 9 {
		t.Errorf("got %v", box)
	}
}
