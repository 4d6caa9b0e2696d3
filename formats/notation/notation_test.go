package notation

import (
	"flag"
	"os"
	"strings"
	"testing"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

var update = flag.Bool("update", false, "write the converted samples afresh")

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestConvertingKeepsComments(t *testing.T) {
	for _, name := range []string{"fetch.tdl", "serve.jam", "queue.rules"} {
		got, problems := Convert(name, sample(t, name))
		if *update {
			if err := os.WriteFile("testdata/"+name+Act, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if tidied, _ := syntax.Format(got, diag.Place{}); got != sample(t, name+Act) || tidied != got || len(problems) > 0 {
			t.Errorf("%s: %v\n%s\nwhich is formatted as\n%s", name, problems, got, tidied)
		}
	}
}

func TestEachMistakeIsReportedOnceAtItsLine(t *testing.T) {
	const task, plan, rule = "TASK a()\n#Body\n", "PLAN: {\nGOAL: PERFORM a;\nBODY:\n", "Plan:\nname: a\n"
	for _, c := range []struct {
		file, source string
		want         []string
	}{
		{"a.tdl", "TASK a()\n#Variables\nintger n 0\ninteger m 'x'\n#Body\n#end", []string{"3:1: error: expected a type, but found \"intger\"; did you mean integer?", "4:9: error: m is declared integer"}},
		{"a.tdl", task + "set 1 2;\nIF eq(1) THEN ( log 1; log 2 );\nlog 3\n#end", []string{"3:1: error: only a variable", "4:4: error: eq has the wrong number"}},
		{"a.tdl", task + "DO ( log 1\n#end\n" + task + "log (1, 2) 3\n#end", []string{`3:4: error: this "(" is never closed`, `7:12: error: expected ";"`}},
		{"a.tdl", task + "IF exists(x, true) THEN ( );\nlog 1 )\n", []string{"3:4: error: exists takes", "4:7: error: expected \"#end\"", "4:7: error: this \")\" closes nothing"}},
		{"a.jam", plan + "ASSERT a 1\nASERT b;\nASSERT c\nFAIL;\n}", []string{`6:8: error: expected ";" after "c"`}},
		{"a.jam", plan + "ASERT b;\nLOAD \"x\";\nEXECUTE com.x.Y.z 1;\nFACT APL $a $b $c;\n}", []string{"4:1: error: expected an action, but found \"ASERT\"; did you mean ASSERT?", "5:1: error: Troupe does not play LOAD", "6:9: error: Troupe does not play Java", "7:6: error: Troupe does not play metalevel"}},
		{"a.jam", plan + "WHEN : TEST ($a > 1) { FAIL; };\nACHIEVE b :BY \"c\";\n}", []string{"4:17: error: an operator comes before", "5:12: error: Troupe does not play :BY"}},
		{"a.jam", "PLAN: { BODY: FAIL; }\nGOLS:\n" + plan + "}", []string{"1:1: error: this plan has no GOAL", "2:1: error: expected a section and a colon, but found \"GOLS\"; did you mean GOALS?"}},
		{"a.rules", rule + "states:\na.value = 1\nefects:\nAdd (b)\neffects:\nAdd (c\nDell (c)", []string{"4:9: error: a state is tested", "5:1: error: expected a field and a colon, but found \"efects\"; did you mean effects?", "9:8: error: expected \")\""}},
		{"a.rules", rule + "preconditions:\n?x is\na > 1", []string{"4:1: error: a pattern starts with the name", "5:3: error: expected a word"}},
	} {
		_, problems := Read(c.file, c.source)
		if len(problems) != len(c.want) {
			t.Errorf("%q: got\n%v", c.source, problems)
		}
		for _, want := range c.want {
			if !strings.Contains(problems.Error(), c.file+":"+want) {
				t.Errorf("%q: want %s, got\n%v", c.source, want, problems)
			}
		}
	}
}

func TestRename(t *testing.T) {
	for _, c := range []struct{ file, source, name, want string }{
		{"a.tdl", "TASK a() #Body walk_to cow; face 'cow'; log 'cow' [cow]cow is(cow, cow) // cow\n#end", "old cow",
			"TASK a() #Body walk_to 'old cow'; face 'old cow'; log 'cow' ['old cow']cow is('old cow', cow) // cow\n#end"},
		{"a.jam", `FACTS: FACT cow "cow"; PLAN: { GOAL: PERFORM cow; BODY: PERFORM send_action "face cow" $cow; }`, "Daisy",
			`FACTS: FACT cow "Daisy"; PLAN: { GOAL: PERFORM cow; BODY: PERFORM send_action "face Daisy" $cow; }`},
		{"a.rules", "Plan:\npreconditions:\nfed cow by ?x\ncow\neffects:\nDel (fed ?x cow)", "Daisy", "Plan:\npreconditions:\nfed Daisy by ?x\ncow\neffects:\nDel (fed ?x Daisy)"},
	} {
		if got := Rename(c.file, c.source, "cow", c.name); got != c.want {
			t.Errorf("got\n%s\nwant\n%s", got, c.want)
		}
	}
}

// fuzz tests that every problem has a line of the file, and that a file with none converts to a script with all its comments.
func fuzz(f *testing.F, name string) {
	f.Add(sample(f, name))
	f.Fuzz(func(t *testing.T, source string) {
		tree, problems := Read(name, source)
		for _, d := range problems {
			if d.Place.Line < 1 || d.Place.Line > strings.Count(source, "\n")+1 {
				t.Errorf("misplaced: %v", d)
			}
		}
		if Rename(name, source, "Ann", "Bo"); len(problems) > 0 {
			return
		}
		printed := syntax.Print(tree)
		again, faults := syntax.ParseFile(printed, diag.Place{})
		if (len(faults) > 0 && !strings.Contains(faults.Error(), "too deeply")) || len(again.Comments) != len(tree.Comments) {
			t.Errorf("%v\n%s", faults, printed)
		}
	})
}

func FuzzTDL(f *testing.F)   { fuzz(f, "fetch.tdl") }
func FuzzJAM(f *testing.F)   { fuzz(f, "serve.jam") }
func FuzzRules(f *testing.F) { fuzz(f, "queue.rules") }
