package syntax

import (
	"cmp"
	"slices"
	"strings"

	"troupe/runtime/diag"
)

const (
	indentation = "  "
	// wideLine is the number of columns past which a header that has no layout of its own is broken into lines.
	wideLine = 100
)

// printer writes a tree as text. It ends a line only when it begins the next, so that a comment can still join the end of it.
type printer struct {
	out      strings.Builder
	source   string
	native   bool
	comments []Comment // those not yet written
	depth    int
	lines    int
	opening  bool // nothing has followed the last opening brace, so no blank line may
	remarked bool // the line ends in a comment
	parted   bool // the next line must have a blank one before it
}

// Print writes a file as Troupe script, with its comments, and with a blank line wherever its source has any between things.
// If the source is Troupe script, its line breaks in headers and expressions stay, and so do blocks that fill only one line.
func Print(file *File) string {
	p := &printer{source: file.Source, native: file.Native, comments: file.Comments}
	wasLong := false
	for _, d := range p.declarations(file) {
		p.parted = !p.native && (d.long || wasLong)
		p.line(d.span.Start, true)
		d.print()
		wasLong = d.long
	}
	if p.flush(len(p.source) + 1); p.out.Len() > 0 {
		p.write("\n")
	}
	return p.out.String()
}

// Format lays a script out in the standard way. One with errors is returned as it is.
func Format(source string, place diag.Place) (string, diag.List) {
	file, problems := ParseFile(source, place)
	if problems.HasErrors() {
		return source, problems
	}
	return Print(file), problems
}

// String writes the statement as script, with no comments.
func (s *Stmt) String() string {
	var p printer
	p.statement(s)
	return p.out.String()
}

// String writes the expression as script, on one line.
func (e *Expr) String() string {
	var p printer
	p.expr(e, 0)
	return p.out.String()
}

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.out.WriteString(text)
	}
}

// broken reports whether the author began a new line between two bytes.
func (p *printer) broken(from, to int) bool {
	return p.native && from < to && to <= len(p.source) && strings.Contains(p.source[from:to], "\n")
}

// spaceBefore returns the white space that precedes a byte of the source, and whether nothing else does.
func (p *printer) spaceBefore(at int) (space string, first bool) {
	before := p.source[:min(at, len(p.source))]
	rest := strings.TrimRight(before, " \t\r\n")
	return before[len(rest):], rest == ""
}

// line begins a new line for what starts at a byte of the source, after the comments that come before that.
func (p *printer) line(start int, blankAllowed bool) {
	p.flush(start)
	space, _ := p.spaceBefore(start)
	p.newLine(blankAllowed && strings.Count(space, "\n") > 1)
}

func (p *printer) newLine(blank bool) {
	if p.out.Len() > 0 {
		if p.write("\n"); (blank || p.parted) && !p.opening {
			p.write("\n")
		}
	}
	p.write(strings.Repeat(indentation, p.depth))
	p.opening, p.remarked, p.parted = false, false, false
	p.lines++
}

func (p *printer) hasComment(before int) bool {
	return len(p.comments) > 0 && p.comments[0].Span.Start < before
}

// flush writes the comments that come before a byte. A new line must follow.
func (p *printer) flush(before int) {
	for ; p.hasComment(before); p.comments = p.comments[1:] {
		c := p.comments[0]
		space, first := p.spaceBefore(c.Span.Start)
		if breaks := strings.Count(space, "\n"); breaks > 0 || first || p.remarked || p.out.Len() == 0 {
			p.newLine(breaks > 1)
		} else {
			p.write(strings.Repeat(" ", max(len(space), 1))) // as many as there were, which keeps a column of comments
		}
		p.write("#", c.Text)
		p.remarked = true
	}
}

type declaration struct {
	span  Span
	place diag.Place
	long  bool // it has a body
	print func()
}

