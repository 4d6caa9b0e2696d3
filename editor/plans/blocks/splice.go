package blocks

import (
	"errors"
	"slices"
	"strings"

	"troupe/editor/phrase"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

const (
	unit     = "  " // of indentation
	longLine = 100  // bytes, past which a list that is on one line is spread over several
)

func (o *outline) lineStart(at int) int { return strings.LastIndexByte(o.Source[:at], '\n') + 1 }

// lineEnd is where the line's break is, or the end of the text.
func (o *outline) lineEnd(at int) int {
	line, _, _ := strings.Cut(o.Source[at:], "\n")
	return at + len(line)
}

// indent returns the white space that begins the line of a byte.
func (o *outline) indent(at int) string {
	line := o.Source[o.lineStart(at):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (o *outline) beginsLine(at int) bool { return o.lineStart(at)+len(o.indent(at)) == at }

func (o *outline) endsLine(at int) bool {
	return strings.Trim(o.Source[at:o.lineEnd(at)], " \t;") == ""
}

// written returns some blocks as they would be written at the margin.
func (o *outline) written(r run) string {
	return strings.ReplaceAll(o.Text(r.span()), "\n"+o.indent(r.span().Start), "\n")
}

// indented is the reverse of written: it indents every line but the first and the empty ones.
func indented(text, indent string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if i > 0 && line != "" {
			lines[i] = indent + line
		}
	}
	return strings.Join(lines, "\n")
}

// tidied takes the margin off text from elsewhere, such as the clipboard.
func tidied(text string) string {
	text = strings.TrimLeft(strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), " \t\n"), "\n")
	bare := strings.TrimLeft(text, " \t")
	return strings.ReplaceAll(bare, "\n"+text[:len(text)-len(bare)], "\n")
}

func (o *outline) spliced(s syntax.Span, text string) string {
	return o.Source[:s.Start] + text + o.Source[s.End:]
}

// replaced returns the source with other text in the place of some blocks.
func (o *outline) replaced(r run, text string) string {
	return o.spliced(r.span(), indented(text, o.indent(r.span().Start)))
}

// without returns the source with a span taken out, and with it its lines or else one of the semicolons beside it.
func (o *outline) without(s syntax.Span) string {
	switch before := strings.TrimRight(o.Source[:s.Start], " \t;"); {
	case o.beginsLine(s.Start) && o.endsLine(s.End):
		s = syntax.Span{Start: o.lineStart(s.Start), End: min(o.lineEnd(s.End)+1, len(o.Source))}
		above, below := o.Source[:s.Start], o.Source[s.End:]
		if strings.HasPrefix(below, "\n") && (above == "" || strings.HasSuffix(above, "\n\n")) {
			s.End++
		} else if below == "" && strings.HasSuffix(above, "\n\n") {
			s.Start--
		}
	case o.endsLine(s.End) || !o.beginsLine(s.Start) && !strings.HasSuffix(before, "{"):
		s.Start = len(before)
	default:
		s.End = len(o.Source) - len(strings.TrimLeft(o.Source[s.End:], " \t;"))
	}
	return o.spliced(s, "")
}

// sorts says whether some text can stand at the top of a script and whether within braces, and if neither, why.
func sorts(text string) (top, inner bool, why error) {
	_, asFile := syntax.ParseFile(text, diag.Place{})
	_, asLine := syntax.ParseLine(text, diag.Place{})
	if top, inner = len(asFile) == 0, len(asLine) == 0; !top && !inner {
		why = phrase.Refusal(asLine)
	}
	return top, inner, why
}

// spread returns the source with each of a list's blocks, and its closing brace, beginning a line.
func (o *outline) spread(l *list) string {
	source, outer, inner := o.Source, "", ""
	breakBefore := func(at int, indent string) {
		if !o.beginsLine(at) {
			source = strings.TrimRight(source[:at], " \t;") + "\n" + indent + source[at:]
		}
	}
	if l.owner != nil {
		outer = o.indent(l.owner.span.Start)
		inner = outer + unit
		breakBefore(l.within.End, outer)
	}
	for _, b := range slices.Backward(l.blocks) {
		breakBefore(b.span.Start, inner)
	}
	return source
}

// roomAt reports whether a gap is between two lines.
func (o *outline) roomAt(gap run) bool {
	if gap.from < len(gap.in.blocks) {
		return o.beginsLine(gap.in.blocks[gap.from].span.Start)
	}
	return gap.in.owner == nil || o.beginsLine(gap.in.within.End)
}

// inline returns the source with some text put in a gap on a line that it shares, or "" if it would not read well there.
func (o *outline) inline(gap run, text string) string {
	l, at := gap.in, gap.offset()
	switch {
	case l.owner == nil || strings.ContainsAny(text, "\n#{") || strings.Contains(o.Text(l.within), "\n"),
		o.lineEnd(at)-o.lineStart(at)+len(text) > longLine:
		return ""
	case gap.from > 0:
		return o.spliced(phrase.At(at), "; "+text)
	case len(l.blocks) > 0:
		return o.spliced(phrase.At(l.blocks[0].span.Start), text+"; ")
	case o.beginsLine(l.owner.span.Start) && !slices.ContainsFunc(l.owner.parts, func(p part) bool {
		return p.body != nil && len(p.body.blocks) > 0 && !strings.Contains(o.Text(p.body.within), "\n")
	}):
		return ""
	}
	return o.spliced(l.within, " "+text+" ")
}

