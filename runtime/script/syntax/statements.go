package syntax

import (
	"slices"

	"troupe/runtime/diag"
)

// block = "{" statements "}"
func (p *parser) block() (Block, Span) {
	defer func(depth int) { p.depth = depth }(p.depth)
	open := p.peek()
	if !p.nest() {
		return nil, Span{}
	}
	if p.expect("{"); p.lost {
		return nil, Span{}
	}
	block := append(Block{}, p.statements()...) // never nil, which is a handler that is not written
	if !p.accept("}") {
		p.fail(open.place, `this "{" is never closed`, `add the missing "}"`)
	}
	return block, p.since(open.start)
}

// addBlock reads a statement's next block.
func (p *parser) addBlock(s *Stmt) {
	block, braces := p.block()
	s.Blocks, s.Braces = append(s.Blocks, block), append(s.Braces, braces)
}

// addBare gives a statement a block of one statement, which has just been read and has no braces.
func (p *parser) addBare(s, inner *Stmt, start int) {
	inner.Span = p.since(start)
	s.Blocks, s.Braces = append(s.Blocks, Block{inner}), append(s.Braces, Span{})
}

// statements = { statement ( ";" | end of line ) }
func (p *parser) statements() Block {
	var block Block
	for p.peek().kind != endToken && !p.peek().is("}") && !p.atDeclaration() {
		if p.accept(";") {
			continue
		}
		start := p.at
		s := p.statement()
		if p.endStatement(); p.lost {
			p.skipStatement(start)
			continue
		}
		block = append(block, s)
	}
	return block
}

func (p *parser) atStatementEnd() bool {
	t := p.peek()
	return t.firstOnRow || t.kind == endToken || t.is(";") || t.is("}")
}

func (p *parser) endStatement() {
	if !p.atStatementEnd() {
		p.unexpected(`";" or a new line`)
	}
}

// skipStatement finds its feet again after an error in the statement that began at start.
func (p *parser) skipStatement(start int) {
	for braces := 0; p.peek().kind != endToken && !p.atDeclaration(); p.next() {
		if p.at > start && braces == 0 && p.atStatementEnd() && !p.peek().is("{") {
			break
		}
		if p.peek().is("{") {
			braces++
		} else if p.peek().is("}") {
			braces--
		}
	}
	p.lost, p.brackets = false, 0
}

// The statements that are a word and an expression, a word with an expression and a block, or joined blocks.
var (
	plainStatements  = map[string]StmtKind{"believe": Believe, "forget": Forget, "require": Require, "perform": Perform, "achieve": Achieve}
	loopStatements   = map[string]StmtKind{"while": While, "for": For}
	joinedStatements = map[string]struct {
		kind  StmtKind
		joint string
	}{"par": {Par, "and"}, "try": {Try, "or"}}
)

// statement = ( "believe" | "forget" | "require" | "perform" | "achieve" ) expr
//
//	| ( "while" | "for" ) expr block
//	| "par" block { "and" block } | "try" block { "or" block }
//	| "do" block "until" expr [ "every" expr ]
//	| "wait" [ "until" ] expr | "fail" [ expr ] | "return" | "atomic" block
//	| "start" ( block | call ) | "post" goal | "drop" [ "perform" | "achieve" | "maintain" ] expr
//	| if | choose | ask | assignment | call
func (p *parser) statement() *Stmt {
	t := p.peek()
	s := &Stmt{Place: t.place}
	defer func() { s.Span = p.since(t.start) }()
	// In post.lit = true, the word is an entity.
	if t.kind != wordToken || !slices.Contains(statementWords, t.text) || p.second().is(".") {
		p.callOrAssignment(s)
		return s
	}
	p.next()
	if kind, found := plainStatements[t.text]; found {
		s.Kind, s.Expr = kind, p.operandOnLine()
	} else if kind, found := loopStatements[t.text]; found {
		s.Kind, s.Expr = kind, p.expr()
		p.addBlock(s)
	} else if joined, found := joinedStatements[t.text]; found {
		s.Kind = joined.kind
		for more := true; more; more = p.accept(joined.joint) {
			p.addBlock(s)
		}
	} else {
		p.otherStatement(s, t)
	}
	return s
}

