package document

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
)

const yard = `# The yard.

floor: [40,40]          # metres
entities:
  # He keeps watch.
  - name: guard
    character: human    # for now
    position: [0, 0, 0] # by the wall

    knows: [gate, wall]
    modes: patrol
    scripts: [rounds]
    attributes: {post: gate, calm: 1}
    goals: ["perform watch(gate)"]
    wings: 2

  # Scenery.
  - {name: wall, prop: box, size: [6, 2.5, 0.3], position: [0, 0, 3], facing: 90}
  - {name: gate, prop: marker, parent: wall, position: [0, 0, 1]}   # the way in
expect:
  - {eventually: "near(guard, gate)", within: 20}
`

const patrol = `start: out
modes:
  - {name: out, priority: 1, behaviours: [{do: "walk_to(gate)"}]}
  - name: rest
    enter: 'log("at the gate")'
    behaviours:
      - do: |
          face(gate)  # the gate
          wait 1
edges:
  - {from: out, to: rest, on: success}   # arrived
  - {from: any, to: out, when: "not near(self, gate)"}
`

func project(more ...string) *Document {
	files := map[string][]byte{
		ProjectPath:          []byte("format: 1\nstart: main\n"),
		"scenes/main.yaml":   []byte(yard),
		"modes/patrol.yaml":  []byte(patrol),
		"scripts/rounds.act": []byte("task watch(?gate) {\r\n  walk_to(gate) # gate\r\n}\r\n"),
	}
	for i := 0; i < len(more); i += 2 {
		files[more[i]] = []byte(more[i+1])
	}
	return New(NewSnapshot(files))
}

func edit(t *testing.T, d *Document, change func(*Change) error) {
	t.Helper()
	if err := d.Edit("edit", change); err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, d *Document, file, want string) {
	t.Helper()
	if got, _ := d.Snapshot().Bytes(file); string(got) != want {
		t.Errorf("%s is\n%s\nwant\n%s", file, got, want)
	}
}

func TestAnEditChangesOnlyItsOwnLines(t *testing.T) {
	const main, graph = "scenes/main.yaml", "modes/patrol.yaml"
	guard := func(change func(*Entity)) func(*Change) error {
		return func(c *Change) error { return c.EditEntity("main", "guard", change) }
	}
	for name, c := range map[string]struct {
		change         func(*Change) error
		file, old, new string
	}{
		"move": {func(c *Change) error { return c.MoveEntity("main", "guard", mgl64.Vec3{1.234567, 0, -2}) },
			main, "[0, 0, 0] #", "[1.2346, 0, -2] #"},
		"move under a parent": {func(c *Change) error { return c.MoveEntity("main", "gate", mgl64.Vec3{2, 0, 3}) },
			main, "[0, 0, 1]}   #", "[0, 0, 2]} #"},
		"add a key":      {guard(func(e *Entity) { e.Class = "true" }), main, "# for now\n", "# for now\n    class: \"true\"\n"},
		"remove a key":   {guard(func(e *Entity) { e.Modes = "" }), main, "    modes: patrol\n", ""},
		"below a gap":    {guard(func(e *Entity) { e.Knows = Knows{Word: KnowsNone} }), main, "[gate, wall]", "none"},
		"attribute":      {guard(func(e *Entity) { e.Attributes[1].Value.Number = 0.5 }), main, "calm: 1", "calm: 0.5"},
		"unparent":       {func(c *Change) error { return c.SetParent("main", "gate", "") }, main, "parent: wall, position: [0, 0, 1]}   #", "position: [1, 0, 3], facing: 90} #"},
		"delete an edge": {func(c *Change) error { return c.DeleteEdge("patrol", 0) }, graph, "  - {from: out, to: rest, on: success}   # arrived\n", ""},
		"move a mode": {func(c *Change) error {
			return c.EditMode("patrol", "out", func(m *Mode) { m.At = &[2]float64{10, 20} })
		}, graph, "priority: 1,", "priority: 1, at: [10, 20],"},
		"choose to start": {func(c *Change) error { return c.SetStartMode("patrol", "rest") }, graph, "start: out", "start: rest"},
		"add an entity": {func(c *Change) error { _, err := c.AddEntity("main", Entity{Prop: "box"}); return err },
			main, "expect:", "  - {name: box, prop: box}\nexpect:"},
	} {
		t.Run(name, func(t *testing.T) {
			d := project()
			want := strings.Replace(d.Snapshot().Text(c.file), c.old, c.new, 1)
			edit(t, d, c.change)
			wantText(t, d, c.file, want)
		})
	}
}

