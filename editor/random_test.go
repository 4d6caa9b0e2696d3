package editor

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/projects/store"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed of the random user")
	seedCount = flag.Uint64("seeds", 0, "how many seeds the random user tries; 0 for the usual number")
)

// randomSteps is under the length of the history, so that all of them can be undone.
const randomSteps = 350

var (
	randomProjects = []string{"example:guard", "", "example:blocks", "example:house", "example:bar", "example:clinic"}
	randomNumbers  = []string{"0", "1", "2", "-1", "0.5", "3", "90", "-720", "0.00001", "100000", "1e300", "", "x"}
	randomTexts    = []string{"", " ", "a", "guard", "thief", "main", "human", "any", "two words", "é漢🙂", "null", "true", "7", "-1", "a: b", "# no", `"`, "{",
		"'", "a/b", "#ff8800", "wait 1", "walk_to(guard)", `say("hi")`, "sees(thief)", "calm", "near(?x, 2)", "task t() { wait 1 }", "if (", strings.Repeat("long", 30)}
	randomKeys = []string{"Return", "Escape", "Delete", "BackSpace", "Up", "Down", "Left", "Right", "Home", "End", "Tab", "Space", "Ctrl+Space",
		"Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+V", "Ctrl+Z"}
)

// randomUser does whatever can be done in the window, with no purpose.
type randomUser struct {
	*puppet
	*rand.Rand
	first   *document.Snapshot // of the project that is open
	hovered desktop.Hoverable
	done    []string
}

func oneOf[T any](u *randomUser, list []T) T { return list[u.IntN(len(list))] }

func (u *randomUser) note(format string, args ...any) {
	u.done = append(u.done, fmt.Sprintf("%d %s, %v: ", len(u.done), u.core.Workspace(), u.core.Selection())+fmt.Sprintf(format, args...))
}

// anySpot chooses a sort of part first, so that a long list does not crowd out the rest.
func (u *randomUser) anySpot(prefixes ...string) (ui.Spot, bool) {
	var sorts [][]ui.Spot
	var last string
	for _, s := range u.spots() {
		if len(prefixes) > 0 && !slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(s.Name, p) }) {
			continue
		}
		if sort, _, _ := strings.Cut(s.Name, "/"); sort != last || sorts == nil {
			sorts, last = append(sorts, nil), sort
		}
		sorts[len(sorts)-1] = append(sorts[len(sorts)-1], s)
	}
	if sorts == nil {
		return ui.Spot{}, false
	}
	return u.reach(oneOf(u, oneOf(u, sorts)).Name)
}

func (u *randomUser) within(s ui.Spot) fyne.Position {
	return s.Pos().AddXY(s.W*u.Float32(), s.H*u.Float32())
}

// point does something with the mouse, to a part whose name has one of some prefixes, or to any.
func (u *randomUser) point(prefixes ...string) {
	s, ok := u.anySpot(prefixes...)
	if !ok {
		return
	}
	at := u.within(s)
	if u.hovered != nil {
		u.hovered.MouseOut()
	}
	if over, e, ok := under[desktop.Hoverable](u.puppet, at); ok {
		u.hovered = over
		over.MouseIn(&desktop.MouseEvent{PointEvent: e})
	}
	keys := oneOf(u, []fyne.KeyModifier{0, 0, 0, 0, fyne.KeyModifierShift, fyne.KeyModifierControl, fyne.KeyModifierAlt})
	switch n := u.IntN(20); {
	case n < 10:
		u.note("click %s at %v with %v", s.Name, at, keys)
		u.gesture(ui.Left, keys, nil, at)
	case n < 12:
		u.note("double-click %s at %v", s.Name, at)
		if u.click(ui.Left, at); !u.guarded() {
			u.click(ui.Left, at)
		}
	case n < 14:
		u.note("right-click %s at %v", s.Name, at)
		u.click(ui.Right, at)
	case n < 15:
		u.note("wheel on %s", s.Name)
		u.wheel(at, float32(u.IntN(7)-3))
	default:
		to, onto := at.AddXY(float32(u.IntN(160)-80), float32(u.IntN(160)-80)), "nothing"
		if other, ok := u.anySpot(prefixes...); ok && u.IntN(2) == 0 {
			to, onto = other.Centre(), other.Name
		}
		var midway func()
		if u.note("drag %s from %v to %s at %v", s.Name, at, onto, to); u.IntN(4) == 0 {
			midway = u.pressKey
		}
		u.gesture(ui.Left, keys, midway, at, fyne.NewPos((at.X+to.X)/2, (at.Y+to.Y)/2), to)
	}
}

