package editor

import (
	"os"
	"path/filepath"
	"testing"
)

var lodge = map[string]string{
	"troupe.yaml": "format: 1\ntitle: Lodge\n",
	"scenes/main.yaml": `floor: [12, 12]
entities:
  - {name: porter, character: farmer, scripts: [porter], goals: ["perform keep_watch()"], beliefs: [locked]}
  - {name: desk, prop: desk, position: [-3, 0, -2]}
  - {name: gate, prop: marker, position: [3, 0, 2]}
  - {name: visitor, character: human, position: [4, 0, 4], facing: 220}
`,
	"scripts/porter.act": `# The porter lets in whoever waits at the gate.
plan let_in for perform keep_watch() when knows(visitor) utility 2 {
  par { face(visitor) } and { say("Just a moment!") }
  achieve open(gate)
  greet(visitor)
}

plan doze for perform keep_watch() { wait 10 }

task greet(?who: human) {
  face(?who)
  play(wave)
}

task fetch_key() gives has(key) { walk_to(desk) }
task unlock(?gate: marker) needs has(key) and locked gives open(?gate) and not locked { walk_to(?gate) }

rule announce when open(?gate) { say("Come in!") }
`,
}

// lay writes a project's folder on the desk.
func (d *desk) lay(folder string, files map[string]string) {
	for name, text := range files {
		file := filepath.Join(d.dir, folder, name)
		d.must(os.MkdirAll(filepath.Dir(file), 0o700))
		d.must(os.WriteFile(file, []byte(text), 0o600))
	}
}

func TestThePlansWorkspaceListsPlansAndTriesThem(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.lay("lodge", lodge)
	d.open(Options{Project: "lodge", Workspace: "plans"})
	d.click("library/porter/greet")
	d.see("action/try/Try it on porter", "")
	d.keep("library")
	d.key("F2")
	d.write("field/item", "welcome")
	d.enter()
	d.see("library/porter/welcome", "")
	d.click("library/porter/let_in")
	d.see("block/5", "welcome")
	d.key("ctrl+z")
	d.click("library-goal")
	d.click("tab/goals")
	d.see("goals/the planner", "")
	d.keep("tree")
	d.click("tab/planner")
	d.phrase("planner/goal", "open", "gate")
	d.see("steps/2", "unlock(gate)")
	d.keep("planner")
	d.click("tab/script")
	d.click("layout/both")
	d.click("library/porter/unlock")
	d.key("F6")
	d.see("library/porter/unlock", "running")
	d.see("text/running", "unlock")
	d.key("F7")
	d.picture("plans")
}
