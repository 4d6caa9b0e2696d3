package document

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"troupe/runtime/scene"
)

func noMode(name string) error { return fmt.Errorf("the graph has no mode named %q", name) }

// CreateGraph adds a graph with no modes, and returns the name that it was given.
func (c *Change) CreateGraph(name string) (string, error) {
	return c.Create(GraphFile, name, "modes: []\nedges: []\n")
}

// AddMode adds a mode under its name or else the next free one, which it returns. A graph's first mode is its start.
func (c *Change) AddMode(graph string, m Mode) (string, error) {
	err := update(c, GraphFile, graph, func(g *Graph) error {
		m.Name = g.UniqueName(cmp.Or(m.Name, "mode"))
		if g.Modes = append(g.Modes, m); len(g.Modes) == 1 {
			g.Start = m.Name
		}
		return CheckModeName(m.Name)
	})
	return m.Name, err
}

func (c *Change) editMode(graph, name string, change func(*Graph, *Mode) error) error {
	return update(c, GraphFile, graph, func(g *Graph) error {
		i := g.Find(name)
		if i < 0 {
			return noMode(name)
		}
		return change(g, &g.Modes[i])
	})
}

// EditMode changes a mode. For its name, use RenameMode.
func (c *Change) EditMode(graph, name string, change func(*Mode)) error {
	return c.editMode(graph, name, func(_ *Graph, m *Mode) error { return always(change)(m) })
}

// SetStartMode chooses the mode in which a graph begins.
func (c *Change) SetStartMode(graph, name string) error {
	return c.editMode(graph, name, func(g *Graph, _ *Mode) error {
		g.Start = name
		return nil
	})
}

// RenameMode renames a mode, in the graph's edges and start too, and wherever a built-in is given it.
func (c *Change) RenameMode(graph, old, name string) error {
	err := c.editMode(graph, old, func(g *Graph, m *Mode) error {
		if name != old && g.Find(name) >= 0 {
			return fmt.Errorf("there is already a mode named %s; choose another name", name)
		}
		m.Name = name
		r := renaming{old, name}
		r.name(&g.Start)
		for i := range g.Edges {
			r.name(&g.Edges[i].From)
			r.name(&g.Edges[i].To)
		}
		return CheckModeName(name)
	})
	if err != nil || name == old {
		return err
	}
	return c.renameModeUses(graph, renaming{old, name})
}

// DeleteModes removes modes and their edges. If the start mode goes, the first one left takes its place.
func (c *Change) DeleteModes(graph string, names ...string) error {
	return c.EditGraph(graph, func(g *Graph) {
		gone := func(name string) bool { return slices.Contains(names, name) }
		g.Modes = slices.DeleteFunc(g.Modes, func(m Mode) bool { return gone(m.Name) })
		g.Edges = slices.DeleteFunc(g.Edges, func(e Edge) bool { return gone(e.From) || gone(e.To) })
		if gone(g.Start) {
			if g.Start = ""; len(g.Modes) > 0 {
				g.Start = g.Modes[0].Name
			}
		}
	})
}

func (g *Graph) checkEnds(e Edge) error {
	switch {
	case e.To == scene.AnyMode:
		return errors.New("an edge can lead from any, but not to it")
	case g.Find(e.To) < 0:
		return noMode(e.To)
	case g.Find(e.From) < 0 && e.From != scene.AnyMode:
		return noMode(e.From)
	}
	return nil
}

// AddEdge adds an edge, to be tried last, and returns its index.
func (c *Change) AddEdge(graph string, e Edge) (index int, err error) {
	err = update(c, GraphFile, graph, func(g *Graph) error {
		index, g.Edges = len(g.Edges), append(g.Edges, e)
		return g.checkEnds(e)
	})
	return index, err
}

func (c *Change) editEdges(graph string, index int, change func(*Graph)) error {
	return update(c, GraphFile, graph, func(g *Graph) error {
		if index < 0 || index >= len(g.Edges) {
			return fmt.Errorf("the graph has no edge number %d", index+1)
		}
		return always(change)(g)
	})
}

// EditEdge changes an edge.
func (c *Change) EditEdge(graph string, index int, change func(*Edge)) error {
	return c.editEdges(graph, index, func(g *Graph) { change(&g.Edges[index]) })
}

// MoveEdge changes an edge's place in the order in which they are tried.
func (c *Change) MoveEdge(graph string, index, to int) error {
	return c.editEdges(graph, index, func(g *Graph) { g.Edges = moved(g.Edges, index, to) })
}

// DeleteEdge removes an edge.
func (c *Change) DeleteEdge(graph string, index int) error {
	return c.editEdges(graph, index, func(g *Graph) { g.Edges = slices.Delete(g.Edges, index, index+1) })
}
