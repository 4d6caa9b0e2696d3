package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"troupe/editor/ui"
)

var market = map[string]string{
	"troupe.yaml": "format: 1\nstart: main\n",
	"scenes/main.yaml": `floor: [10, 10]
entities:
  - {name: ann, character: human, position: [-0.6, 0, 0], facing: 90, scripts: [buyer]}
  - {name: bob, character: human, position: [0.6, 0, 0], facing: 270, scripts: [seller], modes: stall}
`,
	"modes/stall.yaml": `modes:
  - {name: sell, behaviours: [{do: "wait 99"}]}
  - {name: start_up, priority: 2, interrupt: true, behaviours: [{do: "forget wants(?_); wait 0.2"}]}
edges:
  - {from: any, to: start_up, when: "wants(?_)"}
`,
	"scripts/buyer.act": `post perform shop()
rule pulse every 0 when true { forget beat; believe beat }
plan steal for perform shop() utility 1 { fail ashamed }
plan buy for perform shop() {
  say(bob, wants(pears), "Pears?")
  while true { say("I would like a pound of those pears, if they are as ripe as they look.") }
}
`,
	"scripts/seller.act": `rule answer when wants(?fruit) { start { while true { say("The best " + ?fruit + " in town, and cheap at the price!") } } }
`,
}

func (d *desk) logged(words string) bool {
	return slices.ContainsFunc(d.now.Spots, func(s ui.Spot) bool { return strings.HasPrefix(s.Name, "log/") && strings.Contains(s.Text, words) })
}

func TestTheLogKeepsRulesAndBeliefsForTheDetails(t *testing.T) {
	d := newDesk(t, 1440, 900)
	for name, text := range market {
		file := filepath.Join(d.dir, "market", name)
		d.must(os.MkdirAll(filepath.Dir(file), 0o700))
		d.must(os.WriteFile(file, []byte(text), 0o600))
	}
	d.open(Options{Project: "market", Play: true})
	d.until("the interruption to end", func() bool { return d.logged("bob goes back to sell") })
	d.key("F7")
	if !d.logged("bob says: The best pears") || d.logged("pulse") || d.logged("beat") {
		t.Errorf("the window has %v", d.now.Spots)
	}
	d.keep("story")
	d.click("log-details")
	d.until("the details", func() bool {
		return d.logged("ann fires the rule pulse") && d.logged("ann believes beat") && d.logged("ann forgets beat")
	})
	d.keep("details")
	d.click("log-details")
	d.until("the story", func() bool { return d.logged("bob says") && !d.logged("pulse") })
}
