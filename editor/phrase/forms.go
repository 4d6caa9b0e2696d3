package phrase

import (
	"slices"
	"strings"

	"troupe/editor/ui"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// The groups of the statements that are no calls.
const (
	Control  = "Control"
	Thinking = "Beliefs and goals"
)

// Form is a kind of statement, as it is named, explained and begun.
type Form struct {
	Kind       syntax.StmtKind
	Key, Label string // the language's word for it, and the user's
	Group      string
	Text       string // of a new one; a % stands for what is usual in Slot
	Slot       Slot   // of its Expr
	Joint      string // the word before each of its later blocks, if it can have any number
	Help       string
}

// Forms has every statement but a call. One that is a word, an expression and blocks needs nothing more than its line here.
var Forms = []Form{
	{syntax.If, "if", "if", Control, "if true { }", Slot{Role: Tested}, "", "Runs its steps only if a condition holds. It can have an else."},
	{syntax.Wait, "wait", "wait", Control, "wait 1", Number("seconds"), "", "Waits for some seconds."},
	{syntax.WaitUntil, "wait until", "wait until", Control, "wait until true", Slot{Role: Tested}, "", "Waits until a condition holds."},
	{syntax.While, "while", "while", Control, "while true { }", Slot{Role: Tested}, "", "Runs its steps again and again, for as long as a condition holds."},
	{syntax.Until, "do", "repeat", Control, "do { } until false", Slot{Role: Tested}, "", "Repeats its steps, and cuts them short as soon as a condition holds."},
	{syntax.For, "for", "for each", Control, "for sees(?each) { }", Slot{Role: Tested}, "", "Runs its steps once for each thing that fits a condition."},
	{syntax.Par, "par", "together", Control, "par { } and { }", Slot{}, "and", "Runs its branches at the same time, until all have ended."},
	{syntax.Try, "try", "try", Control, "try { } or { }", Slot{}, "or", "Runs the first branch and, if that fails, the next."},
	{syntax.Choose, "choose", "choose", Control, "choose { } or { }", Slot{}, "or", "Runs one branch at random. One with more weight is likelier."},
	{syntax.Ask, "ask", "ask", Control, `ask { "Yes" { } or "No" { } }`, Slot{}, "or", "Offers the user some replies, waits, and runs the steps of the one chosen."},
	{syntax.Start, "start", "start", Control, "start { }", Slot{}, "", "Begins its steps, and goes on without waiting for them."},
	{syntax.Atomic, "atomic", "uninterrupted", Control, "atomic { }", Slot{}, "", "No other intention cuts in on its steps."},
	{syntax.Require, "require", "require", Control, "require true", Slot{Role: Tested}, "", "Fails unless a condition holds."},
	{syntax.Fail, "fail", "fail", Control, "fail", Slot{Role: Status}, "", "Fails now, with a status if one is given."},
	{syntax.Return, "return", "return", Control, "return", Slot{}, "", "Ends the task or plan now, as a success."},
	{syntax.Assign, "set", "set", Thinking, "% = 1", Slot{Role: Assigned, least: operandLevel}, "", "Gives a variable or an attribute a value, or adds to it."},
	{syntax.Believe, "believe", "believe", Thinking, "believe %", Slot{Role: Stated}, "", "Adds a fact to the character's beliefs."},
	{syntax.Forget, "forget", "forget", Thinking, "forget %", Slot{Role: Stated, binds: true}, "", "Removes every belief that matches."},
	{syntax.Perform, "perform", "perform", Thinking, "perform %", Slot{Role: Pursued}, "", "Pursues a goal by one of its plans, and waits for it."},
	{syntax.Achieve, "achieve", "achieve", Thinking, "achieve true", Slot{Role: Tested}, "", "Makes a condition hold, by a plan or by the planner, and waits for it."},
	{syntax.Post, "post", "post", Thinking, "post perform %", Slot{Role: Pursued}, "", "Takes on a goal of the character's own, and goes on."},
	{syntax.Drop, "drop", "drop", Thinking, "drop %", Slot{Role: Pursued, binds: true}, "", "Gives up the goals that match."},
}

// FormOf returns the form of a kind of statement, or nil for a call.
func FormOf(kind syntax.StmtKind) *Form {
	if i := slices.IndexFunc(Forms, func(f Form) bool { return f.Kind == kind }); i >= 0 {
		return &Forms[i]
	}
	return nil
}

// Steps lists the statements that can stand at a byte: those at hand, and the tasks of scripts that are not.
func (ed *Editor) Steps(offset int) (had, missing []Candidate) { return ed.stock(offset).steps() }

func (w stock) steps() (had, missing []Candidate) {
	actions, _ := w.called("", w.Actions, false)
	tasks, missing := w.called("Tasks", w.Tasks, false)
	had = slices.Concat(actions, tasks)
	w.former = nil
	for _, f := range Forms {
		text := f.Text
		if before, after, open := strings.Cut(text, "%"); open {
			text = before + w.usual(f.Slot, nil) + after
		}
		had = append(had, Candidate{f.Key, f.Label, f.Group, f.Help, text})
	}
	distinct(had, missing)
	return had, missing
}

// Stepping returns the menu of the statements that can be put at a byte, after some other options.
// If one is to replace a call, that is given.
func (ed *Editor) Stepping(offset int, former *syntax.Expr, put func(text string) func() error, first ...ui.Option) ui.Chooser {
	words := ed.stock(offset)
	words.former = former
	had, missing := words.steps()
	shown := append(first, options(had, put)...)
	all := slices.Concat(shown, options(words.uses(), put), options(missing, put))
	return ui.Chooser{Hint: "Search, or type a statement", Options: func(typed string) []ui.Option {
		code := strings.TrimSpace(typed)
		if code == "" {
			return shown
		}
		var sure, possible []Candidate
		if name := strings.Join(strings.Fields(code), "_"); syntax.IsWord(name) && syntax.TaskName(name) == name {
			possible = []Candidate{{name, name + "()", "New task", "Calls a task of this name, which is yet to be written.", name + "()"}}
		}
		if block, problems := syntax.ParseLine(code, diag.Place{}); len(problems) == 0 && len(block) > 0 && block[len(block)-1].Span.End == len(code) {
			if asTyped := plain("As typed", "Exactly what has been typed.", code); strings.ContainsAny(code, "(={0123456789") {
				sure = asTyped
			} else if !syntax.IsWord(code) {
				possible = append(asTyped, possible...)
			}
		}
		return merged(options(sure, put), ui.Matching(all, typed), options(possible, put))
	}}
}
