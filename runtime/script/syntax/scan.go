package syntax

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"troupe/runtime/diag"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	variableToken
	numberToken
	quotedToken
	symbolToken
	badToken // has been reported
)

type token struct {
	kind       tokenKind
	text       string // for a quoted text, its meaning
	number     float64
	place      diag.Place
	start, end int // bytes
	firstOnRow bool
	named      bool // the parser took this word as a name
}

func (t token) is(text string) bool {
	return t.text == text && (t.kind == wordToken || t.kind == symbolToken)
}

// startsName reports whether the token is a word or a variable on the same line as the one before.
func (t token) startsName() bool {
	return !t.firstOnRow && (t.kind == wordToken || t.kind == variableToken)
}

func (t token) String() string {
	switch t.kind {
	case endToken:
		return "the end"
	case quotedToken:
		return "a quoted text"
	}
	return `"` + t.text + `"`
}

type scanner struct {
	source   string
	at       int // bytes
	place    diag.Place
	margin   int // the column at which each line starts: a script in a YAML block is indented
	problems *diag.List
	comments []Comment
}

// scan splits source, whose first character is at place, into tokens. The last is always an endToken.
func scan(source string, place diag.Place, problems *diag.List) ([]token, []Comment) {
	place.Line, place.Column = max(place.Line, 1), max(place.Column, 1)
	s := scanner{source: source, place: place, margin: place.Column, problems: problems}
	var tokens []token
	for row := 0; ; row = s.place.Line {
		if s.skipSpace(); len(tokens)+len(s.comments) > MaxTokens {
			*problems = diag.List{TooLong(s.place)}
			return []token{{place: s.place, start: s.at, end: s.at}}, nil
		}
		t := token{place: s.place, start: s.at, firstOnRow: s.place.Line != row}
		s.token(&t)
		t.end = s.at
		if t.kind != quotedToken {
			t.text = source[t.start:t.end]
		}
		if tokens = append(tokens, t); t.kind == endToken {
			return tokens, s.comments
		}
	}
}

const noRune = -1

func (s *scanner) peek() rune {
	if s.at == len(s.source) {
		return noRune
	}
	r, _ := utf8.DecodeRuneInString(s.source[s.at:])
	return r
}

func (s *scanner) next() rune {
	r, size := utf8.DecodeRuneInString(s.source[s.at:])
	s.at += size
	s.place.Column++
	if r == '\n' {
		s.place.Line, s.place.Column = s.place.Line+1, s.margin
	}
	return r
}

func (s *scanner) skipWhile(wanted func(rune) bool) {
	for r := s.peek(); r != noRune && wanted(r); r = s.peek() {
		s.next()
	}
}

// skipSpace passes over comments too, and the invisible characters that come along when text is pasted.
func (s *scanner) skipSpace() {
	for {
		s.skipWhile(func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
		if s.peek() != '#' || len(s.comments) > MaxTokens {
			return
		}
		start := s.at
		s.skipWhile(func(r rune) bool { return r != '\n' })
		text := strings.TrimRightFunc(s.source[start:s.at], unicode.IsSpace)
		s.comments = append(s.comments, Comment{Span{start, start + len(text)}, text[1:]})
	}
}

func startsWord(r rune) bool { return r == '_' || unicode.IsLetter(r) }

func continuesWord(r rune) bool { return startsWord(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// ahead reports whether the source goes on with prefix and then a digit.
func (s *scanner) ahead(prefix string) bool {
	rest, found := strings.CutPrefix(s.source[s.at:], prefix)
	return found && rest != "" && isDigit(rune(rest[0]))
}

func (s *scanner) reject(t *token, message, remedy string) {
	t.kind = badToken
	if len(*s.problems) < maxProblems {
		s.problems.Add(diag.Errorf(t.place, "%s", message).Suggest(remedy))
	}
}

func (s *scanner) token(t *token) {
	switch r := s.peek(); {
	case r == noRune:
	case startsWord(r):
		t.kind = wordToken
		s.skipWhile(continuesWord)
	case r == '?':
		t.kind = variableToken
		s.next()
		if s.skipWhile(continuesWord); s.at == t.start+1 {
			s.reject(t, "this variable has no name", "write the name straight after the ?, as in ?who")
		}
	case isDigit(r) || s.ahead("."):
		s.number(t)
	case r == '"' || r == '\'':
		s.quoted(t)
	case strings.ContainsRune(curlyQuotes, r):
		s.next()
		s.skipWhile(func(r rune) bool { return r != '\n' && !strings.ContainsRune(curlyQuotes+`"`, r) })
		if s.peek() != '\n' && s.peek() != noRune {
			s.next()
		}
		s.reject(t, "this text is in curly quotes", `use straight ones: "like this"`)
	default:
		s.symbol(t)
	}
}

const curlyQuotes = "“”„‘’‚«»"

func (s *scanner) number(t *token) {
	s.skipWhile(isDigit)
	for _, marks := range [][]string{{"."}, {"e", "e-", "e+", "E", "E-", "E+"}} {
		for _, mark := range marks {
			if s.ahead(mark) {
				for range mark {
					s.next()
				}
				s.skipWhile(isDigit)
				break
			}
		}
	}
	t.kind = numberToken
	t.number, _ = strconv.ParseFloat(s.source[t.start:s.at], 64) // the only error, overflow, gives infinity
	switch {
	case startsWord(s.peek()):
		s.skipWhile(continuesWord)
		s.reject(t, s.source[t.start:s.at]+" is neither a number nor a name", "write a number without its unit, or put the text in quotes")
	case math.IsInf(t.number, 0):
		s.reject(t, "this number is too large", "")
	}
}

var escapes = map[rune]rune{'n': '\n', 't': '\t', '\\': '\\', '"': '"', '\'': '\''}

func (s *scanner) quoted(t *token) {
	quote := s.next()
	var text strings.Builder
	for s.peek() != quote {
		if s.peek() == '\n' || s.peek() == noRune {
			s.reject(t, "this text has no closing quote", "end it with "+string(quote)+" on the same line")
			return
		}
		r := s.next()
		if meant, known := escapes[s.peek()]; r == '\\' && known {
			s.next()
			r = meant
		}
		text.WriteRune(r)
	}
	s.next()
	t.kind, t.text = quotedToken, text.String()
}

// foreign maps what people type out of habit, or a word processor types for them, to what is meant.
var foreign = map[string]string{
	"&&": "write and", "||": "write or", "!": "write not", "//": "start a comment with #",
	"`": "if the script was pasted as Markdown, remove the lines with ```",
	"–": "write a plain minus: -", "—": "write a plain minus: -", "−": "write a plain minus: -",
}

func (s *scanner) symbol(t *token) {
	t.kind = symbolToken
	s.next()
	if s.at < len(s.source) {
		switch s.source[t.start : s.at+1] {
		case "==", "!=", "<=", ">=", "+=", "-=", "&&", "||", "//":
			s.next()
		}
	}
	text := s.source[t.start:s.at]
	if remedy, found := foreign[text]; found || !strings.Contains("(){}[],;:.=!<>+-*/%", text[:1]) {
		if text == "//" {
			s.skipWhile(func(r rune) bool { return r != '\n' })
		}
		s.reject(t, strconv.Quote(text)+" has no meaning in a script", remedy)
	}
}
