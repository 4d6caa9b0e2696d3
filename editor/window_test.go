package editor

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
	"troupe/projects/store"
)

var update = flag.Bool("update", false, "write the manual's pictures")

func corpus(t *testing.T, file string) string {
	path, err := filepath.Abs(filepath.Join("../../shared/corpus", file))
	if _, missing := os.Stat(path); err != nil || missing != nil {
		t.Skip("the corpus is not here")
	}
	return path
}

func (d *desk) position(entity string) [3]float64 { return d.now.Figures[entity].Position }

// stand types a position for the selected entity.
func (d *desk) stand(entity string, x, z float64) {
	d.Helper()
	d.see("title", entity)
	d.fill("field/position/0", fmt.Sprint(x))
	d.fill("field/position/2", strings.Replace(fmt.Sprint(z), ".", ",", 1))
	d.until(entity+" to move", func() bool { return d.position(entity) == [3]float64{x, 0, z} })
}

func (d *desk) addMode(at fyne.Position, name, behaviour string) {
	d.Helper()
	d.doubleClick(at)
	d.write("field/name", name)
	d.enter()
	d.see("mode/"+name, "")
	d.click("field/behaviours/0/do")
	d.write("field/behaviours/0/do", behaviour)
}

func TestFromADroppedModelToAnExportedPlayer(t *testing.T) {
	knight := corpus(t, "gltf/kaykit-adventurers/Knight.glb")
	d := newDesk(t, 1440, 900)
	if out, err := exec.Command("go", "build", "-o", filepath.Join(d.dir, "player"), "../cmd/player").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	d.open(Options{})
	d.keep("empty")

	d.drop(knight)
	d.stand("Knight", 0, -2.5)
	d.click("action/character/Its parts, clips and scale")
	d.click("field/parts/2H_Sword")
	d.see("field/parts/2H_Sword", "false")
	d.keep("model")
	d.click("tab/gallery")
	d.click("gallery/wall")
	d.stand("wall", 0, 0)
	d.keep("gallery")
	d.menu("Add", "add.marker")
	d.stand("marker", 0, 2.5)

	d.click("tab/scene")
	d.click("outliner/Knight")
	d.click("workspace/modes")
	sheet := d.see("modes", "").Centre()
	d.keep("no-modes")
	d.addMode(sheet.SubtractXY(220, 0), "go", "walk_to(marker)")
	// The behaviour is still being typed when the canvas is clicked, and the next when F5 is pressed.
	d.addMode(sheet.AddXY(220, 0), "rest", "wait 1")
	d.drag(d.middle("port/go"), d.middle("mode/rest"))
	d.see("edge/0", "at once")
	d.click("field/on")
	d.click("item/success")
	d.see("edge/0", "on success")
	d.click("mode/rest")
	d.see("title", "rest")
	d.see("field/behaviours/0/do", "wait 1")
	d.click("field/enter")
	d.write("field/enter", `log("arrived")`)
	d.keep("graph")

	d.key("F5")
	d.see("mode/go", "running")
	// Stepping shows every part of the walk, however slowly the window is drawn.
	d.key("F8", "F10")
	d.see("time", "0:00.0")
	walked, beside := false, false
	for tenths := 1; ; tenths++ {
		d.key("F10", "F10", "F10")
		d.see("time", fmt.Sprintf("0:%02d.%d", tenths/10, tenths%10))
		at := d.position("Knight")
		if math.Abs(at[0]) < 2 && math.Abs(at[2]) < 0.3 {
			t.Fatalf("he is in the wall, at %v", at)
		}
		if !beside && math.Abs(at[2]) < 0.3 {
			beside = true
			d.keep("walking")
		}
		walked = walked || slices.Contains(d.now.Figures["Knight"].Clips, "Walking_A")
		if at[2] > 0.5 {
			break
		}
	}
	d.key("F5")
	d.see("mode/rest", "running")
	if at := d.position("Knight"); !walked || !beside || math.Hypot(at[0], at[2]-2.5) > 0.25 {
		t.Fatalf("he ended at %v; used his walk clip: %v; passed beside the wall: %v", at, walked, beside)
	}
	d.click("stop")
	d.until("the scene to be put back", func() bool { return d.position("Knight") == [3]float64{0, 0, -2.5} })

	d.key("alt+F4")
	d.see("dialog", "Save the changes")
	d.keep("unsaved")
	d.click("answer/Cancel")
	d.gone("dialog")
	d.key("ctrl+s")
	d.keep("save")
	d.write("picker/name", "errand")
	d.enter()
	d.see("status", "Saved")

	d.click("export")
	d.keep("export")
	d.exportAndQuit()

	if out, err := d.command(filepath.Join(d.dir, "show"), "--headless", "--seconds", "12", "--trace", "show.jsonl").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	exported, err := os.ReadFile(filepath.Join(d.dir, "show.jsonl"))
	d.must(err)
	if saved := d.trace("errand.troupe", 12); !bytes.Equal(exported, saved) || !bytes.Contains(saved, []byte("arrived")) {
		t.Fatalf("the player's trace is\n%s\nand the project's is\n%s", exported, saved)
	}
}

