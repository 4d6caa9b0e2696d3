package bench

import (
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// This file has the hall that the benchmarks of walking share, and their peer.

type vec = mgl64.Vec3

const (
	people = 1000
	radius = 0.3
)

// hall is a floor of 100×100 m, with a pillar of 2×2 m every 10 m.
func hall() *scene.Scene {
	s := &scene.Scene{Floor: [2]float64{100, 100}}
	for i := range 100 {
		s.Entities = append(s.Entities, scene.Entity{
			Name: fmt.Sprint("pillar", i), Kind: scene.Prop, Parent: -1, Position: vec{float64(i%10*10 - 45), 0, float64(i/10*10 - 45)},
			Collider: scene.BoxCollider, Bounds: model.Box{Min: mgl32.Vec3{-1, 0, -1}, Max: mgl32.Vec3{1, 3, 1}},
		})
	}
	return s
}

// scatter returns a point for each person, clear of the pillars and at least a metre from the rest.
func scatter(seed string) (points []vec) {
	random := value.NewRandom(1, seed)
	inPillar := func(x float64) bool { return math.Abs(math.Mod(x+50, 10)-5) < 1.5 }
	for len(points) < people {
		p := vec{random.Between(-49, 49), 0, random.Between(-49, 49)}
		if (!inPillar(p[0]) || !inPillar(p[2])) && !slices.ContainsFunc(points, func(q vec) bool { return geom.Apart(p, q) < 1 }) {
			points = append(points, p)
		}
	}
	return points
}

// trips is where each person starts and is going.
type trips struct{ from, to []vec }

func randomTrips() trips { return trips{scatter("starts"), scatter("goals")} }

func mirroredTrips() trips {
	t := trips{from: scatter("starts")}
	for _, p := range t.from {
		t.to = append(t.to, p.Mul(-1))
	}
	return t
}

// detour builds the peer and has it do some work. It returns its figures, or nil without a C++ compiler and Recast.
func detour(b *testing.B, work string, t trips) map[string]float64 {
	probe := exec.Command("c++", "-E", "-x", "c++", "-")
	if probe.Stdin = strings.NewReader("#include <recastnavigation/Recast.h>"); probe.Run() != nil {
		return nil
	}
	peer := filepath.Join(b.TempDir(), "detour")
	if out, err := exec.Command("c++", "-O2", "-o", peer, "testdata/detour.cpp", "-lRecast", "-lDetour", "-lDetourCrowd").CombinedOutput(); err != nil {
		b.Fatalf("building the peer: %v: %s", err, out)
	}
	var pairs strings.Builder
	for i := range t.from {
		fmt.Fprintln(&pairs, t.from[i][0], t.from[i][2], t.to[i][0], t.to[i][2])
	}
	run := exec.Command(peer, work)
	run.Stdin = strings.NewReader(pairs.String())
	out, err := run.CombinedOutput()
	figures := map[string]float64{}
	for words := strings.Fields(string(out)); err == nil && len(words) >= 2; words = words[2:] {
		figures[words[0]], err = strconv.ParseFloat(words[1], 64)
	}
	if err != nil {
		b.Fatalf("Detour: %v: %s", err, out)
	}
	return figures
}

// compare reports our seconds of processor time in a unit, and beside them the peer's and how many times faster we are.
func compare(b *testing.B, seconds float64, peer map[string]float64, name, unit string) {
	scale := map[string]float64{"ms": 1e3, "µs": 1e6}[unit]
	b.ReportMetric(0, "ns/op")
	if b.ReportMetric(seconds*scale, unit); peer != nil {
		b.ReportMetric(peer["seconds"]*scale, name+"-"+unit)
		b.ReportMetric(peer["seconds"]/seconds, "×"+name)
	}
}
