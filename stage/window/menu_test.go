package window

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/control"
	"troupe/stage/screen"
	"troupe/stage/screening"
)

// audience works a player that has no window, with one of three things.
type audience struct {
	*testing.T
	*player
	size image.Point
}

func seat(t *testing.T, how screening.Screening) *audience {
	compiled, problems := program.Compile(&scene.Scene{Title: "Empty"})
	if compiled == nil {
		t.Fatal(problems)
	}
	return &audience{t, newPlayer(compiled, how), image.Pt(1280, 720)}
}

func (a *audience) hit(key glfw.Key) {
	a.layMenu(a.size, 1)
	a.key(nil, key, 0, glfw.Press, 0)
}

func (a *audience) push(button string) {
	var pad control.Pad
	pad.Buttons[slices.Index(scene.PadButtons, button)] = true
	a.layMenu(a.size, 1)
	if a.takePad(pad); a.takePad(pad) != (control.Pad{}) && button == "a" {
		a.Error("the play was given a button that the menu had used")
	}
	a.takePad(control.Pad{})
}

func (a *audience) click(words string) {
	a.Helper()
	a.layMenu(a.size, 1)
	i := slices.IndexFunc(a.over.Targets(), func(t screen.Target) bool { return t.Words == words })
	if i < 0 {
		a.Fatalf("nothing says %q", words)
	}
	a.menuPress(a.over.Click(a.over.Targets()[i].Area.Min.Add(image.Pt(4, 4))))
}

func (a *audience) reach(label string, down func()) {
	a.Helper()
	for tries := 0; a.entries()[a.lit].Label != label; tries++ {
		if down(); tries > 20 {
			a.Fatalf("the menu has no %q", label)
		}
	}
}

func TestTheMenuWorksWithMouseKeyboardAndGamepad(t *testing.T) {
	type hands struct {
		open, quieter, back func()
		choose              func(label string)
	}
	for name, with := range map[string]func(a *audience) hands{
		"mouse": func(a *audience) hands {
			return hands{func() { a.pointed = time.Now(); a.click("Pause") }, func() { a.click("-") }, func() { a.click("Continue") }, a.click}
		},
		"keyboard": func(a *audience) hands {
			down := func() { a.hit(glfw.KeyDown) }
			return hands{func() { a.hit(glfw.KeyEscape) }, func() { a.reach("Volume", down); a.hit(glfw.KeyLeft) }, func() { a.hit(glfw.KeyEnter) },
				func(label string) { a.reach(label, down); a.hit(glfw.KeyEnter) }}
		},
		"gamepad": func(a *audience) hands {
			down := func() { a.takePad(control.Pad{Left: [2]float64{0, -1}}); a.takePad(control.Pad{}) }
			return hands{func() { a.push("start") }, func() { a.reach("Volume", down); a.push("left") }, func() { a.push("b") },
				func(label string) { a.reach(label, down); a.push("a") }}
		},
	} {
		t.Run(name, func(t *testing.T) {
			saved := 0
			a := seat(t, screening.Screening{Credits: "By us", Minds: true, SaveReplay: func(*sim.Sim) (string, error) { saved++; return "it.replay", nil }})
			h := with(a)
			want := func(what string, so bool) {
				if t.Helper(); !so {
					t.Fatal("it is not so that " + what)
				}
			}
			moves := func() bool {
				before := a.playback.Sim.Tick()
				a.playback.Advance(200 * time.Millisecond)
				return a.playback.Sim.Tick() > before
			}
			want("the title holds the play", a.page == titlePage && !moves())
			h.choose("Play")
			want("it plays", moves())
			h.open()
			want("the menu holds it", a.page == pausePage && !moves())
			h.quieter()
			want("the volume is down", a.volume.Percent() == 80)
			for _, label := range []string{"Volume", "Full screen", "Subtitles", "Show minds", "Save a replay", "Credits"} {
				h.choose(label)
			}
			want("each has done its work", a.volume.Muted && a.full && a.otherSubtitles && a.minds && saved == 1 && strings.Contains(a.remarked(), "it.replay"))
			want("the credits are up", a.credits != nil && strings.Contains(a.credits.Text, "By us"))
			h.back()
			h.choose("Resume")
			want("it goes on", a.playback.Sim.Tick() > 0 && moves())
			h.open()
			h.choose("Restart")
			want("it starts again", a.playback.Sim.Tick() == 0 && moves() && !a.quit)
			h.open()
			h.choose("Quit")
			want("it ends", a.quit)
		})
	}
}

func TestAPlayThatIsOnlyWatchedStartsByItself(t *testing.T) {
	a := seat(t, screening.Screening{})
	if a.countDown(titleTime / 2); a.page != titlePage {
		t.Error("the title went too soon")
	}
	if a.countDown(titleTime); a.page != noPage || a.playback.Paused {
		t.Error("it did not start")
	}
	a = seat(t, screening.Screening{})
	a.hit(glfw.KeyDown)
	if a.countDown(time.Hour); a.page != titlePage {
		t.Error("it started while the user was in the menu")
	}
}

func TestOptionalKeysWorkOnlyIfTheAuthorAllows(t *testing.T) {
	a := seat(t, screening.Screening{SkipTitle: true})
	a.hit(glfw.KeyTab)
	if a.hit(glfw.KeyF9); a.minds || a.remarked() != "" || strings.Contains(fmt.Sprint(a.legend()), "F9") {
		t.Error("they are there")
	}
	a = seat(t, screening.Screening{SkipTitle: true, Minds: true, SaveReplay: func(*sim.Sim) (string, error) { return "", errors.New("the disk is full") }})
	a.hit(glfw.KeyTab)
	if a.hit(glfw.KeyF9); !a.minds || !strings.Contains(a.remarked(), "not saved: the disk is full") || !strings.Contains(fmt.Sprint(a.legend()), "F9") {
		t.Errorf("it says %q", a.remarked())
	}
}

func TestTheWholeMenuFitsAnyWindow(t *testing.T) {
	long := strings.Repeat("A very long name ", 30)
	a := seat(t, screening.Screening{Title: long, About: long, Minds: true, SaveReplay: func(*sim.Sim) (string, error) { return long, nil }})
	for _, to := range []page{titlePage, pausePage} {
		a.turnTo(to)
		a.saveReplay()
		for _, size := range []image.Point{{400, 240}, {400, 900}, {960, 540}, {1024, 768}, {3840, 2160}} {
			a.layMenu(size, 1)
			var items []image.Rectangle
			for _, target := range a.over.Targets() {
				if !target.Area.In(image.Rectangle{Max: size}) || target.Area.Empty() || target.Kind == screen.Chosen && slices.ContainsFunc(items, target.Area.Overlaps) {
					t.Errorf("in %v, %q is at %v", size, target.Words, target.Area)
				}
				if target.Kind == screen.Chosen {
					items = append(items, target.Area)
				}
			}
			if len(items) != len(a.entries()) {
				t.Errorf("in %v it has %d items", size, len(items))
			}
		}
	}
}
