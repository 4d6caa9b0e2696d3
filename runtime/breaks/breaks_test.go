package breaks_test

import (
	"fmt"
	"strings"
	"testing"

	"troupe/runtime/breaks"
	"troupe/runtime/diag"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

const script = `task main() {
  for ?n in [1, 2] {
    log(?n); self.count = ?n
    wait 1
  }
}
rule seen when self.count == 2 { believe done }`

func begin(t *testing.T) *sim.Sim {
	t.Helper()
	text := func(source string) scene.Text {
		return scene.Text{Source: source, Place: diag.Place{File: "a.act", Line: 1, Column: 1}}
	}
	graph := &scene.Graph{Modes: []scene.Mode{{Name: "early"}, {Name: "late"}}, Edges: []scene.Edge{{From: text("early"), To: text("late"), After: 1.5}}}
	p, problems := program.Compile(&scene.Scene{Mind: scene.Mind{
		Scripts: []*scene.Script{{Text: text(script)}}, Graph: graph, Goals: []scene.Text{{Source: "perform main()"}},
	}})
	if p == nil {
		t.Fatal(problems)
	}
	return sim.New(p, 1)
}

func TestEachKindOfPointStopsTheRunAndChangesNothing(t *testing.T) {
	s, plain, b := begin(t), begin(t), &breaks.Brake{}
	faults := b.Set(s, []breaks.Point{
		{File: "a.act", Line: 3}, {File: "a.act", Line: 4, Who: "other"}, {File: "a.act", Line: 7}, {Mode: "late"}, {When: "done"}, {When: "1 +"},
	})
	if faults[4] != nil || faults[5] == nil {
		t.Errorf("the faults are %v", faults)
	}
	var stops []string
	for s.Time() < 3 {
		plain.Step()
		for stopped := b.After(s, s.Step()); stopped; stopped = b.Onward(s) {
			stops = append(stops, fmt.Sprintf("%.1f %s", s.Time(), b.Stopped(s).Text))
		}
	}
	const want = "0.0 log(1)|1.0 log(2)|1.1 believe done|1.1 done has come true|1.5 enters late"
	if got := strings.Join(stops, "|"); got != want || s.Hash() != plain.Hash() {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestSteppingGoesThroughEveryStatement(t *testing.T) {
	s, b := begin(t), &breaks.Brake{}
	var steps []string
	for b.Step(s, "world", s.Step) {
		if stop := b.Stopped(s); stop.Place.Line > 0 {
			steps = append(steps, stop.Text)
		}
	}
	const want = "post main|perform main|for ?n in [1, 2]|log(1)|self.count = 1|wait 1|log(2)|self.count = 2|wait 1|believe done"
	if got := strings.Join(steps, "|"); got != want || s.Stepwise {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAPointThatIsAddedOrRemovedCountsForTheRestOfItsTick(t *testing.T) {
	s, b := begin(t), &breaks.Brake{}
	b.Set(s, []breaks.Point{{File: "a.act", Line: 2}, {File: "a.act", Line: 3}})
	if !b.After(s, s.Step()) || b.Stopped(s).Place.Line != 2 {
		t.Fatalf("it is stopped at %v", b.Stopped(s))
	}
	if b.Set(s, []breaks.Point{{File: "a.act", Line: 4}}); !b.Onward(s) || b.Stopped(s).Place.Line != 4 {
		t.Errorf("it went on to %v", b.Stopped(s))
	}
}
