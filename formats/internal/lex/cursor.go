package lex

import (
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

const (
	// maxDepth leaves room for what a reader adds, under the nesting that Troupe script allows.
	maxDepth = 100
	// maxProblems ends the report on a file that is not in the notation at all.
	maxProblems = 50
)

// Cursor steps through a file's tokens.
type Cursor struct {
	Source   string
	Problems diag.List
	// Lost is set by a mistake. Nothing more is accepted or reported until Recover.
	Lost bool

	tokens   []Token
	comments []syntax.Comment
	at       int
	depth    int
}

// New splits a file into tokens.
func New(source string, place diag.Place, dialect Dialect) *Cursor {
	c := &Cursor{Source: source}
	place.Line, place.Column = max(place.Line, 1), max(place.Column, 1)
	(&scanner{Cursor: c, Dialect: dialect, place: place}).scan()
	return c
}

// Fork returns a second cursor at the same token, for a first pass over the file whose problems do not count.
func (c *Cursor) Fork() *Cursor { return &Cursor{Source: c.Source, tokens: c.tokens, at: c.at} }

// Finish gives a file its source and comments, and returns it with the problems that were found.
func (c *Cursor) Finish(file *syntax.File) (*syntax.File, diag.List) {
	slices.SortStableFunc(c.comments, func(a, b syntax.Comment) int { return a.Span.Start - b.Span.Start })
	file.Source, file.Comments = c.Source, c.comments
	problems := c.Problems.Sorted()
	problems = problems[:min(len(problems), maxProblems)]
	for i := range problems {
		if number := c.commaNumber(problems[i].Place.Line); number != "" {
			problems[i].Suggestion = strings.TrimPrefix(problems[i].Suggestion+"; if "+number+" has a decimal comma, write it with a point", "; ")
		}
	}
	return file, problems
}

// commaNumber returns the first two whole numbers on a line that have only a comma between them, or "".
func (c *Cursor) commaNumber(line int) string {
	first, _ := slices.BinarySearchFunc(c.tokens, line, func(t Token, line int) int { return t.Place.Line - line })
	for t := c.tokens[first:]; len(t) > 2 && t[2].Place.Line == line; t = t[1:] {
		if t[0].Kind == Number && t[2].Kind == Number {
			if written := c.Source[t[0].Span.Start:t[2].Span.End]; written == t[0].Text+","+t[2].Text && !strings.Contains(written, ".") {
				return written
			}
		}
	}
	return ""
}

// Remark keeps a quoted text that only describes something as a comment, placed before a byte.
func (c *Cursor) Remark(t Token, before int) {
	for line := range strings.SplitSeq(t.Text, "\n") {
		if line = strings.TrimSpace(line); line != "" {
			c.comments = append(c.comments, syntax.Comment{Span: syntax.Span{Start: before, End: before}, Text: " " + line})
		}
	}
}

// Peek returns the next token.
func (c *Cursor) Peek() Token { return c.Ahead(0) }

// Ahead returns a token after the next, or before it.
func (c *Cursor) Ahead(by int) Token { return c.tokens[max(0, min(c.at+by, len(c.tokens)-1))] }

// Touching reports whether the next token follows the last with no space between.
func (c *Cursor) Touching() bool { return c.Ahead(-1).Span.End == c.Peek().Span.Start }

// Next takes a token.
func (c *Cursor) Next() Token {
	t := c.Peek()
	c.at = min(c.at+1, len(c.tokens)-1)
	return t
}

// More reports whether there is more to read before one of these tokens.
func (c *Cursor) More(until ...string) bool {
	return !c.Lost && c.Peek().Kind != End && !c.Peek().Is(until...)
}

// Accept takes the next token if it is one of these.
func (c *Cursor) Accept(texts ...string) bool {
	if c.Lost || !c.Peek().Is(texts...) {
		return false
	}
	c.Next()
	return true
}

// Expect takes a token that must come next.
func (c *Cursor) Expect(text string) {
	if !c.Accept(text) {
		c.Unexpected(`"` + text + `"`)
	}
}

// Take takes a token that must be of a kind.
func (c *Cursor) Take(kind Kind, wanted string) Token {
	if c.Lost || c.Peek().Kind != kind {
		c.Unexpected(wanted)
		return Token{Place: c.Peek().Place, Span: c.Peek().Span}
	}
	return c.Next()
}

// Signed takes a number with the sign that touches it, if one comes next.
func (c *Cursor) Signed() (Token, bool) {
	sign, t := c.Peek(), c.Ahead(1)
	switch {
	case sign.Kind == Number:
		return c.Next(), true
	case !sign.Is("-", "+") || t.Kind != Number || t.Span.Start != sign.Span.End:
		return sign, false
	case sign.Is("-"):
		t.Number = -t.Number
	}
	c.at += 2
	t.Place, t.Span.Start = sign.Place, sign.Span.Start
	return t, true
}

// Fail reports a mistake, unless it follows from another.
func (c *Cursor) Fail(at Token, message, remedy string) {
	if !c.Lost && at.Kind != Bad {
		c.Problems.Add(diag.Errorf(at.Place, "%s", message).Suggest(remedy))
	}
	c.Lost = true
}

func (c *Cursor) describe(t Token) string {
	switch t.Kind {
	case End:
		return "the end"
	case Quoted:
		return "a quoted text"
	}
	return `"` + c.Source[t.Span.Start:t.Span.End] + `"`
}

// Unexpected reports that the next token is not what was wanted.
func (c *Cursor) Unexpected(wanted string) {
	if t, last := c.Peek(), c.Ahead(-1); (t.First || t.Kind == End) && t.Kind != Bad && c.at > 0 {
		c.Fail(last, "expected "+wanted+" after "+c.describe(last), "")
	} else {
		c.Misplaced(wanted, "")
	}
}

// Misplaced reports that the next token cannot start what was wanted.
func (c *Cursor) Misplaced(wanted, remedy string) {
	c.Fail(c.Peek(), "expected "+wanted+", but found "+c.describe(c.Peek()), remedy)
}

// Like suggests which of some words the next token was meant to be, in any case.
func (c *Cursor) Like(words []string) string {
	return diag.DidYouMean(c.Peek().Text, words, "choose from "+strings.Join(words, ", "))
}

// Recover passes over tokens, after a mistake in what began at start, until it has left that token and found tells it to stop.
func (c *Cursor) Recover(start Token, found func() bool) {
	if !c.Lost {
		return
	}
	for c.Peek().Kind != End && (c.Peek().Span == start.Span || !found()) {
		c.Next()
	}
	c.Lost = false
}

// Nest counts one more level until the function that it returns is called. Too many lose the cursor.
func (c *Cursor) Nest() (leave func()) {
	if c.depth++; c.depth > maxDepth {
		c.Fail(c.Peek(), "this is nested too deeply", "split it into parts")
	}
	return func() { c.depth-- }
}

// Since returns the span from a token to the last one taken.
func (c *Cursor) Since(t Token) syntax.Span {
	return syntax.Span{Start: t.Span.Start, End: max(t.Span.Start, c.Ahead(-1).Span.End)}
}

// Opens is 1 for an opening bracket, -1 for a closing one, and otherwise 0.
func (t Token) Opens(open, closing string) int {
	switch {
	case t.Is(open):
		return 1
	case t.Is(closing):
		return -1
	}
	return 0
}

// Unclosed counts the brackets that are open since a token, if the cursor is lost.
func (c *Cursor) Unclosed(since Token, open, closing string) (count int) {
	for i := c.at - 1; c.Lost && i >= 0 && c.tokens[i].Span.Start >= since.Span.Start; i-- {
		count += c.tokens[i].Opens(open, closing)
	}
	return count
}
