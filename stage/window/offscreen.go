package window

import (
	"errors"
	"image"
	"runtime"
	"sync"

	"github.com/go-gl/glfw/v3.3/glfw"

	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
	"troupe/stage/control"
	"troupe/stage/render"
)

// Offscreen draws frames into images. It has a thread of its own, since an OpenGL context belongs to one thread
// and the main one has Fyne's.
type Offscreen struct {
	window  *glfw.Window
	jobs    chan func(*render.Renderer)
	stopped chan struct{}
	closed  bool
}

// turn lets one hidden window be used at a time. See openApart.
var turn sync.Mutex

// NewOffscreen makes a hidden window to draw in. Under Fyne, call it once the application has started.
func NewOffscreen() (*Offscreen, error) {
	w, err := openApart()
	if err != nil {
		return nil, err
	}
	o := &Offscreen{window: w, jobs: make(chan func(*render.Renderer)), stopped: make(chan struct{})}
	ready := make(chan error)
	turn.Lock()
	go o.serve(ready)
	err = <-ready
	turn.Unlock()
	if err != nil {
		o.Close()
		return nil, err
	}
	return o, nil
}

// newRenderer makes a window's context current on this thread, and a renderer in it.
func newRenderer(w *glfw.Window) (r *render.Renderer, err error) {
	err = quietly(func() (err error) {
		w.MakeContextCurrent()
		r, err = render.New()
		return err
	})
	if err != nil {
		return nil, lacksOpenGL(err)
	}
	return r, nil
}

func (o *Offscreen) serve(ready chan<- error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer close(o.stopped)
	renderer, err := newRenderer(o.window)
	ready <- err
	for job := range o.jobs {
		job(renderer)
	}
	// If Fyne has already ended GLFW, the context has gone with it.
	_ = quietly(func() error {
		glfw.DetachCurrentContext()
		return nil
	})
}

// Draw fills an image with a frame, and returns when it is done. It may be called from any goroutine.
func (o *Offscreen) Draw(frame *render.Frame, quality render.Quality, into *image.RGBA) error {
	turn.Lock()
	defer turn.Unlock()
	if o.closed {
		return errors.New("the view has been closed")
	}
	done := make(chan error)
	o.jobs <- func(r *render.Renderer) {
		err := r.Draw(frame, into.Rect.Dx(), into.Rect.Dy(), quality)
		if err == nil {
			err = r.Read(into)
		}
		done <- err
	}
	return <-done
}

// Close waits for the frame being drawn, and frees the window and all that was loaded into it.
func (o *Offscreen) Close() {
	turn.Lock()
	defer turn.Unlock()
	if o.closed {
		return
	}
	o.closed = true
	close(o.jobs)
	<-o.stopped
	_ = quietly(func() error { // as in serve
		o.window.Destroy()
		return nil
	})
}

// Shot draws a moment of a scene, as the audience sees it, at the best quality.
func Shot(sc *scene.Scene, frame *scene.Frame, view camera.Camera, width, height int) (*image.RGBA, error) {
	if err := render.CheckSize(width, height); err != nil {
		return nil, err
	}
	o, err := NewOffscreen()
	if err != nil {
		return nil, err
	}
	defer o.Close()
	var described render.Frame
	new(stage.Describer).Describe(&described, sc, frame, view, stage.Options{Size: image.Pt(width, height), Buttons: control.Buttons(sc)})
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	if err := o.Draw(&described, render.Best, picture); err != nil {
		return nil, err
	}
	return picture, nil
}

// Film opens a hidden window in which draw, from any one goroutine, draws the frames of a video as the audience sees them.
func Film(draft bool) (draw func(*scene.Scene, *scene.Frame, camera.Camera, *image.RGBA) error, shut func(), err error) {
	o, err := NewOffscreen()
	if err != nil {
		return nil, nil, err
	}
	quality := render.Best
	if draft {
		quality = render.Quick
	}
	var describer stage.Describer
	var described render.Frame
	return func(sc *scene.Scene, frame *scene.Frame, view camera.Camera, into *image.RGBA) error {
		// Words take the same share of a video of any size, unless that would make them too small to read.
		const smallest = 0.7
		size := into.Rect.Size()
		scale := max(min(float64(size.X)/960, float64(size.Y)/720), smallest)
		describer.Describe(&described, sc, frame, view, stage.Options{Scale: scale, Size: size})
		return o.Draw(&described, quality, into)
	}, o.Close, nil
}
