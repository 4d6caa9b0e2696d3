package bench

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// A growth is a project that can be made in any size, with its people and props equally dense in all.
type growth struct {
	name  string
	small int // the other size is ten times this
	files func(n int) map[string]string
	done  func(run *sim.Sim, n int) bool // whether the work was really done
}

const strollers = `
modes:
  - {name: stroll, behaviours: [{do: "wander(); wait random()"}]}
  - {name: greet, behaviours: [{do: "face(?who); noise(hello, 3); send(?who, met(self)); wait 1"}]}
edges:
  - {from: stroll, to: greet, when: "notices(sight, ?who) and is(?who, human) and distance(self, ?who) < 4", after: 0.5}
  - {from: greet, to: stroll, on: success}
`

// lattice writes a floor, and a line for each of n places that are some metres apart on it.
func lattice(n int, apart float64, line func(i int, x, z float64) string) (floor, lines string) {
	side := int(math.Ceil(math.Sqrt(float64(n))))
	var text strings.Builder
	for i := range n {
		text.WriteString(line(i, apart*(float64(i%side)-float64(side-1)/2), apart*(float64(i/side)-float64(side-1)/2)))
	}
	return fmt.Sprintf("floor: [%[1]g, %[1]g]\n", apart*float64(side)), text.String()
}

func mostHaveMoved(run *sim.Sim, n int) bool {
	moved := 0
	for i, e := range run.Entities() {
		if own := &run.Scene().Entities[i]; own.Kind == scene.Character && e.Position != own.Position {
			moved++
		}
	}
	return moved > n/2
}

func crowdFiles(n int) map[string]string {
	floor, people := lattice(n, 3, func(i int, x, z float64) string {
		return fmt.Sprintf("- {name: p%d, character: human, position: [%g, 0, %g], facing: %d, modes: stroller}\n", i, x, z, i*37%360)
	})
	return map[string]string{"scenes/main.yaml": floor + "entities:\n" + people, "modes/stroller.yaml": strollers}
}

// dealer deals anew for each run, since ten walkers in one run are too few to stand for a hundred.
var dealer = rand.New(rand.NewPCG(1, 1))

// What one prop in ten does: it falls, or it is put down a little way off at some moment.
const (
	falls   = "1, %g], mass: 5"
	shifted = "0, %g], scripts: [shift], goals: [perform shift()]"
)

// propFiles has one prop in ten do something. Those and the walkers are dealt by lot, or in a lattice a hundred wide they would lie in columns.
func propFiles(n, walkers int, deed string) map[string]string {
	lots := dealer.Perm(n)
	floor, props := lattice(n, 3, func(i int, x, z float64) string {
		if lots[i] >= n-n/10 {
			return fmt.Sprintf("- {name: c%d, prop: crate, position: [%g, "+deed+"}\n", i, x, z)
		}
		line := fmt.Sprintf("- {name: c%d, prop: crate, position: [%g, 0, %g]}\n", i, x, z)
		if lots[i] < walkers {
			line += fmt.Sprintf("- {name: p%d, character: human, position: [%g, 0, %g], modes: stroller}\n", i, x+1.2, z+1.2)
		}
		return line
	})
	return map[string]string{"scenes/main.yaml": floor + "entities:\n" + props, "modes/stroller.yaml": strollers,
		"scripts/shift.act": "task shift() { wait 2.5 * random(); place(self, point_behind(self, 0.1)) }"}
}

func tenthShifted(run *sim.Sim, n int) bool { return most("c", hasMoved)(run, n/10) }

