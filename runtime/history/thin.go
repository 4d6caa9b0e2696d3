package history

import (
	"math"
	"slices"
	"unsafe"

	"troupe/runtime/sim"
)

func (h *History) shoot() {
	s := shot{Snapshot: h.run.Snapshot(), tick: h.run.Tick()}
	// A run fills its memories in its first seconds, so it is weighed more often then.
	if h.took%weighEvery == 0 || h.took < weighEvery && h.took&(h.took-1) == 0 {
		if h.weighed == nil {
			h.weighed = h.run.Snapshot()
		}
		h.weight, h.weighed = weigh(s.Snapshot, h.weighed), s.Snapshot
	}
	s.bytes = h.weight
	h.took++
	if last := len(h.shots) - 1; last < 0 || h.shots[last].tick < s.tick {
		h.shots = append(h.shots, s)
	} else {
		h.shots = slices.Insert(slices.Clip(h.shots), h.find(s.tick)+1, s)
	}
	h.Trim()
}

// Bytes estimates the memory that the snapshots and the log hold, besides the programs.
func (h *History) Bytes() int {
	const words = 32 // bytes of an input's text
	const copies = 3 // the run has a log too, and snapshots keep the arrays that it has outgrown
	total := len(h.inputs) * (copies*int(unsafe.Sizeof(sim.Input{})) + words)
	for _, s := range h.shots {
		total += s.bytes
	}
	return total
}

// Trim drops snapshots until the history is within its Cap, so that those left lie closest near the present.
// The first and the last always stay.
func (h *History) Trim() {
	const near = 60 * sim.TicksPerSecond // within which all moments count about alike
	over := h.Bytes() - h.Cap
	if over > 0 {
		h.shots = slices.Clone(h.shots)
	}
	for over > 0 && len(h.shots) > 2 {
		spare, least := 0, math.Inf(1)
		for i := 1; i < len(h.shots)-1; i++ {
			gap, age := float64(h.shots[i+1].tick-h.shots[i-1].tick), math.Abs(float64(h.run.Tick()-h.shots[i].tick))
			if loss := gap / math.Sqrt(age+near); loss < least {
				spare, least = i, loss
			}
		}
		over -= h.shots[spare].bytes
		h.shots = slices.Delete(h.shots, spare, spare+1)
	}
}
