package rules

import (
	"regexp"
	"strings"

	"troupe/formats/internal/lex"
	"troupe/runtime/script/syntax"
)

// state = expr [ ";" ] end of line
func (r *reader) state() *syntax.Expr {
	e := r.expr(0)
	if !r.Accept(";") && r.onLine() {
		if r.Peek().Is("=") {
			r.Fail(r.Peek(), "a state is tested, not assigned", "to compare two values, write ==")
		}
		r.Unexpected("the end of the line")
	}
	if r.Lost {
		return nil
	}
	return e
}

// assignment = operand ( ( "=" | "+=" | "-=" | "*=" | "/=" ) expr | "++" | "--" | "." ( "put" | "set" ) "(" expr "," expr ")" )
func (r *reader) assignment() *syntax.Stmt {
	t := r.Peek()
	s := t.Assign(r.operand(), nil)
	switch operator := r.Peek(); {
	case r.Accept("."):
		r.Next()
		r.Expect("(")
		s.Expr = t.Expr(syntax.Index, "", s.Expr, r.expr(0))
		r.Expect(",")
		s.Extra = r.expr(0)
		r.Expect(")")
	case r.Accept("=", "+=", "-="):
		s.Operator, s.Extra = operator.Text, r.expr(0)
	case r.Accept("*=", "/="):
		s.Extra = lex.Chain(operator.Text[:1], s.Expr, r.expr(0))
	case r.Accept("++", "--"):
		s.Operator, s.Extra = operator.Text[:1]+"=", t.Numeral(1)
	default:
		r.Misplaced(`"="`, "Eval changes a state, as in Eval (mood.value = 1;)")
	}
	if kind := s.Expr.Kind; kind != syntax.Attribute && kind != syntax.Index && kind != syntax.Variable {
		r.Fail(t, "only a state can be assigned", "write Eval (mood.value = 1;)")
	}
	return s
}

// levels lists Java's binary operators from loosest to tightest.
var levels = [][]string{{"||", "or"}, {"&&", "and"}, {"==", "!="}, {"<", "<=", ">", ">="}, {"+", "-"}, {"*", "/", "%"}}

// expr  = unary { operator unary }
// unary = ( "!" | "not" | "-" ) unary | operand
func (r *reader) expr(level int) *syntax.Expr {
	if level < len(levels) {
		e := r.expr(level + 1)
		for t := r.Peek(); (!t.First || !t.Is("-")) && r.Accept(levels[level]...); t = r.Peek() {
			if level < 2 {
				t.Text = levels[level][1]
			}
			e = lex.Chain(t.Text, e, r.expr(level+1))
		}
		return e
	}
	defer r.Nest()()
	switch t := r.Peek(); {
	case r.Accept("!"):
		return t.Not(r.expr(level))
	case r.Accept("not"):
		return t.Not(r.expr(2))
	case r.Accept("-"):
		return t.Minus(r.expr(level))
	}
	return r.operand()
}

// operand = primary { "." ( "value" | "get" "(" expr ")" | "equals" "(" expr ")" | word ) }
func (r *reader) operand() *syntax.Expr {
	t := r.Peek()
	e := r.primary()
	for r.Peek().Is(".") && (!r.Ahead(1).Is("put", "set") || !r.Ahead(2).Is("(")) && r.Accept(".") {
		field := r.Take(lex.Word, "value or get")
		if !r.Touching() && !field.Is("get", "equals") || !r.Accept("(") {
			if !field.Is("value") {
				e = t.Expr(syntax.Attribute, field.Text, e)
			}
			continue
		}
		switch args := r.arguments(); {
		case field.Is("get") && len(args) == 1:
			e = t.Expr(syntax.Index, "", e, args[0])
		case field.Is("equals") && len(args) == 1:
			e = lex.Chain("==", e, args[0])
		default:
			r.Fail(field, "a state has no method "+field.Text+" with these arguments", "use .value, .get(key), .put(key, value) or .equals(value)")
		}
	}
	return e
}

// primary = number | quoted | variable | [ "Math" "." ] word "(" arguments | word | "(" expr ")"
func (r *reader) primary() *syntax.Expr {
	if r.Peek().Text == "Math" && r.Ahead(1).Is(".") {
		r.Next()
		r.Next()
	}
	t := r.Peek()
	switch {
	case r.Lost:
	case t.Kind == lex.Number || t.Is("true", "false"):
		return r.Next().Value()
	case t.Kind == lex.Variable:
		return variable(r.Next())
	case t.Kind == lex.Quoted:
		return r.text(r.Next())
	case t.Kind == lex.Word && !r.atLabel():
		if r.Next(); !r.Peek().First && r.Accept("(") {
			return t.Apply(t.Fact().Text, r.arguments()...)
		}
		return t.Own(t.Text)
	case r.Accept("("):
		e := r.expr(0)
		r.Expect(")")
		return e
	default:
		r.Unexpected("a value")
	}
	return t.Expr(syntax.Broken, "")
}

// arguments = [ expr { "," expr } ] ")"
func (r *reader) arguments() (args []*syntax.Expr) {
	for more := r.More(")"); more; more = r.Accept(",") {
		args = append(args, r.expr(0))
	}
	r.Expect(")")
	return args
}

var mention = regexp.MustCompile(`\?[\pL_][\pL\pM\p{Nd}_]*(-\pL[\pL\pM\p{Nd}_]*)*`)

// text puts the value of each variable that a quoted text mentions in its place. "?boss" is the variable itself.
func (r *reader) text(t lex.Token) *syntax.Expr {
	var parts []*syntax.Expr
	copied := 0
	for _, found := range mention.FindAllStringIndex(t.Text, -1) {
		v := t
		v.Kind, v.Text = lex.Variable, strings.ReplaceAll(t.Text[found[0]:found[1]], "-", "_")
		if len(v.Text) == len(t.Text) {
			return variable(v)
		} else if r.bound[v.Text] || v.Text == "?self" {
			parts = append(parts, t.Expr(syntax.Quoted, t.Text[copied:found[0]]), variable(v))
			copied = found[1]
		}
	}
	if len(parts) == 0 {
		return t.Value()
	} else if copied < len(t.Text) {
		parts = append(parts, t.Expr(syntax.Quoted, t.Text[copied:]))
	}
	return lex.Chain("+", parts...)
}
