package core_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/projects/document"
	"troupe/projects/store"
	"troupe/runtime/sim"
)

func mode(name string) core.Selection {
	return core.Selection{Kind: core.Mode, Entity: "guard", Graph: "patrol", Name: name}
}

func edge(index int) core.Selection {
	return core.Selection{Kind: core.Edge, Entity: "guard", Graph: "patrol", Index: index}
}

func TestEachCommandIsOneNamedStep(t *testing.T) {
	for _, test := range []struct {
		on             core.Selection
		commands, step string
		selects        core.Selection
	}{
		{core.OfEntity("gate"), "duplicate", "Duplicate gate", core.OfEntity("gate_2")},
		{core.OfEntity("gate"), "copy paste", "Paste", core.OfEntity("gate_2")},
		{core.OfEntity("guard"), "cut", "Cut guard", core.Selection{}},
		{mode("rest"), "duplicate", "Duplicate rest", mode("rest_2")},
		{mode("rest"), "copy paste", "Paste", mode("rest_2")},
		{mode("rest"), "delete", "Delete rest", core.OfEntity("guard")},
		{edge(0), "duplicate", "Duplicate edge 1", edge(1)},
		{edge(0), "copy paste", "Paste", edge(1)},
		{edge(0), "cut", "Cut edge 1", core.OfEntity("guard")},
		{core.OfFile("scripts/guard.act"), "delete", "Delete scripts/guard.act", core.Selection{}},
		{core.OfFile("modes/patrol.yaml"), "delete", "Delete patrol", core.Selection{}},
	} {
		c := coretest.Yard(t)
		before := c.Snapshot()
		c.Select(test.on)
		for id := range strings.FieldsSeq(test.commands) {
			c.Run(id)
		}
		if got := c.Command("undo").Title(); got != "Undo "+test.step || c.Selection() != test.selects || c.Failures != nil {
			t.Errorf("%s on %s: %q, selecting %+v, with failures %v", test.commands, test.on, got, c.Selection(), c.Failures)
		}
		if c.Run("undo"); !c.Snapshot().Equal(before) || c.Dirty() {
			t.Errorf("%s on %s: undo left a change", test.commands, test.on)
		}
	}
}

func TestAnyCommandsLeaveASoundSelectionAndCanAllBeUndone(t *testing.T) {
	things := []core.Selection{{}, core.OfEntity("guard"), core.OfEntity("gate"), mode("go"), mode("rest"), mode("any"), edge(0), edge(1),
		core.OfFile("modes/patrol.yaml"), core.OfFile("scripts/guard.act")}
	rapid.Check(t, func(r *rapid.T) {
		c := coretest.Yard(t)
		before := c.Snapshot()
		for range rapid.IntRange(1, 8).Draw(r, "steps") {
			c.Select(rapid.SampledFrom(things).Draw(r, "thing"))
			c.Run(rapid.SampledFrom([]string{"cut", "copy", "paste", "duplicate", "delete", "undo", "redo"}).Draw(r, "command"))
			s := c.Selection()
			if c.Select(s); c.Selection() != s {
				r.Fatalf("%+v was selected, and is not there", s)
			}
		}
		for c.Command("undo").Usable() {
			c.Run("undo")
		}
		if !c.Snapshot().Equal(before) {
			r.Fatal("undoing everything left a change")
		}
	})
}

func TestProblemsLeadToTheirFields(t *testing.T) {
	for _, test := range []struct {
		file, old, new string
		want           core.Selection
		field          string
	}{
		{"modes/patrol.yaml", "walk_to(gate)", "wlak_to(gate)", core.Selection{Kind: core.Mode, Graph: "patrol", Name: "go"}, "behaviours/0/do"},
		{"modes/patrol.yaml", "on: success", `when: "1 +"`, core.Selection{Kind: core.Edge, Graph: "patrol"}, "when"},
		{"modes/patrol.yaml", "to: rest", "to: rust", core.Selection{Kind: core.Edge, Graph: "patrol"}, "to"},
		{"modes/patrol.yaml", "modes:", "modes: [", core.Selection{Kind: core.Graph, Graph: "patrol"}, ""},
		{"scenes/main.yaml", `"calm"`, `"calm", "post("`, core.OfEntity("guard"), "beliefs/1"},
		{"scenes/main.yaml", "prop: marker", "prop: marke", core.OfEntity("gate"), "prop"},
		{"scripts/guard.act", "{", "{ )", core.OfFile("scripts/guard.act"), ""},
	} {
		c := coretest.Yard(t)
		c.Replace(test.file, test.old, test.new)
		problems := c.ProblemsOf(test.want)
		if len(problems) == 0 || problems[0].Source.Field != test.field {
			t.Errorf("%s: the problems are %+v; want one at %q of %s", test.new, c.Problems(), test.field, test.want)
		}
		if c.Run("play"); c.Playing() || !c.ProblemsShown {
			t.Errorf("%s: Play should show the problems and not play", test.new)
		}
	}
}

