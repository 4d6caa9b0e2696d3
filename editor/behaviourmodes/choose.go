package behaviourmodes

import (
	"fyne.io/fyne/v2"

	"troupe/editor/assist"
	"troupe/editor/ui"
	"troupe/projects/document"
)

// chooseHere opens the list of what can be added: at the pointer, if that is on the canvas.
func (m *modeCanvas) chooseHere() {
	if m.Hovered {
		m.choose(m.Under(ui.Around(m.pointer, 0)), centredOn(m.view.ToSheet(m.pointer)), "")
	} else {
		m.choose(m.Under(ui.Rect{X: m.Size().Width / 3}), m.freeSpot, "")
	}
}

// choose opens that list at a place in the window. A mode that is chosen gets an edge from another, unless that is "".
func (m *modeCanvas) choose(inWindow fyne.Position, corner func() fyne.Position, from string) {
	m.core.Flush()
	m.fitted = false
	ui.ShowChooser(m, inWindow, m.additions(corner, from))
}

// words gathers what can be named in a mode of the graph shown, or on an edge out of it.
func (b *board) words(mode string) func() *assist.Vocabulary {
	return func() *assist.Vocabulary {
		graph, _ := b.core.Graph()
		return assist.New(b.core.Snapshot(), b.core.Compiled(), assist.Where{Graph: graph, Mode: mode, Entity: b.core.Selection().Entity})
	}
}

func (b *board) additions(corner func() fyne.Position, from string) ui.Chooser {
	adds := func(r recipe) func() error { return func() error { return b.addMode(r, corner(), from) } }
	options := []ui.Option{
		{Key: "mode", Label: "Mode", Help: "An empty mode, to be given behaviours in Properties.", Do: adds(recipe{})},
		{Key: "interrupt", Label: "Interrupting mode", Help: "It runs over the current mode, which goes on afterwards.",
			Do: adds(recipe{name: "react", interrupt: true})},
		{Key: "graph", Label: "Mode that holds a graph", Help: "Double-click it to draw the modes within.", Do: adds(recipe{name: "group", holds: true})},
	}
	if from == "" {
		options = append(options, ui.Option{Key: "note", Label: "Note", Help: "A remark on the canvas. Play ignores it.",
			Do: func() error { return b.addNote(corner()) }})
	}
	for _, e := range b.words(from)().Of(assist.Task, assist.Goal, assist.Action) {
		r := recipe{name: e.Name, do: e.Name + "()"}
		options = append(options, ui.Option{Key: e.Name, Label: e.Form(), Group: e.Group, Help: e.Help, Mono: true, Do: adds(r)})
	}
	return ui.Chooser{Hint: "Find an action, task or goal, or type a name", Options: func(typed string) []ui.Option {
		found := ui.Matching(options, typed)
		if document.CheckModeName(typed) == nil {
			found = append(found, ui.Option{Key: "named", Label: "An empty mode named " + typed, Group: "New", Do: adds(recipe{name: typed})})
		}
		return found
	}}
}
