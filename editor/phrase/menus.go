package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/assist"
	"troupe/editor/ui"
	"troupe/runtime/diag"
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
	if slot.of != nil {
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
	return ed.chooser(words, slot, func(text string) func() error { return ed.replace(e, slot, text) }, first, last)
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
	return []ui.Option{{
		Key: "argument", Label: "Add an argument: " + next.Name, Group: thisOne,
		Do: ed.appending(e)(words.usual(slotFor(next, slot.binds || slot.Role == Tested), nil)),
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

// fromTyping returns what the words typed can stand for: the readings that are surely meant, and those to fall back on.
func (w stock) fromTyping(typed string, slot Slot) (sure, possible []Candidate) {
	code := strings.TrimSpace(typed)
	if _, err := ui.ParseNumber(code); err == nil {
		code = strings.Replace(code, ",", ".", 1)
	}
	name := strings.Join(strings.Fields(code), "_")
	asText := Candidate{Key: "text", Label: quoted(typed), Group: "Text", Help: "These words, as text.", Text: quoted(typed)}
	e, problems := syntax.ParseExpr(code, diag.Place{})
	parses := len(problems) == 0 && !strings.Contains(code, "#") || len(problems) == 0 && e.Span.End == len(code)
	wantsText := slot.Role == Computed && slot.Param.Type == script.Text
	if wantsText && (!parses || !strings.ContainsAny(code[:1], `?"`) && e.Kind != syntax.Attribute && e.Kind != syntax.Relation) {
		sure = append(sure, asText)
	}
	if parses && e.Kind != syntax.Word && (slot.Role != Tested || strings.ContainsAny(code, "(<=>?")) {
		sure = append(sure, plain("As typed", "Exactly what has been typed.", code)...)
	} else if parses && e.Kind != syntax.Word {
		possible = plain("As typed", "Exactly what has been typed.", code)
	}
	if syntax.IsWord(name) {
		switch slot.Role {
		case Pursued:
			possible = append(possible, Candidate{name, name + "()", "New goal", "A goal that needs a plan or a task of this name.", name + "()"})
		case Tested, Stated:
			possible = append(possible, plain("New fact", "A fact of this name. Click it afterwards to give it arguments.", name)...)
		case Computed, Status:
			possible = append(possible, plain("Name", "A bare word.", name)...)
		}
		if slot.Role == Computed || slot.Role == Assigned {
			possible = slices.Concat(possible, plain("New variable", "A variable of this name.", "?"+name),
				plain("New attribute", "An attribute of the character's own.", "self."+name))
		}
	}
	if slot.Role == Computed && !wantsText {
		possible = append(possible, asText)
	}
	return sure, possible
}

// called lists entries that are written as relations, with their arguments filled in.
func (w stock) called(heading string, entries []assist.Entry, binds bool) (had, missing []Candidate) {
	for i := range entries {
		e := &entries[i]
		c := Candidate{Key: e.Name, Label: e.Form(), Group: cmp.Or(heading, e.Group), Help: e.Help, Text: w.call(e, binds)}
		if e.Missing {
			c.Group, c.Help = "In "+e.Script, strings.TrimSpace("Needs the script "+e.Script+". "+e.Help)
			missing = append(missing, c)
		} else {
			had = append(had, c)
		}
	}
	return had, missing
}
