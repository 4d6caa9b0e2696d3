package projects_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"troupe/projects/internal/trial"
	"troupe/runtime/sim"
)

// bustle is a room in which forty characters contend for the same door, chairs and things.
func bustle() trial.Files {
	scene := `floor: [24, 24]
entities:
- {name: west, prop: wall, size: [11.3, 2.5, 0.2], position: [-6.35, 0, 0]}
- {name: east, prop: wall, size: [11.3, 2.5, 0.2], position: [6.35, 0, 0]}
- {name: door, prop: door}
- {name: table, prop: table, position: [4, 0, 5]}
- {name: moth, prop: ball, size: [0.05, 0.05, 0.05], position: [0, 2, 5], speed: 1, scripts: [main], goals: [perform flit()]}
`
	for i := range 4 {
		scene += fmt.Sprintf("- {name: chair%d, prop: chair, position: [%d, 0, 8]}\n", i, 2*i-4)
		scene += fmt.Sprintf("- {name: ball%d, prop: ball, class: toy, mass: 0.4, position: [%d, 1, 4]}\n", i, 2*i-6)
	}
	for i := range 40 {
		scene += fmt.Sprintf("- {name: p%d, character: human, coarse: %v, position: [%d, 0, %d], scripts: [main], goals: [perform main()]}\n", i, i%7 == 0, i%10*2-9, i/10*4-5)
	}
	return trial.Files{trial.Scene: scene, "scripts/main.act": `
task flit() { while true { wander() } }
task main() {
  while true {
    try {
      choose 3 { wander() } or 1 { walk_to((0, 0, -position(self).z)) } or 2 { sit(nearest(?c, is(?c, chair))); wait 1 }
      or 2 { ?toy = nearest(?t, is(?t, toy)); take(?toy); choose { throw(?toy, table) } or { give(?toy, nearest(?p, is(?p, human) and ?p != self)) } }
      or 1 { noise(shout, 5); look_around(1) } or 1 { use(door, close) } or 1 { crouch(); stand() }
    } or { wait 0.2 }
  }
}
rule startled when hears(shout, ?where) and is(self, human) { start look_at(?where) }`}
}

func TestABusyRoomIsTheSameOnAnyThreadsAndAcrossSnapshots(t *testing.T) {
	const seconds = 20
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := trial.Play(t, bustle(), seconds)
	for _, action := range []string{"sit", "take", "throw", "give", "look_at"} {
		if !slices.ContainsFunc(alone.Of(sim.KindAction), func(e sim.Event) bool { return e.Text == action && e.Status == "completed" }) {
			t.Errorf("nobody completed a %s", action)
		}
	}
	runtime.GOMAXPROCS(4)
	shared := trial.Play(t, bustle(), 0)
	for shared.Time() < seconds {
		// What is played between a snapshot and its restoring must leave no trace.
		snapshot := shared.Snapshot()
		for range 4 {
			shared.Step()
		}
		shared.Restore(snapshot)
		shared.Until(min(shared.Time()+0.7, seconds))
	}
	if alone.Hash() != shared.Hash() || len(alone.Events) != len(shared.Events) {
		t.Errorf("one thread gave %s with %d events, and four %s with %d", alone.Hash(), len(alone.Events), shared.Hash(), len(shared.Events))
	}
}
