package program

import (
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/mind"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// graphSource is a graph with its texts parsed. Each is known by its address in the graph.
type graphSource struct {
	*scene.Graph
	lines      []syntax.Block
	line       map[*scene.Text]syntax.Block
	conditions map[*scene.Text]*syntax.Expr
}

func blank(text scene.Text) bool { return strings.TrimSpace(text.Source) == "" }

func (c *compiler) parseGraph(graph *scene.Graph) *graphSource {
	if g := c.graphs[graph]; g != nil {
		return g
	}
	g := &graphSource{Graph: graph, line: map[*scene.Text]syntax.Block{}, conditions: map[*scene.Text]*syntax.Expr{}}
	line := func(text *scene.Text) {
		block, problems := syntax.ParseLine(text.Source, text.Place)
		c.problems.Add(problems...)
		g.line[text], g.lines = block, append(g.lines, block)
	}
	for i := range graph.Modes {
		mode := &graph.Modes[i]
		line(&mode.Enter)
		if line(&mode.Exit); mode.Graph != nil {
			g.lines = append(g.lines, c.parseGraph(mode.Graph).lines...)
		}
		for j := range mode.Behaviours {
			b := &mode.Behaviours[j]
			line(&b.Do)
			g.conditions[&b.When] = c.expr(b.When)
		}
	}
	for i := range graph.Edges {
		g.conditions[&graph.Edges[i].When] = c.expr(graph.Edges[i].When)
	}
	c.graphs[graph] = g
	return g
}

var outcomes = map[scene.Outcome]script.Outcome{scene.OnSuccess: script.Succeeded, scene.OnFailure: script.Failed}

// compileGraph returns nil for a graph with no modes, which does nothing. Outer is the variables of the mode that holds it.
func (c *compiler) compileGraph(g *graphSource, unit *script.Unit, outer []string) *mind.Graph {
	out, sound := c.resolve(g)
	if len(g.Modes) == 0 || !sound {
		return nil
	}
	query := func(text *scene.Text, given []string) *script.Query {
		if g.conditions[text] == nil {
			return nil
		}
		return unit.Query(g.conditions[text], given)
	}
	instant := func(text *scene.Text, given []string) *script.Body {
		if len(g.line[text]) == 0 {
			return nil
		}
		return unit.InstantLine(g.line[text], given)
	}
	variables := flow(g, out, unit, outer)
	for i := range g.Modes {
		source, given := &g.Modes[i], variables[i]
		mode := mind.Mode{
			Name: source.Name, Place: source.Place, Priority: source.Priority, Interrupt: source.Interrupt,
			Enter: instant(&source.Enter, given), Exit: instant(&source.Exit, given),
		}
		for j := range source.Behaviours {
			b := &source.Behaviours[j]
			compiled, names := mind.Behaviour{Place: b.Do.Place, When: query(&b.When, given), Weight: b.Weight, Once: b.Once}, given
			if compiled.When != nil {
				names = compiled.When.Names
			}
			compiled.Do = unit.Line(g.line[&b.Do], names)
			mode.Behaviours = append(mode.Behaviours, compiled)
		}
		if source.Graph != nil {
			mode.Graph = c.compileGraph(c.parseGraph(source.Graph), unit, given)
		}
		out.Modes = append(out.Modes, mode)
	}
	for i := range out.Edges {
		out.Edges[i].When = query(&g.Edges[i].When, carried(out, variables, &out.Edges[i], outer))
	}
	c.checkShape(g, out)
	return out
}

// resolve turns the names of modes into indices, and reports whether all could be.
func (c *compiler) resolve(g *graphSource) (*mind.Graph, bool) {
	before := len(c.problems)
	var names []string
	for _, mode := range g.Modes {
		if mode.Name == scene.AnyMode {
			c.problems.Add(diag.Errorf(mode.Place, "a mode cannot be named any, which stands for every mode").Suggest("rename it"))
		} else if slices.Contains(names, mode.Name) {
			c.problems.Add(diag.Errorf(mode.Place, "there is already a mode named %s", mode.Name).Suggest("rename one of them"))
		}
		names = append(names, mode.Name)
	}
	find := func(name scene.Text, otherwise diag.Place) int {
		i := slices.Index(names, name.Source)
		if name.Place.File == "" {
			name.Place = otherwise
		}
		if i < 0 {
			c.problems.Add(diag.Errorf(name.Place, "there is no mode named %q", name.Source).
				Suggest(diag.DidYouMean(name.Source, names, "add it, or name one that the graph has")))
		}
		return i
	}
	out := &mind.Graph{Name: g.Name}
	if !blank(g.Start) {
		out.Start = find(g.Start, g.Place)
	}
	for _, e := range g.Edges {
		edge := mind.Edge{Place: e.Place, From: mind.AnyMode, To: find(e.To, e.Place), For: script.Ticks(e.For), After: script.Ticks(e.After), On: outcomes[e.On]}
		if e.From.Source != scene.AnyMode {
			edge.From = find(e.From, e.Place)
		}
		out.Edges = append(out.Edges, edge)
	}
	return out, len(c.problems) == before
}

// carried returns the variables that an edge's condition starts with.
func carried(graph *mind.Graph, variables [][]string, edge *mind.Edge, outer []string) []string {
	if edge.From == mind.AnyMode || edge.From == graph.Start {
		return outer
	}
	return variables[edge.From]
}

// flow returns, for each mode, the variables that some way into it binds.
func flow(g *graphSource, graph *mind.Graph, unit *script.Unit, outer []string) [][]string {
	variables := make([][]string, len(g.Modes))
	for i := range variables {
		variables[i] = slices.Clone(outer)
	}
	for grown := true; grown; {
		grown = false
		for i := range graph.Edges {
			edge := &graph.Edges[i]
			names := carried(graph, variables, edge, outer)
			if edge.To == graph.Start {
				names = outer
			}
			if condition := g.conditions[&g.Edges[i].When]; condition != nil {
				names = unit.Binds(condition, names)
			}
			for _, name := range names {
				if !slices.Contains(variables[edge.To], name) {
					variables[edge.To], grown = append(variables[edge.To], name), true
				}
			}
		}
	}
	return variables
}

// checkShape warns of modes and edges that can never come into play.
func (c *compiler) checkShape(g *graphSource, graph *mind.Graph) {
	reached := make([]bool, len(graph.Modes))
	reached[graph.Start] = true
	for grown := true; grown; {
		grown = false
		for _, edge := range graph.Edges {
			if !reached[edge.To] && (edge.From == mind.AnyMode || reached[edge.From]) {
				reached[edge.To], grown = true, true
			}
		}
	}
	for i, mode := range graph.Modes {
		if !reached[i] {
			c.problems.Add(diag.Warningf(mode.Place, "no way leads from the start to the mode %s", mode.Name).Suggest("draw an edge to it"))
		}
	}
	if start := graph.Modes[graph.Start]; start.Interrupt {
		c.problems.Add(diag.Warningf(start.Place, "%s is the start, so at first it has nothing to interrupt", start.Name).Suggest("start in another mode"))
	}
	for i, edge := range graph.Edges {
		if edge.On != script.Running && edge.From != mind.AnyMode && len(graph.Modes[edge.From].Behaviours) == 0 && graph.Modes[edge.From].Graph == nil {
			c.problems.Add(diag.Warningf(g.Edges[i].Place, "this edge waits for a behaviour to end, and %s has none", graph.Modes[edge.From].Name).
				Suggest("give the mode a behaviour"))
		}
		if edge.For > 0 && blank(g.Edges[i].When) {
			c.problems.Add(diag.Warningf(g.Edges[i].Place, "for says how long a condition must hold, and this edge has none").Suggest("use after"))
		}
	}
}
