package examples_test

import (
	"slices"
	"strings"
	"testing"

	"troupe/projects"
	"troupe/projects/examples"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// affordable shortens the time for which a scene is played, if it soon has more than 300 characters.
func affordable(program *sim.Program, seconds float64) float64 {
	run, characters := sim.New(program, 1), 0.0
	for run.Time() < 1 {
		run.Step()
	}
	for i := range run.Scene().Entities {
		if run.Scene().Entities[i].Kind == scene.Character {
			characters++
		}
	}
	share := min(300/characters, 1)
	return seconds * share * share
}

func play(t *testing.T, name string, seed uint64, seconds int) (events []sim.Event) {
	t.Helper()
	program, err := projects.Load("example:"+name, "")
	if err != nil {
		t.Fatal(err)
	}
	for run, end := sim.New(program, seed), affordable(program, float64(seconds)); run.Time() < end; {
		events = append(events, run.Step()...)
	}
	return events
}

func TestEveryExamplePlaysWithoutAFault(t *testing.T) {
	if _, found := examples.FS("../examples"); found || len(examples.Names()) == 0 {
		t.Fatalf("the examples are %v", examples.Names())
	}
	for _, name := range examples.Names() {
		for _, e := range play(t, name, 1, 300) {
			if e.Kind == sim.KindWarning || slices.Contains([]string{"unreachable", "blocked", "unknown"}, e.Status) {
				t.Errorf("%s at %.1f s: %s", name, e.Time, e)
			}
		}
	}
}

func TestTheGuardChasesSearchesAndGoesBack(t *testing.T) {
	for seed := range uint64(10) {
		var modes []string
		for _, e := range play(t, "guard", seed, 90) {
			if e.Kind == sim.KindMode && e.Who == "guard" {
				modes = append(modes, e.Text)
			}
		}
		if story := strings.Join(modes, " "); !strings.HasPrefix(story, "patrol chase") || !strings.Contains(story, "chase search patrol") {
			t.Errorf("seed %d: %s", seed, story)
		}
	}
}
