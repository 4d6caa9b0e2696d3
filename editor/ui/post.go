package ui

import (
	"sync/atomic"

	"fyne.io/fyne/v2"
)

var quitting atomic.Bool

// Post runs a function on the window's goroutine, soon. Use it in place of fyne.Do, which runs it on the caller's own
// once the window has closed, where it would race with every other latecomer.
func Post(do func()) {
	PostQuietly(func() {
		do()
		Wake() // so that what it has changed is drawn
	})
	Wake()
}

// Wake ends a sleep of the window's, or prevents the next, from any goroutine. Set it before anything is posted.
var Wake = func() {}

// PostQuietly is Post without waking the window.
func PostQuietly(do func()) {
	if !quitting.Load() {
		fyne.Do(do)
	}
}

// StopPosting drops all that is posted from now on. Call it before quitting.
func StopPosting() { quitting.Store(true) }
