package assist

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"troupe/editor/code"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/std"
)

const path = "scripts/guard.act"

var files = map[string]string{
	"troupe.yaml": "format: 1\n",
	"scenes/main.yaml": `entities:
  - {name: guard, character: human, modes: watch, scripts: [guard, std/emotion], attributes: {nerve: 1}, beliefs: [calm], goals: ["perform greet(gate) priority 2"]}
  - {name: gate, prop: marker}
  - {name: calm, prop: marker}
  - {name: round, prop: route, points: [[0, 0, 0], [1, 0, 0]]}
expect:
  - {eventually: "calm"}
`,
	"modes/watch.yaml": `modes:
  - {name: idle, behaviours: [{do: 'greet(gate); log("greet(gate)")', when: "calm"}]} # greet
  - {name: chase}
edges:
  - {from: idle, to: chase, when: "close(?who) and not sees(?other)"}
`,
	path: `# Not this.

# Says hello,
# politely: greet(?who).
task greet(?who) {
  if close(?who) and calm { walk_to(calm); say("greet(?who)") }
  perform hail(?who); feel(joy, 1)
}
define close(?who) = distance(self, ?who) < 2
plan loudly for perform hail(?who) { (greet(?who)); log(greet(1, 2)) }
rule settle when not calm { believe calm }
`,
}

func project(more map[string]string) *document.Snapshot {
	data := map[string][]byte{}
	for _, some := range []map[string]string{files, more} {
		for name, text := range some {
			data[name] = []byte(text)
		}
	}
	return document.NewSnapshot(data)
}

var compiler = compile.New()

func vocabulary(p *document.Snapshot, at Where) *Vocabulary {
	compiled, _ := compiler.Scene(p, "main")
	return New(p, compiled, at)
}

func TestCompletionKnowsItsPlace(t *testing.T) {
	v := vocabulary(project(nil), Where{Script: path, Offset: -1})
	for _, c := range []struct {
		whole            Context
		text, has, lacks string
	}{
		{Declarations, "ta", "task", "tan()"},
		{Declarations, "task a() {\n  ", "greet() walk_to() feel() if", "sees() task patrol()"},
		{Declarations, "task a() {\n  wait 1\n  patr", "patrol()", ""},
		{Declarations, "task a() { if ", "close() calm sees() not", "walk_to()"},
		{Declarations, "task a() { if sees(gate) and\n   se", "sees()", "send()"},
		{Declarations, "task a() { if calm { } e", "else", "express()"},
		{Declarations, "task a() { as", "ask", ""},
		{Declarations, `task a() { ask { "Hi" `, "when once", "walk_to()"},
		{Declarations, `task a() { ask { "Hi" when `, "calm sees()", "once"},
		{Declarations, `task a() { ask { "Hi" { `, "walk_to()", "once"},
		{Declarations, `task a() { ask { "Hi" { } `, "or", "else"},
		{Declarations, "task a() { walk_to(", "gate guard", "wave"},
		{Declarations, "task a() { walk_path(", "round", "gate"},
		{Declarations, "task a() { walk_to(position(gate), ", "random()", "gate"},
		{Declarations, "task a() { play(", "wave", "gate"},
		{Declarations, "task a() { express(", "happy", "wave"},
		{Declarations, "task a() { if in_mode(", "idle chase", "gate"},
		{Declarations, "task a() { if is(gate, ", "marker human", "gate"},
		{Declarations, "task a() { log(count(", "calm sees()", "walk_to()"},
		{Declarations, "task a() { perform ", "hail() greet()", "close()"},
		{Declarations, "task a() { believe ", "calm", "sees()"},
		{Declarations, "task a() { self.", "nerve joy name", "gate"},
		{Declarations, "task a(?p) { if sees(?in) { ?z = 1 }\n  ?q = 2; log(?", "?p ?q", "?in ?z ?who"},
		{Declarations, "task a(?p: ", "number marker", "gate"},
		{Declarations, "task a() n", "needs", "near()"},
		{Declarations, "define d(?a) = ", "sees() ?a", "walk_to()"},
		{Declarations, "plan p for ", "perform", "sees()"},
		{Declarations, "task a() { # wal", "", "walk_to()"},
		{Declarations, `task a() { say("ga`, "", "gate"},
		{Statements, "wait 1; to", "walk_to()", ""},
		{Condition, "cl", "close()", ""},
		{Posting, "perform hail(gate) p", "priority", "play()"},
	} {
		b := code.New(c.text, code.Script)
		b.MoveTo(b.All().To, false)
		var got []string
		for _, o := range v.Complete(b, c.whole).Offers {
			got = append(got, o.Insert)
		}
		for want, names := range map[bool]string{true: c.has, false: c.lacks} {
			for name := range strings.FieldsSeq(names) {
				if slices.Contains(got, name) != want {
					t.Errorf("after %q, %s is offered: %v; want %v", c.text, name, !want, want)
				}
			}
		}
	}
	if got := Names(vocabulary(project(nil), Where{Graph: "watch", Mode: "chase"}).Variables); !slices.Equal(got, []string{"?who"}) {
		t.Errorf("the edge carries %v", got)
	}
}

