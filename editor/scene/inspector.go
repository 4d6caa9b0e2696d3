package scene

import (
	"fmt"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/runtime/diag"
)

// Describe returns the selection's properties, from the workspace that knows its kind, each with its faults.
func Describe(c *core.Core, workspaces []workspace.Workspace) []ui.Property {
	s := c.Selection()
	properties := workspaces[workspace.For(c, workspaces, s.Kind)].Properties()
	workspace.Assist(c, properties)
	const mostShown = 3 // for one property; the Problems tab has the rest
	for _, problem := range c.ProblemsOf(s) {
		i := slices.IndexFunc(properties, func(p ui.Property) bool { return p.ID == problem.Source.Field || p.Control == ui.Page })
		p, text := &properties[max(i, 0)], problem.Text()
		if p.Control == ui.Page && problem.Place.Line > 0 {
			p.Marks = append(p.Marks, ui.Mark{Line: problem.Place.Line, Column: problem.Place.Column, Text: text, Caution: problem.Severity == diag.Warning})
			text = fmt.Sprintf("line %d: %s", problem.Place.Line, text)
		}
		p.Caution = (p.Fault == "" || p.Caution) && problem.Severity == diag.Warning
		if strings.Count(p.Fault, "\n") < mostShown-1 && !slices.Contains(strings.Split(p.Fault, "\n"), text) {
			p.Fault = strings.TrimPrefix(p.Fault+"\n"+text, "\n")
		}
	}
	return properties
}

// NewInspector makes the Properties panel.
func NewInspector(c *core.Core, workspaces []workspace.Workspace) *ui.Form {
	form := ui.NewForm()
	form.OnDrag = func(kind ui.EventKind) {
		if kind == ui.Press {
			c.BeginDrag()
		} else {
			c.EndDrag(kind == ui.Release)
		}
	}
	update := func() {
		form.Present(fmt.Sprint(c.Selection(), c.Selection().Kind, c.Entities(), c.Workspace()), Describe(c, workspaces))
	}
	c.Listen(core.DocumentChanged|core.SelectionChanged|core.Reshown, update)
	update()
	return form
}
