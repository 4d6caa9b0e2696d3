package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestATalkIsEditedInItsOutlineAndPlayedToItsEnd(t *testing.T) {
	d := newDesk(t, 1280, 800)
	d.lay("stall", map[string]string{
		"troupe.yaml": "format: 1\ntitle: Stall\n",
		"scenes/main.yaml": `floor: [8, 8]
camera: {position: [0, 1.6, 4.5], target: [0, 0.7, 0]}
entities:
  - {name: grocer, character: farmer, scripts: [grocer], goals: [perform serve()], attributes: {patience: 0.8}}
  - {name: barrel, prop: barrel, position: [-1.4, 0, 0]}
  - {name: crate, prop: crate, position: [1.4, 0, -0.2]}
`,
		"scripts/grocer.act": `task serve() {
  while true {
    show("Patience", self.patience)
    ask {
      "What is good today?" once {
        believe told_of(pears)
        self.patience -= 0.3
      } or "I'll take some pears." when told_of(pears) {
        ask {
          "Keep the change." { finish("A sale, and a tip", 10) }
          or "That's too dear." { finish("No sale", 0) }
        }
      }
    }
  }
}
`})
	d.open(Options{Project: "stall", Workspace: "plans"})
	d.see("block/4", "What is good today?")
	d.keep("ask-blocks")
	d.click("tab/talk")
	d.see("talk/I'll take some pears.", "when told_of(pears)")
	d.click("talk/What is good today?")
	d.click("action/talk/add/Add a reply")
	d.write("field/talk/words", "Just looking.")
	d.enter()
	d.see("talk/Just looking.", "")
	d.click("action/talk/move/Move up")
	d.click("talk/I'll take some pears.")
	d.key("F5")
	first, second := d.see("screen/Just looking.", ""), d.see("screen/What is good today?", "")
	if first.Y >= second.Y {
		t.Errorf("the reply that was moved up is at %v, and the other at %v", first.Rect, second.Rect)
	}
	asked := d.now.Frames
	d.until("the replies to be drawn", func() bool { return d.now.Frames > asked+2 })
	d.illustrate("talk")
	d.key("2")
	d.click("screen/I'll take some pears.")
	d.click("screen/Keep the change.")
	d.click("screen/Save results")
	d.write("picker/name", "sale.csv")
	d.key("Return")
	d.poll("the results to be saved", func() bool {
		saved, _ := os.ReadFile(filepath.Join(d.dir, "sale.csv"))
		return strings.Contains(string(saved), `finish,,"A sale, and a tip",10`)
	})
	d.click("screen/Play again")
	d.see("screen/What is good today?", "")
}
