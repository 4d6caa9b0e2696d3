// Package behaviourmodes is the Modes workspace: a character's mode graph on a canvas, and the properties of its
// modes, edges and notes.
package behaviourmodes

import (
	"cmp"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/behaviourmodes/internal/diagram"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/runtime/scene"
)

// id is the workspace's, and its tab's.
const id = "modes"

// New makes the workspace.
func New(c *core.Core) workspace.Workspace {
	m := newCanvas(c)
	title := func() string {
		if graph, _ := c.Graph(); graph != "" || m.canDraw() {
			return cmp.Or(c.Selection().Entity, graph) + " modes"
		}
		return "Modes"
	}
	return workspace.Workspace{
		Bottom:       []ui.Tab{{ID: id, Title: title, Content: m}},
		BottomHeight: 330,
		Kinds:        []core.Kind{core.Graph, core.Mode, core.Edge, core.Note},
		Properties:   m.properties,
		Frame: func() bool {
			if m.Hovered {
				m.fit()
			}
			return m.Hovered
		},
		Commands: m.commands(),
	}
}

// offer takes over the Edit menu for what is selected in a graph.
func (m *modeCanvas) offer() {
	c := m.core
	paste := func(text string) error { return m.paste("Paste", text, m.landing()) }
	onlyAny := func() bool { return m.parts().Count() == 1 && c.Selection().Name == scene.AnyMode }
	// A click on the sheet selects a character's graph, and then Delete must not take the whole of it.
	c.Offer(core.Things{Applies: func() bool { return c.Selection().Kind == core.Graph && c.Selection().Entity != "" }, Paste: paste, Rename: m.rename})
	c.Offer(core.Things{Applies: onlyAny, Paste: paste})
	c.Offer(core.Things{Applies: func() bool { return m.parts().Count() > 0 },
		Copy: m.copy, Paste: paste, Delete: m.remove, Duplicate: m.duplicate, Rename: m.rename})
}

var alignments = []struct {
	id, name string
	axis     diagram.Axis
	side     float32
}{
	{"left", "left edges", diagram.Across, 0}, {"centre", "in a column", diagram.Across, 0.5}, {"right", "right edges", diagram.Across, 1},
	{"top", "tops", diagram.Down, 0}, {"middle", "in a row", diagram.Down, 0.5}, {"bottom", "bottoms", diagram.Down, 1},
}

// tidyCommands are the IDs of the commands that line up several modes.
var tidyCommands = []string{
	"mode.align.left", "mode.align.centre", "mode.align.right", "mode.align.top", "mode.align.middle", "mode.align.bottom",
	"", "mode.spread.across", "mode.spread.down",
}

func (m *modeCanvas) commands() []core.Command {
	const menu = "Modes"
	c := m.core
	hasGraph := func() bool { return len(m.diagram().Nodes) > 0 }
	isMode := func() bool { return c.Selection().Kind == core.Mode && c.Selection().Name != scene.AnyMode }
	inFront := func(and func() bool) func() bool { return func() bool { return c.Workspace() == id && and() } }
	boxes := func(least int) func() bool {
		return func() bool { p := m.parts(); return len(p.Modes)+len(p.Notes) >= least }
	}
	commands := []core.Command{
		{ID: "add.mode", Menu: "Add", Group: 3, Name: "Mode", Enabled: m.canDraw, Run: func() error { return m.addMode(recipe{}, m.freeSpot(), "") }},
		{ID: "add.note", Menu: "Add", Group: 3, Name: "Note on the modes", Enabled: m.canDraw, Run: func() error { return m.addNote(m.freeSpot()) }},
		{ID: "mode.add", Menu: menu, Name: "Add from a list…", Keys: []string{"A"}, Enabled: inFront(m.canDraw), Run: core.Surely(m.chooseHere)},
		{ID: "mode.find", Menu: menu, Name: "Find a mode…", Keys: []string{"Ctrl+F"}, Enabled: inFront(hasGraph), Run: core.Surely(m.find)},
		{ID: "mode.all", Menu: menu, Name: "Select all modes", Keys: []string{"Ctrl+A"}, Enabled: inFront(hasGraph), Run: core.Surely(m.pickAll)},
		{ID: "mode.start", Menu: menu, Group: 1, Name: "Make start mode", Enabled: isMode, Run: func() error { return makeStart(c) }},
		{ID: "edge.earlier", Menu: menu, Group: 1, Name: "Try edge earlier", Keys: []string{"["},
			Enabled: func() bool { return m.rival(-1) >= 0 }, Run: func() error { return m.reorder(-1) }},
		{ID: "edge.later", Menu: menu, Group: 1, Name: "Try edge later", Keys: []string{"]"},
			Enabled: func() bool { return m.rival(1) >= 0 }, Run: func() error { return m.reorder(1) }},
		{ID: "mode.in", Menu: menu, Group: 2, Name: "Go into its graph", Enabled: func() bool { return m.held() != "" }, Run: core.Surely(m.goIn)},
		{ID: "mode.out", Menu: menu, Group: 2, Name: "Go to the outer graph", Keys: []string{string(fyne.KeyPageUp)},
			Enabled: inFront(func() bool { return len(m.trail()) > 1 }), Run: core.Surely(func() { m.goOut(len(m.trail()) - 2) })},
		{ID: "mode.gather", Menu: menu, Group: 2, Name: "Gather into one mode", Run: m.gather,
			Enabled: func() bool {
				return slices.ContainsFunc(m.parts().Modes, func(name string) bool { return name != scene.AnyMode })
			}},
		{ID: "mode.arrange", Menu: menu, Group: 4, Name: "Arrange modes", Enabled: hasGraph, Run: func() error { defer m.fit(); return m.arrange() }},
		{ID: "mode.export", Menu: menu, Group: 5, Name: "Export graph as SVG…", Enabled: hasGraph, Run: core.Surely(m.pickExport)},
	}
	for _, a := range alignments {
		commands = append(commands, core.Command{ID: "mode.align." + a.id, Menu: menu, Group: 3, Name: "Align " + a.name, Enabled: boxes(2),
			Run: func() error { return m.shift("Align", func(boxes []ui.Rect) { diagram.Align(boxes, a.axis, a.side) }) }})
	}
	for axis, way := range []string{diagram.Across: "across", diagram.Down: "down"} {
		commands = append(commands, core.Command{ID: "mode.spread." + way, Menu: menu, Group: 3, Name: "Distribute " + way, Enabled: boxes(3),
			Run: func() error {
				return m.shift("Distribute", func(boxes []ui.Rect) { diagram.Distribute(boxes, diagram.Axis(axis)) })
			}})
	}
	return commands
}

func (m *modeCanvas) pickExport() {
	graph, _ := m.core.Graph()
	picture := m.diagram().SVG(graph, ui.Colours())
	picker := ui.Picker{Title: "Export " + graph, Verb: "Export", Saving: true, Name: graph + ".svg", Ending: ".svg",
		Message: "A picture of the graph in the theme's colours, for a paper, a slide or a web page.",
		Shows:   ui.Ending(".svg"),
		OnPick:  func(path string) { m.core.ExportPicture(path, picture) }}
	picker.Folder, _ = filepath.Abs(filepath.Dir(m.core.Path()))
	picker.Open(ui.Window())
}
