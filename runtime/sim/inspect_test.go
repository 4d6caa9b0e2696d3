package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

func watchman() *scene.Scene {
	guard := human("guard", vec{}, "task look() {\n par { wait 100 } and {\n  wait 100 } }\n"+
		"task open() needs has(key) gives ajar and not locked { }\ntask fetch() gives has(key) { }\nbelieve locked")
	guard.Mind.Graph = &scene.Graph{Name: "watch",
		Modes: []scene.Mode{{Name: "idle", Behaviours: []scene.Behaviour{{Do: text("look()"), Weight: 1}}}, {Name: "alarm"}},
		Edges: []scene.Edge{{From: text("idle"), To: text("alarm"), When: text("random() < 2 and sees(thief)"), For: 1}, {From: text("alarm"), To: text("idle")}, {From: text("idle"), To: text("alarm"), After: 50}}}
	return sceneOf(guard, human("thief", vec{0, 0, -3}, ""))
}

func TestAskingARunChangesNothing(t *testing.T) {
	asked, plain := sim.New(compile(t, watchman()), 1), sim.New(compile(t, watchman()), 1)
	for range 30 {
		asked.Step()
		plain.Step()
		asked.Edges(0)
		steps, err := asked.Plan(t.Context(), 0, "ajar")
		if got := fmt.Sprint(len(steps), err); got != "2 <nil>" || fmt.Sprint(steps[1].Call, steps[1].Gives, steps[1].Takes) != "open[ajar] [locked]" {
			t.Fatalf("the plan is %v: %v", steps, err)
		}
	}
	if asked.Hash() != plain.Hash() {
		t.Error("asking changed the run")
	}
	if _, err := asked.Plan(t.Context(), 0, "rich"); err == nil || !strings.Contains(err.Error(), "rich cannot be reached") {
		t.Errorf("an impossible goal gave %v", err)
	}
	if got := fmt.Sprint(asked.Running(0)); got != "[folder/test.act:1:1 folder/test.act:2:2 folder/test.act:2:8 folder/test.act:3:3]" {
		t.Errorf("it is running %s", got)
	}
}

func TestInputsMoveAThingAndRunALine(t *testing.T) {
	r := &recording{Sim: sim.New(compile(t, watchman()), 1)}
	give := func(input sim.Input, ticks int) {
		if err := r.Give(input); err != nil {
			t.Fatal(err)
		}
		for range ticks {
			r.events = append(r.events, r.Step()...)
		}
	}
	give(sim.Input{Kind: sim.InputDo, Who: "thief", Text: `log("tried", self)`}, 15)
	if got := fmt.Sprint(r.Edges(0)); got != "[{watch 0 false 0} {watch 2 false 49.5}]" {
		t.Errorf("with the thief behind him, the edges are %s", got)
	}
	give(sim.Input{Kind: sim.InputPut, Who: "thief", Position: vec{0, 0, 3}}, 15)
	if got := fmt.Sprint(r.Edges(0)); got != "[{watch 0 true 0.5} {watch 2 false 49}]" {
		t.Errorf("with the thief before him, the edges are %s", got)
	}
	give(sim.Input{Kind: sim.InputDo, Who: "guard", Text: "achieve ajar; log(believes(locked))"}, 10)
	r.expect(t, "tried thief|false")
	if err := r.Give(sim.Input{Kind: sim.InputDo, Who: "guard", Text: "lok()"}); err == nil || !strings.Contains(err.Error(), "did you mean") {
		t.Errorf("a mistyped line gave %v", err)
	}
	again := sim.New(compile(t, watchman()), 1)
	for inputs := r.Inputs(); again.Tick() < r.Tick(); again.Step() {
		for ; len(inputs) > 0 && inputs[0].Tick == again.Tick(); inputs = inputs[1:] {
			if err := again.Give(inputs[0]); err != nil {
				t.Fatal(err)
			}
		}
	}
	if again.Hash() != r.Hash() {
		t.Error("the same inputs gave another run")
	}
}