// declarations returns all that a file holds, in the order of its source.
func (p *printer) declarations(file *File) []declaration {
	var all []declaration
	add := func(span Span, place diag.Place, long bool, write func()) {
		all = append(all, declaration{span, place, long, write})
	}
	for _, h := range file.Shares {
		add(h.Span, h.Place, false, func() { p.head("share ", h, false) })
	}
	for _, s := range file.Opening {
		add(s.Span, s.Place, false, func() { p.statement(s) })
	}
	for _, d := range file.Defines {
		add(d.Span, d.Place, false, func() {
			p.head("define ", &d.Head, false)
			p.write(" =")
			p.continued(d.Span.Start, d.Condition, 0)
		})
	}
	for _, s := range file.Sentences {
		add(s.Span, s.Place, false, func() { p.sentence(s) })
	}
	for _, t := range file.Tasks {
		add(t.Span, t.Place, true, func() {
			p.head("task ", &t.Head, true)
			p.routine(t.Span.Start, &t.Routine, t.clauses())
		})
	}
	for _, plan := range file.Plans {
		add(plan.Span, plan.Place, true, func() {
			p.write("plan ", plan.Name, " for ", statementWord[plan.Kind], " ")
			p.expr(plan.Goal, 0)
			p.routine(plan.Goal.Span.End, &plan.Routine, plan.clauses())
		})
	}
	for _, r := range file.Rules {
		add(r.Span, r.Place, true, func() {
			p.write("rule ", r.Name)
			p.routine(r.Span.Start, &Routine{With: r.With, Body: r.Body, Braces: [len(partLabels)]Span{r.Braces}}, r.clauses())
		})
	}
	slices.SortStableFunc(all, func(a, b declaration) int {
		return cmp.Or(cmp.Compare(a.span.Start, b.span.Start), cmp.Compare(a.place.Line, b.place.Line))
	})
	return all
}

func (p *printer) head(keyword string, h *Head, alwaysBrackets bool) {
	if p.write(keyword, h.Name); alwaysBrackets || len(h.Params) > 0 {
		p.write("(", paramList(h.Params), ")")
	}
}

func paramList(params []Param) string {
	texts := make([]string, len(params))
	for i, param := range params {
		if texts[i] = param.Name; param.Type != "" {
			texts[i] += ": " + param.Type
		}
	}
	return strings.Join(texts, ", ")
}

func (p *printer) sentence(s *Sentence) {
	p.write("sentence ")
	p.expr(s.Meaning, postfixLevel)
	end := s.Meaning.Span.End
	if s.When != nil {
		p.write(" when ")
		p.expr(s.When, 0)
		end = s.When.Span.End
	}
	p.write(" =")
	p.continued(end, s.Words, 0)
}

// routine writes the clauses of a header, which begin after a byte, and then the body and handlers.
func (p *printer) routine(after int, r *Routine, clauses []clause) {
	lines := p.lines
	if p.header(after, r.With, clauses); p.lines > lines {
		p.line(r.Braces[0].Start, false)
	} else {
		p.write(" ")
	}
	p.block(r.Body, r.Braces[0])
	order := []int{1, 2, 3, 4, 5}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(r.Braces[a].Start, r.Braces[b].Start) })
	last := r.Braces[0]
	for _, i := range order {
		if handler := *r.Parts()[i]; handler != nil {
			p.joint(partLabels[i]+" ", last, r.Braces[i].Start)
			p.block(handler, r.Braces[i])
			last = r.Braces[i]
		}
	}
}

func (p *printer) header(after int, with []Param, clauses []clause) {
	type item struct {
		word string
		span Span
		expr *Expr
	}
	var items []item
	width := len(paramList(with))
	if len(with) > 0 {
		items = append(items, item{"with " + paramList(with), Span{with[0].Span.Start, with[len(with)-1].Span.End}, nil})
	}
	for _, c := range clauses {
		if e := *c.expr; e != nil {
			items = append(items, item{c.word + " ", e.Span, e})
			width += len(c.word) + len(e.String())
		}
	}
	if p.native {
		slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(a.span.Start, b.span.Start) })
	}
	for _, it := range items {
		own := p.broken(after, it.span.Start) || (!p.native && width > wideLine/2)
		if own {
			p.depth++
			p.line(it.span.Start, false)
		} else {
			p.write(" ")
		}
		if p.write(it.word); it.expr != nil {
			p.condition(it.expr)
		}
		if own {
			p.depth--
		}
		after = it.span.End
	}
}
