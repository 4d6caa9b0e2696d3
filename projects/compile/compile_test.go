package compile

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// project has one scene, and any more files as paths and texts in turn.
func project(main string, more ...string) *document.Snapshot {
	files := map[string][]byte{document.ProjectPath: []byte("format: 1\ntitle: Test\n"), "scenes/main.yaml": []byte(main)}
	for i := 0; i < len(more); i += 2 {
		files[more[i]] = []byte(more[i+1])
	}
	return document.NewSnapshot(files)
}

func TestDefaultsAreFilledIn(t *testing.T) {
	sc, p, problems := New().Program(project(`entities:
  - {name: a, character: human, class: guard, parent: g, knows: [z]}
  - {name: b, prop: box, size: [2, 1, 4], scale: 2, colour: "#ff0000", collider: mesh}
  - {name: z, prop: zone}
  - {name: g}
  - {name: r, prop: route, points: [[0, 0, 0], [1, 0, 0]], loop: yes}`), "")
	if p == nil || len(problems) > 0 {
		t.Fatal(problems)
	}
	a, b := sc.Entities[0], sc.Entities[1]
	if a.Speed != 1.4 || a.Radius != 0.3 || a.Sight != (scene.Sight{Range: 15, Angle: 160}) || a.Parent != 3 || a.Knows.All ||
		!slices.Equal(a.Knows.Listed, []int{2}) || !slices.Equal(a.Classes, []string{"guard", "human"}) || a.Collider != scene.NoCollider {
		t.Errorf("the character is %+v", a)
	}
	if b.Bounds.Max != (mgl32.Vec3{2, 2, 4}) || b.Look.Tint != (mgl32.Vec3{1, 0, 0}) || b.Collider != scene.MeshCollider || len(b.Triangles) == 0 {
		t.Errorf("the box has the bounds %v and the tint %v", b.Bounds, b.Look.Tint)
	}
	kinds := []scene.Kind{sc.Entities[2].Kind, sc.Entities[3].Kind, sc.Entities[4].Kind}
	if sc.Title != "Test" || sc.Floor != [2]float64{40, 40} || !slices.Equal(kinds, []scene.Kind{scene.Zone, scene.Group, scene.Route}) || !sc.Entities[4].Loop {
		t.Errorf("got %q, %v and %v", sc.Title, sc.Floor, kinds)
	}
}

