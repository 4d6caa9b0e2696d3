package editor

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"troupe/projects/store"
)

// TestTheTutorial follows docs/tutorial.md.
func TestTheTutorial(t *testing.T) {
	d := newDesk(t, 1280, 720, "HOME="+t.TempDir())
	d.open(Options{Welcome: true})
	d.click("welcome/new")
	d.setTheStage()

	d.click("tab/scene")
	d.click("outliner/rex")
	d.click("workspace/modes")
	mode := func(across float32, name string, behaviour ...string) {
		sheet := d.see("modes", "")
		d.doubleClick(sheet.Pos().AddXY(sheet.W*across, sheet.H/2))
		d.write("field/name", name)
		d.enter()
		d.phrase("behaviours/0/do", behaviour...)
	}
	mode(0.5, "roam", "wander")
	d.writeTheGreeting()

	d.click("workspace/modes")
	mode(0.3, "look", "walk_path", "stroll")
	mode(0.58, "found", "greet")
	mode(0.85, "together", "follow", "rex")
	d.drag(d.middle("port/look"), d.middle("mode/found"))
	d.see("field/to", "found")
	d.phrase("when", "sees", "rex")
	d.drag(d.middle("port/found"), d.middle("mode/together"))
	d.see("field/to", "together")
	d.pickOption("field/on", "success")
	d.see("status", "no problems")

	d.key("F10", "F10", "F10") // in place of F5 and F7, which could come too late on a slow machine
	d.openTab("scene")
	d.click("outliner/gran")
	d.see("mode/look", "running")
	d.click("why.not")
	d.write("search", "found")
	d.key("Return")
	d.see("why", "found needs sees(rex)")
	d.picture("tutorial-why")
	d.key("F7")
	d.see("mode/found", "running")
	d.key("F8")

	d.menu("Rehearse", "expect")
	d.phrase("expectations/0/condition", "near", "gran", "rex")
	d.fill("field/expectations/0/within/0", "25")
	d.openTab("rehearsal")
	d.fill("rehearsal-seeds", "10")
	d.click("rehearse")
	d.see("rehearsal-status", "of 10 runs passed")

	d.key("ctrl+s")
	d.write("picker/name", "park")
	d.enter()
	d.see("status", "Saved")
	d.click("export")
	d.click("answer/Export…")
	d.click("answer/Export")
	d.see("dialog", "The player is ready")
	played, err := exec.Command(filepath.Join(d.dir, "park-player"), "--headless", "--seconds", "60").CombinedOutput()
	if err != nil || !strings.Contains(string(played), "There you are, Rex!") {
		t.Errorf("the player: %v\n%s", err, played)
	}

	saved, err := store.Read(filepath.Join(d.dir, "park.troupe"))
	d.must(err)
	script := saved.Text("scripts/gran.act")
	if page, _ := os.ReadFile("../docs/tutorial.md"); script == "" || !strings.Contains(string(page), script) {
		t.Errorf("the page does not show the script that its steps make:\n%s", script)
	}
}

func (d *desk) setTheStage() {
	d.fill("field/floor/0", "14")
	d.fill("field/floor/1", "10")
	d.pickOption("field/surface", "grass")
	d.click("tab/gallery")
	add := func(kind, name string, x, z float64) {
		d.click("gallery/" + kind)
		d.see("title", kind)
		d.fill("field/name", name)
		d.stand(name, x, z)
	}
	add("elder", "gran", -4, 2)
	add("dog", "rex", 4, -3)
	d.fill("gallery-search", "tree")
	add("tree", "tree", -5, -3)
	d.key("Home")
	d.settle()
	d.click("tool/wall")
	d.clickGround("2,-4", "2,0")
	d.key("Return")
	d.click("tool/route")
	d.clickGround("-4,0", "-2,-2", "0,2", "4,2")
	d.key("Return")
	d.fill("field/name", "stroll")
	d.see("title", "stroll")
	d.see("gallery/tree", "pictured")
	d.picture("tutorial-stage")
}

func (d *desk) writeTheGreeting() {
	d.click("outliner/gran")
	d.click("workspace/plans")
	d.click("plans-start")
	d.write("field/item", "greet")
	d.enter()
	for i, step := range [][3]string{{"say", `say "Hello."`, "There you are, Rex!"}, {"walk_to", "walk to rex"}, {"play", "play wave"}} {
		line := fmt.Sprint(i + 2)
		d.choose("step/"+line, step[0])
		if d.see("block/"+line, step[1]); step[2] != "" {
			d.click("chip/line " + line + "/0")
			d.write("search", step[2])
			d.key("Return")
			d.see("block/"+line, step[2])
		}
	}
	d.picture("tutorial-task")
}
