package projects_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/internal/trial"
	"troupe/runtime/sim"
)

// directed is a scene whose world runs some lines.
func directed(lines, entities string) trial.Files {
	return trial.Files{
		trial.Scene:            "floor: [20, 20]\nscripts: [director]\ngoals: [perform main()]\nentities:\n" + entities,
		"scripts/director.act": "task main() {\n" + lines + "\n}",
	}
}

// acted is a scene in which a character at the origin runs some lines.
func acted(character, lines, entities string) trial.Files {
	return trial.Files{
		trial.Scene:        "floor: [20, 20]\nentities:\n- {name: actor, character: " + character + ", scripts: [main], goals: [perform main()]}\n" + entities,
		"scripts/main.act": "task main() {\n" + lines + "\n}",
	}
}

func placementOf(r *trial.Run, name string) sim.Placement { return r.Entities()[r.Scene().Find(name)] }

func expectAt(t *testing.T, r *trial.Run, name string, want mgl64.Vec3, slack float64) {
	t.Helper()
	if got := mgl64.Vec3(placementOf(r, name).Position); !(got.Sub(want).Len() <= slack) {
		t.Errorf("at %.1f s %s is at %.3f, want %v ± %v", r.Time(), name, got, want, slack)
	}
}

const blocksOnATable = `
- {name: table, prop: table, position: [0, 0, 2]}
- {name: low, prop: box, size: [0.15, 0.15, 0.15], position: [0, 0.75, 1.68], mass: 0.5}
- {name: high, prop: box, size: [0.15, 0.15, 0.15], position: [0, 0.9, 1.68], mass: 0.5}
`

func TestThingsThatStartAtRestKeepTheirExactPlaces(t *testing.T) {
	r := trial.Play(t, directed("wait 2; log(position(high), on(high, low), on(low, table), velocity_of(high))", blocksOnATable), 3)
	r.Expect("(0, 0.9, 1.68) true true (0, 0, 0)")
	if allocations := testing.AllocsPerRun(5, func() { r.Step() }); allocations > 0 {
		t.Errorf("a tick of sleeping things made %v allocations", allocations)
	}
}

func TestAThingFallsWhenItsSupportGoes(t *testing.T) {
	for line, height := range map[string]float64{
		"remove(low)": 0.75, "place(low, (3, 0, 0))": 0.75, "remove(table)": 0.15, "place(table, (5, 0, 5))": 0.15,
		"attach(low, table); place(low, (0.5, 0.75, 2))": 0.75,
	} {
		t.Run(line, func(t *testing.T) {
			expectAt(t, trial.Play(t, directed("wait 2;"+line, blocksOnATable), 4), "high", mgl64.Vec3{0, height, 1.68}, 0.01)
		})
	}
}

func TestWhatGlidesCarriesAndPushes(t *testing.T) {
	r := trial.Play(t, directed("wait 1; start glide(plough, (6, 0, -4), 4); glide(table, (1, 2, 2), 4); rotate(table, 90, 4)", blocksOnATable+`
- {name: plough, prop: box, position: [0, 0, -4]}
- {name: crate, prop: crate, position: [2, 0, -4], mass: 50}`), 10)
	expectAt(t, r, "high", mgl64.Vec3{0.68, 2.9, 2}, 0.04)
	expectAt(t, r, "crate", mgl64.Vec3{7.1, 0, -4}, 0.2)
}

func TestALiftTakesThingsUp(t *testing.T) {
	r := trial.Play(t, directed("wait 1; ?from = position(parcel).y; lift.floor = 1; wait 8; log(round(100 * (position(parcel).y - ?from)))", `
- {name: lift, prop: lift}
- {name: parcel, prop: box, size: [0.3, 0.3, 0.3], position: [0, 0.2, 0], mass: 2}`), 10)
	r.Expect("255")
}

func TestABallRollsDownAMeshAndKeepsItsBaseUnderneath(t *testing.T) {
	r := trial.Play(t, directed("", `
- {name: ramp, prop: ramp, position: [0, 0, -6]}
- {name: ball, prop: ball, position: [0, 1, -7.5], mass: 0.5}
- {name: wall, prop: wall, position: [0, 0, 1]}`), 20)
	if p := placementOf(r, "ball"); p.Position[1] != 0 || p.Tilt != 0 || p.Position[2] < -4 || p.Position[2] > 0.76 {
		t.Errorf("it ended as %+v", p)
	}
}

