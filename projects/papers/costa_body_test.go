package papers

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/internal/trial"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

func TestCostaFigure7AWalkIsATreeOfMotors(t *testing.T) {
	r := trial.Play(t, trial.Solo("task main() { walk_to((5, 0, 5)) }", ""), 0.1)
	var tree []string
	for _, motor := range r.Actions(0)[0].Motors {
		tree = append(tree, strings.Repeat(">", motor.Depth)+motor.Name)
	}
	if got, want := strings.Join(tree, " "), "walk >go to >>follow path >>>face >>>>turn >>>move >>>>step"; got != want {
		t.Errorf("the tree is\n     %s\nwant %s", got, want)
	}
}

func TestCostaAStimulusGoesDownUntilATaskUsesIt(t *testing.T) {
	trial.Play(t, cast(`
- {name: actor, character: human, facing: 180, scripts: [main], goals: [perform main()]}
- {name: fox, character: human, position: [-2, 0, 5]}
- {name: hen, character: human, position: [2, 0, 5]}`, "main", `
task main() { par { guard() } and { stroll() } }
task guard() { while true { wait until notices(sight, fox); heed(fox); log("guard takes the fox") } }
task stroll() { start turn_to(0); while true { wait until notices(sight, ?who); heed(?who); log("stroll gets", ?who) } }`), 3).
		Expect("stroll gets hen|guard takes the fox")
}

func TestCostaAMotorGetsOnlyTheStimuliThatNoTaskHasUsed(t *testing.T) {
	for rule, want := range map[string]string{"": "completed", "rule deaf when notices(hearing, ?x) { heed(?x) }": "timeout"} {
		trial.Play(t, cast(`
- {name: actor, character: human, knows: scenery, sight: {range: 2}, scripts: [main], goals: [perform main()]}
- {name: cat, character: human, position: [0, 0, -14], scripts: [cat], goals: [perform mew()]}`,
			"cat", "task mew() { wait 0.5; noise(mew, 20) }",
			"main", "task main() { try { look_for(cat, 12); log(completed) } or { log(status()) } }\n"+rule), 13).Expect(want)
	}
}

func TestCostaAnInsectWithOneRuleCirclesALamp(t *testing.T) {
	r := trial.Play(t, cast(`
- {name: moth, prop: ball, size: [0.05, 0.05, 0.05], position: [5, 1.5, 0], speed: 2, sight: {range: 8}, scripts: [moth]}
- {name: bulb, prop: sphere, size: [0.2, 0.2, 0.2], position: [0, 2, 0]}
- {name: far, prop: sphere, position: [15, 2, 0]}`, "moth", `
rule circle every 0.1 when sees(bulb) and not sees(far) {
  ?to = position(bulb) - position(self)
  start walk((?to.z, 0, -?to.x) + ?to * (distance(self, bulb) - 0.7), 1)
}`), 6)
	swept, last := 0.0, r.Entities()[0].Position
	for r.Time() < 14 {
		at := r.Until(r.Time() + 0.1).Entities()[0].Position
		if apart := mgl64.Vec3(at).Sub(mgl64.Vec3{0, 2, 0}).Len(); apart > 1.2 || apart < 0.4 {
			t.Fatalf("at %.1f s it is %.2f m from the lamp", r.Time(), apart)
		}
		swept, last = swept+math.Remainder(math.Atan2(at[0], at[2])-math.Atan2(last[0], last[2]), 2*math.Pi), at
	}
	if turns := math.Abs(swept) / (2 * math.Pi); turns < 2 {
		t.Errorf("it went round %.1f times", turns)
	}
}

func TestCostaTheBusLetsOutTimedMotionsAtItsClock(t *testing.T) {
	r := trial.Play(t, trial.Solo("task main() { wait 0.4; start walk_to((3, 0, 0)); wait 0.4; play(wave); wait 10 }", ""), 0)
	r.SetClock(1)
	var moved mgl64.Vec3
	var turned float64
	began := map[string]int{}
	for r.Time() < 6 {
		r.Step()
		for _, m := range r.Motions() {
			if r.Tick()%sim.TicksPerSecond != 0 || m.From < r.Tick()-sim.TicksPerSecond || m.To > r.Tick() {
				t.Fatalf("%+v came out at tick %d", m, r.Tick())
			}
			if moved, turned = moved.Add(m.Move), turned+m.Turn; began[m.Motor] == 0 {
				began[m.Motor] = m.From
			}
		}
	}
	if at := r.Entities()[0]; moved.Sub(at.Position).Len() > 1e-6 || math.Abs(turned-at.Facing) > 1e-6 {
		t.Errorf("the motions add up to %v and %v°, and it is at %+v", moved, turned, at)
	}
	if began["turn"] != 12 || began["play"] != 24 || began["step"] < 12 || len(began) != 3 {
		t.Errorf("the motors first sent at these ticks: %v", began)
	}
}

func TestCostaACoarseCharacterIsShownOneClockLateWithAGaitAdded(t *testing.T) {
	files := trial.Solo("task main() { walk_to((0, 0, 12)) }", "coarse: true")
	plain := trial.Play(t, files, 4)
	files[trial.Scene] += "clock: 1\n"
	late := trial.Play(t, files, 4)
	if plain.Hash() != late.Hash() {
		t.Error("the clock has changed the run")
	}
	var frame scene.Frame
	late.Frame(0, &frame)
	shown, truth := frame.Figures[0], late.Entities()[0].Position[2]
	if lag := (truth - shown.Position[2]) / 1.4; math.Abs(lag-1) > 0.05 {
		t.Errorf("it is shown %.2f s late", lag)
	}
	var walking float32
	for _, layer := range shown.Gaits {
		if layer.Clip != nil && strings.Contains(layer.Clip.Name, "walk") {
			walking += layer.Weight
		}
	}
	if walking < 0.95 {
		t.Errorf("its walk has the weight %v", walking)
	}
}
