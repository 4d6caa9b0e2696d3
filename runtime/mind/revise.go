package mind

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// revision is what an edit leaves for a mind's next thought. It never changes.
type revision struct {
	from         *script.Unit   // that the agenda belongs to; nil if that is still the mind's
	added, taken []*script.Body // opening lines
	restart      []link.Owner
}

// Revise gives a mind its role in an edited program. Unchanged says that its sources are as they were, so it keeps its
// code too. Otherwise it keeps what it knows, its goals, its modes by name, and all that is running in unchanged code.
// With rebodied, all that is running starts again, since the body has forgotten it.
func (m *Mind) Revise(role *Role, unchanged, rebodied bool) {
	was, rev := m.role, revision{}
	if m.revision != nil {
		rev = revision{m.revision.from, slices.Clip(m.revision.added), slices.Clip(m.revision.taken), slices.Clip(m.revision.restart)}
	}
	m.role = role
	for i := range m.memory.kept {
		p := m.memory.percept(i)
		if p.Identity != nil && p.Part == "" {
			p.Identity = role.Cast.Start[p.Index].Identity
		}
	}
	if m.outside != nil {
		m.GoOutside()
		m.knowledge = script.Knowledge{}
		return
	}
	if rebodied {
		for _, in := range m.intentions {
			rev.restart = append(rev.restart, in.owner)
		}
		for _, e := range m.errands {
			rev.restart = append(rev.restart, e.owner)
		}
	}
	switch {
	case m.thought < 0:
		return
	case !unchanged || !script.SharesAlike(was.Unit, role.Unit):
		m.relink(was, &rev)
	default:
		kept := *role
		kept.Unit, kept.Graph, kept.Opening, kept.Controls = was.Unit, was.Graph, was.Opening, was.Controls
		if m.role = &kept; !rebodied {
			return
		}
	}
	m.revision, m.wake = &rev, 0
}

func (m *Mind) relink(was *Role, rev *revision) {
	r := script.NewRelinker(was.Unit, m.role.Unit)
	if rev.from == nil {
		rev.from = was.Unit
	}
	added := slices.Clone(m.role.Opening)
	for _, line := range was.Opening {
		if at := slices.IndexFunc(added, func(now *script.Body) bool { return r.Pair(line, now) }); at >= 0 {
			added = slices.Delete(added, at, at+1)
			continue
		}
		rev.taken = append(rev.taken, line)
		for _, in := range m.intentions {
			in.dropped = in.dropped || in.PostedBy(line)
		}
	}
	rev.added = append(rev.added, added...)
	pairGraphs(r, was.Graph, m.role.Graph)
	m.modes = m.rewalk(r, m.modes, m.role.Graph)
	m.reprioritise(m.modes, 0)
	for _, in := range m.intentions {
		if in.Relation.Bound() && in.standing != requested {
			in.Goal, in.retry = r.Goal(in.Goal), 0
		}
		if in.process == nil {
			continue
		} else if p := r.Process(in.process); p != nil {
			in.process = p
		} else {
			rev.restart = append(rev.restart, in.owner)
		}
	}
	for i, e := range m.errands {
		if p := r.Process(e.process); p != nil {
			m.errands[i].process = p
		} else {
			rev.restart = append(rev.restart, e.owner)
		}
	}
	m.warned, m.user.pressed, m.user.pressing = nil, nil, nil
}

func pairGraphs(r *script.Relinker, was, now *Graph) {
	for i := 0; was != nil && i < len(was.Modes); i++ {
		old := &was.Modes[i]
		if at := now.index(old.Name); at >= 0 {
			r.Pair(old.Enter, now.Modes[at].Enter)
			r.Pair(old.Exit, now.Modes[at].Exit)
			for k := range old.Behaviours {
				now.Modes[at].behaviour(r, &old.Behaviours[k])
			}
			pairGraphs(r, old.Graph, now.Modes[at].Graph)
		}
	}
}

func (g *Graph) index(name string) int {
	if g == nil {
		return -1
	}
	return slices.IndexFunc(g.Modes, func(m Mode) bool { return m.Name == name })
}

