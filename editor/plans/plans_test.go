package plans

import (
	"slices"
	"strings"
	"testing"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/projects/std"
	"troupe/runtime/diag"
	"troupe/runtime/sim"
)

func open(t *testing.T) (*coretest.Core, *desk) {
	c := coretest.Yard(t)
	d := newDesk(c.Core)
	c.Register(d.commands()...)
	c.Offer(d.things())
	c.Show = func(at core.Source) {
		if isScript(at.Selection) {
			d.show(at)
		}
	}
	c.SetWorkspace(ID)
	c.Select(core.OfEntity("guard"))
	return c, d
}

func TestALibraryScriptIsGivenAndCopied(t *testing.T) {
	for _, name := range std.Names() {
		c, d := open(t)
		d.visit(diag.Place{File: std.Script(name).Text.Place.File})
		c.Must(c.Set(c.Find(d.properties(), "has/guard"), "on"))
		c.Must(c.Set(c.Find(d.properties(), "copy"), "!Copy into the project"))
		guard, _ := c.Entity("guard")
		stem := strings.TrimPrefix(name, "std/")
		if c.Snapshot().Script(stem) != std.Script(name).Text.Source || guard.Scripts[1] != stem || d.path != "scripts/"+stem+".act" || len(c.Problems()) > 0 {
			t.Errorf("after copying %s the guard has %v, with problems %v", name, guard.Scripts, c.Problems())
		}
	}
}

func TestDeclarationsAreAddedRenamedCopiedAndDeleted(t *testing.T) {
	c, d := open(t)
	for _, id := range []string{"add.plan", "add.rule", "add.definition", "add.task"} {
		c.Run(id)
	}
	c.Replace("scripts/guard.act", "wait 1", "new_task()")
	c.Must(c.Set(c.Find(d.properties(), "item"), "отдых"))
	c.Run("duplicate")
	d.visit(diag.Place{File: d.path, Line: 11})
	c.Run("delete")
	const want = "task stand_easy() { отдых() }\n\nplan new_plan for perform new_goal() {\n}\n\nrule new_rule when true {\n}\n\n" +
		"define new_definition() = true\n\ntask отдых_2() {\n}\n"
	if got := c.Snapshot().Script("guard"); got != want || c.Failures != nil {
		t.Errorf("the script is\n%s\n%v", got, c.Failures)
	}
	if !slices.Equal(c.Warnings, []string{"It is used by:\n• scripts/guard.act:1   task stand_easy() { отдых() }"}) {
		t.Errorf("deleting it warned %q", c.Warnings)
	}
}

func TestADeclarationIsCopiedFromTheLibraryIntoAScript(t *testing.T) {
	c, d := open(t)
	d.visit(diag.Place{File: std.Script("std/idle").Text.Place.File})
	item := d.script().Items[0]
	d.visit(item.Place)
	c.Run("copy")
	d.visit(diag.Place{File: "scripts/guard.act", Line: 1})
	if c.Run("paste"); len(d.script().Items) != 2 || d.item().Title() != item.Title() || c.Failures != nil {
		t.Errorf("the script is\n%s\n%v", c.Snapshot().Script("guard"), c.Failures)
	}
}

func TestTryingATaskRunsItOnTheCharacterAndLightsIt(t *testing.T) {
	c, d := open(t)
	c.Replace("scripts/guard.act", "wait 1 }", "wait 1 }\ntask visit(?gate, ?n: number) {\n  face(?gate); wait 100 * ?n\n}")
	d.current()
	d.visit(diag.Place{File: d.path, Line: 3})
	if got := c.Find(d.properties(), "trial").Text; got != "visit(gate, 1)" {
		t.Errorf("it would try %s", got)
	}
	c.Run("try")
	c.Run("pause")
	for range sim.TicksPerSecond {
		c.Run("step")
	}
	if d.running = c.Running("guard"); !d.runs(d.item()) || d.runs(&d.script().Items[0]) || c.Failures != nil {
		t.Errorf("it is running %v: %v", d.running, c.Failures)
	}
}

func TestThePlannerShowsStepsAndWhatEachChanges(t *testing.T) {
	c, d := open(t)
	c.Replace("scripts/guard.act", "task", "task fume() needs calm gives angry and not calm { }\ntask shout() needs angry gives heard { }\ntask")
	p := &planner{desk: d, shown: func() {}}
	plan := func(goal string) (lines []string) {
		c.Must(c.Set(c.Find(p.properties(), "planner/goal"), goal))
		c.Until(func() bool { return p.cancel == nil })
		rows, _ := p.rows()
		for _, row := range rows {
			lines = append(lines, row.Text)
		}
		return append(lines, p.verdict)
	}
	for goal, want := range map[string]string{
		"heard": "fume|+ angry|− calm|shout|+ heard|From what guard knows at the start of the scene:",
		"calm":  "That holds already.",
		"rich":  "no plan: rich cannot be reached",
	} {
		if got := strings.Join(plan(goal), "|"); got != want {
			t.Errorf("%s gave %s, want %s", goal, got, want)
		}
	}
}

func TestRenamingAScriptKeepsThePlaceInIt(t *testing.T) {
	c, d := open(t)
	c.Run("add.task")
	c.Must(c.Set(c.Find(d.properties(), "name"), "sentry"))
	if got := c.Find(d.properties(), "item").Text; got != "new_task" || d.path != "scripts/sentry.act" {
		t.Errorf("it is at %s in %s", got, d.path)
	}
}
