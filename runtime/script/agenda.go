package script

import (
	"math"
	"slices"

	"troupe/runtime/belief"
	"troupe/runtime/value"
)

// never is a tick that does not come.
const never = math.MaxInt

// agenda is what a mind's rules match, and which of those matches have yet to fire.
type agenda struct {
	rules []matching // index for index with the unit's
	count int        // of all their supports
	stale []*support // whose other clauses must be solved again
}

// matching is one rule's part of the agenda.
type matching struct {
	supports []*support // oldest facts first
	quiet    int        // how many at the front are known to have nothing to fire in this tick
	restless bool       // one of them may rest on the senses, or be waiting for its time
}

// support is a set of facts, one for each of a rule's patterns, that fit together.
type support struct {
	rule    int
	facts   []*belief.Fact
	matches []match
	depth   int // how many firings in this tick have led to it, each to the next

	stale, gone bool
	sensed      bool // solving it asked about something besides beliefs

	// Room for the usual few, so that a support is one allocation.
	fewFacts   [3]*belief.Fact
	fewMatches [1]match
}

// match is one solution of a rule's whole condition.
type match struct {
	key  uint64        // of the values of its variables
	vars []value.Value // for the body; nil for a direct rule, and once they can no longer be needed
	due  int           // the tick at which it next fires
}

// compare orders a support against a set of facts for the same rule, by age.
func (s *support) compare(facts []*belief.Fact) int {
	for i, fact := range facts {
		if own := s.facts[i]; own != fact {
			return own.Serial - fact.Serial
		}
	}
	return 0
}

// find returns the place of the first support that begins with some facts, or where it would be.
// Most are added at the end and taken from the front.
func (r *matching) find(facts []*belief.Fact) (int, bool) {
	if len(r.supports) == 0 || r.supports[len(r.supports)-1].compare(facts) < 0 {
		return len(r.supports), false
	} else if order := r.supports[0].compare(facts); order >= 0 {
		return 0, order == 0
	}
	return slices.BinarySearchFunc(r.supports, facts, (*support).compare)
}

// agenda returns the mind's. In a new one, each rule that has no patterns has its one support.
func (m *Machine) agenda() *agenda {
	if m.knows.agenda != nil {
		return m.knows.agenda
	}
	a := reuse(&m.agendas)
	a.rules, m.knows.agenda = slices.Grow(a.rules[:0], len(m.unit.rules))[:len(m.unit.rules)], a
	for i := 0; m.unit.standing && i < len(a.rules); i++ {
		if len(m.unit.rules[i].patterns) == 0 {
			a.touch(m.insert(i, 0, nil), 0)
		}
	}
	return a
}

// reuse takes something from a list of spares, or makes it.
func reuse[T agenda | support | Process | belief.Fact](spares *[]*T) *T {
	last := len(*spares) - 1
	if last < 0 {
		return new(T)
	}
	spare := (*spares)[last]
	*spares = (*spares)[:last]
	return spare
}

func (m *Machine) insert(rule, at int, facts []*belief.Fact) *support {
	a, s := m.knows.agenda, reuse(&m.supports)
	r := &a.rules[rule]
	s.rule, s.gone, s.sensed, s.facts, s.matches = rule, false, false, s.fewFacts[:0], s.fewMatches[:0]
	s.facts = append(s.facts, facts...)
	if r.supports = append(r.supports, s); at < len(r.supports)-1 {
		copy(r.supports[at+1:], r.supports[at:])
		r.supports[at] = s
	}
	a.count, r.quiet = a.count+1, min(r.quiet, at)
	return s
}

func (m *Machine) delete(r *matching, at int) {
	s, last := r.supports[at], len(r.supports)-1
	if s.gone = true; !s.stale {
		m.supports = append(m.supports, s)
	}
	if m.knows.agenda.count--; at < r.quiet {
		r.quiet--
	}
	switch {
	case at == last:
		r.supports = r.supports[:last]
	case at == 0 && last > 8: // so that working through a long queue moves nothing
		r.supports = r.supports[1:]
	default:
		r.supports = slices.Delete(r.supports, at, at+1)
	}
}

func (a *agenda) touch(s *support, depth int) {
	if s.depth = depth; !s.stale {
		s.stale, a.stale = true, append(a.stale, s)
	}
}

func (a *agenda) clone() *agenda {
	if a == nil {
		return nil
	}
	c := &agenda{rules: slices.Clone(a.rules), count: a.count}
	for i := range c.rules {
		c.rules[i].supports = slices.Clone(a.rules[i].supports)
		for k, s := range a.rules[i].supports {
			copied := *s
			copied.facts, copied.matches = slices.Clone(s.facts), slices.Clone(s.matches)
			for n := range copied.matches {
				copied.matches[n].vars = slices.Clone(s.matches[n].vars)
			}
			c.rules[i].supports[k] = &copied
		}
	}
	for _, s := range a.stale {
		if !s.gone {
			at, _ := c.rules[s.rule].find(s.facts)
			c.stale = append(c.stale, c.rules[s.rule].supports[at])
		}
	}
	return c
}

func (a *agenda) digest(d *value.Digest) {
	if a == nil {
		return
	}
	for _, r := range a.rules {
		d.Int(len(r.supports))
		for _, s := range r.supports {
			d.Bool(s.stale, s.sensed)
			for _, m := range s.matches {
				d.Uint(m.key)
				d.Int(m.due)
			}
		}
	}
}
