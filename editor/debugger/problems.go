package debugger

import (
	"fmt"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/diag"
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
