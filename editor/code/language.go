package code

import (
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"troupe/runtime/script/syntax"
)

// Language is as much of a notation as can be told from one line at a time.
type Language struct {
	Name     string
	Keywords []string
	Indent   string // one level

	comments []string // marks that start one; the first is the one that is written
	sigil    rune     // starts a variable
	quotes   string
	blocks   bool // it has /* comments */
	longText bool // quoted text may run over lines
	anyCase  bool // in its keywords
	dashes   bool // a name may hold them
	lisp     bool // a call's name follows its bracket
	keys     bool // a word before a colon is a key, and a line that ends in a colon opens a level
	constant []string
}

var javaComments = []string{"//", "#"}

// The languages of a project's files.
var (
	Script = &Language{Name: "Troupe script", Indent: "  ", comments: []string{"#"}, sigil: '?', quotes: `"'`,
		Keywords: syntax.Keywords(),
		constant: []string{"true", "false", "self", "world"}}
	TDL = &Language{Name: "TDL", Indent: "    ", comments: javaComments, quotes: `"'`, blocks: true, anyCase: true, dashes: true,
		Keywords: strings.Fields(`TASK #Variables #Body #end PAR DO UNTIL EVERY IF THEN ELSE set believe forget wait
			boolean integer float string entity vector relation list of entities vectors`),
		constant: []string{"true", "false", "self"}}
	JAM = &Language{Name: "JAM", Indent: "    ", comments: javaComments, sigil: '$', quotes: `"'`, blocks: true, longText: true, dashes: true, keys: true,
		Keywords: strings.Fields(`GOALS FACTS OBSERVER PLAN NAME DOCUMENTATION ATTRIBUTES GOAL CONCLUDE PRECONDITION CONTEXT UTILITY BODY
			EFFECTS FAILURE ACHIEVE PERFORM MAINTAIN QUERY AND OR PARALLEL ATOMIC DO DO_ALL DO_ANY WHEN WHILE WAIT TEST FACT RETRIEVE
			ASSERT RETRACT UPDATE ASSIGN EXECUTE POST UNPOST SUCCEED FAIL`)}
	Rules = &Language{Name: "Rule plans", Indent: "  ", comments: javaComments, sigil: '?', quotes: `"'`, blocks: true, anyCase: true, dashes: true, keys: true, lisp: true,
		Keywords: strings.Fields("Plan name priority states preconditions effects Add Del Eval not"),
		constant: []string{"true", "false"}}
	PDDL = &Language{Name: "PDDL", Indent: "  ", comments: []string{";"}, sigil: '?', anyCase: true, dashes: true, lisp: true,
		Keywords: strings.Fields(`define domain problem and or not imply forall exists when either increase minimize :requirements :types
			:constants :predicates :functions :action :parameters :precondition :effect :domain :objects :init :goal :metric`)}
	YAML = &Language{Name: "YAML", Indent: "  ", comments: []string{"#"}, sigil: '?', quotes: `"'`, keys: true, constant: []string{"true", "false"}}
	// Plain is any other text.
	Plain = &Language{Name: "Text", Indent: "  ", comments: []string{"#"}}
)

var languages = map[string]*Language{".act": Script, ".tdl": TDL, ".jam": JAM, ".rules": Rules, ".pddl": PDDL, ".yaml": YAML, ".yml": YAML}

// For returns the language that a file's extension names.
func For(file string) *Language {
	if l := languages[strings.ToLower(path.Ext(file))]; l != nil {
		return l
	}
	return Plain
}

// Style is what a piece of a line is, and so its colour.
type Style uint8

// The styles.
const (
	Name Style = iota
	Call       // a name with arguments
	Keyword
	Variable
	Number // or another constant
	Quoted
	Comment
	Sign // one character
)

// Token is a piece of a line, in bytes. Only white space lies between tokens.
type Token struct {
	Start, End int
	Style      Style
}

// state is what is open at the end of a line: nothing, a comment, or else the quote that will close a text.
type state byte

const inComment state = '*'

// Tokens splits a line.
func (b *Buffer) Tokens(line int) []Token {
	l, open := b.Language, state(0)
	if l.blocks {
		if len(b.states) == 0 {
			b.states = append(b.states, 0)
		}
		for n := len(b.states); n <= line; n++ {
			b.states = append(b.states, l.scan(b.lines[n-1], b.states[n-1], func(Token) {}))
		}
		open = b.states[line]
	}
	var tokens []Token
	l.scan(b.lines[line], open, func(t Token) { tokens = append(tokens, t) })
	return tokens
}

