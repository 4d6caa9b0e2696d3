package phrase

import (
	"slices"
	"strings"

	"troupe/editor/ui"
	"troupe/runtime/builtins"
	"troupe/runtime/diag"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// fit puts an expression in brackets if it is looser than its place allows.
func fit(text string, least int) string {
	if e, problems := syntax.ParseExpr(text, diag.Place{}); len(problems) == 0 && !e.Bracketed && levelOf(e) < least {
		return "(" + text + ")"
	}
	return text
}

func (ed *Editor) replace(e *syntax.Expr, slot Slot, text string) func() error {
	return func() error { return ed.Splice(e.Span, fit(text, slot.least))() }
}

// Expr returns the chips of an expression. Those of a condition end in one that joins another clause to it.
func (ed *Editor) Expr(e *syntax.Expr, slot Slot) []ui.Chip {
	chips := ed.expr(nil, e, slot)
	if slot.Role == Tested {
		chips = append(chips, ed.joiner(e.Span.End))
	}
	return chips
}

func (ed *Editor) expr(chips []ui.Chip, e *syntax.Expr, slot Slot) []ui.Chip {
	if e.Bracketed {
		chips = append(chips, Mark("("))
	}
	own := ui.Chip{Text: e.Text, Tip: slot.Param.Name, Menu: func() ui.Chooser { return ed.menu(e, slot) }}
	inner := Slot{binds: slot.binds, least: levelOf(e)}
	switch e.Kind {
	case syntax.Binary:
		chips = ed.binary(chips, e, slot)
	case syntax.Unary:
		if inner.Param.Type = script.Number; e.Text == "not" {
			inner = Slot{Role: Tested, Remove: slot.Remove, least: notLevel}
		}
		own.Look, own.Menu = ui.KeywordChip, Listing(
			ui.Option{Key: "remove", Label: "Remove the " + e.Text, Help: "Keeps what follows it.", Do: ed.replace(e, slot, ed.Text(e.Args[0].Span))})
		chips = ed.expr(append(chips, own), e.Args[0], inner)
	case syntax.Relation:
		own.Look = ui.NameChip
		if s := builtin(e); s != nil {
			own.Tip = s.String() + "\n" + s.Help
		}
		if chips = append(chips, own); len(e.Args) > 0 {
			chips = append(ed.arguments(append(chips, Mark("(")), e, slot, true), Mark(")"))
		}
	case syntax.Vector:
		chips = append(ed.arguments(append(chips, Mark("(")), e, slot, true), Mark(")"))
		own.Text, own.Look, own.Name = "change", ui.SpareChip, "change"
		chips = append(chips, own)
	case syntax.List:
		own.Text, own.Look = "list", ui.KeywordChip
		chips = append(ed.arguments(append(chips, own, Mark("[")), e, slot, true), ed.Adder("item", "+", Slot{}, e, ed.appending(e)), Mark("]"))
	case syntax.Index:
		inner.Remove = ed.replace(e, slot, ed.Text(e.Args[0].Span))
		chips = append(ed.expr(chips, e.Args[0], Slot{least: operandLevel}), Mark("["))
		inner.least = orLevel
		chips = append(ed.expr(chips, e.Args[1], inner), Mark("]"))
	case syntax.Attribute:
		if len(e.Args[0].Args) > 0 {
			inner.Param.Type = script.Entity
			chips, own.Text = ed.expr(chips, e.Args[0], inner), "."+e.Text
		} else {
			own.Text = e.Args[0].String() + "." + e.Text
		}
		chips = append(chips, own)
	case syntax.Variable:
		own.Look = ui.VariableChip
		chips = append(chips, own)
	case syntax.Quoted:
		own.Text, own.Look = quoted(e.Text), ui.TextChip
		chips = append(chips, own)
	case syntax.Number:
		own.Text = strings.Trim(ed.Text(e.Span), "() ")
		chips = append(chips, own)
	default:
		if slot.Role != Computed && slot.Role != Status {
			own.Look = ui.NameChip
		}
		chips = append(chips, own)
	}
	if e.Bracketed {
		if e.Kind == syntax.Binary && levelOf(e) <= andLevel {
			chips = append(chips, ed.joiner(e.Args[1].Span.End))
			chips[len(chips)-1].Name = "+within"
		}
		chips = append(chips, Mark(")"))
	}
	return chips
}

func (ed *Editor) binary(chips []ui.Chip, e *syntax.Expr, slot Slot) []ui.Chip {
	level, left, right := levelOf(e), e.Args[0], e.Args[1]
	side := func(other *syntax.Expr, least int) Slot {
		s := Slot{binds: slot.binds || slot.Role == Tested, least: least, Remove: ed.replace(e, slot, ed.Text(other.Span))}
		switch {
		case level <= andLevel:
			s.Role = Tested
		case e.Text == "in" && other == left:
			s.Param.Type = script.List
		case other.Kind == syntax.Number || e.Text[0] == '<' || e.Text[0] == '>' || level == productLevel:
			s.Param.Type = script.Number
		case e.Text == "+" && (other.Kind == syntax.Quoted || slot.Param.Type == script.Text):
			s.Param.Type = script.Text
		}
		if level == compareLevel && slot.Role == Tested {
			s.Remove = slot.Remove // half a comparison is seldom a condition
		}
		return s
	}
	leftSlot := side(right, level)
	if level == compareLevel {
		leftSlot.least++
	}
	chips = append(ed.expr(chips, left, leftSlot), ui.Chip{Text: e.Text, Look: ui.KeywordChip, Joins: level <= andLevel, Menu: func() ui.Chooser {
		var options []ui.Option
		for _, o := range operators {
			if family(o.level) == family(level) {
				options = append(options, ui.Option{
					Key: o.text, Label: o.text + "   " + o.meaning, Group: "Operators", Do: ed.Splice(ed.Word(left.Span.End, e.Text), o.text),
				})
			}
		}
		first, last := ed.changes(e, slot)
		return Listing(slices.Concat(options, first, last)...)()
	}})
	return ed.expr(chips, right, side(left, level+1))
}

// builtin returns the signature of the built-in that a relation may be, or nil.
func builtin(e *syntax.Expr) *script.Signature {
	for i := range builtins.Signatures {
		if s := &builtins.Signatures[i]; e.Kind == syntax.Relation && s.Name == e.Text && s.Takes(len(e.Args)) {
			return s
		}
	}
	return nil
}

// slotFor returns the slot that a parameter is.
func slotFor(p script.Param, binds bool) Slot {
	slot := Slot{Param: p, binds: binds}
	switch {
	case p.Name == "condition":
		slot.Role = Tested
	case p.Type == script.Relation && (p.Name == "goal" || p.Name == "job"):
		slot.Role = Pursued
	case p.Type == script.Relation || p.Type == script.Meaning || p.Type == script.Told:
		slot.Role = Stated
	}
	return slot
}

// arguments adds the chips of what stands in a relation's, a list's or a vector's brackets.
func (ed *Editor) arguments(chips []ui.Chip, e *syntax.Expr, outer Slot, commas bool) []ui.Chip {
	signature, last := builtin(e), len(e.Args)-1
	for i, arg := range e.Args {
		slot := Slot{binds: outer.binds || outer.Role == Tested}
		switch {
		case e.Kind == syntax.Vector:
			slot = Number("xyz"[i : i+1])
		case signature != nil:
			slot = slotFor(signature.Param(i), slot.binds || signature.Role == script.Form)
		}
		if e.Kind == syntax.Relation {
			slot.of, slot.index = e, i
		}
		if e.Kind != syntax.Vector && (signature == nil || signature.Takes(last) && (i == last || signature.Repeats)) {
			gone := syntax.Span{Start: arg.Span.Start, End: ed.closing(e)}
			if i < last {
				gone.End = e.Args[i+1].Span.Start
			} else if i > 0 {
				gone.Start = e.Args[i-1].Span.End
			}
			slot.Remove = ed.Splice(gone, "")
		}
		if i > 0 && commas {
			chips = append(chips, Mark(","))
		}
		if chips = ed.expr(chips, arg, slot); slot.Role == Tested {
			chips = append(chips, ed.joiner(arg.Span.End))
			chips[len(chips)-1].Name = "+within"
		}
	}
	return chips
}

// closing finds the bracket that ends a relation's or a list's arguments.
func (ed *Editor) closing(e *syntax.Expr) int {
	at := e.Span.Start
	for ed.Source[at] == '(' {
		at = ed.Next(at + 1)
	}
	at = ed.Next(at+len(e.Text)) + 1
	if n := len(e.Args); n > 0 {
		at = e.Args[n-1].Span.End
	}
	if at = ed.Next(at); ed.Source[at] == ',' {
		return ed.Next(at + 1)
	}
	return at
}

// appending returns how one more argument is given to a word, a relation or a list.
func (ed *Editor) appending(e *syntax.Expr) func(text string) func() error {
	return func(text string) func() error {
		switch n := len(e.Args); {
		case e.Kind == syntax.Word:
			return ed.Splice(e.Span, e.Text+"("+text+")")
		case n > 0:
			return ed.Splice(At(e.Args[n-1].Span.End), ", "+text)
		}
		return ed.Splice(At(ed.closing(e)), text)
	}
}

// Adder returns a chip that fills an empty slot, which comes after an expression.
func (ed *Editor) Adder(name, label string, slot Slot, after *syntax.Expr, put func(text string) func() error) ui.Chip {
	look := ui.SpareChip
	if label == "+" {
		look = ui.AddChip
	}
	return ui.Chip{Name: "+" + name, Text: label, Look: look, Menu: func() ui.Chooser { return ed.Filling(after.Span.End, slot, put) }}
}

// joiner returns the chip that adds a clause to the condition which ends at a byte.
func (ed *Editor) joiner(end int) ui.Chip {
	return ui.Chip{Name: "+", Text: "+", Look: ui.AddChip, Tip: "Add a condition, with and or with or", Menu: func() ui.Chooser {
		joined := func(word string) ui.Chooser {
			return ed.Filling(end, Slot{Role: Tested}, func(text string) func() error {
				return func() error { return ed.Splice(At(end), " "+word+" "+fit(text, andLevel))() }
			})
		}
		menus := map[string]ui.Chooser{"and": joined("and"), "or": joined("or")}
		return ui.Chooser{Hint: "Search, or begin with “or”", Options: func(typed string) []ui.Option {
			word, rest, _ := strings.Cut(typed, " ")
			if _, joins := menus[word]; !joins {
				word, rest = "and", typed
			}
			options := slices.Clone(menus[word].Options(rest))
			for i := range options {
				options[i].Key, options[i].Label = word+" "+options[i].Key, word+" "+options[i].Label
			}
			if typed == "" {
				options = slices.Insert(options, 0, ui.Option{Key: "or", Label: "or…", Help: "Lists the conditions to join with or.", Typed: "or "})
			}
			return options
		}}
	}}
}

var escaping = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)

func quoted(text string) string { return `"` + escaping.Replace(text) + `"` }