// onLines returns the source with some text put on lines of its own, in a gap that has room.
func (o *outline) onLines(gap run, text string) string {
	l := gap.in
	var at int
	var indent string
	switch {
	case gap.from < len(l.blocks):
		at = l.blocks[gap.from].span.Start
		indent = o.indent(at)
	case l.owner == nil && o.Source != "" && !strings.HasSuffix(o.Source, "\n"):
		return o.Source + "\n\n" + text + "\n"
	case l.owner == nil:
		at = len(o.Source)
	case gap.from > 0 && o.beginsLine(l.blocks[gap.from-1].span.Start):
		at, indent = l.within.End, o.indent(l.blocks[gap.from-1].span.Start)
	default:
		at, indent = l.within.End, o.indent(l.owner.span.Start)+unit
	}
	at, text = o.lineStart(at), indent+indented(text, indent)+"\n"
	// Declarations stand apart, though not from a comment above, which is about them.
	if l.owner == nil && (strings.Contains(text, "{") || gap.from == len(l.blocks) && gap.from > 0 && l.blocks[gap.from-1].group == declaring) {
		if gap.from < len(l.blocks) {
			text += "\n"
		}
		if gap.from > 0 && l.blocks[gap.from-1].group != remarking && !strings.HasSuffix(o.Source[:at], "\n\n") {
			text = "\n" + text
		}
	}
	return o.spliced(phrase.At(at), text)
}

func reread(source string) (*outline, error) {
	o, problems := read(source)
	return o, phrase.Refusal(problems)
}

// insert returns the outline with some text in a gap, and the blocks that it has become.
func (o *outline) insert(gap run, text string) (*outline, run, error) {
	at, had := gap.in.address(), len(gap.in.blocks)
	source := o.inline(gap, text)
	// A list that is to be spread needs those round it to be, as far as they share its line.
	for source == "" && !o.roomAt(gap) {
		l := gap.in
		for l.owner != nil && !o.beginsLine(l.owner.span.Start) {
			l = l.owner.in
		}
		var err error
		if o, err = reread(o.spread(l)); err != nil {
			return nil, run{}, err
		}
		gap.in = o.find(at)
	}
	if source == "" {
		source = o.onLines(gap, text)
	}
	o, err := reread(source)
	if err != nil {
		return nil, run{}, err
	}
	l := o.find(at)
	return o, run{l, gap.from, gap.from + len(l.blocks) - had}, nil
}

// move returns the outline with some blocks in a gap, and where they are now.
func (o *outline) move(r, gap run) (*outline, run, error) {
	if r.holds(gap.in.owner) {
		return nil, run{}, errors.New("a block cannot go inside itself")
	}
	from, to := r.in.address(), append(gap.in.address(), gap.from)
	if n := len(from); len(to) > n && slices.Equal(to[:n], from) && to[n] > r.from {
		to[n] = max(r.from, to[n]-(r.to-r.from))
	}
	rest, err := reread(o.without(r.span()))
	if err != nil {
		return nil, run{}, err
	}
	return rest.insert(rest.find(to[:len(to)-1]).gap(to[len(to)-1]), o.written(r))
}

// rescued returns what the source has become after a change to a block's chips, with any comment that stood within
// the changed text put back, above the block.
func (o *outline) rescued(source string) (*outline, error) {
	changed, err := reread(source)
	if err != nil || len(changed.file.Comments) >= len(o.file.Comments) {
		return changed, err
	}
	start, end := difference(o.Source, source)
	b := o.at(start)
	if b == nil || b.group == remarking {
		return changed, nil
	}
	var lost []string
	for _, p := range b.parts {
		for _, c := range p.remarks {
			text := o.Text(c.Span)
			// If nothing but the comment has gone, that is what was asked for.
			if c.Span.Start >= start && c.Span.Start < end && len(strings.TrimSpace(o.Source[start:end])) > len(text) &&
				!strings.Contains(source[start:end+len(source)-len(o.Source)], text) {
				lost = append(lost, text)
			}
		}
	}
	if lost != nil {
		changed, _, err = changed.insert(changed.find(b.in.address()).gap(b.index), strings.Join(lost, "\n"))
	}
	return changed, err
}

// difference returns the part of an old text that is not as it is in a new one. What is added at a block's start counts as before it.
func difference(old, now string) (start, end int) {
	end = len(old)
	for at := len(now); end > 0 && at > 0 && old[end-1] == now[at-1]; at-- {
		end--
	}
	for start < min(end, end+len(now)-len(old)) && old[start] == now[start] {
		start++
	}
	return start, end
}
