package examples_test

import (
	"runtime"
	"testing"

	"troupe/projects"
	"troupe/runtime/sim"
)

// All that may grow is the transcript, which stops at twice MostLines.
func TestADayOfTheFarmHoldsNoMoreMemory(t *testing.T) {
	const slack, line = 256 << 10, 220 // bytes
	hours := 0.2
	if *soak {
		hours = 24
	}
	program, err := projects.Load("example:farm", "")
	if err != nil {
		t.Fatal(err)
	}
	run := sim.New(program, 1)
	heapAt := func(hours float64) uint64 {
		for run.Time() < 3600*hours {
			run.Step()
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC() // which empties the pools
		runtime.ReadMemStats(&memory)
		return memory.HeapAlloc
	}
	first := heapAt(0.2) // by when both cycles have been played
	for i := 1.0; i <= 4; i++ {
		now := heapAt(0.2 + hours*i/4)
		if t.Logf("after %.2f hours the heap has gone from %d to %d KB", hours*i/4, first>>10, now>>10); now > first+slack+line*uint64(len(run.Transcript())) {
			t.Error("that is a leak")
		}
	}
	runtime.KeepAlive(run)
}
