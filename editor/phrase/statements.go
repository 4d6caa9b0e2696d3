package phrase

import (
	"cmp"
	"slices"

	"troupe/editor/ui"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// Part is one line of a statement: a word, its chips, and perhaps a block under it.
type Part struct {
	Label  string
	Chips  func() []ui.Chip // may be nil
	Body   syntax.Block
	Braces syntax.Span // empty if it has no block
	Span   syntax.Span // for a branch that the statement can do without: all that goes with it
}

// Parts returns the lines of a statement. An else that holds only an if is a line of the first if's.
func (ed *Editor) Parts(s *syntax.Stmt) []Part {
	form := FormOf(s.Kind)
	if form == nil {
		return []Part{{Label: s.Expr.Text, Chips: func() []ui.Chip { return ed.call(s.Expr) }}}
	}
	parts := []Part{{Label: form.Label, Chips: func() []ui.Chip { return ed.operands(s, form) }}}
	for i, body := range s.Blocks {
		braces := s.Braces[i]
		switch {
		case braces == (syntax.Span{}) && s.Kind == syntax.Start:
			parts[0].Chips = func() []ui.Chip { return ed.started(body[0]) }
			continue
		case braces == (syntax.Span{}):
			rest := ed.Parts(body[0])
			rest[0].Label, rest[0].Span = "else if", syntax.Span{Start: s.Braces[0].End, End: rest[0].Braces.End}
			return append(parts, rest...)
		case i > 0:
			parts = append(parts, Part{Label: form.Joint, Span: syntax.Span{Start: s.Braces[i-1].End, End: braces.End}})
		}
		part := &parts[i]
		if part.Body, part.Braces = body, braces; part.Label == "" {
			part.Label = "else"
		}
		switch s.Kind {
		case syntax.Choose:
			part.Chips = func() []ui.Chip { return ed.weight(s.Weights[i], braces) }
		case syntax.Ask:
			part.Chips = func() []ui.Chip { return ed.reply(s.Replies[i]) }
		}
	}
	if s.Kind == syntax.Until {
		parts = append(parts, Part{Label: "until", Chips: parts[0].Chips})
		parts[0].Chips = nil
	}
	return parts
}

// call returns the chips of a call's arguments, and one for the next that it could take.
func (ed *Editor) call(e *syntax.Expr) []ui.Chip {
	chips := ed.arguments(nil, e, Slot{}, false)
	if s := builtin(e); s == nil {
		chips = append(chips, ed.Adder("argument", "+ argument", Slot{}, e, ed.appending(e)))
	} else if len(e.Args) < len(s.Params) || s.Repeats {
		p := s.Param(len(e.Args))
		next := slotFor(p, false)
		next.of, next.index = e, len(e.Args)
		chips = append(chips, ed.Adder(p.Name, "+ "+p.Name, next, e, ed.appending(e)))
	}
	return chips
}

// started returns the chips of what follows start with no braces.
func (ed *Editor) started(s *syntax.Stmt) []ui.Chip {
	part := ed.Parts(s)[0]
	head := ui.Chip{Text: part.Label, Look: ui.NameChip, Menu: func() ui.Chooser {
		return ed.Stepping(s.Span.Start, s.Expr, func(text string) func() error {
			if calls(text) {
				return ed.Splice(s.Span, text)
			}
			return ed.Splice(s.Span, "{ "+text+" }")
		}, ui.Option{Key: "chain", Label: "Make it a chain of steps", Group: thisOne, Do: ed.Splice(s.Span, "{ "+ed.Text(s.Span)+" }")})
	}}
	return append([]ui.Chip{head}, part.Chips()...)
}

// operands returns the chips of the expressions that a statement has of its own.
func (ed *Editor) operands(s *syntax.Stmt, form *Form) []ui.Chip {
	slot := form.Slot
	switch {
	case s.Kind == syntax.Post:
		return ed.goal(s)
	case s.Kind == syntax.Fail && s.Expr == nil:
		return []ui.Chip{ed.Adder("status", "+ status", slot, &syntax.Expr{Span: s.Span}, func(text string) func() error {
			return ed.Splice(At(s.Span.End), " "+text)
		})}
	case s.Kind == syntax.Fail:
		slot.Remove = ed.Splice(s.Span, form.Key)
	case s.Expr == nil:
		return nil
	}
	chips := ed.Expr(s.Expr, slot)
	switch s.Kind {
	case syntax.Assign:
		at := ed.Word(s.Expr.Span.End, s.Operator)
		chips = append(chips, ui.Chip{Text: s.Operator, Look: ui.KeywordChip, Menu: Listing(
			ui.Option{Key: "=", Label: "=   becomes", Do: ed.Splice(at, "=")},
			ui.Option{Key: "+=", Label: "+=   goes up by", Do: ed.Splice(at, "+=")},
			ui.Option{Key: "-=", Label: "-=   goes down by", Do: ed.Splice(at, "-=")})})
		chips = append(chips, ed.Expr(s.Extra, Slot{})...)
	case syntax.Until:
		chips = append(chips, ed.Trailing("every", s.Expr, s.Extra, Number("seconds between tests"))...)
	}
	return chips
}

// Trailing returns the chips of a word and an expression that may follow another expression. If it does not, e is nil.
func (ed *Editor) Trailing(word string, after, e *syntax.Expr, slot Slot) []ui.Chip {
	if e == nil {
		return []ui.Chip{ed.Adder(word, "+ "+word, slot, after, func(text string) func() error {
			return ed.Splice(At(after.Span.End), " "+word+" "+text)
		})}
	}
	slot.Remove = ed.Splice(syntax.Span{Start: after.Span.End, End: e.Span.End}, "")
	return append([]ui.Chip{Mark(word)}, ed.Expr(e, slot)...)
}

func (ed *Editor) weight(e *syntax.Expr, braces syntax.Span) []ui.Chip {
	slot := Number("weight")
	if e == nil {
		return []ui.Chip{ed.Adder("weight", "+ weight", slot, &syntax.Expr{Span: At(braces.Start)}, func(text string) func() error {
			return ed.Splice(At(braces.Start), " "[:spaceNeeded(ed.Source[:braces.Start])]+text+" ")
		})}
	}
	slot.Remove = ed.Splice(syntax.Span{Start: e.Span.Start, End: braces.Start}, "")
	return append([]ui.Chip{Mark("weight")}, ed.Expr(e, slot)...)
}

// reply returns the chips of what stands before a block of an ask.
func (ed *Editor) reply(r syntax.Reply) []ui.Chip {
	const help = "It is not offered again after it has been chosen."
	last := cmp.Or(r.When, r.Words)
	once := ui.Chip{Name: "once", Text: "+ once", Look: ui.AddChip, Tip: help,
		Menu: Listing(ui.Option{Key: "once", Label: "Offer it only once", Help: help, Do: ed.Splice(At(last.Span.End), " once")})}
	if r.Once {
		once.Text, once.Look = "once", ui.KeywordChip
		once.Menu = Listing(ui.Option{Key: "remove", Label: "Offer it every time", Do: ed.Splice(syntax.Span{Start: last.Span.End, End: r.Span.End}, "")})
	}
	return slices.Concat(ed.Expr(r.Words, Slot{Param: script.Param{Name: "words", Type: script.Text}}), ed.Trailing("when", r.Words, r.When, Slot{Role: Tested}), []ui.Chip{once})
}

// spaceNeeded is 1 if a word would run into the end of some text, and else 0.
func spaceNeeded(before string) int {
	if last := before[len(before)-1]; last == ' ' || last == '\n' {
		return 0
	}
	return 1
}

// GoalKind is one of the ways to pursue a goal.
type GoalKind struct {
	Kind       syntax.StmtKind
	Word, Help string
	Role       Role
}

// GoalKinds lists them.
var GoalKinds = []GoalKind{
	{syntax.Perform, "perform", "Runs a plan for the goal, or the task of that name.", Pursued},
	{syntax.Achieve, "achieve", "Makes a condition hold, by a plan or by the planner.", Tested},
	{syntax.Maintain, "maintain", "Achieves a condition again whenever it stops holding.", Tested},
}

// Pursuing returns the chip for the word before a goal, which can be changed to that of any of some kinds.
func (ed *Editor) Pursuing(kind syntax.StmtKind, after int, kinds []GoalKind, more ...ui.Option) (ui.Chip, Role) {
	now := kinds[slices.IndexFunc(kinds, func(k GoalKind) bool { return k.Kind == kind })]
	var options []ui.Option
	for _, k := range kinds {
		options = append(options, ui.Option{Key: k.Word, Label: k.Word, Help: k.Help, Do: ed.Splice(ed.Word(after, now.Word), k.Word)})
	}
	return ui.Chip{Text: now.Word, Look: ui.KeywordChip, Tip: now.Help, Menu: Listing(append(options, more...)...)}, now.Role
}

// goal returns the chips of a posted goal, or of one that a scene lists, which lacks the word post.
func (ed *Editor) goal(s *syntax.Stmt, more ...ui.Option) []ui.Chip {
	start := s.Span.Start
	if ed.Text(ed.Word(start, "post")) == "post" {
		start += len("post")
	}
	kind, role := ed.Pursuing(s.Goal, start, GoalKinds, more...)
	return slices.Concat([]ui.Chip{kind}, ed.Expr(s.Expr, Slot{Role: role}), ed.Trailing("priority", s.Expr, s.Extra, Number("priority")))
}

// Branches lists the branches that can be added to a statement.
func (ed *Editor) Branches(s *syntax.Stmt) []ui.Option {
	form := FormOf(s.Kind)
	branch := func(word, text, help string, at int) ui.Option {
		return ui.Option{Key: word, Label: "Add “" + word + "”", Group: thisOne, Help: help, Do: ed.Splice(At(at), " "+word+text+" { }")}
	}
	switch {
	case s.Kind == syntax.If:
		parts := ed.Parts(s)
		last := len(parts) - 1
		if parts[last].Label == "else" {
			return []ui.Option{branch("else if", " true", "Another condition, tried if those above do not hold.", parts[last-1].Braces.End)}
		}
		return []ui.Option{
			branch("else", "", "Steps for when the condition does not hold.", s.Span.End),
			branch("else if", " true", "Another condition, tried if those above do not hold.", s.Span.End),
		}
	case s.Kind == syntax.Ask:
		return []ui.Option{branch("or", ` "Another reply"`, "One more reply.", s.Braces[len(s.Braces)-1].End)}
	case form != nil && form.Joint != "":
		return []ui.Option{branch(form.Joint, "", "One more branch.", s.Span.End)}
	}
	return nil
}
