package behaviourmodes

import (
	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/runtime/scene"
	"troupe/runtime/why"
)

func (m *modeCanvas) menu(e ui.Event, at fyne.Position) {
	hit := m.hit(at)
	if !m.isPicked(hit) {
		m.pickInPlace(hit)
	}
	var own []string
	switch p := m.parts(); {
	case p.Count() == 0:
		m.sheetMenu(e, at)
		return
	case len(p.Modes)+len(p.Notes) > 1:
		own = append([]string{"mode.gather", ""}, tidyCommands...)
	case len(p.Modes) > 0:
		own = []string{"mode.start", "mode.in", "mode.gather"}
	case len(p.Edges) == 1:
		own = []string{"edge.earlier", "edge.later"}
	}
	if own != nil {
		own = append(own, "")
	}
	ui.ShowMenu(m, e.InWindow, append(m.whyNot(), workspace.Menu(m.core, append(own, workspace.ThingCommands...)...)...))
}

// whyNot offers to ask about the selected mode or edge.
func (m *modeCanvas) whyNot() []ui.MenuItem {
	s := m.core.Selection()
	switch _, graph := m.core.Graph(); {
	case s.Kind == core.Mode && s.Name != scene.AnyMode:
		return workspace.WhyNot(m.core, m.core.Actor(), why.Mode, s.Name)
	case s.Kind == core.Edge && graph != nil:
		return workspace.WhyNot(m.core, m.core.Actor(), why.Edge, graph.Edges[s.Index].From+">"+graph.Edges[s.Index].To)
	}
	return nil
}

func (m *modeCanvas) sheetMenu(e ui.Event, at fyne.Position) {
	items := workspace.Menu(m.core, "add.mode", "mode.add", "add.note", "paste", "", "mode.all", "mode.arrange", "mode.out", "", "mode.export")
	here := func(i int, label string, edit func() error) {
		items[i].Label, items[i].Disabled, items[i].Do = label, !m.canDraw(), func() { m.still(label, edit) }
	}
	here(0, "Add mode here", func() error { return m.addMode(recipe{}, centredOn(at)(), "") })
	items[1].Do = func() { m.choose(e.InWindow, centredOn(at), "") }
	here(2, "Add note here", func() error { return m.addNote(at) })
	here(3, "Paste here", func() error { return m.paste("Paste", m.core.Clipboard.Content(), at) })
	ui.ShowMenu(m, e.InWindow, items)
}
