package syntax

import (
	"troupe/runtime/diag"
)

// MaxNesting is how deep blocks and expressions may nest, and how many operators one expression may chain.
const MaxNesting = 500

// MaxTokens is how many words, numbers, signs and comments a script may have, in any notation.
var MaxTokens = 1_000_000

// TooLong is the error for a script that passes MaxTokens at a place.
func TooLong(at diag.Place) diag.Diagnostic {
	return diag.Errorf(at, "the script has more than %d words, numbers and signs", MaxTokens).Suggest("split it into several")
}

// maxProblems ends the report on a file that is no script at all.
const maxProblems = 50

type parser struct {
	tokens   []token
	comments []Comment
	at       int
	brackets int // round and square ones that are open: inside them, a line's end means nothing
	depth    int
	lost     bool // since an error; nothing more is read or reported until the next statement
	problems diag.List
}

func newParser(source string, place diag.Place) *parser {
	p := &parser{}
	p.tokens, p.comments = scan(source, place, &p.problems)
	return p
}

// ParseFile reads a script whose first character is at place. It carries on after errors, and returns what it could read.
func ParseFile(source string, place diag.Place) (*File, diag.List) {
	p := newParser(source, place)
	file := p.file()
	file.Source, file.Comments, file.Native = source, p.comments, true
	return file, p.report()
}

// ParseLine reads statements with no braces round them, such as a mode's behaviour.
func ParseLine(source string, place diag.Place) (Block, diag.List) {
	p := newParser(source, place)
	block := p.statements()
	p.finish()
	return block, p.report()
}

// ParseExpr reads one condition or value.
func ParseExpr(source string, place diag.Place) (*Expr, diag.List) {
	p := newParser(source, place)
	p.brackets = 1
	e := p.expr()
	p.finish()
	return e, p.report()
}

// ParseGoal reads a goal as a scene lists it, "perform rounds() priority 1", into a Post statement.
func ParseGoal(source string, place diag.Place) (*Stmt, diag.List) {
	p := newParser(source, place)
	s := &Stmt{Place: p.peek().place}
	p.goal(s)
	s.Span = p.since(p.tokens[0].start)
	p.finish()
	return s, p.report()
}

func (p *parser) report() diag.List {
	problems := p.problems.Sorted()
	return problems[:min(len(problems), maxProblems)]
}

func (p *parser) finish() {
	if p.peek().kind != endToken {
		p.unexpected("the end")
	}
}

func (p *parser) peek() token { return p.tokens[p.at] }

func (p *parser) second() token { return p.tokens[min(p.at+1, len(p.tokens)-1)] }

func (p *parser) next() token {
	t := p.peek()
	if t.kind != endToken {
		p.at++
	}
	return t
}

// accept takes the next token if it is this word or symbol, on whatever line.
func (p *parser) accept(text string) bool {
	if p.lost || !p.peek().is(text) {
		return false
	}
	p.next()
	return true
}

// continues reports whether the next token still belongs to the statement.
func (p *parser) continues() bool {
	return !p.lost && (p.brackets > 0 || !p.peek().firstOnRow)
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.unexpected(`"` + text + `"`)
	}
}

func (p *parser) fail(at diag.Place, message, remedy string) {
	if !p.lost {
		p.problems.Add(diag.Errorf(at, "%s", message).Suggest(remedy))
	}
	p.lost = true
}

// unexpected reports that the next token is not what was wanted.
func (p *parser) unexpected(wanted string) {
	t := p.peek()
	switch {
	case t.kind == badToken:
		p.lost = true
	case t.is("="):
		p.fail(t.place, `expected `+wanted+`, but found "="`, "to compare two values, write ==")
	case t.is(",") && p.at > 0 && p.tokens[p.at-1].kind == numberToken && p.second().kind == numberToken && p.second().start == t.end:
		p.fail(p.tokens[p.at-1].place, "this number has a decimal comma", "write "+p.tokens[p.at-1].text+"."+p.second().text)
	case (t.firstOnRow || t.kind == endToken) && p.at > 0:
		// What is missing belongs at the end of the line before.
		last := p.tokens[p.at-1]
		if last.kind == badToken {
			p.lost = true
		}
		p.fail(last.place, "expected "+wanted+" after "+last.String(), "")
	default:
		p.fail(t.place, "expected "+wanted+", but found "+t.String(), "")
	}
}

// nest counts one more level, and reports whether that is still allowed. The caller restores p.depth.
func (p *parser) nest() bool {
	if p.depth++; p.depth > MaxNesting {
		p.fail(p.peek().place, "this is nested too deeply", "split it into tasks or definitions")
	}
	return !p.lost
}

// since returns the span from a byte to the end of the last token taken.
func (p *parser) since(start int) Span {
	if p.at == 0 {
		return Span{start, start}
	}
	return Span{start, max(start, p.tokens[p.at-1].end)}
}

func (p *parser) word(wanted string) string {
	if p.peek().kind != wordToken {
		p.unexpected(wanted)
		return ""
	}
	return p.name()
}

// name takes a word that is no keyword where it stands.
func (p *parser) name() string {
	p.tokens[p.at].named = true
	return p.next().text
}

// separated reads items with commas between them, up to and including a closing bracket.
func (p *parser) separated(closing string, item func()) {
	p.brackets++
	for !p.lost && !p.accept(closing) {
		if item(); !p.accept(",") {
			p.expect(closing)
			break
		}
	}
	p.brackets--
}
