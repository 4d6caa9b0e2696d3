package behaviourmodes

import (
	"strings"

	"troupe/editor/assist"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
)

// words gathers what can be named in a mode of the graph shown, or on an edge out of it.
func (b *board) words(mode string) func() *assist.Vocabulary {
	return func() *assist.Vocabulary {
		graph, _ := b.core.Graph()
		return assist.New(b.core.Snapshot(), b.core.Compiled(), assist.Where{Graph: graph, Mode: mode, Entity: b.core.Selection().Entity})
	}
}

// supply gives whoever has a graph the scripts that some text in it needs.
func (b *board) supply(ch *document.Change, graph, text string) error {
	return phrase.Supply(b.core, ch, document.GraphFile, graph, assist.Lacking(b.words(""), "", text))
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
