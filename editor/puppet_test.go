package editor

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/maphash"
	"image/png"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/store"
	"troupe/stage/render"
)

// queuedApp is Fyne's test application, but that what is posted waits for its turn, as it does in a real window.
type queuedApp struct {
	fyne.App
	driver *queuedDriver
}

func (a queuedApp) Driver() fyne.Driver { return a.driver }

type queuedDriver struct {
	fyne.Driver
	lock   sync.Mutex
	posted []func()
}

func (d *queuedDriver) DoFromGoroutine(do func(), _ bool) {
	d.lock.Lock()
	defer d.lock.Unlock()
	d.posted = append(d.posted, do)
}

func (d *queuedDriver) take() (posted []func()) {
	d.lock.Lock()
	defer d.lock.Unlock()
	posted, d.posted = d.posted, nil
	return posted
}

// puppet is the whole studio at 1280 by 720, with no screen and a clock that moves only when it is told to. It is
// worked as Fyne would work it, but far more quickly than a desk, and the same steps always end the same way.
type puppet struct {
	*testing.T
	*studio
	canvas   fyne.Canvas
	driver   *queuedDriver
	frame    render.Frame
	failures []string // the title of each error that has been shown
}

// withPuppet opens a project, in a temporary folder that is also the user's home.
func withPuppet(t *testing.T, where string, use func(*puppet)) {
	home := t.TempDir()
	t.Chdir(home)
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "TMPDIR"} {
		t.Setenv(name, home)
	}
	defer debug.SetGCPercent(debug.SetGCPercent(300)) // or the collector takes a third of the time
	synctest.Test(t, func(t *testing.T) {
		app := test.NewApp()
		p := &puppet{T: t, driver: &queuedDriver{Driver: app.Driver()}}
		fyne.SetCurrentApp(queuedApp{app, p.driver})
		project := store.New()
		if where != "" {
			var err error
			project, err = store.Open(where)
			p.must(err)
		}
		c := core.New(project, where)
		defer c.Close()
		p.studio = newStudio(fyne.CurrentApp(), c, Options{Workspace: workspaces[0].id})
		p.canvas, c.Speaker.Mixer = p.window.Canvas(), nil
		c.Fail = func(title string, err error) {
			p.failures = append(p.failures, title)
			p.fail(title, err)
		}
		c.Command("quit").Enabled = func() bool { return false } // it is for good, and the process has more tests to run
		p.window.Resize(fyne.NewSize(1280, 720))
		p.settle()
		use(p)
	})
}

func (p *puppet) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *puppet) write(file, text string) { p.must(os.WriteFile(file, []byte(text), 0o600)) }

// settle lets all that has been set off run to its end, short of what waits for the clock, and describes a picture.
func (p *puppet) settle() {
	for described := false; ; {
		synctest.Wait()
		posted := p.driver.take()
		for _, do := range posted {
			do()
		}
		if len(posted) > 0 {
			continue
		} else if described {
			break
		}
		p.view.Describe(&p.frame, 1)
		p.view.Refresh()
		described = true
	}
	p.walk(func(o fyne.CanvasObject, _, _ ui.Rect) {
		if s, ok := o.(*container.Scroll); ok && s.Content.Size() != s.Content.MinSize().Max(s.Size()) {
			s.Refresh() // as Fyne does before a frame
		}
	})
}

// wait moves the clock on, in steps of a tenth of a second.
func (p *puppet) wait(tenths int) {
	for range tenths {
		time.Sleep(time.Second / 10)
		p.settle()
	}
}

// walk visits what can be reached, back to front, with its place in the window and the part of that to which it is clipped.
func (p *puppet) walk(visit func(o fyne.CanvasObject, at, clip ui.Rect)) {
	var walk func(o fyne.CanvasObject, from fyne.Position, clip ui.Rect)
	walk = func(o fyne.CanvasObject, from fyne.Position, clip ui.Rect) {
		from = from.Add(o.Position())
		at := ui.Rect{X: from.X, Y: from.Y, W: o.Size().Width, H: o.Size().Height}
		if _, clips := o.(fyne.Scrollable); clips {
			x, y := max(at.X, clip.X), max(at.Y, clip.Y)
			clip = ui.Rect{X: x, Y: y, W: min(at.X+at.W, clip.X+clip.W) - x, H: min(at.Y+at.H, clip.Y+clip.H) - y}
		}
		visit(o, at, clip)
		switch o := o.(type) {
		case *container.Scroll:
			walk(o.Content, from, clip)
		case *ui.Field:
		case fyne.Widget:
			for _, child := range test.WidgetRenderer(o).Objects() {
				walk(child, from, clip)
			}
		}
	}
	walk(cmp.Or(p.canvas.Overlays().Top(), p.canvas.Content()), fyne.Position{}, ui.Rect{W: p.canvas.Size().Width, H: p.canvas.Size().Height})
}

// under returns the frontmost T at a place in the window, and that place in its own terms.
func under[T any](p *puppet, place fyne.Position) (found T, at fyne.PointEvent, ok bool) {
	p.walk(func(o fyne.CanvasObject, r, clip ui.Rect) {
		if t, is := o.(T); is && r.Has(place) && clip.Has(place) {
			found, at, ok = t, fyne.PointEvent{AbsolutePosition: place, Position: place.Subtract(r.Pos())}, true
		}
	})
	return found, at, ok
}

