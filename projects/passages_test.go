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

func TestADoorIsShutFromTheSideThatOneIsOn(t *testing.T) {
	for _, c := range [][2]string{{"walk_to(room)", "true"}, {"walk_to(room); walk_to((1, 0, 2))", "false"}, {"use(door, open)", "true"}} {
		r := trial.Play(t, furnished("task main() { "+c[0]+"; use(door, close); log(door.open, position(self).z < 0) }", partition("door", 0, ""), room), 0)
		smoothly(t, r, "actor", 22, func(at [3]float64) {
			if moved(r, "door")[0] == 1 && math.Abs(at[0]+0.6) < 0.1 && at[2] < 0 && at[2] > -1.1 {
				t.Fatalf("after %s it walks through the leaf, at %.2f", c[0], at)
			}
		}).Expect("false " + c[1])
	}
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

// lever unlocks a door from a distance.
func lever(name, door string, x, z float64) string {
	return fmt.Sprintf(`{name: %s, prop: box, size: [0.2, 1, 0.2], position: [%v, 0, %v], interactions: [{name: pull, gives: "not %s.locked",
    steps: ["operate(?it, pulled, true)", "%[4]s.locked = false", "log(?it)"]}]}`, name, x, z, door)
}

func TestWhateverUnlocksADoorIsFoundByThePlanner(t *testing.T) {
	for name, script := range map[string]string{
		"a bare goal":    "task main() { achieve inside(self, room); log(inside(self, room)) }",
		"a step":         "task loot() gives rich { walk_to(room) }\ntask main() { achieve rich; log(inside(self, room)) }",
		"a written plan": "plan p for achieve rich { walk_to(room) }\ntask main() { achieve rich; log(inside(self, room)) }",
	} {
		t.Run(name, func(t *testing.T) {
			trial.Play(t, furnished(script, partition("door", 0, "locked: true"), room, lever("lever", "door", 3, 3)), 20).Expect("lever|true")
		})
	}
}

func TestTheMeansMayBeBehindAnotherDoorButNotBehindItsOwn(t *testing.T) {
	const script = "task main() { try { achieve inside(self, room); log(in) } or { log(status()) } }"
	doors := partition("outer", 1, "locked: true") + "\n- " + partition("inner", -3, "locked: true")
	files := furnished(script, doors, room, lever("first", "outer", 3, 3), lever("second", "inner", 3, -1))
	trial.Play(t, files, 30).Expect("first|second|in")
	sameAcrossSnapshots(t, files, 16)
	r := trial.Play(t, furnished(script, doors, room, lever("first", "outer", 3, -1), lever("second", "inner", 3, 3)), 4).Expect("unreachable")
	if !strings.Contains(r.Texts(sim.KindPlan), "outer is in the way") {
		t.Error(r.Texts(sim.KindPlan))
	}
}

func TestADoorThatCannotBeUnlockedIsPassedOverForAnother(t *testing.T) {
	trial.Play(t, furnished("task main() { achieve inside(self, room); log(near_door.open, far_door.open) }", room, lever("lever", "far_door", 3, 3),
		"{name: near_door, prop: door, attributes: {locked: true}}", "{name: far_door, prop: door, position: [5.3, 0, 0], attributes: {locked: true}}",
		"{name: left, prop: wall, size: [5.3, 2.5, 0.2], position: [-3.35, 0, 0]}", "{name: right, prop: wall, size: [3.9, 2.5, 0.2], position: [2.65, 0, 0]}"), 25).
		Expect("lever|false true")
}

func TestADoorThatIsFoundLockedOnTheWay(t *testing.T) {
	trial.Play(t, furnished(`task main() { turn_to(0); achieve inside(self, room); log(in) }
task second() { wait 0.7; door.locked = true }`, partition("door", -2, ""), room, lever("lever", "door", 3, 1), other), 25).Expect("lever|in")
}

func TestOwnStepsStandInPlaceOfTheEverydayOnes(t *testing.T) {
	trial.Play(t, furnished(`task leap(?zone: zone) gives inside(self, ?zone) cost 5 { place(self, position(?zone)); log(leaps) }
task main() { achieve inside(self, room) }`, room), 2).Expect("leaps")
}

func TestACrowdGetsThroughAShutDoorAndUpALift(t *testing.T) {
	walkers := func(goal func(i int) (from, to string)) (all []string) {
		for i := range 4 {
			from, to := goal(i)
			all = append(all, fmt.Sprintf(`{name: w%d, character: human, position: [%s], scripts: [main], goals: ["perform go((%s))"]}`, i, from, to))
		}
		return all
	}
	const script = "task main() {}\ntask go(?to) { walk_to(?to); log(there) }"
	trial.Play(t, furnished(script, append(walkers(func(i int) (string, string) {
		side := 1 - 2*(i%2)
		return fmt.Sprintf("%v, 0, %d", float64(i)-1.5, 2*side), fmt.Sprintf("%d, 0, %d", i-2, -5*side)
	}), partition("door", 0, ""))...), 30).Expect("there|there|there|there")
	trial.Play(t, furnished(script, append(walkers(func(i int) (string, string) {
		return fmt.Sprintf("%v, %v, 1", float64(i)-1.5, 2.55*float64(i%2)), fmt.Sprintf("%v, %v, 1.4", 1.5*float64(i)-2.4, 2.55*float64(1-i%2))
	}), storeys)...), 80).Expect("there|there|there|there")
}

func TestARiderKeepsWhatItHolds(t *testing.T) {
	trial.Play(t, furnished("task main() { take(book); walk_to(upstairs); log(holds(book), position(book).y > 3) }", storeys, "{name: book, prop: book, position: [1, 0, 3]}"), 25).
		Expect("true true")
}

func TestAnImportedDoorWorks(t *testing.T) {
	var obj strings.Builder
	for i, part := range []struct {
		name   string
		x0, x1 float64
	}{{"left_post", -0.7, -0.55}, {"right_post", 0.55, 0.7}, {"panel", -0.55, 0.55}} {
		fmt.Fprintln(&obj, "o", part.name)
		for corner := range 8 {
			fmt.Fprintln(&obj, "v", [2]float64{part.x0, part.x1}[corner&1], 2.2*float64(corner>>1&1), 0.1*float64(corner>>2)-0.05)
		}
		for _, face := range [][4]int{{1, 3, 4, 2}, {5, 6, 8, 7}, {1, 2, 6, 5}, {3, 7, 8, 4}, {1, 5, 7, 3}, {2, 4, 8, 6}} {
			fmt.Fprintln(&obj, "f", 8*i+face[0], 8*i+face[1], 8*i+face[2], 8*i+face[3])
		}
	}
	files := furnished("task main() { log(sees(ball)); walk_to(room); walk_to((0, 0, 3)); face(ball); log(hatch.open, sees(ball)) }", room,
		strings.Replace(partition("hatch", 0, ""), "prop: door", "prop: hatch, class: door", 1), "{name: ball, prop: ball, position: [0, 0, -5.8]}")
	files["assets/hatch.obj"] = obj.String()
	files["models/hatch.yaml"] = "attributes: {open: false}\nmoving: [{name: panel, by: open, motion: slide, axis: x, amount: 1.1}]"
	trial.Play(t, files, 25).Expect("false|true true")
}
