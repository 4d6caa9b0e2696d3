package viewport

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"troupe/editor/ui"
	"troupe/runtime/scene"
	"troupe/stage/camera"
	"troupe/stage/control"
	"troupe/stage/window"
)

// driving is the viewport's part in a play: it passes keys and clicks to the core's desk, and takes the view from that.
type driving struct {
	last     camera.Camera  // the view that the desk last gave
	directed bool           // and it was one of the play's cameras, not the editor's own
	before   *camera.Camera // the editor's own, to come back to after the play
	at       time.Time      // of the last picture
	taken    []string       // keys that the play has had, and that are still down
	hurry    bool           // the last press was the second of a double click
}

// drive takes the view from the play's camera, if one has been chosen. Framing something goes back to the editor's own.
func (v *Viewport) drive() {
	d, desk := &v.driving, v.core.Desk()
	if desk == nil {
		if d.before != nil {
			v.camera = *d.before
		}
		*d = driving{taken: d.taken}
		return
	}
	if desk.Camera() == "" || d.directed && v.camera != d.last {
		desk.Hold(v.camera)
	}
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(v); canvas != nil && (canvas.Focused() != nil || canvas.Overlays().Top() != nil) {
		desk.ReleaseKeys()
		d.taken = nil
	}
	var pad control.Pad
	if v.picture.offscreen != nil {
		pad = window.Gamepad()
	}
	now, own := time.Now(), v.camera
	v.camera = v.core.Drive(v.lens().Size, min(now.Sub(d.at), time.Second), pad)
	if d.last, d.at, d.directed = v.camera, now, desk.Camera() != ""; d.directed && d.before == nil {
		d.before, v.opening = &own, false
	}
	if desk.Restless() && v.core.Paused() {
		v.Redraw()
	}
}

var keyNames = map[fyne.KeyName]string{
	fyne.KeyReturn: "enter", fyne.KeyEnter: "enter", fyne.KeyPageUp: "page_up", fyne.KeyPageDown: "page_down",
	desktop.KeyShiftLeft: "shift", desktop.KeyShiftRight: "shift",
}

var replyKeys = strings.Fields("up down left right enter 0 1 2 3 4 5 6 7 8 9")

func keyName(key fyne.KeyName) string {
	if name, special := keyNames[key]; special {
		return name
	}
	return strings.ToLower(string(key))
}

// KeyDown offers a bare key to the play in progress. While the user has an avatar and the play is not paused, it keeps
// every letter and digit, so that a slip of the hand edits nothing.
func (v *Viewport) KeyDown(key fyne.KeyName) {
	desk, name := v.core.Desk(), keyName(key)
	if desk == nil || v.core.Paused() && name != control.CameraKey && !desk.Flying() {
		return
	}
	if v.screen.Asking() && slices.Contains(replyKeys, name) { // it comes again as a typed key, for the replies
		return
	}
	if desk.KeyDown(name) || desk.Driving() && slices.Contains(scene.Keys, name) {
		v.driving.taken = append(v.driving.taken, name)
		v.Redraw()
	}
}

// KeyUp takes the release of any key.
func (v *Viewport) KeyUp(key fyne.KeyName) {
	v.driving.taken = slices.DeleteFunc(v.driving.taken, func(name string) bool { return name == keyName(key) })
	if desk := v.core.Desk(); desk != nil {
		desk.KeyUp(keyName(key))
	}
}

// Took reports whether a key that is down has gone to the play, and so is no command.
func (v *Viewport) Took(key fyne.KeyName) bool { return slices.Contains(v.driving.taken, keyName(key)) }

// driveClick sends the avatar to a plain click, and reports whether the tools should leave the selection as it is.
// A drag, and a click with Shift or Ctrl, are still theirs.
func (v *Viewport) driveClick(e ui.Event) bool {
	if e.Kind == ui.Press {
		v.driving.hurry = e.Double
	}
	desk := v.core.Desk()
	if desk == nil || v.core.Paused() || !e.Click(ui.Left) || e.Modifiers != 0 || !desk.Click(float64(e.At.X), float64(e.At.Y), v.driving.hurry) {
		return false
	}
	name, _ := under(v.core, v.lens(), e.At)
	sc, _ := v.core.Stage()
	return name == "" || sc.Entities[sc.Find(name)].Kind != scene.Character
}

// steerView gives a drag or the wheel to the play's camera, and reports whether one is in use.
func (v *Viewport) steerView(e ui.Event) bool {
	desk, dx, dy := v.core.Desk(), float64(e.Delta.DX), float64(e.Delta.DY)
	switch {
	case desk == nil || !v.driving.directed:
		return false
	case e.Kind == ui.Wheel:
		desk.Zoom(dy)
	case e.Kind != ui.Drag:
		return false
	case e.Held(fyne.KeyModifierShift) && !desk.Riding():
		desk.Pan(dx, dy, v.lens().Size)
	default:
		desk.Orbit(dx, dy)
	}
	v.Redraw()
	return true
}
