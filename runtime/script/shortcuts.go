package script

import (
	"slices"

	"troupe/runtime/belief"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// Most rules ask only which facts are and are not believed, and forget the ones that set them off. What can be known of
// such a rule beforehand spares it the general search.

// findShortcuts fills in a rule's absent patterns, and marks each forget of a fact that one of its patterns has found.
func (r *rule) findShortcuts() {
	if !r.direct {
		return
	}
	r.factual = true
	for _, c := range r.clauses[len(r.patterns):] {
		if c.test.op != opNot || c.test.args[0].op != opBelieves || !written(c.test.args[0].args[0]) {
			r.factual, r.absent = false, nil
			break
		}
		r.absent = append(r.absent, c.test.args[0].args[0])
	}
	for i := 0; r.straight && i < len(r.block) && r.block[i].kind != syntax.Assign; i++ {
		if s := r.block[i]; s.kind == syntax.Forget {
			s.found = 1 + slices.IndexFunc(r.patterns, func(pattern *node) bool { return samePattern(pattern, s.node) && r.takesAll(pattern) })
		}
	}
}

// written reports whether a pattern is a relation that is written out, of variables and of what never changes.
func written(pattern *node) bool { return pattern.op != opVariable && plain(pattern) }

// takesAll reports whether each variable of a pattern has its value in the rule's body, so that it fits one fact there.
func (r *rule) takesAll(pattern *node) bool {
	all := true
	pattern.walk(func(n *node) {
		all = all && (n.op != opVariable || slices.ContainsFunc(r.takes, func(t take) bool { return t.slot == n.index }))
	})
	return all
}

func samePattern(a, b *node) bool {
	return a.op == b.op && a.head == b.head && a.index == b.index && a.constant.Equal(b.constant) && slices.EqualFunc(a.args, b.args, samePattern)
}

// lacks reports whether no belief fits any of some patterns.
func (m *Machine) lacks(patterns []*node, vars []value.Value) bool {
	for _, pattern := range patterns {
		for _, fact := range m.facts(pattern, vars) {
			mark := len(m.trail)
			fits := m.match(pattern, fact.Relation, vars)
			if m.undo(mark); fits {
				return false
			}
			m.steps--
		}
	}
	return true
}

// founding is the facts of the support that is firing. One that has been forgotten since is nil.
type founding [3]*belief.Fact

func (f *founding) strike(fact *belief.Fact) {
	for i := range f {
		if f[i] == fact {
			f[i] = nil
		}
	}
}

// fact returns the one fact that a forget fits, if that is known without a search.
func (f *founding) fact(s *statement) *belief.Fact {
	if s.found == 0 || s.found > len(f) {
		return nil
	}
	return f[s.found-1]
}
