package core_test

import (
	"runtime"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

	"troupe/editor/internal/coretest"
	"troupe/projects/store"
	"troupe/runtime/sim"
)

const tenMinutes = 600 * sim.TicksPerSecond

func example(b *testing.B, name string) *coretest.Core {
	c := coretest.Yard(b)
	c.Open(store.ExamplePrefix + name)
	c.Finish()
	c.Run("play.unattended")
	return c
}

// BenchmarkSeek goes to every second of ten minutes of the farm, out of order, and as far from its snapshot as can be.
func BenchmarkSeek(b *testing.B) {
	c := example(b, "farm")
	for c.Run("step"); c.Tick() < tenMinutes && c.Watched().Ending() == nil; {
		c.PlayTick()
	}
	var took []time.Duration
	for b.Loop() {
		for i := range 600 {
			tick, began := i*127%600*sim.TicksPerSecond+29, time.Now()
			if c.Seek(tick); c.Tick() != tick {
				b.Fatalf("it went to tick %d and not %d", c.Tick(), tick)
			}
			took = append(took, time.Since(began))
		}
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(took[len(took)-1].Seconds()*1000, "worst-ms")
}

// BenchmarkRecords plays ten minutes of the farm three times over: as the editor does, with its history, log and lanes;
// bare, without even the events that only the debugger reads; and bare again, which shows the noise that is left.
// They take turns of a second, so that all meet the same machine. The garbage collector's time falls on all three alike,
// so the records are charged for it apart, by their share of all that is allocated.
func BenchmarkRecords(b *testing.B) {
	c := example(b, "farm")
	var spent [3]time.Duration
	var allocated [3]uint64
	ticks, collecting := 0, 0.0
	for b.Loop() {
		c.Run("stop")
		c.Run("step")
		bare, control := c.CopyOfRun(), c.CopyOfRun()
		bare.Terse, control.Terse = true, true
		plays := [...]func(){func() { bare.Step() }, func() { control.Step() }, c.PlayTick}
		// Whatever a program works out once for all its runs, such as the walkable surface, is left to a fourth.
		for scout := c.CopyOfRun(); scout.Tick() <= tenMinutes; {
			scout.Step()
		}
		runtime.GC()
		collecting -= metric(collector).Float64()
		for second := range 600 {
			for turn := range plays {
				before := metric(allocations).Uint64()
				which, began := (second/2+turn*(1+second%2))%len(plays), time.Now() // all six orders
				for range sim.TicksPerSecond {
					plays[which]()
				}
				spent[which] += time.Since(began)
				allocated[which] += metric(allocations).Uint64() - before
			}
		}
		collecting += metric(collector).Float64()
		if ticks += tenMinutes; bare.Hash() != c.Watched().Hash() {
			b.Fatal("they have not played the same run")
		}
	}
	b.ReportMetric(spent[0].Seconds()*1e6/float64(ticks), "µs/tick")
	b.ReportMetric(100*(2*spent[2].Seconds()/(spent[0]+spent[1]).Seconds()-1), "%recorded")
	b.ReportMetric(100*(spent[1].Seconds()/spent[0].Seconds()-1), "%noise")
	share := (float64(allocated[2]) - float64(allocated[0]+allocated[1])/2) / float64(allocated[0]+allocated[1]+allocated[2])
	b.ReportMetric(100*share*collecting/spent[0].Seconds(), "%collector")
}

const collector, allocations = "/cpu/classes/gc/total:cpu-seconds", "/gc/heap/allocs:bytes"

func metric(name string) metrics.Value {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value
}
