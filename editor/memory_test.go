package editor

import (
	"flag"
	"fmt"
	"testing"
)

var soak = flag.Bool("soak", false, "run the long tests at their full length")

// weigh asks the editor what it holds once its garbage has been collected.
func (d *desk) weigh() report {
	d.settle()
	_, err := fmt.Fprintln(d.ask, weighing)
	d.must(err)
	var r report
	d.must(d.answers.Decode(&r))
	return r
}

func TestPlayingAndStoppingOverAndOverHoldsNoMoreMemory(t *testing.T) {
	cycles := 25
	if *soak {
		cycles = 1000
	}
	d := newDesk(t, 1280, 800)
	d.open(Options{Project: "example:guard"})
	d.click("outliner/guard")
	play := func(times int) report {
		for range times {
			d.key("F5")
			d.until("the play to begin", func() bool { return d.now.Tick > 0 })
			d.key("F8")
			d.until("it to stop", func() bool { return d.now.Tick == 0 })
		}
		return d.weigh()
	}
	before, after := play(5+cycles/20), play(cycles)
	t.Logf("after %d plays the heap has gone from %d to %d KB, and the goroutines from %d to %d", cycles, before.Heap>>10, after.Heap>>10, before.Goroutines, after.Goroutines)
	if after.Heap > before.Heap+2<<20 || after.Goroutines > before.Goroutines+3 {
		t.Error("that is a leak")
	}
}
