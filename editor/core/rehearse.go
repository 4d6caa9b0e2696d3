package core

import (
	"context"
	"fmt"
	"math"
	"time"

	"troupe/projects/document"
	"troupe/projects/recovery"
	"troupe/projects/rehearsal"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

// Rehearsal is the one in progress, or else the last.
type Rehearsal struct {
	Seeds   int
	Seconds float64 // 0 leaves it to the scene

	Report      *rehearsal.Report // nil until one has ended
	Share       float64           // of the one in progress that is done
	Ended, Runs int

	of     *document.Snapshot
	cancel context.CancelFunc // nil unless it is in progress
	number int                // tells one that has been abandoned
}

// Running reports whether it is in progress.
func (r Rehearsal) Running() bool { return r.cancel != nil }

// Rehearsal returns how things stand.
func (c *Core) Rehearsal() Rehearsal { return c.rehearsal }

// RehearsalIsStale reports whether the project has been edited since the report's rehearsal began.
func (c *Core) RehearsalIsStale() bool { return c.rehearsal.of != c.Snapshot() }

// SetRehearsal chooses how many seeds the next one plays, and for how long.
func (c *Core) SetRehearsal(seeds, seconds float64) error {
	const longest = 1_000_000 // seconds, as for an expectation
	if seeds != math.Trunc(seeds) || seeds < 1 || seeds > rehearsal.MostSeeds {
		return fmt.Errorf("the number of seeds is a whole one from 1 to %d", rehearsal.MostSeeds)
	} else if !(seconds >= 0 && seconds <= longest) {
		return fmt.Errorf("a seed is played for up to %d seconds", longest)
	}
	c.rehearsal.Seeds, c.rehearsal.Seconds = int(seeds), seconds
	return nil
}

// Rehearse plays the scene's seeds and tests. It is no job of the queue, since a save should not wait for it.
func (c *Core) Rehearse() {
	const pause = 150 * time.Millisecond // between two showings of progress
	r := &c.rehearsal
	if r.Running() {
		return
	}
	ready, _ := rehearsal.Prepare(c.compiler, c.Snapshot(), rehearsal.Options{Scene: c.SceneName, First: 1, Seeds: r.Seeds, Seconds: r.Seconds})
	if ready.Program == nil {
		c.Say("it cannot be rehearsed until the errors are mended")
		c.ShowProblems()
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	*r = Rehearsal{Seeds: r.Seeds, Seconds: r.Seconds, Runs: len(ready.Runs), of: c.Snapshot(), cancel: cancel, number: r.number + 1}
	number := r.number
	show := func(change func()) {
		c.Post(func() {
			if r.number == number {
				change()
				c.notify(WorkChanged)
			}
		})
	}
	c.notify(WorkChanged)
	go func() {
		defer recovery.SaveFirst()
		defer cancel()
		var shown time.Time
		reports, _ := rehearsal.Rehearse(ctx, func(share float64, ended int) { // the only error is that it was cancelled
			if time.Since(shown) > pause {
				shown = time.Now()
				show(func() { r.Share, r.Ended = share, ended })
			}
		}, ready)
		show(func() {
			if r.cancel, r.Ended = nil, len(reports[0].Takes); r.Ended > 0 {
				r.Report = reports[0]
			}
		})
	}()
}

// CancelRehearsal ends the one in progress. Its report is of the runs that have ended.
func (c *Core) CancelRehearsal() {
	if c.rehearsal.Running() {
		c.rehearsal.cancel()
	}
}

// ForgetRehearsal drops the report, and any rehearsal in progress.
func (c *Core) ForgetRehearsal() {
	c.CancelRehearsal()
	r := &c.rehearsal
	*r = Rehearsal{Seeds: r.Seeds, Seconds: r.Seconds, number: r.number + 1}
}

// ExportRehearsal writes the report.
func (c *Core) ExportRehearsal(format rehearsal.Format, path string) {
	report := c.rehearsal.Report
	c.export("The report was not exported", path, func(*document.Snapshot) error {
		data, err := format.Write(report)
		if err != nil {
			return err
		}
		return safefile.WriteBytes(path, 0o666, data)
	})
}

// RevealPlace goes to where a report points.
func (c *Core) RevealPlace(at rehearsal.Place) { c.Reveal(c.Locate(diag.Place(at)).whole()) }
