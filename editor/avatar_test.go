package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDrivingTheAvatar(t *testing.T) {
	d := newDesk(t, 1280, 720)
	project := filepath.Join(d.dir, "cottage")
	d.must(os.CopyFS(project, os.DirFS("../internal/player/testdata/cottage")))
	d.open(Options{Project: project})
	d.click("field/controls/0")
	d.middle("field/controls/0/picture")
	d.keep("controls")

	d.key("F5")
	d.see("screen/Wave", "")
	me := func() [3]float64 { return d.now.Figures["me"].Position }
	d.click("outliner/ann")
	ann := d.middle("figure/ann")
	d.key("f") // which would frame her
	d.xdotool("keydown", "s")
	d.until("the avatar to walk towards the camera", func() bool { return me()[2] > 5 })
	d.xdotool("keyup", "s")
	if now := d.middle("figure/ann"); now != ann {
		t.Errorf("a letter has moved the view: ann was at %v, and is at %v", ann, now)
	}
	d.click("screen/Wave")
	d.until("it to wave", func() bool { return strings.Contains(strings.Join(d.now.Figures["me"].Clips, " "), "wave") })

	from, was := d.middle("figure/bob"), d.now.Figures["bob"].Position
	d.drag(from, from.AddXY(0, 60))
	d.until("bob to be dragged", func() bool { return d.now.Figures["bob"].Position[2] > was[2]+0.5 })
	d.point(d.see("viewport", "").Centre().AddXY(-60, 57), "click", "1") // open ground; a figure's mark may be of an older picture
	d.until("the avatar to go to the click", func() bool { return me()[0] < -1 })
	d.point(d.see("viewport", "").Centre().AddXY(-52, -55), "click", "1") // the bed
	d.see("screen/Lie", "")
	d.keep("menu")
	d.key("Escape")
	d.gone("screen/Lie")

	for _, camera := range []string{"behind", "shoulder", "subjective", "flying", "auto"} {
		d.key("c")
		frames := d.now.Frames
		d.until("the next camera", func() bool { return d.now.Frames > frames+3 })
		d.keep(camera)
	}
	d.key("F8")
	d.menu("Play", "inputs.save")
	d.key("Return")
	d.poll("the log", func() bool {
		log, _ := os.ReadFile(filepath.Join(d.dir, "cottage-inputs.jsonl"))
		return strings.Contains(string(log), `"steer"`) && strings.Contains(string(log), `"press"`) && strings.Contains(string(log), "walk_to")
	})
}
