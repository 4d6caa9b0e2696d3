package editor

import "testing"

func TestMakingAPropWork(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.open(Options{})
	d.click("tab/gallery")
	d.click("gallery-search")
	d.write("gallery-search", "door locked")
	d.see("gallery/door", "pictured")
	d.click("gallery/door")
	d.see("title", "door")
	d.menu("View", "frame")
	d.click("field/interactions/open")
	d.see("field/interactions//steps/2", "operate")
	d.middle("chip/interactions//finally/0/+step")
	d.picture("smart-objects")

	d.click("field/spots/front")
	d.gone("field/interactions//name")
	from := d.middle("handle/spot/front")
	before := d.see("field/spots//at/0", "").Text
	d.drag(from, from.AddXY(70, 10))
	d.until("the spot to move", func() bool { s, _ := d.spot("field/spots//at/0"); return s.Text != before })
	d.middle("field/spots/")
	d.keep("spots")
	d.key("ctrl+z")
	d.see("field/spots//at/0", before)

	d.click("field/moving/leaf")
	d.fill("field/moving//preview/0", "0.6")
	d.see("handle/pivot", "")
	d.keep("part")

	d.click("field/interactions/")
	d.click("item/A blank one")
	d.phrase("interactions//steps/1", "operate", "?it", "locked")
	d.see("field/interactions//steps/1", "operate(?it, locked")
	d.keep("steps")
}
