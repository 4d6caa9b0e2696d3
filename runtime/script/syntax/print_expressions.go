package syntax

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// How tightly each kind of expression holds together, from the loosest.
const (
	orLevel = iota
	andLevel
	notLevel
	compareLevel
	sumLevel
	productLevel
	signLevel
	postfixLevel
)

func levelOf(e *Expr) int {
	switch {
	case e.Kind == Binary:
		level := slices.IndexFunc(levels, func(operators []string) bool { return slices.Contains(operators, e.Text) })
		return [...]int{orLevel, andLevel, compareLevel, sumLevel, productLevel}[max(level, 0)]
	case e.Kind == Unary && e.Text == "not":
		return notLevel
	case e.Kind == Unary || (e.Kind == Number && math.Signbit(e.Number)):
		return signLevel
	}
	return postfixLevel
}

// expr writes an expression, in brackets if its author did so or if it is looser than its place allows.
func (p *printer) expr(e *Expr, least int) {
	level := levelOf(e)
	if e.Bracketed || level < least {
		p.write("(")
		defer p.write(")")
	}
	switch e.Kind {
	case Number:
		p.write(p.number(e))
	case Quoted:
		p.write(quote(e.Text))
	case Vector:
		p.arguments("(", e, ")")
	case List:
		p.arguments("[", e, "]")
	case Relation:
		p.arguments(e.Text+"(", e, ")")
	case Attribute:
		p.expr(e.Args[0], postfixLevel)
		p.write(".", e.Text)
	case Index:
		p.expr(e.Args[0], postfixLevel)
		p.labelled("[", e.Args[1])
		p.write("]")
	case Unary:
		if p.write(e.Text); level == notLevel {
			p.write(" ")
		}
		p.expr(e.Args[0], level)
	case Binary:
		p.binary(e, level)
	default:
		p.write(e.Text)
	}
}

// number keeps the author's spelling, such as 0.50 or 1e6.
func (p *printer) number(e *Expr) string {
	if p.native && e.Span.Start < e.Span.End && e.Span.End <= len(p.source) {
		written := strings.Trim(p.source[e.Span.Start:e.Span.End], "() ")
		if n, err := strconv.ParseFloat(written, 64); err == nil && n == e.Number {
			return written
		}
	}
	if size := math.Abs(e.Number); size != 0 && (size < 1e-6 || size >= 1e15) {
		return strconv.FormatFloat(e.Number, 'g', -1, 64)
	}
	return strconv.FormatFloat(e.Number, 'f', -1, 64)
}

// binary breaks a line before "and" and "or", and after any other operator.
func (p *printer) binary(e *Expr, level int) {
	left, right := e.Args[0], e.Args[1]
	if level == compareLevel {
		p.expr(left, level+1)
	} else {
		p.expr(left, level)
	}
	if level <= andLevel && p.broken(left.Span.End, right.Span.Start) {
		p.hanging(e.Text+" ", right, level+1)
		return
	}
	p.write(" ", e.Text)
	p.continued(left.Span.End, right, level+1)
}

// continued writes an expression after a space, or on the next line if it began on a later one than a byte before it.
func (p *printer) continued(after int, e *Expr, least int) {
	if p.broken(after, e.Span.Start) {
		p.hanging("", e, least)
		return
	}
	p.write(" ")
	p.expr(e, least)
}

func (p *printer) hanging(prefix string, e *Expr, least int) {
	p.depth++
	p.line(e.Span.Start, false)
	p.write(prefix)
	p.expr(e, least)
	p.depth--
}

// condition writes a header's clause. A long one with no layout of its own gets a line for each part.
func (p *printer) condition(e *Expr) {
	if p.native || len(e.String()) <= wideLine {
		p.expr(e, 0)
		return
	}
	var parts []*Expr
	for ; e.Kind == Binary && e.Text == "and" && !e.Bracketed; e = e.Args[0] {
		parts = append(parts, e.Args[1])
	}
	p.expr(e, min(len(parts), andLevel))
	for _, part := range slices.Backward(parts) {
		p.hanging("and ", part, notLevel)
	}
}

// arguments puts the closing bracket on a line of its own if the first argument has one.
func (p *printer) arguments(open string, e *Expr, closing string) {
	p.write(open)
	after := e.Span.Start
	tall := len(e.Args) > 0 && p.broken(after, e.Args[0].Span.Start)
	for i, arg := range e.Args {
		switch {
		case i > 0:
			p.write(",")
			p.continued(after, arg, 0)
		case tall:
			p.hanging("", arg, 0)
		default:
			p.expr(arg, 0)
		}
		after = arg.Span.End
	}
	if tall {
		p.write(",")
		p.depth++
		p.flush(e.Span.End)
		p.depth--
		p.newLine(false)
	}
	p.write(closing)
}
