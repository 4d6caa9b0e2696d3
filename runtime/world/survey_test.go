package world_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/runtime/world"
)

func TestAThingThatKeepsMovingIsChartedOnlyAtRest(t *testing.T) {
	for mass, want := range map[float64]int{0: 3, 50: 3, 1: 0} {
		crate := scene.Entity{Name: "crate", Kind: scene.Prop, Parent: -1, Collider: scene.BoxCollider, Bounds: model.Box{Max: mgl32.Vec3{1, 1, 1}}}
		crate.Mass = mass
		w := world.New(world.NewLayout(&scene.Scene{Floor: [2]float64{20, 20}, Entities: []scene.Entity{crate}}))
		w.Survey()
		charts, barred := 0, 0
		for tick := range 100 {
			w.Move(0, geom.Pose{Position: mgl64.Vec3{0.05 * float64(min(tick, 60)), 0, 0}})
			before := w.Chart()
			if w.Survey(); w.Chart() != before {
				charts++
			}
			barred += len(w.Barriers())
		}
		if solids := w.Chart().Solids; charts != want || len(w.Barriers()) > 0 || want > 0 && (barred < 59 || solids.Of(0).Outline.Centre[0] != 3.5) {
			t.Errorf("%v kg: %d charts, and a barrier for %d ticks", mass, charts, barred)
		}
	}
}

func TestThoseWhoKnowTheSameShareAChart(t *testing.T) {
	crate := scene.Entity{Name: "crate", Kind: scene.Prop, Parent: -1, Collider: scene.BoxCollider, Bounds: model.Box{Max: mgl32.Vec3{1, 1, 1}}}
	l := world.NewLayout(&scene.Scene{Floor: [2]float64{20, 20}, Entities: []scene.Entity{crate}})
	all, none := l.Known(scene.Knowledge{All: true}), l.Known(scene.Knowledge{})
	if none == all || none != l.Known(scene.Knowledge{}) || none.With([]world.Revision{{Entity: 0, Solid: all.Solids.Of(0)}}) != all {
		t.Error("charts of the same solids are not the same, or those of others are")
	}
}
