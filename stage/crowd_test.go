package stage_test

import (
	"fmt"
	"testing"

	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
	"troupe/stage/render"
)

func TestInACrowdOnlyTheSelectedHaveNameTags(t *testing.T) {
	for characters, want := range map[int]int{40: 40, 41: 1} {
		var sc scene.Scene
		for i := range characters {
			sc.Entities = append(sc.Entities, scene.Entity{Name: fmt.Sprint("p", i), Kind: scene.Character, Parent: -1, Look: &scene.Look{Model: &model.Model{}}})
		}
		var described render.Frame
		moment := scene.Frame{Figures: make([]scene.Figure, characters)}
		new(stage.Describer).Describe(&described, &sc, &moment, camera.Camera{}, stage.Options{Names: true, Selected: []int{3}})
		if len(described.Labels) != want {
			t.Errorf("%d characters have %d tags, want %d", characters, len(described.Labels), want)
		}
	}
}
