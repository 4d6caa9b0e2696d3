package textview

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/runtime/diag"
)

const path = "scripts/guard.act"

type bench struct {
	*coretest.Core
	*ui.Editor
	view   *View
	canvas fyne.Canvas
}

func open(t testing.TB, text string) bench {
	test.NewTempApp(t).Settings().SetTheme(ui.Dark)
	c := coretest.Yard(t)
	c.Must(c.Edit("Begin", func(ch *document.Change) error { return ch.Put(path, []byte(text)) }))
	v := New(c.Core)
	v.editor.Patient = true // the test driver would run its timer on another goroutine
	c.Register(v.Commands()...)
	c.Flush = v.editor.Commit
	w := fyne.CurrentApp().NewWindow("")
	ui.NewRoot(w, v, func(fyne.KeyName) {})
	w.Resize(fyne.NewSize(1000, 800))
	v.Open(path)
	v.Edit()
	return bench{c, v.editor, v, w.Canvas()}
}

func (b bench) key(name fyne.KeyName) { b.TypedKey(&fyne.KeyEvent{Name: name}) }

func (b bench) write(text string) {
	for _, r := range text {
		b.TypedRune(r)
	}
}

func (b bench) saved() string {
	b.Commit()
	data, _ := b.Snapshot().Bytes(path)
	return string(data)
}

func (b bench) spot(name string) ui.Spot {
	for _, s := range ui.Spots(b.canvas) {
		if s.Name == name {
			return s
		}
	}
	return ui.Spot{}
}

func TestARunOfTypingIsOneStepAndKeepsLineEnds(t *testing.T) {
	const start = "task a() {\r\n}\r\n"
	b := open(t, start)
	b.key(fyne.KeyEnd)
	b.key(fyne.KeyReturn)
	b.write("wait (")
	b.Commit()
	b.write("e\u0301")
	b.key(fyne.KeyHome)
	b.write("#")
	for _, want := range []string{"task a() {\r\n  #wait (e\u0301\r\n}\r\n", "task a() {\r\n  wait (e\u0301\r\n}\r\n", start} {
		// A drag that is given up before it changes anything must not take the typing with it.
		b.Commit()
		b.BeginDrag()
		b.EndDrag(false)
		if b.saved() != want {
			t.Fatalf("the file is %q, want %q", b.saved(), want)
		}
		if want != start {
			b.Run("undo")
		}
	}
	if b.Buffer.Text() != "task a() {\n}\n" {
		t.Errorf("the editor shows %q", b.Buffer.Text())
	}
}

func TestTypingOutlivesAChangeOfScript(t *testing.T) {
	b := open(t, "")
	b.write("task {{")
	b.view.Open("std/patrol.act")
	b.write("x")
	if b.saved() != "task {{" || !strings.HasPrefix(b.Buffer.Text(), "#") || !strings.Contains(b.spot("text/status").Text, "cannot be changed") {
		t.Errorf("the file is %q, and the status %q", b.saved(), b.spot("text/status").Text)
	}
	b.view.Open(path)
	b.view.Light([]diag.Place{{File: "std/patrol.act", Line: 1}})
	if b.spot("text/mark/1").Text == "" || b.spot("text/running").Name != "" {
		t.Error("the fault is not marked, or another script's line is lit")
	}
}

func TestAPauseHandsOverOnlyIfTheKeysStillRest(t *testing.T) {
	b := open(t, "")
	b.write("task a() { walk_to(nowhere")
	b.view.paused()
	b.write(") }")
	turns := 0
	b.Until(func() bool { turns++; return turns > 1 })
	if !b.Pending() {
		t.Fatal("the text was handed over in mid-word")
	}
	b.view.paused()
	b.Until(func() bool { return !b.Pending() })
	if mark := b.spot("text/mark/1").Text; !strings.Contains(mark, "nowhere") {
		t.Errorf("the mark says %q", mark)
	}
}

