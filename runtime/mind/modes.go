package mind

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// modes is where a mind stands in its graph.
type modes struct {
	current, since int         // the mode, and the tick in which it was entered
	edge           int         // the last one taken
	variables      value.Value // a table of what edges have bound
	held           []int       // for each edge, the ticks for which its condition has held

	behaviour int            // the last one picked
	owner     link.Owner     // its intention, while it runs
	outcome   script.Outcome // how it ended, for one tick
	used      []bool         // behaviours that have been picked in this visit
}

// ModeStatus is what a mind's graph is doing. Each index is -1 if there is none.
type ModeStatus struct {
	Name            string
	Mode, Behaviour int
	Edge            int // the last one taken
	Since           int // the tick in which the mode was entered
}

// Mode returns what the mind's graph is doing.
func (m *Mind) Mode() ModeStatus {
	status := ModeStatus{Mode: m.modes.current, Behaviour: m.modes.behaviour, Edge: m.modes.edge, Since: m.modes.since}
	if status.Mode >= 0 {
		status.Name = m.role.Graph.Modes[status.Mode].Name
	}
	return status
}

// switchMode takes the first edge whose demands hold.
func (t *Thinker) switchMode() {
	graph, state := t.role.Graph, &t.modes
	if graph == nil {
		return
	}
	if state.held == nil {
		state.held = make([]int, len(graph.Edges))
	}
	behaviour := t.intention(state.owner)
	locked := behaviour != nil && behaviour.Process.Atomic()
	taken, variables := -1, value.Value{}
	for i := range graph.Edges {
		edge := &graph.Edges[i]
		if edge.From != state.current && (edge.From != AnyMode || edge.To == state.current) {
			state.held[i] = 0
			continue
		}
		wanted := taken < 0 && !locked && t.report.Tick-state.since >= edge.After && (edge.On == script.Running || edge.On == state.outcome)
		if !wanted && edge.For == 0 { // one that is timed has to be watched all the while
			continue
		}
		bound, holds := t.testEdge(edge)
		if state.held[i]++; !holds {
			state.held[i] = 0
		}
		if wanted && state.held[i] > edge.For {
			taken, variables = i, bound
		}
	}
	state.outcome = script.Running
	if taken < 0 {
		return
	}
	if behaviour != nil {
		behaviour.dropped = true
		t.intentions = slices.DeleteFunc(t.intentions, t.abandonIfDropped)
	}
	t.runAtOnce(graph.Modes[state.current].Exit, state.variables)
	state.edge, state.held[taken] = taken, 0
	t.enter(graph.Edges[taken].To, variables)
}

// testEdge tests an edge's condition, and returns the variables that its mode would have.
// They travel along a mode's own edges, as far as the start mode.
func (t *Thinker) testEdge(edge *Edge) (bound value.Value, holds bool) {
	start, given := t.role.Graph.Start, t.modes.variables
	if edge.From == AnyMode || edge.From == start {
		given = value.Table()
	}
	if bound, holds = given, true; edge.When != nil {
		bound, holds = t.machine.Test(edge.When, given)
	}
	if !holds || edge.To != start {
		return bound, holds
	}
	fresh := value.Table()
	for i, name := range bound.Keys() {
		if given.Get(name).Kind() == value.Missing {
			fresh = fresh.With(name, bound.Items()[i])
		}
	}
	return fresh, true
}

func (t *Thinker) enter(index int, variables value.Value) {
	mode, state := &t.role.Graph.Modes[index], &t.modes
	state.current, state.since, state.variables = index, t.report.Tick, variables
	state.behaviour, state.owner = -1, 0
	state.used = append(state.used[:0], make([]bool, len(mode.Behaviours))...)
	t.Note(link.Note{Topic: link.Mode, Text: value.Text(mode.Name), Place: mode.Place})
	t.runAtOnce(mode.Enter, variables)
}

// pickBehaviour gives the current mode an intention, if it has none and a behaviour applies.
func (t *Thinker) pickBehaviour() {
	state := &t.modes
	if state.current < 0 || state.owner != 0 {
		return
	}
	mode := &t.role.Graph.Modes[state.current]
	t.weights, t.bindings = t.weights[:0], t.bindings[:0]
	for i, b := range mode.Behaviours {
		bound, applies := state.variables, !b.Once || !state.used[i]
		if applies && b.When != nil {
			bound, applies = t.machine.Test(b.When, state.variables)
		}
		if !applies {
			b.Weight = 0
		}
		t.weights, t.bindings = append(t.weights, b.Weight), append(t.bindings, bound)
	}
	if state.behaviour = t.random.Pick(t.weights); state.behaviour < 0 {
		return
	}
	state.owner, state.used[state.behaviour] = t.newOwner(), true
	process := script.NewProcess(mode.Behaviours[state.behaviour].Do, t.bindings[state.behaviour])
	t.intentions = append(t.intentions, &intention{Goal: script.Goal{Process: process}, owner: state.owner, standing: mode.Priority})
}

func (m modes) clone() modes {
	m.held, m.used = slices.Clone(m.held), slices.Clone(m.used)
	return m
}

func (m *modes) digest(d *value.Digest) {
	d.Int(m.current, m.since, m.edge, m.behaviour, int(m.owner), int(m.outcome))
	d.Value(m.variables)
	d.Int(m.held...)
	d.Bool(m.used...)
}
