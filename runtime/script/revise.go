package script

import (
	"maps"
	"slices"

	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// SharesAlike reports whether two units hold the same relations in common with other minds.
func SharesAlike(a, b *Unit) bool { return maps.Equal(a.setting.Shared, b.setting.Shared) }

// Rematch makes the agenda afresh for a mind that had another unit. A match that a rule of the same name had keeps its
// time, so it does not fire again; any other is new.
func (m *Machine) Rematch(from *Unit) {
	old := m.knows.agenda
	m.knows.agenda = nil
	for _, fact := range m.knows.Facts() {
		m.rematch(fact, true)
	}
	a := m.agenda()
	m.update(a, false)
	for i := 0; old != nil && i < len(a.rules); i++ {
		now := m.unit.rules[i]
		k := slices.IndexFunc(from.rules, func(r *rule) bool { return r.Name == now.Name })
		if k < 0 || len(from.rules[k].patterns) != len(now.patterns) {
			continue
		}
		for _, s := range a.rules[i].supports {
			if at, found := old.rules[k].find(s.facts); found {
				m.keepTimes(s, old.rules[k].supports[at], now, from.rules[k])
			}
		}
	}
}

func (m *Machine) keepTimes(s, old *support, now, was *rule) {
	comparable := now.direct == was.direct && len(now.named) == len(was.named)
	for i := range s.matches {
		found := &s.matches[i]
		at := slices.IndexFunc(old.matches, func(o match) bool { return o.key == found.key || !comparable })
		switch {
		case at < 0:
		case now.every == was.every:
			found.due = old.matches[at].due
		case now.every == 0:
			found.due = never
		default:
			found.due = min(old.matches[at].due, m.now+now.every)
		}
	}
}

// Retract forgets what an opening line believed.
func (m *Machine) Retract(line *Body) {
	for _, s := range line.block {
		if s.kind != syntax.Believe || s.node == nil {
			continue
		}
		m.work = MaxQuerySteps
		if fact := m.eval(s.node, make([]value.Value, line.slots)); !m.reportFault() {
			m.forget(fact, &s.place)
		}
	}
}

// PostedBy reports whether an opening line gave the goal.
func (g *Goal) PostedBy(line *Body) bool {
	return slices.ContainsFunc(line.block, func(s *statement) bool {
		return len(s.blocks) > 0 && len(s.blocks[0]) > 0 && len(g.pursuit) > 0 && s.blocks[0][0] == g.pursuit[0]
	})
}
