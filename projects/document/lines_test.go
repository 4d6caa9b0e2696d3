package document

import (
	"strings"
	"testing"
)

// holders has a call, written as CALL, under every key that holds script.
var holders = []string{
	ProjectPath, "format: 1\nbreakpoints:\n  - {when: \"CALL\"}\n  - {file: scripts/s.act, line: 1, text: \"task t() { CALL }\"}\n",
	"scripts/s.act", "task t() { CALL }\n",
	"modes/other.yaml", `modes:
  - {name: a, enter: "CALL", exit: "CALL", behaviours: [{do: "CALL", when: "CALL"}]}
edges:
  - {from: a, to: a, when: "CALL"}
`,
	"models/box.yaml", interaction,
	"templates/t.yaml", "goals: [\"CALL\"]\n" + interaction,
	"scenes/other.yaml", `controls:
  - {key: k, do: "CALL"}
beliefs: ["CALL"]
goals: ["CALL"]
entities:
  - {name: e, beliefs: ["CALL"], goals: ["CALL"], interactions: [{name: i, steps: ["CALL"]}]}
expect:
  - {eventually: "CALL", never: "CALL", at_end: "CALL"}
`,
}

const interaction = `interactions:
  - {name: i, needs: "CALL", gives: "CALL", cost: "CALL", steps: ["CALL"], finally: ["CALL"]}
`

func holding(call string) *Document {
	files := []string{"clips/wave.yaml", "on: human\n", "modes/broken.yaml", "modes: [{name: forest"}
	for _, text := range holders {
		files = append(files, strings.ReplaceAll(text, "CALL", call))
	}
	return project(files...)
}

func TestARenameReachesEveryKeyThatHoldsScript(t *testing.T) {
	for _, c := range []struct {
		old, new string
		rename   func(*Change) error
	}{
		{"in_mode(rest)", "in_mode(nap)", func(c *Change) error { return c.RenameMode("patrol", "rest", "nap") }},
		{"go_to_scene(main)", "go_to_scene(yard)", func(c *Change) error { return c.RenameFile(SceneFile, "main", "yard") }},
		{"play(wave)", "play(greet)", func(c *Change) error { _, err := c.RenameClip("wave", "greet", nil); return err }},
	} {
		t.Run(c.old, func(t *testing.T) {
			d := holding(c.old)
			edit(t, d, c.rename)
			for i := 0; i < len(holders); i += 2 {
				wantText(t, d, holders[i], strings.ReplaceAll(holders[i+1], "CALL", c.new))
			}
		})
	}
}

func TestAnExpectationCountsAsAUseOfAMode(t *testing.T) {
	d := project("scenes/other.yaml", "expect:\n  - {who: guard, eventually: \"in_mode(rest)\"}\n")
	if uses := d.Snapshot().ModeMentions("patrol", Parts{Modes: []string{"rest"}}); len(uses) != 1 {
		t.Errorf("the uses are %q", uses)
	}
}

func TestAModeWithSpacesInItsNameIsFoundInUse(t *testing.T) {
	d := project("modes/day.yaml", "modes:\n  - {name: work}\n  - {name: mode of rest}\n", "scripts/a.act", "define tired = in_mode(\"mode of rest\")\ndefine not_it = in_mode(\"mode of resting\")\n",
		"scenes/other.yaml", `expect: [{who: guard, eventually: "in_mode(\"mode of rest\")"}]`)
	if uses := d.Snapshot().ModeMentions("day", Parts{Modes: []string{"mode of rest"}}); len(uses) != 2 {
		t.Errorf("the uses are %q", uses)
	}
}

func TestAModelIsStillScaledLikeACharacterThatIsRenamed(t *testing.T) {
	d := project("models/ann.yaml", "build: {like: woman}\n", "models/hat.yaml", "scale_like: ann\n")
	edit(t, d, func(c *Change) error { return c.RenameFile(SettingsFile, "ann", "bea") })
	wantText(t, d, "models/hat.yaml", "scale_like: bea\n")
}
