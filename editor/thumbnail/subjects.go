package thumbnail

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/assets"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage"
	"troupe/stage/camera"
	"troupe/stage/render"
)

// OfProject is the opening view of a project's first scene, with whatever its scripts spawn as it begins.
func OfProject(project *document.Snapshot) Subject {
	return func(into *render.Frame, aspect float64) bool {
		sc, frame := opening(project)
		new(stage.Describer).Describe(into, sc, frame, camera.Opening(sc, aspect), stage.Options{})
		return true
	}
}

// opening is a scene at rest or, if it begins by spawning, as it is when that is done.
func opening(project *document.Snapshot) (*scene.Scene, *scene.Frame) {
	const lull, longest = 0.3, 3 // seconds
	compiler, frame := compile.New(), new(scene.Frame)
	sc, _ := compiler.Scene(project, "")
	if sc.Rest(frame); sc.Stock == nil {
		return sc, frame
	}
	_, program, problems := compiler.Program(project, "")
	if problems.HasErrors() {
		return sc, frame
	}
	run, spawned := sim.New(program, 1), 0.0
	for run.Time() < min(spawned+lull, longest) {
		if slices.ContainsFunc(run.Step(), func(e sim.Event) bool { return e.Kind == sim.KindSpawn }) {
			spawned = run.Time()
		}
	}
	if spawned > 0 {
		sc = run.Scene()
		run.Frame(1, frame)
	}
	return sc, frame
}

// OfEntity is an entity of the gallery, by itself.
func OfEntity(e document.Entity) Subject {
	return func(into *render.Frame, aspect float64) bool {
		doc := document.New(document.Empty(""))
		if doc.Edit("", func(ch *document.Change) error {
			return ch.EditScene(ch.StartScene(), func(s *document.Scene) { s.Entities = []document.Entity{e} })
		}) != nil {
			return false
		}
		sc, _ := compile.New().Scene(doc.Snapshot(), "")
		portrait(into, sc.Entities[0], aspect)
		return true
	}
}

// OfModel is a model of the project.
func OfModel(a *assets.Asset) Subject {
	return func(into *render.Frame, aspect float64) bool {
		kind, fit := scene.Prop, a.AsProp
		if a.Figure {
			kind, fit = scene.Character, a.AsCharacter
		}
		portrait(into, scene.Entity{Kind: kind, Parent: -1, Look: fit().Look, Bounds: fit().Bounds}, aspect)
		return true
	}
}

func portrait(into *render.Frame, e scene.Entity, aspect float64) {
	sky, view := document.Sky{Surface: "plain", FloorColour: "#b9c4d2"}, camera.Camera{Yaw: 32, Pitch: 24, Angle: 24}
	if e.Kind == scene.Light {
		sky.Like, e.Position[1] = "night", 0.9
	}
	sc := &scene.Scene{Floor: [2]float64{1e4, 1e4}, Sky: compile.Sky(&sky), Entities: []scene.Entity{e}}
	var frame scene.Frame
	sc.Rest(&frame)
	box := stage.Bounds(sc, &frame)
	switch size := box.Size(); {
	case e.Kind == scene.Character && size[1] > size[2]: // someone upright is known by their upper half
		box.Min[1], view.Yaw, view.Pitch = box.Max[1]-0.55*size[1], 20, 14
		box.Min[0], box.Max[0] = max(box.Min[0], -size[1]/5), min(box.Max[0], size[1]/5)
	case e.Kind == scene.Light:
		box = box.Add(mgl32.Vec3{0, 0, 0.6})
	case e.Kind == scene.Viewpoint:
		box, view.Yaw = box.Add(scene.Narrow(e.Position.Add(mgl64.Vec3{0, 0.4, 0.9}))), 75
	case size[1] < size[2]/5:
		view.Pitch = 48
	}
	view.Frame(box, aspect)
	view.Distance *= 0.92 // few things fill the corners of their box
	new(stage.Describer).Describe(into, sc, &frame, view, stage.Options{Helpers: true, Scale: 1.5})
}
