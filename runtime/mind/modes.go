package mind

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Two modes flip back and forth if they have taken so many turns in a row, each of at most so many ticks.
const flipTurns, flipTicks = 10, 6

// beginWalk enters a graph's start mode. It is given where the walk belongs first, so that its enter line finds it there.
func (t *Thinker) beginWalk(at **walk, graph *Graph, given value.Value) {
	w := &walk{graph: graph, given: given, edge: -1, left: -1, held: slices.Repeat([]int{-1}, len(graph.Edges))}
	*at = w
	t.enter(w, graph.Start, given)
}

func (t *Thinker) enter(w *walk, index int, variables value.Value) {
	mode := &w.graph.Modes[index]
	t.machine.Stir()
	w.visits = append(w.visits, visit{mode: index, since: t.report.Tick, variables: variables, behaviour: -1, used: make([]bool, len(mode.Behaviours))})
	t.Note(link.Note{Topic: link.Mode, Text: value.Text(mode.Name), Place: mode.Place})
	if t.machine.AtOnce(mode.Enter, variables); mode.Graph != nil {
		t.beginWalk(&w.current().inner, mode.Graph, variables)
	}
}

// leave ends the current visit of a walk: those within it first, then its behaviour, and then its exit line.
func (t *Thinker) leave(w *walk) {
	v := w.current()
	for v.inner != nil && len(v.inner.visits) > 0 {
		t.leave(v.inner)
	}
	if in := t.intention(v.owner); in != nil {
		in.dropped = true
		t.sweep()
	}
	t.machine.AtOnce(w.mode(v).Exit, v.variables)
	w.visits = w.visits[:len(w.visits)-1]
}

// switchModes makes at most one switch, in the outermost graph that has one to make.
func (t *Thinker) switchModes(w *walk) {
	locked := false
	if in := t.intention(t.running); in != nil && in.process.Atomic() {
		w.current().each(func(v *visit) { locked = locked || v.owner == in.owner })
	}
	for ; w != nil; w = w.current().inner {
		locked = t.switchMode(w, locked) || locked
	}
}

// switchMode takes the first edge whose demands hold, or else ends an interruption that is over, and reports whether
// it did. While it is locked, it only keeps time for the edges.
func (t *Thinker) switchMode(w *walk, locked bool) bool {
	v := w.current()
	if v.inner != nil && v.inner.finished() && v.owner == 0 && v.outcome == script.Running && len(w.mode(v).Behaviours) == 0 {
		v.outcome = script.Succeeded
	}
	taken, variables := t.openEdge(w, locked)
	switch {
	case locked:
		t.machine.Stir()
		return false
	case taken >= 0:
		t.take(w, taken, variables)
	case len(w.visits) > 1 && v.owner == 0 && (v.outcome != script.Running || v.inner == nil):
		t.leave(w)
		t.takeUp(w)
	default:
		v.outcome = script.Running
		return false
	}
	return true
}

// finished reports whether a walk has come to a mode that does nothing and leads nowhere.
func (w *walk) finished() bool {
	v := w.current()
	return len(w.visits) == 1 && len(w.mode(v).Behaviours) == 0 && v.inner == nil &&
		!slices.ContainsFunc(w.graph.Edges, func(e Edge) bool { return e.From == v.mode })
}

// openEdge returns the first edge whose demands hold, or -1, and the variables that its mode would have.
func (t *Thinker) openEdge(w *walk, locked bool) (taken int, variables value.Value) {
	v, now := w.current(), t.report.Tick
	visiting := func(mode int) bool {
		return slices.ContainsFunc(w.visits, func(v visit) bool { return v.mode == mode })
	}
	taken = -1
	for i := range w.graph.Edges {
		edge, to := &w.graph.Edges[i], &w.graph.Modes[w.graph.Edges[i].To]
		if edge.From != v.mode && (edge.From != AnyMode || visiting(edge.To)) {
			if !visiting(edge.From) { // an interrupted mode's edges only pause
				w.held[i] = -1
			}
			continue
		}
		if now < v.since+edge.After {
			t.machine.WakeAt(v.since + edge.After)
		}
		wanted := taken < 0 && !locked && now >= v.since+edge.After && (edge.On == script.Running || edge.On == v.outcome) &&
			(!to.Interrupt || !visiting(edge.To) && t.priorityOf(to) > t.priorityOf(w.mode(v)))
		if !wanted && edge.For == 0 { // one that is timed has to be watched all the while
			continue
		}
		bound, holds := t.testEdge(w, edge)
		switch {
		case !holds:
			w.held[i] = -1
		case w.held[i] < 0:
			w.held[i] = now
		}
		if holds && now < w.held[i]+edge.For {
			t.machine.WakeAt(w.held[i] + edge.For)
		} else if holds && wanted {
			taken, variables = i, bound
		}
	}
	return taken, variables
}

// givenTo returns the variables that an edge's condition starts with.
func (w *walk) givenTo(edge *Edge) value.Value {
	if edge.From == AnyMode || edge.From == w.graph.Start {
		return w.given
	}
	return w.current().variables
}

