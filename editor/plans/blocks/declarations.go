package blocks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
