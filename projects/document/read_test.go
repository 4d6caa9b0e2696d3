package document

import (
	"fmt"
	"strings"
	"testing"

	"troupe/runtime/diag"
)

func TestFaultsHavePlacesAndRemedies(t *testing.T) {
	bomb := "attributes:\n  a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n"
	for i := range 9 {
		bomb += fmt.Sprintf("  a%d: &a%[1]d [%s1]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 10))
	}
	for _, c := range []struct{ source, place, words string }{
		{"flor: [1, 1]", "1:1", "did you mean floor?"},
		{"entities:\n  - {name: a, color: red}", "2:15", "did you mean colour?"},
		{"entities:\n  - name: a\n    colour: #ff0000", "3:12", "in quotes"},
		{"entities:\n  - name: a\n    speed: fast", "3:12", "should be a number"},
		{"entities:\n  - name: a\n    speed: 0", "3:12", "from 0.01 to 100 m/s"},
		{"entities:\n  - name: a\n    facing: .nan", "3:13", "should be a number"},
		{"attributes: {a: .inf}", "1:17", "should be a number"},
		{"attributes: {a: }", "1:17", "has no value"},
		{"entities:\n  - name: a\n    speed: 1,4", "3:12", "write 1.4"},
		{"entities:\n  - {name: a, speed: 1,4}", "2:22", "write 1.4"},
		{"attributes: {calm: 0,5}", "1:20", "write 0.5"},
		{"entities:\n  - {position: [1,5, 0, 2]}", "2:16", "decimal comma"},
		{"entities:\n  - {position: [1, 2]}", "2:16", "3 numbers, not 2"},
		{"entities:\n  - {collider: boxx}", "2:16", "did you mean box?"},
		{"entities:\n  - {loop: maybe}", "2:12", "true or false"},
		{"entities:\n  - {knows: gate}", "2:13", "square brackets"},
		{"entities:\n  - {name:a}", "2:6", "space after the colon"},
		{"entities:\n  - guard", "2:5", "keys and values"},
		{"scripts: guard", "1:10", "a list"},
		{"title: a\ntitle: b", "2:1", "line 1"},
		{"title: “Yard”", "1:8", "straight quotes"},
		{"expect:\n  - {never: near(a, b)}", "2:21", "in quotes"},
		{"expect:\n  - {never: sees(?who)}", "2:18", "in quotes"},
		{"- a", "1:1", "keys and values"},
		{"title: a\n---\ntitle: b", "2:1", "second YAML document"},
		{"title: a\nentities:\n\t- name: a", "3:1", "tab"},
		{"title: a\nentities:\n  - {name: a\n  - {name: b}\n", "3:5", "not closed"},
		{"title: a\nfloor: [1, 2\nentities: []\n", "2:8", "not closed"},
		{"floor: [1, 2]\ntitle: \"a\nentities: []\n", "2:8", "quote is not closed"},
		{"entities:\n  - name: a\n    prop: box\n   size: [1, 1, 1]\n", "4:4", "line it up"},
		{"floor: [1, 1]\ntitle: a: b\n", "2:9", "colon"},
		{"floor: [1, 1]\ntitle: *nobody\n", "2:14", "nobody"},
		{"title:\u00a0a\nfloor: [1, 1]\n", "1:7", "non-breaking"},
		{"```yaml\ntitle: a\n```\n", "1:1", "Markdown"},
		{"attributes: &a {b: *a}", "1:20", "holds itself"},
		{bomb, "7:27", "repeats too much"},
	} {
		_, problems := NewSnapshot(map[string][]byte{"scenes/s.YAML": []byte(c.source)}).Scene("s")
		if got := problems.Error(); len(problems) != 1 || !strings.HasPrefix(got, "scenes/s.YAML:"+c.place+": error: ") || !strings.Contains(got, c.words) {
			t.Errorf("%.60q gave %q, want %s and %q", c.source, got, c.place, c.words)
		}
	}
}

func TestReadingGoesOnAfterAFault(t *testing.T) {
	s, problems := project("scenes/main.yaml", `{"entities": [{"name": "a", "speed": []}, 7, {"nam": "c", "facing": 010}]}`).Snapshot().Scene("main")
	if len(problems) != 3 || len(s.Entities) != 3 || s.Entities[0].Speed != nil || *s.Entities[2].Facing != 10 {
		t.Errorf("got %+v and %v", s.Entities, problems)
	}
}

func TestAScriptIsPlacedAtItsFirstCharacter(t *testing.T) {
	g, _ := project().Snapshot().Graph("patrol")
	plain, quoted, block := g.Edges[0], g.Modes[1], g.Modes[1].Behaviours[0]
	for want, got := range map[[2]int]diag.Place{
		{11, 12}: plain.Origin.Key("from").Text(plain.From).Place,
		{5, 13}:  quoted.Origin.Key("enter").Text(quoted.Enter).Place,
		{8, 11}:  block.Origin.Key("do").Text(block.Do).Place,
	} {
		if want != [2]int{got.Line, got.Column} {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestOwnFieldsWinOverATemplate(t *testing.T) {
	s := project(
		"templates/person.yaml", "character: human\nspeed: 2\nmodes: patrol\nattributes: {calm: 1, post: gate}",
		"templates/sentry.yaml", "like: person\nradius: 0.5", "templates/ring.yaml", "like: ring",
		"scenes/main.yaml", "entities: [{name: a, like: sentry, speed: 3, modes: null, attributes: {calm: 0}}, {like: ring}, {like: sentri}]",
	).Snapshot()
	sc, _ := s.Scene("main")
	e, problems := s.Resolve(sc.Entities[0])
	if len(problems) > 0 || e.Character != "human" || *e.Speed != 3 || *e.Radius != 0.5 || e.Modes != "" ||
		len(e.Attributes) != 2 || e.Attributes[0].Value.Number != 0 || e.Origin.Key("character").Place().File != "templates/person.yaml" {
		t.Errorf("got %+v and %v", e, problems)
	}
	for i, want := range map[int]string{1: "is like itself", 2: "did you mean sentry?"} {
		if _, problems := s.Resolve(sc.Entities[i]); !strings.Contains(problems.Error(), want) {
			t.Errorf("got %v, want %q", problems, want)
		}
	}
}

func FuzzSceneIsReadAndEditedWithoutACrash(f *testing.F) {
	f.Add(yard)
	f.Add("entities:\n- &a {name: guard, size: [1,1,1]} # x\n- <<: *a\n  name: b\n")
	f.Fuzz(func(t *testing.T, source string) {
		d := project("scenes/main.yaml", source)
		if d.Edit("add", func(c *Change) error { _, err := c.AddEntity("main", Entity{Name: "added"}); return err }) != nil {
			return
		}
		if s, _ := d.Snapshot().Scene("main"); s == nil || s.Find("added") < 0 {
			t.Fatalf("the edit gave\n%s", d.Snapshot().Text("scenes/main.yaml"))
		}
	})
}

func TestSoundsLieOverATemplatesNameByName(t *testing.T) {
	d := project("templates/door.yaml", "sounds: [{name: door, by: open}, {name: knock, by: locked}]\n")
	e, _ := d.Snapshot().Resolve(Entity{Like: "door", Sounds: []Cue{{Name: "knock", Deleted: true}}})
	if len(e.Sounds) != 2 || e.Sounds[0].Name != "door" || !e.Sounds[1].Deleted {
		t.Errorf("its sounds are %+v", e.Sounds)
	}
}
