package papers

import (
	"strings"
	"testing"

	"troupe/projects/internal/trial"
	"troupe/runtime/sim"
)

const rivals = `
- {name: farmer, character: human, scripts: [std/status, rival], goals: ["perform quarrel(cow, 0)"], attributes: {status: low, attitude: positive}}
- {name: cow, character: cow, position: [0, 0, 3], facing: 180, scripts: [std/status, rival], goals: ["perform quarrel(farmer, 0.5)"], attributes: {status: high, attitude: positive}}`

func TestPuppetTable1StatusAndAttitudeGoRoundBothCycles(t *testing.T) {
	const first = "farmer low negative|farmer high negative|cow high negative|cow low negative|cow low positive|farmer high positive"
	second := strings.NewReplacer("farmer", "cow", "cow", "farmer").Replace(first)
	r := trial.Play(t, cast(rivals, "rival", `rule tell when stands(?s, ?a) { log(self, ?s, ?a) }
task quarrel(?rival, ?delay) {
  wait ?delay
  while true {
    wait 1
    if stands(high, positive) and ?rival.status == low { win_against(?rival) } else if challenging { encounter(?rival) }
  }
}`), 30)
	want := strings.Join([]string{"farmer low positive|cow high positive", first, second, first}, "|")
	if got := r.Texts(sim.KindLog); !strings.HasPrefix(got, want) {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPuppetEncountersAreCountedSinceTheLastChangeAndChooseTheScript(t *testing.T) {
	trial.Play(t, cast(rivals, "rival", `plan tap for perform herd() { log(taps) }
plan swing for perform herd() when self.encounters >= 2 utility 1 { log(swings) }
task quarrel(?rival, ?delay) {
  if self == cow { return }
  for ?n in [1, 2, 3, 4] {
    if ?n == 4 { self.attitude = negative; wait 1 }
    perform herd(); encounter(cow); wait 1
  }
}`), 10).Expect("taps|taps|swings|taps")
}

func TestPuppetRule2TheCowLowersItsStatusAtTheSecondApproach(t *testing.T) {
	angry := strings.NewReplacer("low", "high", "positive", "negative").Replace(rivals)
	trial.Play(t, cast(angry, "rival", `task quarrel(?rival, ?delay) {
  wait ?delay
  for ?n in [1, 2] { if self == farmer { encounter(cow) } else { log(self.status) }; wait 1 }
}`), 5).Expect("high|low")
}

func TestPuppetFigure10ModesLeadFromDefaultToProjectToSuccessOrFailure(t *testing.T) {
	for farmer, want := range map[string]string{
		"wait 1; walk_to((0, 0, -18), 9)":                                "default|project|success",
		"wait 1; walk_to((0, 0, -12), 9); walk_to((0, 0, 6), 9); wait 9": "default|project|failure",
	} {
		files := cast(`
- {name: cow, character: cow, modes: cow, sight: {range: 6, angle: 360}}
- {name: farmer, character: human, position: [0, 0, -3], scripts: [farmer], goals: [perform main()]}
- {name: gramophone, prop: marker, position: [0, 0, 8]}`, "farmer", "task main() { "+farmer+" }")
		files["modes/cow.yaml"] = `modes:
- {name: default, priority: 1, behaviours: [{do: play(graze)}]}
- {name: project, priority: 2, behaviours: [{do: "walk_to(gramophone, 1)"}]}
- {name: success, priority: 3, behaviours: [{do: play(dance)}]}
- {name: failure, priority: 3, behaviours: [{do: play(shake_head)}]}
edges:
- {from: default, to: project, when: not sees(farmer), for: 0.5}
- {from: project, to: failure, when: "sees(farmer) and near(self, farmer)"}
- {from: project, to: success, on: success}`
		if got := trial.Play(t, files, 15).Texts(sim.KindMode); got != want {
			t.Errorf("%s: %s", farmer, got)
		}
	}
}

func TestPuppetTheReactionsPriorityDecidesWhetherItInterrupts(t *testing.T) {
	files := cast(`
- {name: farmer, character: human, modes: farmer, scripts: [fight]}
- {name: sheep, character: sheep, position: [0, 0, 2], scripts: [sheep], goals: [perform main()]}`,
		"sheep", "task main() { wait 1; send(all, baa); wait 4; send(all, baa) }",
		"fight", "rule main_fight when time() > 4 { set_priority(react, 0); log(fights) }")
	files["modes/farmer.yaml"] = `modes:
- {name: sweep, priority: 1, behaviours: [{do: "log(sweeps); wait 6; log(swept, round(time()))", once: true}]}
- {name: react, priority: 5, interrupt: true, behaviours: [{do: "forget baa; log(reacts); wait 1"}]}
edges: [{from: any, to: react, when: baa}]`
	trial.Play(t, files, 10).Expect("sweeps|reacts|fights|swept 7")
}

func TestPuppetReactionsDependOnTheAvatarsMoodAndFocusArea(t *testing.T) {
	for sheep, want := range map[string]string{
		"position: [0, 0, 2], facing: 180, attributes: {mood: positive}": "follows",
		"position: [0, 0, 2], facing: 180, attributes: {mood: negative}": "backs away",
		"position: [0, 0, 2], facing: 90, attributes: {mood: positive}":  "glances",
		"position: [0, 0, 5], facing: 180, attributes: {mood: positive}": "glances",
		"position: [0, 0, 9], facing: 180, attributes: {mood: positive}": "ignores",
	} {
		alone(t, `define focused = distance(self, sheep) < 3
  and angle_between(turned_by((0, 0, 1), facing(sheep)), position(self) - position(sheep)) < 30
plan pleased for perform react() when focused and sheep.mood == positive utility 2 { log(follows) }
plan put_off for perform react() when focused and sheep.mood == negative utility 2 { log("backs away") }
plan mild for perform react() when distance(self, sheep) < 6 utility 1 { log(glances) }
plan none for perform react() { log(ignores) }
task main() { perform react() }`, "{name: sheep, character: sheep, "+sheep+"}").Expect(want)
	}
}

func TestPuppetSeveralPlansForAGoalGiveVariety(t *testing.T) {
	got := alone(t, `plan a for perform gloat() { log(dance) }
plan b for perform gloat() { log(sing) }
task main() { while time() < 5 { perform gloat(); wait 0.2 } }`).Texts(sim.KindLog)
	if strings.Count(got, "dance") < 5 || strings.Count(got, "sing") < 5 {
		t.Error(got)
	}
}

func TestPuppetImportanceAndUtilityTogetherChooseTheOneGoal(t *testing.T) {
	alone(t, `plan p for perform sweep() utility 0 { log(sweep) }
plan q for perform herd() utility 2 { log(herd) }
task main() { post perform sweep() priority -1; post perform herd() priority -2.5 }`).Expect("herd|sweep")
}

func TestPuppetPrioritiesFollowEmotionsAndSwitchingRunsTransitions(t *testing.T) {
	alone(t, `task sweep() { log(sweeps); wait 3; log(swept, round(time())) } on suspend { log("drops broom") } on resume { log("takes broom") }
task rage() { log(rages); wait 2 }
rule provoked when time() > 1 { self.anger = 5 }
task main() { self.anger = 0; post perform sweep() priority -1; post perform rage() priority self.anger - 2 }`).
		Expect("sweeps|drops broom|rages|takes broom|swept 5")
}

func TestPuppetAnExitStatusSpawnsASubgoal(t *testing.T) {
	trial.Play(t, cast(`
- {name: farmer, character: human, sight: {range: 8, angle: 90}, scripts: [seek], goals: [perform main()]}
- {name: cow, character: cow, position: [0, 0, 4], scripts: [go], goals: [perform main()]}`,
		"go", "task main() { wait 2; walk_to((5, 0, 4), 4) }",
		"seek", `plan turn_about for perform look_for_it(?it) { do { turn_to(facing(self) + 40) } until sees(?it) }
task main() { turn_to(-120); wait 6; try { face(cow) } or { log(status()); perform look_for_it(cow) }; log(sees(cow)) }`), 15).Expect("vanished|true")
}

func TestPuppetAnAutonomousActionEndsOnlyWhenSuperseded(t *testing.T) {
	done := alone(t, `task main() { start follow(cow, 2); wait 6; start walk_to((0, 0, 0)); wait 4 }`, "{name: cow, character: cow, position: [0, 0, 5]}").Of(sim.KindAction)
	if len(done) != 2 || done[0].Text != "follow" || done[0].Status != "superseded" || done[0].Time < 6 {
		t.Errorf("the body did %v", done)
	}
}

func TestPuppetAgentsVerbaliseTheirGoals(t *testing.T) {
	const script = `rule narrate when pursues(visit(?where)) { think("I want to see the " + ?where) }
task visit(?where) { wait 1 }
task main() { post perform visit(bookshelf) }`
	if got := alone(t, script).Texts(sim.KindThink); got != "I want to see the bookshelf" {
		t.Error(got)
	}
}
