package bench

import (
	"runtime"
	"slices"
	"testing"

	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/world"
)

var person = nav.Agent{Radius: radius, Height: 1.8}

func solidsOf(s *scene.Scene) nav.Set {
	return world.NewLayout(s).Known(scene.Knowledge{All: true}).Solids
}

// timed returns the seconds of processor time that a job takes, on one thread that also collects the garbage.
func timed(b *testing.B, job func(round int)) float64 {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	began := processorTime()
	for round := 0; b.Loop(); round++ {
		job(round)
	}
	return (processorTime() - began) / float64(b.N)
}

func BenchmarkSurface(b *testing.B) {
	solids := solidsOf(hall())
	b.Run("whole", func(b *testing.B) {
		compare(b, timed(b, func(int) { nav.Build(solids, person) }), detour(b, "surface", trips{}), "Recast", "ms")
	})
	// The pillar never stands in the same place twice, so no tile is found ready made.
	b.Run("one prop moved", func(b *testing.B) {
		const pillar = 55 // which is at (5, 5)
		surface := nav.Build(solids, person)
		compare(b, timed(b, func(round int) {
			moved := *solids.Of(pillar)
			moved.Key, moved.Blocks = moved.Key+uint64(round+1), slices.Clone(moved.Blocks)
			moved.Blocks[0].Centre[0] -= float64(round%100) / 100
			surface = surface.With(solids.With([]nav.Revision{{Entity: pillar, Solid: &moved}}, func(_, _ *nav.Solid) {}))
		}), detour(b, "tile", trips{}), "Recast", "ms")
	})
}

// BenchmarkPath finds the corners of a way between two spots that are already known to be on the surface.
func BenchmarkPath(b *testing.B) {
	surface, t := nav.Build(solidsOf(hall()), person), randomTrips()
	var ends [people][2]nav.Spot
	for i := range ends {
		ends[i][0], _ = surface.Nearest(t.from[i], nav.Range{Across: 1})
		ends[i][1], _ = surface.Nearest(t.to[i], nav.Range{Across: 1})
	}
	var search nav.Search
	var path []vec
	metres := 0.0
	seconds := timed(b, func(round int) {
		for i := range ends {
			var found bool
			if path, found = search.Path(surface, ends[i][0], ends[i][1], path[:0]); !found {
				b.Fatalf("no way from %v to %v", t.from[i], t.to[i])
			} else if round == 0 {
				metres += nav.Length(t.from[i], path) / people
			}
		}
	})
	peer := detour(b, "paths", t)
	compare(b, seconds/people, peer, "Detour", "µs")
	if b.ReportMetric(metres, "m"); peer != nil {
		b.ReportMetric(peer["metres"], "Detour-m")
	}
}
