package editor

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
	"troupe/internal/player"
	"troupe/stage/window"
)

var shots = flag.String("shots", "", "a folder in which to keep pictures of the window")

// optionsVariable makes the test binary be the editor. It holds the Options as JSON.
const optionsVariable = "TROUPE_TEST_EDITOR"

// patience is how long a condition is waited for. It is long because nothing is ever waited for that should not come.
var patience = func() time.Duration {
	if built, known := debug.ReadBuildInfo(); known && slices.Contains(built.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return 2 * time.Minute
	}
	return 25 * time.Second
}()

// report is what the editor tells a test about itself, for each line that it is sent.
type report struct {
	Spots            []ui.Spot
	Size             fyne.Size
	Scale            float32
	Focused          string
	Frames           int
	Showing, Settled bool
	Figures          map[string]figure

	Process, Tick int
	Heap          uint64 // in bytes; only in the answer to weighing, as is the next
	Goroutines    int
}

const weighing = "weigh"

type figure struct {
	Position [3]float64
	Clips    []string // those that have weight
}

func TestMain(m *testing.M) {
	if status, played := player.Main(window.Play); played { // with no player beside it, an export is made of the studio
		os.Exit(status)
	}
	encoded := os.Getenv(optionsVariable)
	if encoded == "" {
		os.Exit(m.Run())
	}
	var options Options
	err := json.Unmarshal([]byte(encoded), &options)
	if err == nil {
		err = run(options, answerQuestions)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func answerQuestions(s *studio) {
	addPanic(s)
	frames, onFrame := 0, s.view.OnFrame
	s.view.OnFrame = func() { frames++; onFrame() }
	describe := func(question string) {
		canvas := s.window.Canvas()
		r := report{Spots: ui.Spots(canvas), Size: canvas.Size(), Scale: canvas.Scale(), Frames: frames, Showing: s.view.Showing(), Settled: s.view.Settled(), Figures: map[string]figure{}}
		switch focused := canvas.Focused().(type) {
		case *ui.Field:
			r.Focused = focused.Name
		case *ui.Editor:
			r.Focused = focused.Name
		}
		if r.Process = os.Getpid(); s.core.Playing() {
			r.Tick = s.core.Tick()
		}
		if question == weighing {
			var memory runtime.MemStats
			runtime.GC()
			runtime.GC() // which empties the pools
			runtime.ReadMemStats(&memory)
			r.Heap, r.Goroutines = memory.HeapAlloc, runtime.NumGoroutine()
		}
		sc, frame := s.core.Stage()
		for i, e := range sc.Entities {
			f := figure{Position: frame.Figures[i].Position}
			for _, layer := range slices.Concat(frame.Figures[i].Gaits[:], frame.Figures[i].Over[:]) {
				if layer.Weight > 0.1 {
					f.Clips = append(f.Clips, layer.Clip.Name)
				}
			}
			r.Figures[e.Name] = f
		}
		if err := json.NewEncoder(os.Stdout).Encode(r); err != nil {
			panic(err)
		}
	}
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			question := lines.Text()
			ui.Post(func() { describe(question) })
		}
		os.Exit(1) // the test has gone
	}()
}

// desk is a screen of its own with a window manager, and an editor on it to drive with the mouse and keyboard.
type desk struct {
	testing.TB
	dir, display, window string
	env                  []string
	ask                  io.Writer
	answers              *json.Decoder
	panics               bool // the next editor to be opened is meant to
	exited               chan error
	now                  report
}

func (d *desk) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = d.dir, d.env
	return cmd
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

// background starts a program that lasts as long as the test, and returns where its end is reported.
func (d *desk) background(cmd *exec.Cmd) chan error {
	d.must(cmd.Start())
	exited := make(chan error, 1)
	go func() {
		exited <- cmd.Wait()
		close(exited)
	}()
	d.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // it may have ended already
		select {
		case <-exited:
		case <-time.After(3 * time.Second):
			_ = cmd.Process.Kill()
			<-exited
		}
	})
	return exited
}