func TestEditingWithTheMouseAndKeys(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.open(Options{})
	d.key("ctrl+shift+p")
	d.write("palette-search", "add box")
	d.keep("palette")
	d.enter()
	d.stand("box", 0, 0)
	at := func(x, z float64) {
		t.Helper()
		d.until(fmt.Sprint("the box to be at ", x, z), func() bool { return d.position("box") == [3]float64{x, 0, z} })
	}
	moved := func() bool { return d.position("box")[0] > 0.5 }
	arrow := func() fyne.Position {
		d.settle()
		return d.middle("handle/x")
	}

	from := arrow()
	d.pull("1", from, from.AddXY(120, 40))
	d.until("the arrow to move the box", moved)
	d.key("Escape")
	at(0, 0)
	d.xdotool("mouseup", "1", "keydown", "ctrl")
	d.drag(arrow(), from.AddXY(123, 40))
	d.xdotool("keyup", "ctrl")
	d.until("the arrow to move the box", moved)
	if p := d.position("box"); math.Mod(p[0], 0.5) != 0 || p[2] != 0 {
		t.Errorf("a snapped drag along X ended at %v", p)
	}
	d.click("menu/Edit")
	d.see("item/undo", "Undo Move box")
	d.keep("menu")
	d.click("item/undo")
	at(0, 0)

	number := d.middle("field/position/2")
	d.drag(number, number.SubtractXY(50, 0))
	at(0, -1)
	d.key("ctrl+z")
	at(0, 0)

	for _, button := range []string{"2", "3"} {
		before := arrow()
		d.pull(button, before.SubtractXY(300, 100), before.SubtractXY(260, 100))
		d.xdotool("mouseup", button)
		d.until("the camera to orbit", func() bool { s, _ := d.spot("handle/x"); return s.Centre() != before })
	}

	// F and Delete are commands only outside a field.
	d.key("F2")
	d.write("field/name", "fence")
	d.key("Delete", "ctrl+d")
	d.see("outliner/fence_2", "")
	d.enter()
	d.point(d.middle("outliner/fence_2"), "click", "3")
	d.keep("context")
	d.click("item/cut")
	d.see("title", "Untitled")
	d.key("ctrl+v")
	d.see("title", "fence_2")
	d.key("Delete")
	d.gone("outliner/fence_2")
	d.click("outliner/fence")
	d.see("title", "fence")
	d.settle()
	body := d.middle("handle/selection")
	d.key("Escape")
	d.see("title", "Untitled")
	d.point(body, "click", "1")
	d.see("title", "fence")

	d.fill("field/size/0", "wide")
	d.see("fault/size", "not a number")
	d.fill("field/goals/0", "perform dance(")
	d.see("fault/goals/0", "")
	d.key("Escape", "F5")
	d.see("problems/0", "fence")
	d.keep("problems")
	d.click("problems/0")
	d.until("the faulty field to have the keyboard", func() bool { return d.now.Focused == "field/goals/0" })
	d.key("Escape")

	d.must(os.WriteFile(filepath.Join(d.dir, "cut.glb"), []byte("glTF\x02\x00\x00\x00\xff\xff\x00\x00"), 0o600))
	d.key("ctrl+i")
	d.click("picker/cut.glb")
	d.keep("import")
	d.click("answer/Import")
	d.see("dialog", "Nothing was imported\n"+filepath.Join(d.dir, "cut.glb"))
	d.keep("bad-import")
	d.key("Return")
	d.gone("dialog")

	d.settle()
	frames := d.now.Frames
	d.click("tab/assets")
	d.see("assets", "")
	if d.now.Frames != frames {
		t.Errorf("the viewport drew %d frames while nothing in it changed", d.now.Frames-frames)
	}
	d.key("ctrl+q")
	d.click("answer/Don't save")
	d.ended()
}

