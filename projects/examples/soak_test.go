package examples_test

import (
	"flag"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing"

	"troupe/projects"
	"troupe/projects/examples"
	"troupe/projects/rehearsal"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

var soak = flag.Bool("soak", false, "play every scene for an hour on ten seeds, and not for two minutes on one")

func TestEverySceneMeetsItsExpectationsWithNobodyStuckOrInAWall(t *testing.T) {
	seeds, seconds := uint64(1), 120.0
	if *soak {
		seeds, seconds = 10, 3600
	}
	for _, name := range examples.Names() {
		folder, _ := examples.FS(name)
		scenes, _ := fs.Glob(folder, "scenes/*.yaml")
		for _, file := range scenes {
			title := strings.TrimSuffix(path.Base(file), ".yaml")
			program, err := projects.Load("example:"+name, title)
			if err != nil || len(program.Expectations()) == 0 {
				t.Fatalf("%s %s has no expectations, or %v", name, title, err)
			}
			for seed := range seeds {
				t.Run(fmt.Sprint(name, "/", title, "/", seed+1), func(t *testing.T) {
					t.Parallel()
					rehearse(t, program, seed+1, affordable(program, seconds))
				})
			}
		}
	}
}

func rehearse(t *testing.T, program *sim.Program, seed uint64, seconds float64) {
	var acted float64
	take, _ := rehearsal.Play(t.Context(), program, seed, seconds, func(_ *sim.Sim, events []sim.Event) {
		for _, e := range events {
			if e.Kind == sim.KindAction && e.Status == "completed" {
				acted = e.Time
			}
		}
	})
	for _, trouble := range take.Troubles {
		t.Errorf("%s at %.1f s: %s", trouble.Who, trouble.Time, trouble.Text)
	}
	if take.Seconds-acted > 180 {
		t.Errorf("nobody does anything after %.0f s", acted)
	}
	for i, e := range program.Expectations() {
		// A short run cannot be blamed for what is due later.
		due := *soak || e.Demand == scene.Never || take.Seconds < seconds || e.Within > 0 && e.Within <= seconds
		if v := take.Verdicts[i]; due && !v.Met {
			t.Errorf("%s %s: not met, at %.1f s %s", e.Demand, e.Condition.Source, v.Time, v.Note)
		}
	}
}
