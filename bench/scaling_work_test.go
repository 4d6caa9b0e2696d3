package bench

import (
	"fmt"
	"strings"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// plots gives each of n plots of ground the same entities. In their lines # is the plot's number, and each @ with two
// numbers after it is a place there, with its height and its distance along Z.
func plots(n int, apart float64, lines, script string) map[string]string {
	floor, entities := lattice(n, apart, func(i int, x, z float64) string {
		parts := strings.Split(strings.ReplaceAll(lines, "#", fmt.Sprint(i)), "@")
		for k, part := range parts[1:] {
			var height, along float64
			place, rest, _ := strings.Cut(part, ";")
			_, _ = fmt.Sscan(place, &height, &along)
			parts[k+1] = fmt.Sprintf("position: [%g, %g, %g]%s", x, height, z+along, rest)
		}
		return strings.Join(parts, "") + "\n"
	})
	return map[string]string{"scenes/main.yaml": floor + "entities:\n" + entities, "scripts/work.act": script}
}

// most reports whether nine in ten of the plots have an entity of a kind that passes a test.
func most(stem string, passes func(own *scene.Entity, now sim.Placement) bool) func(*sim.Sim, int) bool {
	return func(run *sim.Sim, n int) bool {
		count := 0
		for i, now := range run.Entities() {
			if strings.HasPrefix(now.Name, stem) && passes(&run.Scene().Entities[i], now) {
				count++
			}
		}
		return count >= n*9/10
	}
}

func hasMoved(own *scene.Entity, now sim.Placement) bool { return now.Position != own.Position }

// Each of these has everyone, or everything, at one kind of work.
var works = []growth{
	{"seekers", 1000, func(n int) map[string]string {
		files := plots(n, 3, "- {name: p#, character: human, @0 0;, scripts: [work], goals: [perform seek()]}",
			"task seek() { while true { wait random(); face(nearest(?chair, is(?chair, chair))) } }")
		for i := range 10 {
			files["scenes/main.yaml"] += fmt.Sprintf("- {name: c%d, prop: chair, position: [%d, 0, 0]}\n", i, 3*i)
		}
		return files
	}, most("p", func(_ *scene.Entity, now sim.Placement) bool { return now.Facing != 0 })},
	{"sitters", 300, func(n int) map[string]string {
		return plots(n, 4, `- {name: table#, prop: table, @0 1.3;}
- {name: chair#, prop: chair, @0 0.5;}
- {name: p#, character: human, @0 -0.6;, scripts: [work], goals: [perform dine(table#)]}`, "task dine(?table) { sit(?table); wait 9 }")
	}, most("p", hasMoved)},
	{"carriers", 100, func(n int) map[string]string {
		return plots(n, 4, `- {name: table#, prop: table, @0 0.8;}
- {name: bottle#, prop: bottle, @0.75 0.5;}
- {name: p#, character: human, @0 0;, scripts: [work], goals: ["perform shift(bottle#, table#)"]}`,
			"task shift(?bottle, ?table) { take(?bottle); put(?bottle, ?table); wait 9 }")
	}, most("bottle", hasMoved)},
	{"doors", 100, func(n int) map[string]string {
		return plots(n, 5, `- {name: door#, prop: door, @0 0;}
- {name: m#, prop: marker, @0 1.5;}
- {name: p#, character: human, @0 -1;, goals: [perform walk_to(m#)]}`, "")
	}, most("p", hasMoved)},
	{"lifts", 300, func(n int) map[string]string {
		return plots(n, 6, `- {name: lift#, prop: lift, @0 0;, attributes: {floors: [0, 3], floor: 0}, scripts: [work], goals: [perform rise()]}
- {name: p#, character: human, @0.1 0;}`, "task rise() { self.floor = 1 }")
	}, most("p", hasMoved)},
	{"gliders", 1000, func(n int) map[string]string {
		return plots(n, 4, `- {name: crate#, prop: crate, @0 0;, scripts: [work], goals: [perform ferry(bottle#)]}
- {name: bottle#, prop: bottle, @2 0;}`, `task ferry(?load) {
  attach(?load, self)
  for ?_ in [1, 2, 3] { glide(self, point_behind(self, 0.1), 0.3); rotate(self, 30, 0.3) }
  detach(?load); remove(?load)
}`)
	}, most("bottle", func(_ *scene.Entity, now sim.Placement) bool { return now.Gone })},
}