func newDesk(t testing.TB, width, height int, env ...string) *desk {
	for _, program := range []string{"Xvfb", "xdotool", "openbox"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(program + " is not installed")
		}
	}
	d := &desk{TB: t, dir: t.TempDir()}
	number, told, err := os.Pipe()
	d.must(err)
	server := exec.Command("Xvfb", "-displayfd", "3", "-nolisten", "tcp", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	server.ExtraFiles = []*os.File{told}
	d.background(server)
	d.must(told.Close())
	line, err := bufio.NewReader(number).ReadString('\n')
	d.must(err)
	d.display = strings.TrimSpace(line)
	home := t.TempDir()
	d.env = slices.Concat(os.Environ(), []string{"DISPLAY=:" + d.display, "XDG_CONFIG_HOME=" + home, "FYNE_SCALE=1"}, env)

	// With no frame round it, the window can have the whole screen. Any binding of the mouse replaces openbox's own, which
	// grab each click and lose one in seventy of those that come quickly.
	config, ready := filepath.Join(home, "rc.xml"), filepath.Join(home, "ready")
	d.must(os.WriteFile(config, []byte(`<openbox_config xmlns="http://openbox.org/3.4/rc"><theme><keepBorder>no</keepBorder></theme><applications>`+
		`<application class="*"><decor>no</decor></application></applications>`+
		`<mouse><context name="Root"><mousebind button="Middle" action="Press"><action name="Unfocus"/></mousebind></context></mouse>`+
		`<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard></openbox_config>`), 0o600))
	d.background(d.command("openbox", "--config-file", config, "--startup", "touch "+ready))
	d.poll("the window manager", func() bool { _, err := os.Stat(ready); return err == nil })
	return d
}

// editor returns the command that runs this test binary as the editor, from the desk's folder.
func (d *desk) editor(options Options) *exec.Cmd {
	self, err := os.Executable()
	d.must(err)
	// Export looks for the player beside the studio.
	studio := filepath.Join(d.dir, "studio")
	if _, err := os.Stat(studio); err != nil && os.Link(self, studio) != nil {
		data, err := os.ReadFile(self)
		d.must(err)
		d.must(os.WriteFile(studio, data, 0o700))
	}
	encoded, err := json.Marshal(options)
	d.must(err)
	cmd := d.command(studio)
	cmd.Env = append(slices.Clone(cmd.Env), optionsVariable+"="+string(encoded))
	return cmd
}

func (d *desk) open(options Options) {
	cmd := d.editor(options)
	panics := d.panics
	if cmd.Stderr = os.Stderr; panics {
		cmd.Stderr = nil
	}
	var err error
	d.ask, err = cmd.StdinPipe()
	d.must(err)
	answers, err := cmd.StdoutPipe()
	d.must(err)
	d.Cleanup(func() { // after the signal that ends it
		if state := cmd.ProcessState; state != nil && state.ExitCode() > 1 && !panics {
			d.Errorf("the editor crashed: %v", state)
		}
	})
	d.answers, d.exited = json.NewDecoder(answers), d.background(cmd)
	d.poll("the window to have the keyboard", func() bool {
		id, err := d.command("xdotool", "getactivewindow").Output()
		d.window = strings.TrimSpace(string(id))
		owner, gone := d.command("xdotool", "getwindowpid", d.window).Output() // for a moment it may be the last editor's
		return err == nil && gone == nil && strings.TrimSpace(string(owner)) == fmt.Sprint(cmd.Process.Pid)
	})
	d.until("the first picture", func() bool { return d.now.Frames > 0 })
}

func (d *desk) poll(what string, done func() bool) {
	d.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.keep("failure")
			var shown []string
			for _, s := range d.now.Spots {
				shown = append(shown, fmt.Sprintf("%s=%q", s.Name, s.Text))
			}
			d.Fatalf("gave up waiting for %s; the keyboard is in %q, and the window has %s", what, d.now.Focused, strings.Join(shown, " "))
		}
	}
}

// until asks the editor about itself until a condition on d.now holds.
func (d *desk) until(what string, holds func() bool) {
	d.Helper()
	d.poll(what, func() bool {
		d.Helper()
		_, err := fmt.Fprintln(d.ask)
		d.must(err)
		d.now = report{}
		d.must(d.answers.Decode(&d.now))
		return holds()
	})
}

