package window

import (
	"math"
	"strings"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"troupe/stage/camera"
)

// press is the last of a mouse button.
type press struct {
	at           [2]float64
	when         time.Time
	moved, again bool // it has become a drag; it is the second of a double click
	spent        bool // on something on the screen
}

const (
	clickSlack      = 6 // how far a pointer may slip and still click; a child's does
	doubleClickTime = 450 * time.Millisecond
)

func (p *player) listen() {
	p.pointer[0], p.pointer[1] = p.window.GetCursorPos()
	p.desk.Obey = p.obey
	p.window.SetKeyCallback(p.key)
	p.window.SetCursorPosCallback(p.drag)
	p.window.SetMouseButtonCallback(p.button)
	p.window.SetScrollCallback(func(_ *glfw.Window, _, notches float64) {
		if p.page == noPage {
			p.desk.Zoom(notches)
		}
		p.stir()
	})
	p.window.SetRefreshCallback(func(*glfw.Window) { p.stir() })
	p.window.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { p.stir() })
}

// stir notes that the picture must be drawn again.
func (p *player) stir() { p.stirred, p.finished = time.Now(), false }

// size is the window's, in the units of the pointer.
func (p *player) size() camera.Size {
	width, height := p.window.GetSize()
	return camera.Size{Width: float64(width), Height: float64(height)}
}

var keyNames = map[glfw.Key]string{
	glfw.KeyUp: "up", glfw.KeyDown: "down", glfw.KeyLeft: "left", glfw.KeyRight: "right", glfw.KeyLeftShift: "shift", glfw.KeyRightShift: "shift",
	glfw.KeySpace: "space", glfw.KeyEnter: "enter", glfw.KeyKPEnter: "enter", glfw.KeyBackspace: "backspace", glfw.KeyEscape: "escape",
	glfw.KeyPageUp: "page_up", glfw.KeyPageDown: "page_down", glfw.KeyKPAdd: "+", glfw.KeyKPSubtract: "-",
	glfw.KeyTab: "tab", glfw.KeyF9: "f9", glfw.KeyF11: "f11",
}

// keyName is the Latin letter that the keyboard's layout gives a key, or else what an American keyboard has there.
func keyName(key glfw.Key, scancode int) string {
	switch printable := key > glfw.KeySpace && key <= glfw.KeyGraveAccent; {
	case key >= glfw.KeyKP0 && key <= glfw.KeyKP9:
		return string(rune('0' + key - glfw.KeyKP0))
	case printable:
		var name string
		_ = quietly(func() error { // a key that the layout cannot name keeps its American one
			name = strings.ToLower(glfw.GetKeyName(key, scancode))
			return nil
		})
		if len(name) == 1 && name >= "a" && name <= "z" {
			return name
		}
		return strings.ToLower(string(rune(key)))
	}
	return keyNames[key]
}

func (p *player) key(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, modifiers glfw.ModifierKey) {
	name := keyName(key, scancode)
	p.stir()
	switch {
	case action == glfw.Release:
		p.desk.KeyUp(name)
	case action != glfw.Press:
	case name == "f11" || name == "enter" && modifiers&glfw.ModAlt != 0:
		p.toggleFullScreen()
	case name == "f9" && p.SaveReplay != nil && p.page != titlePage:
		p.saveReplay()
	case p.page != noPage:
		p.menuKey(name)
	case p.obey(p.screen.Key(screenKey(key))) || p.desk.KeyDown(name):
	case name == "escape":
		p.turnTo(pausePage)
	case name == "tab" && p.Minds && modifiers&glfw.ModAlt == 0:
		p.minds = !p.minds
	case name == "space" || name == "p":
		p.playback.Paused = !p.playback.Paused
	case name == "r":
		p.restart()
	default:
		p.soundKey(name)
	}
}

func (p *player) fromPress() float64 {
	return math.Hypot(p.pointer[0]-p.press.at[0], p.pointer[1]-p.press.at[1])
}

func (p *player) button(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, modifiers glfw.ModifierKey) {
	if p.stir(); action == glfw.Press {
		p.press = press{at: p.pointer, when: time.Now(), again: time.Since(p.press.when) < doubleClickTime && p.fromPress() <= clickSlack}
		p.pointed, p.press.spent = time.Now(), p.page != noPage
		if button == glfw.MouseButtonLeft {
			p.press.spent = p.menuPress(p.over.Click(p.pixel())) || p.obey(p.screen.Click(p.pixel()))
		}
	} else if button == glfw.MouseButtonLeft && !p.press.moved && !p.press.spent && !p.playback.Paused {
		p.desk.Click(p.pointer[0], p.pointer[1], p.press.again || modifiers&glfw.ModShift != 0)
	}
}

// drag orbits with the left or middle button, and pans with the right one or with Shift.
func (p *player) drag(w *glfw.Window, x, y float64) {
	dx, dy := x-p.pointer[0], y-p.pointer[1]
	p.pointer, p.pointed = [2]float64{x, y}, time.Now()
	if changed := p.pointAt(p.pixel()); p.screen.Point(p.pixel()) || changed {
		p.stir()
	}
	held := func(button glfw.MouseButton) bool { return w.GetMouseButton(button) == glfw.Press }
	if !held(glfw.MouseButtonLeft) && !held(glfw.MouseButtonMiddle) && !held(glfw.MouseButtonRight) || p.press.spent || !p.press.moved && p.fromPress() <= clickSlack {
		return
	}
	shifted := w.GetKey(glfw.KeyLeftShift) == glfw.Press || w.GetKey(glfw.KeyRightShift) == glfw.Press
	if p.press.moved = true; (held(glfw.MouseButtonRight) || shifted) && !p.desk.Riding() {
		p.desk.Pan(dx, dy, p.size())
	} else {
		p.desk.Orbit(dx, dy)
	}
	p.stir()
}
