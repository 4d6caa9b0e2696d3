package std_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"troupe/projects/internal/trial"
	"troupe/runtime/sim"
)

// line has people, each given as a name and a position, pursue main() near a desk.
func line(script, desk string, people ...string) trial.Files {
	text := "floor: [20, 20]\nentities:\n- {name: desk, " + desk + "}\n"
	for _, person := range people {
		name, at, _ := strings.Cut(person, " ")
		text += fmt.Sprintf("- {name: %s, character: human, position: [%s], scripts: [main, std/queue], goals: [perform main()]}\n", name, at)
	}
	return trial.Files{trial.Scene: text, "scripts/main.act": script}
}

const beServed = `task main() { queue_for(desk, be_served()); walk_to((6, 0, random_between(-6, 0))) }
task be_served() { require first_in_queue(self, desk); wait 8; log(self) }
`

func TestAQueueIsALineInTheOrderOfArrival(t *testing.T) {
	for desk, head := range map[string]float64{"prop: counter": 0.8, "prop: marker, facing: 180": 0} {
		r := trial.Play(t, line(beServed, desk, "dan 0, 0, 9", "ann 1, 0, 1.5", "cy -5, 0, 4", "bob 3, 0, 2"), 8)
		for n, name := range []string{"ann", "bob", "cy", "dan"} {
			if at := r.Entities()[r.Scene().Find(name)].Position; math.Hypot(at[0], at[2]-head-0.9*float64(n)) > 0.25 {
				t.Errorf("with %s, %s stands at %v", desk, name, at)
			}
		}
		r.Until(50).Expect("ann|bob|cy|dan")
	}
}

func TestAQueueBendsAtItsMarkers(t *testing.T) {
	files := line(beServed, "prop: marker, facing: 180, attributes: {queue_gap: 1, queue_via: [corner, side]}", "ann 0, 0, 0.5", "bob 1, 0, 2", "cy 4, 0, 2", "dan 8, 0, 3")
	files[trial.Scene] += "- {name: corner, prop: marker, position: [0, 0, 1]}\n- {name: side, prop: marker, position: [1.5, 0, 1]}\n"
	r := trial.Play(t, files, 8)
	for name, want := range map[string][3]float64{"ann": {0, 0, 180}, "bob": {0, 1, 180}, "cy": {1, 1, 270}, "dan": {2, 1, 270}} {
		if e := r.Entities()[r.Scene().Find(name)]; math.Hypot(e.Position[0]-want[0], e.Position[2]-want[1]) > 0.25 || math.Abs(e.Facing-want[2]) > 1 {
			t.Errorf("%s stands at %v, facing %v; want %v", name, e.Position, e.Facing, want)
		}
	}
	r.Until(50).Expect("ann|bob|cy|dan")
}

func TestThoseWhoComeTogetherAreServedOneAtATime(t *testing.T) {
	var people []string
	for i := range 8 {
		people = append(people, fmt.Sprintf("p%d %d, 0, %d", i, 3*(2*(i%2)-1), 1+i/2))
	}
	served := trial.Play(t, line(beServed, "prop: counter", people...), 100).Of(sim.KindLog)
	for i := 1; i < len(served); i++ {
		if served[i].Time-served[i-1].Time < 8 {
			t.Errorf("%s and %s were served at once", served[i-1].Text, served[i].Text)
		}
	}
	if len(served) != len(people) {
		t.Errorf("%d were served", len(served))
	}
}

func TestAQueueDoesNotWaitForOneWhoHasGone(t *testing.T) {
	for how, script := range map[string]string{
		"tired of it": "rule tire when self == bob and time() > 5 { drop main(); post perform walk_to((-6, 0, 0)) }",
		"removed":     "rule vanish when self == cy and time() > 5 { remove(bob) }",
	} {
		t.Run(how, func(t *testing.T) {
			trial.Play(t, line(beServed+script, "prop: counter", "ann 1, 0, 1.5", "bob 3, 0, 2", "cy -5, 0, 4"), 25).Expect("ann|cy")
		})
	}
}

func TestAQueueLongerThanTheRoomIsStillServed(t *testing.T) {
	files := line(beServed, "prop: counter", "ann 1, 0, 1.5", "bob 3, 0, 1.5", "cy -5, 0, 1.5", "dan -8, 0, 1.5")
	files[trial.Scene] += "- {name: end, prop: box, size: [20, 2, 7], position: [0, 0, 6.3]}\n"
	trial.Play(t, files, 60).Expect("ann|bob|cy|dan")
}

func TestAQueueThatCannotBeReachedFails(t *testing.T) {
	const script = "task main() { try { join_queue(desk) } or { log(status(), in_queue(self, desk)) } }"
	trial.Play(t, line(script, "prop: marker, position: [50, 0, 0]", "ann 0, 0, 0"), 20).Expect("unreachable false")
}
