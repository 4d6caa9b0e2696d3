package papers

import (
	"testing"

	"troupe/projects/internal/trial"
	"troupe/runtime/sim"
)

func TestTaskLanguageASequenceFailsWithItsAction(t *testing.T) {
	alone(t, `task errand() { log(one); walk_to((500, 0, 0)); log(two) }
task main() { try { errand() } or { log(status()) } }`).Expect("one|unreachable")
}

func TestTaskLanguageParWaitsForBothAndAllocatesTheBody(t *testing.T) {
	alone(t, `task main() {
  par { walk_to((0, 0, 5)); log(walked) } and { play(nod); log(nodded) }
  log(both)
  try { par { walk_to((5, 0, 5)) } and { play(kick) } } or { log(status()) }
}`).Expect("nodded|walked|both|busy")
}

func TestTaskLanguageDoUntilIsTestedMeanwhileAtAChosenRate(t *testing.T) {
	alone(t, `task main() {
  do { walk_to((0, 0, 15)); log(never) } until time() > 1.2
  log(round(10 * time()))
  do { wait 9 } until time() > 2 every 3
  log(round(time()))
}`).Expect("12|4")
}

func TestTaskLanguageIfChoosesByClassAndSubtasksTakeArguments(t *testing.T) {
	alone(t, `task settle(?e: entity) { if is(?e, couch) { log(sprawls) } else { log(perches) } }
task main() { settle(sofa); settle(stool) }`,
		"{name: sofa, prop: box, class: couch, position: [3, 0, 0]}", "{name: stool, prop: box, position: [-3, 0, 0]}").Expect("sprawls|perches")
}

func TestTaskLanguageFourSetsOfVariables(t *testing.T) {
	alone(t, `task pour(?asked) { ?spilt = 1; self.drunk = ?asked - ?spilt; log(self.drunk, bottle.liquid - ?asked) }
task main() { pour(10) }`, "{name: bottle, prop: cylinder, position: [0, 0, 2], attributes: {liquid: 100}}").Expect("9 90")
}

func TestTaskLanguageSpatialRelationsAndRelativePositions(t *testing.T) {
	alone(t, `task main() {
  log(on(cup, table), above(cup, table), below(table, cup), front_of(table, self), behind(self, table), near(self, table))
  walk_to(point_left_of(table)); log(left_of(self, table), right_of(self, table), near(self, table))
}`, "{name: table, prop: box, size: [1, 1, 1], position: [0, 0, 4]}", "{name: cup, prop: box, size: [0.1, 0.1, 0.1], position: [0, 1, 4]}").
		Expect("true true true true true false|true false true")
}

func TestTaskLanguageExistsFindsAFreeTableWhileWalkingAround(t *testing.T) {
	trial.Play(t, cast(`
- {name: guest, character: human, sight: {range: 5}, knows: none, scripts: [guest], goals: [perform main()]}
- {name: table_1, prop: box, class: table, position: [2, 0, 3]}
- {name: chair_1, prop: box, class: chair, collider: none, position: [2, 0, 2]}
- {name: regular, character: human, position: [2, 0, 1.6]}
- {name: table_2, prop: box, class: table, position: [2, 0, 12]}
- {name: chair_2, prop: box, class: chair, position: [2, 0, 11]}`,
		"guest", `task main() with ?table, ?chair, ?human {
  do { walk_to((0, 0, 19)) } until exists(?table, is(?table, table)
    and not exists(?chair, is(?chair, chair) and near(?chair, ?table) and exists(?human, is(?human, human) and intersects(?human, ?chair))))
  log(?table, position(self).z < 12)
}`), 15).Expect("table_2 true")
}

func TestTaskLanguageWhoHasTheBall(t *testing.T) {
	for ours, want := range map[string]string{"[4, 0, 6]": "rival", "[0.6, 0, 5.4]": "nobody"} {
		alone(t, `task main() {
  if ?p.team == opponent and near(?p, ball) and front_of(ball, ?p) and not (?q.team == our and near(?q, ball)) { log(?p) } else { log(nobody) }
}`, "{name: ball, prop: sphere, size: [0.2, 0.2, 0.2], position: [0, 0, 5.4]}",
			"{name: rival, character: human, position: [0, 0, 6], facing: 180, attributes: {team: opponent}}",
			"{name: mate, character: human, position: "+ours+", attributes: {team: our}}").Expect(want)
	}
}

func TestTaskLanguageTheWorldsLawsAnswerAMessage(t *testing.T) {
	files := cast(`
- {name: guest, character: human, scripts: [guest], goals: [perform main()]}
- {name: bottle, prop: cylinder, position: [0, 0, 2], attributes: {liquid: 100}}`,
		"guest", "task main() { while bottle.liquid > 0 { send(world, drinks_from(bottle)); wait 1; log(bottle.liquid) } }",
		"laws", "rule sip when drinks_from(?it) { forget drinks_from(?it); ?it.liquid -= 50 }")
	files[trial.Scene] += "\nscripts: [laws]"
	trial.Play(t, files, 5).Expect("50|0")
}

func TestTaskLanguageOneTaskServesOtherBodiesAndRooms(t *testing.T) {
	trial.Play(t, cast(`
- {name: ann, character: human, scripts: [go], goals: [perform main()]}
- {name: daisy, character: cow, position: [10, 0, 0], scripts: [go], goals: [perform main()]}
- {name: tap, prop: box, class: water, position: [0, 0, 3]}
- {name: trough, prop: box, class: water, position: [10, 0, 8]}`,
		"go", "task main() { ?it = nearest(?x, is(?x, water)); walk_to(?it); play(nod); log(self, ?it) }"), 15).Expect("ann tap|daisy trough")
}

func TestSimHumanDecidesFromWhatItHasSensedAndRemembers(t *testing.T) {
	trial.Play(t, cast(`
- {name: ann, character: human, knows: none, sight: {angle: 90}, scripts: [look], goals: [perform main()]}
- {name: bob, character: human, position: [0, 0, -4], scripts: [go], goals: [perform main()]}`,
		"go", "task main() { wait 4; walk_to((0, 0, -8)) }",
		"look", `task main() {
  log(knows(bob)); turn_to(180); wait 0.5; log(sees(bob))
  turn_to(0); wait 7; log(sees(bob), round(position(bob).z))
  turn_to(180); wait 0.5; log(round(position(bob).z))
}`), 15).Expect("false|true|false -4|-8")
}

func TestSimHumanTheBodyFindsItsOwnWayRoundObstacles(t *testing.T) {
	r := alone(t, `rule detour when abs(position(self).x) > 2 { log(round_the_end) }
task main() { walk_to((0, 0, 4)); log(there) }`, "{name: wall, prop: box, size: [4, 2, 0.2], position: [0, 0, 2]}").Expect("round_the_end|there")
	if got := r.Texts(sim.KindAction); got != "walk_to" {
		t.Error(got)
	}
}
