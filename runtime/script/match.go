package script

import (
	"slices"

	"troupe/runtime/belief"
	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// joining is one search for the supports that a changed fact bears on.
type joining struct {
	*watch
	*rule
	added bool
	vars  []value.Value
	facts []*belief.Fact
	tries int // that are left
}

// rematch brings the agenda up to date with a fact that has just been added, or is about to be removed.
func (m *Machine) rematch(fact *belief.Fact, added bool) {
	watches, _ := m.unit.watches.Get(fact.Relation.Head())
	for i := range watches {
		w, a := &watches[i], m.knows.agenda
		switch r := m.unit.rules[w.rule]; {
		case added && w.pattern >= 0:
			if !m.knows.Lacks(r.needs) {
				m.joinFrom(fact, w, r, added)
			}
		case a == nil || len(a.rules[w.rule].supports) == 0:
		case w.pattern == 0: // supports are in the order of their first facts
			state := &a.rules[w.rule]
			m.joined = append(m.joined[:0], fact)
			for at, _ := state.find(m.joined); at < len(state.supports) && state.supports[at].facts[0] == fact; {
				m.delete(state, at)
			}
		case w.pattern < 0 && (w.looks == nil || len(r.patterns) == 0 || r.direct && len(a.rules[w.rule].supports) == 1):
			for _, s := range a.rules[w.rule].supports {
				a.touch(s, m.caused)
			}
		default:
			m.joinFrom(fact, w, r, added)
		}
	}
}

func (m *Machine) joinFrom(fact *belief.Fact, w *watch, r *rule, added bool) {
	m.joined = slices.Grow(m.joined[:0], len(r.patterns))
	var j joining // filled in place: a literal would be built elsewhere and copied
	j.vars = m.push(r.slots)
	j.watch, j.rule, j.added, j.facts, j.tries = w, r, added, m.joined[:len(r.patterns)], MaxQuerySteps
	mark, seed := len(m.trail), w.looks
	if w.pattern >= 0 {
		seed, j.facts[w.pattern] = r.patterns[w.pattern], fact
	}
	if m.match(seed, fact.Relation, j.vars) {
		m.join(&j, 0)
	}
	m.trail = m.trail[:mark]
	m.pop(r.slots)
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
		if m.match(j.patterns[next], fact.Relation, j.vars) {
			j.facts[next] = fact
			m.join(j, next+1)
		}
		m.undo(mark)
	}
}

func (m *Machine) joinedUp(j *joining) {
	a := m.agenda()
	r := &a.rules[j.watch.rule]
	switch at, found := r.find(j.facts); {
	case found && j.pattern < 0:
		a.touch(r.supports[at], m.caused)
	case found && !j.added:
		m.delete(r, at)
	case found || j.pattern < 0 || !j.added:
	case len(r.supports) >= MaxMatches:
		m.tooManyMatches(j.rule)
		j.tries = 0
	case j.factual && j.hold == 0: // what is left to solve is quickly done
		s := m.insert(j.watch.rule, at, j.facts)
		if s.depth, r.restless = m.caused, j.every > 0; m.lacks(j.absent, j.vars) {
			s.matches = append(s.matches, match{due: m.now})
		}
	default:
		a.touch(m.insert(j.watch.rule, at, j.facts), m.caused)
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
	if m.work, m.stirred, m.watched = MaxQuerySteps, false, false; r.direct {
		m.solveDirect(s, r, vars)
	} else {
		m.fresh = m.fresh[:0]
		clear(m.freshKeys)
		m.clausesFrom(s, r, 0, vars)
		s.matches = append(s.matches[:0], m.fresh...)
	}
	m.trail = m.trail[:mark]
	if m.pop(r.slots); m.reportFault() {
		s.matches = s.matches[:0]
	}
	s.sensed, m.stirred = m.stirred || m.watched, m.stirred || stirred
	state.restless = state.restless || s.sensed || r.hold+r.every > 0
	if len(s.matches) > 0 && state.quiet > 0 {
		at, _ := state.find(s.facts)
		state.quiet = min(state.quiet, at)
	}
}

// read gives the variables of a direct rule their values.
func (r *rule) read(s *support, vars []value.Value) {
	for _, t := range r.takes {
		vars[t.slot] = s.facts[t.pattern].Relation.Items()[t.argument]
	}
}

// solveDirect tests each clause apart, as none binds anything for another.
func (m *Machine) solveDirect(s *support, r *rule, vars []value.Value) {
	r.read(s, vars)
	for _, c := range r.clauses[len(r.patterns):] {
		if !m.exists(c.test, vars) {
			s.matches = s.matches[:0]
			return
		}
	}
	if len(s.matches) == 0 {
		s.matches = append(s.matches, match{due: m.now + r.hold})
	}
}

// clausesFrom solves a rule's clauses from one on, with each pattern held to the support's fact. It is true after a fault.
func (m *Machine) clausesFrom(s *support, r *rule, next int, vars []value.Value) bool {
	for ; next < len(r.clauses); next++ {
		c, rest := r.clauses[next], next+1
		if c.test != nil {
			return m.solve(c.test, vars, func() bool {
				mark := len(m.trail)
				stopped := m.clausesFrom(s, r, rest, vars)
				m.undo(mark)
				return stopped
			})
		}
		// The clause that last branched takes back what this binds.
		if !m.match(r.patterns[c.pattern], s.facts[c.pattern].Relation, vars) {
			return false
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
