package projects_test

import (
	"testing"

	"troupe/projects/internal/trial"
	"troupe/runtime/sim"
)

func TestALineFromTheConsoleGoesOnAfterItPostsAGoal(t *testing.T) {
	run := trial.Play(t, trial.Solo("task main() { wait 9 }\ntask errand() { log(errand) }", ""), 0.1)
	if err := run.Give(sim.Input{Kind: sim.InputRun, Who: "actor", Text: "post perform errand() priority 5; log(after)"}); err != nil {
		t.Fatal(err)
	}
	run.Until(1).Expect("errand|after")
}

func TestAJointStandsForItsWholeWhereAnActionNeedsAnEntity(t *testing.T) {
	files := trial.Solo(`task main() { stand_at(part(bob, head)); log(near(self, bob)); start follow(part(bob, head), 1); wait 1 }`, "")
	files[trial.Scene] += "- {name: bob, character: human, position: [0, 0, 3]}\n"
	trial.Play(t, files, 8).Expect("true")
}
