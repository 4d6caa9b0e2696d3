package window

import (
	"sync"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

var nap struct {
	sync.Mutex
	taken, cut bool
}

// Nap waits until a window has an event, which is then handled, or until Wake is called, or for a while at most.
func Nap(most time.Duration) {
	nap.Lock()
	cut := nap.cut
	nap.taken, nap.cut = !cut, false
	nap.Unlock()
	if cut {
		return
	}
	glfw.WaitEventsTimeout(most.Seconds())
	nap.Lock()
	nap.taken = false
	nap.Unlock()
}

// Wake ends the nap, or else prevents the next. It may be called from any goroutine.
func Wake() {
	nap.Lock()
	defer nap.Unlock()
	if nap.cut = !nap.taken; nap.taken {
		glfw.PostEmptyEvent()
	}
}
