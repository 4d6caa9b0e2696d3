package document

import (
	"slices"
	"strconv"
	"strings"

	"troupe/runtime/builtins"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
	"troupe/runtime/sim"
)

func takesMode(name string) bool {
	for _, b := range builtins.Table {
		if b.Name == name && len(b.Params) > 0 && b.Params[0].Type == script.ModeName {
			return true
		}
	}
	return false
}

// mode changes the name where a built-in takes it as a mode's. Elsewhere the same word may be a task or a belief.
func (r renaming) mode(sources ...*string) {
	for _, source := range sources {
		text := *source
		tokens := syntax.Tokens(text)
		at := func(i int) string { return text[tokens[i].Span.Start:tokens[i].Span.End] }
		for i := len(tokens) - 1; i >= 2; i-- {
			if word := at(i); (word == r.from || word == strconv.Quote(r.from)) && at(i-1) == "(" && takesMode(at(i-2)) {
				*source = (*source)[:tokens[i].Span.Start] + syntax.Spell(r.to) + (*source)[tokens[i].Span.End:]
			}
		}
	}
}

// renameModeUses renames a mode in the lines of its own graph and, unless another graph has a mode of the old name
// that they might mean, in every other graph and script.
func (c *Change) renameModeUses(graph string, r renaming) error {
	graphs, scripts := c.Names(GraphFile), c.Names(ScriptFile)
	if slices.ContainsFunc(graphs, func(name string) bool { g, _ := c.Graph(name); return g != nil && g.Find(r.from) >= 0 }) {
		graphs, scripts = []string{graph}, nil
	} else if err := c.renameModeInPlays(r); err != nil {
		return err
	}
	for _, name := range graphs {
		if g, _ := c.Graph(name); g == nil || !strings.Contains(c.Text(c.Path(GraphFile, name)), r.from) {
			continue
		}
		if err := c.EditGraph(name, func(g *Graph) { g.eachLine(r.mode) }); err != nil {
			return err
		}
	}
	for _, name := range scripts {
		if source := c.Script(name); IsAct(c.Path(ScriptFile, name)) && strings.Contains(source, r.from) {
			r.mode(&source)
			if err := c.SetScript(name, source); err != nil {
				return err
			}
		}
	}
	return nil
}

// renameModeInPlays has breakpoints and tests, which name a mode without its graph, follow it.
func (c *Change) renameModeInPlays(r renaming) error {
	err := c.EditTests(func(_ string, input *sim.Input) {
		if HoldsScript(input) {
			r.mode(&input.Text)
		}
	})
	if err != nil {
		return err
	}
	return c.EditBreakpoints(func(p *Breakpoint) {
		r.name(&p.Mode)
		r.mode(&p.When)
	})
}

// ModeMentions lists the lines that would still name a graph's modes once some of its parts had been deleted.
func (s *Snapshot) ModeMentions(graph string, p Parts) (found []string) {
	left := s.change()
	if len(p.Modes) == 0 || left.DeleteParts(graph, p) != nil {
		return nil
	}
	for _, file := range left.Paths() {
		if kind, _, ok := Identify(file); !ok || kind != GraphFile && kind != ScriptFile {
			continue
		}
		remaining := left.Text(file)
		for i, line := range strings.Split(s.Text(file), "\n") {
			names := func(mode string) bool {
				// In a graph, a line of script is in quotes.
				plain := strings.NewReplacer(`"`, " ", "'", " ").Replace(line)
				changed := plain
				if strings.Contains(line, mode) {
					renaming{mode, mode + "_"}.mode(&changed)
				}
				return changed != plain
			}
			if strings.Contains(line, "(") && slices.ContainsFunc(p.Modes, names) && strings.Contains(remaining, strings.TrimSpace(line)) {
				found = append(found, s.MentionAt(file, i+1, line))
			}
		}
	}
	return slices.Compact(found)
}
