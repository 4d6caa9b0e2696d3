package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/editor/workspace"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/stage/camera"
)

// changing returns a copy of an optional value to change, and puts the copy in its place.
func changing[T any](field **T) *T {
	*field = new(document.Or(*field, *new(T)))
	return *field
}

// slider adds a number that is chosen between two ends.
func slider[T any](s *workspace.Sheet[T], id, label, unit string, low, high, step, value float64, set func(*T, float64)) *ui.Property {
	p := s.Number(id, label, unit, step, value, set)
	p.Control, p.Min, p.Max = ui.Slider, low, high
	return p
}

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

// addStartCamera adds the choice of a camera to play through.
func addStartCamera(s *workspace.Sheet[document.Scene], sc *document.Scene) {
	cameras := slices.DeleteFunc(s.Core.Compiled().Cameras(), func(name string) bool {
		return sc.Find(name) < 0 && (name == scene.OpeningCamera || scene.Rides(name) && sc.Avatar == "")
	})
	s.Text(ui.Choice, "start_camera", "Camera", sc.StartCamera, "none", func(w *document.Scene, v string) { w.StartCamera = v }).Options = append([]string{""}, cameras...)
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

func addLens(s *entitySheet, e entity, lens *scene.Lens) {
	c := s.Core
	own := func(to *entity) *document.Lens {
		to.Lens = e.Lens
		return changing(&to.Lens)
	}
	s.Heading("Camera")
	slider(s, "lens/angle", "Angle", "°", 5, 120, 1, lens.Angle, func(e *entity, v float64) { own(e).Angle = &v }).Tip = "From the top of the picture to the bottom, at 16:9. A narrower picture shows more above and below."
	if e.Follow == "" {
		slider(s, "lens/tilt", "Tilt", "°", -90, 90, 1, lens.Tilt, func(e *entity, v float64) { own(e).Tilt = &v }).Tip = "At 90 it looks straight down"
	}
	follow := s.Text(ui.Choice, "follow", "Follow", e.Follow, "nothing", func(e *entity, v string) { e.Follow = v })
	follow.Options, follow.Tip = []string{""}, "It looks at this, and travels with it"
	for _, other := range c.Compiled().Entities {
		if other.Look != nil {
			follow.Options = append(follow.Options, other.Name)
		}
	}
	s.Add(ui.Property{ID: "start_camera", Control: ui.Check, Label: "Play", Text: "Starts with this camera", On: c.Scene().StartCamera == e.Name,
		SetOn: func(on bool) error {
			return c.Edit("Change start camera", func(ch *document.Change) error {
				return ch.EditScene(c.SceneName, func(w *document.Scene) { w.StartCamera = map[bool]string{true: e.Name}[on] })
			})
		}})
	s.Add(ui.Property{ID: "lens", Control: ui.Buttons, Actions: []ui.Action{
		{Label: "Look through", Do: core.Surely(func() { c.Run("camera.look") })},
		{Label: "Set from the view", Do: core.Surely(func() { c.Run("camera.set") })},
	}})
}

func centimetres(v mgl64.Vec3) *mgl64.Vec3 {
	for i := range v {
		v[i] = math.Round(v[i]*100)/100 + 0
	}
	return &v
}

// aim gives a camera entity a view. Its parent stands at an origin, with a facing.
func aim(e *entity, view camera.Camera, origin mgl64.Vec3, facing float64) {
	angles := centimetres(mgl64.Vec3{math.Remainder(view.Yaw+180-facing, 360), view.Pitch, view.Angle})
	e.Position, e.Facing = centimetres(scene.Turn(-facing).Rotate(view.Eye().Sub(origin))), &angles[0]
	e.Lens = &document.Lens{Tilt: &angles[1], Angle: &angles[2]}
}

func cameraCommands(c *core.Core, view *viewport.Viewport) []core.Command {
	selected := func() bool {
		sc := c.Compiled()
		i := sc.Find(c.Selection().Entity)
		return i >= 0 && sc.Entities[i].Lens != nil
	}
	return []core.Command{
		{ID: "camera.look", Menu: "View", Group: 1, Name: "Look through the camera", Enabled: selected,
			Run: core.Surely(func() { view.LookThrough(c.Selection().Entity) })},
		{ID: "camera.set", Menu: "View", Group: 1, Name: "Set the camera from the view", Enabled: selected, Run: func() error {
			whole, _ := c.Entity(c.Selection().Entity)
			origin, facing := c.Snapshot().WorldPose(c.Scene(), whole.Parent)
			return c.Edit("Set "+whole.Name+" from the view", func(ch *document.Change) error {
				return ch.EditEntity(c.SceneName, whole.Name, func(e *entity) { aim(e, view.Written(), origin, facing) })
			})
		}},
	}
}
