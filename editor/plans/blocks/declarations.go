package blocks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// novelties are the blocks that are no statements. A % stands for a name that the script does not have.
var novelties = []phrase.Candidate{
	{Key: "task", Label: "task", Group: declaring, Text: "task %() {\n}", Help: "Steps with a name, which can be used as one step."},
	{Key: "plan", Label: "plan", Group: declaring, Text: "plan % for perform my_goal() {\n}", Help: "One way to reach a goal. A goal can have several."},
	{Key: "rule", Label: "rule", Group: declaring, Text: "rule % when false {\n}", Help: "Steps that run at once, each time that a condition comes to hold."},
	{Key: "define", Label: "define", Group: declaring, Text: "define %() = true", Help: "A condition with a name."},
	{Key: "sentence", Label: "sentence", Group: declaring, Text: `sentence % = "Hello."`, Help: "The words in which a meaning is said."},
	{Key: "share", Label: "share", Group: declaring, Text: "share %()", Help: "A kind of fact of which every mind in the scene holds the same."},
	{Key: "note", Label: "note", Group: remarking, Text: "# A note", Help: "A comment, for people. It changes nothing in play."},
}

func (o *outline) novelties() []phrase.Candidate {
	out := slices.Clone(novelties)
	for i := range out {
		stem := "my_" + map[string]string{"define": "condition", "sentence": "meaning", "share": "fact"}[out[i].Key]
		if stem == "my_" {
			stem += out[i].Key
		}
		name := stem
		for n := 2; strings.Contains(o.Source, name); n++ {
			name = fmt.Sprint(stem, n)
		}
		out[i].Text = strings.Replace(out[i].Text, "%", name, 1)
	}
	return out
}

// clause is a line that a header can have.
type clause struct {
	word, usual, help string
	slot              phrase.Slot
	expr              *syntax.Expr
	needed            bool
}

var tested = phrase.Slot{Role: phrase.Tested}

// handlers are in the order of a routine's Parts, which begin with its body.
var handlers = [len(syntax.Routine{}.Braces)]struct{ label, help string }{
	{}, {"on success", "Steps for when it has succeeded."}, {"on fail", "Steps for when it has failed. status() says how."},
	{"on suspend", "Steps for when it gives way to something more urgent."}, {"on resume", "Steps for when it goes on again."},
	{"finally", "Steps for when it ends, however that is."},
}

func (o *outline) declarations() (blocks []*block) {
	add := func(word string, span syntax.Span, chips func() []ui.Chip) *block {
		b := &block{span: span, group: declaring, parts: []part{{Part: phrase.Part{Label: word, Chips: chips}, start: span.Start}}}
		blocks = append(blocks, b)
		return b
	}
	for _, t := range o.file.Tasks {
		o.routine(add("task", t.Span, func() []ui.Chip { return o.head("task", &t.Head) }), o.headEnd("task", &t.Head), &t.Routine, true,
			clause{"needs", "true", "What must hold for the planner to take this step.", tested, t.Needs, false},
			clause{"gives", "done", "What holds afterwards. With this, the planner can use the task.", tested, t.Gives, false},
			clause{"cost", "1", "The planner prefers steps that cost less.", phrase.Number("cost"), t.Cost, false})
	}
	for _, p := range o.file.Plans {
		name := o.Word(p.Span.Start+len("plan"), p.Name)
		o.routine(add("plan", p.Span, func() []ui.Chip {
			kind, role := o.Pursuing(p.Kind, o.Word(name.End, "for").End, phrase.GoalKinds[:2])
			goal := phrase.Pattern(map[phrase.Role]phrase.Role{phrase.Pursued: phrase.Pursued, phrase.Tested: phrase.Stated}[role])
			return append([]ui.Chip{o.name(name, o.naming(name)), phrase.Mark("for"), kind}, o.Expr(p.Goal, goal)...)
		}), p.Goal.Span.End, &p.Routine, true,
			clause{"when", "true", "The plan is chosen only if this holds.", tested, p.When, false},
			clause{"while", "true", "The plan fails as soon as this stops holding.", tested, p.While, false},
			clause{"utility", "1", "Of the plans that apply, the one with the most is tried first.", phrase.Number("utility"), p.Utility, false})
	}
	for _, r := range o.file.Rules {
		name, routine := o.Word(r.Span.Start+len("rule"), r.Name), &syntax.Routine{With: r.With, Body: r.Body}
		routine.Braces[0] = r.Braces
		o.routine(add("rule", r.Span, func() []ui.Chip { return []ui.Chip{o.name(name, o.naming(name))} }), name.End, routine, false,
			clause{"when", "", "", tested, r.When, true},
			clause{"for", "1", "It fires only once the condition has held for so many seconds.", phrase.Number("seconds"), r.For, false},
			clause{"every", "1", "It fires again, so many seconds apart, while the condition holds.", phrase.Number("seconds"), r.Every, false},
			clause{"priority", "1", "Rules with a higher one fire first.", phrase.Number("priority"), r.Priority, false})
	}
	for _, d := range o.file.Defines {
		add("define", d.Span, func() []ui.Chip {
			return slices.Concat(o.head("define", &d.Head), []ui.Chip{phrase.Mark("means")}, o.Expr(d.Condition, tested))
		})
	}
	for _, s := range o.file.Sentences {
		add("sentence", s.Span, func() []ui.Chip {
			return slices.Concat(o.Expr(s.Meaning, phrase.Pattern(phrase.Stated)), o.Trailing("when", s.Meaning, s.When, tested),
				[]ui.Chip{phrase.Mark("is said")}, o.Expr(s.Words, phrase.Slot{Param: script.Param{Name: "words", Type: script.Text}}))
		})
	}
	for _, h := range o.file.Shares {
		add("share", h.Span, func() []ui.Chip { return o.head("share", h) })
	}
	return blocks
}

