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

func (l *lineRenaming) line(of document.LineForm, source *string) {
	if l.err != nil || !strings.Contains(*source, l.from.Name) && !strings.Contains(*source, l.to) {
		return
	}
	var all mentions
	var problems diag.List
	switch at := (diag.Place{File: l.path}); of {
	case document.StatementLine:
		var b syntax.Block
		b, problems = syntax.ParseLine(*source, at)
		all.block(b)
	case document.GoalLine:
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
