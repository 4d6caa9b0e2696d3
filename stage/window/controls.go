package window

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"troupe/stage/camera"
)

func (p *player) listen() {
	p.pointer[0], p.pointer[1] = p.window.GetCursorPos()
	p.window.SetKeyCallback(p.key)
	p.window.SetCursorPosCallback(p.drag)
	p.window.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		if button == glfw.MouseButtonLeft && action == glfw.Press {
			p.obey(p.screen.Click(p.pixel()))
		}
	})
	p.window.SetScrollCallback(func(_ *glfw.Window, _, notches float64) {
		p.steer(func(view *camera.Camera) { view.Zoom(notches) })
	})
	p.window.SetRefreshCallback(func(*glfw.Window) { p.stir() })
	p.window.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { p.stir() })
}

// stir notes that the picture must be drawn again.
func (p *player) stir() { p.stirred, p.finished = time.Now(), false }

func (p *player) key(w *glfw.Window, key glfw.Key, _ int, action glfw.Action, _ glfw.ModifierKey) {
	if action != glfw.Press || p.obey(p.screen.Key(screenKey(key))) {
		return
	}
	switch key {
	case glfw.KeyEscape:
		w.SetShouldClose(true)
	case glfw.KeySpace:
		p.playback.Paused = !p.playback.Paused
	case glfw.KeyR:
		p.restart()
		p.steered = false
	}
	p.stir()
}

// drag orbits with the left or middle button, and pans with the right one or with Shift.
func (p *player) drag(w *glfw.Window, x, y float64) {
	dx, dy := x-p.pointer[0], y-p.pointer[1]
	if p.pointer = [2]float64{x, y}; p.screen.Point(p.pixel()) {
		p.stir()
	}
	held := func(button glfw.MouseButton) bool { return w.GetMouseButton(button) == glfw.Press }
	turning := held(glfw.MouseButtonLeft) || held(glfw.MouseButtonMiddle)
	shifted := w.GetKey(glfw.KeyLeftShift) == glfw.Press || w.GetKey(glfw.KeyRightShift) == glfw.Press
	switch {
	case held(glfw.MouseButtonRight) || (turning && shifted):
		width, height := w.GetSize()
		p.steer(func(view *camera.Camera) {
			view.Pan(dx, dy, camera.Size{Width: float64(width), Height: float64(height)})
		})
	case turning:
		p.steer(func(view *camera.Camera) { view.Orbit(dx, dy) })
	}
}

// steer moves the camera, but not down into the ground.
func (p *player) steer(move func(*camera.Camera)) {
	lowest := min(p.view.Eye().Y(), 0.2) // metres
	move(&p.view)
	if eye := p.view.Eye(); eye.Y() < lowest {
		eye[1] = lowest
		p.view = camera.LookAt(eye, p.view.Target, p.view.Angle)
	}
	p.steered = true
	p.stir()
}
