// Package lex is what the readers of the papers' notations share: tokens, a cursor that reports mistakes, and makers of syntax.
package lex

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// Kind is what a token is.
type Kind uint8

// The kinds of token. A Bad one has been reported.
const (
	End Kind = iota
	Word
	Variable
	Number
	Quoted
	Symbol
	Bad
)

// Token is a piece of a notation's text.
type Token struct {
	Kind   Kind
	Text   string // a name has _ for each -, a variable starts with ?, and a quoted text is its meaning
	Number float64
	Place  diag.Place
	Span   syntax.Span
	First  bool // on its line
}

// Is reports whether the token is one of these words or symbols, in any case.
func (t Token) Is(texts ...string) bool {
	for _, text := range texts {
		if (t.Kind == Word || t.Kind == Symbol) && strings.EqualFold(t.Text, text) {
			return true
		}
	}
	return false
}

// Dialect is how one notation's tokens differ from another's. All have Java's comments.
type Dialect struct {
	Sigil      rune     // starts a variable; 0 if nothing does
	Directives []string // words that make a symbol with a # before them; any other # starts a comment
	LongTexts  bool     // a quoted text may go on over several lines
}

type scanner struct {
	*Cursor
	Dialect
	at    int // bytes
	place diag.Place
}

func (s *scanner) rest() string { return s.Source[s.at:] }

func (s *scanner) advance(bytes int) {
	for _, r := range s.rest()[:bytes] {
		if s.place.Column++; r == '\n' {
			s.place.Line, s.place.Column = s.place.Line+1, 1
		}
	}
	s.at += bytes
}

func (s *scanner) scan() {
	for line := 0; ; line = s.place.Line {
		if s.skipSpace(); len(s.tokens)+len(s.comments) > syntax.MaxTokens {
			s.tokens, s.comments, s.Problems = []Token{{Place: s.place}}, nil, diag.List{syntax.TooLong(s.place)}
			return
		}
		t := Token{Place: s.place, First: s.place.Line != line, Span: syntax.Span{Start: s.at}}
		s.advance(s.token(&t))
		t.Span.End = s.at
		if s.tokens = append(s.tokens, t); t.Kind == End {
			return
		}
	}
}

