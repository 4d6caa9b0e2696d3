package viewport

import (
	"image"
	"time"

	"fyne.io/fyne/v2/canvas"

	"troupe/editor/ui"
	"troupe/projects/recovery"
	"troupe/stage/render"
	"troupe/stage/window"
)

// settleTime is how long nothing must change before the picture is drawn again at its best.
const settleTime = 250 * time.Millisecond

// budget is the longest that a moving picture should take. With software OpenGL that includes waiting for the rest of
// the window to be painted, so a tighter one would blur the picture and gain little.
const budget = 55 * time.Millisecond

// picture keeps a raster up to date. Frames are drawn on another thread, one at a time, into two images in turn.
type picture struct {
	raster   *canvas.Raster
	describe func(into *render.Frame, scale float64)
	onShown  func()

	offscreen    *window.Offscreen
	err          error
	frame        render.Frame
	shown, spare *image.RGBA
	size         image.Point // in pixels, as Fyne last asked for it
	governor     render.Governor
	quality      render.Quality // of the image shown
	settle       *time.Timer

	stale, busy bool
	rate        float64
	counted     int
	since, last time.Time
}

func newPicture(describe func(*render.Frame, float64), onShown func()) *picture {
	p := &picture{describe: describe, onShown: onShown, governor: render.Governor{Budget: budget}}
	p.raster = canvas.NewRaster(func(w, h int) image.Image {
		if size := image.Pt(w, h); size != p.size {
			p.size = size
			p.invalidate()
		}
		if p.shown == nil {
			return image.NewUniform(ui.Colours().Canvas)
		}
		return p.shown
	})
	p.raster.ScaleMode = canvas.ImageScalePixels
	return p
}

func (p *picture) start() {
	p.offscreen, p.err = window.NewOffscreen()
	p.invalidate()
}

func (p *picture) close() {
	if p.offscreen != nil {
		p.offscreen.Close()
		p.offscreen = nil
	}
}

// invalidate draws after whatever else is queued, so that a burst of changes costs one frame.
func (p *picture) invalidate() {
	if p.stale {
		return
	}
	p.stale = true
	if !p.busy {
		ui.Post(p.next)
	}
}

func (p *picture) next() {
	if p.stale && !p.busy {
		p.draw(p.governor.Quality(), true)
	}
}

func (p *picture) draw(quality render.Quality, moving bool) {
	p.stale = false
	if p.offscreen == nil || p.err != nil || p.size.X <= 0 || p.size.Y <= 0 {
		p.onShown()
		return
	}
	if p.spare == nil || p.spare.Rect.Size() != p.size {
		p.spare = image.NewRGBA(image.Rectangle{Max: p.size})
	}
	p.describe(&p.frame, float64(p.size.X)/float64(p.raster.Size().Width))
	p.busy = true
	offscreen, into := p.offscreen, p.spare
	go func() {
		defer recovery.SaveFirst()
		began := time.Now()
		err := offscreen.Draw(&p.frame, quality, into)
		took := time.Since(began)
		ui.Post(func() {
			if moving {
				p.governor.Record(took)
			}
			p.busy, p.err, p.quality, p.shown, p.spare = false, err, quality, into, p.shown
			p.show()
		})
	}()
}

func (p *picture) show() {
	now := time.Now()
	if now.Sub(p.last) > 2*time.Second {
		p.since, p.counted = now, -1
	}
	p.last = now
	if p.counted++; now.Sub(p.since) >= time.Second {
		p.rate, p.since, p.counted = float64(p.counted)/now.Sub(p.since).Seconds(), now, 0
	}
	p.next()
	p.onShown()
	if p.settle != nil {
		p.settle.Stop()
	}
	if p.quality != render.Best {
		p.settle = time.AfterFunc(settleTime, func() {
			ui.Post(func() {
				if !p.stale && !p.busy && p.quality != render.Best {
					p.draw(render.Best, false)
				}
			})
		})
	}
}
