// Package window is all that touches GLFW: the player's window, and the hidden one in which pictures are drawn
// for the editor and for files. Unless a function says otherwise, it must be called on the main goroutine.
package window

import (
	"errors"
	"fmt"
	"image"
	"log"
	"os"
	"runtime"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// GLFW must be driven from the thread on which the program started.
func init() { runtime.LockOSThread() }

// ErrNoDisplay is inside the error that says there is no screen to open a window on.
var ErrNoDisplay = errors.New("there is no display")

// quietly turns GLFW's three ways of failing (an error, a panic, and a line in the log) into one error.
func quietly(call func() error) (err error) {
	var logged strings.Builder
	out, flags := log.Writer(), log.Flags()
	log.SetOutput(&logged)
	log.SetFlags(0)
	defer func() {
		log.SetOutput(out)
		log.SetFlags(flags)
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v", fault)
		}
		if cause, _, _ := strings.Cut(logged.String(), "\n"); err != nil && cause != "" {
			err = errors.New(cause)
		}
	}()
	return call()
}

// start connects to the display. It does nothing if Fyne already has.
func start() error {
	err := quietly(func() error {
		if err := glfw.Init(); err != nil {
			return err
		}
		// Init only logs that it found no display. The next call is what fails.
		glfw.GetTime()
		return nil
	})
	if err == nil {
		return nil
	}
	const remedy = "run this on a desktop, or put xvfb-run in front of the command"
	switch display := os.Getenv("DISPLAY"); {
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		return fmt.Errorf("%w to draw on (%w)", ErrNoDisplay, err)
	case display == "":
		return fmt.Errorf("%w to draw on, as DISPLAY is not set; %s", ErrNoDisplay, remedy)
	default:
		return fmt.Errorf("%w at DISPLAY=%s; %s", ErrNoDisplay, display, remedy)
	}
}

// open makes a hidden window with an OpenGL 3.3 core context.
func open(width, height int, title string) (*glfw.Window, error) {
	return openBy(glfw.NativeContextAPI, width, height, title)
}

func openBy(api, width, height int, title string) (*glfw.Window, error) {
	if err := start(); err != nil {
		return nil, err
	}
	// Hints outlive the window, and Fyne's next one cannot be made with these.
	glfw.DefaultWindowHints()
	defer glfw.DefaultWindowHints()
	for hint, value := range map[glfw.Hint]int{
		glfw.ContextCreationAPI: api, glfw.Visible: glfw.False, glfw.ScaleToMonitor: glfw.True, glfw.DepthBits: 0, glfw.StencilBits: 0,
		glfw.ContextVersionMajor: 3, glfw.ContextVersionMinor: 3,
		glfw.OpenGLProfile: glfw.OpenGLCoreProfile, glfw.OpenGLForwardCompatible: glfw.True,
	} {
		glfw.WindowHint(hint, value)
	}
	var w *glfw.Window
	err := quietly(func() (err error) {
		if w, err = glfw.CreateWindow(width, height, title, nil, nil); err == nil && w.Handle() == nil {
			return errors.New("no window was made")
		}
		return err
	})
	if err != nil {
		return nil, lacksOpenGL(err)
	}
	return w, nil
}

func lacksOpenGL(cause error) error {
	remedy := "update the graphics driver"
	if runtime.GOOS == "linux" {
		remedy += ", or install Mesa (libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1"
	}
	return fmt.Errorf("the picture needs OpenGL 3.3, which this display does not offer (%w); %s", cause, remedy)
}

// workArea is the part of the main screen that windows may use, in pixels. It is empty if that is not known.
func workArea() image.Rectangle {
	screen := glfw.GetPrimaryMonitor()
	if screen == nil {
		return image.Rectangle{}
	}
	x, y, width, height := screen.GetWorkarea()
	return image.Rect(x, y, x+width, y+height)
}

// Screen returns the size in pixels of the part of the main screen that windows may use, or zero if that is not
// known. It needs no OpenGL, and may be called before Fyne starts.
func Screen() (size image.Point, err error) {
	if err := start(); err != nil {
		return size, err
	}
	err = quietly(func() error {
		size = workArea().Size()
		return nil
	})
	return size, err
}