// look gives the meaning of the word that starts some text of a script.
func look(p *document.Snapshot, file, text string) Meaning {
	source := Text(p, file)
	before, _, _ := strings.Cut(source, text)
	m, _ := vocabulary(p, Where{Script: file}).Look(p, file, code.New(source, code.For(file)), code.New(before, code.Plain).All().To)
	return m
}

func TestLook(t *testing.T) {
	for text, want := range map[string][3]string{
		"greet(?who));": {"task greet(who)", "Says hello, politely: greet(?who). From guard.", path + ":5:6"},
		"walk_to":       {"action walk_to(target, [speed])", "Walks to", ""},
		"feel":          {"task feel(feeling, amount)", "Stirs a feeling", "std/emotion.act:"},
		"hail(?who);":   {"goal hail(who)", "", path + ":10:25"},
		"calm {":        {"belief calm", "", path + ":11:37"},
		"calm);":        {"entity calm", "marker", "scenes/main.yaml:4"},
		"?who) and":     {"?who", "line 5", path + ":5:12"},
		"perform hail":  {"perform", "Pursues", ""},
	} {
		if m := look(project(nil), path, text); m.Title != want[0] || !strings.Contains(m.Help, want[1]) || !strings.HasPrefix(m.Definition.String(), want[2]) {
			t.Errorf("%s means %+v, want %q", text, m, want)
		}
	}
}

func rename(p *document.Snapshot, file, at, name string) (*document.Snapshot, error) {
	doc := document.New(p)
	err := doc.Edit("Rename", func(ch *document.Change) error { return Rename(ch, look(p, file, at).Symbol, name) })
	return doc.Snapshot(), err
}

func TestRenameReachesEveryUseAndNothingElse(t *testing.T) {
	for at, changes := range map[string][]string{
		"greet(?who) {": {"task greet(", "task 挨拶(", "(greet(?who));", "(挨拶(?who));", "perform greet", "perform 挨拶", "greet(gate);", "挨拶(gate);"},
		"close":         {"close(", "挨拶("},
		"hail":          {"hail(", "挨拶("},
		"calm {":        {"calm {", "挨拶 {", "believe calm", "believe 挨拶", `"calm"`, `"挨拶"`, "[calm]", "[挨拶]"},
		"settle":        {"settle", "挨拶"},
		"?who) = ":      {"close(?who) = distance(self, ?who)", "close(?挨拶) = distance(self, ?挨拶)"},
		"?who) and":     {"task greet(?who)", "task greet(?挨拶)", "if close(?who)", "if close(?挨拶)", "hail(?who);", "hail(?挨拶);"},
	} {
		after, err := rename(project(nil), path, at, "挨拶")
		for _, file := range slices.Sorted(maps.Keys(files)) {
			if want := strings.NewReplacer(changes...).Replace(files[file]); err != nil || after.Text(file) != want {
				t.Errorf("renaming %s: %v\n%s\nwant\n%s", at, err, after.Text(file), want)
			}
		}
	}
}