// gesture presses a button at the first place, drags through the rest, calls midway if there is one, and lets go.
func (p *puppet) gesture(button desktop.MouseButton, keys fyne.KeyModifier, midway func(), places ...fyne.Position) {
	target, at, ok := under[desktop.Mouseable](p, places[0])
	if !ok {
		p.canvas.Unfocus()
		p.settle()
		return
	}
	e := &desktop.MouseEvent{PointEvent: at, Button: button, Modifier: keys}
	target.MouseDown(e)
	dragged, drags := target.(fyne.Draggable)
	for _, place := range places[1:] {
		if p.settle(); drags {
			dragged.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: place, Position: at.Position.Add(place.Subtract(places[0]))}})
		}
	}
	if midway != nil {
		midway()
	}
	target.MouseUp(e)
	if _, typed := target.(fyne.Focusable); !typed {
		p.canvas.Unfocus()
	}
	if tapped, taps := target.(fyne.Tappable); drags && len(places) > 1 {
		dragged.DragEnd()
	} else if taps && button == ui.Left {
		tapped.Tapped(&at)
	}
	p.settle()
}

func (p *puppet) click(button desktop.MouseButton, at fyne.Position) { p.gesture(button, 0, nil, at) }

func (p *puppet) wheel(at fyne.Position, notches float32) {
	if target, e, ok := under[fyne.Scrollable](p, at); ok {
		target.Scrolled(&fyne.ScrollEvent{PointEvent: e, Scrolled: fyne.NewDelta(0, 25*notches)})
		p.settle()
	}
}

// key presses a key such as "Return" or "Ctrl+Z".
func (p *puppet) key(name string) {
	focused, e := p.canvas.Focused(), &fyne.KeyEvent{Name: fyne.KeyName(name)}
	taker, takes := focused.(fyne.Shortcutable)
	combination := shortcut(name)
	switch s := combination.(type) {
	case *fyne.ShortcutCut:
		s.Clipboard = p.app.Clipboard()
	case *fyne.ShortcutCopy:
		s.Clipboard = p.app.Clipboard()
	case *fyne.ShortcutPaste:
		s.Clipboard = p.app.Clipboard()
	}
	switch {
	case combination != nil && takes:
		taker.TypedShortcut(combination)
	case combination != nil:
		p.canvas.(fyne.Shortcutable).TypedShortcut(combination)
	case focused != nil:
		focused.TypedKey(e)
	default:
		p.canvas.OnTypedKey()(e)
	}
	p.settle()
}

func (p *puppet) typeText(text string) {
	for _, letter := range text {
		if focused := p.canvas.Focused(); focused != nil {
			focused.TypedRune(letter)
		}
	}
	p.settle()
}

func (p *puppet) run(command string) {
	p.core.Run(command)
	p.settle()
}

// spots lists the named parts of the window, in an order that is always the same.
func (p *puppet) spots() []ui.Spot {
	spots := ui.Spots(p.canvas)
	slices.SortStableFunc(spots, func(a, b ui.Spot) int { return strings.Compare(a.Name, b.Name) })
	return spots
}

func (p *puppet) spot(name string) (ui.Spot, bool) {
	for _, s := range ui.Spots(p.canvas) {
		if s.Name == name {
			return s, true
		}
	}
	return ui.Spot{}, false
}

// reach finds a named part, and scrolls its form until it is in sight.
func (p *puppet) reach(name string) (ui.Spot, bool) {
	s, ok := p.spot(name)
	if form, scrolls := p.spot("form"); ok && s.Outside && scrolls {
		p.wheel(form.Pos().AddXY(3, 3), (form.Centre().Y-s.Y)/25)
		s, ok = p.spot(name)
	}
	return s, ok && !s.Outside
}

func (p *puppet) tap(name string) {
	p.Helper()
	s, ok := p.reach(name)
	if !ok {
		p.Fatalf("%s is not in sight", name)
	}
	p.click(ui.Left, s.Centre())
}

func (p *puppet) asking() bool { return p.canvas.Overlays().Top() != nil }

// dismiss presses Esc until no dialog or menu is left.
func (p *puppet) dismiss() {
	p.Helper()
	for presses := 0; p.asking(); presses++ {
		if p.key("Escape"); presses > 20 {
			p.Fatalf("Esc does not close %v", p.spots())
		}
	}
}

// keep takes a picture, without the 3D view, for a person to look at, if one has asked for them.
func (p *puppet) keep(name string) {
	if *shots != "" {
		var data bytes.Buffer
		p.must(png.Encode(&data, p.canvas.Capture()))
		p.write(filepath.Join(*shots, name+".png"), data.String())
	}
}

var looksSeed = maphash.MakeSeed()

// looks sums up all that a user could notice: the window, the picture, the ticks in the menus and the clipboard.
func (p *puppet) looks() uint64 {
	var h maphash.Hash
	h.SetSeed(looksSeed)
	p.walk(func(o fyne.CanvasObject, at, _ ui.Rect) {
		switch maphash.WriteComparable(&h, at); o := o.(type) {
		case *canvas.Text:
			maphash.WriteComparable(&h, o.Text)
			maphash.WriteComparable(&h, o.Color)
		case *canvas.Rectangle:
			maphash.WriteComparable(&h, o.FillColor)
			maphash.WriteComparable(&h, o.StrokeColor)
		case *canvas.Image:
			maphash.WriteComparable(&h, o.Resource)
		case *ui.Field:
			maphash.WriteComparable(&h, o.Text)
		}
	})
	for _, cmd := range p.core.Commands() {
		maphash.WriteComparable(&h, cmd.Checked != nil && cmd.Checked())
	}
	maphash.WriteComparable(&h, p.core.Snapshot())
	maphash.WriteComparable(&h, p.canvas.Focused())
	maphash.WriteComparable(&h, fmt.Sprint(p.frame.Camera, len(p.frame.Objects), len(p.frame.Labels), p.core.Entities(), p.core.Clipboard.Content()))
	return h.Sum64()
}
