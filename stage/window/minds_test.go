package window

import (
	"testing"

	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/camera"
)

func TestAMindsTagSaysWhatItIsDoing(t *testing.T) {
	compiled, problems := program.Compile(&scene.Scene{Floor: [2]float64{20, 20}, Entities: []scene.Entity{
		{Name: "old_tom", Kind: scene.Character, Parent: -1, Speed: 1.4, Radius: 0.3, Mind: scene.Mind{Goals: []scene.Text{{Source: "perform walk_to((5, 0, 5))"}}}},
		{Name: "post", Kind: scene.Marker, Parent: -1},
	}})
	if compiled == nil {
		t.Fatal(problems)
	}
	run := sim.New(compiled, 1)
	var frame scene.Frame
	for _, want := range []string{"old tom\nwaiting", "old tom\nwalk to"} {
		run.Frame(1, &frame)
		if tags := mindTags(run, &frame, camera.Camera{}); len(tags) != 1 || tags[0].Text != want {
			t.Errorf("the tags are %+v, want %q", tags, want)
		}
		for range 10 {
			run.Step()
		}
	}
}
