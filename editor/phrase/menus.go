package phrase

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/assist"
	"troupe/editor/ui"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// Filling returns the menu of what can be put in a slot at a byte.
func (ed *Editor) Filling(offset int, slot Slot, put func(text string) func() error) ui.Chooser {
	return ed.chooser(ed.stock(offset), slot, put, nil, nil)
}

// menu returns the menu of an expression's own chip.
func (ed *Editor) menu(e *syntax.Expr, slot Slot) ui.Chooser {
	words := ed.stock(e.Span.Start)
	if slot.of != nil && builtin(slot.of) == nil {
		if entry := words.Find(slot.of.Text, len(slot.of.Args)); entry != nil && slot.index < len(entry.Params) {
			named := slotFor(entry.Params[slot.index], slot.binds)
			slot.Role, slot.Param = named.Role, named.Param
		}
	}
	if e.Kind == syntax.Quoted && slot.Role == Computed && slot.Param.Type == script.Anything {
		slot.Param.Type = script.Text
	}
	words.former = e
	first, last := ed.changes(e, slot)
	first = append(first, ed.lengthening(words, e, slot)...)
	if e.Kind == syntax.Quoted && e.Text != "" {
		first = slices.Insert(first, 0, ui.Option{Key: "reword", Label: "Change the words…", Group: thisOne, Typed: e.Text})
	}
	return ed.chooser(words, slot, func(text string) func() error {
		if slot.of != nil && slot.index == 0 && words.Names(text) {
			return ed.retarget(words, slot.of, text)
		}
		return ed.replace(e, slot, text)
	}, first, last)
}

// retarget gives a call another entity as its first argument. A later one that names something which that lacks becomes
// what it has, or else is left out if it can be.
func (ed *Editor) retarget(words stock, call *syntax.Expr, entity string) func() error {
	s, span, text := builtin(call), call.Args[0].Span, entity
	for i := 1; s != nil && i < len(call.Args); i++ {
		p, arg := s.Param(i), call.Args[i]
		if !assist.OfFirst(p) || arg.Kind != syntax.Word && arg.Kind != syntax.Quoted {
			continue
		}
		has := words.FittingOn(p, entity)
		switch {
		case slices.Contains(assist.Names(has), arg.Text):
		case p.Optional:
			text, span.End = text+ed.Source[span.End:call.Args[i-1].Span.End], arg.Span.End
		case len(has) > 0:
			text, span.End = text+ed.Source[span.End:arg.Span.Start]+spelt(&has[0]), arg.Span.End
			if s.Guided { // the rest were for the other interaction
				return ed.Splice(syntax.Span{Start: span.Start, End: call.Args[len(call.Args)-1].Span.End}, text)
			}
		}
	}
	return ed.Splice(span, text)
}

const thisOne, further = "This one", "More"

// changes lists what can be done to an expression short of choosing another: the usual things, and the rest.
func (ed *Editor) changes(e *syntax.Expr, slot Slot) (first, last []ui.Option) {
	text := ed.Text(e.Span)
	option := func(group, key, label, help, text string) ui.Option {
		return ui.Option{Key: key, Label: label, Group: group, Help: help, Do: ed.replace(e, slot, text)}
	}
	if slot.Remove != nil {
		first = append(first, ui.Option{Key: "remove", Label: "Remove", Group: thisOne, Do: slot.Remove})
	}
	if slot.Role == Tested {
		first = append(first, option(thisOne, "negate", "Negate (not)", "Holds when this does not.", "not "+fit(text, notLevel)))
		if levelOf(e) > compareLevel {
			first = append(first, option(thisOne, "compare", "Compare", "Compares it with a value. Click the sign to change it.", text+" == true"))
		}
		last = append(last, option(further, "bracket", "Give it an alternative", "Puts it in brackets, with or and another condition.", "("+text+" or false)"))
	}
	if slot.Role == Computed {
		more := "1"
		if slot.Param.Type == script.Text {
			more = `"!"`
		}
		last = append(last, option(further, "calculate", "Calculate, or join text", "Adds something to it. Click the sign to change it.", fit(text, sumLevel)+" + "+more))
	}
	if (slot.Role == Computed || slot.Role == Assigned) && (e.Kind == syntax.Variable || e.Kind == syntax.Attribute || e.Kind == syntax.Index) {
		last = append(last, option(further, "item", "An item of it", "One item of a list, counted from 0, or an entry of a table.", text+"[0]"))
	}
	return first, append(last, ui.Option{Key: "type", Label: "Type it…", Group: further, Help: "Change its text in the field above.", Typed: e.String()})
}

