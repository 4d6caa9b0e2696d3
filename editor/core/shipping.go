package core

import (
	"context"
	"errors"

	"troupe/internal/shipping"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/export"
	"troupe/projects/recovery"
)

// Shipment is an export of a player, as it goes.
type Shipment struct {
	Step    string
	Share   float64 // of the whole that is done
	Over    bool
	Receipt *shipping.Receipt // nil unless it has succeeded
	Cancel  func()
}

// Export writes a program for a system that plays the project as it is now. Watch is told of each step, and of the end.
func (c *Core) Export(path, system string, watch func(*Shipment)) *Shipment {
	ctx, stop := context.WithCancel(context.Background())
	s := &Shipment{Step: "Waiting for other work", Cancel: stop}
	progress := func(step string, share float64) {
		c.Post(func() {
			if !s.Over {
				s.Step, s.Share = step, share
				watch(s)
			}
		})
	}
	c.queue(&job{doing: "exporting", cancellable: true, stop: stop, start: func() slowPart {
		now, own := c.Snapshot(), c.path
		return func() lastPart {
			defer stop()
			var receipt shipping.Receipt
			err := spare(own, path)
			if err == nil {
				receipt, err = shipping.Export(ctx, now, path, system, progress)
			}
			return func(bool) {
				if s.Over, c.notice = true, ""; err == nil {
					s.Receipt, c.notice = &receipt, "exported "+path
				}
				if watch(s); errors.Is(err, context.Canceled) {
					c.notice = "the export was cancelled"
				} else if err != nil {
					c.Fail("The player was not exported", err)
				}
			}
		}
	}})
	return s
}

// Weight is what an export will come to, but for its speech, and before packing.
type Weight struct {
	Player, Files int64 // bytes
	Unused        int   // files
	Fault         error // there is no player for the system
}

// Weigh works that out in the background.
func (c *Core) Weigh(system string, then func(Weight)) {
	now := c.Snapshot()
	go func() {
		defer recovery.SaveFirst()
		var w Weight
		if player, err := export.FindPlayer(system); err != nil {
			w.Fault = err
		} else {
			w.Player = player.Size()
		}
		unused := map[string]bool{}
		for _, file := range new(assets.Library).Unused(now) {
			unused[file] = true
		}
		for _, file := range now.Paths() {
			if data, _ := now.Bytes(file); document.Needed(file) && !unused[file] {
				w.Files += int64(len(data))
			}
		}
		w.Unused = len(unused)
		c.Post(func() { then(w) })
	}()
}

// EditPlayer changes how the project's player shows itself.
func (c *Core) EditPlayer(name string, change func(*document.Player)) error {
	return c.Edit(name, func(ch *document.Change) error {
		return ch.EditProject(func(p *document.Project) {
			options := document.Or(p.Player, document.Player{})
			change(&options)
			if p.Player = &options; options.Size == nil && !options.FullScreen && !options.SkipTitle && !options.Minds && !options.Replays {
				p.Player = nil
			}
		})
	})
}
