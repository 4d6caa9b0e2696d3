package core

import (
	"fmt"
	"slices"
	"time"

	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/history"
	"troupe/runtime/sim"
)

// editPause is how long the user must have stopped typing or dragging before the play takes up the change.
const editPause = 500 * time.Millisecond

// versions is which state of the project the play runs at each of its moments.
type versions struct {
	sources map[*sim.Program]*document.Snapshot
	refused *document.Snapshot // the last that could not be played
	refusal string
}

// keepHistory gives a play that has just begun its past.
func (c *Core) keepHistory() {
	run := c.playback.Sim
	c.playback.History, c.lanes, c.ghost = history.New(run), lanes{}, ghost{hidden: c.ghost.hidden}
	c.playback.History.OnBranch = c.branch
	c.versions = versions{sources: map[*sim.Program]*document.Snapshot{sim.Opening(run): c.played}}
}

// followVersion notes which one the play has come to.
func (c *Core) followVersion() {
	c.played = c.sources[sim.Opening(c.playback.Sim)]
	c.arm()
}

// awaitEdits has the play take up the project as it is now, unless that changes again first.
func (c *Core) awaitEdits() {
	if !c.Playing() {
		return
	}
	edited := c.Snapshot()
	time.AfterFunc(editPause, func() {
		c.Post(func() {
			if c.Snapshot() == edited && c.dragging {
				c.awaitEdits()
			} else if c.Snapshot() == edited {
				c.TakeUpEdits()
			}
		})
	})
}

// TakeUpEdits has the play go on from its moment with the project as it is now. With an error, it stays as it was.
func (c *Core) TakeUpEdits() {
	now := c.Snapshot()
	if !c.Playing() || c.played == now || c.refused == now {
		return
	}
	if c.played != nil && playsTheSame(c.played, now) {
		c.sources[sim.Opening(c.playback.Sim)], c.played = now, now
		return
	}
	_, program, problems := c.compiler.Program(now, c.SceneName)
	if program == nil {
		first := problems[max(slices.IndexFunc(problems, func(d diag.Diagnostic) bool { return d.Severity == diag.Error }), 0)]
		c.refused, c.refusal = now, fmt.Sprintf("%s: %s", first.Place, first.Message)
		c.notify(WorkChanged | PlayChanged)
		return
	} else if err := c.playback.History.Edit(program); err != nil {
		c.refused, c.refusal = now, err.Error()
	} else {
		c.sources[program], c.notice = now, "the play goes on with your change"
		if c.playback.Sim.Scene().Floor != program.Scene().Floor && c.playback.Sim.Scene().Name == program.Scene().Name {
			c.notice = "the floor changes when you next play from the start"
		}
		c.forgetVersions()
	}
	c.fired = nil
	c.modeChanges++
	c.showMoment()
	c.notify(Ticked | Logged | WorkChanged | PlayChanged)
}

// playsTheSame reports whether two versions differ only in what no run reads: breakpoints, titles and saved tests.
func playsTheSame(a, b *document.Snapshot) bool {
	return !slices.ContainsFunc(slices.Concat(a.Paths(), b.Paths()), func(file string) bool {
		return file != document.ProjectPath && !document.IsTest(file) && a.Sum(file) != b.Sum(file)
	})
}

// forgetVersions lets go of those that no moment of the play has.
func (c *Core) forgetVersions() {
	kept := c.playback.History.Programs()
	for program := range c.sources {
		if !slices.Contains(kept, program) {
			delete(c.sources, program)
		}
	}
}

// versionNotice says why the play is not of the project as it is now, or is "".
func (c *Core) versionNotice() string {
	switch {
	case !c.Playing() || c.played == c.Snapshot():
		return ""
	case c.refused == c.Snapshot():
		return "the old version is still playing, because of " + c.refusal
	case c.Rewound():
		return "play goes on from here with your changes"
	}
	return "taking up your change…"
}

// showMoment brings all that follows the run up to its tick.
func (c *Core) showMoment() {
	c.playback.History.Heed()
	c.followVersion()
	c.playback.Brake.Jumped(c.playback.Sim)
	c.playback.Frame(&c.frame)
}
