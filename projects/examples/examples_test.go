package examples_test

import (
	"slices"
	"strings"
	"testing"

	"troupe/projects"
	"troupe/projects/examples"
	"troupe/runtime/sim"
)

func play(t *testing.T, name string, seed uint64, seconds int) (events []sim.Event) {
	t.Helper()
	program, err := projects.Load("example:"+name, "")
	if err != nil {
		t.Fatal(err)
	}
	for run := sim.New(program, seed); run.Tick() < seconds*sim.TicksPerSecond; {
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
