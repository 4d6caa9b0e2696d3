package document

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"troupe/runtime/scene"
)

// Parts is some of a graph: modes by name, scene.AnyMode perhaps among them, and edges and notes by index.
type Parts struct {
	Modes        []string
	Edges, Notes []int
}

// Count is how many things there are.
func (p Parts) Count() int { return len(p.Modes) + len(p.Edges) + len(p.Notes) }

func sift[T any](list []T, keep func(int, T) bool) (kept []T) {
	for i, item := range list {
		if keep(i, item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// extract returns parts as a graph of their own, with the edges among the modes.
func (g *Graph) extract(p Parts) Graph {
	has := func(name string) bool { return slices.Contains(p.Modes, name) }
	return Graph{
		Modes: sift(g.Modes, func(_ int, m Mode) bool { return has(m.Name) }),
		Edges: sift(g.Edges, func(i int, e Edge) bool { return has(e.From) && has(e.To) || slices.Contains(p.Edges, i) }),
		Notes: sift(g.Notes, func(i int, _ Note) bool { return slices.Contains(p.Notes, i) }),
	}
}

// CopyParts returns parts of a graph, and the edges among its modes, as text in the form of a graph.
func (s *Snapshot) CopyParts(graph string, p Parts) (string, error) {
	g, problems := s.Graph(graph)
	if g == nil {
		return "", problems
	}
	return clip(func(copied *Graph) error {
		part := g.extract(p)
		copied.Modes, copied.Edges, copied.Notes = part.Modes, part.Edges, part.Notes
		return nil
	})
}

// HoldsParts reports whether text is of the kind that CopyParts returns.
func HoldsParts(text string) bool {
	g := unclip[Graph](text)
	return len(g.Modes)+len(g.Edges)+len(g.Notes) > 0
}

// PasteParts adds what is in text from CopyParts, with its top left corner at a point of the canvas, and returns it.
// An edge's end that was not copied goes to the graph's own mode of that name.
func (c *Change) PasteParts(graph, pasted string, corner [2]float64) (added Parts, err error) {
	if !HoldsParts(pasted) {
		return added, errors.New("the clipboard holds no mode, edge or note; copy one first")
	}
	copies := unclip[Graph](pasted)
	least := [2]float64{math.Inf(1), math.Inf(1)}
	reach := func(at *[2]float64) {
		if at != nil {
			least = [2]float64{min(least[0], at[0]), min(least[1], at[1])}
		}
	}
	for _, m := range copies.Modes {
		reach(m.At)
	}
	for _, n := range copies.Notes {
		reach(n.At)
	}
	shifted := func(at *[2]float64) *[2]float64 {
		if at == nil {
			return nil
		}
		return &[2]float64{math.Round(at[0] - least[0] + corner[0]), math.Round(at[1] - least[1] + corner[1])}
	}
	err = update(c, GraphFile, graph, func(g *Graph) error {
		renamed := map[string]string{}
		for _, m := range copies.Modes {
			if err := CheckModeName(m.Name); err != nil {
				return err
			}
			renamed[m.Name] = g.UniqueName(m.Name)
			m.Name, m.At = renamed[m.Name], shifted(m.At)
			g.Modes, added.Modes = append(g.Modes, m), append(added.Modes, m.Name)
		}
		for _, e := range copies.Edges {
			e.From, e.To = cmp.Or(renamed[e.From], e.From), cmp.Or(renamed[e.To], e.To)
			if err := g.checkEnds(e); err != nil {
				return err
			}
			if len(copies.Modes) == 0 {
				added.Edges = append(added.Edges, len(g.Edges))
			}
			g.Edges = append(g.Edges, e)
		}
		for _, n := range copies.Notes {
			n.At = shifted(n.At)
			added.Notes, g.Notes = append(added.Notes, len(g.Notes)), append(g.Notes, n)
		}
		return nil
	})
	return added, err
}

// DeleteParts removes parts of a graph, and the edges of the modes among them.
func (c *Change) DeleteParts(graph string, p Parts) error {
	err := c.EditGraph(graph, func(g *Graph) {
		if len(p.Edges) > 0 {
			g.Edges = sift(g.Edges, func(i int, _ Edge) bool { return !slices.Contains(p.Edges, i) })
		}
		g.Notes = sift(g.Notes, func(i int, _ Note) bool { return !slices.Contains(p.Notes, i) })
	})
	if err != nil {
		return err
	}
	return c.DeleteModes(graph, sift(p.Modes, func(_ int, name string) bool { return name != scene.AnyMode })...)
}

// GatherModes moves modes and the edges among them into a new graph, and puts in their place a mode that holds it,
// whose name it returns. The edges that led to them or from them become that mode's.
func (c *Change) GatherModes(graph string, names []string, at [2]float64) (string, error) {
	g, problems := c.Graph(graph)
	if g == nil {
		return "", problems
	}
	names = sift(names, func(_ int, name string) bool { return g.Find(name) >= 0 })
	if len(names) == 0 {
		return "", errors.New("there are no modes to gather; select some first")
	}
	has := func(name string) bool { return slices.Contains(names, name) }
	part, start := g.extract(Parts{Modes: names}), cmp.Or(g.Start, g.Modes[0].Name)
	if has(start) {
		part.Start = start
	} else if i := slices.IndexFunc(g.Edges, func(e Edge) bool { return has(e.To) && !has(e.From) }); i >= 0 {
		part.Start = g.Edges[i].To
	}
	holder := Mode{Name: g.UniqueName("group"), At: &[2]float64{math.Round(at[0]), math.Round(at[1])}}
	var err error
	if holder.Graph, err = c.CreateGraph(Word(graph + " " + holder.Name)); err != nil {
		return "", err
	}
	if err := c.EditGraph(holder.Graph, func(g *Graph) { g.Start, g.Modes, g.Edges = part.Start, part.Modes, part.Edges }); err != nil {
		return "", err
	}
	return holder.Name, c.EditGraph(graph, func(g *Graph) {
		g.Modes = append(slices.DeleteFunc(g.Modes, func(m Mode) bool { return has(m.Name) }), holder)
		g.Edges = slices.DeleteFunc(g.Edges, func(e Edge) bool { return has(e.From) && has(e.To) })
		for _, name := range names {
			r := renaming{name, holder.Name}
			for i := range g.Edges {
				r.name(&g.Edges[i].From)
				r.name(&g.Edges[i].To)
			}
		}
		if has(start) {
			g.Start = holder.Name
		}
	})
}
