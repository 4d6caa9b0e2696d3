package behaviourmodes

import (
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/runtime/script/syntax"
)

// words gathers what can be named in a mode of the graph shown, or on an edge out of it.
func (b *board) words(mode string) func() *assist.Vocabulary {
	return func() *assist.Vocabulary {
		graph, _ := b.core.Graph()
		return assist.New(b.core.Snapshot(), b.core.Compiled(), assist.Where{Graph: graph, Mode: mode, Entity: b.core.Selection().Entity})
	}
}

// supply gives whoever has a graph in this scene the scripts that declare the tasks, goals and definitions in some
// text, if they lack them, so that whatever is chosen from a menu plays.
func (b *board) supply(ch *document.Change, graph, text string) error {
	words := b.words("")()
	var wanted []string
	for _, t := range syntax.Tokens(text) {
		name := text[t.Span.Start:t.Span.End]
		named := slices.DeleteFunc(slices.Clone(words.Of(assist.Action, assist.Question, assist.Function, assist.Task, assist.Goal, assist.Define, assist.Belief)),
			func(e assist.Entry) bool { return e.Name != name })
		called := strings.HasPrefix(text[t.Span.End:], "(")
		i := slices.IndexFunc(named, func(e assist.Entry) bool { return e.Kind != assist.Belief && e.Called() == called })
		if i >= 0 && !slices.ContainsFunc(named, func(e assist.Entry) bool { return !e.Missing }) {
			wanted = including(wanted, named[i].Script)
		}
	}
	if wanted == nil {
		return nil
	}
	for _, use := range ch.Uses(document.GraphFile, graph) {
		had, there := b.core.Entity(use.Entity)
		if use.Scene != b.core.SceneName || !there {
			continue
		}
		for _, script := range wanted {
			had.Scripts = including(had.Scripts, script)
		}
		if err := ch.EditEntity(use.Scene, use.Entity, func(e *document.Entity) { e.Scripts = had.Scripts }); err != nil {
			return err
		}
	}
	return nil
}

// code adds a row of script to a sheet, to be built from menus or typed. The mode is the one whose variables it has.
func code[T any](b *board, s *workspace.Sheet[T], mode string, kind phrase.Kind, id, label, text, empty string, set func(*T, string)) *ui.Property {
	graph, _ := b.core.Graph()
	p := s.Add(ui.Property{ID: id, Control: ui.Code, Label: label, Text: text, Placeholder: empty, SetText: func(text string) error {
		supplying := *s
		supplying.Update = func(ch *document.Change, change func(*T)) error {
			if err := s.Update(ch, change); err != nil {
				return err
			}
			return b.supply(ch, graph, text)
		}
		what, _, _ := strings.Cut(id, "/")
		return supplying.Edit(what, func(v *T) { set(v, strings.TrimSpace(text)) })
	}})
	phrase.Offer(p, b.core, kind, b.words(mode))
	return p
}
