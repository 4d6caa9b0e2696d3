package syntax

import (
	"slices"

	"troupe/runtime/diag"
)

// block = "{" statements "}"
func (p *parser) block() Block {
	defer func(depth int) { p.depth = depth }(p.depth)
	open := p.peek()
	if !p.nest() {
		return nil
	}
	if p.expect("{"); p.lost {
		return nil
	}
	block := p.statements()
	if !p.accept("}") {
		p.fail(open.place, `this "{" is never closed`, `add the missing "}"`)
	}
	return block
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
	plainStatements  = map[string]StmtKind{"believe": Believe, "forget": Forget, "require": Require, "perform": Perform}
	loopStatements   = map[string]StmtKind{"while": While, "for": For}
	joinedStatements = map[string]struct {
		kind  StmtKind
		joint string
	}{"par": {Par, "and"}, "try": {Try, "or"}}
)

// statement = ( "believe" | "forget" | "require" | "perform" ) expr
//
//	| ( "while" | "for" ) expr block
//	| "par" block { "and" block } | "try" block { "or" block }
//	| "do" block "until" expr [ "every" expr ]
//	| "wait" [ "until" ] expr | "fail" [ expr ] | "return" | "atomic" block
//	| "start" ( block | call ) | "post" goal | "drop" [ "perform" ] expr
//	| if | choose | assignment | call
func (p *parser) statement() *Stmt {
	t := p.peek()
	s := &Stmt{Place: t.place}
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
		s.Blocks = []Block{p.block()}
	} else if joined, found := joinedStatements[t.text]; found {
		s.Kind = joined.kind
		for more := true; more; more = p.accept(joined.joint) {
			s.Blocks = append(s.Blocks, p.block())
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
		s.Kind, s.Blocks = Until, []Block{p.block()}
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
		s.Kind, s.Blocks = Atomic, []Block{p.block()}
	case "start":
		if s.Kind = Start; p.peek().is("{") {
			s.Blocks = []Block{p.block()}
			return
		}
		call := &Stmt{Place: p.peek().place}
		p.callOrAssignment(call)
		s.Blocks = []Block{{call}}
	case "post":
		p.goal(s)
	case "drop":
		p.accept("perform")
		s.Kind, s.Expr = Drop, p.operandOnLine()
	default:
		p.fail(keyword.place, "this version of Troupe does not play "+keyword.text, "")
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
	s.Blocks = []Block{p.block()}
	if !p.accept("else") || !p.nest() {
		return
	}
	if inner := (&Stmt{Place: p.peek().place}); p.accept("if") {
		p.branches(inner)
		s.Blocks = append(s.Blocks, Block{inner})
		return
	}
	s.Blocks = append(s.Blocks, p.block())
}

// choose = "choose" [ expr ] block { "or" [ expr ] block }
func (p *parser) choose(s *Stmt) {
	s.Kind = Choose
	for more := true; more; more = p.accept("or") {
		var weight *Expr
		if !p.peek().is("{") {
			weight = p.expr()
		}
		s.Weights, s.Blocks = append(s.Weights, weight), append(s.Blocks, p.block())
	}
}

// goal = "perform" expr [ "priority" expr ]
func (p *parser) goal(s *Stmt) {
	if t := p.peek(); t.is("achieve") || t.is("maintain") {
		p.fail(t.place, "this version of Troupe does not play "+t.text+" goals", "use perform")
	}
	p.expect("perform")
	s.Kind, s.Goal, s.Expr = Post, Perform, p.operandOnLine()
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
