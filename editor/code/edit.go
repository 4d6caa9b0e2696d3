package code

import "strings"

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Insert puts text in place of the selection.
func (b *Buffer) Insert(text string) {
	b.MoveTo(b.Replace(b.Selection(), lineEnds.Replace(strings.ToValidUTF8(text, "\ufffd"))), false)
}

// Type is Insert for one key. A closing bracket that starts a line goes under its partner's line, and one that is
// already there is stepped over.
func (b *Buffer) Type(r rune) {
	closes := strings.ContainsRune(")]}", r) && b.Selection().Empty() && !b.InProse(b.Caret)
	line := b.lines[b.Caret.Line]
	if closes && r == ')' && strings.HasPrefix(line[b.Caret.Byte:], ")") && strings.Count(line, "(") == strings.Count(line, ")") {
		b.MoveTo(b.Right(b.Caret), false)
		return
	}
	at := b.Selection().From
	b.Insert(string(r))
	if closes && at.Byte <= len(margin(line)) {
		if there, found := b.partner(at); found {
			b.Replace(Range{Pos{Line: at.Line}, at}, margin(b.lines[there.Line]))
		}
	}
}

// NewLine breaks the line, and indents the new one: further if the old one opens a level.
func (b *Buffer) NewLine() {
	b.Insert("")
	at, line := b.Caret, b.lines[b.Caret.Line]
	indent, last := margin(line[:at.Byte]), ""
	for _, t := range b.Tokens(at.Line) {
		if t.End <= at.Byte && t.Style != Comment {
			last = line[t.Start:t.End]
		}
	}
	gap := Range{Pos{at.Line, len(strings.TrimRight(line[:at.Byte], " \t"))}, Pos{at.Line, at.Byte + len(margin(line[at.Byte:]))}}
	if last == "" && gap.To != b.End(at.Line) { // the caret is in the margin, so the line just moves down
		b.MoveTo(b.Replace(gap, "\n"+margin(line)), false)
		return
	}
	closer := map[string]string{"(": ")", "[": "]", "{": "}"}[last]
	inner := indent
	if closer != "" || last == ":" && b.Language.keys || strings.EqualFold(last, "#body") || strings.EqualFold(last, "#variables") {
		inner += b.level(indent)
	}
	end := b.Replace(gap, "\n"+inner)
	if closer != "" && strings.HasPrefix(line[gap.To.Byte:], closer) {
		b.Replace(Range{end, end}, "\n"+indent)
	}
	b.MoveTo(end, false)
}

// level is one more level of a margin: a tab where there are tabs already.
func (b *Buffer) level(margin string) string {
	if strings.HasPrefix(margin, "\t") {
		return "\t"
	}
	return b.Language.Indent
}

// Erase removes the selection, or else the text from the caret to a place.
func (b *Buffer) Erase(to Pos) {
	if b.Selection().Empty() {
		b.Anchor = to
	}
	b.Insert("")
}

// Backspace erases the selection, a character, or one level of a margin.
func (b *Buffer) Backspace() {
	to := b.Left(b.Caret)
	if before := b.lines[b.Caret.Line][:b.Caret.Byte]; before != "" && strings.Trim(before, " ") == "" {
		to.Byte -= to.Byte % len(b.Language.Indent)
	}
	b.Erase(to)
}

// touched returns the first and last line of the selection. One of which nothing is selected does not count.
func (b *Buffer) touched() (first, last int) {
	r := b.Selection()
	if r.To.Byte == 0 && r.To.Line > r.From.Line {
		r.To.Line--
	}
	return r.From.Line, r.To.Line
}

// editLines changes the start of each line of the selection: so many bytes from a byte on give way to a text.
func (b *Buffer) editLines(edit func(line string) (at, remove int, text string)) {
	first, last := b.touched()
	r := b.Selection()
	for i := first; i <= last; i++ {
		at, remove, text := edit(b.lines[i])
		b.Replace(Range{Pos{i, at}, Pos{i, at + remove}}, text)
	}
	switch { // whole lines stay wholly selected
	case r.Empty() || r.From.Byte > 0:
	case b.Anchor.Compare(b.Caret) < 0:
		b.Anchor.Byte = 0
	default:
		b.Caret.Byte = 0
	}
}

// Tab indents the selected lines or, with no selection, goes on to the next stop.
func (b *Buffer) Tab() {
	if level := b.level(b.lines[b.Caret.Line]); b.Selection().Empty() {
		b.Insert(level[(b.Column(b.Caret)-1)%len(level):])
		return
	}
	b.editLines(func(line string) (int, int, string) {
		if line == "" {
			return 0, 0, ""
		}
		return 0, 0, b.level(line)
	})
}

// Outdent takes one level off the lines of the selection.
func (b *Buffer) Outdent() {
	b.editLines(func(line string) (int, int, string) { return 0, min(len(margin(line)), len(b.level(line))), "" })
}

// ToggleComment makes comments of the lines of the selection or, if they all are, makes code of them again.
func (b *Buffer) ToggleComment() {
	first, last := b.touched()
	all, least := true, -1
	for i := first; i <= last; i++ {
		if m := len(margin(b.lines[i])); m < len(b.lines[i]) || first == last {
			all = all && b.Language.commentMark(b.lines[i][m:]) != "" && b.TokenAt(Pos{i, m}).Style == Comment
			if least < 0 || m < least {
				least = m
			}
		}
	}
	b.editLines(func(line string) (int, int, string) {
		m := len(margin(line))
		mark := b.Language.commentMark(line[m:])
		switch {
		case m == len(line) && first != last:
			return 0, 0, ""
		case !all:
			return least, 0, b.Language.comments[0] + " "
		case strings.HasPrefix(line[m:], mark+" "):
			return m, len(mark) + 1, ""
		}
		return m, len(mark), ""
	})
}

// Duplicate repeats the lines of the selection below them, and moves the selection there.
func (b *Buffer) Duplicate() {
	first, last := b.touched()
	start := Pos{Line: first}
	b.Replace(Range{start, start}, b.Slice(Range{start, b.End(last)})+"\n")
}

// MoveLines moves the lines of the selection up (-1) or down (1).
func (b *Buffer) MoveLines(by int) {
	first, last := b.touched()
	if first+by < 0 || last+by >= len(b.lines) {
		return
	}
	caret, anchor, moved := b.Caret, b.Anchor, b.Slice(Range{Pos{Line: first}, b.End(last)})
	if by < 0 {
		b.Replace(Range{Pos{Line: first - 1}, b.End(last)}, moved+"\n"+b.lines[first-1])
	} else {
		b.Replace(Range{Pos{Line: first}, b.End(last + 1)}, b.lines[last+1]+"\n"+moved)
	}
	shift := func(p Pos) Pos {
		if p.Line += by; p.Line == len(b.lines) {
			return b.All().To
		}
		return p
	}
	b.Caret, b.Anchor = shift(caret), shift(anchor)
}

// Clip returns what Cut and Copy take: the selection, or else the caret's line.
func (b *Buffer) Clip() Range {
	if r := b.Selection(); !r.Empty() {
		return r
	}
	return b.WholeLine(b.Caret.Line)
}

// Step is the text after one step of the history. Steps of the same Run are one: they are a run of typing.
type Step struct {
	Name string // "Type", "Paste" and so on
	Run  int
	Text string
}
