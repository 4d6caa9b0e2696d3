package mind

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Role returns all that is fixed about the mind.
func (m *Mind) Role() *Role { return m.role }

// Running lists the places of the statements that the mind is in the middle of, in the intention that has the body
// and in what its rules have started.
func (m *Mind) Running() (places []diag.Place) {
	if in := m.intention(m.running); in != nil && in.process != nil {
		places = in.process.Places(places)
	}
	for _, e := range m.errands {
		places = e.process.Places(places)
	}
	return places
}

// Request gives the mind a goal that outranks all others, in place of any that was requested before.
func (m *Mind) Request(goal script.Goal) {
	m.dropRequests()
	m.intentions, m.wake = append(m.intentions, &intention{Goal: goal, process: goal.Begin(), owner: m.newOwner(), standing: requested}), 0
}

// Consider takes up a copy of a mind as Think would, for questions that must leave no trace on the mind itself.
func (t *Thinker) Consider(m *Mind, report *link.Report, random value.Random, orders *link.Orders) {
	t.Mind, t.report = m.Clone(), report
	t.perceive()
	t.begin(&random, orders)
	t.warned = nil
}

// EdgeStatus is how near an edge out of a current mode is to being taken.
type EdgeStatus struct {
	Graph string
	Index int     // in its graph as written
	Holds bool    // its condition does, or it has none and waits for nothing
	Wait  float64 // the seconds that are left of its after or its for
}

// Edges tests those that lead out of the modes that the mind being considered is in.
func (t *Thinker) Edges() (edges []EdgeStatus) {
	for w := t.modes; w != nil; w = w.current().inner {
		v, now := w.current(), t.report.Tick
		for i := range w.graph.Edges {
			edge := &w.graph.Edges[i]
			if edge.From != v.mode && (edge.From != AnyMode || slices.ContainsFunc(w.visits, func(v visit) bool { return v.mode == edge.To })) {
				continue
			}
			_, holds := t.testEdge(w, edge)
			wait := v.since + edge.After - now
			if w.held[i] >= 0 {
				wait = max(wait, w.held[i]+edge.For-now)
			}
			if edge.When == nil {
				holds = wait <= 0 && (edge.On == script.Running || edge.On == v.outcome)
			}
			edges = append(edges, EdgeStatus{w.graph.Name, i, holds, float64(max(wait, 0)) / script.TicksPerSecond})
		}
	}
	return edges
}

// Foresee gives a tick's work to a search from what the mind being considered knows, and reports whether it is over.
func (t *Thinker) Foresee(f *script.Foresight) bool {
	t.machine.Refill()
	return t.machine.Foresee(f)
}

// Ask tests a condition on a mind as it is, and changes nothing. A fault is a note in orders.
func (t *Thinker) Ask(m *Mind, report *link.Report, q *script.Query, random value.Random, orders *link.Orders) (bound value.Value, holds bool) {
	t.Mind, t.report, t.random, t.orders, t.self = m, report, &random, orders, report.Self
	warned := m.warned
	m.warned = nil
	t.machine.Attach(t, m.role.Unit, &m.knowledge, report.Tick)
	bound, holds = t.machine.Test(q, value.Table())
	m.warned = warned
	return bound, holds
}
