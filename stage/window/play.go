package window

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage"
	"troupe/stage/audio/speaker"
	"troupe/stage/control"
	"troupe/stage/render"
	"troupe/stage/screen"
)

const (
	mouseHint   = "Drag to orbit   ·   Shift-drag to pan   ·   Wheel to zoom"
	keysHint    = "Space pauses   ·   R restarts   ·   M mutes   ·   Esc quits"
	drivingHint = "Drag to look round   ·   P pauses   ·   R restarts   ·   M mutes   ·   Esc quits"
	hintWidth   = 790 // points that the two need side by side
	captionTime = 6.0 // seconds for which the title and the hint stay
	frameTime   = time.Second / 60
	settleTime  = 200 * time.Millisecond // of stillness, before the picture is drawn at its best
)

// player is the state of the player's window.
type player struct {
	window   *glfw.Window
	renderer *render.Renderer
	governor render.Governor

	program  *sim.Program
	seed     uint64
	playback *stage.Playback

	desk     control.Desk
	drawn    time.Time // when the last picture was begun
	pointer  [2]float64
	press    press
	stirred  time.Time // when the user last did something that changes the picture
	finished bool      // the picture on the screen is a still at the best quality

	loudness
	screen    screen.Layer
	describer stage.Describer
	moment    scene.Frame
	frame     render.Frame
}

// Play opens a window and plays a program in it with some inputs played back, until the user closes it. It returns the last run.
func Play(program *sim.Program, seed uint64, inputs *sim.Recording) (*sim.Sim, error) {
	p := &player{program: program, seed: seed}
	p.restart()
	p.playback.Inputs = inputs
	err := p.open()
	return p.playback.Sim, err
}

func (p *player) open() error {
	sc := p.playback.Sim.Scene()
	if err := start(); err != nil {
		return err
	}
	defer glfw.Terminate()
	var err error
	if p.window, err = openCentred(cmp.Or(sc.Title, sc.Name, "Troupe")); err != nil {
		return err
	}
	if p.renderer, err = newRenderer(p.window); err != nil {
		return err
	}
	p.listen()
	// The binding reports a window that fails midway, as when its screen goes, by panicking.
	return quietly(p.run)
}

// openCentred opens a window of 1280×720 points, or as much of that as fits the screen.
func openCentred(title string) (*glfw.Window, error) {
	w, err := open(1280, 720, title)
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

func (p *player) restart() { p.playback = stage.NewPlayback(sim.New(p.program, p.seed)) }

func (p *player) run() error {
	glfw.SwapInterval(1)
	last := time.Now()
	for !p.window.ShouldClose() {
		now := time.Now()
		p.desk.Hear(p.playback.Advance(now.Sub(last)))
		if p.playback.Refused != nil {
			return p.playback.Refused
		}
		last = now
		moving := !p.playback.Paused || now.Sub(p.stirred) < settleTime || p.soundCaption() != "" || p.desk.Restless()
		if err := p.draw(moving); err != nil {
			return err
		}
		// Not every driver waits for the screen, and none does for a hidden window.
		time.Sleep(frameTime - time.Since(now))
		for glfw.PollEvents(); p.finished && !p.window.ShouldClose(); last = time.Now() {
			glfw.WaitEvents()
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
	began, sc := time.Now(), p.playback.Sim.Scene()
	scale, _ := p.window.GetContentScale()
	p.playback.Frame(&p.moment)
	view := p.desk.Update(p.playback.Sim, &p.moment, p.size(), began.Sub(p.drawn), Gamepad())
	p.drawn = began
	p.hear(view)
	options := stage.Options{Scale: float64(scale), Size: image.Pt(width, height), Screen: &p.screen, Labels: p.captions(sc, float32(width)/scale)}
	p.desk.Show(&options)
	p.describer.Describe(&p.frame, sc, &p.moment, view, options)
	quality := render.Best
	if moving {
		quality = p.governor.Quality()
	}
	if err := p.renderer.Draw(&p.frame, width, height, quality); err != nil {
		return err
	}
	p.renderer.Present()
	if moving {
		p.governor.Record(time.Since(began))
	}
	p.window.SwapBuffers()
	return nil
}

// captions are the title and the controls, at the start and during a pause, in a window some points wide.
func (p *player) captions(sc *scene.Scene, points float32) []render.Label {
	seconds := p.playback.Sim.Time()
	caption := func(text string, anchor render.Anchor, size float64) render.Label {
		label := render.Label{
			Text: text, Anchor: anchor, Size: size,
			Colour: color.NRGBA{R: 0xf2, G: 0xf4, B: 0xf7, A: 0xff}, Plate: color.NRGBA{R: 0x1c, G: 0x1f, B: 0x26, A: 0xb4},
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
	if len(control.Buttons(sc)) > 0 || sc.Subtitles { // they have the foot of the picture
		labels[1].Anchor, labels[1].Offset[1] = render.TopLeft, 44
	}
	if p.playback.Paused {
		labels = append(labels, caption(fmt.Sprintf("Paused at %d:%02d", int(seconds)/60, int(seconds)%60), render.TopCentre, 15))
	}
	if text := p.soundCaption(); text != "" {
		labels = append(labels, caption(text, render.TopCentre, 15))
		last := &labels[len(labels)-1]
		last.Fade, last.Offset[1] = 0, 36
	}
	return labels
}
