package plans

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/plans/internal/outline"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/runtime/scene"
	"troupe/runtime/why"
)

// goalTree returns that of the actor, or of the open script if nobody has it.
func (d *desk) goalTree() []outline.Node {
	if i := d.Compiled().Find(d.actor()); i >= 0 {
		return outline.Tree(d.scriptsOf(d.actor()), &d.Compiled().Entities[i].Mind)
	} else if s := d.script(); s != nil {
		return outline.Tree([]*outline.Script{s}, &scene.Mind{})
	}
	return nil
}

func newGoalTree(d *desk) *ui.List {
	var nodes []outline.Node
	var stale bool // it is made only when it is drawn
	list := ui.NewList("goals", func() int {
		if stale {
			nodes, stale = d.goalTree(), false
		}
		return len(nodes)
	}, func(i int) ui.Row {
		n := nodes[i]
		if n.Sort == outline.Section {
			return ui.Row{Heading: true, Text: strings.ToUpper(n.Text)}
		}
		row := ui.Row{Key: n.Text, Text: n.Text, Note: n.Note, Depth: n.Depth, Chip: n.Sort != outline.Aim, Icon: ui.IconMarker, Colour: colourOf(n.Sort)}
		if n.Item != nil {
			row.Text = string(n.Sort) + " " + n.Text
		}
		if n.Item != nil && d.runs(n.Item) || n.Sort == outline.Aim && slices.Contains(d.running, n.Place) {
			row.Ink, row.Chip, row.Icon, row.Colour = ui.Colours().Green, false, ui.IconPlay, ui.Colours().Green
		}
		return row
	})
	list.Empty = "Select a character that has goals or plans, to see how each goal leads to its plans, and those to more goals."
	list.OnChoose = func(i int) { d.visit(nodes[i].Place) }
	list.OnMenu = func(i int, at fyne.Position) {
		if i < 0 || nodes[i].Sort == outline.Section {
			return
		}
		n := nodes[i]
		asking := d.whyNot(n.Item)
		switch n.Sort {
		case outline.Aim:
			asking = workspace.WhyNot(d.Core, d.actor(), why.Goal, n.Goal)
		case outline.Mode:
			asking = workspace.WhyNot(d.Core, d.actor(), why.Mode, n.Text)
		}
		ui.ShowMenu(list, at, append(asking, ui.MenuItem{Key: "source", Label: "Go to its line", Do: func() { d.visit(n.Place) }}))
	}
	d.changed = append(d.changed, func() {
		stale = true
		list.Refresh()
	})
	return list
}
