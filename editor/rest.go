package editor

import (
	"time"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
	"troupe/stage/window"
)

// napTime is the longest that Fyne's own timers can be kept waiting.
const napTime = 500 * time.Millisecond

// rest has the window sleep after each frame, until an event comes or something is posted. Left to itself, Fyne looks for
// events 60 times a second, which takes 2% of a core.
func (s *studio) rest() {
	posted := false
	// An animation ticks just before each frame is drawn, so no nap holds back a change that has been made.
	frames := fyne.NewAnimation(time.Hour, func(float32) {
		if posted || s.window.Canvas().Focused() != nil { // a field's caret must blink
			return
		}
		posted = true
		ui.PostQuietly(func() {
			window.Nap(napTime)
			posted = false
		})
	})
	frames.RepeatCount = fyne.AnimationRepeatForever
	frames.Start()
}