func TestPlayLeavesTheDocumentAloneAndStopPutsTheSceneBack(t *testing.T) {
	c := coretest.Yard(t)
	before := c.Snapshot()
	guardZ := func() float64 { _, frame := c.Stage(); return frame.Figures[0].Position[2] }
	c.Run("speed.8")
	c.Run("play")
	c.Until(func() bool { return c.Status("guard").Name == "rest" })
	c.Run("pause")
	held := c.Time()
	if c.Run("step"); guardZ() < 1.5 || c.Time() <= held || !c.Paused() || c.Snapshot() != before {
		t.Fatalf("the guard is at z %v, and a step took the time from %v to %v", guardZ(), held, c.Time())
	}
	var sources []core.Selection
	for _, e := range c.Log() {
		if e.Kind == sim.KindMode {
			sources = append(sources, c.SourceOf(e).Selection)
		}
	}
	if len(sources) != 2 || sources[1] != mode("rest") {
		t.Errorf("the log's modes lead to %+v", sources)
	}
	c.Select(core.OfEntity("guard"))
	if c.Run("delete"); c.Status("guard").Name != "rest" || c.Notice() == "" {
		t.Error("an edit should leave the play as it is, and say so")
	}
	c.Run("undo")
	if c.Run("stop"); guardZ() != 0 || c.Playing() {
		t.Errorf("after Stop the guard is at z %v", guardZ())
	} else if c.Notice() != "" {
		t.Errorf("after Stop it still says %q", c.Notice())
	}
	if c.SetSeed("-1") == nil || c.SetSeed(" 7 ") != nil || c.Seed() != 7 {
		t.Error("a seed should be a whole number from 0")
	}
}

func TestAnEditDuringASaveIsStillUnsaved(t *testing.T) {
	c, file := coretest.Yard(t), filepath.Join(t.TempDir(), "yard.troupe")
	saved := c.Snapshot()
	c.Save(file, func() {})
	c.Replace("scenes/main.yaml", "calm", "cross")
	c.Finish()
	read, err := store.Read(file)
	if err != nil || !read.Equal(saved) || !c.Dirty() || c.Title() != "yard *" {
		t.Fatalf("%v; the title is %q", err, c.Title())
	}
	if c.Open(file); c.Finish() != nil || !c.Snapshot().Equal(saved) {
		t.Errorf("opening the same project again should bring back what was saved: %v", c.Failures)
	}
}

func TestFailedWorkChangesNothing(t *testing.T) {
	dir := t.TempDir()
	file := func(name, content string) string {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	other, held := store.New(), filepath.Join(dir, "held.troupe")
	if err := other.SaveAs(other.Doc.Snapshot(), held); err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	good, bad := file("good.act", "task nod() { wait 1 }"), file("bad.glb", "glTF")
	for name, work := range map[string]func(*coretest.Core){
		"bad.glb":     func(c *coretest.Core) { c.Import([]string{good, bad}, true) },
		"held.troupe": func(c *coretest.Core) { c.Open(held) },
		"junk.troupe": func(c *coretest.Core) { c.Open(file("junk.troupe", "junk")) },
		"x.troupe": func(c *coretest.Core) {
			c.Save(filepath.Join(good, "x.troupe"), func() { t.Error("went on after a failed save") })
		},
	} {
		c := coretest.Yard(t)
		before := c.Snapshot()
		work(c)
		if failures := c.Finish(); len(failures) != 1 || !strings.Contains(failures[0].Error(), name) || c.Snapshot() != before || c.Path() != "" {
			t.Errorf("%s: the failures are %v", name, failures)
		}
	}

	c := coretest.Yard(t)
	c.Import([]string{good}, true)
	if c.Cancel(); c.Finish() != nil || c.Dirty() {
		t.Error("a cancelled import changed the project")
	}
	if c.Import([]string{good}, true); c.Finish() != nil || c.Snapshot().Path(document.ScriptFile, "good") == "" {
		t.Errorf("the script was not imported: %v", c.Failures)
	}
	own := filepath.Join(dir, "own.troupe")
	c.Save(own, func() { c.Export(own, "", func(*core.Shipment) {}) })
	if failures := c.Finish(); len(failures) != 1 || !strings.Contains(failures[0].Error(), "project itself") {
		t.Errorf("exporting over the project gave %v", failures)
	}
}

func TestNewThingsDoNotStandOnEachOther(t *testing.T) {
	c := coretest.Yard(t)
	for range 12 {
		c.Try("Add", c.Place(document.Entity{Name: "box", Prop: "box"}))
	}
	entities := c.Compiled().Entities
	for i, e := range entities {
		for _, other := range entities[:i] {
			if e.Position.Sub(other.Position).Len() < 1.4 {
				t.Errorf("%s stands on %s", e.Name, other.Name)
			}
		}
	}
	if len(entities) != 14 {
		t.Errorf("there are %d entities", len(entities))
	}
}

func TestACancelledExportWritesNothingAndIsNoFailure(t *testing.T) {
	c, file := coretest.Yard(t), filepath.Join(t.TempDir(), "play")
	shipment := c.Export(file, "", func(*core.Shipment) {})
	c.Cancel()
	failures := c.Finish()
	if _, err := os.Stat(file); err == nil || len(failures) > 0 || !shipment.Over || shipment.Receipt != nil || !strings.Contains(c.Notice(), "cancelled") {
		t.Errorf("it ended as %+v, with %v and the notice %q", shipment, failures, c.Notice())
	}
}
