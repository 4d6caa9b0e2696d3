package window

/*
#include <malloc.h>

static void keep_freed_memory(void) {
#ifdef __GLIBC__
	mallopt(M_TRIM_THRESHOLD, 1 << 30);
	mallopt(M_MMAP_THRESHOLD, 32 << 20); // the line above stops this from rising by itself
#endif
}
*/
import "C"

import (
	"bytes"
	"os"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// openApart makes a hidden window that another thread can draw in while Fyne paints.
//
// Mesa's software renderer (22.3) reads each context's list of textures from the threads of all others on the same
// "screen", even as that list is being freed, and can crash. A context made through EGL is on another screen than
// Fyne's, which is made through GLX.
func openApart() (*glfw.Window, error) {
	if loaded, _ := os.ReadFile("/proc/self/maps"); !bytes.Contains(loaded, []byte("swrast_dri.so")) {
		return open(1, 1, "") // it is another driver, or there is no other context
	}
	if w, err := openBy(glfw.EGLContextAPI, 1, 1, ""); err == nil {
		return w, nil
	}
	// With no EGL, it helps a little if the C library keeps small freed blocks from the system.
	C.keep_freed_memory()
	return open(1, 1, "")
}
