package jam

import (
	"slices"
	"strings"

	"troupe/formats/internal/lex"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

var (
	// metalevel names the fact and the functions by which JAM's plans reason about plans.
	metalevel = []string{
		"APL", "getCurrentGoal", "getAPLElement", "getAttributeValue", "selectAPLElement", "intendAPLElement", "printAPL",
	}
	comparisons = []string{"==", "!=", "<", "<=", ">", ">="}
)

func (r *reader) refuseJava(t lex.Token) {
	r.Fail(t, "Troupe does not play Java objects or their methods", "use a built-in, a fact or a task")
}

// named = word { value }
func (r *reader) named() (name lex.Token, args []*syntax.Expr) {
	if r.Peek().Kind == lex.Variable || r.Ahead(1).Is(".") {
		r.refuseJava(r.Peek())
	}
	name = r.Take(lex.Word, "a name")
	if slices.Contains(metalevel, name.Text) {
		r.Fail(name, "Troupe does not play metalevel plans, which "+name.Text+" belongs to", "choose among plans with PRECONDITION and UTILITY")
	} else if name.Text == "new" {
		r.refuseJava(name)
	}
	return name, r.values()
}

// relation = named
func (r *reader) relation() *syntax.Expr {
	name, args := r.named()
	if !slices.Contains(r.arities[name.Text], len(args)) {
		r.arities[name.Text] = append(r.arities[name.Text], len(args))
	}
	return name.Fact(args...)
}

func (r *reader) values() (args []*syntax.Expr) {
	for r.More(";", ")", "{", "}", ":") && !r.atAction() && !r.atSection() && !r.atLabel(fields...) {
		args = append(args, r.value())
	}
	return args
}

// condition = "FACT" relation | "RETRIEVE" relation | [ "TEST" ] value
func (r *reader) condition() *syntax.Expr {
	switch t := r.Peek(); {
	case r.Accept("fact"):
		return lex.Believed(r.relation())
	case r.Accept("retrieve"):
		fact := r.relation()
		var rebound []*syntax.Expr
		for _, v := range lex.Variables(fact) {
			if slices.Contains(fact.Args, v) {
				rebound = append(rebound, v)
			}
		}
		if len(rebound) == 0 {
			return lex.Believed(fact)
		}
		return t.Apply("exists", append(rebound, lex.Believed(fact))...)
	case r.Accept("test") && r.Peek().Is("fact", "retrieve"):
		return r.condition()
	}
	t := r.Peek()
	if t.Kind == lex.Word && !t.Is("true", "false") {
		r.Misplaced("a condition", "write FACT name arguments, or a test in brackets such as (> $n 0)")
	}
	return truth(t, r.value())
}

func isCondition(e *syntax.Expr) bool {
	switch e.Kind {
	case syntax.Binary, syntax.Unary:
		return slices.Contains(comparisons, e.Text) || e.Text == "and" || e.Text == "or" || e.Text == "not"
	case syntax.Relation:
		return !lex.IsBuiltin(e.Text, len(e.Args), script.Function)
	}
	return e.Kind == syntax.Word
}

// truth makes a condition of any value: in JAM all but 0 and "" are true.
func truth(at lex.Token, e *syntax.Expr) *syntax.Expr {
	if isCondition(e) {
		return e
	}
	return at.Apply("to_bool", e)
}

// value = number | quoted | variable | word | "(" ( operator { value } | condition | named ) ")"
func (r *reader) value() *syntax.Expr {
	defer r.Nest()()
	if n, found := r.Signed(); found {
		return n.Value()
	}
	t := r.Peek()
	switch {
	case r.Lost:
	case t.Kind == lex.Quoted || t.Kind == lex.Variable || t.Kind == lex.Word:
		if r.Next(); r.Peek().Is(".") {
			r.refuseJava(t)
		} else if t.Kind == lex.Word && t.Text == "self" {
			return t.Word("self")
		}
		return t.Value()
	case r.Accept("("):
		defer r.Expect(")")
		return r.application()
	default:
		r.Unexpected("a value")
	}
	return t.Expr(syntax.Broken, "")
}

func (r *reader) application() *syntax.Expr {
	t := r.Peek()
	switch {
	case t.Is("fact", "retrieve", "test"):
		return r.condition()
	case t.Is(goalWords...):
		r.Fail(t, "a goal cannot be tested in an expression", "write WHEN : "+t.Text+" … { }, or test its FACT")
	case r.Accept("+", "-", "*", "/", "%", "&&", "||", "!", "and", "or", "not") || r.Accept(comparisons...):
		return r.operation(t, r.values())
	case t.Is("="):
		r.Fail(t, `"=" is no operator`, "to compare two values, write ==")
	case t.Kind != lex.Word && !r.Ahead(1).Is("."):
		e := r.value()
		if r.Peek().Kind == lex.Symbol && !r.Peek().Is(")", ";", "{", "}", "(") {
			r.Fail(r.Peek(), "an operator comes before its values", "write it as in (+ $a 1)")
		}
		return e
	}
	name, args := r.named()
	return name.Apply(name.Fact().Text, args...)
}

func (r *reader) operation(t lex.Token, args []*syntax.Expr) *syntax.Expr {
	compares := t.Is(comparisons...)
	if len(args) == 0 || (compares && len(args) == 1) || (t.Is("!", "not") && len(args) > 1) {
		r.Fail(t, t.Text+" has the wrong number of values", "! takes one, a comparison two or more, and the rest one or more")
		return t.Expr(syntax.Broken, "")
	}
	switch {
	case t.Is("!", "not"):
		return t.Not(truth(t, args[0]))
	case t.Is("-") && len(args) == 1:
		return t.Minus(args[0])
	case compares:
		var pairs []*syntax.Expr
		for i := range args[1:] {
			pairs = append(pairs, lex.Chain(t.Text, args[i], args[i+1]))
		}
		return lex.Chain("and", pairs...)
	case t.Is("&&", "and", "||", "or"):
		for i, arg := range args {
			args[i] = truth(t, arg)
		}
		t.Text = strings.NewReplacer("&&", "and", "||", "or").Replace(strings.ToLower(t.Text))
	}
	return lex.Chain(t.Text, args...)
}