func TestRenameIsRefusedWhereItWouldHarm(t *testing.T) {
	for _, c := range []struct{ at, name, file, text, why string }{
		{"close", "hail", "", "", "in use"},
		{"close", "sees", "", "", "built in"},
		{"close", "two words", "", "", "cannot be a name"},
		{"close", "while", "", "", "word of the language"},
		{"walk_to", "go", "", "", "built in"},
		{"feel", "sense", "", "", "copy that script"},
		{"close", "nigh", "scripts/other.act", "task a( { close(gate) }", "mended"},
		{"close", "nigh", "modes/other.yaml", "edges: [{when: close(gate)", "mended"},
		{"?a", "b", path, "task t(?a, ?b) { }", "in use"},
	} {
		more := map[string]string{c.file: c.text}
		delete(more, "")
		before := project(more)
		if after, err := rename(before, path, c.at, c.name); err == nil || !strings.Contains(err.Error(), c.why) || after != before {
			t.Errorf("%s to %s: %v, want %q", c.at, c.name, err, c.why)
		}
	}
}

func TestRenameInOtherNotations(t *testing.T) {
	for _, c := range []struct{ file, at, old, now string }{
		{"serve.jam", "trips 0", "trips", "fresh"},
		{"serve.jam", "$guest", "$guest", "$fresh"},
		{"fetch.tdl", "drop(Entity", "drop(", "fresh("},
		{"fetch.tdl", "pace )", "pace", "fresh"},
		{"queue.rules", "waiting-for", "waiting-for", "fresh"},
		{"queue.rules", "?thing", "?thing", "?fresh"},
	} {
		source, err := os.ReadFile("../../formats/notation/testdata/" + c.file)
		if err != nil {
			t.Fatal(err)
		}
		file := "scripts/" + c.file
		after, err := rename(project(map[string]string{file: string(source)}), file, c.at, "fresh")
		if want := strings.NewReplacer(`" trips"`, `" trips"`, c.old, c.now).Replace(string(source)); err != nil || after.Text(file) != want {
			t.Errorf("%s in %s: %v\n%s", c.at, c.file, err, after.Text(file))
		}
	}
}

// Completion and help are asked for at every point of half-written text.
func TestEveryPointOfAScriptHasAnAnswer(t *testing.T) {
	p := project(nil)
	script := std.Script("std/patrol").Text
	v, b := vocabulary(p, Where{Script: script.Place.File}), code.New(script.Source, code.Script)
	for ; b.Caret != b.All().To; b.MoveTo(b.Right(b.Caret), false) {
		if done := v.Complete(b, Declarations); !strings.HasSuffix(b.Slice(code.Range{To: b.Caret}), done.Typed) {
			t.Fatalf("at %v, %q was not typed", b.Caret, done.Typed)
		}
		if token := b.TokenAt(b.Caret); token.Style == code.Call && token.Start == b.Caret.Byte {
			if m, known := v.Look(p, script.Place.File, b, b.Caret); !known || m.Name != b.Line(b.Caret.Line)[token.Start:token.End] {
				t.Errorf("at %v, the meaning is %+v", b.Caret, m)
			}
		}
	}
}

func TestARenameReachesInteractions(t *testing.T) {
	const deed = `interactions: [{name: ring, needs: "calm", steps: ["greet(?it)"], finally: ["greet(self)"]}]`
	p := project(map[string]string{"models/box.yaml": deed, "templates/bell.yaml": "prop: box\n" + deed,
		"scenes/other.yaml": "entities: [{name: bell, prop: box, " + deed + "}]"})
	p, err := rename(p, path, "greet(?who));", "welcome")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{"models/box.yaml", "templates/bell.yaml", "scenes/other.yaml"} {
		if strings.Count(p.Text(file), "welcome(") != 2 {
			t.Errorf("%s is %s", file, p.Text(file))
		}
	}
}

func TestTheLibraryOffersWhatItsPageDescribes(t *testing.T) {
	page, err := os.ReadFile("../../docs/library.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range vocabulary(project(nil), Where{}).Of(Task, Define) {
		if described := strings.Contains(string(page), "`"+e.Name+"("); e.InLibrary() && described == e.Helper {
			t.Errorf("%s is a helper: %v; it is on the library's page: %v", e.Name, e.Helper, described)
		}
	}
	for _, e := range vocabulary(project(nil), Where{}).Of(Belief) {
		if described := regexp.MustCompile("`" + e.Name + "[(`]").Match(page); e.InLibrary() && described == e.Helper {
			t.Errorf("the belief %s is a helper: %v; it is on the library's page: %v", e.Name, e.Helper, described)
		}
	}
}