func (u *randomUser) pressKey() {
	key := oneOf(u, randomKeys)
	if keys := oneOf(u, u.core.Commands()).Keys; len(keys) > 0 && keys[0] != "Ctrl+Q" {
		key = keys[0]
	}
	if u.note("press %s", key); !u.guarded() {
		u.key(key)
	}
}

func (u *randomUser) typeSomething() {
	text := oneOf(u, randomTexts)
	if f, ok := u.canvas.Focused().(*ui.Field); ok {
		if _, err := ui.ParseNumber(f.Text); err == nil {
			text = oneOf(u, randomNumbers)
		}
		u.key("Ctrl+A")
		u.key("BackSpace")
	}
	u.note("type %q", text)
	if u.typeText(text); u.IntN(4) > 0 {
		u.key("Return")
	}
}

func (u *randomUser) editProperty() {
	if s, ok := u.anySpot("field/", "action/", "chip/", "swatch/"); ok {
		u.note("click %s", s.Name)
		if u.click(ui.Left, s.Centre()); u.canvas.Focused() != nil && !u.asking() {
			u.typeSomething()
		}
	}
}

func (u *randomUser) command() {
	usable := slices.DeleteFunc(slices.Clone(u.core.Commands()), func(cmd core.Command) bool {
		return !cmd.Usable() || strings.HasPrefix(cmd.ID, "example.")
	})
	menu := oneOf(u, usable).Menu
	if u.IntN(2) == 0 {
		menu = oneOf(u, menus) // which gives the short menus their turn
	}
	if usable = slices.DeleteFunc(usable, func(cmd core.Command) bool { return cmd.Menu != menu }); len(usable) > 0 {
		id := oneOf(u, usable).ID
		u.note("run %s", id)
		u.canvas.Unfocus() // as a click on the menu does
		u.run(id)
	}
}

// guarded reports whether the dialog in front could reach beyond the test's folder, and so must not be worked blindly.
func (u *randomUser) guarded() bool {
	d, ok := u.canvas.Overlays().Top().(*ui.Dialog)
	_, picker := u.spot("picker/name")
	return ok && (picker || strings.HasPrefix(d.Title, "Listen"))
}

// pickFile keeps to the folder that the picker is in and those below. What needs OpenGL, a port or a player is called off.
func (u *randomUser) pickFile() {
	title := u.canvas.Overlays().Top().(*ui.Dialog).Title
	if u.note("answer %s", title); u.IntN(4) == 0 || slices.ContainsFunc([]string{"Listen", "Record", "Export a player"}, func(p string) bool { return strings.HasPrefix(title, p) }) {
		u.key("Escape")
		return
	}
	names := []string{"one", "two"}
	for _, s := range u.spots() {
		if name, listed := strings.CutPrefix(s.Name, "picker/"); listed && strings.Contains(s.Text, "\t") {
			names = append(names, name)
		}
	}
	u.tap("picker/name")
	u.key("Ctrl+A")
	u.typeText(oneOf(u, names))
	u.key("Return")
}

func (u *randomUser) answer() {
	switch n := u.IntN(10); {
	case u.guarded():
		u.pickFile()
	case n < 2 && u.canvas.Focused() != nil:
		u.typeSomething()
	case n < 7:
		if s, ok := u.anySpot("item/", "answer/"); ok {
			u.note("click %s", s.Name)
			u.click(ui.Left, s.Centre())
			return
		}
		fallthrough
	case n < 9:
		u.point()
	default:
		u.pressKey()
	}
}

func (u *randomUser) play() {
	u.canvas.Unfocus()
	u.settle()
	before := u.core.Snapshot()
	for _, id := range []string{oneOf(u, []string{"play", "step", "step.statement"}), oneOf(u, []string{"play", "pause", "stop", "stop"})} {
		u.note("%s, and wait", id)
		u.run(id)
		u.wait(u.IntN(4))
	}
	if u.core.Snapshot() != before {
		u.Fatal("play changed the project")
	}
}

