package phrase

import (
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/diag"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// Kind is what a property's text is.
type Kind uint8

// The kinds of text that can be shown as chips.
const (
	Condition Kind = iota
	Line           // statements
	Value
	Goal // as a scene lists it: perform patrol() priority 2
	Fact
)

// Offer has a Code property shown as chips, which change it through the SetText that it has now.
func Offer(p *ui.Property, c *core.Core, kind Kind, words func() *assist.Vocabulary) {
	text, set, empty := p.Text, p.SetText, p.Placeholder
	p.Chips = func() []ui.Chip {
		ed := &Editor{
			Source: text, EntityAt: c.EntityAt,
			Words: func(offset int) *assist.Vocabulary { return withVariables(words(), text[:offset]) },
			Put: func(source string) error {
				if _, problems := (&Editor{Source: source}).Chips(kind); len(problems) > 0 {
					return Refusal(problems)
				}
				return set(strings.TrimSpace(source))
			},
		}
		chips, _ := ed.Chips(kind)
		if strings.TrimSpace(text) == "" && empty != "" && !strings.HasPrefix(empty, "e.g.") {
			chips = append(chips, Mark(empty))
		}
		return chips
	}
}

var emptyLabels = [...]string{Condition: "+ condition", Line: "+ step", Value: "+ value", Goal: "+ goal", Fact: "+ belief"}

// Chips returns the whole source as chips, or else what keeps it from parsing.
func (ed *Editor) Chips(kind Kind) ([]ui.Chip, diag.List) {
	whole := syntax.Span{End: len(ed.Source)}
	slot := Slot{Role: map[Kind]Role{Condition: Tested, Fact: Stated}[kind], Remove: ed.Splice(whole, "")}
	var chips func() []ui.Chip
	var problems diag.List
	switch {
	case kind == Line:
		var block syntax.Block
		block, problems = syntax.ParseLine(ed.Source, diag.Place{})
		chips = func() []ui.Chip { return ed.lines(block, whole, 0) }
	case strings.TrimSpace(ed.Source) == "":
		menu := func() ui.Chooser {
			return ed.Filling(0, slot, func(text string) func() error { return ed.Splice(whole, text) })
		}
		if kind == Goal {
			menu = ed.firstGoal
		}
		return []ui.Chip{{Name: "+", Text: emptyLabels[kind], Look: ui.AddChip, Menu: menu}}, nil
	case kind == Goal:
		var s *syntax.Stmt
		s, problems = syntax.ParseGoal(ed.Source, diag.Place{})
		chips = func() []ui.Chip { return ed.goal(s, ui.Option{Key: "remove", Label: "Remove", Do: slot.Remove}) }
	default:
		var e *syntax.Expr
		e, problems = syntax.ParseExpr(ed.Source, diag.Place{})
		chips = func() []ui.Chip { return ed.Expr(e, slot) }
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return Named(chips()), nil
}

// firstGoal is the menu of an empty goal, which offers each kind with what fits it.
func (ed *Editor) firstGoal() ui.Chooser {
	var menus []ui.Chooser
	for _, k := range GoalKinds {
		menus = append(menus, ed.Filling(0, Slot{Role: k.Role}, func(text string) func() error {
			return ed.Splice(syntax.Span{End: len(ed.Source)}, k.Word+" "+text)
		}))
	}
	return ui.Chooser{Hint: "Search, or type a new name", Options: func(typed string) (all []ui.Option) {
		word, rest, _ := strings.Cut(typed, " ")
		if !slices.ContainsFunc(GoalKinds, func(k GoalKind) bool { return k.Word == word }) {
			word, rest = "", typed
		}
		for i, k := range GoalKinds {
			if word != "" && word != k.Word {
				continue
			}
			for _, o := range menus[i].Options(rest) {
				o.Key, o.Label = k.Word+" "+o.Key, k.Word+" "+o.Label
				all = append(all, o)
			}
		}
		return all
	}}
}

// lines returns the chips of a block that lies within a span, a line for each part of each statement.
func (ed *Editor) lines(block syntax.Block, within syntax.Span, depth int) (chips []ui.Chip) {
	for i, s := range block {
		gone := s.Span
		if i+1 < len(block) {
			gone.End = block[i+1].Span.Start
		} else if i > 0 {
			gone.Start = block[i-1].Span.End
		}
		if strings.Contains(ed.Source[gone.Start:s.Span.Start]+ed.Source[s.Span.End:gone.End], "#") {
			gone = s.Span
		}
		own := append([]ui.Option{{Key: "remove", Label: "Remove", Group: thisOne, Do: ed.Splice(gone, "")}}, ed.Branches(s)...)
		if i > 0 {
			above := block[i-1].Span
			own = append(own, ui.Option{Key: "up", Label: "Move up", Group: thisOne, Do: ed.Splice(
				syntax.Span{Start: above.Start, End: s.Span.End}, ed.Text(s.Span)+ed.Source[above.End:s.Span.Start]+ed.Text(above))})
		}
		for j, part := range ed.Parts(s) {
			head := ui.Chip{Text: part.Label, Look: ui.KeywordChip, Break: true, Depth: depth, Menu: func() ui.Chooser { return ed.Changing(s, own...) }}
			if s.Kind == syntax.Call {
				head.Look = ui.NameChip
			}
			if j > 0 && part.Span.End > 0 {
				head.Menu = Listing(append([]ui.Option{{Key: "remove", Label: "Remove this branch", Group: thisOne, Do: ed.Splice(part.Span, "")}}, ed.Branches(s)...)...)
			}
			if chips = append(chips, head); part.Chips != nil {
				// A narrow row has no room for these, and the first chip's menu has the same.
				chips = append(chips, slices.DeleteFunc(part.Chips(), func(c ui.Chip) bool {
					return s.Kind == syntax.Call && c.Look == ui.SpareChip && c.Name[0] == '+'
				})...)
			}
			if part.Braces.End > 0 {
				chips = append(chips, ed.lines(part.Body, syntax.Span{Start: part.Braces.Start + 1, End: part.Braces.End - 1}, depth+1)...)
			}
		}
	}
	return append(chips, ed.nextStep(block, within, depth))
}

// nextStep returns the chip that adds a statement to the end of a block.
func (ed *Editor) nextStep(block syntax.Block, within syntax.Span, depth int) ui.Chip {
	chip := ui.Chip{Name: "+step", Text: emptyLabels[Line], Look: ui.AddChip, Tip: "Add a step", Break: true, Depth: depth}
	if depth > 0 {
		chip.Name = "+inner"
	}
	at, before, after := within.Start, " ", ""
	if n := len(block); n > 0 {
		if at, before = block[n-1].Span.End, "; "; depth == 0 && (block[n-1].Kind == syntax.Call || block[n-1].Kind == syntax.Wait) {
			chip.Text, chip.Break = "+", false
		}
	} else if within.Start == within.End || ed.Source[at] != ' ' {
		after = " "
	}
	chip.Menu = func() ui.Chooser {
		return ed.Stepping(at, nil, func(text string) func() error { return ed.Splice(At(at), before+text+after) })
	}
	return chip
}

// Changing returns the menu that puts another statement in the place of one, after some other options.
func (ed *Editor) Changing(s *syntax.Stmt, first ...ui.Option) ui.Chooser {
	var former *syntax.Expr
	if s.Kind == syntax.Call {
		former = s.Expr
		first = append(slices.Clone(first), ed.lengthening(ed.stock(s.Span.Start), s.Expr, Slot{Role: Pursued})...)
	}
	return ed.Stepping(s.Span.Start, former, func(text string) func() error { return ed.Splice(s.Span, text) }, first...)
}

// calls reports whether some text is one call.
func calls(text string) bool {
	block, _ := syntax.ParseLine(text, diag.Place{})
	return len(block) == 1 && block[0].Kind == syntax.Call
}

// withVariables adds to a vocabulary the variables that a piece of text mentions.
func withVariables(words *assist.Vocabulary, text string) *assist.Vocabulary {
	more := *words
	more.Variables = slices.Clone(words.Variables)
	for _, t := range syntax.Tokens(text) {
		name := text[t.Span.Start:t.Span.End]
		if t.Kind == syntax.VariableToken && name != syntax.Wildcard && !slices.Contains(assist.Names(more.Variables), name) {
			more.Variables = append(more.Variables, assist.Entry{Kind: assist.Variable, Signature: script.Signature{Name: name}})
		}
	}
	return &more
}
