package vrml

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"troupe/formats/internal/reading"
)

type tokenKind uint8

const (
	end tokenKind = iota
	word
	number
	quoted
	mark // one of { } [ ]
)

type token struct {
	kind   tokenKind
	text   string
	number float64 // wide enough for an index, or the four bytes of a pixel
	line   int
	joined bool // only a comma parts it from the one before
}

func (t token) is(text string) bool { return t.kind != quoted && t.text == text }

// scanner cuts text into tokens. Commas are spaces.
type scanner struct {
	rest string
	line int
}

const hardSpace = '\u00a0' // which text pasted from a page has for spaces

func (s *scanner) skipSpace() {
	for s.rest != "" {
		switch c := s.rest[0]; {
		case c == '#':
			_, s.rest, _ = strings.Cut(s.rest, "\n")
			s.line++
		case c == '\n':
			s.rest, s.line = s.rest[1:], s.line+1
		case c <= ' ' || c == ',':
			s.rest = s.rest[1:]
		case strings.HasPrefix(s.rest, string(hardSpace)):
			s.rest = s.rest[len(string(hardSpace)):]
		default:
			return
		}
	}
}

func (s *scanner) next() token {
	before := s.rest
	s.skipSpace()
	t := token{line: s.line, joined: len(before) == len(s.rest)+1 && before[0] == ','}
	switch {
	case s.rest == "":
		return t
	case s.rest[0] == '"':
		return s.quoted()
	}
	length := strings.IndexFunc(s.rest, func(c rune) bool {
		return c <= ' ' || c == hardSpace || c == ',' || c == '"' || c == '#' || c == '{' || c == '}' || c == '[' || c == ']'
	})
	switch t.kind = word; {
	case length < 0:
		length = len(s.rest)
	case length == 0:
		t.kind, length = mark, 1
	}
	t.text, s.rest = s.rest[:length], s.rest[length:]
	if first, _ := utf8.DecodeRuneInString(t.text); !strings.ContainsRune("0123456789+-."+reading.Minuses, first) && t.text != "nan" && t.text != "inf" {
		return t
	}
	if len(t.text) > 2 && (t.text[1] == 'x' || t.text[1] == 'X') {
		if whole, err := strconv.ParseUint(t.text, 0, 32); err == nil {
			t.kind, t.number = number, float64(whole)
		}
	} else if whole, err := strconv.ParseInt(t.text, 10, 40); err == nil {
		t.kind, t.number = number, float64(whole)
	} else if v, _, ok := reading.Number(t.text); ok {
		t.kind, t.number = number, float64(v)
	}
	return t
}

// quoted reads a string. A backslash escapes only a quote or itself, so one in a Windows path stays.
func (s *scanner) quoted() token {
	t := token{kind: quoted, line: s.line}
	var text []byte
	for i := 1; i < len(s.rest); i++ {
		switch c := s.rest[i]; {
		case c == '"':
			t.text, s.rest = string(text), s.rest[i+1:]
			return t
		case c == '\\' && i+1 < len(s.rest) && (s.rest[i+1] == '"' || s.rest[i+1] == '\\'):
			i++
		case c == '\n':
			s.line++
		}
		text = append(text, s.rest[i])
	}
	s.rest = ""
	return token{line: t.line}
}
