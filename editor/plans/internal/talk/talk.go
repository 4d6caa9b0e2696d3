// Package talk reads the asks of a script as a tree of replies, and changes them in its text.
package talk

import (
	"cmp"
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// Sort is what a row is.
type Sort uint8

// The sorts of row.
const (
	Asking   Sort = iota // an ask, above its replies
	Replying             // one of those
	Sequel               // the steps that follow a reply
	Link                 // a task whose asks are shown elsewhere
)

// Row is a line of the tree.
type Row struct {
	Sort       Sort
	Depth      int
	Text, Note string
	Place      diag.Place
	Reply      *Reply // that it is, or follows; an ask's first; nil for a link
}

// Reply is one of an ask's.
type Reply struct {
	syntax.Reply
	ask   *syntax.Stmt
	index int
}

// Talk is a script that parses.
type Talk struct {
	Rows    []Row
	Replies []*Reply // in the order written

	source string
	file   *syntax.File
}

// routine is a task, plan or rule.
type routine struct {
	title  string
	place  diag.Place
	body   syntax.Block
	task   *syntax.Task // nil for the others
	listed bool
}

// Read outlines the script in a file.
func Read(path, source string) (*Talk, diag.List) {
	file, problems := syntax.ParseFile(source, diag.Place{File: path, Line: 1, Column: 1})
	if len(problems) > 0 {
		return nil, problems
	}
	b := builder{Talk: &Talk{source: source, file: file}}
	whole := func(r *syntax.Routine) (body syntax.Block) {
		for _, part := range r.Parts() {
			body = append(body, *part...)
		}
		return body
	}
	for _, t := range file.Tasks {
		b.routines = append(b.routines, &routine{title: "task " + t.Name, place: t.Place, body: whole(&t.Routine), task: t})
	}
	for _, p := range file.Plans {
		b.routines = append(b.routines, &routine{title: "plan " + p.Name, place: p.Place, body: whole(&p.Routine)})
	}
	for _, r := range file.Rules {
		b.routines = append(b.routines, &routine{title: "rule " + r.Name, place: r.Place, body: r.Body})
	}
	slices.SortStableFunc(b.routines, func(x, y *routine) int { return cmp.Compare(x.place.Line, y.place.Line) })
	called := map[*routine]bool{}
	for _, r := range b.routines {
		r.body.Walk(func(s *syntax.Stmt) { called[b.callee(s)] = true })
	}
	// Those that nothing calls come first, so that a task is shown under the reply that leads to it.
	for _, late := range []bool{false, true} {
		for _, r := range b.routines {
			if called[r] == late && !r.listed {
				b.enter(r, 0)
			}
		}
	}
	slices.SortFunc(b.Replies, func(x, y *Reply) int { return cmp.Compare(x.Span.Start, y.Span.Start) })
	return b.Talk, nil
}

type builder struct {
	*Talk
	routines []*routine
}

// callee returns the task of this script that a statement runs, or nil.
func (b *builder) callee(s *syntax.Stmt) *routine {
	if s.Kind != syntax.Call && s.Kind != syntax.Perform && s.Kind != syntax.Post {
		return nil
	}
	for _, r := range b.routines {
		if r.task != nil && r.task.Name == s.Expr.Text && len(r.task.Params) == len(s.Expr.Args) {
			return r
		}
	}
	return nil
}

func (b *builder) enter(r *routine, depth int) {
	r.listed = true
	b.block(r.body, r.title, depth)
}

func (b *builder) block(body syntax.Block, within string, depth int) {
	for _, s := range body {
		switch r := b.callee(s); {
		case s.Kind == syntax.Ask:
			b.ask(s, within, depth)
		case r != nil && !r.listed:
			b.enter(r, depth)
		case r != nil && asks(r.body):
			b.Rows = append(b.Rows, Row{Sort: Link, Depth: depth, Text: "goes on in " + r.title, Place: r.place})
		default:
			for _, inner := range s.Blocks {
				b.block(inner, within, depth)
			}
		}
	}
}

func asks(body syntax.Block) (found bool) {
	body.Walk(func(s *syntax.Stmt) { found = found || s.Kind == syntax.Ask })
	return found
}

func (b *builder) ask(s *syntax.Stmt, within string, depth int) {
	for i := range s.Replies {
		r := &Reply{s.Replies[i], s, i}
		if b.Replies = append(b.Replies, r); i == 0 && within != "" {
			b.Rows = append(b.Rows, Row{Sort: Asking, Depth: depth, Text: "ask, in " + within, Place: s.Place, Reply: r})
		} else if i == 0 {
			b.Rows = append(b.Rows, Row{Sort: Asking, Depth: depth, Text: "ask", Place: s.Place, Reply: r})
		}
		var notes []string
		if r.When != nil {
			notes = append(notes, "when "+r.When.String())
		}
		if r.Once {
			notes = append(notes, "once")
		}
		words, _ := b.Words(r)
		b.Rows = append(b.Rows, Row{Replying, depth + 1, words, strings.Join(notes, ", "), r.Words.Place, r})
		var steps []string
		for _, step := range s.Blocks[i] {
			if !asks(syntax.Block{step}) {
				steps = append(steps, strings.Join(strings.Fields(b.text(step.Span)), " "))
			}
		}
		if len(steps) > 0 {
			b.Rows = append(b.Rows, Row{Sort: Sequel, Depth: depth + 2, Text: strings.Join(steps, "; "), Place: s.Blocks[i][0].Place, Reply: r})
		}
		b.block(s.Blocks[i], "", depth+2)
	}
}

func (t *Talk) text(s syntax.Span) string { return t.source[s.Start:s.End] }

// Words returns what a reply says. If that is worked out in play, it is not plain, and this is its script.
func (t *Talk) Words(r *Reply) (words string, plain bool) {
	if r.Words.Kind == syntax.Quoted {
		return r.Words.Text, true
	}
	return t.text(r.Words.Span), false
}

// When returns a reply's condition as it is written, or "".
func (t *Talk) When(r *Reply) string {
	if r.When == nil {
		return ""
	}
	return t.text(r.When.Span)
}

// Steps returns what follows a reply, as it would be written at the margin.
func (t *Talk) Steps(r *Reply) string {
	braces := r.ask.Braces[r.index]
	inner := strings.TrimSpace(t.source[braces.Start+1 : braces.End-1])
	return strings.ReplaceAll(inner, "\n"+t.indent(braces.Start)+unit, "\n")
}

// CanMove reports whether a reply has a neighbour above (-1) or below (1) to change places with.
func (r *Reply) CanMove(by int) bool { return r.index+by >= 0 && r.index+by < len(r.ask.Replies) }

// Beside reports whether two replies are of the same ask, and how far the other lies below this one.
func (r *Reply) Beside(other *Reply) (by int, same bool) {
	return other.index - r.index, other.ask == r.ask
}
