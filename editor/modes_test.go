package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestDrawingModes(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.open(Options{Project: "example:guard", Workspace: "modes"})
	d.click("outliner/guard")
	sheet := d.see("modes", "watch")

	// A link dragged into empty space makes a mode.
	d.drag(d.middle("port/search"), fyne.NewPos(sheet.X+sheet.W-70, sheet.Y+64))
	d.see("item/interrupt", "")
	d.keep("list")
	d.write("search", "wander")
	d.click("item/wander")
	d.write("field/name", "stroll")
	d.enter()
	d.see("mode/stroll", "")
	d.click("modes/frame")
	d.click("edge/3")
	d.phrase("when", "sees", "gate")
	d.see("edge/3", "sees(gate)")
	d.keep("edge")
	d.drag(d.middle("head/3"), d.middle("mode/patrol"))
	d.see("field/to", "patrol")
	d.key("ctrl+z")
	d.see("field/to", "stroll")

	d.fill("field/when", "sees(gaet")
	d.point(d.middle("edge/3"))
	d.see("modes/tip", "")
	d.keep("fault")
	d.key("ctrl+z")
	d.see("edge/3", "sees(gate)")

	search, stroll := d.see("mode/search", ""), d.see("mode/stroll", "")
	d.drag(fyne.NewPos(sheet.X+sheet.W-6, sheet.Y+sheet.H-4), fyne.NewPos(max(search.X, stroll.X)+20, stroll.Y+10))
	d.see("title", "2 modes")
	d.keep("several")
	d.menu("Modes", "mode.gather")
	d.write("field/name", "hunt")
	d.enter()
	d.see("mode/hunt", "")
	d.settle()
	d.doubleClick(d.middle("mode/hunt"))
	d.see("crumb/watch_group", "hunt")
	d.see("mode/stroll", "")
	d.keep("inside")
	d.click("crumb/watch")
	d.see("title", "hunt")
	d.key("ctrl+z", "ctrl+z")
	d.see("mode/stroll", "")

	d.point(fyne.NewPos(sheet.X+sheet.W/2, sheet.Y+sheet.H-40), "click", "3")
	d.click("item/add.note")
	d.write("field/name", "He gives up once the thief is out of sight.")
	d.click("mode/chase")
	d.see("note/0", "gives up")
	d.click("modes/frame")

	d.key("F5")
	d.see("mode/patrol", "running")
	d.see("holds/0", "false")
	if *update { // the thief takes a while to come
		d.see("time", "0:15")
		d.see("taken/0", "")
		d.key("F7")
		d.picture("modes")
	}
	d.key("F8")

	d.menu("Modes", "mode.export")
	file := filepath.Join(d.dir, "watch.svg")
	d.write("picker/name", file)
	d.key("Return")
	d.poll("the picture", func() bool { data, _ := os.ReadFile(file); return strings.Contains(string(data), ">stroll</text>") })
}