// testEdge tests an edge's condition, and returns the variables that its mode would have.
// They travel along a mode's own edges, as far as the start mode.
func (t *Thinker) testEdge(w *walk, edge *Edge) (bound value.Value, holds bool) {
	given := w.givenTo(edge)
	if bound, holds = given, true; edge.When != nil {
		bound, holds = t.machine.Test(edge.When, given)
	}
	if !holds || edge.To != w.graph.Start {
		return bound, holds
	}
	fresh := w.given
	for i, name := range bound.Keys() {
		if given.Get(name).Kind() == value.Missing {
			fresh = fresh.With(name, bound.Items()[i])
		}
	}
	return fresh, true
}

func (t *Thinker) take(w *walk, taken int, variables value.Value) {
	to, v := w.graph.Edges[taken].To, w.current()
	if t.machine.Retracing {
		t.reasonForEdge(w, &w.graph.Edges[taken])
	}
	w.edge, w.held[taken] = taken, -1
	t.watchFlips(w, to)
	if w.graph.Modes[to].Interrupt {
		v.paused = t.report.Tick
		v.each(func(v *visit) {
			if in := t.intention(v.owner); in != nil {
				in.held = true
			}
		})
	}
	for !w.graph.Modes[to].Interrupt && len(w.visits) > 0 {
		t.leave(w)
	}
	entry := len(t.orders.Notes)
	t.enter(w, to, variables)
	t.orders.Notes[entry].Edge = &w.graph.Edges[taken].Place
}

// takeUp goes on with the mode that was interrupted, whose clocks have stood still.
func (t *Thinker) takeUp(w *walk) {
	v := w.current()
	t.watchFlips(w, -1)
	t.machine.Stir()
	t.Note(link.Note{Topic: link.Resumed, Text: value.Text(w.mode(v).Name), Place: w.mode(v).Place})
	t.putOff(w, t.report.Tick-v.paused, false)
}

// putOff moves a walk's current clocks on, and lets its behaviours run again.
func (t *Thinker) putOff(w *walk, ticks int, whole bool) {
	for i, edge := range w.graph.Edges {
		if w.held[i] >= 0 && (whole || edge.From == w.current().mode) {
			w.held[i] += ticks
		}
	}
	v := w.current()
	if in := t.intention(v.owner); in != nil {
		in.held = false
	}
	if v.since += ticks; v.inner != nil {
		t.putOff(v.inner, ticks, true)
	}
}

// watchFlips is told of each switch before it is made: to a mode, or with -1, just made back to an interrupted one.
func (t *Thinker) watchFlips(w *walk, to int) {
	v := w.current()
	from, stayed := v.mode, t.report.Tick-v.since
	if to < 0 && w.edge < 0 { // an edit has taken the edge away
		return
	} else if to < 0 {
		to, from, stayed = v.mode, w.graph.Edges[w.edge].To, t.report.Tick-v.paused
	} else if v.paused > 0 {
		stayed = t.report.Tick - v.paused
	}
	if w.flips++; to != w.left || to == from || stayed > flipTicks {
		w.flips = 1
	}
	if w.left = from; w.flips == flipTurns {
		a, b := &w.graph.Modes[min(from, to)], &w.graph.Modes[max(from, to)]
		t.Warn(diag.Warningf(a.Place, "the modes %s and %s flip back and forth", a.Name, b.Name).
			Suggest("give one of the edges between them a for or an after, or conditions that cannot both hold"))
	}
}

// pickBehaviour gives the current mode an intention, if none is running and a behaviour applies. A mode that holds
// a graph picks one of its own only while that graph has nothing to do.
func (t *Thinker) pickBehaviour() {
	busy := false
	for w := t.modes; w != nil; w = w.current().inner {
		busy = busy || w.current().owner != 0
	}
	if t.modes != nil && !busy {
		t.pickIn(t.modes, 0)
	}
}

func (t *Thinker) pickIn(w *walk, outer float64) bool {
	v := w.current()
	mode := w.mode(v)
	priority := outer + t.priorityOf(mode)
	// An outcome that the edges have yet to see, as after an interruption, comes before another pick.
	if v.outcome != script.Running || v.inner != nil && t.pickIn(v.inner, priority) {
		return true
	}
	t.weights, t.bindings = t.weights[:0], t.bindings[:0]
	for i, b := range mode.Behaviours {
		bound, applies := v.variables, !b.Once || !v.used[i]
		if applies && b.When != nil {
			bound, applies = t.machine.Test(b.When, v.variables)
		}
		if !applies {
			b.Weight = 0
		}
		t.weights, t.bindings = append(t.weights, b.Weight), append(t.bindings, bound)
	}
	if v.behaviour = t.random.Pick(t.weights); v.behaviour < 0 {
		return false
	}
	v.owner, v.used[v.behaviour] = t.newOwner(), true
	process := script.NewProcess(mode.Behaviours[v.behaviour].Do, t.bindings[v.behaviour])
	t.intentions = append(t.intentions, &intention{process: process, owner: v.owner, standing: priority})
	return true
}
