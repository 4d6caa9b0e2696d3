package core

import (
	"troupe/runtime/history"
	"troupe/runtime/sim"
)

// Tick is how many ticks the play has come to.
func (c *Core) Tick() int {
	if !c.Playing() {
		return 0
	}
	return c.playback.Sim.Tick()
}

// LastTick is the furthest that the play has come, which lies ahead once it has been rewound.
func (c *Core) LastTick() int {
	if !c.Playing() {
		return 0
	}
	return c.playback.History.End()
}

// Rewound reports whether the play has a future, which it will repeat unless something is changed.
func (c *Core) Rewound() bool { return c.Tick() < c.LastTick() }

// Past returns a why.Past of the play as it is now, which any goroutine may call. It is nil when nothing is playing.
func (c *Core) Past() func(tick int) *sim.Snapshot {
	if !c.Playing() {
		return nil
	}
	return c.playback.History.Past()
}

// CopyOfRun returns a run of its own at the play's moment, which any one goroutine may use; or nil.
func (c *Core) CopyOfRun() *sim.Sim {
	if !c.Playing() {
		return nil
	}
	run := &sim.Sim{}
	run.Restore(c.playback.Sim.Snapshot())
	return run
}

// Seek pauses the play at a tick that it has been through, or at the nearest.
func (c *Core) Seek(tick int) {
	if !c.Playing() {
		return
	}
	changes := Ticked | Logged | WorkChanged
	if !c.Paused() {
		changes |= PlayChanged
	}
	c.playback.Seek(tick)
	c.fired = nil
	c.modeChanges++
	c.showMoment()
	c.hear()
	c.notify(changes)
}

// branch forgets what was to come after a tick, but for the ghost.
func (c *Core) branch(tick int, old *history.History) {
	c.cutLog(tick)
	c.lanes.each(func(marks []Mark) []Mark { return marks[:MarksBefore(marks, tick)] })
	c.ghost.part(tick, old)
}

func (c *Core) cutLog(tick int) {
	c.log.story, c.log.whole, c.log.until = before(c.log.story, tick), before(c.log.whole, tick), tick
}
