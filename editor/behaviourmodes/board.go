package behaviourmodes

import (
	"cmp"
	"fmt"
	"slices"

	"troupe/editor/behaviourmodes/internal/diagram"
	"troupe/editor/core"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

// board is the workspace without its widget: the selection's graph as a diagram, what is picked in it, and the edits.
type board struct {
	core *core.Core

	drawn     *diagram.Diagram
	drawnFrom *document.Snapshot
	drawnName string

	// The core's selection is one thing, lead. While it stays so, the rest of picked is selected with it.
	lead   core.Selection
	picked document.Parts

	top string // the graph from which the user went into the one shown
}

// diagram returns the selection's graph as it is drawn. It must not be written to.
func (b *board) diagram() *diagram.Diagram {
	name, _ := b.core.Graph()
	if now := b.core.Snapshot(); b.drawn == nil || name != b.drawnName || now != b.drawnFrom {
		b.drawn, b.drawnName, b.drawnFrom = describe(b.core), name, now
	}
	return b.drawn
}

// canDraw reports whether there is a graph to add a mode to, or a character to give one.
func (b *board) canDraw() bool {
	name, graph := b.core.Graph()
	e, _ := b.core.Entity(b.core.Selection().Entity)
	return graph != nil || name == "" && e.Character != ""
}

// parts returns all that is selected in the graph.
func (b *board) parts() document.Parts {
	s := b.core.Selection()
	if _, g := b.core.Graph(); g != nil && s == b.lead && b.picked.Count() > 1 {
		return document.Parts{
			Modes: slices.DeleteFunc(slices.Clone(b.picked.Modes), func(name string) bool { return name != scene.AnyMode && g.Find(name) < 0 }),
			Edges: slices.DeleteFunc(slices.Clone(b.picked.Edges), func(i int) bool { return i >= len(g.Edges) }),
			Notes: slices.DeleteFunc(slices.Clone(b.picked.Notes), func(i int) bool { return i >= len(g.Notes) }),
		}
	}
	switch s.Kind {
	case core.Mode:
		return document.Parts{Modes: []string{s.Name}}
	case core.Edge:
		return document.Parts{Edges: []int{s.Index}}
	case core.Note:
		return document.Parts{Notes: []int{s.Index}}
	}
	return document.Parts{}
}

// forget lets the rest go once something else has been selected.
func (b *board) forget() {
	if b.core.Selection() != b.lead {
		b.picked = document.Parts{}
	}
}

// subject names what is selected, for the history.
func (b *board) subject() string {
	switch p := b.parts(); {
	case p.Count() <= 1:
		return b.core.Selection().String()
	case p.Count() == len(p.Modes):
		return fmt.Sprintf("%d modes", p.Count())
	default:
		return fmt.Sprintf("%d things", p.Count())
	}
}

// hold remembers parts of a graph, and returns the selection that stands for them: with none, the graph itself.
func (b *board) hold(graph string, p document.Parts) core.Selection {
	s := core.Selection{Kind: core.Graph, Entity: b.core.Selection().Entity, Graph: graph}
	switch {
	case len(p.Modes) > 0:
		s.Kind, s.Name = core.Mode, p.Modes[len(p.Modes)-1]
	case len(p.Edges) > 0:
		s.Kind, s.Index = core.Edge, p.Edges[len(p.Edges)-1]
	case len(p.Notes) > 0:
		s.Kind, s.Index = core.Note, p.Notes[len(p.Notes)-1]
	}
	b.lead, b.picked = s, p
	return s
}

func (b *board) pick(p document.Parts) {
	b.core.Flush() // which may rename what is selected
	if graph, g := b.core.Graph(); g != nil {
		b.core.Select(b.hold(graph, p))
		b.core.Reshow()
	}
}

// with returns parts and some nodes and links of the diagram besides.
func (b *board) with(p document.Parts, nodes, links []int) document.Parts {
	d := b.diagram()
	for _, i := range nodes {
		if n := &d.Nodes[i]; n.Kind == diagram.Note {
			p.Notes = including(p.Notes, n.ID)
		} else {
			p.Modes = including(p.Modes, n.Name)
		}
	}
	for _, i := range links {
		p.Edges = including(p.Edges, d.Links[i].ID)
	}
	return p
}

func including[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(slices.Clip(list), item)
}

func toggled[T comparable](list, items []T) []T {
	for _, item := range items {
		if i := slices.Index(list, item); i >= 0 {
			list = slices.Concat(list[:i], list[i+1:])
		} else {
			list = including(list, item)
		}
	}
	return list
}

func (b *board) partsAt(hit diagram.Hit) document.Parts {
	switch {
	case hit.IsNode():
		return b.with(document.Parts{}, []int{hit.Index}, nil)
	case hit.IsLink():
		return b.with(document.Parts{}, nil, []int{hit.Index})
	}
	return document.Parts{}
}

func (b *board) toggle(hit diagram.Hit) {
	p, one := b.parts(), b.partsAt(hit)
	b.pick(document.Parts{Modes: toggled(p.Modes, one.Modes), Edges: toggled(p.Edges, one.Edges), Notes: toggled(p.Notes, one.Notes)})
}

func (b *board) pickAll() {
	nodes, _ := b.diagram().Touching(b.diagram().Bounds())
	b.pick(b.with(document.Parts{}, nodes, nil))
}

// marked returns the nodes and links of the diagram that are among parts.
func (b *board) marked(p document.Parts) (nodes, links map[int]bool) {
	d := b.diagram()
	nodes, links = map[int]bool{}, map[int]bool{}
	for i := range d.Nodes {
		if n := &d.Nodes[i]; n.Kind == diagram.Note && slices.Contains(p.Notes, n.ID) || n.Kind != diagram.Note && slices.Contains(p.Modes, n.Name) {
			nodes[i] = true
		}
	}
	for i := range d.Links {
		if slices.Contains(p.Edges, d.Links[i].ID) {
			links[i] = true
		}
	}
	return nodes, links
}

// crumb is one graph on the way down to the one shown.
type crumb struct {
	graph string
	mode  string // that holds it, in the crumb before
}

// trail returns the shortest way from the character's own graph to the one shown.
func (b *board) trail() []crumb {
	shown, _ := b.core.Graph()
	e, _ := b.core.Entity(b.core.Selection().Entity)
	top := cmp.Or(e.Modes, b.top)
	seen := map[string]bool{top: true}
	for ways := [][]crumb{{{graph: top}}}; len(ways) > 0; ways = ways[1:] {
		way := ways[0]
		last := way[len(way)-1].graph
		if last == shown {
			return way
		}
		if g, _ := b.core.Snapshot().Graph(last); g != nil {
			for _, m := range g.Modes {
				if m.Graph != "" && !seen[m.Graph] {
					seen[m.Graph], ways = true, append(ways, append(slices.Clip(way), crumb{m.Graph, m.Name}))
				}
			}
		}
	}
	return []crumb{{graph: shown}}
}

// held names the graph in the selected mode, if it has one that exists.
func (b *board) held() string {
	_, g := b.core.Graph()
	if s := b.core.Selection(); s.Kind == core.Mode && g.Find(s.Name) >= 0 {
		if inner := g.Modes[g.Find(s.Name)].Graph; b.core.Snapshot().Path(document.GraphFile, inner) != "" {
			return inner
		}
	}
	return ""
}

func (b *board) goIn() {
	b.top = b.trail()[0].graph
	b.core.Select(b.hold(b.held(), document.Parts{}))
}

// goOut shows a graph of the trail, with the mode selected through which it was left.
func (b *board) goOut(to int) {
	trail := b.trail()
	b.core.Select(b.hold(trail[to].graph, document.Parts{Modes: []string{trail[to+1].mode}}))
}
