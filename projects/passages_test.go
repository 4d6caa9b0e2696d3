package projects_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"troupe/projects/internal/trial"
	"troupe/runtime/sim"
)

// partition is a wall across the whole floor at some z, with a door in its middle.
func partition(name string, z float64, attributes string) string {
	return fmt.Sprintf(`{name: %s, prop: door, position: [0, 0, %v], attributes: {%s}}
- {name: %[1]s_left, prop: wall, size: [5.3, 2.5, 0.2], position: [-3.35, 0, %[2]v]}
- {name: %[1]s_right, prop: wall, size: [5.3, 2.5, 0.2], position: [3.35, 0, %[2]v]}`, name, z, attributes)
}

const (
	room    = "{name: room, prop: zone, size: [3, 2, 1.5], position: [0, 0, -5]}"
	storeys = `{name: lift, prop: lift, position: [0, 0, -2]}
- {name: loft, prop: floor, size: [6, 0.1, 3], position: [0, 2.45, 0.4]}
- {name: upstairs, prop: marker, position: [-2, 2.55, 1]}`
)

func where(r *trial.Run, entity string) [3]float64 {
	return r.Entities()[r.Scene().Find(entity)].Position
}

// smoothly plays on, and fails if an entity jumps.
func smoothly(t *testing.T, r *trial.Run, entity string, seconds float64, each func(at [3]float64)) *trial.Run {
	t.Helper()
	for was := where(r, entity); r.Time() < seconds; {
		at := where(r.Until(r.Time()+0.01), entity)
		if step := math.Hypot(math.Hypot(at[0]-was[0], at[2]-was[2]), at[1]-was[1]); step > 0.11 {
			t.Fatalf("at %.2f s %s jumped from %.2f to %.2f", r.Time(), entity, was, at)
		}
		if was = at; each != nil {
			each(at)
		}
	}
	return r
}

func TestAWalkOpensADoorFromEitherSide(t *testing.T) {
	r := trial.Play(t, furnished(`task main() { walk_to(room); log(door.open); use(door, close); log(door.open); walk_to(room); walk_to((0, 0, 3)); log(back) }`,
		partition("door", 0, ""), room), 0)
	smoothly(t, r, "actor", 30, func(at [3]float64) {
		if open := math.Abs(float64(moved(r, "door")[0])); math.Abs(at[2]) < 0.1 && (open < 0.2 || math.Abs(at[0]) > 0.3) {
			t.Fatalf("at %.2f s it is at %.2f, and the door is %.2f open", r.Time(), at, open)
		}
	}).Expect("true|false|back")
}

func TestALockedDoorStopsAPlainWalk(t *testing.T) {
	trial.Play(t, furnished(`task main() { try { walk_to(room) } or { log(status()) }; try { use(door, open) } or { log(status(), door.open) } }`,
		partition("door", 0, "locked: true"), room, "{name: key, prop: key, position: [2, 0, 2]}"), 6).Expect("unreachable|unmet false")
}

func TestAWalkRidesALiftBothWays(t *testing.T) {
	files := furnished(`task main() { walk_to(upstairs); log(round(position(self).y * 100), lift.floor); lift.floor = 0; walk_to((2, 0, 3)); log(round(position(self).y), lift.floor) }`,
		storeys, "{name: hat, prop: ball, parent: actor, position: [0, 1.8, 0]}")
	r := trial.Play(t, files, 0)
	smoothly(t, r, "actor", 45, func(at [3]float64) {
		if deck := float64(moved(r, "lift")[0]); at[1] > 0.2 && at[1] < 2.4 && (math.Abs(at[1]-deck-0.08) > 0.02 || math.Abs(where(r, "hat")[1]-at[1]-1.8) > 0.01) {
			t.Fatalf("at %.2f s it is at %.2f, and the platform at %.2f", r.Time(), at, deck)
		}
	}).Expect("255 1|0 0")
	sameAcrossSnapshots(t, files, 14)
}

func TestRidersTakeTurns(t *testing.T) {
	trial.Play(t, furnished(`task main() { use(lift, ride, 1); walk_to(upstairs); log(up) }
task second() { walk_to((2, 2.55, 1)); log(up) }`, storeys, other), 40).Expect("up|up")
}

func TestARideThatIsCutShortEndsOnAFloor(t *testing.T) {
	r := trial.Play(t, furnished(`task main() { do { walk_to(upstairs) } until position(self).y > 1; log(in_use(lift)); walk_to((2, 0, 3)); log(down) }`, storeys), 0)
	smoothly(t, r, "actor", 40, nil).Expect("false|down")
}

func plans(r *trial.Run) string { return strings.ReplaceAll(r.Texts(sim.KindPlan), "|", "\n") }
