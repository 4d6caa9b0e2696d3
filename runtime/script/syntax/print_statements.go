package syntax

var statementWord = map[StmtKind]string{
	Start: "start", Believe: "believe", Forget: "forget", If: "if", While: "while", For: "for", Until: "do", Par: "par", Try: "try",
	Choose: "choose", Wait: "wait", WaitUntil: "wait until", Require: "require", Fail: "fail", Return: "return", Atomic: "atomic",
	Perform: "perform", Post: "post", Drop: "drop", Achieve: "achieve", Maintain: "maintain", Ask: "ask",
}

// Word is what a statement of this kind begins with; "" for a call or an assignment.
func (k StmtKind) Word() string { return statementWord[k] }

func (p *printer) oneLine(braces Span) bool {
	return p.native && braces.End > 0 && !p.broken(braces.Start, braces.End)
}

// joint writes the word that leads from a block to what starts at a byte. After a one-line block, it may begin a line.
func (p *printer) joint(word string, braces Span, next int) {
	if p.oneLine(braces) && p.broken(braces.End, next) {
		p.line(next, false)
	} else {
		p.write(" ")
	}
	p.write(word)
}

func (p *printer) block(b Block, braces Span) {
	p.write("{")
	if p.oneLine(braces) || (len(b) == 0 && !p.hasComment(braces.End)) {
		for i, s := range b {
			if i > 0 {
				p.write(";")
			}
			p.write(" ")
			p.statement(s)
		}
		p.write(" }")
		return
	}
	p.depth++
	p.opening = true
	for i, s := range b {
		if i > 0 && p.native && s.Span.End > 0 && !p.broken(b[i-1].Span.End, s.Span.Start) {
			p.write("; ")
		} else {
			// One action of another notation can become several statements, which stay together.
			p.line(s.Span.Start, i == 0 || s.Span.Start != b[i-1].Span.Start)
		}
		p.statement(s)
	}
	p.flush(braces.End)
	p.depth--
	p.newLine(false)
	p.write("}")
}

func bracesOf(s *Stmt, block int) Span {
	if block < len(s.Braces) {
		return s.Braces[block]
	}
	return Span{}
}

// bare returns the only statement of a block, if that may stand with no braces round it.
func (p *printer) bare(s *Stmt, block int, kind StmtKind) *Stmt {
	if b := s.Blocks[block]; len(b) == 1 && b[0].Kind == kind && (!p.native || bracesOf(s, block) == Span{}) {
		return b[0]
	}
	return nil
}

func (p *printer) inner(s *Stmt, block int) {
	p.write(" ")
	p.block(s.Blocks[block], bracesOf(s, block))
}

// labelled writes an expression, if there is one, after a text.
func (p *printer) labelled(label string, e *Expr) {
	if e != nil {
		p.write(label)
		p.expr(e, 0)
	}
}

func (p *printer) statement(s *Stmt) {
	switch p.write(statementWord[s.Kind]); s.Kind {
	case Call:
		p.expr(s.Expr, postfixLevel)
	case Assign:
		p.expr(s.Expr, postfixLevel)
		p.write(" ", s.Operator)
		p.continued(s.Expr.Span.End, s.Extra, 0)
	case Start:
		if call := p.bare(s, 0, Call); call != nil {
			p.write(" ")
			p.statement(call)
		} else {
			p.inner(s, 0)
		}
	case If, While, For:
		p.branches(s)
	case Until:
		p.inner(s, 0)
		p.joint("until", bracesOf(s, 0), s.Expr.Span.Start)
		p.labelled(" ", s.Expr)
		p.labelled(" every ", s.Extra)
	case Par, Try, Choose, Atomic:
		p.joined(s)
	case Ask:
		p.ask(s)
	case Post:
		p.labelled(" "+statementWord[s.Goal]+" ", s.Expr)
		p.labelled(" priority ", s.Extra)
	default:
		p.simple(s)
	}
}

// simple writes what follows the word of a statement that has only an expression.
func (p *printer) simple(s *Stmt) {
	if s.Expr == nil {
		return
	}
	first := s.Expr
	for !first.Bracketed && (first.Kind == Binary || first.Kind == Attribute || first.Kind == Index) {
		first = first.Args[0]
	}
	_, isGoal := goalKinds[first.Text]
	level := 0
	// A first word that would be read as part of the statement goes in brackets.
	if !first.Bracketed && (s.Kind == Wait && first.Text == "until" && first.Kind != Quoted || s.Kind == Drop && isGoal && first.Kind == Word && first != s.Expr) {
		level = postfixLevel + 1
	}
	p.write(" ")
	p.expr(s.Expr, level)
}

func (p *printer) branches(s *Stmt) {
	p.labelled(" ", s.Expr)
	if p.inner(s, 0); len(s.Blocks) == 1 {
		return
	}
	if next := p.bare(s, 1, If); next != nil {
		p.joint("else", bracesOf(s, 0), next.Span.Start)
		p.write(" ")
		p.statement(next)
	} else {
		p.joint("else", bracesOf(s, 0), bracesOf(s, 1).Start)
		p.inner(s, 1)
	}
}

func (p *printer) joined(s *Stmt) {
	joint := "or"
	if s.Kind == Par {
		joint = "and"
	}
	for i := range s.Blocks {
		if i > 0 {
			next := bracesOf(s, i).Start
			if i < len(s.Weights) && s.Weights[i] != nil {
				next = s.Weights[i].Span.Start
			}
			p.joint(joint, bracesOf(s, i-1), next)
		}
		if i < len(s.Weights) {
			p.labelled(" ", s.Weights[i])
		}
		p.inner(s, i)
	}
}
