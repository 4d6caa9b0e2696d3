package bench

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/geom"
	"troupe/runtime/model"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// The first ticks are timed, and arrivals and overlap counted over all.
const (
	timedTicks = 900
	allTicks   = 4500
)

// crowdOf compiles the hall with people in it. Each has its goal in the attributes goal_x and goal_z.
func crowdOf(b testing.TB, t trips, mind scene.Mind, sight scene.Sight) *sim.Program {
	s := hall()
	number := func(name string, n float64) scene.Attribute {
		return scene.Attribute{Name: name, Value: scene.Literal{Kind: scene.Number, Number: n}}
	}
	for i, from := range t.from {
		class := "person"
		if i%20 == 0 {
			class = "juggler"
		}
		s.Entities = append(s.Entities, scene.Entity{
			Name: fmt.Sprint("p", i), Kind: scene.Character, Classes: []string{class}, Parent: -1, Position: from, Facing: geom.Heading(from, t.to[i]),
			Bounds: model.Box{Max: mgl32.Vec3{0, 1.8, 0}}, Speed: 1.4, Radius: radius, Sight: sight, Knows: scene.Knowledge{All: true},
			Attributes: []scene.Attribute{number("goal_x", t.to[i][0]), number("goal_z", t.to[i][2])}, Mind: mind,
		})
	}
	p, problems := program.Compile(s)
	if p == nil {
		b.Fatal(problems)
	}
	return p
}

const walkToGoal = "walk_to((self.goal_x, 0, self.goal_z))"

// outcome is how a crowd fared.
type outcome struct {
	seconds, clock float64 // a tick: of processor time, and by the clock
	arrived        int     // came within half a metre of their goals
	overlap        float64 // the deepest, in metres
}

func playCrowd(p *sim.Program, t trips, ticks, threads int) (o outcome) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(threads))
	sim.New(p, 1).Step() // which builds the surface
	run := sim.New(p, 1)
	run.Terse = true
	runtime.GC()
	began, start := processorTime(), time.Now()
	for range timedTicks {
		run.Step()
	}
	o.seconds, o.clock = (processorTime()-began)/timedTicks, time.Since(start).Seconds()/timedTicks

	// The same run again, since looking at it would be counted in its time.
	run = sim.New(p, 1)
	var arrived [people]bool
	for run.Tick() < ticks && (o.arrived < people || !testing.Short()) {
		run.Step()
		all := run.Entities()
		at := all[len(all)-people:]
		for i := range at {
			if !arrived[i] && geom.Apart(at[i].Position, t.to[i]) <= 0.5 {
				arrived[i] = true
				o.arrived++
			}
		}
		slices.SortFunc(at, func(a, b sim.Placement) int { return cmp.Compare(a.Position[0], b.Position[0]) })
		for i := range at {
			for j := i + 1; j < people && at[j].Position[0]-at[i].Position[0] < 2*radius; j++ {
				o.overlap = max(o.overlap, 2*radius-geom.Apart(at[i].Position, at[j].Position))
			}
		}
	}
	return o
}

// BenchmarkCrowd is whole ticks of a thousand people who only walk, beside Detour's.
// With -short, Detour is only timed, and the count ends when all have arrived.
func BenchmarkCrowd(b *testing.B) {
	mind := scene.Mind{
		Scripts: []*scene.Script{{Text: scene.Text{Source: "task main() { " + walkToGoal + " }"}}}, Goals: []scene.Text{{Source: "perform main()"}},
	}
	for _, goals := range []struct {
		name string
		trips
	}{{"random", randomTrips()}, {"mirrored", mirroredTrips()}} {
		b.Run(goals.name, func(b *testing.B) {
			var o outcome
			for p := crowdOf(b, goals.trips, mind, scene.Sight{}); b.Loop(); {
				o = playCrowd(p, goals.trips, allTicks, 1)
			}
			work := "crowd"
			if testing.Short() {
				work = "ticks"
			}
			peer := detour(b, work, goals.trips)
			compare(b, o.seconds, peer, "Detour", "ms")
			b.ReportMetric(float64(o.arrived), "arrived")
			if b.ReportMetric(100*o.overlap, "cm-overlap"); peer != nil && !testing.Short() {
				b.ReportMetric(peer["arrived"], "Detour-arrived")
				b.ReportMetric(100*peer["overlap"], "Detour-cm-overlap")
			}
			if o.arrived < people || o.overlap > 0.06 {
				b.Errorf("%d arrived, and bodies overlapped by %.3f m", o.arrived, o.overlap)
			}
		})
	}
}

func threeModes() *scene.Graph {
	text := func(source string) scene.Text { return scene.Text{Source: source} }
	mode := func(name, do string) scene.Mode {
		return scene.Mode{Name: name, Priority: 1, Behaviours: []scene.Behaviour{{Do: text(do), Weight: 1}}}
	}
	return &scene.Graph{
		Modes: []scene.Mode{mode("travel", walkToGoal), mode("watch", "face(?who); wait 1"), mode("rest", "wait 5; wander()")},
		Edges: []scene.Edge{
			{From: text("travel"), To: text("watch"), When: text("sees(?who) and is(?who, juggler) and distance(self, ?who) < 3"), After: 5},
			{From: text("watch"), To: text("travel"), After: 1.5},
			{From: text("travel"), To: text("rest"), On: scene.OnSuccess},
		},
	}
}

// BenchmarkCrowdWithMinds is the same people with the usual sight and three modes each, on two threads. One in twenty
// is a juggler, at whom the rest stop to look when they see one close by. Detour, on one thread, only moves them.
func BenchmarkCrowdWithMinds(b *testing.B) {
	t := randomTrips()
	var o outcome
	for p := crowdOf(b, t, scene.Mind{Graph: threeModes()}, scene.Sight{Range: 15, Angle: 160}); b.Loop(); {
		o = playCrowd(p, t, 0, 2)
	}
	peer := detour(b, "ticks", t)
	compare(b, o.seconds, peer, "Detour", "ms")
	if b.ReportMetric(1e3*o.clock, "clock-ms"); peer != nil {
		b.ReportMetric(peer["seconds"]/o.clock, "×Detour-by-clock")
	}
}
