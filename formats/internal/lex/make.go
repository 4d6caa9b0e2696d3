package lex

import (
	"slices"
	"strconv"
	"strings"

	"troupe/runtime/builtins"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// Expr makes an expression at the token's place. Its span is empty: the text there is not the expression's own.
func (t Token) Expr(kind syntax.ExprKind, text string, args ...*syntax.Expr) *syntax.Expr {
	return &syntax.Expr{Kind: kind, Place: t.Place, Span: syntax.Span{Start: t.Span.Start, End: t.Span.Start}, Text: text, Args: args}
}

// Value is the number, text or variable that the token spells. A word is text, but for true and false.
func (t Token) Value() *syntax.Expr {
	e := t.Expr(syntax.Quoted, t.Text)
	switch e.Span = t.Span; {
	case t.Kind == Number:
		e.Kind, e.Text, e.Number = syntax.Number, "", t.Number
	case t.Kind == Variable:
		e.Kind = syntax.Variable
	case t.Is("true", "false"):
		e.Kind, e.Text = syntax.Word, strings.ToLower(t.Text)
	case t.Kind == Word && syntax.IsWord(t.Text):
		e.Kind = syntax.Word
	}
	return e
}

// Word makes a bare word.
func (t Token) Word(text string) *syntax.Expr { return t.Expr(syntax.Word, text) }

// Numeral makes a number.
func (t Token) Numeral(n float64) *syntax.Expr {
	e := t.Expr(syntax.Number, "")
	e.Number = n
	return e
}

// Apply makes a use of a function, an action or a task.
func (t Token) Apply(name string, args ...*syntax.Expr) *syntax.Expr {
	return t.Expr(syntax.Relation, name, args...)
}

// Fact makes the relation that the token names. One that is named after an operator or a constant gets a _ at its end.
func (t Token) Fact(args ...*syntax.Expr) *syntax.Expr {
	name := t.Text
	if !syntax.IsWord(name) && name != "in" {
		name += "_"
	}
	if len(args) == 0 && name != "in" {
		return t.Word(name)
	}
	return t.Apply(name, args...)
}

// Own makes an attribute of the character itself.
func (t Token) Own(name string) *syntax.Expr { return t.Expr(syntax.Attribute, name, t.Word("self")) }

// Not makes a negation.
func (t Token) Not(e *syntax.Expr) *syntax.Expr { return t.Expr(syntax.Unary, "not", e) }

// Minus makes a value's negative.
func (t Token) Minus(e *syntax.Expr) *syntax.Expr {
	if e.Kind == syntax.Number {
		return t.Numeral(-e.Number)
	}
	return t.Expr(syntax.Unary, "-", e)
}

// Stmt makes a statement at the token's place.
func (t Token) Stmt(kind syntax.StmtKind, e *syntax.Expr, blocks ...syntax.Block) *syntax.Stmt {
	return &syntax.Stmt{Kind: kind, Place: t.Place, Span: t.Span, Expr: e, Blocks: blocks}
}

// Assign makes an assignment.
func (t Token) Assign(target, to *syntax.Expr) *syntax.Stmt {
	s := t.Stmt(syntax.Assign, target)
	s.Operator, s.Extra = "=", to
	return s
}

// Chain joins operands with an operator, from the left, and leaves out those that are nil. With none, it is nil.
func Chain(operator string, operands ...*syntax.Expr) (joined *syntax.Expr) {
	for _, e := range operands {
		if joined == nil {
			joined = e
		} else if e != nil && operator == "and" && e.Kind == syntax.Binary && e.Text == operator {
			joined = Chain(operator, joined, e.Args[0], e.Args[1])
		} else if e != nil {
			span := syntax.Span{Start: joined.Span.Start, End: joined.Span.Start}
			joined = &syntax.Expr{Kind: syntax.Binary, Place: joined.Place, Span: span, Text: operator, Args: []*syntax.Expr{joined, e}}
		}
	}
	return joined
}

// IsBuiltin reports whether a name and a number of arguments are those of a built-in with one of these roles.
func IsBuiltin(name string, count int, roles ...script.Role) bool {
	return slices.ContainsFunc(builtins.Signatures, func(s script.Signature) bool {
		return s.Name == name && s.Takes(count) && slices.Contains(roles, s.Role)
	})
}

// Believed makes a fact into a condition that asks the beliefs, even if a built-in has its name.
func Believed(fact *syntax.Expr) *syntax.Expr {
	if fact.Text != "exists" && !IsBuiltin(fact.Text, len(fact.Args), script.Question, script.Function, script.Form) {
		return fact
	}
	return Token{Place: fact.Place, Span: fact.Span}.Apply("believes", fact)
}

// Variables returns the different variables in some expressions, in order.
func Variables(exprs ...*syntax.Expr) (found []*syntax.Expr) {
	seen := map[string]bool{syntax.Wildcard: true}
	for _, e := range exprs {
		e.Walk(func(e *syntax.Expr) bool {
			if e.Kind == syntax.Variable && !seen[e.Text] {
				seen[e.Text], found = true, append(found, e)
			}
			return true
		})
	}
	return found
}

// Names hands out names that differ from each other.
type Names map[string]int

// Fresh returns a name, or if that is taken, the name and a number.
func (n Names) Fresh(wanted string) string {
	name := wanted
	for n[name] > 0 {
		n[wanted]++
		name = wanted + "_" + strconv.Itoa(n[wanted])
	}
	n[name]++
	return name
}

// Title makes a word of any text, such as a plan's name.
func Title(text string) string {
	word := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !isNamePart(r) }), "_")
	if !syntax.IsWord(word) {
		return "_" + word
	}
	return word
}

// Respell returns a name to stand where another was written: in the same quotes, or bare if the other was and it can be.
func Respell(written, name string, singleQuotes bool) string {
	quote := `"`
	switch {
	case written[0] == '"' || written[0] == '\'':
		quote = written[:1]
	case syntax.IsWord(name):
		return name
	case singleQuotes:
		quote = "'"
	}
	return quote + strings.NewReplacer(`\`, `\\`, quote, `\`+quote).Replace(name) + quote
}