func TestEachFaultIsReportedOnceAtItsPlace(t *testing.T) {
	const main, graph = "scenes/main.yaml:", "modes/g.yaml:"
	const user = "entities: [{name: a, character: human, modes: g}]"
	for _, c := range []struct{ scene, graph, place, words string }{
		{"entities: [{prop: box}]", "", main + "1:12: error", "no name"},
		{"entities: [7]", "", main + "1:12: error", "keys and values"},
		{"entities: [{name: world}]", "", main + "1:19: error", "meaning of its own"},
		{"entities:\n- {name: a}\n- {name: a}", "", main + "3:10: error", "on line 2"},
		{"entities: [{name: a, parent: b}, {name: b, parent: a}]", "", main + "1:30: error", "under itself"},
		{"entities: [{name: gate}, {name: b, parent: gat}]", "", main + "1:44: error", "did you mean gate?"},
		{"entities: [{name: a, character: humn}]", "", main + "1:33: error", "did you mean human?"},
		{"entities: [{name: a, character: box}]", "", main + "1:33: error", "write prop: box"},
		{"entities: [{name: a, character: human, prop: box}]", "", main + "1:46: error", "not both"},
		{"entities: [{name: a, character: human, knows: [b]}]", "", main + "1:48: error", "no entity named"},
		{"entities: [{name: a, prop: box, radius: 1}]", "", main + "1:41: warning", "nothing for a prop"},
		{"entities: [{name: a, character: }]", "", main + "1:33: error", "character is empty"},
		{"", "", main + " warning", "file is empty"},
		{"scripts: [rounds.act]", "", main + "1:11: error", "write just rounds"},
		{"scripts: [old]", "", "scripts/old.jam:1:1: error", "did you mean GOALS?"},
		{"camera: {angle: 30}", "", main + "1:9: error", "no position"},
		{"expect: [{within: 3}]", "", main + "1:10: error", "one of eventually"},
		{"entities: [{name: a, character: human, modes: G}]", "", main + "1:47: error", "did you mean g?"},
		{user, "modes: [{name: m, behaviours: [{do: 'wlak_to(a)'}]}]", graph + "1:38: error", "walk_to"},
		{user, "modes:\n- name: m\n  enter: |\n    log(1)\n    lgo(2)\n  behaviours: [{do: wait 1}]", graph + "5:5: error", "log"},
		{user, "modes: [{name: m, interrupt: true, behaviours: [{do: wait 1}]}]", graph + "1:16: warning", "nothing to interrupt"},
		{user, "modes: [{name: m, graph: g, behaviours: [{do: wait 1}]}]", graph + "1:26: error", "would lie within itself"},
	} {
		sc, p, problems := New().Program(project(c.scene, "modes/g.yaml", c.graph, "scripts/rounds.act", "", "scripts/old.jam", "GOLS:"), "")
		if got := problems.Error(); len(problems) != 1 || !strings.HasPrefix(got, c.place) || !strings.Contains(got, c.words) {
			t.Errorf("%q gave %q, want %s and %q", c.scene+c.graph, got, c.place, c.words)
		}
		if (p == nil) != problems.HasErrors() {
			t.Errorf("%q: there should be a program just when there is no error", c.scene)
		}
		sc.Rest(&scene.Frame{}) // the editor shows a scene with faults, so this must end
	}
}

func TestOnlyCheckMindsWhatTheSceneDoesNotUse(t *testing.T) {
	unused := []string{
		"scripts/draft.act", "task oops( {", "modes/g.yaml", "mode: []", "templates/t.yaml", "sped: 1", "scenes/other.yaml", "[",
		"assets/cut.glb", "glTF", "models/gone.yaml", "", "scripts/old.tdl", "TASK", "scripts/a.act.txt", "",
	}
	s := project("", unused...)
	if _, p, problems := New().Program(s, ""); p == nil {
		t.Errorf("the scene does not play: %v", problems)
	}
	checked := New().Check(s).Error()
	for i := 0; i < len(unused); i += 2 {
		if !strings.Contains(checked, unused[i]+":") {
			t.Errorf("nothing is said of %s in\n%s", unused[i], checked)
		}
	}
}

func TestANameWithSpacesWorksInQuotes(t *testing.T) {
	_, p, problems := New().Program(project(`entities:
  - {name: old Zoë, character: human, scripts: [s], goals: [perform main()]}
  - {name: front door, prop: marker, position: [0, 0, 2]}`, "scripts/s.ACT", `task main() { walk_to("front door") }`), "")
	if p == nil {
		t.Fatal(problems)
	}
	s := sim.New(p, 1)
	for range 5 * sim.TicksPerSecond {
		s.Step()
	}
	if at := s.Entities()[0].Position; at[2] < 1.7 {
		t.Errorf("she stopped at %v", at)
	}
}

func TestLooksAreSharedAndOutliveAnEdit(t *testing.T) {
	c := New()
	look := func(x int) *scene.Look {
		sc, _ := c.Scene(project(fmt.Sprintf("entities: [{name: a, prop: box, position: [%d, 0, 0]}, {name: b, prop: box, size: [1, 1, %[1]d]}]", x)), "")
		return sc.Entities[0].Look
	}
	first := look(1)
	for x := range 200 {
		if look(x+2) != first {
			t.Fatal("a look was made again")
		}
	}
	if len(c.bodies) > 100 {
		t.Errorf("%d looks are kept", len(c.bodies))
	}
}