// routine gives a declaration, whose first line ends at a byte, its clauses, body and handlers in the order of the text.
func (o *outline) routine(b *block, end int, r *syntax.Routine, handled bool, clauses ...clause) {
	type piece struct {
		part
		end    int
		needed bool
	}
	var pieces []piece
	for _, c := range clauses {
		if c.expr != nil {
			chips := func() []ui.Chip { return o.Expr(c.expr, c.slot) }
			pieces = append(pieces, piece{part{Part: phrase.Part{Label: c.word, Chips: chips}, clause: true}, c.expr.Span.End, c.needed})
		}
	}
	if n := len(r.With); n > 0 {
		chips := func() []ui.Chip { return o.variables(b.span, r.With, nil) }
		pieces = append(pieces, piece{part{Part: phrase.Part{Label: "with", Chips: chips}, clause: true}, r.With[n-1].Span.End, false})
	}
	for i, body := range r.Parts() {
		if r.Braces[i].End > 0 {
			pieces = append(pieces, piece{part{Part: phrase.Part{Label: handlers[i].label, Body: *body, Braces: r.Braces[i]}}, r.Braces[i].End, i == 0})
		}
	}
	slices.SortFunc(pieces, func(a, b piece) int { return cmp.Compare(a.end, b.end) })
	header := end
	for _, p := range pieces {
		if p.start = o.Next(end); !p.needed {
			p.Span = syntax.Span{Start: end, End: p.end}
		}
		if p.Label == "" && b.parts[len(b.parts)-1].Braces.End > 0 {
			p.Label = "steps" // a handler stands before the body, which would else seem to be the handler's
		}
		if b.parts, end = append(b.parts, p.part), p.end; p.clause {
			header = end
		}
	}
	b.more = func() (options []ui.Option) {
		space := " "
		if o.beginsLine(o.Next(header)) {
			space = "\n" + o.indent(b.span.Start) + unit
		}
		add := func(group, word, help string, at int, text string) {
			options = append(options, ui.Option{Key: word, Label: "Add “" + word + "”", Group: group, Help: help, Do: o.Splice(phrase.At(at), text)})
		}
		for _, c := range clauses {
			if c.expr == nil {
				add("Clauses", c.word, c.help, header, space+c.word+" "+c.usual)
			}
		}
		if len(r.With) == 0 {
			add("Clauses", "with", "Variables that last for the whole of it.", header, space+"with "+o.unused(b.span))
		}
		for i, h := range handlers {
			if handled && r.Braces[i].End == 0 {
				add("Handlers", h.label, h.help, end, " "+h.label+" { }")
			}
		}
		return options
	}
}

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
