package syntax

import "slices"

// Walk calls visit for the expression and, for as long as that returns true, for those inside it. A nil one has none.
func (e *Expr) Walk(visit func(*Expr) bool) {
	if e != nil && visit(e) {
		for _, arg := range e.Args {
			arg.Walk(visit)
		}
	}
}

// WalkExprs walks every expression of the block's statements, at any depth.
func (b Block) WalkExprs(visit func(*Expr) bool) {
	b.Walk(func(s *Stmt) {
		for _, e := range slices.Concat([]*Expr{s.Expr, s.Extra}, s.Weights) {
			e.Walk(visit)
		}
		for _, r := range s.Replies {
			r.Words.Walk(visit)
			r.When.Walk(visit)
		}
	})
}

// WalkExprs walks every expression in the file.
func (f *File) WalkExprs(visit func(*Expr) bool) {
	routine := func(r *Routine, clauses []clause) {
		for _, c := range clauses {
			(*c.expr).Walk(visit)
		}
		for _, part := range r.Parts() {
			part.WalkExprs(visit)
		}
	}
	for _, t := range f.Tasks {
		routine(&t.Routine, t.clauses())
	}
	for _, p := range f.Plans {
		p.Goal.Walk(visit)
		routine(&p.Routine, p.clauses())
	}
	for _, r := range f.Rules {
		routine(&Routine{Body: r.Body}, r.clauses())
	}
	for _, d := range f.Defines {
		d.Condition.Walk(visit)
	}
	for _, s := range f.Sentences {
		s.Meaning.Walk(visit)
		s.When.Walk(visit)
		s.Words.Walk(visit)
	}
	f.Opening.WalkExprs(visit)
}
