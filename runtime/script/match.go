package script

import (
	"slices"

	"troupe/runtime/belief"
	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// agenda returns the mind's, in which each rule that has no patterns starts with its one support.
func (m *Machine) agenda() *agenda {
	a := &m.knows.agenda
	if a.rules == nil && len(m.unit.rules) > 0 {
		a.rules = make([]matching, len(m.unit.rules))
		for i, r := range m.unit.rules {
			if len(r.patterns) == 0 {
				a.touch(a.insert(i, 0, nil), 0)
			}
		}
	}
	return a
}

// joining is one search for the supports that a changed fact bears on.
type joining struct {
	watch
	*rule
	added bool
	vars  []value.Value
	facts []*belief.Fact
	tries int // that are left
}

// rematch brings the agenda up to date with a fact that has just been added, or is about to be removed.
func (m *Machine) rematch(fact *belief.Fact, added bool) {
	for _, w := range m.unit.watches[KeyOf(fact.Relation)] {
		a, r := m.agenda(), m.unit.rules[w.rule]
		supports := a.rules[w.rule].supports
		if len(supports) == 0 && (w.pattern < 0 || !added) {
			continue
		}
		if w.pattern < 0 && (w.looks == nil || len(r.patterns) == 0) {
			for _, s := range supports {
				a.touch(s, m.caused)
			}
			continue
		}
		m.joined = slices.Grow(m.joined[:0], len(r.patterns))[:len(r.patterns)]
		j, mark, seed := joining{w, r, added, m.push(r.slots), m.joined, MaxQuerySteps}, len(m.trail), w.looks
		if w.pattern >= 0 {
			seed, j.facts[w.pattern] = r.patterns[w.pattern], fact
		}
		if m.match(seed, fact.Relation, j.vars) {
			m.join(&j, 0)
		}
		m.undo(mark)
		m.pop(r.slots)
	}
}

// join fits facts to the patterns from one on.
func (m *Machine) join(j *joining, next int) {
	if next == j.pattern {
		next++
	}
	if next >= len(j.patterns) {
		m.joinedUp(j)
		return
	}
	for _, fact := range m.facts(j.patterns[next], j.vars) {
		mark := len(m.trail)
		if j.tries--; j.tries < 0 && j.added {
			m.tooManyMatches(j.rule)
			return
		}
		m.steps--
		if j.facts[next] = fact; m.match(j.patterns[next], fact.Relation, j.vars) {
			m.join(j, next+1)
		}
		m.undo(mark)
	}
}

func (m *Machine) joinedUp(j *joining) {
	a := &m.knows.agenda
	r := &a.rules[j.watch.rule]
	switch at, found := r.find(j.facts); {
	case found && j.pattern < 0:
		a.touch(r.supports[at], m.caused)
	case found && !j.added:
		r.delete(at)
	case found || j.pattern < 0 || !j.added:
	case len(r.supports) >= MaxMatches:
		m.tooManyMatches(j.rule)
		j.tries = 0
	default:
		a.touch(a.insert(j.watch.rule, at, j.facts), m.caused)
	}
}

func (m *Machine) tooManyMatches(r *rule) {
	m.host.Warn(diag.Warningf(r.Place, "the rule %s has more than %d matches, and the rest are left out", r.Name, MaxMatches).
		Suggest("make its patterns share a variable"))
}

// refresh solves the other clauses of a support again. Matches that still hold keep their times.
func (m *Machine) refresh(s *support) {
	r, state := m.unit.rules[s.rule], &m.knows.agenda.rules[s.rule]
	vars, mark, stirred := m.push(r.slots), len(m.trail), m.stirred
	m.work, m.stirred, m.fresh = MaxQuerySteps, false, m.fresh[:0]
	clear(m.freshKeys)
	m.clausesFrom(s, r, 0, vars)
	m.undo(mark)
	if m.pop(r.slots); m.reportFault() {
		m.fresh = m.fresh[:0]
	}
	s.stale, s.sensed, m.stirred = false, m.stirred, m.stirred || stirred
	s.matches = append(s.matches[:0], m.fresh...)
	state.restless = state.restless || s.sensed || r.hold+r.every > 0
	if at, _ := state.find(s.facts); len(s.matches) > 0 {
		state.quiet = min(state.quiet, at)
	}
}

// clausesFrom solves a rule's clauses from one on, with each pattern held to the support's fact. It is true after a fault.
func (m *Machine) clausesFrom(s *support, r *rule, next int, vars []value.Value) bool {
	for ; next < len(r.clauses); next++ {
		switch c := r.clauses[next]; {
		case c.test == nil:
			// The clause that last branched takes back what this binds.
			if !m.match(r.patterns[c.pattern], s.facts[c.pattern].Relation, vars) {
				return false
			}
		default:
			rest := next + 1
			return m.solve(c.test, vars, func() bool {
				mark := len(m.trail)
				stopped := m.clausesFrom(s, r, rest, vars)
				m.undo(mark)
				return stopped
			})
		}
	}
	m.solved(s, r, vars)
	return false
}

// solved adds a solution to m.fresh, unless one with the same values is there.
func (m *Machine) solved(s *support, r *rule, vars []value.Value) {
	var d value.Digest
	for _, slot := range r.named {
		d.Value(vars[slot])
	}
	key := d.Sum()
	if len(m.fresh) == 1 {
		if m.freshKeys == nil {
			m.freshKeys = map[uint64]bool{}
		}
		m.freshKeys[m.fresh[0].key] = true
	}
	if len(m.fresh) > 0 {
		if m.freshKeys[key] {
			return
		}
		m.freshKeys[key] = true
	}
	// Solutions mostly come in the order in which they did before.
	for i := range s.matches {
		if old := s.matches[(i+len(m.fresh))%len(s.matches)]; old.key == key {
			m.fresh = append(m.fresh, old)
			return
		}
		m.work--
	}
	m.fresh = append(m.fresh, match{key: key, vars: slices.Clone(vars), due: m.now + r.hold})
}
