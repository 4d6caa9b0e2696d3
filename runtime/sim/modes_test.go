package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

func mode(name string, behaviours ...string) scene.Mode {
	m := scene.Mode{Name: name, Priority: 1}
	for _, b := range behaviours {
		m.Behaviours = append(m.Behaviours, scene.Behaviour{Do: text(b), Weight: 1})
	}
	return m
}

func edge(from, to, when string) scene.Edge {
	return scene.Edge{From: text(from), To: text(to), When: text(when)}
}

func (r *recording) modes() string {
	var entered []string
	for _, e := range r.events {
		if e.Kind == sim.KindMode {
			entered = append(entered, fmt.Sprintf("%s@%d", e.Text, e.Tick))
		}
	}
	return strings.Join(entered, " ")
}

func graphScene(modes []scene.Mode, edges ...scene.Edge) *scene.Scene {
	actor := human("actor", vec{}, "")
	actor.Mind.Graph = &scene.Graph{Modes: modes, Edges: edges}
	return sceneOf(actor, marker("gate", vec{0, 0, 15}))
}

func TestWhenEdgesAreTaken(t *testing.T) {
	with := func(e scene.Edge, on scene.Outcome, after, held float64) scene.Edge {
		e.On, e.After, e.For = on, after, held
		return e
	}
	ab := edge("a", "b", "")
	for name, c := range map[string]struct {
		behaviour string
		edges     []scene.Edge
		want      string
	}{
		"no edges":          {"wait 1", nil, "a@0"},
		"one switch a tick": {"wait 1", []scene.Edge{ab, edge("b", "c", "")}, "a@0 b@1 c@2"},
		"in listed order":   {"wait 1", []scene.Edge{edge("a", "c", "true"), ab}, "a@0 c@1"},
		"after":             {"wait 9", []scene.Edge{with(ab, scene.Whenever, 2, 0)}, "a@0 b@60"},
		"on success":        {"wait 1", []scene.Edge{with(edge("a", "c", ""), scene.OnFailure, 0, 0), with(ab, scene.OnSuccess, 0, 0)}, "a@0 b@31"},
		"on failure":        {"fail", []scene.Edge{with(edge("a", "c", ""), scene.OnSuccess, 0, 0), with(ab, scene.OnFailure, 0, 0)}, "a@0 b@1"},
		"all must hold":     {"wait 1", []scene.Edge{with(edge("a", "b", "time() > 0.5"), scene.OnSuccess, 2, 0)}, "a@0 b@62"},
		"for starts afresh": {"wait 9", []scene.Edge{with(edge("a", "b", "time() < 0.9 or time() >= 2"), scene.Whenever, 0, 1)}, "a@0 b@90"},
		"any, but not self": {"wait 9", []scene.Edge{edge("any", "c", "time() >= 1")}, "a@0 c@30"},
		"to itself":         {"wait 9", []scene.Edge{with(edge("a", "a", ""), scene.Whenever, 2, 0)}, "a@0 a@60"},
		"atomic holds on":   {"atomic { wait 1 }; wait 9", []scene.Edge{ab}, "a@0 b@31"},
	} {
		if got := play(t, graphScene([]scene.Mode{mode("a", c.behaviour), mode("b"), mode("c")}, c.edges...), 4).modes(); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestLeavingAModeStopsItsBehaviourAndRunsExitThenEnter(t *testing.T) {
	a, b := mode("a", "walk_to(gate); log(no)"), mode("b", "wait 99")
	a.Enter, a.Exit, b.Enter = text("log(in_a)"), text("log(out_a)"), text("log(in_b); turn_to(90); log(at_once)")
	r := play(t, graphScene([]scene.Mode{a, b}, edge("a", "b", "time() >= 2")), 20)
	r.expect(t, "in_a|out_a|in_b|at_once")
	if status := r.Mode(0); r.at(0)[2] > 2.8 || r.Entities()[0].Facing != 90 || status != (sim.ModeStatus{Name: "b", Index: 1, Since: 2}) {
		t.Errorf("ended at %v, in %+v", r.Entities()[0], status)
	}
}

func TestVariablesTravelAsFarAsTheStart(t *testing.T) {
	modes := []scene.Mode{mode("a"), mode("b", "log(b, ?x)"), mode("c", "log(c, ?x, ?y); self.n += 1")}
	s := graphScene(modes, edge("a", "b", "self.n < 2 and ?x in [self.n]"), edge("b", "c", "?y in [?x + 10]"), edge("c", "a", ""))
	s.Entities[0].Attributes = number("n", 0)
	play(t, s, 1).expect(t, "b 0|c 0 10|b 1|c 1 11")
}

func TestBehavioursArePickedByConditionWeightAndOnce(t *testing.T) {
	m := mode("a", "log(once)", "log(never)", "log(?w)", "log(light)")
	m.Behaviours[0].Once, m.Behaviours[1].When = true, text("false")
	m.Behaviours[2].When, m.Behaviours[2].Weight = text("?w in [heavy]"), 3
	said := play(t, graphScene([]scene.Mode{m}), 20).said()
	once, never, heavy, light := strings.Count(said, "once"), strings.Count(said, "never"), strings.Count(said, "heavy"), strings.Count(said, "light")
	if once != 1 || never != 0 || heavy+light != 599 || heavy < 410 || heavy > 490 {
		t.Errorf("once %d, never %d, heavy %d, light %d", once, never, heavy, light)
	}
}

func TestAGoalOutranksTheModeThatItWasPostedIn(t *testing.T) {
	urgent := mode("b", "log(b); wait 1")
	urgent.Priority = 5
	back := edge("b", "a", "")
	back.On = scene.OnSuccess
	s := graphScene([]scene.Mode{mode("a", "log(a); wait 99"), urgent}, edge("a", "b", "time() == 1"), back)
	graph := s.Entities[0].Mind.Graph
	s.Entities[0].Mind = scripted("log(goal); wait 2; log(round(time()))")
	s.Entities[0].Mind.Graph = graph
	play(t, s, 5).expect(t, "goal|b|3|a")
}

func TestGraphsAreChecked(t *testing.T) {
	waits := mode("patrol")
	waits.Enter = text("wait 1")
	for want, s := range map[string]*scene.Scene{
		`there is no mode named "patorl"; did you mean patrol?`: graphScene([]scene.Mode{mode("patrol")}, edge("any", "patorl", "")),
		"there is already a mode named a":                       graphScene([]scene.Mode{mode("a"), mode("a")}),
		"no way leads from the start to the mode b":             graphScene([]scene.Mode{mode("a"), mode("b")}, edge("b", "a", "")),
		"?who has no value here":                                graphScene([]scene.Mode{mode("a"), mode("b", "face(?who)")}, edge("a", "b", "not sees(?who)")),
		"cannot wait":                                           graphScene([]scene.Mode{waits}),
	} {
		if _, problems := program.Compile(s); len(problems) != 1 || !strings.Contains(problems.Error(), want) {
			t.Errorf("got %v, want %s", problems, want)
		}
	}
}

func TestUnusedScriptsMayLeanOnEachOther(t *testing.T) {
	script := func(file, source string) *scene.Script {
		s := &scene.Script{Text: text(source)}
		s.Text.Place.File = file
		return s
	}
	unused := []*scene.Script{script("a", "task main() { help(); walk_to(elsewhere) }"), script("b", "task main() { hlep() }\ntask help() { }")}
	if problems := program.CheckUnused(sceneOf(), unused, nil); problems.Error() != "b:1:15: error: there is no action or task named hlep; did you mean help?" {
		t.Errorf("got %v", problems)
	}
}

func TestAnInterruptingModePausesTheOther(t *testing.T) {
	work, react := mode("work", "wait 2; log(\"worked\", time())"), mode("react", "forget poke; wait 1")
	work.Exit, react.Priority, react.Interrupt = text("log(\"left\", time())"), 5, true
	late := edge("work", "rest", "")
	late.After = 4
	s := graphScene([]scene.Mode{work, react, mode("rest")}, edge("any", "react", "poke"), late)
	s.Entities[0].Mind.Scripts = scripted("rule r when time() >= 1 { believe poke }\ntask t() { }").Scripts
	r := play(t, s, 6)
	if r.expect(t, "worked 3.03333333333|left 5.03333333333"); r.modes() != "work@0 react@30 rest@151" {
		t.Error(r.modes())
	}
}

func TestPrioritiesChangeDuringPlay(t *testing.T) {
	s := graphScene([]scene.Mode{mode("work", "wait 2; log(\"worked\", time(), priority_of(work), in_mode(work)); wait 9")})
	s.Entities[0].Mind.Scripts = scripted(`post perform idle() priority 0.5
		task idle() { log("idle", time()); wait 1 }
		rule bored when time() >= 1 { set_priority(work, 0) }`).Scripts
	play(t, s, 4).expect(t, "idle 1|worked 3 0 true")
}

func TestAModeMayHoldAGraph(t *testing.T) {
	done, over := edge("fetch", "end", ""), edge("errand", "idle", "")
	done.On, over.On = scene.OnSuccess, scene.OnSuccess
	fetch, end := mode("fetch", "log(\"fetch\", ?what); wait 1"), mode("end")
	end.Exit = text("log(\"inner exit\")")
	errand := mode("errand")
	errand.Exit, errand.Graph = text("log(\"outer exit\")"), &scene.Graph{Name: "inner", Modes: []scene.Mode{fetch, end}, Edges: []scene.Edge{done}}
	s := graphScene([]scene.Mode{mode("idle"), errand}, edge("idle", "errand", "?what in [milk] and time() < 1"), over)
	run := sim.New(compile(t, s), 1)
	for range 5 {
		run.Step()
	}
	if modes := run.Modes(0); len(modes) != 2 || modes[1].Name != "fetch" || modes[1].Depth != 1 || modes[1].Graph != "inner" || run.Mode(0).Name != "errand" {
		t.Errorf("it is in %+v", modes)
	}
	r := play(t, s, 3)
	if r.expect(t, "fetch milk|inner exit|outer exit"); r.modes() != "idle@0 errand@1 fetch@1 end@32 idle@33" {
		t.Error(r.modes())
	}
}

func TestModesThatFlipEarnAWarning(t *testing.T) {
	slow := edge("b", "a", "")
	slow.After = 0.5
	for want, back := range map[string]scene.Edge{"the modes a and b flip back and forth": edge("b", "a", "true"), "": slow} {
		if got := play(t, graphScene([]scene.Mode{mode("a"), mode("b")}, edge("a", "b", "true"), back), 9).said(); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAGraphsParametersMustBeSet(t *testing.T) {
	s := graphScene([]scene.Mode{mode("a", "walk_to(self.post)")})
	s.Entities[0].Mind.Graph.Parameters = []string{"post"}
	if _, problems := program.Compile(s); !strings.Contains(problems.Error(), "the parameter post, which actor does not set") {
		t.Error(problems)
	}
	s.Entities[0].Attributes = []scene.Attribute{{Name: "post", Value: scene.Literal{Kind: scene.Word, Word: "gate"}}}
	if r := play(t, s, 2); r.at(0)[2] < 1 {
		t.Errorf("it is at %v", r.at(0))
	}
}
