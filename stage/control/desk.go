// Package control turns the user's keys, clicks and gamepad into a run's inputs and into moves of its camera.
// It needs no window: the player and the editor's viewport both pass their events to a Desk.
package control

import (
	"slices"
	"strings"
	"time"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/camera"
	"troupe/stage/director"
	"troupe/stage/screen"
)

// The keys that have a use unless one of the scene's controls takes them, besides those that steer.
const (
	CameraKey = "c"
	UseKey    = "e"
	FocusKey  = "f"
)

// noticeTime is how long a remark stays.
const noticeTime = 2 * time.Second

// Desk is where the user sits. Its zero value is ready, and takes no events until it has been given a frame.
type Desk struct {
	director.Director
	// Obey, if set, is given what a gamepad presses among a play's replies, cards and ending.
	Obey func(screen.Press) bool

	run    *sim.Sim
	frame  *scene.Frame
	view   camera.Camera
	size   camera.Size
	time   float64 // of the last frame
	screen *screen.Layer

	held  []string // keys
	pad   Pad
	sent  steering
	menu  Menu
	focus bool // the focus areas are shown

	asked, failure string // the line of the last click, and how its latest action ended
	notice         string
	noticeLeft     time.Duration
	lit            int // one more than the control that was last pressed
	litLeft        time.Duration
}

// Update takes a frame of a run, some wall time after the one before, with the gamepad as it is now. It returns the
// view, for a picture of a size. The frame must stay as it is, or be brought up to date, until the next Update.
func (d *Desk) Update(run *sim.Sim, frame *scene.Frame, size camera.Size, passed time.Duration, pad Pad) camera.Camera {
	if d.run != run || frame.Time < d.time {
		d.sent, d.menu, d.asked = steering{}, Menu{}, ""
	}
	d.run, d.frame, d.size, d.time = run, frame, size, frame.Time
	d.noticeLeft, d.litLeft = max(d.noticeLeft-passed, 0), max(d.litLeft-passed, 0)
	d.Heed(run, frame)
	seconds := min(passed.Seconds(), 0.25)
	d.takePad(pad, seconds)
	if way := d.flight(); d.Flying() && way.Len() > 0 {
		d.Fly(way, seconds)
	}
	d.view = d.View(run, frame, size.Aspect())
	d.steer()
	return d.view
}

// Restless reports whether the picture will change even if the run is paused.
func (d *Desk) Restless() bool {
	return len(d.held) > 0 || d.noticeLeft+d.litLeft > 0 || d.pad != Pad{}
}

// Leave lets go of the run, which has stopped.
func (d *Desk) Leave() { *d = Desk{Obey: d.Obey} }

// Driving reports whether the user has an avatar.
func (d *Desk) Driving() bool { return d.avatar() >= 0 }

func (d *Desk) avatar() int {
	if d.run == nil || d.run.Scene().Avatar == "" {
		return -1
	}
	return d.run.Scene().Find(d.run.Scene().Avatar)
}

func (d *Desk) give(input sim.Input) bool {
	if err := d.run.Give(input); err != nil {
		d.remark(err.Error())
		return false
	}
	return true
}

func (d *Desk) remark(text string) { d.notice, d.noticeLeft = text, noticeTime }

// Notice is a remark to show for a moment, such as the name of the camera just chosen; or "".
func (d *Desk) Notice() string {
	if d.noticeLeft == 0 {
		return ""
	}
	return d.notice
}

// KeyDown takes a key by its name: one of scene.Keys, up, down, left, right, shift, page_up, page_down or escape.
// It reports whether the key has a use now. A key that repeats while it is held does nothing more.
func (d *Desk) KeyDown(key string) (taken bool) {
	if d.run == nil {
		return false
	} else if slices.Contains(d.held, key) {
		return true
	}
	control := d.controlOn(key)
	switch {
	case d.menu.Open() && d.menuKey(key):
	case control >= 0:
		d.Press(control)
	case key == CameraKey:
		d.NextCamera()
	case key == UseKey && d.Driving() && !d.Flying():
		d.useNearest()
	case key == FocusKey && d.Driving():
		d.focus = !d.focus
	case d.moves(key):
		d.held = append(d.held, key)
		d.steer()
	default:
		return false
	}
	return true
}

func (d *Desk) controlOn(key string) int {
	return slices.IndexFunc(d.run.Scene().Controls, func(c scene.Control) bool { return key != "" && c.Key == key })
}

// KeyUp takes the release of a key.
func (d *Desk) KeyUp(key string) {
	if i := slices.Index(d.held, key); i >= 0 {
		d.held = slices.Delete(d.held, i, i+1)
		d.steer()
	}
}

// ReleaseKeys is for when the keyboard has gone elsewhere, and no KeyUp will come.
func (d *Desk) ReleaseKeys() {
	if len(d.held) > 0 {
		d.held = nil
		d.steer()
	}
}

// Press works one of the scene's controls.
func (d *Desk) Press(control int) {
	if d.run != nil && control >= 0 && control < len(d.run.Scene().Controls) && d.give(sim.Input{Kind: sim.InputPress, Text: d.run.ControlName(control)}) {
		d.lit, d.litLeft = control+1, 250*time.Millisecond
	}
}

var cameraTitles = map[string]string{
	scene.OpeningCamera: "Opening view", scene.BehindCamera: "From behind", scene.ShoulderCamera: "Over the shoulder", scene.SubjectiveCamera: "Through its eyes",
	scene.FlyingCamera: "Flying camera: W A S D to fly, Q and E for down and up", scene.AutoCamera: "Automatic camera",
}

// NextCamera cuts to the next camera, and says which it is.
func (d *Desk) NextCamera() {
	if d.run == nil {
		return
	}
	d.Next(d.run.Scene())
	if title := cameraTitles[d.Camera()]; title != "" {
		d.remark(title)
	} else {
		d.remark("Camera: " + d.Camera())
	}
}

// Hint says in a line how to drive, leaving out the keys that the scene's controls have taken.
func (d *Desk) Hint() string {
	if d.run == nil {
		return ""
	}
	var parts []string
	if d.Driving() {
		parts = append(parts, "W A S D or arrows to walk", "Shift to run", "Click to go or use")
	}
	if d.controlOn(CameraKey) < 0 {
		parts = append(parts, "C for cameras")
	}
	return strings.Join(parts, "   ·   ")
}
