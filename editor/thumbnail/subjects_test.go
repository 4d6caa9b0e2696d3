package thumbnail

import (
	"testing"

	"troupe/projects/document"
	"troupe/runtime/scene"
)

func TestAProjectIsPicturedWithWhatItSpawnsAtTheStart(t *testing.T) {
	for script, want := range map[string]int{
		"": 0,
		"for ?x in [1, 2, 3] { spawn(crate, (?x, 0, 0)); wait 0.1 }": 3,
		"wait 2; spawn(crate, (0, 0, 0))":                            0,
		"spawn(crate, (0, 0, 0)); no_such_action()":                  0,
	} {
		sc, frame := opening(document.NewSnapshot(map[string][]byte{
			"troupe.yaml":      []byte("format: 1\nstart: main\n"),
			"scenes/main.yaml": []byte("scripts: [fill]\ngoals: [perform fill()]\nentities: [{name: spot, prop: marker}]\n"),
			"scripts/fill.act": []byte("task fill() { " + script + " }"),
		}))
		props := 0
		for _, e := range sc.Entities {
			if e.Kind == scene.Prop {
				props++
			}
		}
		if props != want || len(frame.Figures) != len(sc.Entities) {
			t.Errorf("after %q it shows %d props, and has %d figures for %d entities", script, props, len(frame.Figures), len(sc.Entities))
		}
	}
}
