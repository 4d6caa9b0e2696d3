package editor

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestTheTimelineRewindsAndTheOldRunIsAGhost(t *testing.T) {
	d := newDesk(t, 1440, 900)
	d.lay("lane", map[string]string{
		"troupe.yaml": "format: 1\nstart: main\n",
		"scenes/main.yaml": `floor: [12, 12]
entities:
  - {name: ann, character: human, position: [-3, 0, 1], facing: 90, modes: errand}
  - {name: bob, character: human, position: [0, 0, -3], goals: ["perform main()"], scripts: [bob]}
  - {name: crate, prop: box, size: [1, 1, 2], position: [0, 0, 1]}
  - {name: well, prop: marker, position: [3, 0, 1]}
  - {name: far, prop: marker, position: [0, 0, -9]}
`,
		"scripts/bob.act": "task main() { wait 1; say(\"Mind the crate!\"); walk_to(far) }\n",
		"modes/errand.yaml": `modes:
  - {name: idle, behaviours: [{do: "wait 1"}]}
  - {name: fetch, behaviours: [{do: "walk_to(well)"}]}
  - {name: rest, behaviours: [{do: "say(\"Here at last.\"); wait 99"}]}
edges:
  - {from: idle, to: fetch, on: success}
  - {from: fetch, to: rest, on: success}
`})
	d.open(Options{Project: "lane"})
	d.openTab("history")
	d.key("F5")
	d.until("eight seconds", func() bool { track, _ := d.spot("history/track"); return len(track.Text) == 7 && track.Text > "240" })
	d.key("F7")
	d.settle()
	track := d.see("history/track", "/")
	d.drag(d.middle("history/track"), fyne.NewPos(track.X+track.W*0.05, d.middle("history/track").Y))
	d.until("her to be back", func() bool { return d.position("ann")[0] < -2.9 })
	d.keep("rewound")
	d.click("outliner/crate")
	d.key("Delete")
	d.until("the new future", func() bool {
		track, _ := d.spot("history/track")
		now, last, _ := strings.Cut(track.Text, "/")
		return now == last
	})
	d.key("F5")
	d.until("her to be where the crate was", func() bool { return d.position("ann")[0] > 0 })
	d.key("F7")
	d.see("ghost/crate", "crate")
	d.keep("ghost")
	d.click("history-ghost")
	d.gone("ghost/crate")
}
