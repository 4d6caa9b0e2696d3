package editor

import "testing"

// Names and searches are typed here, but no code.
func TestAGuardWithoutTypingCode(t *testing.T) {
	d := newDesk(t, 1440, 900)
	d.open(Options{})
	named := func(name string) {
		d.fill("field/name", name)
		d.see("title", name)
	}
	d.menu("Add", "add.human")
	named("guard")
	d.stand("guard", -4, -2)

	// A room in two halves, and a route through both.
	d.click("tool/wall")
	d.zoomOut("ground/6,6")
	d.clickGround("-6,-4", "6,-4", "6,4", "-6,4", "-6,-4")
	d.see("outliner/wall_4", "")
	d.click("tool/wall")
	d.clickGround("2,-4", "2,4")
	d.key("Return")
	d.click("tool/overlays")
	d.click("item/overlay.walkable")
	d.click("tool/route")
	d.clickGround("-4,-2", "-4,2", "4,2")
	d.key("Return")
	named("round")
	d.see("leg/0", "walkable")
	d.see("leg/1", "blocked")
	d.picture("guard-route")
	d.click("tool/door")
	d.click("handle/wall/wall_5")
	d.see("title", "doorway")
	d.key("Escape")
	d.click("outliner/round")
	d.see("leg/1", "walkable")
	d.menu("View", "overlay.walkable")

	d.click("tab/gallery")
	d.click("gallery/farmer")
	named("thief")
	d.stand("thief", -4, 7)
	d.click("tab/scene")
	d.click("outliner/guard")
	d.zoomOut("sight/range")
	feet, tip := d.handle("floor"), d.handle("sight/range")
	d.drag(tip, feet.AddXY((tip.X-feet.X)/2, (tip.Y-feet.Y)/2))
	d.until("the sight to shorten", func() bool { return d.number("sight/0") < 12 })

	d.key("ctrl+4")
	sheet := d.see("modes", "")
	for i, mode := range [][]string{{"patrol", "walk_path", "round"}, {"chase", "follow", "thief", "0.5"}, {"search", "wander"}} {
		d.doubleClick(sheet.Pos().AddXY(sheet.W*[]float32{0.3, 0.55, 0.8}[i], sheet.H*[]float32{0.75, 0.3, 0.75}[i]))
		d.write("field/name", mode[0])
		d.enter()
		d.see("mode/"+mode[0], "")
		d.phrase("behaviours/0/do", mode[1:]...)
	}
	link := func(from, to string) {
		d.drag(d.middle("port/"+from), d.middle("mode/"+to))
		d.see("field/to", to)
	}
	link("any", "chase")
	d.phrase("when", "sees", "thief")
	link("chase", "search")
	d.phrase("when", "not sees", "thief")
	link("search", "patrol")
	d.fill("field/after/0", "2")
	d.see("status", "no problems")

	d.click("outliner/guard")
	d.key("Home", "F5")
	d.see("mode/patrol", "running")
	d.see("holds/0", "false")
	d.key("F7")
	d.settle()
	outside := d.middle("figure/thief")
	d.drag(outside, d.middle("figure/guard").AddXY(-14, 22))
	d.see("holds/0", "true")
	d.key("F10")
	d.see("mode/chase", "running")
	d.see("taken/0", "")
	d.picture("guard-chase")
	d.drag(d.middle("figure/thief"), outside)
	d.key("F7")
	d.see("mode/search", "running")
	d.see("taken/1", "")
	d.see("mode/patrol", "running")
}
