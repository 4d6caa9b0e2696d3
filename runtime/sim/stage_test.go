package sim_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// This file has what the other tests build their scenes from.

type vec = mgl64.Vec3

func text(source string) scene.Text {
	return scene.Text{Source: source, Place: diag.Place{File: "folder/test.act", Line: 1, Column: 1}}
}

// scripted is a mind with a script, and the goal main() if it has that. Source with no task in it is main's body.
func scripted(source string) scene.Mind {
	if source == "" {
		return scene.Mind{}
	} else if !strings.Contains(source, "task ") {
		source = "task main() { " + source + "\n}"
	}
	mind := scene.Mind{Scripts: []*scene.Script{{Text: text(source)}}}
	if program.HasMain(mind.Scripts[0]) {
		mind.Goals = []scene.Text{text("perform main()")}
	}
	return mind
}

func human(name string, at vec, source string) scene.Entity {
	return scene.Entity{
		Name: name, Kind: scene.Character, Classes: []string{"human"}, Parent: -1, Position: at, Mind: scripted(source),
		Bounds: model.Box{Max: mgl32.Vec3{0, 1.8, 0}}, Speed: 1.4, Radius: 0.3,
		Sight: scene.Sight{Range: 15, Angle: 160}, Knows: scene.Knowledge{All: true},
	}
}

func box(name string, size mgl32.Vec3, at vec) scene.Entity {
	return scene.Entity{
		Name: name, Kind: scene.Prop, Classes: []string{"box"}, Parent: -1, Position: at, Collider: scene.BoxCollider,
		Bounds: model.Box{Min: mgl32.Vec3{-size[0] / 2, 0, -size[2] / 2}, Max: mgl32.Vec3{size[0] / 2, size[1], size[2] / 2}},
	}
}

func marker(name string, at vec) scene.Entity {
	return scene.Entity{Name: name, Kind: scene.Marker, Classes: []string{"marker"}, Parent: -1, Position: at}
}

func number(name string, n float64) []scene.Attribute {
	return []scene.Attribute{{Name: name, Value: scene.Literal{Kind: scene.Number, Number: n}}}
}

func sceneOf(entities ...scene.Entity) *scene.Scene {
	return &scene.Scene{Floor: [2]float64{40, 40}, Entities: entities}
}

func compile(t testing.TB, s *scene.Scene) *sim.Program {
	t.Helper()
	p, problems := program.Compile(s)
	if p == nil {
		t.Fatal(problems)
	}
	return p
}

// recording is a whole run.
type recording struct {
	*sim.Sim
	events []sim.Event
	tracks [][]sim.Placement // for each tick, the first included
}

func play(t testing.TB, s *scene.Scene, seconds int) *recording {
	t.Helper()
	r := &recording{Sim: sim.New(compile(t, s), 1)}
	for r.tracks = append(r.tracks, r.Entities()); r.Tick() < seconds*sim.TicksPerSecond; r.tracks = append(r.tracks, r.Entities()) {
		r.events = append(r.events, r.Step()...)
	}
	return r
}

// said returns the log and the warnings, with "|" between lines.
func (r *recording) said() string {
	var lines []string
	for _, e := range r.events {
		switch e.Kind {
		case sim.KindLog:
			lines = append(lines, e.Text)
		case sim.KindWarning:
			lines = append(lines, e.Place.String()+" "+e.Text)
		}
	}
	return strings.Join(lines, "|")
}

func (r *recording) expect(t *testing.T, want string) {
	t.Helper()
	if got := r.said(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func (r *recording) at(entity int) vec { return r.Entities()[entity].Position }
