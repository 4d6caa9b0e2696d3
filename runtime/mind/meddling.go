package mind

import (
	"troupe/runtime/link"
	"troupe/runtime/script"
)

// Beside has a line run from the next thought on, beside the intentions and disturbing none of them.
func (m *Mind) Beside(line script.Goal) {
	m.errands, m.wake = append(m.errands, errand{m.newOwner(), line.Begin()}), 0
}

// Rank gives the goals that read as some words a priority, and reports whether there are any.
func (m *Mind) Rank(goal string, priority float64) (found bool) {
	for _, in := range m.intentions {
		if in.Relation.Bound() && !in.dropped && in.standing != requested && in.Relation.String() == goal {
			in.Goal, in.standing, m.wake, found = in.Unranked(), priority, 0, true
		}
	}
	return found
}

// Requested reports whether the user has asked for it, so that it outranks all others.
func (in *Intention) Requested() bool { return in.Worth >= requested }

// OwnPriority returns that of an intention's mode or goal, without any outer mode's or its plan's utility.
func (t *Thinker) OwnPriority(of *Intention) float64 {
	if mode := t.role.Graph.Find(of.Mode); mode != nil {
		return t.priorityOf(mode)
	}
	in := t.intention(of.Owner)
	if priority, given := t.machine.Priority(&in.Goal); given {
		return priority
	}
	return in.standing
}

// Answer puts an inquiry to the mind that is being considered.
func (t *Thinker) Answer(in *script.Inquiry, most int) []string { return t.machine.Answer(in, most) }

// Mistake is a thing that is not where a mind believes it to be.
type Mistake struct {
	link.Percept     // as it is remembered
	Tick         int // when it was last perceived, or -1
}

// Mistakes lists the things that are gone, or lie more than some metres from where the mind remembers them.
func (m *Mind) Mistakes(truth []link.Percept, metres float64) (mistakes []Mistake) {
	for i := 0; i < len(m.role.Cast.Start) && !m.bodiless; i++ {
		p := m.memory.recall(m.role, i)
		if i == m.role.Self || p == nil || p.Gone || !p.Tangible() || p.Parent != nil && p.Parent.Index == m.role.Self {
			continue
		}
		if truth[i].Gone || truth[i].Position.Sub(p.Position).Len() > metres {
			mistakes = append(mistakes, Mistake{*p, m.memory.perceived(i)})
		}
	}
	return mistakes
}
