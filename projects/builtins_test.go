package projects_test

import (
	"slices"
	"testing"

	"troupe/projects/internal/trial"
	"troupe/runtime/builtins"
	"troupe/runtime/script"
	"troupe/runtime/sim"
)

// exampleScene is what builtins.ExampleScene describes.
const exampleScene = `floor: [16, 16]
entities:
- {name: actor, character: human, modes: day, scripts: [main], goals: [perform main()]}
- {name: ann, character: human, position: [2, 0, 3]}
- {name: table, prop: box, size: [1, 1, 1], position: [0, 0, 4]}
- {name: cup, prop: box, size: [0.1, 0.1, 0.1], position: [0, 1, 4]}
- {name: bell, prop: box, size: [0.1, 0.1, 0.1], position: [-3, 0, -3], scripts: [bell]}
- {name: door, prop: door, position: [-4, 0, -5.5]}
- {name: lift, prop: lift, position: [-4, 0, 1], facing: 90, attributes: {floors: [0, 2.6]}}
- {name: loft, prop: floor, size: [1.5, 0.1, 2], position: [-2.35, 2.5, 1]}
- {name: gate, prop: marker, position: [3, 0, 0]}
- {name: round, prop: route, points: [[0, 0, -2], [3, 0, 0]]}
- {name: yard, prop: zone, size: [10, 3, 10]}`

func TestTheBuiltInsExamples(t *testing.T) {
	for _, b := range builtins.Table {
		t.Run(b.String(), func(t *testing.T) {
			example := b.Example()
			r := trial.Play(t, trial.Files{
				"assets/marble.png": "",
				"scripts/bell.act":  "rule ring when hears(clap) { noise(ding, 20) }",
				trial.Scene:         exampleScene, "modes/day.yaml": "modes: [{name: work, priority: 1}]", "scripts/main.act": "task main() { " + example.Line + " }",
			}, 16).Expect(example.Logs)
			happened := func(kind, text, status string) bool {
				return slices.ContainsFunc(r.Of(kind), func(e sim.Event) bool { return (text == "" || e.Text == text) && e.Status == status })
			}
			if !happened(sim.KindGoal, "main", "completed") && !happened(sim.KindFinish, "", "") && !happened(sim.KindScene, "", "") {
				t.Errorf("it did not complete: %v", r.Of(sim.KindGoal))
			}
			// One that logs nothing must show in the trace, as its action or as an event of its own name.
			if example.Logs == "" && !happened(b.Name, "", "") && (b.Role != script.Action || !happened(sim.KindAction, b.Name, "completed")) {
				t.Errorf("nothing came of it: %v", r.Events)
			}
		})
	}
}
