package vrml

import (
	"strconv"
	"strings"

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
}

func (t token) is(text string) bool { return t.kind != quoted && t.text == text }

// scanner cuts text into tokens. Commas are spaces.
type scanner struct {
	rest string
	line int
}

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
		default:
			return
		}
	}
}

func (s *scanner) next() token {
	s.skipSpace()
	t := token{line: s.line}
	switch {
	case s.rest == "":
		return t
	case s.rest[0] == '"':
		return s.quoted()
	}
	length := strings.IndexFunc(s.rest, func(c rune) bool {
		return c <= ' ' || c == ',' || c == '"' || c == '#' || c == '{' || c == '}' || c == '[' || c == ']'
	})
	switch t.kind = word; {
	case length < 0:
		length = len(s.rest)
	case length == 0:
		t.kind, length = mark, 1
	}
	t.text, s.rest = s.rest[:length], s.rest[length:]
	if !strings.Contains("0123456789+-.", t.text[:1]) && t.text != "nan" && t.text != "inf" {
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
