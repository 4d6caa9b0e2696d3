// Package debugger shows what a play did and what is wrong with a project: the Log and Problems tabs.
package debugger

import (
	"fmt"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/diag"
	"troupe/runtime/sim"
)

// ProblemsID is the ID of the Problems tab.
const ProblemsID = "problems"

// NewProblems makes the tab that lists the project's problems. A click on one goes to where it can be mended.
func NewProblems(c *core.Core) ui.Tab {
	list := ui.NewList("problems", func() int { return len(c.Problems()) }, func(i int) ui.Row {
		p := c.Problems()[i]
		row := ui.Row{Key: fmt.Sprint(i), Text: p.Text(), Note: p.Place.String(), Icon: ui.IconError, Colour: ui.Colours().Red}
		if p.Severity == diag.Warning {
			row.Icon, row.Colour = ui.IconWarning, ui.Colours().Accent
		}
		if s := p.Source.Selection; s.Kind == core.Entity || s.Kind == core.Mode || s.Kind == core.Edge {
			row.Text = s.String() + ": " + row.Text
		}
		return row
	})
	list.Empty = "No problems. Mistakes in the scene, its modes and its scripts are listed here as you work."
	list.OnChoose = func(i int) { c.Reveal(c.Problems()[i].Source) }
	c.Listen(core.DocumentChanged, list.Refresh)
	return ui.Tab{ID: ProblemsID, Content: list, Title: func() string {
		if n := len(c.Problems()); n > 0 {
			return fmt.Sprintf("Problems (%d)", n)
		}
		return "Problems"
	}}
}

// NewLog makes the tab that lists what happened in the last play. A click on a line goes to what caused it.
func NewLog(c *core.Core) ui.Tab {
	list := ui.NewList("log", func() int { return len(c.Log()) }, func(i int) ui.Row {
		e, colours := c.Log()[i], ui.Colours()
		row := ui.Row{Key: fmt.Sprint(i), Lead: Clock(e.Time), Text: e.String(), Ink: colours.Dim}
		switch e.Kind {
		case sim.KindLog:
			row.Ink = colours.Text
		case sim.KindThink:
			row.Ink = colours.Purple
		case sim.KindMode:
			row.Ink = colours.Accent
		case sim.KindWarning:
			row.Ink = colours.Red
		}
		return row
	})
	list.Mono, list.Follow, list.RowHeight = true, true, 20
	list.Empty = "Press Play (F5), and what the characters do and think appears here."
	list.OnChoose = func(i int) { c.Reveal(c.SourceOf(c.Log()[i])) }
	c.Listen(core.Logged, list.Refresh)
	return ui.NewTab("log", "Log", list)
}

// Clock writes a time of play as minutes, seconds and tenths.
func Clock(seconds float64) string {
	tenths := int(seconds*10 + 1e-6)
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}
