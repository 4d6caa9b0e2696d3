package debugger

import (
	"testing"

	"troupe/runtime/sim"
)

func TestPlansReadAsSentences(t *testing.T) {
	for _, c := range [][3]string{
		{"go(gate, well); fill_can", "chosen", "ann takes up the plan go(gate, well); fill_can"},
		{"buy", "completed", "ann completes the plan buy"},
		{"buy", "lapsed", "ann gives up the plan buy (lapsed)"},
		{"no plan: key cannot be reached", "no_plan", "ann: no plan: key cannot be reached"},
	} {
		if got := words(sim.Event{Kind: sim.KindPlan, Who: "ann", Text: c[0], Status: c[1]}); got != c[2] {
			t.Errorf("got %q, want %q", got, c[2])
		}
	}
}
