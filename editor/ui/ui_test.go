package ui

import (
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"
)

func show(t *testing.T, content func() fyne.CanvasObject) fyne.Canvas {
	test.NewTempApp(t).Settings().SetTheme(Dark)
	w := fyne.CurrentApp().NewWindow("")
	NewRoot(w, content(), func(fyne.KeyName) {})
	w.Resize(fyne.NewSize(800, 600))
	return w.Canvas()
}

func blank() fyne.CanvasObject { return NewSurface(func(*Painter) {}) }

func spot(c fyne.Canvas, name string) (Spot, bool) {
	spots := Spots(c)
	if i := slices.IndexFunc(spots, func(s Spot) bool { return s.Name == name }); i >= 0 {
		return spots[i], true
	}
	return Spot{}, false
}

func TestNumbers(t *testing.T) {
	for typed, want := range map[string]string{
		"1,5": "1.5", " -2 ": "-2", "-0": "0", "0.30000000000000004": "0.3", "0,011613": "0.01161", "1e3": "1000",
		"": "", "1,5,2": "", "NaN": "", "inf": "", "1e999": "", "wide": "",
	} {
		if v, err := ParseNumber(typed); (err != nil) != (want == "") || err == nil && FormatNumber(v) != want {
			t.Errorf("%q gives %q, %v; want %q", typed, FormatNumber(v), err, want)
		}
	}
}

func TestTextNeverPassesItsWidthAndWrappingLosesNoWord(t *testing.T) {
	show(t, blank)
	rapid.Check(t, func(t *rapid.T) {
		text, width := rapid.StringMatching(`[a-zé/ ]{0,60}`).Draw(t, "text"), rapid.Float32Range(20, 300).Draw(t, "width")
		lines := Pen{}.Wrap(text, width)
		for _, line := range append(slices.Clone(lines), Pen{}.Fit(text, width)) {
			if (Pen{}).Width(line) > width+0.5 {
				t.Fatalf("%q is too wide", line)
			}
		}
		if strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Fatalf("the lines are %q", lines)
		}
	})
}

func TestUnderscoresShowInScripts(t *testing.T) {
	for size := float32(8); size <= 16; size += 0.5 {
		picture := show(t, func() fyne.CanvasObject {
			return NewSurface(func(p *Painter) { p.Text(Rect{W: 40, H: 40}, "__", Pen{Mono: true, Size: size}) })
		}).Capture()
		var brightest uint8
		for i := range 40 * 40 {
			at := image.Pt(i%40, i/40)
			brightest = max(brightest, color.GrayModel.Convert(picture.At(at.X, at.Y)).(color.Gray).Y)
		}
		if brightest < 60 {
			t.Errorf("at size %v an underscore cannot be seen", size)
		}
	}
}

func TestAFieldHandsOverItsTextOnce(t *testing.T) {
	var field *Field
	var committed []string
	c := show(t, func() fyne.CanvasObject { field = NewField("", ""); return field })
	field.OnCommit = func(text string) { committed = append(committed, text) }
	for _, finish := range []func(){
		func() { field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn}) },
		func() { field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape}) },
		func() { field.Present("changed meanwhile"); field.Commit() },
		func() {},
	} {
		field.Present("old")
		field.Edit()
		test.Type(field, "new")
		finish()
		c.Unfocus()
	}
	if !slices.Equal(committed, []string{"new", "new", "new"}) {
		t.Errorf("it handed over %q", committed)
	}
}

func TestADockRemembersItsSizeAndFoldsAway(t *testing.T) {
	var dock *Dock
	open := func() fyne.CanvasObject {
		dock = NewDock(RightSide, blank(), blank(), fyne.CurrentApp().Preferences(), "right", 200)
		return dock
	}
	show(t, open)
	pull := func(by float32) {
		dock.grip.MouseDown(&desktop.MouseEvent{Button: Left})
		dock.grip.drag(fyne.NewPos(by, 0))
		dock.grip.DragEnd()
	}
	if pull(-50); dock.panel.Size().Width != 250 {
		t.Errorf("the panel is %v wide", dock.panel.Size().Width)
	}
	pull(240)
	if open(); !dock.Folded() || dock.extent != 250 {
		t.Errorf("a new dock is folded: %v, and would be %v wide", dock.Folded(), dock.extent)
	}
}

func TestALongListPaintsOnlyWhatIsInSight(t *testing.T) {
	var list *List
	c := show(t, func() fyne.CanvasObject {
		list = NewList("list", func() int { return 1e5 }, func(i int) Row { return Row{Key: FormatNumber(float64(i)), Text: "row"} })
		return list
	})
	list.Reveal(77777)
	if row, ok := spot(c, "list/77777"); !ok || row.Outside || len(Spots(c)) > 30 {
		t.Errorf("the row is at %v, among %d", row, len(Spots(c)))
	}
}

func TestThePickerAsksBeforeReplacingAndTouchesNothing(t *testing.T) {
	c, dir := show(t, blank), t.TempDir()
	file, picked := filepath.Join(dir, "a.troupe"), ""
	if err := os.WriteFile(file, []byte("kept"), 0o600); err != nil {
		t.Fatal(err)
	}
	k := Picker{Verb: "Save", Folder: dir, Saving: true, Ending: ".troupe", Shows: func(string) bool { return true }, OnPick: func(path string) { picked = path }}
	k.Open(c)
	enter := func() { c.OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyReturn}) }
	k.nameBox.SetText("nowhere/a")
	enter()
	if fault, _ := spot(c, "fault/picker"); !strings.Contains(fault.Text, "no folder") {
		t.Errorf("a missing folder gives %q", fault.Text)
	}
	k.nameBox.SetText("a")
	enter()
	if _, asked := spot(c, "answer/Replace"); !asked || picked != "" {
		t.Fatalf("it picked %q without asking", picked)
	}
	enter()
	if data, _ := os.ReadFile(file); picked != file || string(data) != "kept" || c.Overlays().Top() != nil {
		t.Errorf("it picked %q, and the file holds %q", picked, data)
	}
}

func TestZoomKeepsWhatIsUnderThePointer(t *testing.T) {
	view, at := View{Origin: fyne.NewPos(30, -20), Zoom: 1}, fyne.NewPos(200, 100)
	under := view.ToSheet(at)
	for range 50 {
		view.Handle(Event{Kind: Wheel, At: at, Delta: fyne.NewDelta(0, 3)})
	}
	if view.Zoom != mostZoom || math.Abs(Distance(view.ToCanvas(under), at)) > 0.01 {
		t.Errorf("the view is %+v", view)
	}
}

func TestThePickerListsTheOtherDrivesAtARoot(t *testing.T) {
	other, usual := t.TempDir(), drives
	drives = func() []string { return []string{other, filepath.Join(other, "unplugged")} }
	defer func() { drives = usual }()
	k := Picker{Folder: filepath.VolumeName(other) + string(filepath.Separator), Shows: func(string) bool { return false }}
	k.Open(show(t, blank))
	if k.entries[0].name != other || len(k.entries) > 1 && filepath.IsAbs(k.entries[1].name) {
		t.Fatalf("it lists %v", k.entries)
	}
	if k.list.OnOpen(0); k.Folder != other {
		t.Errorf("it went to %s", k.Folder)
	}
}