// behaviour returns which of a mode's does what another does, or -1.
func (m *Mode) behaviour(r *script.Relinker, like *Behaviour) int {
	return slices.IndexFunc(m.Behaviours, func(b Behaviour) bool { return r.Pair(like.Do, b.Do) })
}

func (g *Graph) ends(e *Edge) (from, to string) {
	if e.From != AnyMode {
		from = g.Modes[e.From].Name
	}
	return from, g.Modes[e.To].Name
}

// rewalk returns where a walk stands in an edited graph, or nil if a mode that it is in has gone.
func (m *Mind) rewalk(r *script.Relinker, w *walk, graph *Graph) *walk {
	if w == nil {
		return nil
	}
	if slices.ContainsFunc(w.visits, func(v visit) bool { return graph.index(w.mode(&v).Name) < 0 }) {
		for i := range w.visits {
			w.visits[i].each(func(v *visit) {
				if in := m.intention(v.owner); in != nil {
					in.dropped = true
				}
			})
		}
		return nil
	}
	next := &walk{graph: graph, given: w.given, edge: -1, left: -1, held: slices.Repeat([]int{-1}, len(graph.Edges))}
	for i := range w.graph.Edges {
		from, to := w.graph.ends(&w.graph.Edges[i])
		at := slices.IndexFunc(graph.Edges, func(e Edge) bool { a, b := graph.ends(&e); return a == from && b == to })
		if at >= 0 && w.held[i] >= 0 {
			next.held[at] = w.held[i]
		}
		if i == w.edge {
			next.edge = at
		}
	}
	for _, v := range w.visits {
		old, used, picked := w.mode(&v), v.used, v.behaviour
		v.mode, v.behaviour = graph.index(old.Name), -1
		mode := &graph.Modes[v.mode]
		v.used, v.inner = make([]bool, len(mode.Behaviours)), m.rewalk(r, v.inner, mode.Graph)
		for k := range old.Behaviours {
			if at := mode.behaviour(r, &old.Behaviours[k]); at >= 0 {
				if v.used[at] = used[k]; k == picked {
					v.behaviour = at
				}
			}
		}
		next.visits = append(next.visits, v)
	}
	return next
}

// takeUpRevision does what takes a machine: matching rules, cleaning up after what restarts, and new opening lines.
func (t *Thinker) takeUpRevision() {
	rev := t.revision
	if t.revision = nil; rev.from != nil {
		t.machine.Rematch(rev.from)
	}
	for _, owner := range rev.restart {
		t.restart(owner)
	}
	t.sweep()
	for _, line := range rev.taken {
		t.machine.Retract(line)
	}
	for _, line := range rev.added {
		t.machine.AtOnce(line, value.Table())
	}
	t.fillWalk(&t.modes, t.role.Graph, value.Table())
	t.machine.Refill()
	t.machine.Stir()
}

func (t *Thinker) restart(owner link.Owner) {
	t.dropErrand(owner)
	in := t.intention(owner)
	if in == nil || in.dropped {
		return
	}
	if t.release(in); !in.Relation.Bound() || in.standing == requested {
		in.dropped = true
	} else if !in.Maintained {
		in.process = in.Begin()
	}
	for i := 0; t.modes != nil && i < len(t.modes.visits); i++ {
		t.modes.visits[i].each(func(v *visit) {
			if v.owner != owner {
				return
			}
			if v.owner = 0; v.behaviour >= 0 {
				v.used[v.behaviour] = false
			}
		})
	}
	t.repick = true
}

// fillWalk starts each graph that the mind should be in and is not.
func (t *Thinker) fillWalk(at **walk, graph *Graph, given value.Value) {
	if w := *at; w == nil && graph != nil {
		t.beginWalk(at, graph, given)
	} else if w != nil {
		for i := range w.visits {
			v := &w.visits[i]
			t.fillWalk(&v.inner, w.mode(v).Graph, v.variables)
		}
	}
}