func (s *scanner) skipSpace() {
	for len(s.comments) <= syntax.MaxTokens {
		rest := strings.TrimLeftFunc(s.rest(), func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
		s.advance(len(s.rest()) - len(rest))
		switch {
		case strings.HasPrefix(rest, "//"):
			s.comment("//", "\n")
		case strings.HasPrefix(rest, "#") && s.directive() == "":
			s.comment("#", "\n")
		case strings.HasPrefix(rest, "/*"):
			if !strings.Contains(rest[2:], "*/") {
				s.Problems.Add(diag.Errorf(s.place, "this comment is never closed").Suggest("end it with */"))
			}
			s.comment("/*", "*/")
		default:
			return
		}
	}
}

// comment keeps each line of a comment as one of its own.
func (s *scanner) comment(open, closing string) {
	body, _, closed := strings.Cut(s.rest()[len(open):], closing)
	start, end := s.at, s.at+len(open)
	for line := range strings.SplitSeq(body, "\n") {
		end += len(line)
		text := strings.TrimRightFunc(line, unicode.IsSpace)
		if open == "/*" {
			text = " " + strings.Trim(text, " \t*")
		}
		if text != " " && len(s.comments) <= syntax.MaxTokens {
			s.comments = append(s.comments, syntax.Comment{Span: syntax.Span{Start: start, End: end}, Text: text})
		}
		end++
		start = end
	}
	if s.advance(len(open) + len(body)); closed {
		s.advance(len(closing))
	}
}

// directive returns the directive that the text goes on with, as it is written.
func (s *scanner) directive() string {
	after, found := strings.CutPrefix(s.rest(), "#")
	word := after[:nameLength(after, false, false)]
	for _, d := range s.Directives {
		if found && strings.EqualFold(word, d) {
			return "#" + word
		}
	}
	return ""
}

func isNamePart(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// nameLength measures a name, which may hold a dash before a letter, or before a digit.
func nameLength(text string, dashLetter, dashDigit bool) int {
	for i, r := range text {
		next, _ := utf8.DecodeRuneInString(text[i+1:])
		if !isNamePart(r) && (r != '-' || i == 0 || (!dashLetter || !unicode.IsLetter(next)) && (!dashDigit || !unicode.IsDigit(next))) {
			return i
		}
	}
	return len(text)
}

var (
	numberPattern = regexp.MustCompile(`^(\d+(\.\d+)?|\.\d+)([eE][-+]?\d+)?`)
	symbolPattern = regexp.MustCompile(`^([=!<>+*/-]=|&&|\|\||\+\+|--|[(){}\[\],;:.=!<>+*/%-])`)
)

const curlyQuotes = "“”„‘’‚«»"

func (s *scanner) reject(t *Token, message, remedy string) {
	t.Kind = Bad
	if len(s.Problems) < maxProblems {
		s.Problems.Add(diag.Errorf(t.Place, "%s", message).Suggest(remedy))
	}
}

// token fills in the next token, and returns its length in bytes.
func (s *scanner) token(t *Token) int {
	rest := s.rest()
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case rest == "":
		return 0
	case r == '_' || unicode.IsLetter(r):
		field := s.at > 0 && s.Source[s.at-1] == '.' // in a.value-1 the dash is a minus
		size = nameLength(rest, !field, !field)
		t.Kind, t.Text = Word, strings.ReplaceAll(rest[:size], "-", "_")
	case r == s.Sigil && r != 0 && nameLength(rest[1:], false, false) > 0:
		size += nameLength(rest[1:], true, r == '$')
		t.Kind, t.Text = Variable, "?"+strings.ReplaceAll(rest[1:size], "-", "_")
	case r == '"' || r == '\'':
		return s.quoted(t)
	case r == '#':
		t.Kind, t.Text = Symbol, s.directive()
		return len(t.Text)
	case numberPattern.MatchString(rest):
		return s.number(t)
	case symbolPattern.MatchString(rest):
		t.Kind, t.Text = Symbol, symbolPattern.FindString(rest)
		return len(t.Text)
	case strings.ContainsRune(curlyQuotes, r):
		s.reject(t, "this is a curly quote", "use a straight one")
	default:
		s.reject(t, strconv.QuoteRune(r)+" has no meaning here", "")
	}
	return size
}

func (s *scanner) number(t *Token) int {
	digits := numberPattern.FindString(s.rest())
	t.Kind, t.Text = Number, digits
	t.Number, _ = strconv.ParseFloat(digits, 64) // the only error, overflow, gives infinity
	size := len(digits) + nameLength(s.rest()[len(digits):], false, false)
	if size > len(digits) {
		s.reject(t, s.rest()[:size]+" is neither a number nor a name", "write a number without its unit, or put the text in quotes")
	} else if math.IsInf(t.Number, 0) {
		s.reject(t, "this number is too large", "")
	}
	return size
}

var escapes = map[byte]byte{'n': '\n', 't': '\t', '\\': '\\', '"': '"', '\'': '\''}

func (s *scanner) quoted(t *Token) int {
	rest := s.rest()
	var text []byte
	for i := 1; i < len(rest) && (rest[i] != '\n' || s.LongTexts); i++ {
		c := rest[i]
		if c == rest[0] {
			t.Kind, t.Text = Quoted, strings.ToValidUTF8(string(text), "\ufffd")
			return i + 1
		}
		if c == '\\' && i+1 < len(rest) && escapes[rest[i+1]] != 0 {
			i++
			c = escapes[rest[i]]
		}
		text = append(text, c)
	}
	s.reject(t, "this text has no closing quote", "end it with "+rest[:1])
	line, _, _ := strings.Cut(rest, "\n")
	return len(line)
}
