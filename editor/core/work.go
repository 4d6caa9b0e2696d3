package core

import (
	"strings"

	"troupe/projects/recovery"
)

type (
	// slowPart runs in the background, and must not touch the core.
	slowPart func() lastPart
	// lastPart runs on the core's goroutine again.
	lastPart func(cancelled bool)
)

// job is work for the background.
type job struct {
	doing       string          // as the status bar says it
	start       func() slowPart // runs on the core's goroutine, when the job's turn comes
	cancellable bool
	cancelled   bool
	stop        func() // tells the slow part of a cancelling; may be nil
}

// work is the queue of jobs. They run one at a time, so that a save holds whatever was imported before it.
type work struct {
	jobs    []*job
	waiting []func()
	notice  string // how the last job ended, until the next edit
	filming filming
}

// Notice says what is going on in the background, or what has just happened. It may be "".
func (c *Core) Notice() string {
	switch {
	case len(c.jobs) > 0:
		return c.jobs[0].doing + "…"
	case c.versionNotice() != "":
		return c.versionNotice()
	case c.Filming():
		return strings.TrimPrefix(c.notice+"   ·   "+c.filming.doing, "   ·   ")
	}
	return c.notice
}

// Say puts some words in the status bar, until the next edit.
func (c *Core) Say(notice string) {
	c.notice = notice
	c.notify(WorkChanged)
}

// Busy reports whether there is work in the background.
func (c *Core) Busy() bool { return len(c.jobs) > 0 }

// CanCancel reports whether the work in progress can be given up.
func (c *Core) CanCancel() bool {
	if len(c.jobs) == 0 {
		return c.Filming()
	}
	return c.jobs[0].cancellable && !c.jobs[0].cancelled
}

// Cancel gives up the work in progress, if that can be done, so that it changes nothing.
func (c *Core) Cancel() {
	if len(c.jobs) == 0 && c.Filming() {
		c.filming.cancel()
	} else if c.CanCancel() {
		c.jobs[0].cancelled, c.jobs[0].doing = true, "cancelling"
		if stop := c.jobs[0].stop; stop != nil {
			stop()
		}
		c.notify(WorkChanged)
	}
}

// WhenIdle calls a function as soon as there is no work in the background.
func (c *Core) WhenIdle(then func()) {
	if len(c.jobs) == 0 {
		then()
		return
	}
	c.waiting = append(c.waiting, then)
}

func (c *Core) queue(j *job) {
	if c.jobs = append(c.jobs, j); len(c.jobs) == 1 {
		c.startJob()
	}
}

func (c *Core) startJob() {
	j := c.jobs[0]
	slow := j.start()
	c.notify(WorkChanged)
	go func() {
		defer recovery.SaveFirst()
		finish := slow()
		c.Post(func() {
			finish(j.cancelled)
			if c.jobs = c.jobs[1:]; len(c.jobs) > 0 {
				c.startJob()
				return
			}
			c.notify(WorkChanged)
			waiting := c.waiting
			c.waiting = nil
			for _, then := range waiting {
				c.WhenIdle(then)
			}
		})
	}()
}
