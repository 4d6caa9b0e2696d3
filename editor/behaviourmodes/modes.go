// Package behaviourmodes is the Modes workspace: a character's mode graph on a canvas, and the properties of its
// modes and edges.
package behaviourmodes

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/behaviourmodes/internal/diagram"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

// New makes the workspace.
func New(c *core.Core) workspace.Workspace {
	canvas := newCanvas(c)
	title := func() string {
		if graph, _ := c.Graph(); graph != "" || canDraw(c) {
			return cmp.Or(c.Selection().Entity, graph) + " modes"
		}
		return "Modes"
	}
	hasGraph := func() bool { _, graph := c.Graph(); return graph != nil }
	return workspace.Workspace{
		Bottom:       []ui.Tab{{ID: "modes", Title: title, Content: canvas}},
		BottomHeight: 330,
		Tools:        []viewport.Tool{viewport.NewMove(c), viewport.NewPick(c)},
		Kinds:        []core.Kind{core.Graph, core.Mode, core.Edge},
		Properties:   func() []ui.Property { return properties(c) },
		Frame: func() bool {
			if canvas.Hovered {
				canvas.fit()
			}
			return canvas.Hovered
		},
		Commands: []core.Command{
			{ID: "add.mode", Menu: "Add", Group: 3, Name: "Mode", Enabled: func() bool { return canDraw(c) },
				Run: func() error { return addMode(c, canvas.freeSpot()) }},
			{ID: "mode.start", Menu: "Edit", Group: 3, Name: "Make start mode",
				Enabled: func() bool { return c.Selection().Kind == core.Mode && c.Selection().Name != scene.AnyMode },
				Run:     func() error { return makeStart(c) }},
			{ID: "mode.arrange", Menu: "Edit", Group: 3, Name: "Arrange modes", Enabled: hasGraph,
				Run: func() error { defer canvas.fit(); return arrange(c) }},
		},
	}
}

// canDraw reports whether there is a graph to add a mode to, or a character to give one.
func canDraw(c *core.Core) bool {
	name, graph := c.Graph()
	e, _ := c.Entity(c.Selection().Entity)
	return graph != nil || name == "" && e.Character != ""
}

func startOf(g *document.Graph) string {
	if g.Start == "" && len(g.Modes) > 0 {
		return g.Modes[0].Name
	}
	return g.Start
}

// describe makes the diagram of the selection's graph. Its nodes are the modes in order, and then `any`.
func describe(c *core.Core) *diagram.Diagram {
	name, g := c.Graph()
	d := &diagram.Diagram{}
	if g == nil || len(g.Modes) == 0 {
		return d
	}
	faulty := func(s core.Selection) bool { return len(c.ProblemsOf(s)) > 0 }
	add := func(n diagram.Node, at *[2]float64) {
		if at != nil {
			limit := func(v float64) float32 { return float32(max(-1e5, min(v, 1e5))) }
			n.Placed, n.Box.X, n.Box.Y = true, limit(at[0]), limit(at[1])
		}
		d.Nodes = append(d.Nodes, n)
	}
	for _, m := range g.Modes {
		n := diagram.Node{Name: m.Name, Priority: ui.FormatNumber(m.Priority), Start: m.Name == startOf(g),
			Fault: faulty(core.Selection{Kind: core.Mode, Graph: name, Name: m.Name})}
		for _, b := range m.Behaviours {
			n.Lines = append(n.Lines, b.Do)
		}
		add(n, m.At)
	}
	add(diagram.Node{Name: scene.AnyMode, Any: true}, g.AnyAt)
	for i, e := range g.Edges {
		from, to := g.Find(e.From), g.Find(e.To)
		if e.From == scene.AnyMode {
			from = len(g.Modes)
		}
		// An edge to or from nowhere cannot be drawn; its line in Problems selects it.
		if from >= 0 && to >= 0 {
			d.Links = append(d.Links, diagram.Link{ID: i, From: from, To: to, Label: edgeLabel(e),
				Fault: faulty(core.Selection{Kind: core.Edge, Graph: name, Index: i})})
		}
	}
	d.Arrange()
	return d
}

func edgeLabel(e document.Edge) string {
	var parts []string
	if e.When != "" && e.For > 0 {
		parts = append(parts, fmt.Sprintf("%s for %s s", e.When, ui.FormatNumber(e.For)))
	} else if e.When != "" {
		parts = append(parts, e.When)
	}
	if e.After > 0 {
		parts = append(parts, fmt.Sprintf("after %s s", ui.FormatNumber(e.After)))
	}
	if e.On != "" {
		parts = append(parts, "on "+e.On)
	}
	return cmp.Or(strings.Join(parts, ", "), "at once")
}

// pin writes down where the modes that were laid out automatically stand, so that an edit does not shuffle them.
func pin(ch *document.Change, graph string, d *diagram.Diagram) error {
	var err error
	for _, n := range d.Nodes {
		if !n.Placed {
			err = errors.Join(err, ch.MoveMode(graph, n.Name, [2]float64{float64(n.Box.X), float64(n.Box.Y)}))
		}
	}
	return err
}

// addMode adds a mode with its corner at a point of the sheet. A character with no graph is given one.
func addMode(c *core.Core, at fyne.Position) error {
	graph, _ := c.Graph()
	owner, before := c.Selection().Entity, describe(c)
	err := c.Make("Add mode", func(ch *document.Change) (s core.Selection, err error) {
		if graph == "" {
			if graph, err = c.GiveGraph(ch, owner); err != nil {
				return s, err
			}
		}
		if err := pin(ch, graph, before); err != nil {
			return s, err
		}
		name, err := ch.AddMode(graph, document.Mode{Priority: 1, At: &[2]float64{float64(int(at.X)), float64(int(at.Y))}})
		return core.Selection{Kind: core.Mode, Entity: owner, Graph: graph, Name: name}, err
	})
	if err == nil {
		c.Show(core.Source{Selection: c.Selection(), Field: "name"})
	}
	return err
}

func moveMode(c *core.Core, name string, to fyne.Position, d *diagram.Diagram) error {
	graph, _ := c.Graph()
	return c.Edit("Move "+name, func(ch *document.Change) error {
		return errors.Join(pin(ch, graph, d), ch.MoveMode(graph, name, [2]float64{float64(to.X), float64(to.Y)}))
	})
}

func link(c *core.Core, from, to string) error {
	graph, _ := c.Graph()
	before := describe(c)
	err := c.Make("Link "+from+" to "+to, func(ch *document.Change) (core.Selection, error) {
		index, err := ch.AddEdge(graph, document.Edge{From: from, To: to})
		return c.OfEdge(index), errors.Join(err, pin(ch, graph, before))
	})
	if err == nil {
		c.Show(core.Source{Selection: c.Selection(), Field: "when"})
	}
	return err
}

func makeStart(c *core.Core) error {
	s := c.Selection()
	return c.Edit("Start in "+s.Name, func(ch *document.Change) error { return ch.SetStartMode(s.Graph, s.Name) })
}

// arrange forgets where the modes were put, so that they are laid out automatically.
func arrange(c *core.Core) error {
	graph, _ := c.Graph()
	return c.Edit("Arrange modes", func(ch *document.Change) error {
		return ch.EditGraph(graph, func(g *document.Graph) {
			g.AnyAt = nil
			for i := range g.Modes {
				g.Modes[i].At = nil
			}
		})
	})
}
