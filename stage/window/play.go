package window

import (
	"fmt"
	"image"
	"image/color"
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
	mouseHint   = "Drag to orbit   ·   Shift-drag to pan   ·   Wheel to zoom"
	keysHint    = "Space pauses   ·   R restarts   ·   M mutes   ·   Esc for the menu"
	drivingHint = "Drag to look round   ·   P pauses   ·   R restarts   ·   M mutes   ·   Esc for the menu"
	hintWidth   = 900             // points that the two need side by side
	captionTime = 6.0             // seconds for which the title and the hint stay
	pointerTime = 3 * time.Second // for which the pause button stays after the pointer has moved
	padTime     = 0.03            // seconds between looks at a gamepad, which wakes nobody
	frameTime   = time.Second / 60
	settleTime  = 200 * time.Millisecond // of stillness, before the picture is drawn at its best
)

var paper = color.NRGBA{R: 0xf2, G: 0xf4, B: 0xf7, A: 0xff}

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

func (p *player) remark(text string, lasts time.Duration) {
	p.note, p.noteUntil = text, time.Now().Add(lasts)
}

// remarked is the last remark, while that lasts. In a menu it stays.
func (p *player) remarked() string {
	if p.page == noPage && time.Now().After(p.noteUntil) {
		return ""
	}
	return p.note
}

func (p *player) closing() bool { return p.quit || p.window.ShouldClose() }

// readPad returns the play's share of the gamepad.
func (p *player) readPad() control.Pad {
	pad, there := gamepad()
	if pad = p.takePad(pad); there != p.padded || pad.Right.Len() > 0.25 {
		p.padded = there
		p.stir()
	}
	return pad
}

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

func (p *player) pausedAt() string {
	seconds := int(p.playback.Sim.Time())
	return fmt.Sprintf("Paused at %d:%02d", seconds/60, seconds%60)
}

// captions are the title and the controls, at the start and during a pause, in a window some points wide.
func (p *player) captions(sc *scene.Scene, points float32) []render.Label {
	seconds := p.playback.Sim.Time()
	caption := func(text string, anchor render.Anchor, size float64) render.Label {
		label := render.Label{
			Text: text, Anchor: anchor, Size: size,
			Colour: paper, Plate: color.NRGBA{R: 0x1c, G: 0x1f, B: 0x26, A: 0xb4},
		}
		if !p.playback.Paused {
			label.Fade = seconds - captionTime
		}
		return label
	}
	hint := mouseHint + "   ·   " + keysHint
	if points < hintWidth {
		hint = mouseHint + "\n" + keysHint
	}
	if hint = p.desk.Hint() + "\n" + hint; p.desk.Driving() {
		hint = p.desk.Hint() + "\n" + drivingHint
	}
	labels := []render.Label{caption(sc.Title, render.TopLeft, 22), caption(hint, render.BottomCentre, 13)}
	labels[0].Offset[0] = 44                                              // past the pause button
	if len(control.Buttons(sc)) > 0 || sc.Subtitles != p.otherSubtitles { // they have the foot of the picture
		labels[1].Anchor, labels[1].Offset[1] = render.TopLeft, 44
	}
	if p.playback.Paused {
		labels = append(labels, caption(p.pausedAt(), render.TopCentre, 15))
	}
	if text := p.remarked(); text != "" {
		labels = append(labels, caption(text, render.TopCentre, 15))
		last := &labels[len(labels)-1]
		last.Fade, last.Offset[1] = 0, 36
	}
	return labels
}
