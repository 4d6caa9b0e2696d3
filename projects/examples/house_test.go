package examples_test

import (
	"math"
	"testing"

	"troupe/projects"
	"troupe/runtime/sim"
)

func TestAnnAndBobMeetAsStrangersAndStepAside(t *testing.T) {
	program, err := projects.Load("example:house", "house")
	if err != nil {
		t.Fatal(err)
	}
	s, nearest, greetings := sim.New(program, 1), math.Inf(1), 0
	knows, _ := s.Query("ann", "knows(bob)")
	for s.Time() < 12 {
		for _, e := range s.Step() {
			if e.Kind == sim.KindSay {
				greetings++
			}
		}
		if s.Time() == 1 && s.Ask(knows).Holds {
			t.Error("Ann knows of Bob before they have met")
		}
		ann, bob := s.Entities()[0].Position, s.Entities()[1].Position
		nearest = min(nearest, math.Hypot(ann[0]-bob[0], ann[2]-bob[2]))
	}
	if nearest < 0.6 || nearest > 1.2 || greetings != 2 || !s.Ask(knows).Holds {
		t.Errorf("they came within %.2f m, and spoke %d times", nearest, greetings)
	}
}

// An exported player has no Scene menu.
func TestAButtonLeadsToTheSecondSceneAndBack(t *testing.T) {
	for example, scenes := range map[string][]string{"house": {"platform", "house"}, "blocks": {"rivals", "tower"}} {
		program, err := projects.Load("example:"+example, "")
		if err != nil {
			t.Fatal(err)
		}
		s := &staging{Sim: sim.New(program, 1), t: t}
		for _, next := range scenes {
			if err := s.Give(sim.Input{Kind: sim.InputPress, Text: "n"}); err != nil {
				t.Fatal(err)
			}
			s.until(5, "the scene is "+next, func() bool { return s.Scene().Name == next })
		}
	}
}
