package scene

import (
	"path"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/projects/store"
	"troupe/runtime/scene"
	"troupe/stage/camera"
)

func worldMind(s *document.Scene) mind {
	return mind{&s.Scripts, &s.Goals, &s.Beliefs, &s.Attributes, &s.Modes, nil}
}

func worldProperties(c *core.Core, view func() camera.Camera) []ui.Property {
	type world = document.Scene
	s := workspace.Sheet[world]{Core: c, Subject: "the scene",
		Update: func(ch *document.Change, change func(*world)) error { return ch.EditScene(c.SceneName, change) }}
	s.Title(c.SceneTitle(), "scene")
	sc, _ := c.Snapshot().Scene(c.SceneName)
	if sc == nil {
		file := c.Snapshot().Path(document.SceneFile, c.SceneName)
		if file == "" {
			file = document.SceneFile.Folder() + c.SceneName + ".yaml"
		}
		s.Add(workspace.Source(c, file))
		return s.Properties
	}
	s.Add(ui.Property{ID: "name", Control: ui.Line, Label: "Name", Text: c.SceneName, SetText: c.RenameScene})
	s.Add(ui.Property{ID: "title", Control: ui.Line, Label: "Title", Text: sc.Title, Placeholder: c.SceneTitle(),
		SetText: func(title string) error { return entitle(c, strings.TrimSpace(title)) }})
	floor := c.Compiled().Floor
	s.Numbers("floor", "Floor", "m", 0.5, floor[:], func(w *world, v []float64) { w.Floor = (*[2]float64)(v) }).
		Tip = "Its length along X and along Z"
	if slices.ContainsFunc(c.Compiled().Entities, func(e scene.Entity) bool { return e.Coarse }) {
		s.Number("clock", "Motion clock", "s", 0.01, c.Compiled().Clock, func(w *world, v float64) { w.Clock = &v }).
			Tip = "Coarse characters are shown this long after they move, from one motion for each such stretch of time"
	}
	addSky(&s, sc)
	addSceneSound(&s, sc)

	s.Heading("Opening view")
	addStartCamera(&s, sc)
	actions := []ui.Action{{Label: "Use this view", Do: func() error { return keepCamera(c, view()) }}}
	if sc.StartCamera != "" {
		s.Note("A play is seen through the camera " + sc.StartCamera + ".")
	} else if sc.Camera == nil {
		s.Note("The player opens with everything in view, from above.")
	} else {
		s.Note("The player opens with the scene's own camera.")
		addOpeningView(&s, c.Compiled().Camera)
		actions = append(actions, ui.Action{Label: "Forget it", Do: func() error {
			return s.Edit("opening view", func(w *world) { w.Camera = nil })
		}})
	}
	s.Add(ui.Property{ID: "camera", Control: ui.Buttons, Actions: actions})
	addAvatar(&s, sc)
	addMind(&s, worldMind(sc), worldMind)
	addExpectations(&s, sc)
	return s.Properties
}

// entitle gives the scene a title, and the project too if that has none yet, since its player shows the project's.
func entitle(c *core.Core, title string) error {
	return c.Edit("Change title of the scene", func(ch *document.Change) error {
		if project, _ := ch.Project(); project.Title == store.Untitled && title != "" {
			if err := ch.EditProject(func(p *document.Project) { p.Title = title }); err != nil {
				return err
			}
		}
		return ch.EditScene(c.SceneName, func(s *document.Scene) { s.Title = title })
	})
}

// textProperties describes a template, or a file that must be mended as text.
func textProperties(c *core.Core, file string) []ui.Property {
	if kind, name, ok := document.Identify(file); ok && kind == document.TemplateFile {
		return templateProperties(c, name)
	}
	s := workspace.Sheet[string]{Core: c}
	s.Title(path.Base(file), "file")
	s.Add(workspace.Source(c, file))
	return s.Properties
}
