package editor

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestBuildingWithBlocks(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.lay("yard", map[string]string{
		"troupe.yaml": "format: 1\n",
		"scenes/main.yaml": "floor: [10, 10]\nentities:\n  - {name: guard, character: human, scripts: [guarding]}\n" +
			"  - {name: gate, prop: marker, position: [3, 0, 0]}\n",
		"scripts/guarding.act": `# What a guard does.
define spots(?who) = sees(?who)

task search_for(?who) {
  # He goes to where he last saw them.
  try { walk_to(position(?who)) } or { wait 1 }
  for ?turn in [70, -140, 70] {
    turn_to(facing(self) + ?turn)
    wait 0.7
  }
}
`})
	d.open(Options{Project: "yard", Workspace: "plans"})
	d.click("fold/6")
	d.see("block/9", "wait 0.7")

	// From the palette into the loop, above the wait.
	d.click("blocks/search")
	d.write("blocks/search", "face")
	above := func(name string) fyne.Position { return d.middle(name).AddXY(40, -8) }
	d.pull("1", d.middle("new/face"), above("block/9"))
	d.see("blocks/mark", "9")
	d.keep("carrying")
	d.xdotool("mouseup", "1")
	d.see("block/9", "face ?who")

	// Its argument is picked in the view.
	d.click("chip/line 9/0")
	d.see("item/pick", "")
	d.keep("menu")
	d.key("Escape")
	guard := d.middle("figure/guard")
	d.click("chip/line 9/0")
	d.click("item/pick")
	d.point(guard)
	d.see("pointing", "guard")
	d.point(guard, "click", "1")
	d.see("block/9", "face guard")

	// Out of the loop; a drag that Esc ends changes nothing.
	d.pull("1", d.middle("block/9"), above("block/7"))
	d.see("blocks/mark", "7")
	d.key("Escape")
	d.gone("blocks/mark")
	d.xdotool("mouseup", "1")
	d.drag(d.middle("block/9"), above("block/7"))
	d.see("block/7", "face guard")
	d.key("ctrl+d")
	d.see("block/8", "face guard")
	d.key("Delete")
	d.see("block/8", "for each")

	d.point(d.middle("block/7"), "click", "3")
	d.click("item/surround")
	d.click("item/if")
	d.see("block/7", "if true")
	d.choose("chip/line 7/0", "sees")
	d.choose("chip/line 7/1", "gate")
	d.see("block/7", "if sees ( gate )")
	d.choose("chip/line 8/0", "nobody")
	d.see("fault/line 8", "nobody")
	d.keep("fault")
	d.key("ctrl+z")
	d.gone("fault/line 8")

	d.click("layout/both")
	d.see("text", "    face(guard)")
	d.keep("both")
	d.click("text")
	d.xdotool("type", "} ) ")
	d.see("blocks/notice", "The blocks wait")
	d.keep("waiting")
}
