package blocks

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// outline is a script that parses, as lists of blocks.
type outline struct {
	phrase.Editor
	file  *syntax.File
	top   *list
	lines []int // the byte at which each begins

	// rename renames a task or definition wherever it is used. If it is nil, only the declaration changes.
	rename func(word string, head *syntax.Head, name string) error
}

// list is the blocks between a pair of braces, or those of the whole script.
type list struct {
	within syntax.Span // not counting the braces
	blocks []*block
	owner  *block // nil for the whole script
	part   int    // of the owner
}

// The groups of blocks that are neither built-ins nor the phrase package's.
const declaring, remarking = "Declare", "Notes"

// block is a declaration, a statement or a comment.
type block struct {
	span  syntax.Span // with the comment that ends its last line
	group string      // "" for a call
	stmt  *syntax.Stmt
	parts []part
	more  func() []ui.Option // the branches, clauses and handlers that it could gain; may be nil
	in    *list
	index int
}

// part is a row of a block, and the list under it.
type part struct {
	phrase.Part
	start   int
	clause  bool // a line of a header, indented under the first
	body    *list
	remarks []syntax.Comment // those that stand in or after its text
}

func read(source string) (*outline, diag.List) {
	file, problems := syntax.ParseFile(source, diag.Place{})
	if len(problems) > 0 {
		return nil, problems
	}
	o := &outline{Editor: phrase.Editor{Source: source}, file: file, lines: []int{0}}
	for i := range len(source) {
		if source[i] == '\n' {
			o.lines = append(o.lines, i+1)
		}
	}
	blocks := append(o.declarations(), o.statements(file.Opening)...)
	slices.SortFunc(blocks, func(a, b *block) int { return cmp.Compare(a.span.Start, b.span.Start) })
	o.top = o.list(syntax.Span{End: len(source)}, blocks)
	return o, nil
}

func (o *outline) statements(body syntax.Block) []*block {
	blocks := make([]*block, len(body))
	for i, s := range body {
		b := &block{span: s.Span, stmt: s, more: func() []ui.Option { return o.Branches(s) }}
		if form := phrase.FormOf(s.Kind); form != nil {
			b.group = form.Group
		}
		start := s.Span.Start
		for _, p := range o.Parts(s) {
			b.parts = append(b.parts, part{Part: p, start: start})
			start = p.Braces.End
		}
		blocks[i] = b
	}
	return blocks
}

// comments returns those that begin within a span.
func (o *outline) comments(start, end int) []syntax.Comment {
	all := o.file.Comments
	from := func(at int) int { return sort.Search(len(all), func(i int) bool { return all[i].Span.Start >= at }) }
	return all[from(start):from(end)]
}

// list gathers some blocks, and the comments between them, and fills in what is under each.
func (o *outline) list(within syntax.Span, code []*block) *list {
	l := &list{within: within}
	add := func(b *block) {
		b.in, b.index, l.blocks = l, len(l.blocks), append(l.blocks, b)
	}
	at := within.Start
	notes := func(end int) {
		for _, c := range o.comments(at, end) {
			chips := func() []ui.Chip { return []ui.Chip{o.remark(c)} }
			add(&block{span: c.Span, group: remarking, parts: []part{{Part: phrase.Part{Chips: chips}, start: c.Span.Start}}})
		}
	}
	for _, b := range code {
		notes(b.span.Start)
		if after := o.comments(b.span.End, within.End); len(after) > 0 && strings.Trim(o.Source[b.span.End:after[0].Span.Start], " \t;") == "" {
			b.span.End = after[0].Span.End
		}
		for i := range b.parts {
			p, end := &b.parts[i], b.span.End
			if i+1 < len(b.parts) {
				end = b.parts[i+1].start
			}
			if p.Braces.End == 0 {
				p.remarks = o.comments(p.start, end)
				continue
			}
			p.remarks = slices.Concat(o.comments(p.start, p.Braces.Start), o.comments(p.Braces.End, end))
			p.body = o.list(syntax.Span{Start: p.Braces.Start + 1, End: p.Braces.End - 1}, o.statements(p.Body))
			p.body.owner, p.body.part = b, i
		}
		add(b)
		at = b.span.End
	}
	notes(within.End)
	return l
}

