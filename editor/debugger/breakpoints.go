package debugger

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// NewBreakpoints makes the tab that lists the project's breakpoints, and registers the command that adds one on a condition.
func NewBreakpoints(c *core.Core, canvas fyne.Canvas) ui.Tab {
	points := c.Breakpoints()
	list := ui.NewList("breakpoints", func() int { return len(points) }, func(i int) ui.Row { return breakRow(c, i, &points[i]) })
	list.Empty = "No breakpoints. Press F9 on a statement, choose Play › Break on entering the mode, or add a condition here."
	list.OnChoose = func(i int) {
		if p := &points[i]; p.File != "" {
			c.Reveal(c.Locate(diag.Place{File: p.File, Line: int(p.Line), Column: 1}))
		}
	}
	edit := func(name string, change func(all []document.Breakpoint) []document.Breakpoint) func() {
		return func() { c.Try(name, c.EditBreakpoints(name, change)) }
	}
	list.OnMenu = func(i int, at fyne.Position) {
		if i < 0 {
			return
		}
		who := c.Selection().Entity
		items := []ui.MenuItem{
			{Key: "on", Label: "On", Checked: !points[i].Off, Do: edit("Switch a breakpoint", func(all []document.Breakpoint) []document.Breakpoint {
				all[i].Off = !all[i].Off
				return all
			})},
			{Key: "remove", Label: "Remove", Do: edit("Remove a breakpoint", func(all []document.Breakpoint) []document.Breakpoint { return slices.Delete(all, i, i+1) })},
		}
		if only := cmp.Or(points[i].Who, who); only != "" {
			items = append(items, ui.MenuItem{Key: "who", Label: "Only for " + only, Checked: points[i].Who != "",
				Do: edit("Narrow a breakpoint", func(all []document.Breakpoint) []document.Breakpoint {
					if all[i].Who = who; points[i].Who != "" {
						all[i].Who = ""
					}
					return all
				})})
		}
		ui.ShowMenu(list, at, items)
	}
	c.Listen(core.DocumentChanged|core.Opened|core.PlayChanged, func() {
		points = c.Breakpoints()
		list.Refresh()
	})
	c.Register(core.Command{ID: "break.when", Menu: "Play", Group: 4, Name: "Break when…", Run: core.Surely(func() { askCondition(c, canvas) })})
	return ui.Tab{ID: "breakpoints", Content: list, Switches: []*ui.Button{ui.NewButton("breakpoints/add", "Break when…", ui.Flat, func() { c.Run("break.when") })},
		Title: func() string {
			if len(points) > 0 {
				return fmt.Sprintf("Breaks (%d)", len(points))
			}
			return "Breaks"
		}}
}

func breakRow(c *core.Core, i int, p *document.Breakpoint) ui.Row {
	row := ui.Row{Key: fmt.Sprint(i), Chip: true, Colour: ui.Colours().Red}
	switch {
	case p.File != "":
		row.Text, row.Note = p.Text, fmt.Sprintf("%s:%.0f", path.Base(p.File), p.Line)
	case p.Mode != "":
		row.Text = "On entering " + p.Mode
	default:
		row.Text = "When " + p.When
	}
	if p.Who != "" {
		row.Text = p.Who + ": " + row.Text
	}
	if fault := c.BreakFault(i); fault != nil {
		row.Chip, row.Icon, row.Note = false, ui.IconError, fault.Error()
	} else if p.Off {
		row.Text, row.Colour, row.Ink = row.Text+" (off)", ui.Colours().Dim, ui.Colours().Dim
	}
	return row
}

func askCondition(c *core.Core, canvas fyne.Canvas) {
	who, message := c.Selection().Entity, "It is tested against the true world. Select a character first to test it in that one's mind."
	if who != "" {
		message = "It is tested in the mind of " + who + ". Select nothing first to test it against the true world."
	}
	ui.AskText(canvas, "Break when a condition comes to hold", message, "Add", "", func(condition string) error { return addCondition(c, who, condition) })
}

// addCondition adds a breakpoint on a condition: in somebody's mind or, for "", in the true world.
func addCondition(c *core.Core, who, condition string) error {
	if _, problems := syntax.ParseExpr(condition, diag.Place{}); problems.HasErrors() {
		return briefly(problems)
	} else if slices.ContainsFunc(c.Breakpoints(), func(p document.Breakpoint) bool { return p.When == condition && p.Who == who }) {
		return errors.New("the list has this condition already")
	}
	return c.EditBreakpoints("Add a breakpoint", func(all []document.Breakpoint) []document.Breakpoint {
		return append(all, document.Breakpoint{When: condition, Who: who})
	})
}
