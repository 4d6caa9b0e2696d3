package behaviourmodes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"troupe/editor/behaviourmodes/internal/diagram"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

func startOf(g *document.Graph) string {
	if g.Start == "" && len(g.Modes) > 0 {
		return g.Modes[0].Name
	}
	return g.Start
}

// faults gathers the problems of each mode and edge of a graph.
func faults(c *core.Core, graph string) map[core.Selection]diagram.Fault {
	all := map[core.Selection]diagram.Fault{}
	for _, p := range c.Problems() {
		if s := p.Source.Selection; s.Graph == graph {
			s.Graph = ""
			all[s] = both(all[s], diagram.Fault{Text: p.Text(), Grave: p.Severity == diag.Error})
		}
	}
	return all
}

func both(a, b diagram.Fault) diagram.Fault {
	return diagram.Fault{Text: strings.TrimSpace(a.Text + "\n" + b.Text), Grave: a.Grave || b.Grave}
}

// rivals reports whether two edges can be tried in the same tick, so that their order matters.
func rivals(a, b document.Edge) bool {
	return a.From == b.From || a.From == scene.AnyMode && a.To != b.From || b.From == scene.AnyMode && b.To != a.From
}

// nextRival returns the nearest rival of an edge that is earlier, for a step of -1, or later, for 1. It is -1 if there is none.
func nextRival(edges []document.Edge, index, step int) int {
	for i := index + step; i >= 0 && i < len(edges); i += step {
		if rivals(edges[index], edges[i]) {
			return i
		}
	}
	return -1
}

// isLast reports whether a character that comes to a mode stays in it, though the graph has others. That is often meant.
// One that interrupts needs no edge, as it ends with its behaviour.
func isLast(g *document.Graph, m *document.Mode) bool {
	return len(g.Modes) > 1 && !m.Interrupt && !slices.ContainsFunc(g.Edges, func(e document.Edge) bool {
		to := g.Find(e.To)
		return (e.From == m.Name || e.From == scene.AnyMode) && e.To != m.Name && (to < 0 || !g.Modes[to].Interrupt || leadsOn(g, e.To))
	})
}

// leadsOn reports whether a mode has an edge of its own to another.
func leadsOn(g *document.Graph, mode string) bool {
	return slices.ContainsFunc(g.Edges, func(e document.Edge) bool { return e.From == mode && e.To != mode })
}

// describe makes the diagram of the selection's graph. Its nodes are the notes, the modes, and then `any`.
func describe(c *core.Core) *diagram.Diagram {
	name, g := c.Graph()
	d := &diagram.Diagram{}
	if g == nil {
		return d
	}
	wrong, nodeOf := faults(c, name), map[string]int{}
	add := func(n diagram.Node, at *[2]float64) {
		if at != nil {
			limit := func(v float64) float32 { return float32(max(-1e5, min(v, 1e5))) }
			n.Placed, n.Box.X, n.Box.Y = true, limit(at[0]), limit(at[1])
		}
		if _, twice := nodeOf[n.Name]; !twice && n.Kind != diagram.Note {
			nodeOf[n.Name] = len(d.Nodes)
		}
		d.Nodes = append(d.Nodes, n)
	}
	for i, n := range g.Notes {
		add(diagram.Node{Kind: diagram.Note, ID: i, Name: n.Text}, n.At)
	}
	for i, m := range g.Modes {
		n := diagram.Node{ID: i, Name: m.Name, Priority: ui.FormatNumber(m.Priority), Start: m.Name == startOf(g),
			Interrupt: m.Interrupt, Holds: m.Graph, Last: isLast(g, &m), Fault: wrong[core.Selection{Kind: core.Mode, Name: m.Name}]}
		for _, b := range m.Behaviours {
			line := b.Do
			if b.When != "" {
				line += " when " + b.When
			}
			n.Lines = append(n.Lines, line)
		}
		add(n, m.At)
	}
	if len(g.Modes) > 0 {
		add(diagram.Node{Kind: diagram.Any, Name: scene.AnyMode}, g.AnyAt)
	}
	for i, e := range g.Edges {
		l := diagram.Link{ID: i, Label: edgeLabel(e), Fault: wrong[core.Selection{Kind: core.Edge, Index: i}]}
		if nextRival(g.Edges, i, -1) >= 0 || nextRival(g.Edges, i, 1) >= 0 {
			l.Order = strconv.Itoa(i + 1)
		}
		var hasFrom, hasTo bool
		l.From, hasFrom = nodeOf[e.From]
		l.To, hasTo = nodeOf[e.To]
		if hasFrom && hasTo {
			d.Links = append(d.Links, l)
		} else if hasFrom || hasTo { // it cannot be drawn, so the mode at its one end bears its fault
			n := &d.Nodes[max(l.From, l.To)]
			n.Fault = both(n.Fault, l.Fault)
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

// playMarks says where the selected character is in the graph shown.
func playMarks(c *core.Core, d *diagram.Diagram) diagram.Marks {
	if !c.Playing() {
		return diagram.Marks{}
	}
	graph, _ := c.Graph()
	actor := c.Actor()
	marks := diagram.Marks{Visits: map[int]diagram.Visit{}, Taken: map[int]bool{}, Holds: map[int]bool{}}
	for _, s := range c.Statuses(actor) {
		if s.Graph != graph {
			continue
		}
		for i := range d.Nodes {
			if d.Nodes[i].Kind == diagram.Mode && d.Nodes[i].Name == s.Name {
				marks.Visits[i] = diagram.Visit{Suspended: s.Interrupted, Behaviour: s.Behaviour}
			}
		}
		if !s.Interrupted {
			marks.Taken[s.Edge] = true
		}
	}
	for _, e := range c.Edges(actor) {
		if e.Graph == graph {
			marks.Holds[e.Index] = e.Holds
		}
	}
	return marks
}
