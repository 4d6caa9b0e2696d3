package window

import (
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage"
	"troupe/stage/audio"
	"troupe/stage/audio/speaker"
	"troupe/stage/control"
	"troupe/stage/render"
	"troupe/stage/screen"
	"troupe/stage/screening"
)

const (
	pointerTime = 3 * time.Second // for which the pause button stays after the pointer has moved
	padTime     = 0.03            // seconds between looks at a gamepad, which wakes nobody
	frameTime   = time.Second / 60
	settleTime  = 200 * time.Millisecond // of stillness, before the picture is drawn at its best
)

// player is the state of the player's window.
type player struct {
	window   *glfw.Window
	renderer *render.Renderer
	governor render.Governor

	screening.Screening
	program  *sim.Program
	playback *stage.Playback

	desk     control.Desk
	drawn    time.Time // when the last picture was begun
	pointer  [2]float64
	press    press
	stirred  time.Time // when the user last did something that changes the picture
	finished bool      // the picture on the screen is a still at the best quality

	pointed  time.Time // when the pointer last moved
	padded   bool      // a gamepad is plugged in
	full     bool
	windowed image.Rectangle // where the window was before it filled the screen
	quit     bool

	note      string // a remark
	noteUntil time.Time

	menu
	volume    audio.Volume
	screen    screen.Layer
	describer stage.Describer
	moment    scene.Frame
	frame     render.Frame
}

// Play opens a window and plays a program in it, until the user closes it. It returns the last run.
func Play(program *sim.Program, how screening.Screening) (*sim.Sim, error) {
	p := newPlayer(program, how)
	err := p.open()
	return p.playback.Sim, err
}

func newPlayer(program *sim.Program, how screening.Screening) *player {
	p := &player{program: program, Screening: how}
	p.restart()
	if p.playback.Inputs = how.Inputs; !how.SkipTitle {
		p.showTitle()
	}
	return p
}

func (p *player) open() error {
	if err := start(); err != nil {
		return err
	}
	defer glfw.Terminate()
	var err error
	if p.window, err = openCentred(p.title(), p.Size); err != nil {
		return err
	}
	if p.renderer, err = newRenderer(p.window); err != nil {
		return err
	}
	p.listen()
	// The binding reports a window that fails midway, as when its screen goes, by panicking.
	return quietly(p.run)
}

// openCentred opens a window of so many points, or as much of that as fits the screen.
func openCentred(title string, size [2]int) (*glfw.Window, error) {
	w, err := open(max(size[0], 400), max(size[1], 240), title)
	if err != nil {
		return nil, err
	}
	return w, quietly(func() error {
		if area := workArea(); !area.Empty() {
			width, height := w.GetSize()
			width, height = min(width, area.Dx()*9/10), min(height, area.Dy()*9/10)
			w.SetSize(width, height)
			w.SetPos(area.Min.X+(area.Dx()-width)/2, area.Min.Y+(area.Dy()-height)/2)
		}
		w.SetSizeLimits(400, 240, glfw.DontCare, glfw.DontCare)
		w.Show()
		return nil
	})
}

func (p *player) restart() {
	p.playback = stage.NewPlayback(sim.New(p.program, p.Seed))
	p.resume()
}

func (p *player) closing() bool { return p.quit || p.window.ShouldClose() }

func (p *player) run() error {
	glfw.SwapInterval(1)
	if p.FullScreen {
		p.toggleFullScreen()
	}
	last := time.Now()
	for !p.closing() {
		now := time.Now()
		p.countDown(min(now.Sub(last), time.Second))
		p.desk.Hear(p.playback.Advance(now.Sub(last)))
		if p.playback.Refused != nil {
			return p.playback.Refused
		}
		last = now
		moving := !p.playback.Paused || now.Sub(p.stirred) < settleTime || p.page == noPage && p.remarked() != "" || p.waiting > 0 || p.desk.Restless()
		if err := p.draw(moving); err != nil {
			return err
		}
		// Not every driver waits for the screen, and none does for a hidden window.
		time.Sleep(frameTime - time.Since(now))
		for glfw.PollEvents(); p.finished && !p.closing(); last = time.Now() {
			glfw.WaitEventsTimeout(padTime)
			p.readPad()
		}
	}
	return nil
}

func (p *player) draw(moving bool) error {
	p.finished = !moving
	width, height := p.window.GetFramebufferSize()
	if width == 0 || height == 0 || p.window.GetAttrib(glfw.Iconified) == glfw.True {
		speaker.Mixer().Hush()
		return nil
	}
	pad := p.readPad() // first, as it may restart the play
	began, sc := time.Now(), p.playback.Sim.Scene()
	scale, _ := p.window.GetContentScale()
	p.playback.Frame(&p.moment)
	view := p.desk.Update(p.playback.Sim, &p.moment, p.size(), began.Sub(p.drawn), pad)
	first := p.drawn.IsZero()
	p.drawn = began
	p.hear(view)
	options := stage.Options{Scale: float64(scale), Size: image.Pt(width, height), Screen: &p.screen, OtherSubtitles: p.otherSubtitles}
	if p.minds {
		options.Labels = mindTags(p.playback.Sim, &p.moment, view)
	}
	options.Labels = append(options.Labels, p.captions(sc, float32(width)/scale)...)
	p.desk.Show(&options)
	if p.describer.Describe(&p.frame, sc, &p.moment, view, options); p.page != noPage { // which has the only words
		p.frame.Labels, p.frame.Screen = p.frame.Labels[:0], p.frame.Screen[:0]
	}
	p.frame.Screen = append(p.frame.Screen, p.layMenu(options.Size, options.Scale)...)
	quality := render.Best
	if moving {
		quality = p.governor.Quality()
	}
	// A driver may take seconds over the scene's shaders the first time that it meets them, and the title need not wait.
	bare := first && p.page == titlePage
	if bare {
		p.frame.Objects, p.frame.Lights, p.frame.Floor, quality = p.frame.Objects[:0], p.frame.Lights[:0], [2]float64{}, render.Roughest
		p.stir()
	}
	if err := p.renderer.Draw(&p.frame, width, height, quality); err != nil {
		return err
	}
	p.renderer.Present()
	if moving && !bare {
		p.governor.Record(time.Since(began))
	}
	p.window.SwapBuffers()
	return nil
}

// toggleFullScreen fills the screen that the window's middle is on, or puts the window back.
func (p *player) toggleFullScreen() {
	if p.full = !p.full; p.window == nil {
		return
	}
	if was := p.windowed; !p.full {
		p.window.SetMonitor(nil, was.Min.X, was.Min.Y, was.Dx(), was.Dy(), glfw.DontCare)
		return
	}
	x, y := p.window.GetPos()
	width, height := p.window.GetSize()
	p.windowed = image.Rect(x, y, x+width, y+height)
	monitor := glfw.GetPrimaryMonitor()
	for _, other := range glfw.GetMonitors() {
		if left, top, across, down := other.GetWorkarea(); image.Pt(x+width/2, y+height/2).In(image.Rect(left, top, left+across, top+down)) {
			monitor = other
		}
	}
	if p.full = monitor != nil && monitor.GetVideoMode() != nil; p.full {
		mode := monitor.GetVideoMode()
		p.window.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}