func TestAClickFindsTheCaretsPlaceAmongWideCharacters(t *testing.T) {
	b := open(t, "\tlog(\"日本語 x\u0301\u0323 🙂 שלום עולם привет\u200b\")")
	for want := b.Buffer.Caret; want != b.Buffer.All().To; want = b.Buffer.Right(want) {
		b.GoTo(1, b.Buffer.Column(want))
		at := b.spot("text/caret").Centre()
		b.GoTo(1, 1)
		b.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: ui.Left})
		if b.Tapped(nil); b.Buffer.Caret != want {
			t.Errorf("a click at %v gives %v", want, b.Buffer.Caret)
		}
	}
}

func TestRandomEditsUndoToTheSameBytes(t *testing.T) {
	const start = "# Größe\r\ntask stand_easy() {\r\n\twait 1 \r\n}"
	b := open(t, start)
	before, random := b.Snapshot(), rand.New(rand.NewPCG(5, 8))
	keys := []fyne.KeyName{fyne.KeyReturn, fyne.KeyBackspace, fyne.KeyDelete, fyne.KeyTab, fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyEnd, fyne.KeyPageUp}
	commands := []string{"text.comment", "text.format", "text.complete", "text.problem", "cut", "paste", "duplicate", "undo", "redo"}
	for range 400 {
		switch random.IntN(5) {
		case 0:
			b.write([]string{"wal", "(", ")", "}", "{", "é", "日", "?x ", "self."}[random.IntN(9)])
		case 1, 2:
			b.key(keys[random.IntN(len(keys))])
		case 3:
			b.TypedShortcut(&desktop.CustomShortcut{KeyName: keys[random.IntN(len(keys))], Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift})
		default:
			if id := commands[random.IntN(len(commands))]; id != "undo" || !strings.HasSuffix(b.Command(id).Title(), "Begin") {
				b.Run(id)
			}
		}
	}
	if b.Commit(); b.Snapshot().Text(path) != b.Buffer.Text() || b.Snapshot().Equal(before) {
		t.Fatalf("the editor shows %q, but the project has %q", b.Buffer.Text(), b.saved())
	}
	for !strings.HasSuffix(b.Command("undo").Title(), "Begin") {
		b.Run("undo")
	}
	if !b.Snapshot().Equal(before) || b.Buffer.Text() != before.Text(path) || len(b.Failures) > 0 {
		t.Errorf("undone, the file is %q and the editor shows %q; failures: %v", b.saved(), b.Buffer.Text(), b.Failures)
	}
}

func longScript(b *testing.B) bench {
	var text strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&text, "# Goes to the gate.\ntask go_%d(?who) {\n  if sees(?who) and distance(self, ?who) < %d { walk_to(gate, 1.5) }\n  say(\"Here.\")\n}\n", i, i)
	}
	s := open(b, text.String())
	s.view.GoTo(diag.Place{File: path, Line: 2504, Column: 3})
	return s
}

// BenchmarkKeystroke types in the middle of 5,000 lines: the edit, completion, colouring and painting.
func BenchmarkKeystroke(b *testing.B) {
	s, i := longScript(b), 0
	const word = "go_12(ga"
	s.write(" ")
	for b.Loop() {
		if i = (i + 1) % (2 * len(word)); i >= 1 && i <= len(word) {
			s.TypedRune(rune(word[i-1]))
		} else {
			s.key(fyne.KeyBackspace)
		}
	}
}

// BenchmarkPause is what the window does once typing rests, leaving out the check, which is in the background.
func BenchmarkPause(b *testing.B) {
	s := longScript(b)
	s.Listen(core.DocumentChanged, func() { s.Compiled() })
	for b.Loop() {
		b.StopTimer()
		s.write(";")
		checked := false
		s.Foresee(path, s.Buffer.Text(), func() { checked = true })
		s.Until(func() bool { return checked })
		b.StartTimer()
		s.Commit()
	}
}
