package behaviourmodes

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/assist"
	"troupe/editor/behaviourmodes/internal/diagram"
	"troupe/editor/phrase"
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

// find lists the graph's modes, and goes to the one chosen.
func (m *modeCanvas) find() {
	var options []ui.Option
	for _, n := range m.diagram().Nodes {
		if n.Kind == diagram.Mode {
			options = append(options, ui.Option{Key: n.Name, Label: n.Name, Help: strings.Join(n.Lines, "; "), Do: func() error {
				m.pick(document.Parts{Modes: []string{n.Name}})
				m.reveal(true)
				m.Refresh()
				return nil
			}})
		}
	}
	ui.ShowChooser(m, m.Under(ui.Rect{X: m.Size().Width / 3}), ui.Chooser{Hint: "Find a mode by its name or behaviour",
		Options: func(typed string) []ui.Option { return ui.Matching(options, typed) }})
}

// nameFor names a mode after the task, goal or action of its first behaviour.
func nameFor(line string) string {
	head, _, _ := strings.Cut(line, "(")
	words := append(strings.Fields(head), "mode")
	if len(words) > 2 && (words[0] == "perform" || words[0] == "achieve") {
		words = words[1:]
	}
	return document.Word(words[0])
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
	words := b.words(from)()
	steps := (&phrase.Editor{Words: func(int) *assist.Vocabulary { return words }}).Stepping(0, nil, func(line string) func() error {
		return adds(recipe{name: nameFor(line), do: line})
	})
	return ui.Chooser{Hint: "Find what it does, or type its name", Options: func(typed string) []ui.Option {
		// A word that names nothing is meant as the mode's name, and not as a task that is yet to be written.
		found := slices.Concat(ui.Matching(options, typed), slices.DeleteFunc(slices.Clone(steps.Options(typed)), func(o ui.Option) bool {
			return o.Group == "New task"
		}))
		if document.CheckModeName(typed) == nil {
			found = append(found, ui.Option{Key: "named", Label: "An empty mode named " + typed, Group: "New", Do: adds(recipe{name: typed})})
		}
		return found
	}}
}
