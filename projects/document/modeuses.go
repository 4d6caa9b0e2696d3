package document

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"troupe/runtime/builtins"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// modeTakers names the built-ins whose first argument is a mode.
var modeTakers = sync.OnceValue(func() (names []string) {
	for _, b := range builtins.Table {
		if len(b.Params) > 0 && b.Params[0].Type == script.ModeName {
			names = append(names, b.Name)
		}
	}
	return names
})

// mode changes the name where a built-in takes it as a mode's. Elsewhere the same word may be a task or a belief.
func (r renaming) mode(source string) string {
	tokens, renamed := syntax.Tokens(source), source
	at := func(i int) string { return source[tokens[i].Span.Start:tokens[i].Span.End] }
	for i := len(tokens) - 1; i >= 2; i-- {
		if word := at(i); (word == r.from || word == strconv.Quote(r.from)) && at(i-1) == "(" && slices.Contains(modeTakers(), at(i-2)) {
			renamed = renamed[:tokens[i].Span.Start] + syntax.Spell(r.to) + renamed[tokens[i].Span.End:]
		}
	}
	return renamed
}

// renameModeUses renames a mode in the lines of its own graph and, unless another graph has a mode of the old name
// that they might mean, all through the project.
func (c *Change) renameModeUses(graph string, r renaming) error {
	if slices.ContainsFunc(c.Names(GraphFile), func(name string) bool { g, _ := c.Graph(name); return g != nil && g.Find(r.from) >= 0 }) {
		return c.EditLines(c.Path(GraphFile, graph), func(_ LineForm, source *string) { *source = r.mode(*source) })
	}
	if err := c.EditBreakpoints(func(p *Breakpoint) { r.name(&p.Mode) }); err != nil {
		return err
	}
	return c.rewriteScript(func(file string) bool {
		text := c.Text(file)
		return inOwnLanguage(file) && strings.Contains(text, r.from) &&
			slices.ContainsFunc(modeTakers(), func(name string) bool { return strings.Contains(text, name) })
	}, r.mode)
}

// ModeMentions lists the lines that would still name a graph's modes once some of its parts had been deleted.
func (s *Snapshot) ModeMentions(graph string, p Parts) (found []string) {
	left := s.change()
	if len(p.Modes) == 0 || left.DeleteParts(graph, p) != nil {
		return nil
	}
	for _, file := range left.Paths() {
		if kind, _, _ := Identify(file); !kind.HoldsLines() && kind != ScriptFile {
			continue
		}
		remaining := left.Text(file)
		for i, line := range strings.Split(s.Text(file), "\n") {
			names := func(mode string) bool {
				if !strings.Contains(line, mode) {
					return false
				}
				// In YAML, a line of script is in quotes, and so is a name with spaces within that.
				const word = "the_mode_that_is_sought"
				plain := strings.NewReplacer(`"`, " ", "'", " ", `\`, " ").Replace(line)
				plain = regexp.MustCompile(`\(\s*`+regexp.QuoteMeta(mode)).ReplaceAllLiteralString(plain, "("+word)
				return renaming{word, mode}.mode(plain) != plain
			}
			if strings.Contains(line, "(") && slices.ContainsFunc(p.Modes, names) && strings.Contains(remaining, strings.TrimSpace(line)) {
				found = append(found, s.MentionAt(file, i+1, line))
			}
		}
	}
	return slices.Compact(found)
}
