package document

import (
	"slices"
	"strings"

	"troupe/runtime/diag"
)

// Mentions lists the lines that would still name a thing once it has been removed. They are those that a rename would
// reach, so the two always agree. Remove is called both with and without the rename before it.
func (s *Snapshot) Mentions(name string, rename, remove func(*Change) error) (found []string) {
	renamed, plain := s.change(), s.change()
	if rename(renamed) != nil || remove(renamed) != nil || remove(plain) != nil {
		return nil
	}
	for _, file := range plain.Paths() {
		if plain.files[file] == renamed.files[file] {
			continue
		}
		unchanged := map[string]bool{}
		for line := range strings.Lines(renamed.Text(file)) {
			unchanged[strings.TrimSpace(line)] = true
		}
		remaining := map[string]bool{}
		for line := range strings.Lines(plain.Text(file)) {
			remaining[strings.TrimSpace(line)] = true
		}
		for i, line := range strings.Split(s.Text(file), "\n") {
			if line = strings.TrimSpace(line); remaining[line] && !unchanged[line] && strings.Contains(line, name) {
				found = append(found, s.MentionAt(file, i+1, line))
			}
		}
	}
	return slices.Compact(found)
}

// partAt names the mode, edge or template that a line of a file belongs to, or is "".
func (s *Snapshot) partAt(file string, number int) (part string) {
	began := 0
	consider := func(o Origin, words string) {
		if line := o.Place().Line; began < line && line <= number {
			began, part = line, words
		}
	}
	switch kind, name, _ := Identify(file); kind {
	case TemplateFile:
		return "the template " + name
	case GraphFile:
		graph, _ := s.Graph(name)
		for _, m := range Or(graph, Graph{}).Modes {
			consider(m.Origin, "the mode "+m.Name+", in "+name)
		}
		for _, e := range Or(graph, Graph{}).Edges {
			consider(e.Origin, "the edge from "+e.From+" to "+e.To+", in "+name)
		}
	}
	return part
}

// MentionAt words a line of a file for a list of uses.
func (s *Snapshot) MentionAt(file string, number int, line string) string {
	const longest = 44
	if part := s.partAt(file, number); part != "" {
		return part
	}
	letters := []rune(strings.TrimSpace(line))
	if len(letters) > longest {
		letters = append(letters[:longest-1], '…')
	}
	return diag.Place{File: file, Line: number}.String() + "   " + string(letters)
}
