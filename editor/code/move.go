package code

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Cluster returns the length in bytes of what a reader takes for the first character of a text: a letter with its
// accents, or an emoji that is made of several.
func Cluster(text string) int {
	const joiner = '\u200d'
	if len(text) < 2 || text[0] < utf8.RuneSelf && text[1] < utf8.RuneSelf {
		return min(len(text), 1)
	}
	flag := func(r rune) bool { return unicode.Is(unicode.Regional_Indicator, r) }
	before, size := utf8.DecodeRuneInString(text)
	for first := size; size < len(text); {
		r, more := utf8.DecodeRuneInString(text[size:])
		tone := r >= 0x1f3fb && r <= 0x1f3ff
		if !unicode.IsMark(r) && r != joiner && !tone && (before != joiner || r < utf8.RuneSelf) && (size != first || !flag(before) || !flag(r)) {
			break
		}
		before, size = r, size+more
	}
	return size
}

// InWord reports whether a character can be part of a name.
func InWord(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// Right returns the place one character on.
func (b *Buffer) Right(p Pos) Pos {
	if p == b.End(p.Line) && p.Line+1 < len(b.lines) {
		return Pos{Line: p.Line + 1}
	}
	return Pos{p.Line, p.Byte + Cluster(b.lines[p.Line][p.Byte:])}
}

// Left returns the place one character back.
func (b *Buffer) Left(p Pos) Pos {
	if p.Byte == 0 && p.Line > 0 {
		return b.End(p.Line - 1)
	}
	// A cluster can be told only from its start, and every ASCII character starts one.
	line, start := b.lines[p.Line], max(0, p.Byte-1)
	for start > 0 && line[start] >= utf8.RuneSelf {
		start--
	}
	for start < p.Byte && start+Cluster(line[start:]) < p.Byte {
		start += Cluster(line[start:])
	}
	return Pos{p.Line, start}
}

type class uint8

const (
	blank class = iota
	letter
	sign
)

// classAt sorts the character after a place. A variable's mark counts as one of its letters.
func (b *Buffer) classAt(p Pos) class {
	switch r, size := utf8.DecodeRuneInString(b.lines[p.Line][p.Byte:]); {
	case size == 0 || unicode.IsSpace(r):
		return blank
	case InWord(r) || r == b.Language.sigil:
		return letter
	}
	return sign
}

func (b *Buffer) skipRight(p Pos, over class) Pos {
	for p != b.End(p.Line) && b.classAt(p) == over {
		p = b.Right(p)
	}
	return p
}

func (b *Buffer) skipLeft(p Pos, over class) Pos {
	for p.Byte > 0 && b.classAt(b.Left(p)) == over {
		p = b.Left(p)
	}
	return p
}

// WordRight returns the end of the next word.
func (b *Buffer) WordRight(p Pos) Pos {
	if p == b.End(p.Line) {
		return b.Right(p)
	}
	p = b.skipRight(p, blank)
	return b.skipRight(p, b.classAt(p))
}

// WordLeft returns the start of the word before.
func (b *Buffer) WordLeft(p Pos) Pos {
	if p.Byte == 0 {
		return b.Left(p)
	}
	if p = b.skipLeft(p, blank); p.Byte == 0 {
		return p
	}
	return b.skipLeft(p, b.classAt(b.Left(p)))
}

// Word returns the word that touches a place, or else the run of signs or spaces there.
func (b *Buffer) Word(p Pos) Range {
	of := b.classAt(p)
	if p.Byte > 0 && (b.classAt(b.Left(p)) == letter || p == b.End(p.Line)) {
		of = b.classAt(b.Left(p))
	}
	return Range{b.skipLeft(p, of), b.skipRight(p, of)}
}

// WholeLine returns a line with its end.
func (b *Buffer) WholeLine(line int) Range { return Range{Pos{Line: line}, b.Right(b.End(line))} }

// Home returns the start of a line's text or, from there, the start of the line.
func (b *Buffer) Home(p Pos) Pos {
	if start := len(margin(b.lines[p.Line])); start != p.Byte {
		return Pos{p.Line, start}
	}
	return Pos{Line: p.Line}
}

func margin(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// bracketReach is how many lines away a bracket's partner is looked for.
const bracketReach = 500

// Brackets returns the bracket beside a place and its partner, if it has one. Those in comments and quotes do not count.
func (b *Buffer) Brackets(p Pos) (here, there Pos, found bool) {
	for _, at := range []int{p.Byte - 1, p.Byte} {
		if here = (Pos{p.Line, at}); at >= 0 && at < len(b.lines[p.Line]) {
			if there, found = b.partner(here); found {
				break
			}
		}
	}
	return here, there, found
}

func (b *Buffer) partner(of Pos) (Pos, bool) {
	const pairs = "()[]{}"
	i := strings.IndexByte(pairs, b.lines[of.Line][of.Byte])
	if i < 0 || b.TokenAt(of).Style != Sign {
		return of, false
	}
	own, other, step, depth := pairs[i], pairs[i^1], 1-2*(i%2), 0
	for line := of.Line; line >= 0 && line < len(b.lines) && (line-of.Line)*step < bracketReach; line += step {
		if !strings.ContainsAny(b.lines[line], pairs[i&^1:][:2]) {
			continue
		}
		tokens := b.Tokens(line)
		for n := range tokens {
			if step < 0 {
				n = len(tokens) - 1 - n
			}
			at := Pos{line, tokens[n].Start}
			if tokens[n].Style != Sign || at.Compare(of) == -step {
				continue
			}
			switch b.lines[line][at.Byte] {
			case own:
				depth++
			case other:
				if depth--; depth == 0 {
					return at, true
				}
			}
		}
	}
	return of, false
}