func TestSceneKeysSetFrictionBounceShapeAndTilt(t *testing.T) {
	trial.Play(t, directed(`push(icy, (2, 0, 0)); push(rough, (2, 0, 0)); push(round, (2, 0, 0)); wait 0.85
log(position(springy).y > 0.5, position(dead).y < 0.01); wait 2
log(position(icy).x > 1.5, position(rough).x < 0.5, position(round).x > 2, round(tilt_of(pin)), tilt_of(plank) > 19)`, `
- {name: icy, prop: box, size: [0.3, 0.1, 0.3], mass: 1, friction: 0.02}
- {name: rough, prop: box, size: [0.3, 0.1, 0.3], mass: 1, position: [0, 0, 1]}
- {name: round, prop: box, size: [0.3, 0.3, 0.3], mass: 1, position: [0, 0, 2], shape: sphere}
- {name: springy, prop: box, size: [0.3, 0.3, 0.3], mass: 1, position: [0, 1, 3], bounce: 0.9}
- {name: dead, prop: box, size: [0.3, 0.3, 0.3], mass: 1, position: [0, 1, 4]}
- {name: pin, prop: cylinder, size: [0.2, 1, 0.2], mass: 1, position: [0, 0.05, -3], tilt: [20, 0]}
- {name: plank, prop: box, size: [1, 0.1, 2], position: [5, 1, -3], tilt: [20, 0]}`), 4).Expect("true true|true true true 90 true")
}

func TestGravityIsTheWorldsAttribute(t *testing.T) {
	files := directed("wait 1; log(position(b).y); world.gravity = 2; wait 1; log(round(position(b).y))", "- {name: b, prop: box, mass: 1, position: [0, 5, 0]}")
	files[trial.Scene] += "\nattributes: {gravity: 0}"
	trial.Play(t, files, 3).Expect("5|4")
}

func TestWhatFallsOffTheFloorIsRemoved(t *testing.T) {
	r := trial.Play(t, directed("", "- {name: b, prop: box, mass: 1, position: [15, 0, 0]}"), 12)
	if len(r.Of(sim.KindRemove)) != 1 || !placementOf(r, "b").Gone {
		t.Errorf("it is %+v", placementOf(r, "b"))
	}
}

func TestWalkersKickLightThingsAndGoRoundHeavyOnes(t *testing.T) {
	for _, character := range []string{"human", "cow", "dog"} {
		t.Run(character, func(t *testing.T) {
			r := trial.Play(t, acted(character, "wait 1; walk_to((0, 0, 4)); walk_to((-5, 0, 4)); log(there)", `
- {name: ball, prop: ball, position: [0.05, 0, 2], mass: 0.45}
- {name: crate, prop: crate, position: [-2.5, 0, 4], mass: 60}`), 20).Expect("there")
			if at := mgl64.Vec3(placementOf(r, "ball").Position); at.Sub(mgl64.Vec3{0.05, 0, 2}).Len() < 0.5 {
				t.Errorf("the ball is still at %v", at)
			}
			expectAt(t, r, "crate", mgl64.Vec3{-2.5, 0, 4}, 0.05)
		})
	}
}

func TestAKickSendsABallFlying(t *testing.T) {
	for _, character := range []string{"human", "Knight"} {
		t.Run(character, func(t *testing.T) {
			files := acted(character, "wait 1; play(kick)", "- {name: ball, prop: ball, position: [-0.1, 0, 0.42], mass: 0.45}")
			if character == "Knight" {
				data, err := os.ReadFile("../../shared/corpus/gltf/kaykit-adventurers/Knight.glb")
				if err != nil {
					t.Skip(err)
				}
				files["assets/Knight.glb"] = string(data)
			}
			r := trial.Play(t, files, 1)
			expectAt(t, r, "ball", mgl64.Vec3{-0.1, 0, 0.42}, 0)
			if at := placementOf(r.Until(3), "ball").Position; at[2] < 2 {
				t.Errorf("the ball got to %.2f", at)
			}
		})
	}
}

func TestSomeoneAtATableLeavesItsThingsAlone(t *testing.T) {
	r := trial.Play(t, acted("human", "walk_to(table); turn_to(90); turn_to(0); wait 2; walk_to((3, 0, 1))", blocksOnATable), 10)
	expectAt(t, r, "high", mgl64.Vec3{0, 0.9, 1.68}, 0)
}

