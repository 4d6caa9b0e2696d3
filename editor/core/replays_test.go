package core_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/projects/document"
	"troupe/runtime/sim"
)

// meddledWith plays a guard who is moved and given orders, and who is then in a cellar that has another of his name.
func meddledWith(t *testing.T) *coretest.Core {
	c := coretest.Yard(t)
	c.Must(c.Edit("Add", func(ch *document.Change) error {
		return ch.PutText("scenes/cellar.yaml", "entities:\n  - {name: guard, character: human}\n")
	}))
	c.Replace("troupe.yaml", "title", "start: main\ntitle")
	c.Replace("scripts/guard.act", "task", "task leave() { go_to_scene(cellar) }\ntask")
	steps(c, 5)
	c.Must(c.Put("guard", mgl64.Vec3{1, 0, -2}, 0))
	c.Must(c.Meddle(sim.Input{Kind: sim.InputDo, Who: "guard", Thing: "gate", Text: `log("gate <guard>"); set_priority(rest, 2); walk_to(gate); stand_easy()`}))
	steps(c, 60)
	c.Must(c.Meddle(sim.Input{Kind: sim.InputRun, Who: "world", Text: "go_to_scene(cellar)"}))
	steps(c, 5)
	c.Must(c.Put("guard", mgl64.Vec3{2, 0, 2}, 0))
	steps(c, 5)
	return c
}

func TestAReplayWithInputsOpensWhereItWasSaved(t *testing.T) {
	c, file := meddledWith(t), filepath.Join(t.TempDir(), "a.replay")
	for _, tick := range []int{c.Tick(), 30, 5} {
		c.Seek(tick)
		hash := c.Watched().Hash()
		c.SaveReplay(file)
		c.Finish()
		c.Run("stop")
		c.Must(c.OpenReplay(file))
		c.Until(func() bool { return c.Tick() == tick })
		if c.Watched().Hash() != hash || !c.Paused() || len(c.Failures)+len(c.Warnings) > 0 || c.Notice() != "" {
			t.Errorf("at tick %d the run differs: %v %v %s", tick, c.Failures, c.Warnings, c.Notice())
		}
	}
}

func TestATestFollowsRenames(t *testing.T) {
	c := meddledWith(t)
	c.SaveTest()
	c.Finish()
	c.Run("stop")
	for name, what := range map[string]core.Selection{
		"sentry": core.OfEntity("guard"), "door": core.OfEntity("gate"), "sleep": {Kind: core.Mode, Graph: "patrol", Name: "rest"},
	} {
		c.Select(what)
		c.Must(c.Rename(name))
	}
	c.Must(c.Edit("Rename", func(ch *document.Change) error {
		return assist.Rename(ch, assist.Symbol{Kind: assist.Belief, Name: "stand_easy"}, "relax")
	}))
	c.Must(c.Edit("Rename", func(ch *document.Change) error { return ch.RenameFile(document.SceneFile, "cellar", "vault") }))
	c.Must(c.Edit("Rename", func(ch *document.Change) error { return ch.RenameEntity("vault", "guard", "jailer") }))
	test := c.Snapshot().Text("tests/play_1.replay")
	for _, want := range []string{
		`"who":"sentry","position":[1,0,-2]`, `"who":"jailer","position":[2,0,2]`, "go_to_scene(vault)",
		`"text":"log(\"gate <guard>\"); set_priority(sleep, 2); walk_to(door); relax()","thing":"door"`,
	} {
		if !strings.Contains(test, want) {
			t.Errorf("%s is not in\n%s", want, test)
		}
	}
	c.Must(c.SetRehearsal(1, 1))
	c.Rehearse()
	c.Until(func() bool { return !c.Rehearsal().Running() })
	if r := c.Rehearsal().Report; len(r.Takes) != 2 || !r.Passed {
		t.Errorf("the runs are %+v", r.Takes)
	}
}
