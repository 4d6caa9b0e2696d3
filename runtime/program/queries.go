package program

import (
	"troupe/runtime/diag"
	"troupe/runtime/mind"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// Query is a condition that can be put to one mind from outside.
type Query struct {
	role *mind.Role
	test *script.Query
}

// QueryParts returns the role that a query was compiled for, and its code.
func QueryParts(q *Query) (*mind.Role, *script.Query) { return q.role, q.test }

// NewQuery compiles a condition that a user has typed.
func NewQuery(role *mind.Role, condition string) (*Query, diag.List) {
	e, problems := syntax.ParseExpr(condition, typed)
	if problems.HasErrors() {
		return nil, problems
	}
	return query(role, e)
}

func query(role *mind.Role, e *syntax.Expr) (*Query, diag.List) {
	unit := role.Unit.Aside()
	q := &Query{role, unit.Query(e, nil)}
	return q, unit.Problems()
}

// Expectation is one of a scene's, compiled.
type Expectation struct {
	scene.Expectation
	Query *Query
}

// Expectations lists the scene's.
func (p *Program) Expectations() []Expectation { return p.expectations }

// compileExpectations follows the finishing of the minds, whose definitions it uses.
func (c *compiler) compileExpectations(p *Program) (problems diag.List) {
	s, cast := p.Scene(), p.layout.Cast
	for _, e := range s.Expect {
		condition, faults := syntax.ParseExpr(e.Condition.Source, e.Condition.Place)
		if problems.Add(faults...); faults.HasErrors() {
			continue
		}
		condition.Walk(c.noteCall)
		p.posed = c.posed
		entity := e.Who
		if entity < 0 {
			entity = cast.World()
		}
		role := p.roles[entity]
		if role == nil {
			role = BlankRole(p, cast, entity)
		}
		q, faults := query(role, condition)
		problems.Add(faults...)
		p.expectations = append(p.expectations, Expectation{e, q})
	}
	return problems
}

// Probe makes a query of a clause that has been taken out of one of a mind's conditions.
func Probe(role *mind.Role, clause *script.Query) *Query { return &Query{role, clause} }
