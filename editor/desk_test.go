package editor

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"troupe/editor/ui"
)

var shots = flag.String("shots", "", "a folder in which to keep pictures of the window")

// patience is how long a condition is waited for. It is long because nothing is ever waited for that should not come.
var patience = func() time.Duration {
	if built, known := debug.ReadBuildInfo(); known && slices.Contains(built.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return 2 * time.Minute
	}
	return 25 * time.Second
}()

// desk is a screen of its own with a window manager, and an editor on it to drive with the mouse and keyboard.
type desk struct {
	testing.TB
	dir, display, window string
	env                  []string
	ask                  io.Writer
	answerPipe           *os.File
	answers              *json.Decoder
	panics               bool        // the next editor to be opened is meant to
	tried                *os.Process // the last editor or player to be started
	exited               chan error  // of that
	now                  report
}

// command is a program to run on the desk. One that never ends is killed, so that its test fails and the others go on.
func (d *desk) command(name string, args ...string) *exec.Cmd {
	limited, cancel := context.WithTimeout(context.Background(), 4*patience)
	d.Cleanup(cancel)
	cmd := exec.CommandContext(limited, name, args...)
	cmd.Dir, cmd.Env = d.dir, d.env
	return cmd
}

// lasting is a command with no limit, for the background.
func (d *desk) lasting(name string, args ...string) *exec.Cmd {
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
			d.Logf("%s had to be killed", filepath.Base(cmd.Path))
			_ = cmd.Process.Kill()
			<-exited
		}
	})
	return exited
}

// try starts the editor or player that is under test.
func (d *desk) try(cmd *exec.Cmd) {
	d.exited = d.background(cmd)
	d.tried = cmd.Process
}

// stuck fails the test, after the program under test has printed what each of its goroutines is doing.
func (d *desk) stuck(what string) {
	d.Helper()
	d.keep("failure")
	if d.tried.Signal(syscall.SIGQUIT) == nil {
		select {
		case <-d.exited:
		case <-time.After(patience):
		}
	}
	d.Fatal("gave up waiting for " + what)
}

func (d *desk) ended() {
	d.Helper()
	select {
	case err := <-d.exited:
		d.must(err)
	case <-time.After(patience):
		d.stuck("the program to end")
	}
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
	d.must(number.SetReadDeadline(time.Now().Add(patience)))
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
	d.background(d.lasting("openbox", "--config-file", config, "--startup", "touch "+ready))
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
	cmd := d.lasting(studio)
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
	d.answerPipe, d.answers = answers.(*os.File), json.NewDecoder(answers)
	d.try(cmd)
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
		d.must(d.answerPipe.SetReadDeadline(time.Now().Add(4 * patience)))
		if err = d.answers.Decode(&d.now); errors.Is(err, os.ErrDeadlineExceeded) {
			d.stuck("the editor to answer, about " + what)
		}
		d.must(err)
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