var growths = []growth{
	{"characters", 100, crowdFiles, mostHaveMoved},
	{"characters", 1000, crowdFiles, mostHaveMoved},
	{"spawned", 1000, func(n int) map[string]string {
		floor, calls := lattice(n, 3, func(_ int, x, z float64) string { return fmt.Sprintf("start spawn(p, (%g, 0, %g))\n", x, z) })
		return map[string]string{
			"scenes/main.yaml": floor + "scripts: [fill]\ngoals: [perform fill()]\n", "scripts/fill.act": "task fill() {\n" + calls + "wait 9\n}",
			"templates/p.yaml": "character: human\nmodes: stroller\n", "modes/stroller.yaml": strollers,
		}
	}, mostHaveMoved},
	// Each belief is looked up, matched by a rule, forgotten and believed again.
	{"beliefs", 9000, func(n int) map[string]string {
		var script strings.Builder
		for i := range n {
			fmt.Fprintf(&script, "believe stock(item%d, %d)\n", i, i%7)
		}
		script.WriteString(`rule order when stock(?item, 0) { forget stock(?item, 0); believe stock(?item, 7) }
task review() { for stock(?item, ?n) { if stock(?item, ?n) { forget stock(?item, ?n); believe counted(?item, ?n) } } }`)
		return map[string]string{"scenes/main.yaml": "entities:\n- {name: a, character: human, scripts: [stock], goals: [perform review()]}", "scripts/stock.act": script.String()}
	}, func(run *sim.Sim, n int) bool {
		facts := run.Beliefs(0)
		return len(facts) == n && strings.HasPrefix(facts[0], "counted")
	}},
	{"keys", 10_000, func(n int) map[string]string {
		var clip strings.Builder
		clip.WriteString("on: human\ntracks:\n")
		joints := []string{"hips", "spine", "chest", "neck", "head"}
		for _, joint := range joints {
			fmt.Fprintf(&clip, "  - turn: %s\n    keys: |\n", joint)
			for i := range n / len(joints) {
				fmt.Fprintf(&clip, "      %.4f: 0 %d 0\n", float64(i)/120, i%30)
			}
		}
		return map[string]string{"scenes/main.yaml": "entities:\n- {name: a, character: human, goals: [perform play(long)]}", "clips/long.yaml": clip.String()}
	}, func(run *sim.Sim, _ int) bool { return len(run.Actions(0)) == 1 }},
	{"props", 1000, func(n int) map[string]string { return propFiles(n, 10, falls) }, func(run *sim.Sim, _ int) bool { return mostHaveMoved(run, 10) }},
	{"props-and-walkers", 1000, func(n int) map[string]string { return propFiles(n, n/100, falls) }, func(run *sim.Sim, n int) bool { return mostHaveMoved(run, n/100) }},
	{"shifted-props", 1000, func(n int) map[string]string { return propFiles(n, 10, shifted) }, tenthShifted},
	{"shifted-props-and-walkers", 1000, func(n int) map[string]string { return propFiles(n, n/10, shifted) }, tenthShifted},
}

// The stages of a cost. Starting includes the first tick, which builds the surface.
var stages = [...]string{"compile", "start", "ticks", "memory"}

// cost is seconds of processor time for each stage but the last, which is the bytes in use at the end.
type cost [len(stages)]float64

func (c cost) seconds() float64 { return c[0] + c[1] + c[2] }

func bytesInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func (g *growth) measure(b *testing.B, n int) (c cost) {
	const ticks = 90
	files := map[string][]byte{document.ProjectPath: []byte("format: 1\nstart: main\n")}
	for path, text := range g.files(n) {
		files[path] = []byte(text)
	}
	debug.FreeOSMemory() // or the smaller size would be spared page faults by what the larger has left
	before, began := bytesInUse(), processorTime()
	lap := func(stage int) {
		c[stage] = processorTime() - began
		runtime.GC() // so that no stage pays for the garbage of the last
		began = processorTime()
	}
	_, program, problems := compile.New().Program(document.NewSnapshot(files), "")
	if program == nil {
		b.Fatal(problems)
	}
	lap(0)
	run := sim.New(program, 1)
	run.Terse = true
	run.Step()
	lap(1)
	var frame scene.Frame
	for range ticks {
		run.Step()
		run.Frame(1, &frame)
	}
	lap(2)
	if c[3] = bytesInUse() - before; !g.done(run, n) {
		b.Fatalf("the work of %d %s was not done", n, g.name)
	}
	runtime.KeepAlive(files) // which were counted before
	return c
}

func (g *growth) mean(b *testing.B, n, runs int) (sum cost) {
	for range runs {
		for stage, c := range g.measure(b, n) {
			sum[stage] += c / float64(runs)
		}
	}
	return sum
}

// BenchmarkScaling reports what ten times as much costs, on one thread. Each size's best of three turns counts. The smaller's is
// ten runs, since a shorter turn would be likelier to fall in one of the machine's quick spells.
func BenchmarkScaling(b *testing.B) {
	for _, g := range slices.Concat(growths, works) {
		b.Run(fmt.Sprint(g.name, "=", g.small), func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // here, since each Run sets it back
			g.measure(b, g.small)                           // which makes the gallery's models
			var best [2]cost
			for turn := range 3 * b.N {
				for size, costs := range [...]cost{g.mean(b, g.small, 10), g.measure(b, 10*g.small)} {
					for stage, c := range costs {
						if turn == 0 || c < best[size][stage] {
							best[size][stage] = c
						}
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(best[1].seconds()/best[0].seconds(), "whole-×")
			for stage, name := range stages {
				unit, scale := "ms", 1e3
				if name == "memory" {
					unit, scale = "MB", 1e-6
				}
				b.ReportMetric(best[0][stage]*scale, name+"-"+unit)
				b.ReportMetric(best[1][stage]/best[0][stage], name+"-×")
			}
		})
	}
}