func (u *randomUser) step() {
	u.must(u.core.SetRehearsal(1, 1)) // however many seeds have been typed
	switch n := u.IntN(100); {
	case u.asking():
		u.answer()
	case u.canvas.Focused() != nil && n < 40:
		u.typeSomething()
	case n < 20:
		u.point()
	case n < 40:
		u.command()
	case n < 60:
		u.editProperty()
	case n < 68:
		u.point("outliner/", "assets/", "mode/", "edge/", "joint", "handle/", "block")
	case n < 74:
		u.point("tab/", "workspace/")
	case n < 82:
		u.point("viewport", "modes", "handle/", "port/", "key", "sheet", "curve", "timeline")
	case n < 88:
		u.pressKey()
	case n < 94:
		id := oneOf(u, []string{"undo", "undo", "redo"})
		u.note("%s", id)
		u.run(id)
	case n < 97:
		u.play()
	default:
		u.note("wait, and unfold the panels")
		u.wait(6)
		for _, dock := range []*ui.Dock{u.leftDock, u.rightDock, u.bottomDock} {
			dock.Fold(false)
		}
	}
}

// check saves and opens the result, and goes back through the whole history and forward again.
func (u *randomUser) check() {
	u.dismiss()
	u.canvas.Unfocus() // which may be refused what was typed
	u.dismiss()
	u.run("stop")
	last := u.core.Snapshot()
	for _, path := range []string{"result" + store.Ending, "result"} {
		u.note("save as %s", path)
		u.core.Save(path, func() {})
		u.settle()
		saved, err := store.Read(path)
		if u.must(err); !saved.Equal(last) {
			u.Fatalf("%s does not hold what was saved", path)
		}
	}
	steps := 0
	for u.note("undo everything"); u.core.Command("undo").Usable(); steps++ {
		u.run("undo")
	}
	if !u.core.Snapshot().Equal(u.first) {
		u.Fatal("undoing everything did not give the project as it was opened")
	}
	u.note("redo %d steps", steps)
	for range steps {
		u.run("redo")
	}
	if !u.core.Snapshot().Equal(last) {
		u.Fatal("redoing everything did not give the result")
	}
	u.note("open it again")
	u.core.Open("result" + store.Ending)
	if u.settle(); u.asking() || u.core.Command("undo").Usable() || !u.core.Snapshot().Equal(last) {
		u.Fatalf("the result did not open: %v", u.spots())
	}
}

// useRandomly returns what the user of a seed did.
func useRandomly(t *testing.T, seed uint64, steps int) (done []string) {
	withPuppet(t, randomProjects[seed%uint64(len(randomProjects))], func(p *puppet) {
		u := &randomUser{puppet: p, Rand: rand.New(rand.NewPCG(seed, 0)), first: p.core.Snapshot()}
		defer func() {
			if fault := recover(); fault != nil {
				p.Errorf("panic: %v\n%s", fault, debug.Stack())
			}
			if done = u.done; p.Failed() {
				p.Logf("repeat it with -seed %d -seeds 1; the last steps were\n%s", seed, strings.Join(done[max(0, len(done)-12):], "\n"))
			}
		}()
		p.core.Listen(core.Opened, func() {
			if !p.core.Command("undo").Usable() && !p.core.Command("redo").Usable() {
				u.first = p.core.Snapshot()
			}
		})
		p.write("greet.act", "task greet() { say(\"Hello\") }\n")
		p.write("cut.glb", "glTF\x02\x00\x00\x00\xff\xff\x00\x00")
		p.write("wedge.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\nf 1 3 4\nf 1 4 2\nf 2 4 3\n")
		for range steps {
			u.step()
		}
		u.check()
	})
	return done
}

func TestARandomUserLosesNothing(t *testing.T) {
	const smallProjects = 3 // the first of randomProjects; the rest take several times as long
	usual, seeds := *seedCount == 0, cmp.Or(*seedCount, 12)
	for seed := *firstSeed; seed < *firstSeed+seeds; seed++ {
		if !usual || seed%uint64(len(randomProjects)) < smallProjects {
			t.Run(fmt.Sprint(seed), func(t *testing.T) { useRandomly(t, seed, randomSteps) })
		}
	}
}

func TestARandomUserCanBeRepeated(t *testing.T) {
	if once, again := useRandomly(t, *firstSeed, randomSteps/4), useRandomly(t, *firstSeed, randomSteps/4); !slices.Equal(once, again) {
		t.Errorf("one seed did\n%s\nand then\n%s", strings.Join(once, "\n"), strings.Join(again, "\n"))
	}
}
