package history_test

import (
	"math/rand/v2"
	"runtime"
	"testing"

	"troupe/projects"
	"troupe/runtime/history"
	"troupe/runtime/sim"
)

func example(t testing.TB, name string) *sim.Program {
	p, err := projects.Load("example:"+name, "")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func play(h *history.History, ticks int) {
	for range ticks {
		h.Step()
	}
}

func put(t *testing.T, h *history.History, x float64) {
	if err := h.Run().Give(sim.Input{Kind: sim.InputPut, Who: "guard", Position: [3]float64{x, 0, 1}}); err != nil {
		t.Fatal(err)
	}
}

func TestEveryMomentComesBackWithItsInputs(t *testing.T) {
	for _, limit := range []int{history.Cap, 120_000} {
		h := history.New(sim.New(example(t, "guard"), 3))
		h.Cap = limit
		var hashes []string
		for tick := range 900 {
			if tick%120 == 0 || tick%77 == 5 {
				put(t, h, float64(tick%3))
			}
			hashes = append(hashes, h.Run().Hash())
			h.Step()
		}
		random := rand.New(rand.NewPCG(1, 2))
		for i := range 24 {
			tick := []int{random.IntN(800), 60 * random.IntN(13)}[i%2]
			h.Seek(tick)
			if play(h, i%3*20); h.Run().Hash() != hashes[tick+i%3*20] || h.End() != 900 {
				t.Fatalf("with a cap of %d, tick %d differs, or the end is at %d", limit, tick, h.End())
			}
		}
		if h.Bytes() > limit {
			t.Errorf("it holds %d bytes, over its cap of %d", h.Bytes(), limit)
		}
	}
}

func TestAnInputAfterARewindStartsANewFuture(t *testing.T) {
	h := history.New(sim.New(example(t, "guard"), 3))
	var old *history.History
	h.OnBranch = func(_ int, was *history.History) { old = was }
	play(h, 200)
	put(t, h, 1)
	play(h, 100)
	first := h.Run().Hash()
	h.Seek(100)
	if put(t, h, 2); h.End() != 100 || len(h.Inputs()) != 1 || old == nil {
		t.Fatalf("it ends at %d, with the inputs %v", h.End(), h.Inputs())
	}
	play(h, 200)
	second := h.Run().Hash()
	h.Seek(10)
	h.Seek(300)
	if old.Seek(300); old.Run().Hash() != first || h.Run().Hash() != second || first == second {
		t.Error("the old and the new future are not each as they were played")
	}
}

func heap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTheEstimateIsNearTheHeap(t *testing.T) {
	const ticks = 40 * sim.TicksPerSecond
	p := example(t, "farm")
	warm := sim.New(p, 1) // builds what the program makes when first needed
	for range ticks {
		warm.Step()
	}
	h := history.New(sim.New(p, 1))
	play(h, ticks)
	run, estimate, with := h.Run(), h.Bytes(), heap()
	runtime.KeepAlive(h)
	if held := with - heap(); estimate < held || estimate > 3*held {
		t.Errorf("it holds %d bytes, and estimates %d", held, estimate)
	}
	runtime.KeepAlive(run)
}
