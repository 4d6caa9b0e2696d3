package code

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// Search is some text to find within a line.
type Search struct {
	Text      string
	MatchCase bool
}

// In lists the matches in one line of a buffer.
func (s Search) In(b *Buffer, line int) (found []Range) {
	text := b.lines[line]
	for at := 0; at < len(text) && s.Text != ""; {
		size := s.starts(text[at:])
		if size > 0 {
			found = append(found, Range{Pos{line, at}, Pos{line, at + size}})
		}
		at += max(size, Cluster(text[at:]))
	}
	return found
}

// starts returns the length of the match at the start of a text, or 0. The two cases of a letter may differ in length.
func (s Search) starts(text string) (size int) {
	for _, want := range s.Text {
		r, n := utf8.DecodeRuneInString(text[size:])
		if n == 0 || r != want && (s.MatchCase || unicode.ToLower(r) != unicode.ToLower(want) && unicode.ToUpper(r) != unicode.ToUpper(want)) {
			return 0
		}
		size += n
	}
	return size
}

// All lists every match.
func (s Search) All(b *Buffer) (found []Range) {
	for line := range b.lines {
		found = append(found, s.In(b, line)...)
	}
	return found
}

// Next returns the first of some matches that starts at or after a place, or with back the last one before it, going round the ends.
func Next(all []Range, from Pos, back bool) (Range, bool) {
	if len(all) == 0 {
		return Range{}, false
	}
	i, _ := slices.BinarySearchFunc(all, from, func(r Range, p Pos) int { return r.From.Compare(p) })
	if back {
		i += len(all) - 1
	}
	return all[i%len(all)], true
}

// ReplaceAll replaces every match.
func (s Search) ReplaceAll(b *Buffer, with string) {
	for _, r := range slices.Backward(s.All(b)) {
		b.Replace(r, with)
	}
}
