package script

import (
	"maps"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// Inquiry is an expression that a user has typed: a condition, whose solutions are wanted, or else a value.
type Inquiry struct {
	query *Query
	value *node
	slots int
}

// Calls reports whether an expression, typed alone, is a statement: the call of a task or of a built-in that does something.
func (u *Unit) Calls(e *syntax.Expr) bool {
	if !named(e) {
		return false
	}
	return u.tasks[keyOf(e)] != nil || u.compiler(nil).builtin(keyOf(e), Action, Command) >= 0
}

// Inquire compiles an expression.
func (u *Unit) Inquire(e *syntax.Expr) *Inquiry {
	c := u.compiler(nil)
	if c.isCondition(e) || c.isData(e) || e.Kind == syntax.Word && e.Text != "self" {
		return &Inquiry{query: u.Query(e, nil)}
	}
	n := c.value(e)
	return &Inquiry{value: n, slots: len(c.bindable)}
}

// Doubt says why a fact is never believed, if nothing in the unit gives it. A misspelt call reads as such a fact.
func (u *Unit) Doubt(e *syntax.Expr) string {
	if c := u.compiler(nil); !named(e) || c.isCondition(e) || c.defines[keyOf(e)] != nil || c.builtin(keyOf(e), Function, Form, Question) >= 0 || u.obtainable(keyOf(e)) {
		return ""
	}
	return "no script believes " + keyOf(e).String() + "; " + u.explainRelation(keyOf(e))
}

// Answer words a value, or up to so many distinct solutions of a condition. There are none if it is false or has a fault.
func (m *Machine) Answer(in *Inquiry, most int) (answers []string) {
	m.work, m.trail = MaxQuerySteps, m.trail[:0]
	if in.query == nil {
		if v := m.eval(in.value, make([]value.Value, in.slots)); !m.reportFault() {
			return []string{v.String()}
		}
		return nil
	}
	q, vars, seen := in.query, make([]value.Value, in.query.slots), map[string]bool{}
	m.solve(q.test, vars, func() bool {
		var bound []string
		for i, name := range q.Names {
			if v := vars[q.named[i]]; v.Bound() {
				bound = append(bound, name+" = "+v.String())
			}
		}
		if len(bound) == 0 {
			bound = []string{"true"}
		}
		if answer := strings.Join(bound, ", "); !seen[answer] {
			seen[answer], answers = true, append(answers, answer)
		}
		return len(answers) >= most
	})
	if m.trail = m.trail[:0]; m.reportFault() {
		return nil
	}
	return answers
}

// Aside returns a unit that compiles more lines against a finished one, and leaves that as it is.
// Its Problems are those of the new lines.
func (u *Unit) Aside() *Unit {
	aside := *u
	aside.built, aside.named, aside.checks = maps.Clone(u.built), map[string]diag.Place{}, checks{}
	return &aside
}

// Problems returns what has been found wrong so far.
func (u *Unit) Problems() diag.List { return u.problems.Sorted() }

// Request makes a goal of statements that a user has given, known by their words.
func (u *Unit) Request(b syntax.Block, words string, place diag.Place) Goal {
	body := u.Line(syntax.Block{{Kind: syntax.Try, Place: place, Blocks: []syntax.Block{b}}}, nil)
	return Goal{Relation: value.Text(words), Place: place, pursuit: body.block, vars: make([]value.Value, body.slots)}
}
