package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/stage/camera"
)

// addStartCamera adds the choice of a camera to play through.
func addStartCamera(s *workspace.Sheet[document.Scene], sc *document.Scene) {
	cameras := slices.DeleteFunc(s.Core.Compiled().Cameras(), func(name string) bool {
		return sc.Find(name) < 0 && (name == scene.OpeningCamera || scene.Rides(name) && sc.Avatar == "")
	})
	s.Text(ui.Choice, "start_camera", "Camera", sc.StartCamera, "none", func(w *document.Scene, v string) { w.StartCamera = v }).Options = append([]string{""}, cameras...)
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

// addOpeningView has the numbers of the scene's own camera, for what the mouse cannot set exactly.
func addOpeningView(s *workspace.Sheet[document.Scene], own *scene.Camera) {
	if own == nil {
		return
	}
	s.Numbers("camera/position", "From", "m", 0.05, own.Position[:], func(w *document.Scene, v []float64) { w.Camera.Position = (*mgl64.Vec3)(v) })
	s.Numbers("camera/target", "Looks at", "m", 0.05, own.Target[:], func(w *document.Scene, v []float64) { w.Camera.Target = (*mgl64.Vec3)(v) })
	s.Number("camera/angle", "Lens", "°", 0.5, own.Angle, func(w *document.Scene, v float64) { w.Camera.Angle = &v }).
		Tip = "How much it takes in from top to bottom. View › Go to the opening view shows it."
}

func keepCamera(c *core.Core, view camera.Camera) error {
	return c.Edit("Change opening view", func(ch *document.Change) error {
		return ch.EditScene(c.SceneName, func(s *document.Scene) {
			s.StartCamera = ""
			s.Camera = &document.Camera{Position: centimetres(view.Eye()), Target: centimetres(view.Target), Angle: &view.Angle}
		})
	})
}
