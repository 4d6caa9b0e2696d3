package blocks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/runtime/script/syntax"
)

// headEnd returns the end of a name and its parameters.
func (o *outline) headEnd(word string, h *syntax.Head) int {
	end := o.Word(h.Span.Start+len(word), h.Name).End
	if !strings.HasPrefix(o.Source[o.Next(end):], "(") {
		return end
	}
	if end = o.Next(end) + 1; len(h.Params) > 0 {
		end = h.Params[len(h.Params)-1].Span.End
	}
	if end = o.Next(end); o.Source[end] == ',' {
		end = o.Next(end + 1)
	}
	return end + 1
}

func (o *outline) head(word string, h *syntax.Head) []ui.Chip {
	name, end := o.Word(h.Span.Start+len(word), h.Name), o.headEnd(word, h)
	rename := o.naming(name)
	if o.rename != nil && word != "share" {
		rename = func(to string) error { return o.rename(word, h, to) }
	}
	brackets := syntax.Span{Start: name.End, End: end}
	return append([]ui.Chip{o.name(name, rename)}, o.variables(h.Span, h.Params, &brackets)...)
}

func (o *outline) naming(name syntax.Span) func(string) error {
	return func(to string) error { return o.Splice(name, to)() }
}

// word makes a name of what has been typed, or gives "".
func word(typed string) string {
	if name := strings.Join(strings.Fields(strings.TrimPrefix(typed, "?")), "_"); syntax.IsWord(name) {
		return name
	}
	return ""
}

func (o *outline) name(at syntax.Span, rename func(string) error) ui.Chip {
	return ui.Chip{Name: "name", Text: o.Text(at), Tip: "Click to rename", Menu: func() ui.Chooser {
		return ui.Chooser{Hint: "Type a new name", Options: func(typed string) []ui.Option {
			if name := word(typed); name != "" {
				return []ui.Option{{Key: name, Label: "Call it " + name, Do: func() error { return rename(name) }}}
			}
			return []ui.Option{{Key: "reword", Label: "Change " + o.Text(at) + "…", Typed: o.Text(at), Help: "A name has letters, digits and _, and begins with a letter."}}
		}}
	}}
}

// unused returns a variable that a declaration does not have.
func (o *outline) unused(in syntax.Span) string {
	name := "?it"
	for n := 2; strings.Contains(o.Text(in), name); n++ {
		name = fmt.Sprint("?it", n)
	}
	return name
}

// variables returns the chips of a declaration's parameters, whose brackets are given, or of the variables after with.
func (o *outline) variables(in syntax.Span, params []syntax.Param, brackets *syntax.Span) (chips []ui.Chip) {
	last := len(params) - 1
	for i, p := range params {
		var remove func() error
		switch {
		case i < last:
			remove = o.Splice(syntax.Span{Start: p.Span.Start, End: params[i+1].Span.Start}, "")
		case i > 0:
			remove = o.Splice(syntax.Span{Start: params[i-1].Span.End, End: p.Span.End}, "")
		case brackets != nil:
			remove = o.Splice(*brackets, "()")
		}
		text := strings.TrimSuffix(p.Name+": "+p.Type, ": ")
		chips = append(chips, ui.Chip{Text: text, Look: ui.VariableChip, Menu: func() ui.Chooser { return o.parameter(in, p, remove) }})
	}
	label := map[bool]string{true: "+ variable", false: "+ parameter"}[brackets == nil]
	return append(chips, ui.Chip{Name: strings.Replace(label, " ", "", 1), Text: label, Look: ui.SpareChip, Menu: func() ui.Chooser {
		return ui.Chooser{Hint: "Type its name", Options: func(typed string) []ui.Option {
			name := "?" + cmp.Or(word(typed), o.unused(in)[1:])
			if last < 0 {
				return []ui.Option{{Key: name, Label: "Add " + name, Do: o.Splice(*brackets, "("+name+")")}}
			}
			return []ui.Option{{Key: name, Label: "Add " + name, Do: o.Splice(phrase.At(params[last].Span.End), ", "+name)}}
		}}
	}})
}

// parameter is the menu that renames a variable throughout its declaration, gives it a type, or removes it.
func (o *outline) parameter(in syntax.Span, p syntax.Param, remove func() error) ui.Chooser {
	var options []ui.Option
	if remove != nil {
		options = append(options, ui.Option{Key: "remove", Label: "Remove", Do: remove})
	}
	options = append(options, ui.Option{Key: "anything", Label: "anything", Group: "Takes", Do: o.Splice(p.Span, p.Name)})
	for _, t := range append(strings.Fields("entity number int text bool vector list relation"), assist.Names(o.Words(in.Start).Classes)...) {
		if syntax.IsWord(t) {
			options = append(options, ui.Option{Key: t, Label: t, Group: "Takes", Do: o.Splice(p.Span, p.Name+": "+t)})
		}
	}
	return ui.Chooser{Hint: "Search, or type a new name", Options: func(typed string) []ui.Option {
		found := ui.Matching(options, typed)
		if name := "?" + word(typed); name != "?" {
			found = append(found, ui.Option{Key: name, Label: "Call it " + name, Do: func() error { return o.renameVariable(in, p.Name, name) }})
		}
		return found
	}}
}

func (o *outline) renameVariable(in syntax.Span, old, name string) error {
	text := o.Text(in)
	for _, t := range slices.Backward(syntax.Tokens(text)) {
		switch was := text[t.Span.Start:t.Span.End]; {
		case t.Kind != syntax.VariableToken:
		case was == old:
			text = text[:t.Span.Start] + name + text[t.Span.End:]
		case was == name:
			return fmt.Errorf("%s is in use here already; choose another name", name)
		}
	}
	return o.Splice(in, text)()
}