// lengthening offers one more argument for a relation that can take it.
func (ed *Editor) lengthening(words stock, e *syntax.Expr, slot Slot) []ui.Option {
	if e.Kind != syntax.Relation && (e.Kind != syntax.Word || slot.Role == Computed || slot.Role == Status || !syntax.IsWord(e.Text)) {
		return nil
	}
	next := script.Param{Name: "value"}
	if s := builtin(e); s != nil {
		if len(e.Args) >= len(s.Params) && !s.Repeats {
			return nil
		}
		next = s.Param(len(e.Args))
	}
	var before []string
	if assist.OfFirst(next) {
		before = []string{e.Args[0].String()}
	}
	return []ui.Option{{
		Key: "argument", Label: "Add an argument: " + next.Name, Group: thisOne,
		Do: ed.appending(e)(words.usual(slotFor(next, slot.binds || slot.Role == Tested), before)),
	}}
}

// chooser puts a slot's candidates between other options, and adds what can be made of the words typed.
func (ed *Editor) chooser(words stock, slot Slot, put func(string) func() error, first, last []ui.Option) ui.Chooser {
	listed, hidden := words.candidates(slot)
	shown := slices.Concat(first, options(listed, put), last)
	all := slices.Concat(shown, options(hidden, put))
	menu := ui.Chooser{Hint: "Search, or type a value", Options: func(typed string) []ui.Option {
		if strings.TrimSpace(typed) == "" {
			return shown
		}
		before, after := words.fromTyping(typed, slot)
		return merged(options(before, put), ui.Matching(all, typed), options(after, put))
	}}
	switch {
	case slot.Role != Computed:
		menu.Hint = "Search, or type a new name"
	case slot.Param.Type == script.Text:
		menu.Hint = "Type the words, or search"
	case slot.Param.Type == script.Number || slot.Param.Type == script.Int:
		menu.Hint = "Type a number, or search"
	case ed.EntityAt != nil && (takesEntity(slot.Param) || slot.Param.Type == script.Anything || slot.Param.Type == script.Way):
		menu.ThingAt = func(at fyne.Position) string { return ed.EntityAt(at.X, at.Y) }
		menu.Take = func(name string) error { return put(syntax.Spell(name))() }
	}
	return menu
}

// merged joins lists of options, and keeps the first with each key.
func merged(lists ...[]ui.Option) []ui.Option {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Concat(lists...), func(o ui.Option) bool {
		defer func() { seen[o.Key] = true }()
		return seen[o.Key]
	})
}

// Candidate is something that can be written, and how a menu lists it.
type Candidate struct {
	Key, Label, Group, Help string
	Text                    string
}

func options(candidates []Candidate, put func(string) func() error) []ui.Option {
	out := make([]ui.Option, len(candidates))
	for i, c := range candidates {
		out[i] = ui.Option{Key: c.Key, Label: c.Label, Group: c.Group, Help: c.Help, Mono: true, Do: func() error { return put(c.Text)() }}
	}
	return out
}

func plain(group, help string, texts ...string) []Candidate {
	out := make([]Candidate, len(texts))
	for i, text := range texts {
		out[i] = Candidate{Key: text, Label: text, Group: group, Help: help, Text: text}
	}
	return out
}

// distinct tells apart candidates that have the same key, as the forms of say do.
func distinct(lists ...[]Candidate) {
	seen := map[string]int{}
	for _, list := range lists {
		for i := range list {
			key := list[i].Key
			if seen[key]++; seen[key] > 1 {
				list[i].Key = fmt.Sprintf("%s#%d", key, seen[key])
			}
		}
	}
}
