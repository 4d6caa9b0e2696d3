package motion

import (
	"fmt"
	"testing"

	"troupe/projects/internal/trial"
	"troupe/runtime/scene"
)

// BenchmarkFeet is ticks of a thousand people who walk side by side. What the coarse ones save is the cost of their feet.
func BenchmarkFeet(b *testing.B) {
	for _, coarse := range []bool{false, true} {
		entities := "floor: [300, 300]\nentities:\n"
		for i := range 1000 {
			x, z := i%50*3-75, i/50*3-140
			entities += fmt.Sprintf("- {name: p%d, character: human, coarse: %v, sight: {range: 0}, position: [%d, 0, %d], goals: [\"perform walk_to((%d, 0, %d))\"]}\n", i, coarse, x, z, x, z+200)
		}
		run := trial.Play(b, trial.Files{trial.Scene: entities}, 3)
		start := run.Snapshot()
		b.Run(fmt.Sprint("tick/coarse=", coarse), func(b *testing.B) {
			for run.Restore(start); b.Loop(); run.Step() {
				if run.Time() > 120 {
					run.Restore(start)
				}
			}
		})
		b.Run(fmt.Sprint("pose/coarse=", coarse), func(b *testing.B) {
			var frame scene.Frame
			var poser scene.Poser
			for run.Frame(1, &frame); b.Loop(); {
				for i := range frame.Figures {
					poser.Joints(run.Scene().Entities[i].Look, &frame.Figures[i])
				}
			}
		})
	}
}
