package script

import (
	"troupe/runtime/diag"
	"troupe/runtime/planner"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// PlanStep is one step of a plan, with what it makes true and false.
type PlanStep struct {
	Call         string
	Place        diag.Place // of its task
	Gives, Takes []string
}

// Foresight is a search for a plan that will not be followed.
type Foresight struct {
	goal  *statement
	vars  []value.Value
	state planning

	Steps []PlanStep
	Holds bool // the goal does already
}

// Foresee readies a search for a plan that makes a condition hold. It returns nil if there are no steps to plan with.
func (u *Unit) Foresee(goal *syntax.Expr) *Foresight {
	c, s := u.compiler(nil), &statement{place: goal.Place}
	if c.achieve(goal, s); len(u.offeredSteps(s.node)) == 0 {
		return nil
	}
	s.fresh[1] = len(c.bindable)
	return &Foresight{goal: s, vars: make([]value.Value, len(c.bindable))}
}

// Foresee gives a search a tick's work, and reports whether it is over. Why there is no plan is recorded as in play.
func (m *Machine) Foresee(f *Foresight) (over bool) {
	p := &f.state
	outcome := m.searchOn(p, f.goal, f.vars)
	if f.Holds = outcome == Succeeded; m.reportFault() || outcome != Running {
		return true
	}
	for _, a := range p.plan {
		words := func(atoms []planner.Atom) (facts []string) {
			for _, atom := range atoms {
				facts = append(facts, p.describe([]planner.Literal{{Fact: atom.Bind(a.Args)}}, ""))
			}
			return facts
		}
		step := &p.lifted.Steps[a.Step]
		f.Steps = append(f.Steps, PlanStep{p.call(a).String(), p.lifted.tasks[a.Step].Place, words(step.Adds), words(step.Deletes)})
	}
	return p.watch != nil
}
