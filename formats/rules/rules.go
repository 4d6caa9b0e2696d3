// Package rules reads the plan notation of Monzani, Caicedo and Thalmann into the script syntax tree. Each plan becomes a rule.
package rules

import (
	"slices"
	"strings"

	"troupe/formats/internal/lex"
	"troupe/runtime/diag"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

type reader struct {
	*lex.Cursor
	given map[script.Key]bool // relations that some plan adds or tests
	names lex.Names
	bound map[string]bool // the variables of the plan being read
}

// Script reads a file. It carries on after errors, and returns what it could read.
func Script(source string, place diag.Place) (*syntax.File, diag.List) {
	c := lex.New(source, place, lex.Dialect{Sigil: '?'})
	r := &reader{Cursor: c.Fork(), given: map[script.Key]bool{}}
	r.file() // only to learn the relations
	r.Cursor = c
	return c.Finish(r.file())
}

// file = { plan }
func (r *reader) file() *syntax.File {
	file := &syntax.File{}
	r.names = lex.Names{}
	for r.More() {
		start := r.Peek()
		if r.atPlan() {
			file.Rules = append(file.Rules, r.plan())
		} else {
			r.Misplaced("Plan:", "start each plan with Plan: on a line of its own")
		}
		r.Recover(start, r.atPlan)
	}
	return file
}

func (r *reader) atLabel() bool { return r.Peek().Kind == lex.Word && r.Ahead(1).Is(":") }

func (r *reader) atPlan() bool { return r.atLabel() && r.Peek().Is("plan") }

// onLine reports whether the line has more to read.
func (r *reader) onLine() bool { return r.More() && !r.Peek().First && !r.atLabel() }

// lines reads each item of a field, carrying on at the next line after a mistake.
func (r *reader) lines(item func()) {
	for r.More() && !r.atLabel() {
		start := r.Peek()
		item()
		r.Recover(start, func() bool { return r.Peek().First })
	}
}

var fields = []string{"name", "states", "preconditions", "effects", "priority"}

// plan = "Plan:" { "name:" words | "states:" { expr } | "preconditions:" { precondition } | "effects:" { effect } | "priority:" expr }
func (r *reader) plan() *syntax.Rule {
	start := r.Next()
	r.Next()
	rule := &syntax.Rule{Place: start.Place}
	var title []string
	var facts, absent, states []*syntax.Expr
	r.bound = map[string]bool{}
	for r.More() && !r.atPlan() {
		label := r.Peek()
		if !r.atLabel() || !label.Is(fields...) {
			r.Misplaced("a field and a colon", r.Like(fields))
			r.Recover(label, r.atLabel)
			continue
		}
		r.Next()
		r.Next()
		switch strings.ToLower(label.Text) {
		case "name":
			r.lines(func() { title = append(title, r.Next().Text) })
		case "priority":
			r.lines(func() { rule.Priority = r.state() })
		case "states":
			r.lines(func() { states = append(states, r.state()) })
		case "preconditions":
			r.lines(func() { r.precondition(&facts, &absent) })
		default:
			rule.Braces.Start = label.Span.Start
			r.lines(func() { rule.Body = append(rule.Body, r.effect(facts)...) })
		}
	}
	if len(title) == 0 {
		title = []string{"plan"}
	}
	rule.Name = r.names.Fresh(lex.Title(strings.Join(title, " ")))
	for i, fact := range facts {
		facts[i] = lex.Believed(fact)
	}
	// What must be absent is tested once the other patterns have bound their variables.
	if rule.When = lex.Chain("and", slices.Concat(facts, absent, states)...); rule.When == nil {
		rule.When = start.Word("true")
	}
	rule.Span = r.Since(start)
	rule.Braces.End = rule.Span.End
	return rule
}

// precondition = [ "not" ] ( pattern | "(" precondition ")" ) end of line
func (r *reader) precondition(facts, absent *[]*syntax.Expr) {
	t := r.Peek()
	negated, open := false, 0
	for r.More() && r.Peek().Is("not", "!", "(") {
		if r.Next().Is("(") {
			open++
		} else {
			negated = !negated
		}
	}
	fact := r.pattern(open > 0)
	for range open {
		r.Expect(")")
	}
	if open == 0 && r.onLine() {
		r.Unexpected("the end of the line")
	}
	if r.Lost {
		return
	}
	r.given[script.Key{Name: fact.Text, Arity: len(fact.Args)}] = true
	if negated {
		*absent = append(*absent, t.Not(lex.Believed(fact)))
		return
	}
	*facts = append(*facts, fact)
	for _, v := range lex.Variables(fact) {
		r.bound[v.Text] = true
	}
}

// pattern = word { word | variable | number | quoted | "(" pattern ")" }
//
// Outside brackets it ends with its line.
func (r *reader) pattern(bracketed bool) *syntax.Expr {
	defer r.Nest()()
	if t := r.Peek(); t.Kind == lex.Variable {
		if r.Next(); bracketed && r.Peek().Is(")") {
			return variable(t)
		}
		r.Fail(t, "a pattern starts with the name of its relation", "put a word first, as in working-on "+t.Text)
	}
	name := r.Take(lex.Word, "the name of a relation")
	var args []*syntax.Expr
	for r.More(")") && !r.atLabel() && (!r.Peek().First || bracketed && !r.atEffect()) {
		switch t, isNumber := r.Signed(); {
		case isNumber:
			args = append(args, t.Value())
		case t.Kind == lex.Variable:
			args = append(args, variable(r.Next()))
		case t.Kind == lex.Quoted:
			args = append(args, r.text(r.Next()))
		case t.Kind == lex.Word && r.Ahead(1).Is("."):
			args = append(args, r.operand())
		case t.Kind == lex.Word:
			args = append(args, r.Next().Value())
		case r.Accept("("):
			args = append(args, r.pattern(true))
			r.Expect(")")
		default:
			r.Misplaced("a word, a variable, a number or a text", "a pattern has only spaces between its words; comparisons go under states:")
		}
	}
	return name.Fact(args...)
}

func variable(t lex.Token) *syntax.Expr {
	if t.Text == "?self" {
		return t.Word("self")
	}
	return t.Value()
}

var effects = []string{"Add", "Del", "Eval"}

func (r *reader) atEffect() bool { return r.Peek().Is(effects...) && r.Ahead(1).Is("(") }

// effect = "Add" "(" pattern ")" | "Del" "(" pattern ")" | "Eval" "(" { assignment [ ";" ] } ")"
func (r *reader) effect(preconditions []*syntax.Expr) (block syntax.Block) {
	t := r.Peek()
	if !r.Accept(effects...) {
		r.Misplaced("an effect", r.Like(effects))
	}
	switch r.Expect("("); {
	case t.Is("add"):
		block = syntax.Block{r.add(t, r.pattern(true))}
	case t.Is("del"):
		block = syntax.Block{t.Stmt(syntax.Forget, r.meant(r.pattern(true), preconditions))}
	default:
		for more := true; more && r.More(")"); more = r.Accept(";") {
			block = append(block, r.assignment())
		}
	}
	if r.Expect(")"); r.Lost {
		return nil
	}
	r.Accept(";")
	return block
}

// add believes a fact, but for say and log, which are done.
func (r *reader) add(t lex.Token, fact *syntax.Expr) *syntax.Stmt {
	switch count := len(fact.Args); {
	case fact.Text == "say" && count == 2 && fact.Args[1].Kind == syntax.Quoted:
		return t.Stmt(syntax.Call, t.Apply("say", fact.Args[1]))
	case fact.Text == "say" && (count == 0 || count > 3):
		r.Fail(t, "say takes a listener, a meaning and a sentence", `write Add (say ?who (hello ?self) "Hello.")`)
	case fact.Text == "say" || fact.Text == "log":
		return t.Stmt(syntax.Call, t.Apply(fact.Text, fact.Args...))
	}
	r.given[script.Key{Name: fact.Text, Arity: len(fact.Args)}] = true
	return t.Stmt(syntax.Believe, fact)
}

// meant returns the fact that a Del removes. Figure 6 of the paper writes a precondition there with a word left out and
// its variables in another order, so a pattern that fits no fact of the file stands for the precondition that has all its words.
func (r *reader) meant(fact *syntax.Expr, preconditions []*syntax.Expr) *syntax.Expr {
	if r.given[script.Key{Name: fact.Text, Arity: len(fact.Args)}] {
		return fact
	}
	for _, p := range preconditions {
		lacks := func(arg *syntax.Expr) bool {
			return !slices.ContainsFunc(p.Args, func(other *syntax.Expr) bool { return other.String() == arg.String() })
		}
		if p.Text == fact.Text && len(lex.Variables(p)) == len(lex.Variables(fact)) && !slices.ContainsFunc(fact.Args, lacks) {
			args := slices.Clone(p.Args)
			for i, arg := range args { // the Del's own words keep their places
				if own := slices.IndexFunc(fact.Args, func(other *syntax.Expr) bool { return other.String() == arg.String() }); own >= 0 {
					args[i] = fact.Args[own]
				}
			}
			fact.Args, fact.Kind = args, p.Kind
			return fact
		}
	}
	return fact
}
