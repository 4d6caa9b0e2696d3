package core

import (
	"context"
	"errors"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"troupe/projects/recovery"
	"troupe/projects/safefile"
	"troupe/runtime/sim"
	"troupe/stage/bake"
	"troupe/stage/film"
)

// filming is a video or a bake that is being made. It is no job of the queue, since it may take many minutes, and a
// save must not wait for that.
type filming struct {
	doing  string // as the status bar says it; "" when there is none
	cancel context.CancelFunc
	ended  chan struct{} // closed when its files have been put in place or removed
	shut   func()
}

// Filming reports whether a video or a bake is being made.
func (c *Core) Filming() bool { return c.filming.doing != "" }

// NewTake returns a fresh play of the scene as it is now, to film.
func (c *Core) NewTake() (film.Take, error) {
	_, program, _ := c.compiler.Program(c.Snapshot(), c.SceneName)
	if program == nil {
		return film.Take{}, errors.New("the scene has errors, so it cannot play; mend those in the Problems tab first")
	}
	return film.Take{Program: program, Seed: c.seed, Seconds: 10}, nil
}

// LastTake returns the whole of the play in progress or the last, with all that was done to it, edits too.
func (c *Core) LastTake() (take film.Take, played bool) {
	if c.logged == nil {
		return take, false
	}
	inputs, ticks := c.logged.Inputs(), c.logged.Tick()
	if c.Playing() {
		inputs, ticks = slices.Clone(c.playback.History.Inputs()), c.LastTick()
	}
	seconds := math.Ceil(10*float64(ticks)/sim.TicksPerSecond) / 10
	if c.logged.Ending() != nil {
		seconds += film.Curtain
	}
	return film.Take{Program: c.loggedFrom, Seed: c.logged.Seed(), Feed: film.Replay(inputs), Seconds: min(seconds, film.Longest)}, ticks > 0
}

// Record makes a video in the background. Shut is called when draw is no longer needed.
func (c *Core) Record(take film.Take, format film.Format, path string, draw film.Draw, shut func()) {
	c.film(&take, "recording", "The video was not made", path, shut, func(ctx context.Context) ([]string, error) {
		return nil, safefile.Replace(path, func(temp string) error {
			_, err := film.Record(ctx, &take, draw, format, temp)
			return err
		})
	})
}

// Bake makes a GLB animation in the background.
func (c *Core) Bake(take film.Take, path string) {
	c.film(&take, "baking", "The play was not baked", path, func() {}, func(ctx context.Context) (warnings []string, err error) {
		// Within the write, so that a path which cannot be written is refused before the long work.
		err = safefile.Write(path, 0o666, func(w io.Writer) (err error) {
			var data []byte
			if data, warnings, err = bake.GLB(ctx, &take); err == nil {
				_, err = w.Write(data)
			}
			return err
		})
		return warnings, err
	})
}

func (c *Core) film(take *film.Take, doing, failure, path string, shut func(), write func(context.Context) (warnings []string, err error)) {
	const pause = 400 * time.Millisecond // between two showings of progress, since each repaints the window
	if c.Filming() {
		shut()
		c.Fail(failure, errors.New("another is being made; wait for that, or cancel it"))
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	doing += " " + filepath.Base(path)
	ended, own, began, told := make(chan struct{}), c.path, time.Now(), time.Time{}
	c.filming, c.notice = filming{doing + "…", cancel, ended, shut}, ""
	c.notify(WorkChanged)
	take.Progress = func(share float64) {
		if time.Since(told) > pause {
			told = time.Now()
			c.Post(func() {
				if ctx.Err() == nil {
					c.filming.doing = doing + ": " + film.Progress(share, time.Since(began))
					c.notify(WorkChanged)
				}
			})
		}
	}
	go func() {
		defer recovery.SaveFirst()
		var warnings []string
		err := spare(own, path)
		if err == nil {
			warnings, err = write(ctx)
		}
		close(ended)
		c.Post(func() {
			switch cancelled := ctx.Err() != nil; {
			case !c.EndFilming():
			case err == nil:
				c.notice = strings.Join(append([]string{"made " + path}, warnings...), "; ")
			case cancelled:
				c.notice = filepath.Base(path) + " was cancelled"
			default:
				c.Fail(failure, err)
			}
			c.notify(WorkChanged)
		})
	}()
}

// EndFilming gives up what is being made, waits until that has left nothing behind, and reports whether there was any.
func (c *Core) EndFilming() bool {
	if !c.Filming() {
		return false
	}
	c.filming.cancel()
	<-c.filming.ended
	c.filming.shut()
	c.filming = filming{}
	return true
}
