package workspace

import (
	"strings"

	"troupe/editor/assist"
	"troupe/editor/code"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
)

// Completer offers completions for a field that holds a line of script.
func Completer(c *core.Core, at assist.Where, whole assist.Context) func(*code.Buffer) code.Completion {
	var words *assist.Vocabulary
	var of *document.Snapshot
	return func(b *code.Buffer) code.Completion {
		if of != c.Snapshot() {
			of, words = c.Snapshot(), assist.New(c.Snapshot(), c.Compiled(), at)
		}
		return words.Complete(b, whole)
	}
}

// scriptKeys are the keys of a project's files that hold script.
var scriptKeys = map[string]assist.Context{
	"when": assist.Condition, "do": assist.Statements, "enter": assist.Statements, "exit": assist.Statements,
	"beliefs": assist.Fact, "goals": assist.Posting,
}

// Assist gives completion to those of the selection's properties that hold script.
func Assist(c *core.Core, properties []ui.Property) {
	s := c.Selection()
	at := assist.Where{Entity: s.Entity, Graph: s.Graph}
	if _, graph := c.Graph(); s.Kind == core.Edge && graph != nil {
		at.Mode = graph.Edges[s.Index].From
	} else if s.Kind == core.Mode {
		at.Mode = s.Name
	}
	for i := range properties {
		p := &properties[i]
		for key := range strings.SplitSeq(p.ID, "/") {
			if whole, isScript := scriptKeys[key]; isScript && p.Control == ui.Code && p.Complete == nil && !strings.HasPrefix(p.ID, "attributes/") {
				p.Complete = Completer(c, at, whole)
			}
		}
	}
}
