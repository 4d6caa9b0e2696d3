package editor

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"troupe/editor/core"
	"troupe/projects/document"
	"troupe/projects/store"
)

// panicVariable gives the editor under test a command that edits and then panics.
const panicVariable = "TROUPE_TEST_PANIC"

func addPanic(s *studio) {
	if os.Getenv(panicVariable) == "" {
		return
	}
	s.core.Register(core.Command{ID: "panic", Menu: "Help", Name: "Panic", Run: core.Surely(func() {
		// The journal rests after the first edit, so only saving first can keep the last.
		for _, text := range []string{"# first\n", "# last\n"} {
			s.core.Try("Editing", s.core.Edit("Write", func(c *document.Change) error { return c.PutText("scripts/words.act", text) }))
			time.Sleep(30 * time.Millisecond)
		}
		panic("as the test asked")
	})})
}

// journalHolds waits until some file of a journal has some words in it, and the journal's state names that file.
func (d *desk) journalHolds(words string) {
	d.Helper()
	var home string
	for _, variable := range d.env {
		if value, ok := strings.CutPrefix(variable, "XDG_CONFIG_HOME="); ok {
			home = value
		}
	}
	d.poll("the journal to hold "+words, func() bool {
		files, _ := filepath.Glob(filepath.Join(home, "troupe", "recovery", "*", "*"))
		return slices.ContainsFunc(files, func(file string) bool {
			data, _ := os.ReadFile(file)
			state, _ := os.ReadFile(filepath.Join(filepath.Dir(file), "state"))
			return bytes.Contains(data, []byte(words)) && bytes.Contains(state, []byte(filepath.Base(file)))
		})
	})
}

func (d *desk) stop(signal syscall.Signal) {
	d.Helper()
	editor, err := os.FindProcess(d.now.Process)
	d.must(err)
	d.must(editor.Signal(signal))
	d.awaitEnd()
}

func (d *desk) awaitEnd() {
	d.Helper()
	d.poll("the editor to end", func() bool {
		select {
		case <-d.exited:
			return true
		default:
			return false
		}
	})
	d.poll("its window to go", func() bool { return d.command("xdotool", "getwindowname", d.window).Run() != nil })
}

func (d *desk) saved(project string) *store.Source {
	d.Helper()
	source, err := store.Read(filepath.Join(d.dir, project))
	d.must(err)
	return source
}

func (d *desk) layYard() {
	d.lay("yard", map[string]string{
		"troupe.yaml":      "format: 1\n",
		"scripts/host.act": "task greet() { wait 1 }\n",
		"scenes/main.yaml": "floor: [10, 10]\nentities:\n  - {name: host, character: human, scripts: [host]}\n",
	})
}

func TestKillTheEditorInMidEditAndFindTheWorkThere(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.layYard()
	d.open(Options{Project: "yard"})
	d.menu("Add", "add.marker")
	d.stand("marker", 3, 2.5)
	d.click("outliner/host")
	d.click("workspace/plans")
	d.click("layout/text")
	d.click("text")
	d.key("ctrl+End")
	d.typeText("# half a thou")
	d.journalHolds("# half a thou")
	d.stop(syscall.SIGKILL)

	d.open(Options{Welcome: true})
	d.see("dialog", "Recover the unsaved work on yard?")
	d.keep("offer")
	d.click("answer/Later")
	d.gone("dialog")
	d.menu("File", "recover")
	d.see("left/0", "yard: scenes/main.yaml, scripts/host.act")
	d.keep("list")
	d.click("left/0")
	d.click("answer/Recover")
	d.see("status", "Unsaved changes")
	d.until("the marker to be where it was put", func() bool { return d.position("marker") == [3]float64{3, 0, 2.5} })
	d.settle()
	d.keep("recovered")
	if strings.Contains(d.saved("yard").Script("host"), "half") {
		t.Error("the project was written before the user saved")
	}
	d.key("ctrl+s")
	d.see("status", "Saved")
	if got := d.saved("yard").Script("host"); got != "task greet() { wait 1 }\n# half a thou" {
		t.Errorf("the script is %q", got)
	}

	// Work that the user chose not to save is not offered again.
	d.menu("Add", "add.marker")
	d.journalHolds("marker_2")
	d.key("ctrl+q")
	d.click("answer/Don't save")
	d.awaitEnd()
	d.open(Options{Project: "yard"})
	d.click("menu/File")
	d.keep("menu")
	d.click("item/recover")
	d.see("left", "")
	d.keep("nothing")
	if row, listed := d.spot("left/0"); listed {
		t.Errorf("%s is offered", row.Text)
	}
}

func TestAPanicAndALogoutKeepTheWork(t *testing.T) {
	d := newDesk(t, 1280, 720, panicVariable+"=1")
	d.panics = true
	d.open(Options{Project: "example:guard"})
	d.panics = false
	d.click("menu/Help")
	d.click("item/panic")
	d.awaitEnd()

	d.open(Options{})
	d.see("dialog", "Recover the unsaved work on guard?")
	d.key("Return")
	d.see("status", "recovered")
	d.stop(syscall.SIGTERM)

	d.open(Options{})
	d.click("answer/Recover")
	d.see("status", "recovered")
	d.key("ctrl+s")
	d.see("picker/name", "guard.troupe")
	d.enter()
	d.see("status", "Saved")
	if saved := d.saved("guard.troupe"); saved.Script("words") != "# last\n" || len(saved.Names(document.GraphFile)) == 0 {
		t.Errorf("the project has %q, and the script is %q", saved.Paths(), saved.Script("words"))
	}
}

func TestOutsideChangesBackupsAndDamageInTheWindow(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.layYard()
	theirs := func(x string) {
		d.must(os.WriteFile(filepath.Join(d.dir, "yard/scenes/main.yaml"), []byte("entities:\n  - {name: host, character: human, position: ["+x+", 0, 0]}\n"), 0o666))
	}
	d.open(Options{Project: "yard"})
	theirs("2")
	d.until("the folder to be reloaded", func() bool { return d.position("host")[0] == 2 })
	d.see("status", "another program changed scenes/main.yaml")
	d.click("outliner/host")
	d.stand("host", 1, 1)
	theirs("-3")
	d.see("dialog", "both changed scenes/main.yaml")
	d.keep("clash")
	d.click("answer/Keep mine")
	d.gone("dialog")
	d.key("ctrl+s")
	d.see("status", "Saved")
	d.menu("File", "backup")
	d.see("backups/1", "")
	d.keep("backups")
	d.click("backups/1")
	d.until("their version to come from its backup", func() bool { return d.position("host")[0] == -3 })
	d.key("ctrl+s")
	d.write("picker/name", "kept")
	d.enter()
	d.see("status", "Saved")
	d.key("ctrl+q")
	d.awaitEnd()

	file := filepath.Join(d.dir, "kept.troupe")
	data, err := os.ReadFile(file)
	d.must(err)
	d.must(os.WriteFile(file, bytes.ReplaceAll(data, []byte("[-3,"), []byte("[-8,")), 0o666))
	d.open(Options{Project: "kept.troupe"})
	d.see("dialog", "kept.troupe is damaged")
	d.keep("damaged")
	d.click("answer/Open what is sound")
	d.until("the mended scene", func() bool { return d.position("host")[0] == -3 })
}
