package examples_test

import (
	"fmt"
	"testing"

	"troupe/projects"
	"troupe/runtime/sim"
)

func TestTheTowerIsBuiltThoughABlockIsMovedMidPlan(t *testing.T) {
	program, err := projects.Load("example:blocks", "tower")
	if err != nil {
		t.Fatal(err)
	}
	// The first plan runs from 5 s to 23 s, and moves c, b and a in that order.
	for _, move := range []struct {
		at    float64
		block string
		to    [3]float64
	}{
		{7, "b", [3]float64{-1.5, 1.2, 0}},  // onto a, which is wanted later
		{9, "a", [3]float64{0, 0, 2}},       // to the floor, behind the builder's back
		{13, "c", [3]float64{-0.8, 0.8, 0}}, // what it has already put in place
		{18, "b", [3]float64{2.8, 0, 1.5}},  // off the half-built tower
	} {
		t.Run(fmt.Sprint(move.block, " at ", move.at), func(t *testing.T) {
			s, plans := sim.New(program, 1), 0
			built, _ := s.Query("world", "on(c, table2) and on(b, c) and on(a, b)")
			for !s.Ask(built).Holds && s.Time() < 120 {
				if s.Time() == move.at {
					if err := s.Give(sim.Input{Kind: sim.InputPut, Who: move.block, Position: move.to}); err != nil {
						t.Fatal(err)
					}
				}
				for _, e := range s.Step() {
					if e.Kind == sim.KindPlan && e.Status == "chosen" {
						plans++
					}
				}
			}
			if !s.Ask(built).Holds || plans < 2 {
				t.Errorf("after %.0f s and %d plans, the tower stands: %v", s.Time(), plans, s.Ask(built).Holds)
			}
		})
	}
}
