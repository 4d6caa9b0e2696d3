// Package code is a text editor without its picture: the lines, the caret, and what each key does to them.
// No edit or query here looks at more than the lines near it, but for those that search.
package code

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Pos is a place between two characters: a line and a byte in it, both counted from 0.
type Pos struct{ Line, Byte int }

// Compare orders two places.
func (p Pos) Compare(q Pos) int {
	return cmp.Or(cmp.Compare(p.Line, q.Line), cmp.Compare(p.Byte, q.Byte))
}

// Range is the text from one place up to a later one.
type Range struct{ From, To Pos }

// Empty reports whether the range holds nothing.
func (r Range) Empty() bool { return r.From == r.To }

// Buffer is a text and the selection in it, which runs from Anchor to Caret.
type Buffer struct {
	Caret, Anchor Pos
	Language      *Language
	OnReplace     func(old, now Range) // may be nil

	lines   []string
	states  []state // at the start of each line, for as many as are known
	version int
}

// New makes a buffer with the caret at its start.
func New(text string, language *Language) *Buffer {
	return &Buffer{lines: strings.Split(text, "\n"), Language: language}
}

// Text returns the whole text.
func (b *Buffer) Text() string { return strings.Join(b.lines, "\n") }

// Version counts the changes to the text.
func (b *Buffer) Version() int { return b.version }

// Lines counts the lines. There is always one.
func (b *Buffer) Lines() int { return len(b.lines) }

// Line returns a line without its end.
func (b *Buffer) Line(i int) string { return b.lines[i] }

// End returns the end of a line.
func (b *Buffer) End(line int) Pos { return Pos{line, len(b.lines[line])} }

// All is the whole text.
func (b *Buffer) All() Range { return Range{To: b.End(len(b.lines) - 1)} }

// At returns the place nearest to a line and a column in characters, both counted from 1 as in a diagnostic.
func (b *Buffer) At(line, column int) Pos {
	p := Pos{Line: max(0, min(line, len(b.lines))-1)}
	for text := b.lines[p.Line]; column > 1 && p.Byte < len(text); column-- {
		_, size := utf8.DecodeRuneInString(text[p.Byte:])
		p.Byte += size
	}
	return p
}

// Column is the reverse of At.
func (b *Buffer) Column(p Pos) int { return utf8.RuneCountInString(b.lines[p.Line][:p.Byte]) + 1 }

// Selection returns what is selected, which is empty at a plain caret.
func (b *Buffer) Selection() Range {
	if b.Anchor.Compare(b.Caret) > 0 {
		return Range{b.Caret, b.Anchor}
	}
	return Range{b.Anchor, b.Caret}
}

// Select selects a range, with the caret at its end.
func (b *Buffer) Select(r Range) { b.Anchor, b.Caret = r.From, r.To }

// MoveTo moves the caret, and with extend leaves the anchor behind.
func (b *Buffer) MoveTo(p Pos, extend bool) {
	if b.Caret = p; !extend {
		b.Anchor = p
	}
}

// Slice returns the text of a range.
func (b *Buffer) Slice(r Range) string {
	if r.From.Line == r.To.Line {
		return b.lines[r.From.Line][r.From.Byte:r.To.Byte]
	}
	parts := slices.Clone(b.lines[r.From.Line : r.To.Line+1])
	parts[0], parts[len(parts)-1] = parts[0][r.From.Byte:], parts[len(parts)-1][:r.To.Byte]
	return strings.Join(parts, "\n")
}

// Replace puts text in place of a range, and returns where it ends. The selection stays with the text that it was on.
func (b *Buffer) Replace(r Range, text string) Pos {
	if r.Empty() && text == "" {
		return r.To
	}
	lines := strings.Split(text, "\n")
	last := len(lines) - 1
	lines[0] = b.lines[r.From.Line][:r.From.Byte] + lines[0]
	end := Pos{r.From.Line + last, len(lines[last])}
	lines[last] += b.lines[r.To.Line][r.To.Byte:]
	b.lines = slices.Replace(b.lines, r.From.Line, r.To.Line+1, lines...)
	b.states = b.states[:min(len(b.states), r.From.Line+1)]
	b.version++
	now := Range{r.From, end}
	b.Caret, b.Anchor = b.Caret.After(r, now), b.Anchor.After(r, now)
	if b.OnReplace != nil {
		b.OnReplace(r, now)
	}
	return end
}

// After returns where a place has gone once one range has been replaced by another.
func (p Pos) After(old, now Range) Pos {
	switch {
	case p.Compare(old.From) < 0, p == old.From && !old.Empty():
		return p
	case p.Compare(old.To) < 0:
		return now.To
	case p.Line == old.To.Line:
		return Pos{now.To.Line, now.To.Byte + p.Byte - old.To.Byte}
	}
	return Pos{p.Line + now.To.Line - old.To.Line, p.Byte}
}

// SetText changes only the part that differs from another text, and returns where that part ends.
func (b *Buffer) SetText(text string) (end Pos, changed bool) {
	old := b.Text()
	if old == text {
		return b.Caret, false
	}
	shorter := min(len(old), len(text))
	head, tail := 0, 0
	for head < shorter && old[head] == text[head] {
		head++
	}
	for head > 0 && head < len(old) && !utf8.RuneStart(old[head]) {
		head--
	}
	for tail < shorter-head && old[len(old)-1-tail] == text[len(text)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(old[len(old)-tail]) {
		tail--
	}
	at := func(offset int) Pos {
		return Pos{strings.Count(old[:offset], "\n"), offset - strings.LastIndexByte(old[:offset], '\n') - 1}
	}
	return b.Replace(Range{at(head), at(len(old) - tail)}, text[head:len(text)-tail]), true
}

// Rewrite is SetText for a change all through the text, such as its layout: the caret keeps its line and column.
func (b *Buffer) Rewrite(text string) {
	line, column := b.Caret.Line+1, b.Column(b.Caret)
	if _, changed := b.SetText(text); changed {
		b.MoveTo(b.At(line, column), false)
	}
}
