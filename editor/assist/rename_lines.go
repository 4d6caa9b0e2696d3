package assist

import (
	"fmt"
	"strings"

	"troupe/editor/code"
	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// lineRenaming renames in the lines of script that a YAML file holds.
type lineRenaming struct {
	renaming
	path string
	err  error
}

func (l *lineRenaming) line(of Context, source *string) {
	if l.err != nil || !strings.Contains(*source, l.from.Name) && !strings.Contains(*source, l.to) {
		return
	}
	var all mentions
	var problems diag.List
	switch at := (diag.Place{File: l.path}); of {
	case Statements:
		var b syntax.Block
		b, problems = syntax.ParseLine(*source, at)
		all.block(b)
	case Posting:
		var s *syntax.Stmt
		if s, problems = syntax.ParseGoal(*source, at); s != nil {
			all.block(syntax.Block{s})
		}
	default:
		var e *syntax.Expr
		e, problems = syntax.ParseExpr(*source, at)
		all.stated(e)
	}
	b := code.New(*source, code.Script)
	switch {
	case problems.HasErrors() && strings.Contains(*source, l.from.Name):
		l.err = fmt.Errorf("%s cannot be renamed until this is mended, in %s: %s", l.from.Name, l.path, *source)
	case l.apply(b, all) != nil:
		l.err = l.taken(diag.Place{File: l.path})
	default:
		*source = b.Text()
	}
}

func (l *lineRenaming) mind(beliefs, goals []string) {
	for i := range beliefs {
		l.line(Fact, &beliefs[i])
	}
	for i := range goals {
		l.line(Posting, &goals[i])
	}
}

func (l *lineRenaming) entity(e *document.Entity) {
	l.mind(e.Beliefs, e.Goals)
	l.interactions(e.Interactions)
}

func (l *lineRenaming) interactions(all []document.Interaction) {
	for i := range all {
		in := &all[i]
		l.line(Condition, &in.Needs)
		l.line(Condition, &in.Gives)
		for _, steps := range [][]string{in.Steps, in.Finally} {
			for j := range steps {
				l.line(Statements, &steps[j])
			}
		}
	}
}

func (l *lineRenaming) scene(s *document.Scene) {
	l.mind(s.Beliefs, s.Goals)
	for i := range s.Controls {
		l.line(Statements, &s.Controls[i].Do)
	}
	for i := range s.Entities {
		l.entity(&s.Entities[i])
	}
	for i := range s.Expect {
		for _, condition := range []*string{&s.Expect[i].Eventually, &s.Expect[i].Never, &s.Expect[i].AtEnd} {
			l.line(Condition, condition)
		}
	}
}

func (l *lineRenaming) graph(g *document.Graph) {
	for i := range g.Modes {
		m := &g.Modes[i]
		l.line(Statements, &m.Enter)
		l.line(Statements, &m.Exit)
		for j := range m.Behaviours {
			l.line(Statements, &m.Behaviours[j].Do)
			l.line(Condition, &m.Behaviours[j].When)
		}
	}
	for i := range g.Edges {
		l.line(Condition, &g.Edges[i].When)
	}
}
