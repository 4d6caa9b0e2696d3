package verbs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"troupe/internal/verbs"
)

func TestRehearseMarksAClass(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"p/troupe.yaml": "format: 1\n", "p/scripts/errand.act": "task main() { wait 1 }",
		"p/scenes/main.yaml": `entities:
- {name: guard, character: human, scripts: [errand], goals: [perform main()]}
- {name: gate, prop: marker, position: [0, 0, 3]}
expect: [{eventually: "near(guard, gate)", within: 5}]`,
		"class/ann.act": "task main() { walk_to(gate) }", "class/bo b.act": "task main() { wait 9 }", "class/cy.act": "task main( {", "class/di.act/x": "",
	} {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		} else if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	const marks = `ann.act +passed +2/2 +100%.*\n.*bo b.act +failed +0/2 +0%.*\n.*cy.act +broken .*class.cy.act:1:\d+: error.*\n.*di.act +broken .*\n\n1 of 4 files passed`
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"", 1, `FAIL +0%  eventually near\(guard, gate\), within 5 s\n +failed in seed 1 at 5.0 s`},
		{"--with|errand=class/*.act|-o|marks.csv", 1, marks},
		{"--with|errand=|class/ann.act|class/bo b.act|class/cy.act|class/di.act", 1, marks},
		{"--with|errand=class/ann.act|errand=class/none.act", 1, `none.act +broken.*\n\n1 of 2 files`},
		{"--with|errand.act=class/ann.act|--format|junit", 0, `tests="1" failures="0" errors="0"`},
		{"--with|erand=class/ann.act", 1, `errand`},
		{"--with|class/ann.act", 2, `--with takes`},
		{"--with|errand=class/ann.act|--scene|moon", 1, `moon`},
		{"--seeds|-1", 2, `--seeds`},
		{"--seeds|0", 2, `nothing to play`},
		{"-o|report.pdf", 2, `-o should`},
	} {
		var out strings.Builder
		args := strings.Split(strings.TrimSuffix("rehearse|p|--seeds|2|--seconds|6|"+c.args, "|"), "|")
		if status := verbs.Execute(args, &out, &out, verbs.Display{}); status != c.status || !regexp.MustCompile(c.want).MatchString(out.String()) {
			t.Errorf("%s gave %d:\n%s", c.args, status, &out)
		}
	}
	var out strings.Builder
	if status := verbs.Execute([]string{"p", "--replay", "class/ann.act"}, &out, &out, verbs.Display{}); status != 1 || !strings.Contains(out.String(), "not a replay") {
		t.Errorf("%d: %s", status, &out)
	}
	if data, err := os.ReadFile("marks.csv"); err != nil || !strings.Contains(string(data), "ann.act,passed,2,2,1,") {
		t.Errorf("%s, %v", data, err)
	}
}
