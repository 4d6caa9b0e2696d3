package papers

import (
	"testing"

	"troupe/projects/internal/trial"
)

func TestCostaTheUniversalAgentSeesTheTruthAndReferees(t *testing.T) {
	files := cast(`
- {name: ann, character: human, knows: none, scripts: [race], goals: ["perform run_to((0, 0, 6))"]}
- {name: bob, character: human, knows: none, position: [0, 0, -1], facing: 180, speed: 2, scripts: [race], goals: ["perform run_to((0, 0, -7))"]}`,
		"race", "task run_to(?goal) { walk_to(?goal) }\nrule result when winner(?who) { log(self, ?who, knows(?who)) }",
		"referee", "rule judge when not decided and is(?who, human) and abs(position(?who).z) > 5 { believe decided; send(all, winner(?who)) }")
	files[trial.Scene] += "\nscripts: [referee]"
	trial.Play(t, files, 8).Expect("ann bob false|bob bob true")
}

func TestCostaSomeFactsAreCommonAndOthersPrivate(t *testing.T) {
	trial.Play(t, cast(`
- {name: ann, character: human, scripts: [mind], goals: [perform find()]}
- {name: bob, character: human, position: [18, 0, 0], scripts: [mind], goals: [perform check()]}`,
		"mind", `share fire(?where)
task find() { believe fire(deck); believe worried; wait 2; log(count(fire(?_))) }
task check() { wait 1; log(count(fire(deck)), count(worried)); forget fire(?_) }`), 3).Expect("1 0|0")
}

func TestCostaLogicalProceduresDeduceAWayThroughTheRooms(t *testing.T) {
	alone(t, `believe door(hall, kitchen); believe door(hall, study); believe door(study, attic)
define leads(?a, ?b) = ?a == ?b or door(?a, ?c) and leads(?c, ?b)
task go_to(?from, ?to) { if ?from != ?to { require door(?from, ?next) and leads(?next, ?to); log(?next); go_to(?next, ?to) } }
task main() { go_to(hall, attic) }`).Expect("study|attic")
}

func TestCostaABehaviouralFunctionIsOneStimulusAndResponse(t *testing.T) {
	alone(t, `rule moth when sees(lamp) and not near(self, lamp) { walk_to(lamp) }
task main() { wait 9; log(near(self, lamp)) }`, "{name: lamp, prop: sphere, position: [2, 0, 6]}").Expect("true")
}

func TestCostaALearnedProcedureAdaptsToWhatItsMotorSees(t *testing.T) {
	alone(t, `define obstructed = sees(?who) and is(?who, human) and front_of(?who, self) and distance(self, ?who) < 1.5
plan straight for perform move(?to) while not obstructed utility 1 { walk_to(?to) }
plan round for perform move(?to) { log(aside); walk_to(position(self) + (1.5, 0, 1)); walk_to(?to) }
task main() { perform move((0, 0, 7)); log(round(position(self).z)) }`, "{name: bob, character: human, position: [0, 0, 4]}").Expect("aside|7")
}

func TestCostaTheTopmostAgentThatUsesAStimulusKeepsIt(t *testing.T) {
	alone(t, `rule actor_level priority 2 when stimulus(?what) and ?what == fire { forget stimulus(?what); log(actor, ?what) }
rule motor_level priority 1 when stimulus(?what) { log(motor, ?what) }
task main() { believe stimulus(fire); believe stimulus(chair) }`).Expect("actor fire|motor chair")
}

func TestCostaTheEmotionGeneratorWorksOnMemory(t *testing.T) {
	trial.Play(t, cast(`
- {name: ann, character: human, scripts: [std/emotion, mind], beliefs: [dreads(fire(deck))], goals: [perform main()]}`,
		"mind", "task main() { log(self.emotion); believe fire(deck); wait 1; log(self.emotion) }"), 2).Expect("calm|distress")
}