func (d *desk) spot(name string) (ui.Spot, bool) {
	i := slices.IndexFunc(d.now.Spots, func(s ui.Spot) bool { return s.Name == name })
	if i < 0 {
		return ui.Spot{}, false
	}
	return d.now.Spots[i], true
}

// see waits until a named part of the window is there and its text holds some words.
func (d *desk) see(name, words string) ui.Spot {
	d.Helper()
	var found ui.Spot
	d.until(fmt.Sprintf("%s to show %q", name, words), func() (ok bool) {
		found, ok = d.spot(name)
		return ok && strings.Contains(found.Text, words)
	})
	return found
}

func (d *desk) settle() {
	d.Helper()
	d.until("the picture to settle", func() bool { return d.now.Settled })
}

func (d *desk) gone(name string) {
	d.Helper()
	d.until(name+" to go", func() bool { _, there := d.spot(name); return !there })
}

func (d *desk) xdotool(args ...string) {
	d.Helper()
	if out, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
}

func (d *desk) point(at fyne.Position, then ...string) {
	d.Helper()
	x, y := fmt.Sprint(int(at.X*d.now.Scale)), fmt.Sprint(int(at.Y*d.now.Scale))
	d.xdotool(append([]string{"mousemove", "--window", d.window, x, y}, then...)...)
}

// middle returns the middle of a named part, after scrolling the properties until it is in sight.
func (d *desk) middle(name string) fyne.Position {
	d.Helper()
	s := d.see(name, "")
	for s.Outside {
		form, before := d.see("form", ""), s.Y
		d.point(form.Centre(), "click", map[bool]string{true: "4", false: "5"}[s.Y < form.Centre().Y])
		d.until("the properties to scroll", func() bool { s, _ = d.spot(name); return s.Y != before })
	}
	return s.Centre()
}

func (d *desk) click(name string) { d.Helper(); d.point(d.middle(name), "click", "1") }

func (d *desk) doubleClick(at fyne.Position) {
	d.point(at, "click", "--repeat", "2", "--delay", "1", "1")
}

// pull presses a button and drags, and leaves the button down.
func (d *desk) pull(button string, from, to fyne.Position) {
	d.point(from, "mousedown", button)
	d.point(fyne.NewPos((from.X+to.X)/2, (from.Y+to.Y)/2))
	d.point(to)
}

func (d *desk) drag(from, to fyne.Position) {
	d.pull("1", from, to)
	d.xdotool("mouseup", "1")
}

func (d *desk) key(keys ...string) { d.Helper(); d.xdotool(append([]string{"key"}, keys...)...) }

// write types into a field once it has the keyboard, in place of what is there.
func (d *desk) write(field, text string) {
	d.Helper()
	d.until(field+" to have the keyboard", func() bool { return d.now.Focused == field })
	d.key("ctrl+a")
	d.xdotool("type", "--delay", "2", "--", text)
	d.see(field, text)
}

// fill clicks a field, types, and presses Enter.
func (d *desk) fill(field, text string) {
	d.Helper()
	d.click(field)
	d.write(field, text)
	d.enter()
}

func (d *desk) enter() {
	d.Helper()
	field := d.now.Focused
	d.key("Return")
	d.until(field+" to be left", func() bool { return d.now.Focused != field })
}

func (d *desk) menu(title, id string) {
	d.Helper()
	d.click("menu/" + title)
	d.click("item/" + id)
	d.gone("item/" + id)
}

// shoot writes a picture of the window.
func (d *desk) shoot(file string) {
	d.Helper()
	if out, err := d.command("import", "-window", "root", "-strip", "-depth", "8", file).CombinedOutput(); err != nil {
		d.Errorf("import: %v: %s", err, out)
	}
}

// keep takes a picture for a person to look at, if one has asked for them.
func (d *desk) keep(name string) {
	if *shots != "" {
		time.Sleep(time.Second) // Fyne cannot say when it has painted
		d.shoot(filepath.Join(*shots, strings.ReplaceAll(d.Name(), "/", "-")+"-"+name+".png"))
	}
}

// openTab chooses a tab, from the strip's menu if there is no room for it.
func (d *desk) openTab(id string) {
	d.Helper()
	d.settle()
	if _, shown := d.spot("tab/" + id); shown {
		d.click("tab/" + id)
		return
	}
	d.click("tab/more")
	d.click("item/" + id)
}
