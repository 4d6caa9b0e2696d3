package syntax

import "slices"

// levels lists the binary operators from loosest to tightest. The prefix "not" stands before the comparisons.
var levels = [][]string{{"or"}, {"and"}, {"==", "!=", "<", "<=", ">", ">=", "in"}, {"+", "-"}, {"*", "/", "%"}}

const comparisonLevel = 2

// expr       = conjunct { "or" conjunct }
// conjunct   = negation { "and" negation }
// negation   = "not" negation | comparison
// comparison = sum [ ( "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" ) sum ]
// sum        = product { ( "+" | "-" ) product }
// product    = signed { ( "*" | "/" | "%" ) signed }
func (p *parser) expr() *Expr { return p.binary(0) }

func (p *parser) binary(level int) *Expr {
	if level == len(levels) {
		return p.signed()
	}
	defer func(depth int) { p.depth = depth }(p.depth)
	if t := p.peek(); level == comparisonLevel && t.is("not") && !endsOperand(p.second()) && p.nest() {
		p.next()
		return p.spanned(t.start, &Expr{Kind: Unary, Place: t.place, Text: "not", Args: []*Expr{p.binary(level)}})
	}
	left := p.binary(level + 1)
	for count := 0; slices.ContainsFunc(levels[level], p.peek().is) && (level < comparisonLevel || p.continues()) && p.nest(); count++ {
		if level == comparisonLevel && count > 0 {
			p.fail(p.peek().place, "comparisons cannot be chained", "join two of them with and")
		}
		left = p.spanned(left.Span.Start, &Expr{Kind: Binary, Place: left.Place, Text: p.next().text, Args: []*Expr{left, p.binary(level + 1)}})
	}
	return left
}

// spanned notes that an expression which has just been read began at a byte.
func (p *parser) spanned(start int, e *Expr) *Expr {
	e.Span = p.since(start)
	return e
}

// endsOperand reports whether a keyword before this token can only be a bare word, as in put(key, in, box).
func endsOperand(t token) bool { return t.is(",") || t.is(")") || t.is("]") }

// signed = "-" signed | postfix
func (p *parser) signed() *Expr {
	defer func(depth int) { p.depth = depth }(p.depth)
	t := p.peek()
	if !t.is("-") || !p.nest() {
		return p.postfix()
	}
	p.next()
	operand := p.signed()
	if operand.Kind == Number {
		return p.spanned(t.start, &Expr{Kind: Number, Place: t.place, Number: -operand.Number})
	}
	return p.spanned(t.start, &Expr{Kind: Unary, Place: t.place, Text: "-", Args: []*Expr{operand}})
}

// postfix = operand { "." word | "[" expr "]" }
func (p *parser) postfix() *Expr {
	defer func(depth int) { p.depth = depth }(p.depth)
	p.nest()
	start := p.peek().start
	e := p.spanned(start, p.operand())
	for p.continues() {
		switch {
		case p.accept("."):
			e = &Expr{Kind: Attribute, Place: e.Place, Text: p.word("an attribute's name"), Args: []*Expr{e}}
		case p.accept("["):
			p.brackets++
			e = &Expr{Kind: Index, Place: e.Place, Args: []*Expr{e, p.expr()}}
			p.brackets--
			p.expect("]")
		default:
			return e
		}
		e.Span = p.since(start)
		p.nest()
	}
	return e
}

// operand = number | quoted | variable | word [ "(" arguments ")" ] | "[" arguments "]" | "(" expr [ "," expr "," expr ] ")"
func (p *parser) operand() *Expr {
	t := p.peek()
	e := &Expr{Place: t.place, Text: t.text}
	switch {
	case p.lost:
	case t.kind == numberToken:
		e.Kind, e.Number, e.Text = Number, p.next().number, ""
	case t.kind == quotedToken:
		e.Kind, e.Text = Quoted, p.next().text
	case t.kind == variableToken:
		e.Kind, e.Text = Variable, p.next().text
	case t.kind == wordToken && ((!t.is("and") && !t.is("or")) || endsOperand(p.second())):
		p.name()
		if e.Kind = Word; p.continues() && p.accept("(") {
			e.Kind, e.Args = Relation, p.arguments(")")
		}
	case p.accept("["):
		e.Kind, e.Text, e.Args = List, "", p.arguments("]")
	case p.accept("("):
		switch args := p.arguments(")"); len(args) {
		case 1:
			args[0].Bracketed = true
			return args[0]
		case 3:
			e.Kind, e.Text, e.Args = Vector, "", args
		default:
			p.fail(t.place, "a vector has three parts", "write (x, y, z), where y is up, and decimals with a point")
		}
	default:
		p.unexpected("a value")
	}
	return e
}

// arguments = [ expr { "," expr } [ "," ] ]
func (p *parser) arguments(closing string) []*Expr {
	var args []*Expr
	p.separated(closing, func() { args = append(args, p.expr()) })
	return args
}
