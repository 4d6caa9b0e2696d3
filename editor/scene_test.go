package editor

import (
	"math"
	"testing"
)

// clickGround clicks places on the floor, such as "-4,2", while something is being drawn.
func (d *desk) clickGround(places ...string) {
	d.Helper()
	for _, place := range places {
		d.point(d.middle("handle/ground/"+place), "click", "1")
	}
}

// zoomOut turns the wheel until a handle is well inside the view.
func (d *desk) zoomOut(handle string) {
	d.Helper()
	d.poll(handle+" to come into view", func() bool {
		view := d.see("viewport", "")
		d.point(view.Centre(), "click", "5")
		d.settle()
		s, ahead := d.spot("handle/" + handle)
		return ahead && view.Inset(40, 50).Has(s.Centre())
	})
}

func TestBlockingOutARoom(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.open(Options{})
	d.menu("Add", "add.human")
	d.stand("human", -1, -3)
	d.click("tool/wall")
	d.zoomOut("ground/4,4")
	d.zoomOut("ground/-4,-6")
	d.clickGround("-4,-4", "4,-4", "4,2")
	d.point(d.middle("handle/ground/-4,2"))
	d.see("outliner/wall_2", "")
	d.settle()
	d.keep("wall")
	d.clickGround("-4,2", "-4,-4")
	d.see("outliner/wall_4", "")
	d.gone("viewport/hint")

	d.click("tool/route")
	d.clickGround("-2,-2", "2,-2", "4,4", "-2,4")
	d.key("Return")
	d.see("leg/0", "walkable")
	d.see("leg/1", "blocked")
	d.click("tool/overlays")
	d.click("item/overlay.walkable")
	d.see("leg/2", "walkable")
	d.settle()
	d.keep("blocked")

	d.click("tool/door")
	d.click("handle/wall/wall_3")
	d.see("title", "doorway")
	d.key("Escape")
	d.click("outliner/route")
	d.see("leg/1", "walkable")
	d.picture("scene")

	d.menu("View", "overlay.walkable")
	d.menu("View", "overlay.colliders")
	d.click("outliner/human")
	d.pull("1", d.handle("sight/range"), d.handle("floor").AddXY(-10, 70))
	d.until("the sight to shorten", func() bool { s, _ := d.spot("field/sight/0"); return s.Text != "15" })
	d.keep("sight")
	d.xdotool("mouseup", "1")

	// During play a drag moves the figure, and leaves nothing to undo.
	d.key("F10")
	d.gone("handle/floor")
	d.settle()
	from := d.middle("figure/human")
	d.drag(from, from.AddXY(60, 0))
	d.until("the human to be dragged", func() bool { return d.position("human")[0] > -0.5 })
	d.key("F8")
	d.click("menu/Edit")
	d.see("item/undo", "Undo Change sight of human")
}

func TestEditingSeveralThings(t *testing.T) {
	d := newDesk(t, 2560, 1440, "FYNE_SCALE=2")
	d.open(Options{})
	d.menu("View", "theme")
	d.menu("Add", "add.box")
	d.stand("box", -1, 0)
	d.menu("Add", "add.cylinder")
	d.stand("cylinder", 1, 0)
	view := d.see("viewport", "").Inset(10, 50)
	d.drag(view.Pos(), view.Pos().AddXY(view.W, view.H))
	d.see("title", "2 things")
	d.fill("field/position/1", "2")
	d.until("both to rise", func() bool { return d.position("box") == [3]float64{-1, 2, 0} && d.position("cylinder")[1] == 2 })
	d.key("End", "e")
	d.until("both to drop", func() bool { return d.position("box")[1]+d.position("cylinder")[1] == 0 })
	d.click("tool/snap")
	knob := d.handle("turn")
	d.pull("1", knob, knob.AddXY(70, -30))
	d.until("both to turn", func() bool { return d.position("box")[2] > 0.1 })
	d.keep("turn")
	d.xdotool("mouseup", "1")
	if facing := d.number("facing/0"); math.Mod(facing, 15) != 0 {
		t.Errorf("a snapped turn ended at %v", facing)
	}
	d.key("r")
	d.handle("size/x")
	d.keep("scale")
	d.xdotool("keydown", "ctrl")
	d.click("outliner/box")
	d.xdotool("keyup", "ctrl")
	d.see("title", "cylinder")
	d.key("ctrl+a", "ctrl+g")
	d.see("title", "group")
	d.click("tool/zone")
	d.drag(d.middle("handle/ground/-2,-2"), d.middle("handle/ground/2,0"))
	d.see("field/size/2", "2")
	d.handle("face/+x")
	d.keep("zone")
}