func (p *parser) otherStatement(s *Stmt, keyword token) {
	switch keyword.text {
	case "if":
		p.branches(s)
	case "choose":
		p.choose(s)
	case "do":
		s.Kind = Until
		p.addBlock(s)
		p.expect("until")
		s.Expr = p.expr()
		if p.continues() && p.accept("every") {
			s.Extra = p.expr()
		}
	case "wait":
		if s.Kind = Wait; p.accept("until") {
			s.Kind = WaitUntil
		}
		s.Expr = p.operandOnLine()
	case "fail":
		if s.Kind = Fail; !p.atStatementEnd() {
			s.Expr = p.expr()
		}
	case "return":
		if s.Kind = Return; !p.atStatementEnd() {
			p.fail(p.peek().place, "return takes no value", "give the task a parameter, and assign to that")
		}
	case "atomic":
		s.Kind = Atomic
		p.addBlock(s)
	case "start":
		if s.Kind = Start; p.peek().is("{") {
			p.addBlock(s)
			return
		}
		call, start := &Stmt{Place: p.peek().place}, p.peek().start
		p.callOrAssignment(call)
		p.addBare(s, call, start)
	case "post":
		p.goal(s)
	case "drop":
		if _, found := goalKinds[p.peek().text]; found && p.peek().kind == wordToken && p.second().startsName() {
			p.next()
		}
		s.Kind, s.Expr = Drop, p.operandOnLine()
	case "ask":
		p.ask(s)
	}
}

// operandOnLine keeps a keyword with nothing after it from swallowing the next statement.
func (p *parser) operandOnLine() *Expr {
	if p.atStatementEnd() {
		p.unexpected("a value or a condition")
	}
	return p.expr()
}

// if = "if" expr block [ "else" ( if | block ) ]
func (p *parser) branches(s *Stmt) {
	defer func(depth int) { p.depth = depth }(p.depth)
	s.Kind, s.Expr = If, p.expr()
	p.addBlock(s)
	if !p.accept("else") || !p.nest() {
		return
	}
	if t := p.peek(); p.accept("if") {
		inner := &Stmt{Place: t.place}
		p.branches(inner)
		p.addBare(s, inner, t.start)
		return
	}
	p.addBlock(s)
}

// choose = "choose" [ expr ] block { "or" [ expr ] block }
func (p *parser) choose(s *Stmt) {
	s.Kind = Choose
	for more := true; more; more = p.accept("or") {
		var weight *Expr
		if !p.peek().is("{") {
			weight = p.expr()
		}
		s.Weights = append(s.Weights, weight)
		p.addBlock(s)
	}
}

var goalKinds = map[string]StmtKind{"perform": Perform, "achieve": Achieve, "maintain": Maintain}

// goal = ( "perform" | "achieve" | "maintain" ) expr [ "priority" expr ]
func (p *parser) goal(s *Stmt) {
	t := p.peek()
	kind, found := goalKinds[t.text]
	if !found || t.kind != wordToken {
		p.fail(t.place, "a goal starts with perform, achieve or maintain",
			diag.DidYouMean(t.text, []string{"perform", "achieve", "maintain"}, "write it as in perform greet(ann)"))
		return
	}
	p.next()
	s.Kind, s.Goal, s.Expr = Post, kind, p.operandOnLine()
	// On a line of its own, the word may also be a call or an entity.
	word, after := p.peek(), p.second()
	if word.firstOnRow && (after.firstOnRow || after.start == word.end || after.kind == endToken || slices.ContainsFunc([]string{"}", "=", "+=", "-="}, after.is)) {
		return
	}
	if p.accept("priority") {
		s.Extra = p.expr()
	}
}

// assignment = postfix ( "=" | "+=" | "-=" ) expr
// call       = word [ "(" arguments ")" ]
func (p *parser) callOrAssignment(s *Stmt) {
	if t := p.peek(); t.is("else") || t.is("or") || t.is("and") || t.is("until") {
		p.fail(t.place, "this "+t.text+" belongs to no statement", "")
	}
	s.Expr = p.postfix()
	if p.continues() && slices.ContainsFunc([]string{"=", "+=", "-="}, p.peek().is) {
		s.Kind, s.Operator = Assign, p.next().text
		s.Extra = p.expr()
		return
	}
	switch word := s.Expr.Text; {
	case s.Expr.Kind == Word && !p.atStatementEnd():
		p.fail(s.Place, word+" is not a statement", diag.DidYouMean(word, statementWords, "to call an action or task, put its arguments in brackets"))
	case s.Expr.Kind != Word && s.Expr.Kind != Relation:
		p.fail(s.Place, "this is a value, not a statement", "assign it, log it, or test it with if or require")
	}
}
