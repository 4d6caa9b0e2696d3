//go:build unix

package history_test

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"troupe/runtime/history"
	"troupe/runtime/sim"
)

// processorTime is that of all threads together, which other work on the machine does not add to.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkSeek goes to moments all through ten minutes of the farm, each the furthest from its snapshot.
func BenchmarkSeek(b *testing.B) {
	h := history.New(sim.New(example(b, "farm"), 1))
	play(h, 600*sim.TicksPerSecond)
	var took []time.Duration
	for i := 0; b.Loop(); i++ {
		began := processorTime()
		h.Seek(i*127%600*30 + 29)
		took = append(took, processorTime()-began)
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(took[len(took)-1].Seconds()*1000, "worst-ms")
	b.ReportMetric(float64(h.Bytes())/(1<<20), "MB")
}
