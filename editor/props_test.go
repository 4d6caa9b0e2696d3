package editor

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"troupe/projects/examples"
)

func TestWelcomeAndRecentProjects(t *testing.T) {
	d := newDesk(t, 1280, 720)
	example, _ := examples.FS(examples.Names()[0])
	for _, name := range []string{"kept", "двор"} {
		d.must(os.CopyFS(filepath.Join(d.dir, name), example))
		d.open(Options{Project: name})
		d.key("ctrl+q")
		d.ended()
	}
	d.must(os.RemoveAll(filepath.Join(d.dir, "двор")))

	d.open(Options{Welcome: true})
	d.see("welcome/example/"+examples.Names()[0], "pictured")
	d.see("welcome/recent/двор", "Missing")
	d.keep("welcome")
	d.click("welcome/recent/двор")
	d.gone("welcome/recent/двор")
	d.click("welcome/example/" + examples.Names()[0])
	d.gone("welcome")
	d.menu("File", "welcome")
	d.see("welcome", "")
	d.key("Escape")
	d.gone("welcome")
	d.click("menu/File")
	d.click("item/recent")
	d.click("item/recent.0")
	d.until("the recent project to open", func() bool {
		title, _ := d.command("xdotool", "getwindowname", d.window).Output()
		return string(title) == "kept – Troupe\n"
	})
}

func TestFurnishingAndLighting(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.open(Options{})
	d.click("tab/gallery")
	d.see("gallery/wall", "pictured")
	d.keep("gallery")
	view := d.see("viewport", "").Centre()
	search := func(words string) { d.click("gallery-search"); d.write("gallery-search", words) }
	search("furniture")
	d.drag(d.middle("gallery/table"), view.SubtractXY(0, 14))
	d.see("title", "table")
	d.see("gallery/lamp", "pictured")
	d.keep("furniture")

	// A drag that ends outside the view adds nothing, and one that ends on the table stands on it.
	d.pull("1", d.middle("gallery/lamp"), view)
	d.see("title", "lamp")
	d.point(d.middle("gallery/bed"), "mouseup", "1")
	d.until("the lamp to go", func() bool { return len(d.now.Figures) == 1 })
	d.drag(d.middle("gallery/lamp"), d.middle("handle/selection").SubtractXY(0, 14))
	d.until("the lamp to stand on the table", func() bool { return math.Abs(d.now.Figures["lamp"].Position[1]-0.75) < 0.011 })

	d.menu("Edit", "deselect")
	d.click("field/like")
	d.click("item/night")
	d.see("field/like", "night")
	d.keep("night")
	search("unseen")
	d.keep("helpers")
	search("lights")
	d.drag(d.middle("gallery/spotlight"), view.AddXY(-150, 60))
	d.keep("spot")
	d.drag(d.middle("gallery/camera"), view.AddXY(150, 60))
	d.keep("camera")
	d.click("action/lens/Set from the view")
	d.until("the camera to rise to the eye", func() bool { return d.now.Figures["camera"].Position[1] > 5 })
	for range 2 {
		d.key("ctrl+z")
	}
	d.until("one drag to be one step", func() bool { return len(d.now.Figures) == 3 })
}