func TestRenameReachesEveryUse(t *testing.T) {
	d := project("templates/sentry.yaml", "knows: [gate]\n", "scenes/other.yaml", "scripts: [theirs]\n", "scripts/theirs.act", "task f() { face(gate) }")
	before := d.Snapshot()
	edit(t, d, func(c *Change) error { return c.RenameEntity("main", "gate", "door") })
	wantText(t, d, "scenes/main.yaml", strings.Replace(strings.ReplaceAll(yard, "gate", "door"), "}   #", "} #", 1))
	wantText(t, d, "modes/patrol.yaml", strings.ReplaceAll(patrol, "gate)", "door)"))
	wantText(t, d, "scripts/rounds.act", "task watch(?gate) {\r\n  walk_to(door) # gate\r\n}\r\n")
	wantText(t, d, "templates/sentry.yaml", "knows: [door]\n")
	wantText(t, d, "scripts/theirs.act", "task f() { face(gate) }")

	edit(t, d, func(c *Change) error { return c.RenameEntity("main", "door", "front door") })
	if g, _ := d.Snapshot().Graph("patrol"); g.Modes[0].Behaviours[0].Do != `walk_to("front door")` {
		t.Errorf("got %q", g.Modes[0].Behaviours[0].Do)
	}
	edit(t, d, func(c *Change) error { return c.RenameEntity("main", "front door", "gate") })
	wantText(t, d, "scripts/rounds.act", strings.ReplaceAll(before.Script("rounds"), "\n", "\r\n"))

	edit(t, d, func(c *Change) error { return c.RenameMode("patrol", "out", "round") })
	if g, _ := d.Snapshot().Graph("patrol"); g.Start != "round" || g.Edges[0].From != "round" || g.Edges[1].To != "round" {
		t.Errorf("got %+v", g)
	}
	edit(t, d, func(c *Change) error { return c.RenameFile(GraphFile, "patrol", "beat") })
	edit(t, d, func(c *Change) error { return c.DeleteFile(ScriptFile, "rounds") })
	if s, _ := d.Snapshot().Scene("main"); s.Entities[0].Modes != "beat" || s.Entities[0].Scripts != nil {
		t.Errorf("got %+v", s.Entities[0])
	}
}

func TestRefusedEditsChangeNothing(t *testing.T) {
	speed := func(v float64) func(*Change) error {
		return func(c *Change) error { return c.EditEntity("main", "guard", func(e *Entity) { e.Speed = &v }) }
	}
	rename := func(old, name string) func(*Change) error {
		return func(c *Change) error { return c.RenameEntity("main", old, name) }
	}
	for want, change := range map[string]func(*Change) error{
		"speed should be from 0.01 to 100 m/s": speed(-1),
		"speed should be a number":             speed(math.NaN()),
		"already an entity named wall":         rename("gate", "wall"),
		"a meaning of its own":                 rename("gate", "self"),
		"cannot be empty":                      rename("gate", " "),
		"no entity named":                      rename("ghost", "x"),
		"gate of the scene night":              rename("gate", "door"),
		"modes/broken.yaml:1:8: error: the mode graph cannot be changed": rename("wall", "fence"),
		"part of it":           func(c *Change) error { return c.SetParent("main", "wall", "gate") },
		"no edge number 3":     func(c *Change) error { return c.DeleteEdge("patrol", 2) },
		"not to it":            func(c *Change) error { _, err := c.AddEdge("patrol", Edge{From: "out", To: "any"}); return err },
		"cannot name a file":   func(c *Change) error { _, err := c.CreateGraph("../x"); return err },
		"no entities to paste": func(c *Change) error { _, err := c.PasteEntities("main", "hello"); return err },
		"too like":             func(c *Change) error { return c.Put("scenes/MAIN.yaml", nil) },
		"outside":              func(c *Change) error { return c.Put("../x", nil) },
	} {
		d := project("modes/broken.yaml", "modes: [{enter: face(wall)}\n", "scenes/night.yaml", "entities: [{name: gate, modes: patrol}]")
		if err := d.Edit("edit", change); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if d.Dirty() || d.UndoName() != "" {
			t.Errorf("%s: the document changed", want)
		}
	}
}