func TestStartIsRefusedBeforeAnyWindow(t *testing.T) {
	d := &desk{TB: t, dir: t.TempDir(), env: []string{"LANG=C.UTF-8"}}
	held := store.New()
	d.must(held.SaveAs(held.Doc.Snapshot(), filepath.Join(d.dir, "held.troupe")))
	defer held.Close()
	for want, options := range map[string]Options{
		"no display": {}, "lost.troupe": {Project: "lost.troupe"}, "another": {Project: "held.troupe"}, "scene, skeleton": {Workspace: "lights"},
	} {
		out, err := d.editor(options).CombinedOutput()
		if err == nil || !strings.Contains(string(out), want) || bytes.Count(out, []byte("\n")) != 1 {
			t.Errorf("%+v: %v, and printed %q; want one line with %q", options, err, out, want)
		}
	}
}

func TestTheWindowSaysWhenItCannotDraw(t *testing.T) {
	d := newDesk(t, 1280, 720, "MESA_GL_VERSION_OVERRIDE=2.1")
	d.open(Options{Project: "example:guard", Play: true})
	d.see("viewport", "OpenGL 3.3")
	d.see("log/0", "")
	d.keep("message")
}

func TestTheExampleFitsEveryScreen(t *testing.T) {
	for _, screen := range []struct{ width, height, scale int }{{1280, 720, 1}, {1440, 900, 1}, {2560, 1440, 2}} {
		t.Run(fmt.Sprint(screen.width), func(t *testing.T) {
			// With a C library that gives memory back at once, Mesa crashes in two starts of five unless the editor forbids that.
			d := newDesk(t, screen.width, screen.height, fmt.Sprint("FYNE_SCALE=", screen.scale), "MALLOC_TRIM_THRESHOLD_=0", "MALLOC_TOP_PAD_=0")
			d.open(Options{Project: "example:guard", Play: true, Workspace: "modes"})
			d.see("mind/who", "guard")
			d.until("a mode to be lit", func() bool {
				return slices.ContainsFunc(d.now.Spots, func(s ui.Spot) bool { return s.Text == "running" })
			})
			d.keep("playing")
			if want := fyne.NewSize(float32(screen.width/screen.scale), float32(screen.height/screen.scale)); d.now.Size != want {
				t.Errorf("the window is %v on a screen of %v", d.now.Size, want)
			}
			for _, s := range d.now.Spots {
				sort, _, _ := strings.Cut(s.Name, "/")
				if scrolls := []string{"field", "action", "type", "chip", "outliner", "handle", "mind"}; !slices.Contains(scrolls, sort) && (s.Outside || s.X+s.W > d.now.Size.Width+1) {
					t.Errorf("%s is out of sight, at %v", s.Name, s.Rect)
				}
			}
			d.key("F8", "ctrl+1")
			d.settle()
			d.keep("stopped")
			d.menu("View", "theme")
			d.click("workspace/modes")
			d.click("edge/0")
			d.settle()
			d.keep("light")
		})
	}
}

// TestPictureForTheReadme writes docs/images/editor.png: go test ./editor -run Readme -update
func TestPictureForTheReadme(t *testing.T) {
	if !*update {
		t.Skip("needs -update")
	}
	d := newDesk(t, 1440, 900)
	d.open(Options{Project: "example:guard", Play: true, Workspace: "modes"})
	d.see("mode/chase", "running")
	d.see("mind/thought/0", "")
	seen := 0
	d.until("him to come out from behind the crates", func() bool {
		seen = cmp.Or(seen, d.now.Tick)
		return d.now.Tick > seen+24
	})
	d.key("F7")
	d.click("why.not")
	d.write("search", "search")
	d.key("Return")
	d.see("why", "search needs")
	d.point(fyne.NewPos(700, 12))
	d.settle()
	time.Sleep(time.Second) // Fyne cannot say when it has painted
	file, err := filepath.Abs("../docs/images/editor.png")
	d.must(err)
	d.shoot(file)
}
