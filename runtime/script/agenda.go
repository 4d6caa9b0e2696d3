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
	rules []matching // index for index with the unit's; nil until there has been a fact or a tick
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
	vars []value.Value // for the body; nil once they can no longer be needed
	due  int           // the tick at which it next fires
}

func (r *matching) find(facts []*belief.Fact) (int, bool) {
	return slices.BinarySearchFunc(r.supports, facts, func(s *support, facts []*belief.Fact) int {
		for i, fact := range facts {
			if order := s.facts[i].Serial - fact.Serial; order != 0 {
				return order
			}
		}
		return 0
	})
}

func (a *agenda) insert(rule, at int, facts []*belief.Fact) *support {
	s, r := &support{rule: rule}, &a.rules[rule]
	s.facts, s.matches = append(s.fewFacts[:0], facts...), s.fewMatches[:0]
	r.supports, r.quiet = slices.Insert(r.supports, at, s), min(r.quiet, at)
	return s
}

func (r *matching) delete(at int) {
	r.supports[at].gone = true
	if at < r.quiet {
		r.quiet--
	}
	if at == 0 && len(r.supports) > 8 { // so that working through a long queue moves nothing
		r.supports[0], r.supports = nil, r.supports[1:]
	} else {
		r.supports = slices.Delete(r.supports, at, at+1)
	}
}

func (a *agenda) touch(s *support, depth int) {
	if s.depth = depth; !s.stale {
		s.stale, a.stale = true, append(a.stale, s)
	}
}

func (a *agenda) clone() (c agenda) {
	if a.rules == nil {
		return c
	}
	c.rules = slices.Clone(a.rules)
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
		if at, found := c.rules[s.rule].find(s.facts); found && !s.gone {
			c.stale = append(c.stale, c.rules[s.rule].supports[at])
		}
	}
	return c
}

func (a *agenda) digest(d *value.Digest) {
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
