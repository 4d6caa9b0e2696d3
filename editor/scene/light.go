package scene

import (
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/compile"
	"troupe/projects/document"
)

func addSky(s *workspace.Sheet[document.Scene], sc *document.Scene) {
	type world = document.Scene
	sky := compile.WholeSky(sc.Sky)
	s.Text(ui.Choice, "surface", "Surface", sky.Surface, "", func(w *world, v string) { changing(&w.Sky).Surface = v }).Options = compile.Surfaces
	s.Text(ui.Swatch, "floor_colour", "Colour", string(sky.FloorColour), "#rrggbb", func(w *world, v string) { changing(&w.Sky).FloorColour = document.Colour(v) })
	s.Heading("Sky")
	preset := s.Text(ui.Choice, "like", "Preset", sky.Like, "", func(w *world, v string) {
		was := changing(&w.Sky)
		*was = document.Sky{Origin: was.Origin, Like: v, Surface: was.Surface, FloorColour: was.FloorColour}
	})
	preset.Options, preset.Tip = compile.Skies(), "Choosing one sets all of the light below"
	slider(s, "sun_direction", "Sun from", "°", -180, 180, 1, *sky.SunDirection, func(w *world, v float64) { changing(&w.Sky).SunDirection = &v }).
		Tip = "0 is from +Z, 90 from +X"
	slider(s, "sun_height", "Sun height", "°", 5, 89, 1, *sky.SunHeight, func(w *world, v float64) { changing(&w.Sky).SunHeight = &v })
	s.Text(ui.Swatch, "sun_colour", "Sun colour", string(sky.SunColour), "#rrggbb", func(w *world, v string) { changing(&w.Sky).SunColour = document.Colour(v) })
	slider(s, "sun_strength", "Sunlight", "×", 0, 2, 0.02, *sky.SunStrength, func(w *world, v float64) { changing(&w.Sky).SunStrength = &v })
	slider(s, "ambient", "Ambient", "×", 0, 2, 0.02, *sky.Ambient, func(w *world, v float64) { changing(&w.Sky).Ambient = &v }).
		Tip = "The light from all round, which is all that shadows have"
}

func addLight(s *entitySheet, e entity) {
	light := compile.WholeLight(&e)
	// An entity's own light replaces its template's, so it begins as a copy of that.
	own := func(to *entity) *document.Light {
		to.Light = e.Light
		return changing(&to.Light)
	}
	s.Heading("Light")
	s.Text(ui.Swatch, "light/colour", "Colour", string(light.Colour), "#rrggbb", func(e *entity, v string) { own(e).Colour = document.Colour(v) })
	slider(s, "light/strength", "Strength", "×", 0, 5, 0.05, *light.Strength, func(e *entity, v float64) { own(e).Strength = &v })
	s.Number("light/range", "Range", "m", 0.05, *light.Range, func(e *entity, v float64) { own(e).Range = &v }).Tip = "How far it reaches. Walls do not stop it."
	slider(s, "light/angle", "Cone", "°", 5, 360, 1, *light.Angle, func(e *entity, v float64) { own(e).Angle = &v }).Tip = "At 360 it shines all round"
	if *light.Angle < 360 {
		slider(s, "light/tilt", "Tilt", "°", -90, 90, 1, *light.Tilt, func(e *entity, v float64) { own(e).Tilt = &v }).Tip = "At 90 it points straight down"
	}
}
