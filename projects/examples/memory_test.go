package examples_test

import (
	"runtime"
	"testing"

	"troupe/projects"
	"troupe/runtime/sim"
)

// The transcript keeps its latest lines, from MostLines to twice that, and so has some room to grow and shrink.
func TestADayOfTheFarmHoldsNoMoreMemory(t *testing.T) {
	hours, room := 0.2, uint64(256<<10)
	if *soak {
		hours, room = 24, 256<<10+2*sim.MostLines*300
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
		if t.Logf("after %.2f hours the heap has gone from %d to %d KB", hours*i/4, first>>10, now>>10); now > first+room {
			t.Error("that is a leak")
		}
	}
	runtime.KeepAlive(run)
}
