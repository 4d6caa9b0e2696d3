package scene

import (
	"cmp"

	"troupe/editor/ui"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/scene"
)

// addMatter adds how a prop leans, falls, slides and bounces.
func addMatter(s *entitySheet, e entity, built *scene.Entity) {
	s.Heading("Physics")
	s.Check("movable", "Movable", "Falls, and can be pushed", built.Mass > 0, func(e *entity, on bool) {
		mass := 0.0
		if on {
			mass = cmp.Or(gallery.UsualMass(e.Prop), 1)
		}
		if e.Mass = &mass; !on && e.Like == "" { // with a template, only a 0 of its own overrides that one's mass
			e.Mass = nil
		}
	})
	if built.Mass > 0 {
		s.Number("mass", "Mass", "kg", 0.1, built.Mass, func(e *entity, v float64) { e.Mass = &v }).
			Tip = "Characters push aside what is under 20 kg, and walk round the rest"
		p := s.Text(ui.Choice, "shape", "Shape", compile.Shapes[built.Form], "", func(e *entity, v string) { e.Shape = v })
		p.Options, p.Tip = compile.Shapes, "What it falls and rolls as. The shape fills its size."
	}
	s.Number("friction", "Friction", "", 0.01, built.Friction, func(e *entity, v float64) { e.Friction = &v }).Tip = "0 is ice, 0.6 wood and 1 rubber"
	s.Number("bounce", "Bounce", "", 0.01, built.Bounce, func(e *entity, v float64) { e.Bounce = &v }).Tip = "The share of its speed that is left after a blow, from 0 to 1"
	tilt := document.Or(e.Tilt, [2]float64{})
	s.Numbers("tilt", "Tilt", "°", 1, tilt[:], func(e *entity, v []float64) { e.Tilt = (*[2]float64)(v) }).Tip = "How far it leans forward, and to its own right"
}
