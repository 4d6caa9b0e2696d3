package core

import (
	"slices"
	"testing"

	"troupe/runtime/sim"
)

func TestAFloodOfDetailsLeavesTheStory(t *testing.T) {
	var j journal
	j.add([]sim.Event{{Kind: sim.KindSay}, {Kind: sim.KindPlan, Status: "lapsed"}})
	for range 30 {
		if j.add(slices.Repeat([]sim.Event{{Kind: sim.KindRule}, {Kind: sim.KindBelief}}, 500)) {
			t.Fatal("hidden lines asked to be shown")
		}
	}
	if len(j.story) != 2 || len(j.whole) > 2*mostLog {
		t.Errorf("the story has %d lines, and the whole %d", len(j.story), len(j.whole))
	}
}
