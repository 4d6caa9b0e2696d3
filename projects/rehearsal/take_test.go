package rehearsal_test

import (
	"fmt"
	"strings"
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/rehearsal"
	"troupe/runtime/sim"
)

func compiled(t *testing.T, scene, script string) *sim.Program {
	t.Helper()
	_, p, problems := compile.New().Program(document.NewSnapshot(map[string][]byte{
		document.ProjectPath: []byte("format: 1\nstart: main\n"), "scripts/main.act": []byte(script),
		"scenes/main.yaml": []byte("entities:\n- {name: actor, character: human, scripts: [main], goals: [perform main()]}\n" + scene),
	}), "")
	if p == nil {
		t.Fatal(problems)
	}
	return p
}

func TestEachDemandIsSettledAtItsMoment(t *testing.T) {
	p := compiled(t, `- {name: gate, prop: marker, position: [0, 0, 5]}
- {name: ghost, character: human, position: [0, 0, -5], scripts: [main], goals: [perform slip()]}
expect:
- {eventually: "near(actor, gate)"}
- {eventually: "near(actor, gate)", within: 1}
- {never: "is(?x, human) and position(?x).z > 4"}
- {never: "position(actor).z > 4", within: 2}
- {at_end: "near(actor, gate)"}
- {at_end: "position(ghost).x > 2"}
- {at_end: "position(ghost).x > 2", who: actor}
- {eventually: arrived, who: actor}`, "task main() { walk_to(gate); believe arrived }\ntask slip() { walk_to((3, 0, -5)) }")
	take, err := rehearsal.Play(t.Context(), p, 1, 10, nil)
	var got []string
	for _, v := range take.Verdicts {
		got = append(got, strings.TrimSpace(fmt.Sprintf("%v %.0f %s", v.Met, v.Time, v.Note)))
	}
	const want = "true 3|false 1|false 3 ?x = actor|true 2|true 10|true 10|false 10|true 4"
	if strings.Join(got, "|") != want || err != nil || take.Passed() {
		t.Errorf("got  %s, %v\nwant %s", strings.Join(got, "|"), err, want)
	}
	plain := sim.New(p, 1)
	for plain.Time() < 10 {
		plain.Step()
	}
	if plain.Hash() != take.Hash {
		t.Error("judging has changed the run")
	}
}

func TestTroublesAreFound(t *testing.T) {
	for _, c := range []struct{ scene, script, want string }{
		{"", "while true { wander() }", ""},
		{"", "while true { try { walk_to((500, 0, 0)) } or { wait 1 } }", "stuck actor: walk_to ends unreachable, again and again"},
		{"- {name: slab, prop: wall, facing: 30}", "", "embedded actor: it is inside slab"},
		{"- {name: seat, prop: bed, position: [2, 0, 0]}", "lie(seat); wait 3; stand()", ""},
		{"", "?n = 0; log(1 / ?n)", "fault actor: main.act:1: "},
	} {
		take, _ := rehearsal.Play(t.Context(), compiled(t, c.scene, "task main() { "+c.script+" }"), 1, 70, nil)
		got := ""
		for _, trouble := range take.Troubles {
			got += fmt.Sprintf("%s %s: %s", trouble.Kind, trouble.Who, trouble.Text)
		}
		if !strings.HasPrefix(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s gave %q, want %q", c.script, got, c.want)
		}
	}
}
