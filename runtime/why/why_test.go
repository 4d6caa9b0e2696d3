package why_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/runtime/why"
)

const script = `believe tired
rule answer when hello(?who) and not busy { post perform chat(?who) priority 3 }
rule late when time() > 1 for 60 { log(late) }
rule nudge when tired { send(self, hello(ann)) }
plan sit_down for perform chat(?who) when tired utility 2 { listen(?who) }
plan stand_by for perform chat(?who) utility 1 { wait 1 }
plan dance for perform chat(?who) when happy or self.mood > 2 { wait 1 }
plan skip for perform party() { wait 1 }
task listen(?who) { wait until done(?who) }
task main() { wait 100 }
rule finish_up when time() > 50 { believe done(ann); believe happy; believe busy }
rule alarm when happy { post perform ring() priority 9 }
task ring() { toll(); achieve heard }
task toll() { wait 1; ring() }
plan rest for perform idle() { perform nap() }
plan doze for perform nap() { wait 50 }
rule weary when tired { post perform idle() priority 20 }
rule roused when time() > 1 { drop idle() }`

func played(t *testing.T) (*sim.Sim, why.Past) {
	t.Helper()
	text := func(source string) scene.Text {
		return scene.Text{Source: source, Place: diag.Place{File: "a.act", Line: 1, Column: 1}}
	}
	p, problems := program.Compile(&scene.Scene{Floor: [2]float64{8, 8}, Entities: []scene.Entity{{
		Name: "actor", Kind: scene.Character, Parent: -1, Speed: 1, Radius: 0.3, Bounds: model.Box{Max: mgl32.Vec3{0, 1.8, 0}},
		Attributes: []scene.Attribute{{Name: "mood", Value: scene.Literal{Kind: scene.Number, Number: 1}}},
		Mind:       scene.Mind{Scripts: []*scene.Script{{Text: text(script)}}, Goals: []scene.Text{text("perform main()")}},
	}}})
	if p == nil {
		t.Fatal(problems)
	}
	s := sim.New(p, 1)
	first := s.Snapshot()
	for s.Time() < 3 {
		s.Step()
	}
	return s, func(int) *sim.Snapshot { return first }
}

func TestWhyGoesFromTheWaitUpToTheMessageBehindIt(t *testing.T) {
	s, past := played(t)
	answer, err := why.Doing(t.Context(), s, past, "actor")
	const want = `actor is waiting for done(ann), false since the start: it does not believe that.
That is part of the task listen(ann).
That is part of the plan sit_down, for chat(ann).
That is for the goal chat(ann) (priority 5).
It took up that goal at 0.0 s, when the rule answer fired: hello(ann) (told by actor at 0.0 s) and not busy were true.
`
	if answer.String() != want {
		t.Errorf("got\n%v%v\nwant\n%s", answer, err, want)
	}
	links := map[why.Link]int{}
	for _, line := range answer {
		for _, part := range line.Parts {
			links[part.Link]++
		}
	}
	if links[why.ToLine] < 6 || links[why.ToMoment] != 2 || links[why.ToThing] != 2 {
		t.Errorf("the links are %v", links)
	}
}

func TestWhyNot(t *testing.T) {
	s, past := played(t)
	for name, want := range map[string]string{
		"stand_by":  "applies, with the utility 1, but sit_down was chosen, whose utility is now 2",
		"dance":     "needs happy or self.mood > 2, false since the start: it does not believe that, and self.mood is 1",
		"sit_down":  "is running now",
		"skip":      "Nothing is asking for party",
		"main()":    "the goal main (priority 0), but the goal chat(ann) (priority 5) outranks it",
		"answer":    "fired at 0.0 s, and its condition still holds",
		"late":      "fires once it has done so for 60 s",
		"finish_up": "needs time() > 50, false since the start: time() is 3",
		"toll": "The task ring would ask for toll.\n  Nothing is asking for ring: no goal has been posted for it, and nothing that is running performs or calls it.\n" +
			"  The rule alarm would ask for ring.\n    The rule alarm needs happy, false since the start",
		"nap":   "The plan doze was taken up at 0.0 s, and is no longer under way. At 1.0 s the goal idle was dropped",
		"heard": "The task ring would ask for heard",
		"rest":  "The goal idle was dropped at 1.0 s",
		"wait":  "has no mode, edge, plan, rule or goal",
		"dnace": "did you mean dance?",
	} {
		answer, err := why.NotDoing(t.Context(), s, past, "actor", why.Subject{Name: name})
		got := answer.String()
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %swant %s", name, got, want)
		}
	}
}

func TestEverySubjectHasAnAnswerBeforeTheFirstTick(t *testing.T) {
	graph := &scene.Graph{Modes: []scene.Mode{{Name: "rest"}, {Name: "work"}},
		Edges: []scene.Edge{{From: scene.Text{Source: "rest"}, To: scene.Text{Source: "work"}, After: 5}}}
	p, problems := program.Compile(&scene.Scene{Mind: scene.Mind{Graph: graph, Scripts: []*scene.Script{{Text: scene.Text{
		Source: "rule watch when sees(world) { log(seen) }", Place: diag.Place{File: "a.act"}}}}}})
	if p == nil {
		t.Fatal(problems)
	}
	s := sim.New(p, 1)
	first := s.Snapshot()
	for _, subject := range why.Subjects(s, "world") {
		want := "Its graph has not started yet"
		if subject.Kind == why.Rule {
			want = "world has no shape that could be seen"
		}
		if answer, err := why.NotDoing(t.Context(), s, func(int) *sim.Snapshot { return first }, "world", subject); !strings.Contains(answer.String(), want) {
			t.Errorf("%v: got %v%v, want %s", subject, answer, err, want)
		}
	}
}

func TestAConditionIsQuotedAsItWasWritten(t *testing.T) {
	for _, condition := range []string{
		"-(time() + 1) > 0", "(time() + 1) * 2 > 9", "(position(self) + position(self)).x > 1", "sum(?n, ?n in [1, 2]) > 3",
		"lowest(?n, ?n * 2, ?n in [1, 2]) > 3", "nearest(?n, knows(?n)) == 3", "wording(late) == early",
	} {
		source := scene.Text{Source: "rule odd when " + condition + " { log(odd) }", Place: diag.Place{File: "a.act"}}
		p, problems := program.Compile(&scene.Scene{Mind: scene.Mind{Scripts: []*scene.Script{{Text: source}}}})
		if p == nil {
			t.Fatal(problems)
		}
		s := sim.New(p, 1)
		first := s.Snapshot()
		answer, err := why.NotDoing(t.Context(), s, func(int) *sim.Snapshot { return first }, "world", why.Subject{Name: "odd"})
		if !strings.Contains(answer.String(), "needs "+condition+",") {
			t.Errorf("%s: got %v%v", condition, answer, err)
		}
	}
}