func TestRealCharactersComeOutAtAPlausibleSize(t *testing.T) {
	for _, file := range []string{"kaykit-adventurers/Knight.glb", "khronos/Fox/glTF-Binary/Fox.glb", "robot-expressive/RobotExpressive.glb"} {
		data, err := os.ReadFile("../../../shared/corpus/gltf/" + file)
		if err != nil {
			t.Skip("the corpus is not beside the repository")
		}
		sc, problems := New().Scene(project("entities: [{name: a, character: m}]", "assets/m.glb", string(data)), "")
		if problems.HasErrors() {
			t.Fatal(problems)
		}
		e := sc.Entities[0]
		if height := e.Bounds.Max[1]; height < 0.6 || height > 2.6 || e.Bounds.Min[1] != 0 || e.Look.Styles[0].Idle() == nil || e.Look.Styles[0].Walk().Speed*e.Look.Stride() < 0.4 {
			t.Errorf("%s has the bounds %v and the walk %v", file, e.Bounds, e.Look.Styles[0].Walk().Speed)
		}
	}
}

// BenchmarkDrag is the work for one movement of the pointer, in a scene of 100 entities.
func BenchmarkDrag(b *testing.B) {
	text := "entities:\n"
	for i := range 100 {
		text += fmt.Sprintf("  - {name: e%d, prop: box, size: [1, 2, 3], position: [%[1]d, 0, 0]}\n", i)
	}
	d, c, x := document.New(project(text)), New(), 0.0
	for b.Loop() {
		x += 0.01
		if err := d.Drag("drag", "Move", func(change *document.Change) error { return change.MoveEntity("main", "e50", vec{x, 0, 0}) }); err != nil {
			b.Fatal(err)
		}
		_, _ = c.Scene(d.Snapshot(), "")
	}
}

func TestWhatIsSpawnedCanSpawnInItsOwnInteractions(t *testing.T) {
	sc, _, problems := New().Program(project("scripts: [world]\n",
		"scripts/world.act", "task main() { spawn(vendor, (0, 0, 0)) }",
		"templates/vendor.yaml", "prop: box\ninteractions:\n  - {name: buy, steps: [\"spawn(bottle, (1, 0, 0))\"]}\n"), "")
	if _, stocked := sc.FindOrigin("bottle"); !stocked || len(problems) > 0 {
		t.Errorf("a bottle can be spawned: %v; the problems are %v", stocked, problems)
	}
}

func TestNamesInAnInteractionsStepsAreChecked(t *testing.T) {
	for step, want := range map[string]string{
		"play(wave); sound(bell); express(happy); go_to_scene(main)": "",
		"play(wavv)":            "warning: nobody who could use this has a clip named wavv; did you mean wave?",
		"express(hapy)":         "warning: nobody who could use this has a face named hapy; did you mean happy?",
		"set_priority(calm, 2)": "warning: nobody who could use this has a mode named calm; give a character one of that name",
		"sound(bel)":            "did you mean bell?",
		"go_to_scene(mian)":     "error: the project has no scene named mian; did you mean main?",
		"spawn(botle, (1,0,0))": "error: there is no entity, template or model named botle to spawn; did you mean bottle?",
	} {
		_, _, problems := New().Program(project(fmt.Sprintf(`entities:
  - {name: cow, character: cow, goals: [perform wander()]}
  - {name: ann, character: human, goals: [perform wander()]}
  - {name: rest, prop: bed}
  - {name: till, prop: box, interactions: [{name: ring, steps: [%q]}]}`, step)), "")
		got := fmt.Sprint(problems)
		if want == "" && len(problems) > 0 || want != "" && (len(problems) != 1 || problems[0].Place.Line != 5 || !strings.Contains(got, want)) {
			t.Errorf("%s gives %s, want %q", step, got, want)
		}
	}
}