func TestTakingABlockLeavesItsNeighboursStanding(t *testing.T) {
	r := trial.Play(t, acted("human", "take(far); walk_to((3, 0, 0)); log(holds(far))", blocksOnATable+`
- {name: far, prop: box, size: [0.15, 0.15, 0.15], position: [0.16, 0.75, 1.8], mass: 0.5}
- {name: pin, prop: bottle, position: [0.25, 0.75, 1.65], mass: 0.3}`), 12).Expect("true")
	expectAt(t, r, "high", mgl64.Vec3{0, 0.9, 1.68}, 0)
	expectAt(t, r, "pin", mgl64.Vec3{0.25, 0.75, 1.65}, 0)
}

func TestWhatIsPutOnFurnitureIsOnIt(t *testing.T) {
	for _, prop := range []string{"table", "desk", "counter", "chair"} {
		t.Run(prop, func(t *testing.T) {
			trial.Play(t, acted("human", "try { take(block); put(block, it) } or { log(status(), holds(block)) }; wait 2; log(on(block, it), on(it, block))", `
- {name: it, prop: `+prop+`, position: [0, 0, 3], facing: 180}
- {name: block, prop: box, size: [0.12, 0.12, 0.12], position: [1, 0, 0], mass: 0.5}`), 20).Expect("true false")
		})
	}
}

func TestAThrownThingBouncesOffACharacter(t *testing.T) {
	r := trial.Play(t, directed("push(ball, (0, 1, -9))", `
- {name: ann, character: human}
- {name: ball, prop: ball, position: [0, 1.2, 3], mass: 0.45}`), 1)
	if at := placementOf(r, "ball").Position; at[2] < 0.5 {
		t.Errorf("the ball got to %v", at)
	}
}

func TestRelationsGoByATiltedThingsOwnSides(t *testing.T) {
	const slab = `
- {name: slab, prop: box, size: [1, 0.2, 2], position: [0, 1, 0], facing: 90, tilt: [20, 0]}
- {name: cube, prop: box, size: [0.2, 0.2, 0.2], position: [0, 1.3, 0], facing: 90, tilt: [20, 0], mass: 1}
- {name: rolled, prop: box, position: [5, 0.5, 0], tilt: [0, 90]}
- {name: cap, prop: box, size: [0.2, 0.2, 0.2], position: [4.5, 1, 0]}
- {name: globe, prop: sphere, position: [-5, 0, 0]}`
	for condition, want := range map[string]bool{
		"on(cube, slab)": true, "above(cube, slab)": true, "below(slab, cube)": true, "on(slab, cube)": false, "intersects(cube, slab)": false,
		"front_of((3, 0, 0), slab)": true, "behind((-3, 2, 0), slab)": true, "left_of((0, 1, -2), slab)": true,
		"above((2, 6, 0), slab)": true, "above((0, 6, 0), slab)": false, "point_front_of(slab).y < 0.6": true, "point_above(slab).x > 0.2": true,
		"intersects((-0.8, 1.4, 0), slab)": true, "intersects((0.8, 1.3, 0), slab)": false,
		"on(cap, rolled)": true, "above(cap, rolled)": true, "left_of((4.5, 3, 0), rolled)": true, "distance(point_on(rolled), cap) < 0.001": true,
		"intersects((-4.55, 0.95, 0.45), globe)": false, "intersects((-4.7, 0.5, 0), globe)": true,
	} {
		if got := trial.Play(t, directed("wait 1; log("+condition+")", slab), 1.2).Texts(sim.KindLog); got != fmt.Sprint(want) {
			t.Errorf("%s is %s", condition, got)
		}
	}
}

func TestABusyWorldIsTheSameAcrossSnapshots(t *testing.T) {
	files := acted("human", `attach(high, part(self, right_grip)); start glide(table, (2, 0, 2), 3); tint(table, red)
for ?i in [1, 2, 3, 4] { spawn(ball, (0.02 * ?i, 1, 3)); spawn(imp, (?i, 0, -3)); walk_to((0, 0, ?i - 2)); push(low, (1, 2, 0)) }
detach(high); remove(imp_2); hide(ball_1)`, blocksOnATable)
	files["templates/imp.yaml"] = "character: dog\ngoals: [perform wander()]"
	r := trial.Play(t, files, 0)
	var snapshots []*sim.Snapshot
	var hashes []string
	for second := range 10 {
		snapshots, hashes = append(snapshots, r.Snapshot()), append(hashes, r.Until(float64(second+1)).Hash())
	}
	for _, second := range []int{3, 0, 9, 1, 5, 2} {
		r.Restore(snapshots[second])
		for later := second; later < min(second+3, 10); later++ {
			if r.Until(float64(later+1)).Hash() != hashes[later] {
				t.Fatalf("from second %d, it differs by second %d", second, later+1)
			}
		}
	}
}
