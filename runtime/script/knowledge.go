package script

import (
	"slices"

	"troupe/runtime/belief"
	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// Knowledge is one mind's beliefs, and the matches of its rules to them. It is plain data; the zero value is empty.
type Knowledge struct {
	belief.Base
	agenda *agenda // nil while nothing matches
	lately value.Lately

	replied   []diag.Place // the replies marked once that have been chosen; it is replaced, and never written to
	lastReply value.Value
}

// Clone returns a copy that shares nothing that can change.
func (k *Knowledge) Clone() Knowledge {
	return Knowledge{k.Base.Clone(), k.agenda.clone(), k.lately, k.replied, k.lastReply}
}

// Touch reads what rules are likely to need, so that the processor fetches it. The number means nothing.
func (k *Knowledge) Touch() int { return k.Base.Touch() + k.lately.Touch() }

// Digest adds the beliefs and matches.
func (k *Knowledge) Digest(d *value.Digest) {
	k.Base.Digest(d)
	k.agenda.digest(d)
	if k.lastReply.Bound() {
		d.Value(k.lastReply)
	}
	for _, place := range k.replied {
		d.Int(place.Line, place.Column)
	}
}

// The facts by which a mind hears how its goals went. They are believed only by a mind that tests them.
var (
	goalSucceeded = Key{Name: "goal_succeeded", Arity: 1}
	goalFailed    = Key{Name: "goal_failed", Arity: 2}
)

// Learn adds a fact that has come from outside the mind, unless it is there.
func (m *Machine) Learn(relation, teller value.Value, source *diag.Place) {
	if _, err := m.add(relation, teller, source); err != nil {
		m.host.Warn(diag.Warningf(*source, "%v", err))
	}
}

// Unlearn removes a fact that another mind has forgotten for all, if it is there.
func (m *Machine) Unlearn(relation value.Value, source *diag.Place) {
	if fact := m.knows.Find(relation); fact != nil {
		m.remove(fact, source)
	}
}

func (m *Machine) add(relation, teller value.Value, source *diag.Place) (added bool, err error) {
	fact := reuse(&m.forgotten)
	fact.Relation, fact.Teller, fact.Tick, fact.Source = relation, teller, m.now, source
	if added, err = m.knows.Add(fact); !added {
		m.forgotten = append(m.forgotten, fact)
		return false, err
	}
	m.changed, m.stirred = true, m.stirred || m.ruled
	if !m.Terse {
		m.host.Record(BeliefTopic, relation, "believed", source)
	}
	m.rematch(fact, true)
	return true, nil
}

func (m *Machine) remove(fact *belief.Fact, source *diag.Place) {
	m.rematch(fact, false)
	m.knows.Remove(fact)
	m.changed, m.stirred = true, m.stirred || m.ruled
	if m.founding.strike(fact); !m.Terse {
		m.host.Record(BeliefTopic, fact.Relation, "forgotten", source)
	}
	if !m.knows.Shares(fact) {
		m.forgotten = append(m.forgotten, fact)
	}
}

func (m *Machine) shared(relation value.Value) bool {
	return len(m.unit.setting.Shared) > 0 && m.unit.setting.Shared[KeyOf(relation)]
}

// believe adds a fact of the mind's own, as a script does.
func (m *Machine) believe(relation value.Value, source *diag.Place) {
	added, err := m.add(relation, value.Value{}, source)
	if err != nil {
		m.raiseFrom(err, *source)
	} else if added && m.shared(relation) {
		m.host.Share(relation, true, source)
	}
}

// forget removes a fact, if it is there, as a script does.
func (m *Machine) forget(relation value.Value, source *diag.Place) {
	if fact := m.knows.Find(relation); fact != nil {
		m.forgetFact(fact, source)
	}
}

func (m *Machine) forgetFact(fact *belief.Fact, source *diag.Place) {
	if m.remove(fact, source); m.shared(fact.Relation) {
		m.host.Share(fact.Relation, false, source)
	}
}

// facts returns the beliefs that a pattern might fit, oldest first.
func (m *Machine) facts(pattern *node, vars []value.Value) []*belief.Fact {
	if pattern.op != opData {
		if pattern.op != opConstant {
			m.Stir() // no rule knows beforehand which relation this is, so it must look again each tick
		}
		return m.knows.Like(m.eval(pattern, vars))
	}
	facts, shelf := m.knows.Candidates(pattern.head)
	for i := 0; shelf != nil && i < len(pattern.args) && len(facts) > 1; i++ {
		if arg := pattern.args[i]; arg.op == opVariable && vars[arg.index].Bound() {
			facts = shelf.Narrow(facts, i, vars[arg.index])
		} else if plain(arg) && !open(arg, vars) {
			facts = shelf.Narrow(facts, i, m.eval(arg, vars))
		}
	}
	return shelf.Whole(facts)
}

// plain reports whether a pattern is made only of variables and of what never changes.
func plain(pattern *node) bool {
	switch pattern.op {
	case opData, opList:
		return !slices.ContainsFunc(pattern.args, func(arg *node) bool { return !plain(arg) })
	case opConstant, opVariable, opSelf:
		return true
	}
	return false
}