// remark returns the chip of a comment.
func (o *outline) remark(c syntax.Comment) ui.Chip {
	words := strings.TrimSpace(c.Text)
	return ui.Chip{Name: "note", Text: "# " + words, Look: ui.RemarkChip, Tip: words, Menu: func() ui.Chooser {
		return ui.Chooser{Hint: "Type the note", Options: func(typed string) []ui.Option {
			if typed == "" && words != "" {
				return []ui.Option{{Key: "reword", Label: "Change the words…", Typed: words}, {Key: "remove", Label: "Remove", Do: o.removal(c.Span)}}
			}
			text := strings.TrimSpace("# " + strings.Join(strings.Fields(typed), " "))
			return []ui.Option{{Key: "text", Label: text, Help: "A note for people. It changes nothing in play.", Do: o.Splice(c.Span, text)}}
		}}
	}}
}

// removal is the edit that takes out a comment, with the space before it.
func (o *outline) removal(s syntax.Span) func() error {
	return func() error { return o.Put(o.without(s)) }
}

// address says where a list is in a way that outlasts an edit: a block and one of its parts, for each level from the top.
type address []int

func (l *list) address() address {
	if l.owner == nil {
		return nil
	}
	return append(l.owner.in.address(), l.owner.index, l.part)
}

func (o *outline) find(a address) *list {
	l := o.top
	for ; len(a) > 0; a = a[2:] {
		l = l.blocks[a[0]].parts[a[1]].body
	}
	return l
}

// run is some blocks that follow each other in a list. An empty one is a gap, where blocks can be put.
type run struct {
	in       *list
	from, to int
}

func (b *block) alone() run { return run{b.in, b.index, b.index + 1} }

func (l *list) gap(index int) run { return run{l, index, index} }

func (l *list) end() run { return l.gap(len(l.blocks)) }

func (r run) span() syntax.Span {
	return syntax.Span{Start: r.in.blocks[r.from].span.Start, End: r.in.blocks[r.to-1].span.End}
}

// holds reports whether a block is one of the run's, or lies in one.
func (r run) holds(b *block) bool {
	for ; b != nil; b = b.in.owner {
		if b.in == r.in {
			return b.index >= r.from && b.index < r.to
		}
	}
	return false
}

// offset is a byte at which what is in scope at a gap is.
func (r run) offset() int {
	if r.from == 0 {
		return r.in.within.Start
	}
	return r.in.blocks[r.from-1].span.End
}

// at returns the innermost block that holds a byte, or nil.
func (o *outline) at(offset int) (found *block) {
	for l := o.top; l != nil; {
		i := sort.Search(len(l.blocks), func(i int) bool { return l.blocks[i].span.End > offset })
		if i == len(l.blocks) || l.blocks[i].span.Start > offset {
			break
		}
		found, l = l.blocks[i], nil
		for _, p := range found.parts {
			if p.body != nil && p.body.within.Start <= offset && offset < p.body.within.End {
				l = p.body
			}
		}
	}
	return found
}

// offsetOf returns the byte at a place, or the first that is not indentation if the place is before that.
func (o *outline) offsetOf(at diag.Place) int {
	start := o.lines[max(0, min(at.Line, len(o.lines))-1)]
	line, _, _ := strings.Cut(o.Source[start:], "\n")
	letters := []rune(line)
	return start + max(len(string(letters[:max(0, min(at.Column-1, len(letters)))])), len(o.indent(start)))
}

func (o *outline) placeOf(offset int) diag.Place {
	line := sort.SearchInts(o.lines, offset+1)
	return diag.Place{Line: line, Column: 1 + utf8.RuneCountInString(o.Source[o.lines[line-1]:offset])}
}
