package core_test

import (
	"testing"

	"troupe/editor/internal/coretest"
	"troupe/projects/document"
	"troupe/projects/examples"
	"troupe/projects/store"
)

// BenchmarkPlayStarts is from an edit, so that nothing compiled for the last play can serve, to the first tick's frame.
func BenchmarkPlayStarts(b *testing.B) {
	for _, name := range examples.Names() {
		b.Run(name, func(b *testing.B) {
			c := coretest.Yard(b)
			c.Open(store.ExamplePrefix + name)
			c.Finish()
			for floor := c.Compiled().Floor; b.Loop(); floor[0] += 0.001 {
				c.Must(c.Edit("Widen", func(ch *document.Change) error {
					return ch.EditScene(c.SceneName, func(s *document.Scene) { s.Floor = new(floor) })
				}))
				if c.Run("step"); !c.Playing() {
					b.Fatal(c.Problems())
				}
				c.Run("stop")
			}
		})
	}
}
