package examples_test

import (
	"math"
	"testing"

	"troupe/projects"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

func TestAThousandMindsGoAboutTheMarketUntilTheBullScattersThem(t *testing.T) {
	t.Parallel()
	s := stageEdited(t, "plaza", "square", 1)
	s.Terse = true
	// census counts the characters in each mode, and under "" all of them.
	census := func() map[string]int {
		modes := map[string]int{}
		for i := range s.Scene().Entities {
			if s.Scene().Entities[i].Kind == scene.Character {
				if modes[""]++; s.Scene().Entities[i].Mind.Empty() {
					t.Errorf("%s has no mind", s.Scene().Entities[i].Name)
				} else if mode := s.Mode(i).Name; mode != "" {
					modes[mode]++
				}
			}
		}
		return modes
	}
	s.await(16, "time() > 15")
	if m := census(); m[""] != 1001 || m["stroll"] < 400 || m["listen"] < 40 || m["queue"] < 20 || m["greet"] < 10 || m["flee"] > 0 {
		t.Errorf("before the bull: %v", m)
	}
	s.await(16, "world.sales > 0")
	if err := s.Give(sim.Input{Kind: sim.InputPress, Text: "space"}); err != nil {
		t.Fatal(err)
	}
	s.await(30, "world.frights > 100")
	// Fright spreads by the senses: those at the other end know nothing of it.
	at := s.Entities()
	for i := range at {
		if at[i].Position[0] < -20 && s.Mode(i).Name == "flee" {
			t.Errorf("%s flees at %v", at[i].Name, at[i].Position)
		}
	}
	if bull := at[s.Scene().Find("bull")].Position; math.Abs(bull[0]) > 28 || census()["flee"] < 20 {
		t.Errorf("the bull is at %v, among %v", bull, census())
	}
}

// BenchmarkPlaza is the first half minute, with the bull loose for half of it.
func BenchmarkPlaza(b *testing.B) {
	const seconds = 30
	program, err := projects.Load("example:plaza", "")
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		for s := sim.New(program, 1); s.Time() < seconds; s.Step() {
			if s.Tick() != seconds*sim.TicksPerSecond/2 {
				continue
			}
			if err := s.Give(sim.Input{Kind: sim.InputPress, Text: "space"}); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(seconds*float64(b.N)/b.Elapsed().Seconds(), "×real-time")
}
