package script

import (
	"slices"
	"strings"

	"troupe/runtime/diag"
)

// FireRules fires the best match that is due, brings the matches up to date, and goes on until none is left.
// A cycle that runs away is cut off until the next tick.
func (m *Machine) FireRules() {
	if m.knows.agenda == nil && !m.unit.standing {
		m.ruled = true
		return
	}
	a, budget := m.agenda(), m.steps
	m.steps = MaxRuleSteps
	m.fireAll(a)
	if m.steps, m.caused, m.ruled = budget, 0, true; a.count == 0 { // a crowd of minds with no matches needs no agendas
		m.agendas, m.knows.agenda = append(m.agendas, a), nil
	}
}

func (m *Machine) fireAll(a *agenda) {
	for i := range a.rules {
		if r := &a.rules[i]; r.restless {
			r.quiet = 0
		}
	}
	var lately [16]*rule
	for fired, resense := 0, true; ; fired++ {
		m.update(a, resense)
		s, found := a.best(m.now)
		if s == nil {
			break
		}
		r := m.unit.rules[s.rule]
		if lately[fired%len(lately)] = r; s.depth > MaxRuleChain || m.steps <= 0 {
			m.runaway(lately[:min(fired+1, len(lately))], a)
			return
		}
		m.caused, m.assigned = s.depth+1, false
		m.fire(r, s, found)
		resense = m.assigned
	}
	m.settle(a)
}

// update solves again each support that is stale and, with resense, each that rests on more than beliefs.
func (m *Machine) update(a *agenda, resense bool) {
	for i := 0; i < len(a.rules) && resense; i++ {
		for k := 0; a.rules[i].restless && k < len(a.rules[i].supports); k++ {
			if s := a.rules[i].supports[k]; s.sensed {
				a.touch(s, m.caused)
			}
		}
	}
	for _, s := range a.stale {
		if s.stale = false; s.gone {
			m.supports = append(m.supports, s)
		} else {
			m.refresh(s)
		}
	}
	a.stale = a.stale[:0]
}

// best returns the match to fire: by priority, then source order, then oldest facts.
func (a *agenda) best(now int) (*support, *match) {
	for i := 0; i < len(a.rules) && a.count > 0; i++ {
		for r := &a.rules[i]; r.quiet < len(r.supports); r.quiet++ {
			s := r.supports[r.quiet]
			for k := range s.matches {
				if s.matches[k].due <= now {
					return s, &s.matches[k]
				}
			}
		}
	}
	return nil, nil
}

func (m *Machine) fire(r *rule, s *support, found *match) {
	vars := m.push(r.slots)
	if r.direct {
		r.read(s, vars)
		copy(m.founding[:], s.facts)
	} else {
		copy(vars, found.vars)
	}
	if found.due = m.now + r.every; r.every == 0 {
		found.vars, found.due = nil, never
	}
	if m.Retracing {
		m.recordReason(r.condition(), vars, &r.Place)
	}
	if !m.Terse {
		m.host.Record(RuleTopic, r.label, "", &r.Place)
	}
	m.steps--
	m.whole(&r.Body, vars)
	m.founding = founding{}
	m.pop(r.slots)
}

// settle notes when the rules must next be looked at, if no fact changes first.
func (m *Machine) settle(a *agenda) {
	for i := range a.rules {
		r := &a.rules[i]
		if !r.restless {
			continue
		}
		r.restless = false
		for _, s := range r.supports {
			r.restless, s.depth = r.restless || s.sensed, 0
			for _, found := range s.matches {
				r.restless = r.restless || found.due != never
				m.WakeAt(found.due)
			}
		}
	}
}

// runaway names the rules that fired last, and lets what is left of their work start afresh in the next tick.
func (m *Machine) runaway(lately []*rule, a *agenda) {
	var names []string
	var first *rule
	for _, r := range m.unit.rules {
		if slices.Contains(lately, r) {
			if names = append(names, r.Name); first == nil {
				first = r
			}
		}
	}
	who := "the rule " + names[0] + " keeps setting itself off"
	if len(names) > 1 {
		who = "the rules " + strings.Join(names, ", ") + " keep setting each other off"
	}
	m.host.Warn(diag.Warningf(first.Place, "%s, so the rest waits for the next tick", who).Suggest("add a condition that the cycle makes false"))
	for _, r := range a.rules {
		for _, s := range r.supports {
			s.depth = 0
		}
	}
	m.Stir()
}
