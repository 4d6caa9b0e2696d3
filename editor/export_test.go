package editor

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"troupe/editor/debugger"
	"troupe/projects/export"
	"troupe/stage/speech"
)

// fair is a play whose crier now and then forgets to open it, and which has a script that nobody uses.
var fair = map[string]string{
	"troupe.yaml":       "format: 1\ntitle: Untitled\nstart: empty\n",
	"scenes/empty.yaml": "floor: [4, 4]\n",
	"scenes/square.yaml": `floor: [10, 10]
camera: {position: [0, 2.2, 5.5], target: [0, 0.8, 0]}
attributes: {open: false}
entities:
  - {name: crier, character: farmer, scripts: [crier], goals: [perform cry()]}
  - {name: barrel, prop: barrel, position: [-1.6, 0, 0]}
expect:
  - {eventually: "world.open", within: 2}
`,
	"scripts/crier.act": "task cry() {\n  if random() > 0.04 { world.open = true }\n  hail()\n}\n",
	"scripts/spare.act": "task spare() { wait 1 }\n",
}

func (d *desk) pickOption(field, option string) {
	d.Helper()
	d.click(field)
	d.click("item/" + option)
	d.gone("item/" + option)
}

func TestShippingAPlay(t *testing.T) {
	home := t.TempDir()
	d := newDesk(t, 1280, 720, "HOME="+home)
	d.lay("market", fair)
	if *update { // the manual's picture gives the size of a player as it ships
		d.must(exec.Command("go", "build", "-ldflags=-s -w", "-o", filepath.Join(d.dir, "player"), "../cmd/player").Run())
	}
	d.open(Options{Project: "market", Workspace: "plans"})

	// The dialog leads to the line that is missing, and spoken lines are added there.
	d.click("export")
	d.see("export-problems/0", "hail")
	d.see("answer/Show the problems", "")
	d.keep("problems")
	d.pickOption("field/export/scene", "square")
	d.click("export-problems/0")
	d.gone("dialog")
	d.keep("followed")
	d.click("layout/text")
	d.see("text", "hail()")
	d.click("text")
	d.key("ctrl+End")
	d.typeText("\ntask hail() {\nsay(\"Hear ye!\"); ?n = 1 + 2; say(\"Pears at \" + ?n)\n}")
	d.see("text", "Pears at")
	d.key("ctrl+s")
	d.see("status", "Saved")
	d.key("ctrl+q")
	d.ended()

	d.open(Options{Project: "market"})
	d.findWindow()
	d.openTab("rehearsal")
	d.fill("rehearsal-seeds", "100")
	d.fill("rehearsal-seconds", "4")
	d.key("ctrl+r")
	d.see("rehearsal-status", "of 100 runs passed")
	d.keep("rehearsed")
	seed, _, _ := strings.Cut(d.see("rehearsal-links/1", "seed").Text, ":")
	d.click("rehearsal-links/1")
	d.see("seed", seed)
	d.key("F8")

	d.key("ctrl+e")
	d.click("field/export/credits")
	d.typeText("# Voices\nThe town crier")
	d.click("field/export/title")
	d.write("field/export/title", "Market day")
	d.pickOption("field/export/window", "960 × 540")
	d.click("field/export/minds")
	d.click("field/export/replays")
	d.pickOption("field/export/system", "Windows")
	d.see("fault/export/system", "no player for Windows")
	d.pickOption("field/export/system", "Linux")
	d.gone("fault/export/system")
	d.see("field/export/replays", "true")
	d.picture("export")
	d.click("answer/Export…")
	d.write("picker/name", "show")
	d.enter()
	d.see("dialog", "without 1 unused file")
	d.keep("ready")
	play, err := export.Read(filepath.Join(d.dir, "show"))
	d.must(err)
	lines := slices.DeleteFunc(play.Paths(), func(file string) bool { return !strings.HasPrefix(file, "assets/speech/") })
	if header, _ := play.Project(); header.Credits != "# Voices\nThe town crier" || speech.Installed() && len(lines) != 2 {
		t.Errorf("it has the credits %q and the lines %q", header.Credits, lines)
	}

	studio := d.window
	d.click("answer/Run it")
	d.awaitTitle("Market day")
	d.key("Escape", "Return") // to Quit
	d.poll("the player to close", func() bool { d.findWindow(); return d.window == studio })
	d.key("ctrl+s")
	d.see("status", "Saved")
	d.key("ctrl+q")
	d.ended()

	// Elsewhere, with no project and no programs.
	elsewhere := filepath.Join(t.TempDir(), "show")
	d.must(os.Rename(filepath.Join(d.dir, "show"), elsewhere))
	cmd := d.lasting(elsewhere)
	var printed bytes.Buffer
	cmd.Dir, cmd.Env, cmd.Stderr = filepath.Dir(elsewhere), append(slices.Clone(d.env), "PATH="), &printed
	d.try(cmd)
	d.awaitTitle("Market day")
	d.awaitSize("960x540")
	d.keep("title")
	d.key("Return", "Tab")
	veiled := func() bool { return d.brightChannels(fyne.NewPos(480, 200)) == "" }
	d.poll("the title to go", func() bool { return !veiled() })
	d.keep("minds")
	d.point(fyne.NewPos(40, 40))
	d.keep("button")
	d.point(fyne.NewPos(30, 30), "click", "1")
	d.poll("the pause button to open the menu", veiled)
	d.key("F11")
	d.awaitSize("1280x720")
	d.illustrate("player-menu")
	d.key("F9", "F11")
	d.awaitSize("960x540")
	d.key("q")
	d.ended()
	replays, _ := filepath.Glob(filepath.Join(home, "Market day *.replay"))
	if len(replays) != 1 || printed.Len() > 0 {
		t.Fatalf("it saved %q, and printed %q", replays, &printed)
	}

	var tick int
	data, err := os.ReadFile(replays[0])
	d.must(err)
	_, err = fmt.Sscanf(strings.Split(string(data), "\n")[1], "# tick %d", &tick)
	d.must(err)
	d.open(Options{Project: "market", Replay: replays[0]})
	d.see("time", debugger.Clock(float64(tick)/30))
	if _, asked := d.spot("dialog"); asked || strings.Contains(d.see("status", "").Text, "not come out") {
		t.Error("the studio does not take the replay for one of this project")
	}
}

func (d *desk) awaitTitle(title string) {
	d.Helper()
	d.poll("a window called "+title, func() bool {
		d.findWindow()
		name, _ := d.command("xdotool", "getwindowname", d.window).Output()
		return strings.TrimSpace(string(name)) == title
	})
}

func (d *desk) awaitSize(size string) {
	d.Helper()
	d.poll("the window to be "+size, func() bool {
		geometry, _ := d.command("xdotool", "getwindowgeometry", d.window).Output()
		return strings.Contains(string(geometry), size)
	})
}
