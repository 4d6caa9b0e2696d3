package syntax

// Reply is one thing that an ask offers the user: "words" when C once.
type Reply struct {
	Span  Span // of all that stands before its block
	Words *Expr
	When  *Expr // may be nil
	Once  bool
}

// ask   = "ask" "{" reply { "or" reply } "}"
// reply = expr [ "when" expr ] [ "once" ] block
func (p *parser) ask(s *Stmt) {
	const example = `write ask { "Yes" { … } or "No" { … } }`
	s.Kind = Ask
	if !p.peek().is("{") {
		p.fail(s.Place, "ask needs its replies in braces", example)
		return
	}
	p.next()
	for more := true; more; more = p.accept("or") {
		t := p.peek()
		if t.is("}") || t.is("{") {
			p.fail(t.place, "a reply starts with its words", example)
			break
		}
		r := Reply{Words: p.expr()}
		if p.accept("when") {
			r.When = p.expr()
		}
		if r.Once = p.accept("once"); r.Once && p.peek().is("when") {
			p.fail(p.peek().place, "a reply's condition comes before once", `write "words" when CONDITION once`)
		}
		r.Span = p.since(t.start)
		s.Replies = append(s.Replies, r)
		p.addBlock(s)
	}
	if t := p.peek(); t.kind == quotedToken {
		p.fail(t.place, "replies are joined by or", `write or before this one`)
	}
	if p.expect("}"); p.lost {
		p.leaveBraces()
	}
}

// leaveBraces skips what is left of an ask after an error, so that its closing brace is not taken for another's.
func (p *parser) leaveBraces() {
	for open := 1; open > 0 && p.peek().kind != endToken && !p.atDeclaration(); {
		if t := p.next(); t.is("{") {
			open++
		} else if t.is("}") {
			open--
		}
	}
}

func (p *printer) ask(s *Stmt) {
	p.write(" {")
	flat := p.native && s.Span.End > 0 && !p.broken(s.Span.Start, s.Span.End)
	p.depth++
	p.opening = !flat
	for i, r := range s.Replies {
		switch {
		case flat, i > 0 && !p.oneLine(bracesOf(s, i-1)) && len(s.Blocks[i-1]) > 0 && !p.hasComment(r.Span.Start) && !p.broken(bracesOf(s, i-1).End, r.Span.Start):
			p.write(" ")
		default:
			p.line(r.Span.Start, true)
		}
		if i > 0 {
			p.write("or ")
		}
		p.expr(r.Words, 0)
		if p.labelled(" when ", r.When); r.Once {
			p.write(" once")
		}
		p.inner(s, i)
	}
	if flat {
		p.depth--
		p.write(" }")
		return
	}
	p.flush(s.Span.End)
	p.depth--
	p.newLine(false)
	p.write("}")
}
