package core

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/projects/document"
	"troupe/runtime/breaks"
	"troupe/runtime/sim"
)

// braking is how the project's breakpoints stand with the play.
type braking struct {
	armedFor  [2]*document.Snapshot // the project, and the version of it that was playing
	armedOn   *sim.Sim
	faults    []error
	announced *breaks.Stop
}

// Breakpoints lists the project's, each of a line with the number that its line has now.
func (c *Core) Breakpoints() []document.Breakpoint { return c.breakpointsIn(c.Snapshot()) }

// breakpointsIn is Breakpoints with the numbers that the lines have in some version of the project.
func (c *Core) breakpointsIn(version *document.Snapshot) []document.Breakpoint {
	project, _ := c.Snapshot().Project()
	points := slices.Clone(project.Breakpoints)
	for i := range points {
		if p := &points[i]; p.File != "" {
			p.Line = float64(nearestLine(linesOf(version, p.File), int(p.Line), p.Text))
		}
	}
	return points
}

func linesOf(version *document.Snapshot, path string) []string {
	return strings.Split(assist.Text(version, path), "\n")
}

// nearestLine finds the line with a text that is closest to where it was. If it has been rewritten, the number stands.
func nearestLine(lines []string, was int, text string) int {
	best := 0
	for i, line := range lines {
		if strings.TrimSpace(line) == text && (best == 0 || max(i+1-was, was-i-1) < max(best-was, was-best)) {
			best = i + 1
		}
	}
	if best == 0 {
		return min(was, len(lines))
	}
	return best
}

// BreakLines lists the lines of a file that have a breakpoint which is on.
func (c *Core) BreakLines(path string) (lines []int) {
	for _, p := range c.Breakpoints() {
		if p.File == path && !p.Off {
			lines = append(lines, int(p.Line))
		}
	}
	return lines
}

// EditBreakpoints changes the list, as one step that can be undone.
func (c *Core) EditBreakpoints(name string, change func([]document.Breakpoint) []document.Breakpoint) error {
	points := change(c.Breakpoints())
	return c.Edit(name, func(ch *document.Change) error {
		return ch.EditProject(func(p *document.Project) {
			if p.Breakpoints = points; len(points) == 0 {
				p.Breakpoints = nil
			}
		})
	})
}

// ToggleBreakpoint takes a breakpoint away if there is one at the same place, and else adds it.
func (c *Core) ToggleBreakpoint(point document.Breakpoint) error {
	if lines := linesOf(c.Snapshot(), point.File); point.File != "" {
		if int(point.Line) < 1 || int(point.Line) > len(lines) {
			return errors.New("choose a statement first")
		}
		point.Text = strings.TrimSpace(lines[int(point.Line)-1])
	}
	same := func(p document.Breakpoint) bool {
		return p.File == point.File && p.Line == point.Line && p.Mode == point.Mode && p.When == point.When
	}
	if slices.ContainsFunc(c.Breakpoints(), same) {
		return c.EditBreakpoints("Remove a breakpoint", func(all []document.Breakpoint) []document.Breakpoint { return slices.DeleteFunc(all, same) })
	} else if point.File != "" && (point.Text == "" || point.Text == "}" || point.Text[0] == '#') {
		return errors.New("no statement begins on that line; choose one that has one")
	}
	return c.EditBreakpoints("Add a breakpoint", func(all []document.Breakpoint) []document.Breakpoint { return append(all, point) })
}

// BreakFault returns what is wrong with a breakpoint's condition in the play, or nil.
func (c *Core) BreakFault(index int) error {
	if !c.Playing() || index >= len(c.faults) {
		return nil
	}
	return c.faults[index]
}

// Stop returns the breakpoint or statement at which the play is stopped, or nil.
func (c *Core) Stop() *breaks.Stop {
	if !c.Paused() {
		return nil
	}
	return c.playback.Brake.Stopped(c.playback.Sim)
}

// arm gives the play the project's breakpoints, if either has changed.
func (c *Core) arm() {
	versions := [2]*document.Snapshot{c.Snapshot(), c.played}
	if !c.Playing() || c.armedFor == versions && c.armedOn == c.playback.Sim && c.playback.Brake != nil {
		return
	}
	var points []breaks.Point
	for _, p := range c.breakpointsIn(cmp.Or(c.played, c.Snapshot())) {
		if points = append(points, breaks.Point{}); !p.Off {
			points[len(points)-1] = breaks.Point{File: p.File, Line: int(p.Line), Mode: p.Mode, When: p.When, Who: p.Who}
		}
	}
	if c.playback.Brake == nil {
		c.playback.Brake = &breaks.Brake{}
	}
	c.armedFor, c.armedOn, c.faults = versions, c.playback.Sim, c.playback.Brake.Set(c.playback.Sim, points)
}

// announce shows where the play has stopped.
func (c *Core) announce() {
	stop := c.Stop()
	if stop == c.announced {
		return
	}
	if c.announced, c.notice = stop, ""; stop != nil {
		c.notice = fmt.Sprintf("stopped at %s: %s", stop.Who, stop.Text)
		at := Source{Selection: OfEntity(stop.Who)}
		if stop.Place.Line > 0 {
			at = c.Locate(stop.Place)
			at.Field = "" // the user may be steering, and those keys must not land in a field
		}
		if stop.Who != "world" {
			at.Selection.Entity = stop.Who
		}
		if stop.Who != "world" || stop.Place.Line > 0 {
			c.Reveal(at)
		}
	}
	c.notify(PlayChanged | WorkChanged | Reshown)
}

func (c *Core) stepStatement() {
	if c.Paused() || c.start(true) {
		who := c.Selection().Entity
		c.advance(func() []sim.Event { return c.playback.StepStatement(who) })
	}
}

func (c *Core) breakCommands() []Command {
	c.Listen(PlayChanged|DocumentChanged, c.arm)
	c.Listen(Ticked, c.announce)
	onMode := func() bool {
		return slices.ContainsFunc(c.Breakpoints(), func(p document.Breakpoint) bool { return p.Mode == c.Selection().Name })
	}
	return []Command{
		{ID: "step.statement", Menu: "Play", Name: "Step one statement", Keys: []string{"F11"}, Run: Surely(c.stepStatement)},
		{ID: "break.mode", Menu: "Play", Group: 4, Name: "Break on entering the mode", Enabled: func() bool { return c.Selection().Kind == Mode },
			Checked: func() bool { return c.Selection().Kind == Mode && onMode() },
			Run:     func() error { return c.ToggleBreakpoint(document.Breakpoint{Mode: c.Selection().Name}) }},
		{ID: "break.clear", Menu: "Play", Group: 4, Name: "Remove all breakpoints", Enabled: func() bool { return len(c.Breakpoints()) > 0 },
			Run: func() error {
				return c.EditBreakpoints("Remove all breakpoints", func([]document.Breakpoint) []document.Breakpoint { return nil })
			}},
	}
}
