package papers

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"troupe/projects/internal/trial"
	"troupe/runtime/sim"
)

const threePlaces = `
- {name: a, prop: marker, position: [0, 0, 8]}
- {name: b, prop: marker, position: [-6, 0, 0]}
- {name: c, prop: marker, position: [4, 0, 0]}
- {name: actor, character: human, scripts: [main], goals: [perform main()]}`

// stacks words what is on an entity's stacks, from the top.
func stacks(r *trial.Run, entity int) string {
	var lines []string
	for _, a := range r.Actions(entity) {
		state := "top"
		if a.Suspended {
			state = "suspended"
		} else if a.Covered {
			state = "covered"
		}
		lines = append(lines, fmt.Sprintf("%s: %s %s %s", a.Channels[0], a.Name, a.Motors[0].Target, state))
	}
	return strings.Join(lines, "|")
}

func expectStacks(t *testing.T, r *trial.Run, entity int, want string) {
	t.Helper()
	if got := stacks(r, entity); got != want {
		t.Errorf("at %.1f s the stacks are\n     %s\nwant %s", r.Time(), got, want)
	}
}

func TestMonzaniFigure9ACoveredWalkIsReactivatedAndASuspendedOneIgnored(t *testing.T) {
	r := trial.Play(t, cast(threePlaces, "main", `
rule first when time() > 0 { start walk_to(a) }
rule third when time() > 1 { post perform to_c() priority 5 }
task main() { wait 0.9; walk_to(b) }
task to_c() { walk_to(c); wait 100 }`), 0.5)
	expectStacks(t, r, 3, "walk: walk_to a top")
	expectStacks(t, r.Until(2), 3, "walk: walk_to c top|walk: walk_to b suspended|walk: walk_to a covered")
	expectStacks(t, r.Until(6), 3, "walk: walk_to b suspended|walk: walk_to a top")
	if at := r.Until(14).Entities()[3].Position; math.Hypot(at[0], at[2]-8) > 0.2 {
		t.Errorf("it ended at %v, and not at a", at)
	}
}

func TestMonzaniACoveredWalkEndsWhenItsPlaceIsPassed(t *testing.T) {
	r := trial.Play(t, cast(threePlaces, "main", "task main() { start walk_to(c); walk_to((7, 0, 0)); wait 3; log(round(position(self).x)) }"), 4)
	expectStacks(t, r, 3, "walk: walk_to  top")
	r.Until(12).Expect("7")
	if ended := r.Of(sim.KindAction); len(ended) != 2 || ended[0].Status != "completed" {
		t.Errorf("the actions ended so: %v", ended)
	}
}

func TestMonzaniFigure10NextTasksCrossStacksWhileTheEyesTrackACar(t *testing.T) {
	r := trial.Play(t, cast(threePlaces+`
- {name: car, prop: box, size: [1, 1, 2], position: [6, 0, 12], speed: 0.3, scripts: [car], goals: [perform drive()]}`,
		"car", "task drive() { walk_to((-10, 0, 12)) }",
		"main", "task main() { start keep_looking_at(car); start { walk_to(c); walk_to(b); walk_to(a); play(applaud) }; wait 100 }"), 1)
	var order []string
	for ; r.Time() < 24; r.Until(r.Time() + 0.2) {
		if now := stacks(r, 3); strings.Contains(now, "|") && (order == nil || now != order[len(order)-1]) {
			order = append(order, now)
		}
	}
	const eyes = " top|look: keep_looking_at car top"
	want := "walk: walk_to c" + eyes + "\nwalk: walk_to b" + eyes + "\nwalk: walk_to a" + eyes + "\nclip: play applaud" + eyes
	if got := strings.Join(order, "\n"); got != want {
		t.Errorf("the stacks were\n%s\nwant\n%s", got, want)
	}
}

func TestMonzaniAClipThatClaimsTheLegsCoversAWalkAndOneThatDoesNotJoinsIt(t *testing.T) {
	r := trial.Play(t, cast(threePlaces, "main", "task main() { start walk_to(a); wait 0.5; play(wave); play(kick); wait 100 }"), 1)
	expectStacks(t, r, 3, "clip: play wave top|walk: walk_to a top")
	for r.Time() < 10 && !strings.Contains(stacks(r, 3), "kick") {
		r.Until(r.Time() + 0.1)
	}
	expectStacks(t, r, 3, "clip: play kick top|walk: walk_to a covered")
	if at := r.Until(16).Entities()[3].Position; math.Abs(at[2]-8) > 0.2 {
		t.Errorf("it ended at %v", at)
	}
}