// TokenAt returns the token that holds the character after a place, or an empty one there.
func (b *Buffer) TokenAt(p Pos) Token {
	for _, t := range b.Tokens(p.Line) {
		if t.Start <= p.Byte && p.Byte < t.End {
			return t
		}
	}
	return Token{Start: p.Byte, End: p.Byte}
}

// InProse reports whether what is typed at a place would be in a comment or in quotes.
func (b *Buffer) InProse(p Pos) bool {
	if p.Byte == 0 {
		return false
	}
	t := b.TokenAt(Pos{p.Line, p.Byte - 1})
	text := b.lines[p.Line][t.Start:t.End]
	return t.Style == Comment || t.Style == Quoted && (p.Byte < t.End || len(text) < 2 || text[0] != text[len(text)-1])
}

func (l *Language) scan(line string, open state, emit func(Token)) state {
	for at := 0; at < len(line); {
		rest := line[at:]
		r, size := utf8.DecodeRuneInString(rest)
		t := Token{Start: at, Style: Sign}
		switch {
		case open != 0:
			t.Style, size, open = closing(rest, 0, open)
		case unicode.IsSpace(r):
			at += size
			continue
		case l.blocks && strings.HasPrefix(rest, "/*"):
			t.Style, size, open = closing(rest, 2, inComment)
		case (r == '#' || r == ':') && l.isKeyword(rest[:1+l.nameLength(rest[1:])]):
			t.Style, size = Keyword, 1+l.nameLength(rest[1:])
		case l.commentMark(rest) != "":
			t.Style, size = Comment, len(rest)
		case strings.ContainsRune(l.quotes, r):
			t.Style, size, open = closing(rest, 1, state(r))
		case r == l.sigil && r != 0:
			t.Style, size = Variable, 1+l.nameLength(rest[1:])
		case r >= '0' && r <= '9':
			t.Style, size = Number, len(rest)-len(strings.TrimLeftFunc(rest, func(r rune) bool { return r == '.' || InWord(r) }))
		case InWord(r):
			size = l.nameLength(rest)
			t.Style = l.styleOf(line[:at], rest[:size], rest[size:])
		default:
			size = Cluster(rest)
		}
		at += size
		t.End = at
		emit(t)
	}
	if open != inComment && !l.longText {
		return 0
	}
	return open
}

// closing finds the end of a comment or quoted text that is open after some bytes.
func closing(text string, from int, open state) (style Style, size int, after state) {
	if open == inComment {
		if i := strings.Index(text[from:], "*/"); i >= 0 {
			return Comment, from + i + 2, 0
		}
		return Comment, len(text), open
	}
	for i := from; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case byte(open):
			return Quoted, i + 1, 0
		}
	}
	return Quoted, len(text), open
}

func (l *Language) commentMark(text string) string {
	for _, mark := range l.comments {
		if strings.HasPrefix(text, mark) {
			return mark
		}
	}
	return ""
}

func (l *Language) nameLength(text string) int {
	for i, r := range text {
		if InWord(r) {
			continue
		}
		if next, _ := utf8.DecodeRuneInString(text[i+1:]); r != '-' || !l.dashes || i == 0 || !InWord(next) {
			return i
		}
	}
	return len(text)
}

func (l *Language) isKeyword(word string) bool {
	return slices.ContainsFunc(l.Keywords, func(k string) bool {
		return k == word || l.anyCase && len(k) == len(word) && strings.EqualFold(k, word)
	})
}

// bracketed are the keywords of Troupe script that a bracket may touch. Any other is then a name, as in on(cup, table).
var bracketed = strings.Fields("and or not in if while for until when wait require needs gives achieve")

func (l *Language) styleOf(before, word, after string) Style {
	called := strings.HasPrefix(after, "(")
	switch {
	case strings.HasSuffix(before, "."):
		return Name
	case l.isKeyword(word) && (l != Script || !called || slices.Contains(bracketed, word)):
		return Keyword
	case slices.Contains(l.constant, word):
		return Number
	case called, l.lisp && strings.HasSuffix(before, "("), l.keys && strings.HasPrefix(after, ":"):
		return Call
	}
	return Name
}