func TestAnEditLeavesAliasesMeaningWhatTheyDid(t *testing.T) {
	d := project("scenes/main.yaml", `entities:
  - &first {name: a, prop: box, size: &big [2, 2, 2], facing: 5}
  - {name: b, prop: box, size: *big}
  - {<<: *first, name: c}
`)
	edit(t, d, func(c *Change) error { return c.EditEntity("main", "c", func(e *Entity) { e.Class = "crate" }) })
	if text := d.Snapshot().Text("scenes/main.yaml"); !strings.Contains(text, "size: *big") || !strings.Contains(text, "{<<: *first,") {
		t.Errorf("the aliases were lost:\n%s", text)
	}
	edit(t, d, func(c *Change) error { return c.EditEntity("main", "a", func(e *Entity) { e.Size[0] = 9 }) })
	edit(t, d, func(c *Change) error { return c.EditEntity("main", "c", func(e *Entity) { e.Facing = nil }) })
	edit(t, d, func(c *Change) error { return c.DeleteEntities("main", "a") })
	s, problems := d.Snapshot().Scene("main")
	if len(problems) > 0 || s.Entities[0].Size[0] != 2 || s.Entities[1].Size[0] != 2 || s.Entities[1].Facing != nil {
		t.Errorf("%v in\n%s", problems, d.Snapshot().Text("scenes/main.yaml"))
	}
}

func TestCopiesTakeTheirChildren(t *testing.T) {
	d := project()
	copied, err := d.Snapshot().CopyEntities("main", "wall")
	if err != nil {
		t.Fatal(err)
	}
	var pasted, duplicated []string
	edit(t, d, func(c *Change) (err error) { pasted, err = c.PasteEntities("main", copied); return err })
	edit(t, d, func(c *Change) (err error) { duplicated, err = c.DuplicateEntities("main", "wall_2"); return err })
	s, _ := d.Snapshot().Scene("main")
	if !slices.Equal(slices.Concat(pasted, duplicated), []string{"wall_2", "wall_3"}) || s.Entities[s.Find("gate_3")].Parent != "wall_3" {
		t.Errorf("%v and %v in\n%s", pasted, duplicated, d.Snapshot().Text("scenes/main.yaml"))
	}
	edit(t, d, func(c *Change) error { return c.DeleteEntities("main", "wall") })
	if s, _ = d.Snapshot().Scene("main"); s.Find("gate") >= 0 || len(s.Entities[0].Knows.Names) != 0 {
		t.Errorf("got\n%s", d.Snapshot().Text("scenes/main.yaml"))
	}
}

func TestNewFilesAreTidy(t *testing.T) {
	d := New(Empty("A: yard"))
	edit(t, d, func(c *Change) error {
		_, _ = c.AddEntity("main", Entity{Character: "Sir Knight", Position: &mgl64.Vec3{1, 0, 0}, Colour: "#102030", Sight: &Sight{Range: new(3.0)}})
		_, _ = c.CreateGraph("g")
		_, _ = c.AddMode("g", Mode{Behaviours: []Behaviour{{Do: "walk_to(?who)"}}})
		_, _ = c.AddEdge("g", Edge{From: "any", To: "mode", On: "success"})
		return c.EditSettings("Fox", func(s *ModelSettings) { s.Hidden = []string{"tail"} })
	})
	wantText(t, d, ProjectPath, "format: 1\ntitle: 'A: yard'\nstart: main\n")
	wantText(t, d, "scenes/main.yaml", "floor: [40, 40]\nentities:\n  - name: Sir_Knight\n    character: Sir Knight\n"+
		"    position: [1, 0, 0]\n    colour: \"#102030\"\n    sight: {range: 3}\n")
	wantText(t, d, "modes/g.yaml", "start: mode\nmodes:\n  - name: mode\n    behaviours:\n      - {do: \"walk_to(?who)\"}\n"+
		"edges:\n  - {from: any, to: mode, on: success}\n")
	wantText(t, d, "models/Fox.yaml", "hidden: [tail]\n")
	edit(t, d, func(c *Change) error {
		return c.EditSettings("Fox", func(s *ModelSettings) { s.Hidden = s.Hidden[:0] })
	})
	if file := d.Snapshot().Path(SettingsFile, "Fox"); file != "" {
		t.Errorf("%s is left", file)
	}
}

func TestLiteralsReadBackAsTyped(t *testing.T) {
	for typed, kind := range map[string]scene.LiteralKind{
		"true": scene.Bool, "-1.5": scene.Number, "gate": scene.Word, `"12"`: scene.Word, "[1, a]": scene.List, "{a: [1]}": scene.Table,
	} {
		if value, err := ParseLiteral(typed); err != nil || value.Kind != kind || FormatLiteral(value) != typed {
			t.Errorf("%s: got %+v, %v", typed, value, err)
		}
	}
	for _, typed := range []string{"", "[1", ".nan", "1,5"} {
		if _, err := ParseLiteral(typed); err == nil {
			t.Errorf("%q was accepted", typed)
		}
	}
}
