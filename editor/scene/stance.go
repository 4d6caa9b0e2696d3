package scene

import (
	"troupe/editor/ui"
	"troupe/runtime/scene"
)

// addStance has the rows for how a character starts out: standing, crouching, or sitting or lying on something.
func addStance(s *entitySheet, e entity, built *scene.Entity) {
	stance := s.Text(ui.Choice, "stance", "Starts", built.Stance.String(), "", func(e *entity, v string) {
		if e.Stance = v; v != scene.Sitting.String() && v != scene.Lying.String() {
			e.Seat = ""
		}
	})
	stance.Options = scene.StanceNames[:]
	if built.Stance < scene.Sitting && e.Seat == "" {
		return
	}
	seat := s.Text(ui.Choice, "seat", "On", e.Seat, "the ground", func(e *entity, v string) { e.Seat, e.Stance = v, built.Stance.String() })
	seat.Options, seat.Tip = []string{""}, "It takes the free place that is nearest to its position, and goes where its seat goes"
	// What is made for it comes first.
	kind := map[scene.Stance]scene.SpotKind{scene.Sitting: scene.SitSpot, scene.Lying: scene.LieSpot}[built.Stance]
	for _, meant := range []bool{true, false} {
		for _, other := range s.Core.Compiled().Entities {
			if other.Kind == scene.Prop && other.HasSpot(kind) == meant {
				seat.Options = append(seat.Options, other.Name)
			}
		}
	}
}
