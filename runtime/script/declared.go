package script

import (
	"cmp"
	"maps"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// Declared is a rule, a plan or a task, as far as an explanation needs it.
type Declared struct {
	Name  string
	Place diag.Place
	Goal  string  // the name of a plan's
	Holds float64 // the seconds for which a rule's condition must

	rule *rule
	plan *plan
}

// Rules lists the unit's, in the order in which they fire.
func (u *Unit) Rules() (rules []Declared) {
	for _, r := range u.rules {
		rules = append(rules, Declared{Name: r.Name, Place: r.Place, Holds: float64(r.hold) / TicksPerSecond, rule: r})
	}
	return rules
}

// Plans lists the unit's, by name.
func (u *Unit) Plans() (plans []Declared) {
	for _, table := range []map[Key][]*plan{u.performs, u.achieves} {
		for key, list := range table {
			for _, p := range list {
				plans = append(plans, Declared{Name: p.Name, Place: p.Place, Goal: key.Name, plan: p})
			}
		}
	}
	return byName(plans)
}

// Tasks lists the unit's, by name.
func (u *Unit) Tasks() (tasks []Declared) {
	for t := range maps.Values(u.tasks) {
		tasks = append(tasks, Declared{Name: t.Name, Place: t.Place})
	}
	return byName(tasks)
}

func byName(list []Declared) []Declared {
	slices.SortFunc(list, func(a, b Declared) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Place.File, b.Place.File), a.Place.Line-b.Place.Line)
	})
	return list
}

// Rule examines a rule's condition.
func (e Examiner) Rule(d *Declared) Finding {
	return e.examine(d.rule.condition(), make([]value.Value, d.rule.slots))
}

// Plan examines a plan's when and while for a goal, which may be unbound. Fits is false if the plan is for other arguments.
func (e Examiner) Plan(d *Declared, goal value.Value) (found Finding, utility float64, fits bool) {
	p, vars := d.plan, make([]value.Value, d.plan.slots)
	e.work, e.trail = MaxQuerySteps, e.trail[:0]
	if goal.Bound() && !e.unifyAll(p.goal, goal.Items(), vars) {
		return found, 0, false
	}
	var clauses []*node
	for _, test := range []*node{p.when, p.while} {
		if test != nil {
			clauses = conjuncts(test, clauses)
		}
	}
	if found = e.examine(clauses, vars); found.Failed == nil && goal.Bound() {
		utility, _ = e.weigh(p, goal, make([]value.Value, p.slots))
		e.reportFault()
	}
	return found, utility, true
}
