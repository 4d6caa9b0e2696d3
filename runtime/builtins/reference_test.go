package builtins

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"troupe/runtime/script"
)

var update = flag.Bool("update", false, "write the reference page afresh")

func TestTheReferencePageIsTheTable(t *testing.T) {
	const path = "../../docs/built-ins.md"
	roles := map[script.Role]string{
		script.Action: "action", script.Command: "statement", script.Question: "condition", script.Function: "value", script.Form: "value",
	}
	var page strings.Builder
	page.WriteString("# Built-ins\n\nAn action takes time and can fail. An argument in square brackets may be left out; a speed is in m/s, and defaults to\n" +
		"the character's own. A rate of turning is in degrees a second. [The language](language.md) has the rest.\n\n" + ExampleScene + "\nWhat a line logs follows its arrow.\n\n" +
		"<!-- Made from the table in runtime/builtins by: go test ./runtime/builtins -update -->\n")
	for i, b := range Table {
		if i == 0 || b.Group != Table[i-1].Group {
			fmt.Fprintf(&page, "\n## %s\n\n| Built-in | Kind | Meaning | Example |\n|---|---|---|---|\n", b.Group)
		}
		example := "`" + b.Example().Line + "`"
		if logs := b.Example().Logs; logs != "" {
			example += " → " + strings.ReplaceAll(logs, "|", ", then ")
		}
		fmt.Fprintf(&page, "| `%s` | %s | %s | %s |\n", b.String(), roles[b.Role], b.Help, example)
	}
	if *update {
		if err := os.WriteFile(path, []byte(page.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if written, err := os.ReadFile(path); err != nil || string(written) != page.String() {
		t.Errorf("%s is out of date (%v): run this test with -update", path, err)
	}
}

func TestEveryEntryHasWhatItsRoleNeeds(t *testing.T) {
	for _, b := range Table {
		acts, applies := b.Role == script.Action, b.Role != script.Action && b.Role != script.Form
		if (b.Act != nil || b.Effect != nil || b.Cue != nil || b.Guided) != acts || (b.Apply != nil) != applies || b.Help == "" {
			t.Errorf("%s is incomplete", b.Name)
		}
	}
}

// The examples are played in package projects, which has bodies to play them with.
func TestEveryEntryHasAnExampleThatUsesIt(t *testing.T) {
	for _, b := range Table {
		if !strings.Contains(b.Example().Line, b.Name+"(") {
			t.Errorf("add an example of %s, with %d parameters, to examples.go", b.Name, len(b.Params))
		}
	}
	if len(exampleList) > len(Table) {
		t.Errorf("there are %d examples of %d built-ins", len(exampleList), len(Table))
	}
}
