package window

import (
	"image"
	"strconv"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"troupe/stage/results"
	"troupe/stage/screen"
)

var screenKeys = map[glfw.Key]string{
	glfw.KeyUp: "Up", glfw.KeyDown: "Down", glfw.KeyLeft: "Left", glfw.KeyRight: "Right", glfw.KeyEnter: "Return", glfw.KeyKPEnter: "Return",
}

// screenKey names a key as the screen knows it, or gives "".
func screenKey(key glfw.Key) string {
	for _, zero := range []glfw.Key{glfw.Key0, glfw.KeyKP0} {
		if key >= zero && key <= zero+9 {
			return strconv.Itoa(int(key - zero))
		}
	}
	return screenKeys[key]
}

// pixel returns where the pointer is in the picture.
func (p *player) pixel() image.Point {
	points, _ := p.window.GetSize()
	pixels, _ := p.window.GetFramebufferSize()
	scale := float64(pixels) / float64(max(points, 1))
	return image.Pt(int(p.pointer[0]*scale), int(p.pointer[1]*scale))
}

// obey does what has been pressed on the screen, and reports whether anything was.
func (p *player) obey(press screen.Press) bool {
	if input, is := press.Input(); is {
		_ = p.playback.Sim.Give(input) // refused only if it has gone from the screen since that was drawn
	}
	switch p.desk.Take(press); press.Kind {
	case screen.Nothing:
		return false
	case screen.Again:
		p.restart()
	case screen.Save:
		stem, err := results.Of(p.playback.Sim).SaveAll(results.Folder(), time.Now())
		if p.screen.Note = "Saved as " + stem + ".txt, .json and .csv"; err != nil {
			p.screen.Note = "Sorry: " + err.Error()
		}
	}
	p.stir()
	return true
}
